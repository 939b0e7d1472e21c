"""Usage: seeds.py CLI FOLDER

Writes each target's first inputs, laid out as input.h says. They are small, so that runs are quick.
"""
import base64
import gzip
import io
import json
import re
import struct
import subprocess
import sys
import tempfile
import wave
import zlib
from pathlib import Path

import runner_files
from midi_files import meta, midi, notes
from runner_files import LEVELS
from tiled_files import ROOM, layer, numbers, tmx

from projects import parse_project

KINDS = ["runner", "scroller", "dungeon", "map"]
CODECS = {"runner": ["raw", "rle", "zx0", "model"], "scroller": ["rle"],
          "dungeon": ["raw", "zx0", "model"], "map": ["raw", "rle", "zx0", "model"]}
OF_KIND, INTO, GUESS_KIND, GUESS_FORMAT = range(4)


class Seeds:
    def __init__(self, cli, folder, scratch):
        self.cli, self.folder, self.scratch = cli, folder, scratch
        self.count = 0

    def add(self, target, choices, file, **others):
        parts = [bytes(ord("0") + choice for choice in choices), "\n", file]
        for name, other in others.items():
            parts += [f"\n==> {'.'.join(name.rsplit('_', 1))} <==\n", other]
        self.count += 1
        (self.folder / target).mkdir(parents=True, exist_ok=True)
        (self.folder / target / str(self.count)).write_bytes(
            b"".join(part.encode() if isinstance(part, str) else part for part in parts))

    def add_import(self, target, kind, file, routes=range(4), codec=0, sheet=0, **others):
        for route in routes:
            self.add(target, [KINDS.index(kind), route, route + 1, 0, codec, route % 2, sheet,
                              route % 2, 1, 0], file, **others)

    def run(self, *arguments):
        subprocess.run([self.cli, *arguments, "-o", "out"], cwd=self.scratch, check=True,
                       stdout=subprocess.DEVNULL)
        return (self.scratch / "out").read_bytes()

    def export(self, kind, *options):
        return self.run("export", kind, "--format", *options)


def png(width, height, colour_type=2, extra=()):
    """As the targets take it: without checksums, and not deflated."""
    size = {0: 1, 2: 3, 3: 1, 6: 4}[colour_type]
    rows = b"".join(b"\0" + bytes(x * y * 7 % 5 * 60 if colour_type != 3 else x * y % 3
                                  for x in range(width * size)) for y in range(height))
    chunks = [(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, colour_type, 0, 0, 0)), *extra,
              (b"IDAT", rows), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(struct.pack(">I", len(body)) + kind + body + bytes(4)
                                           for kind, body in chunks)


def compact(tree):
    return json.dumps(tree, separators=(",", ":"))


def small_settings(project):
    """With one sheet of art in each of a few shapes, and two of each list of definitions."""
    return {**project, "art": {machine: dict(list(sheets.items())[:3])
                               for machine, sheets in project["art"].items()},
            **({"definitions": {key: each[:2] for key, each in project["definitions"].items()}}
               if "definitions" in project else {})}


def add_projects(seeds, program):
    for kind in KINDS:
        project = small_settings(parse_project(seeds.run("new", kind)))
        (seeds.scratch / "out").rename(seeds.scratch / kind)
        project["levels"][0]["bands"] = [{"row": 2, "scenery-1": "26"}]
        for use in range(4):
            seeds.add("project", [use, use % 2], compact(project))
        del project["levels"][0]["bands"]
        project["export"] = {"file": "out/a.p", "format": "p", "levels": "1", "ram": 32}
        for name, image, address in (("own.p", program, 16514), ("own.a52", bytes(4096), 32768)):
            project["program"] = {"file": name, "address": address, "room": 300, "codec": "rle"}
            seeds.add("project", [1], compact(project), **{name.replace(".", "_"): image})


def add_levels(seeds):
    for kind in KINDS:
        for target in ("txt", "csv"):
            seeds.add_import(target, kind, seeds.export(kind, target))
        for key in CODECS[kind]:
            data = seeds.export(kind, "data", "--codec", key)
            for choice in range(5):
                seeds.add_import("data", kind, data, [OF_KIND], codec=choice)
    for name, text in runner_files.TEXTS.items():
        target = {"levels.txt": "txt", "set.js": "js", "codes.share": "share", "links.txt": "share",
                  "one.lrwg": "lrwg", "two.lrwg": "lrwg"}.get(name, "data")
        seeds.add_import(target, "runner", text, [OF_KIND, INTO, GUESS_FORMAT])
    seeds.add_import("txt", "map", "; One\n####\n#a é\n\nThe second\n012\n345\n678\n")
    seeds.add_import("kgoldrunner", "runner",
                     runner_files.kgoldrunner([[" " * 28] * 4 + LEVELS[0]]))
    cells = "".join(",".join(map(str, row)) + "\n" for row in ROOM)
    seeds.add_import("csv", "dungeon", "sep=;\n" + cells.replace(",", ";").replace("0", '"Wall"'),
                     a_walk_csv=cells)
    for disk in range(4):
        seeds.add("disks", [disk, disk % 2, 0, 0, 1], runner_files.sector(LEVELS[0], "ONE") + b"\0")


def add_maps(seeds):
    picture = png(8, 4)
    gids = [cell + 1 for row in ROOM for cell in row]
    words = struct.pack(f"<{len(gids)}I", *gids)
    stored_zstd = b"\x28\xB5\x2F\xFD\0\x38" + (len(words) << 3 | 1).to_bytes(3, "little") + words
    packings = {name: base64.b64encode(data).decode() for name, data in {
        "": words, "zlib": zlib.compress(words), "gzip": gzip.compress(words, mtime=0),
        "zstd": stored_zstd}.items()}
    tsx = ('<tileset name="t" tilewidth="2" tileheight="2" margin="0" spacing="0" '
           'objectalignment="top"><image source="t.png" trans="ff00ff"/><tile id="1" type="Key">'
           '<image source="t.png"/><properties><property name="a" type="int" value="1"/>'
           '</properties></tile></tileset>')
    tsj = {"name": "t", "tilewidth": 2, "tileheight": 2, "margin": 0, "spacing": 0,
           "image": "t.png", "transparentcolor": "#ff00ff", "tiles": [{"id": 1, "type": "Key"}]}
    objects = [{"type": "Player", "x": 20.5, "y": 28}, {"template": "k.tx", "x": 64, "y": 24},
               {"name": "monster 3", "gid": 2, "x": 32, "y": 40, "width": 8, "height": 8}]
    xml_objects = "".join("<object " + " ".join(f'{key}="{value}"' for key, value in each.items())
                          + "/>" for each in objects)
    beside = {"t_png": picture, "k_tx": '<template><object type="key" width="8"/></template>'}

    def add(xml, tree, routes=(OF_KIND, GUESS_KIND), **others):
        seeds.add_import("tmx", "dungeon", xml, routes, **others)
        seeds.add_import("tmj", "dungeon", compact({
            "type": "map", "width": 16, "height": 11, "tilewidth": 8, "tileheight": 8,
            "tilesets": [{"firstgid": 1}], **tree}), routes, **others)

    ground = {"type": "tilelayer", "name": "ground", "width": 16, "height": 11, "data": gids}
    for name, data in packings.items():
        add(tmx(ROOM, f'<layer name="walk" width="16" height="11"><data encoding="base64" '
                      f'compression="{name}">{data}</data></layer>'),
            {"layers": [{**ground, "encoding": "base64", "compression": name, "data": data}]})
    add('<!DOCTYPE map SYSTEM "map.dtd"><map infinite="1"><tileset firstgid="1"/><layer name="a">'
        '<data><chunk x="-1" y="0" width="2" height="1"><tile gid="2147483650"/><tile/></chunk>'
        '</data></layer></map>',
        {"infinite": True, "layers": [{"type": "tilelayer", "chunks": [
            {"x": -1, "y": 0, "width": 2, "height": 1, "data": [2147483650, 0]}]}]}, range(4))
    for source, tileset in (("t.tsx", {"t_tsx": tsx}), ("t.tsj", {"t_tsj": compact(tsj)})):
        add(tmx(ROOM, f'<group offsetx="8"><objectgroup name="a">{xml_objects}</objectgroup>'
                      f'</group><objectgroup name="collision">{xml_objects}</objectgroup>'
                      '<imagelayer/>',
                f'<tileset firstgid="1" source="{source}"/>'),
            {"tilesets": [{"firstgid": 1, "source": source}], "layers": [
                ground, {"type": "objectgroup", "name": "collision", "objects": objects},
                {"type": "group", "offsetx": 8, "layers": [
                    {"type": "objectgroup", "objects": objects}, {"type": "imagelayer"}]}]},
            range(4), **tileset, **beside)
    typed = (f'<objectgroup name="a">{xml_objects}<object type="b" width="30"><properties>'
             '<property name="c" type="bool" value="true"/>'
             '<property name="d" type="object" value="1"/></properties></object></objectgroup>')
    seeds.add_import("tmx", "map", tmx(ROOM, typed, '<tileset firstgid="1" source="t.tsx"/>'),
                     t_tsx=tsx, **beside)
    seeds.add_import("tmx", "runner", tmx(numbers(LEVELS[0]), layer("top", [[1]])))

    for kind in KINDS:
        ours = json.loads(seeds.export(kind, "tmj"))
        xml = seeds.export(kind, "tmx").decode()
        for each in ours["properties"]:
            if each["name"] == "tilespool-settings":
                each["value"] = compact(small_settings(json.loads(each["value"])))
                start = xml.index('<property name="tilespool-settings"')
                end = re.compile("<property |</properties>").search(xml, start + 1).start()
                xml = (f'{xml[:start]}<property name="{each["name"]}">{each["value"]}</property>'
                       + xml[end:])
        seeds.add_import("tmj", kind, compact(ours), [GUESS_KIND, INTO], out_tiles_png=picture)
        seeds.add_import("tmx", kind, xml, [GUESS_KIND, INTO])


def add_art(seeds):
    palette = [(b"PLTE", bytes([0, 0, 0, 255, 0, 255, 200, 200, 0])), (b"tRNS", b"\0")]
    for kind in KINDS:
        for sheet in (0, 1, 5, 12):
            for picture in (png(16, 8, 6), png(32, 16, 3, palette), png(8, 8)):
                seeds.add_import("png", kind, picture, [OF_KIND, INTO], sheet=sheet)
            seeds.add_import("fnt", kind, bytes(n * 37 % 251 for n in range(1024)), [OF_KIND, INTO],
                             sheet=sheet)
    seeds.add_import("fnt", "runner", b"\xFF\xFF\0\x80\xFF\x83" + bytes(1024))


def add_music(seeds):
    start = (meta(3, b"Melody") + meta(0x51, b"\7\xA1\x20") + meta(0x58, b"\3\2\x18\x08")
             + b"\0\xC0\x50\0\xB0\7\x60\0\xE0\0\x50\0\xF0\2\x7E\xF7")
    melody = start + notes([72, 74, 76]) + meta(6, b"loopStart") + notes([77, 79, 120], 32)
    bass, drums = notes([36, 43], 192, 1), notes([36, (38, 42)], 48, 9)
    for kind in KINDS:
        for song in (midi(melody, bass, drums), midi(melody, bass, kind=2, division=0xE728),
                     midi(melody, notes([(48, 60, 64), (41, 57, 65)], 288, 2), bass)):
            seeds.add_import("midi", kind, song)


def zx81_program(code):
    """The least that is a .p file: system variables, the code, and a display file of one byte."""
    file = bytearray(0x407D - 0x4009) + code + b"\x76\x80"
    struct.pack_into("<H", file, 0x400C - 0x4009, 0x4009 + len(file) - 2)
    struct.pack_into("<H", file, 0x4014 - 0x4009, 0x4009 + len(file))
    return bytes(file)


def add_tapes(seeds):
    tape = b"\xA6" + zx81_program(b"")
    symbols = b"".join(struct.pack("<B18H", 3, *([530, 520] * n)[:-1], 4689, *[0] * (18 - 2 * n))
                       for n in (4, 9))
    block = struct.pack("<HIBBIBB", 100, 0, 0, 0, 8 * len(tape), 18, 2) + symbols + tape
    start = b"ZXTape!\x1A\1\x14"
    seeds.add("tapes", [0], start + b"\x19" + struct.pack("<I", len(block)) + block)
    seeds.add("tapes", [0], start + b"\x30\2hi\x12\x12\2\4\0\x13\1\x12\2\x20\5\0"
              b"\x15\x4F\0\1\0\4\2\0\0\xF0\x55")
    seeds.add("tapes", [0], seeds.export("runner", "tzx", "--fast"))
    seeds.add("tapes", [1], tape)
    bits = "".join(f"{byte:08b}" for byte in tape)
    for n_bits, channels, width in ((len(bits), 1, 1), (9, 2, 2), (9, 1, 3)):
        samples = b"".join(b"\xFF\0" * (9 if bit == "1" else 4) + bytes(6) for bit in bits[:n_bits])
        with wave.open(data := io.BytesIO(), "wb") as sound:
            sound.setparams((channels, width, 8000, 0, "NONE", ""))
            sound.writeframes(samples)
        seeds.add("tapes", [2], data.getvalue())


def add_machines(seeds):
    # The last of each writes a count to every port, or to every register of a chip.
    for code in (b"\xC9", b"\xD3\xFE\xFB\x76\x18\xFA", b"\x3C\x03\xED\x79\xED\x50\x18\xF8"):
        for role in (1, 2):
            seeds.add("zx81", [role, role - 1, role - 1, 1, 1], code)
    code_with_every_add_on = 1 + 3 * 31
    for port in (b"\xEF\x7F", b"\x07\xE0"):  # these also write I and the sound chip
        seeds.add("zx81", [code_with_every_add_on, 0, 0, 2, 1], b"\x01" + port + bytes.fromhex(
            "7D E6 0F D3 CF 7E D3 0F ED 79 ED 50 ED 47 23 18 EF"))
    seeds.add("zx81", [0, 0, 0, 2, 1], seeds.export("runner", "p"))
    for chip in (0xC0, 0xD4, 0xE8):
        for role in (1, 2):
            seeds.add("5200", [role, 1, 1], bytes([
                0xA9, 0x3E, 0x8D, 0, 0xD4, 0xA9, 0x40, 0x8D, 3, 0xD4, 0xA2, 0x1F,
                0xC8, 0x98, 0x9D, 0, chip, 0xBD, 0, chip, 0xCA, 0x10, 0xF5, 0x30, 0xE7]))
    seeds.add("5200", [0, 2, 1], seeds.export("runner", "car"))
    seeds.add("xex", [0, 2, 1], seeds.export("runner", "xex"))


def main():
    with tempfile.TemporaryDirectory() as scratch:
        seeds = Seeds(Path(sys.argv[1]).resolve(), Path(sys.argv[2]), Path(scratch))
        for text in ("1-20,31", "50-55 0\n100 START # go\n", "16x24", "#H#\n $\n",
                     "replay 1\ngame runner\nlevel 1\n15R 13Z 20.\n", "[scroller spawns]\n.1.\n"):
            for game in range(len(KINDS)):
                seeds.add("snippets", [game, game], text)
        add_projects(seeds, zx81_program(bytes(400)))
        for add in (add_levels, add_maps, add_art, add_music, add_tapes, add_machines):
            add(seeds)


if __name__ == "__main__":
    main()
