"""Files that are made to exhaust a reader: for each name, how to make it and what is said of it."""
import base64
import os
import resource
import struct
import zlib

from midi_files import meta, midi, notes

MIB = 1 << 20
MAP = '<map width="{0}" height="{0}"><tileset firstgid="1"/>{1}</map>'
LAYER = '<layer name="a" width="{0}" height="{0}"><data {1}>{2}</data></layer>'


def cap_memory():
    if "TILESPOOL_SANITIZED" not in os.environ:  # ASan reserves terabytes of addresses
        resource.setrlimit(resource.RLIMIT_AS, (1024 * MIB, 1024 * MIB))


def filled(start, unit, end="", mib=63):
    return start + unit * (mib * MIB // len(unit)) + end


def zeros(n_mib):
    """A zlib stream's blocks can be repeated, which is quicker than making them."""
    packer = zlib.compressobj(9)
    first, again = (packer.compress(bytes(MIB)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "12")
    return first + again * (n_mib - 1)


def zstd_zeros(n_mib):
    block = 128 * 1024 << 3 | 2
    return (b"\x28\xB5\x2F\xFD\0\x38" + (block.to_bytes(3, "little") + b"\0") * (8 * n_mib)
            + b"\1\0\0")


def packed_map(compression, data):
    return MAP.format(16, LAYER.format(16, f'encoding="base64" compression="{compression}"',
                                       base64.b64encode(data).decode()))


def png(side, data):
    def chunk(kind, body):
        check = struct.pack(">I", zlib.crc32(kind + body))
        return struct.pack(">I", len(body)) + kind + body + check
    header = struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
            + chunk(b"IDAT", data) + chunk(b"IEND", b""))


def laughs():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    return f'<!DOCTYPE map [<!ENTITY e0 "ha">{entities}]>' + MAP.format(16, "&e12;")


FILES = {
    "huge.txt": (lambda: filled("", "#", mib=65), "64 MiB"),
    "long.txt": (lambda: filled("", "#"), "16 MiB"),
    "row.txt": (lambda: filled("", "#", mib=15), "28 by 16"),
    "blank.txt": (lambda: filled("", "\n", mib=15), "1000000 lines"),
    "gap.txt": (lambda: "#\n" + "\n" * 999000 + "#\n" * 20, "line"),
    "titles.txt": (lambda: "A title here\n" * 999000, "no levels"),
    "levels.txt": (lambda: ("#" * 28 + "\n") * 500000, "4096 levels"),
    "stages.txt": (lambda: ("0123456\n" * 60000 + "\n") * 15, "4000000 cells"),
    "rooms.txt": (lambda: ("F" * 16 + "\n") * 11 * 80000, "4096 levels"),
    "levels.data": (lambda: filled("", "\x0F\x0B"), "4096 levels"),
    "list.txt": (lambda: "15,11,15,11,15\n" * 999000, "“rle”"),
    "strings.js": (lambda: filled("var a = [", '"" +', mib=15), "1024 strings"),
    "comments.js": (lambda: filled("", "/**/", mib=15), "no levels"),
    "run.share": (lambda: filled("", "z1", mib=15), "cells"),
    "commas.csv": (lambda: filled("", "1,", mib=15), "4000000 cells"),
    "words.csv": (lambda: "".join(f"w{n},x{n}\n" for n in range(900000)), "no levels"),
    "laughs.tmx": (laughs, "entity"),
    "deep.tmx": (lambda: filled("<map>", "<group>"), "limit of 32"),
    "elements.tmx": (lambda: filled("<map>", "<object/>"), "200000 elements"),
    "attributes.tmx": (lambda: "<map " + "".join(f'a{n}="" ' for n in range(2000000)), "128 KiB"),
    "cells.tmx": (lambda: filled('<map><layer width="2" height="2"><data>', "<tile/>"), "cells"),
    "vast.tmx": (lambda: MAP.format(2000000000, LAYER.format(2000000000, "", "")), "4000000 cells"),
    "apart.tmx": (lambda: '<map infinite="1"><layer><data encoding="csv">' + "".join(
        f'<chunk x="{at}" y="{at}" width="1" height="1">1</chunk>' for at in (-2e9, 2e9))
        + "</data></layer></map>", "4000000 cells"),
    "zlib.tmx": (lambda: packed_map("zlib", zeros(4096)), "goes on past"),
    "zstd.tmx": (lambda: packed_map("zstd", zstd_zeros(4096)), "goes on past"),
    "numbers.tmj": (lambda: filled('{"layers": [', "0,"), "values"),
    "objects.tmj": (lambda: filled('{"layers": [', "{},"), "objects and lists"),
    "members.tmj": (lambda: "{" + "".join(f'"{n}":0,' for n in range(4000000)), "members"),
    "cut.tmj": (lambda: '{"layers": [' + "1," * 4400000, "ends too soon"),
    "deep.tmj": (lambda: filled("", "["), "limit of 32"),
    "notes.mid": (lambda: midi(filled(b"\0\x90\x3C\x40", b"\1\x3C\x40", b"")), "200000 notes"),
    "parts.mid": (lambda: midi(*[notes([60])] * 60000), "256 parts"),
    "tempos.mid": (lambda: midi(filled(b"", meta(0x51, b"\7\0\0", 1), b"")), "no notes"),
    "aeons.mid": (lambda: midi(notes([60] * 99, 0xFFFFFFF)), "damaged"),
    "vast.png": (lambda: png(30000, zeros(1)), "16777216 pixels"),
    "cut.png": (lambda: png(4096, zeros(60)), "cut short"),
    "bomb.png": (lambda: png(16, zeros(4096)), "goes on past"),
}
