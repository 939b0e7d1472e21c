"""The files that Lode Runner's fans exchange, each written here from its description."""
import base64
import itertools
import string
import urllib.parse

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
