"""The files that Lode Runner's fans exchange."""
import pytest

from importing import random_level, text_of
from runner_files import (LEVELS, TEXTS, backup, c64_disk, disk, kgoldrunner, listing, script,
                          sector, share_code, share_link)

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
    has_gaps = name.endswith("d64")
    assert result.grids == LEVELS + LEVELS[:1] * has_gaps
    assert result.levels[17]["name"] == "NUMBER 17"
    assert "Level 1 has 1 cell that is no tile" in result.notes
    assert ("level 22 becomes level 21" if has_gaps else "1 later sector") in result.notes


def test_the_leftovers_on_the_championship_disk_are_dropped(load):
    own = [sector(LEVELS[n % 20], f"NUMBER {n}") for n in range(50)]
    leftovers = [sector(LEVELS[n % 20], "") for n in range(43)]
    result = load("a.dsk", disk(own + leftovers))
    assert len(result.grids) == 50 and "43 later sectors" in result.notes
    assert len(load("a.dsk", disk(own[:1] + leftovers * 2)).grids) == 87


def test_a_c64_disk_may_begin_with_empty_slots_and_hold_rubbish(load):
    rubbish = b"\x9F" + sector(LEVELS[2], "")[1:]
    image = c64_disk([b"", sector(LEVELS[0], ""), rubbish, b"", sector(LEVELS[1], "")])
    assert load("a.d64", image).grids == LEVELS[:2]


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
def test_other_sizes_can_be_cropped(load, name, write):
    tall = [["$$0".ljust(28)] + [" " * 28] * 3 + level for level in LEVELS[:2]]
    cropped = load(name, write(tall), "--crop")
    assert cropped.grids == LEVELS[:2]
    assert "Level 2 loses 2 × Gold, 1 × Guard" in cropped.notes


def test_text_of_another_size(load, refuse):
    wide, small = random_level(1, 33, 16), random_level(2, 20, 10)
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
