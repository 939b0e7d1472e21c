"""The files that Lode Runner's fans exchange, each written here from its description."""
import base64
import itertools
import string
import urllib.parse

import pytest

from importing import random_level, text_of

DISK_CODES = " #@H-XS$0&"
OUR_CODES = " @#X-HS$0&"
LETTERS = string.ascii_uppercase + string.ascii_lowercase
LEVELS = [random_level(seed) for seed in range(20)]


def share_code(level):
    codes = [DISK_CODES.index(cell) for cell in "".join(level)]
    text = ""
    for code, run in itertools.groupby(codes):
        length = len(list(run))
        for count in [52] * (length // 52) + [length % 52]:
            text += LETTERS[count - 1] + str(code) if count > 2 else str(code) * count
    return text + LETTERS[sum(codes) % 32]


def share_link(level, author="Zoé"):
    details = f"141   {author}{'@' * (-len(author) % 3)}".encode("latin-1")
    return (f"https://example.org/share.html?shareLevel={share_code(level)}."
            + LETTERS[sum(details) % 32] + urllib.parse.quote(base64.b64encode(details), safe=""))


def backup(levels, version=2):
    if version == 2:
        body = "".join("\n" + share_code(level) for level in levels) + "\n"
    else:
        body = "".join("\n" + "\n".join(level) + "\n" + LETTERS[sum("".join(level).encode()) % 32]
                       for level in levels)
    details = f"{version}{len(levels):02x}{len(body):06x}{sum(body.encode()) % 65536:04x}LR"
    return ("LODE RUNNER WEB GAME.Wed May 12 2021 19:04:16 GMT+0800 (台北).J. DOE."
            + base64.b64encode(details.encode()).decode() + body)


def script(levels):
    def strings(level):
        return ' +\t// an odd " here\n'.join(f'"{row}"' for row in level)
    return ("// Levels\nvar myData = [\n" + f"/* {strings(LEVELS[9])},\n*/\n"
            + "".join(f'//"{level[0]}" +\n{strings(level)},\n\n' for level in levels) + "];\n")


def sector(level, title=""):
    codes = [DISK_CODES.index(cell) for cell in "".join(level)]
    tiles = bytes(low | high << 4 for low, high in zip(codes[::2], codes[1::2]))
    return (tiles + b"\0\0" + bytes(128 + ord(c) for c in title)).ljust(255, b"\0")


def disk(sectors, size=143360, start=0x3000, per_track=16):
    image = bytearray(size)
    for n, data in enumerate(sectors):
        at = start + 256 * (n // 16 * per_track + n % 16)
        image[at:at + len(data)] = data
    return bytes(image)


def c64_disk(sectors):
    return disk(sectors, 174848, 0x2A01, 21)


def rle_rows(level):
    def pack(row):
        for cell, run in itertools.groupby(row):
            length = len(list(run))
            for count in [16] * (length // 16) + [length % 16] * (length % 16 > 0):
                yield OUR_CODES.index(cell) * 16 + count - 1
    return [list(pack(row)) for row in level]


def listing(line, number="{}", separator=",", start="", end=""):
    return start + "".join(
        line.format(separator.join(map(number.format, row)), n=10 * n + 10) + "\n"
        for n, row in enumerate(rle_rows(LEVELS[0]) + rle_rows(LEVELS[1]))) + end


def kgoldrunner(levels):
    to_theirs = str.maketrans(DISK_CODES, " MXHTFZNER")
    return "// Gtest\n" + "".join(
        f'// L{n + 1:03}\n// .dwfOff\n//  {"".join(level).translate(to_theirs)}\n'
        f'i18n("Name {n}");\n' for n, level in enumerate(levels))


TEXTS = {
    "levels.txt": text_of(*LEVELS[:2]),
    "set.js": script(LEVELS[:2]),
    "codes.share": "".join(share_code(level) + "\n" for level in LEVELS[:2]),
    "links.txt": "".join(f"Try this: {share_link(level)}\n" for level in LEVELS[:2]),
    "two.lrwg": backup(LEVELS[:2]),
    "one.lrwg": backup(LEVELS[:2], 1),
    "blog.txt": listing("{}", separator=", "),
    "groups.rle": listing("{} |"),
    "sheet.txt": listing("{}", separator=";"),
    "dump.hex": listing("{n:04X}: {}", "{:02x}", " "),
    "levels.asm": listing("row{n}: DEFB {} ; row {n}, of 32", "${:02X}", start="  org 16514\n"),
    "levels.s": listing("\t.byte {}", "%{:08b}", start="level1:\n", end="\trts\n"),
    "listing.lst": listing("{n} 4082 0F 01 60 08   db {}", "0{:X}h"),
    "levels.bas": listing("{n} DATA {}"),
    "levels.c": listing("  {}, /* 1 */", "0x{:02x}", start="const char data[448] = {\n", end="};"),
}
HABITS = {
    "clean": lambda text: text,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "classic-mac": lambda text: text.replace("\n", "\r"),
    "trimmed": lambda text: "\n".join(line.rstrip() for line in text.split("\n")).rstrip("\n"),
    "padded": lambda text: "\n\n" + text.replace("\n", "  \n") + "\n\n",
    "web-page": lambda text: text.replace(" ", "\u00a0"),
    "titled": lambda text: "Mes niveaux préférés\n\n" + text,
}


@pytest.mark.parametrize("name", TEXTS)
def test_text_files_as_people_save_them(load, name):
    for habit in HABITS.values():
        assert load(f"Mon été {name.upper()}", habit(TEXTS[name])).grids == LEVELS[:2]


@pytest.mark.parametrize("name", ["set.js", "codes.share", "two.lrwg"])
def test_contents_tell_the_format_of_a_txt(load, name):
    assert load("saved.txt", TEXTS[name]).grids == LEVELS[:2]


def test_share_codes_are_exported(cli, load, tmp_path):
    load("levels.txt", text_of(*LEVELS))
    cli("export", "out.tilespool", "-o", "out.share")
    assert (tmp_path / "out.share").read_text().split() == [share_code(level) for level in LEVELS]
    cli("new", "dungeon", "-o", "rooms.tilespool")
    assert "dungeon" in cli("export", "rooms.tilespool", "-o", "no.share", status=1).stderr


def test_authors_and_titles_come_along(load):
    links = load("a.txt", f"First\n{share_link(LEVELS[0])}\n{share_link(LEVELS[1], 'Al')}\n")
    assert (links.project["author"], links.levels[0]["name"]) == ("Zoé", "First")
    assert "“Al”, is dropped" in links.notes
    assert load("a.lrwg", backup(LEVELS)).project["author"] == "J. DOE"
    assert "comment at line 3" in load("a.js", script(LEVELS)).notes


@pytest.mark.parametrize("name, image", [
    ("a.dsk", disk), ("a.DO", disk), ("a.d64", c64_disk),
    ("inverted.d64", lambda sectors: bytes(255 - byte for byte in c64_disk(sectors)))])
def test_disks(load, name, image):
    sectors = [sector(level, f"NUMBER {n}  ") for n, level in enumerate(LEVELS)]
    result = load(name, image([b"\xF0" + sectors[0][1:]] + sectors[1:] + [b"", sectors[0]]))
    assert result.grids == LEVELS
    assert result.levels[17]["name"] == "NUMBER 17"
    assert "Level 1 has 1 cell that is no tile" in result.notes
    assert "1 later sector" in result.notes


@pytest.mark.parametrize("name, content, message", [
    ("a.share", "\n" + share_code(LEVELS[0])[:-9], "Line 2: The code has"),
    ("a.share", share_code(LEVELS[0]).replace("9", "8"), "does not match"),
    ("a.lrwg", backup(LEVELS).rsplit("\n", 2)[0], "promises 20 levels, but the file has 19"),
    ("a.lrwg", backup(LEVELS[:1]).replace(share_code(LEVELS[0]), share_code(LEVELS[1])),
     "checksum"),
    ("a.js", script(LEVELS)[:-4], "ends inside"),
    ("a.js", 'var a = [\n"#" + run(),\n];', "Line 2: A list of levels can hold only strings"),
    ("a.js", script(LEVELS[:1]).replace('"&#', '"&'), "Row 16 of this level is 27"),
    ("a.dsk", disk([])[:-1], "143359 bytes"),
    ("a.d64", c64_disk([]), "no levels"),
    ("a.js", backup(LEVELS), "the format is “lrwg”"),
    ("a.txt", listing("{}", start="1,2,256,4\n"), "Line 1: “256” is not a byte"),
    ("a.txt", "<<<<<<< HEAD\n" + text_of(LEVELS[0]), "Line 1 is a merge marker"),
], ids=lambda value: value if len(value) < 50 else "")
def test_damage_is_named(refuse, name, content, message):
    assert message in refuse(name, content)


@pytest.mark.parametrize("name, write", [("game_test.txt", kgoldrunner), ("tall.js", script)])
def test_other_sizes_are_refused_or_cropped(load, refuse, name, write):
    tall = [["$$0".ljust(28)] + [" " * 28] * 3 + level for level in LEVELS[:2]]
    message = refuse(name, write(tall))
    assert "28 by 20" in message and "28 by 16" in message and "--crop" in message
    cropped = load(name, None, "--crop")
    assert cropped.grids == LEVELS[:2]
    assert "Level 2 loses 2 × Gold, 1 × Guard" in cropped.notes


def test_text_of_another_size(load, refuse):
    wide, small = random_level(1, 30, 16), random_level(2, 20, 10)
    assert "28 by 16" in refuse("a.txt", text_of(wide, small))
    assert load("a.txt", None, "--crop").grids == [
        [row[:28] for row in wide], [" " * 28] * 6 + [row.ljust(28) for row in small]]


def test_adding_to_a_project(cli, load):
    cli("new", "runner", "-o", "out.tilespool")
    assert load("a.js", script(LEVELS), "--into", "out.tilespool").grids[1:] == LEVELS


def test_the_classic_set(cli, load, reference_data, tmp_path):
    classic = load(reference_data("runner/classic.txt")).grids
    codes = reference_data("runner/classic-share-codes.txt")
    sectors = reference_data("runner/classic-sectors.bin").read_bytes()
    assert load("classic.dsk", disk([sectors])).grids == classic
    assert load(codes).grids == classic
    cli("export", "out.tilespool", "-o", "out.share")
    assert (tmp_path / "out.share").read_text() == codes.read_text()
    assert load(reference_data("runner/classic-level1.rle")).grids == classic[:1]
