"""What a programmer does with exported source code: assembles it into a program, and runs that."""
import json
import re
import subprocess

import pytest

CASES = [("runner", "raw"), ("runner", "rle"), ("runner", "zx0"), ("runner", "model"),
         ("scroller", "rle"), ("dungeon", "raw"), ("dungeon", "zx0"), ("dungeon", "model")]
OWN_TABLES = {"runner": [], "scroller": ["tile-walkability", "overrides", "enemies", "paths"],
              "dungeon": ["start", "tile-walkability", "enemies", "rooms"]}
AWKWARD_NAMES = ["a\n nonsense\r more", "*/ nonsense /*/ ??/", "\\", "«é» \"; '" + "x" * 5000]
N_LEVELS = 3
N_ROWS = 40  # that are read of a scroller's stage
GRIDS = {"p": 0x6800, "a52": 0x1000}
RAM = {"p": 0x4000, "a52": 0}
ROOM = 1500

# Each unpacks the levels one after another. Some of their labels are those of a decoder too.
Z80 = """
        org 16514
        ld de,{grids}
        ld hl,ts_levels_pointers
        ld b,{n_levels}
fill:   push bc
        ld a,(hl)
        inc hl
        push hl
        ld h,(hl)
        ld l,a
        ld b,{n_calls}
copy:   push bc
        push de
        ld bc,ts_cells
        call ts_unpack
        ex (sp),hl
        ld bc,{step}
        add hl,bc
        ex de,hl
        pop hl
        pop bc
        djnz copy
        pop hl
        inc hl
        pop bc
        djnz fill
width:  jr width
ts_SCRATCH equ 7A00h
        include "levels.asm"
"""
M6502 = """
ts_ZERO_PAGE = $80
ts_SCRATCH = $3000
.rodata
.include "levels.s"
.code
range = $F0
column = $F2
rank = $F3
        sei
        cld
        ldx #$FF
        txs
        inx
        stx column
        .repeat 2, byte
        lda #<({grids} >> (8 * byte))
        sta range+byte
        .endrepeat
fill:   ldx column
        .repeat 2, byte
        lda ts_levels_pointers+byte,x
        sta ts_decoder_stream+byte
        .endrepeat
        lda #{n_calls}
        sta rank
copy:   clc
        .repeat 2, byte
        lda #<(ts_cells >> (8 * byte))
        sta ts_decoder_cells+byte
        lda range+byte
        sta ts_decoder_grid+byte
        adc #<({step} >> (8 * byte))
        sta range+byte
        .endrepeat
        jsr ts_unpack
        dec rank
        bne copy
        inc column
        inc column
        lda column
        cmp #2 * {n_levels}
        bne fill
width:  jmp width
"""
C = """
#include <stdio.h>
#include "levels.c"
static unsigned char grid[{step}];
int main (void)
{{
    unsigned level, call;
    const unsigned char *stream;

    for (level = 0; level < {n_levels}; level++) {{
        stream = ts_levels_pointers[level];
        for (call = 0; call < {n_calls}; call++) {{
            {advance} ts_unpack (stream, grid, ts_cells);
            fwrite (grid, 1, sizeof grid, stdout);
        }}
    }}
    return 0;
}}
"""


class Workshop:
    """A sample with awkward names, and the tools, in one folder."""

    def __init__(self, cli, folder, kind, codec):
        self.cli, self.folder, self.kind, self.codec = cli, folder, kind, codec
        cli("new", kind, "--sample", "-o", "game.tilespool")
        self.project = json.loads(self.read("game.tilespool"))
        del self.project["levels"][N_LEVELS:]
        self.project["title"], *names = AWKWARD_NAMES
        for level, name in zip(self.project["levels"], names):
            level["name"] = name
        self.save()
        area = sum(map(len, self.project["levels"][0]["tiles"]))
        self.shape = dict(n_levels=len(self.project["levels"]), n_calls=1, step=area)
        if kind == "scroller":
            self.shape.update(n_calls=N_ROWS, step=14)

    def read(self, name):
        return (self.folder / name).read_bytes()

    def save(self):
        (self.folder / "game.tilespool").write_text(json.dumps(self.project))

    def tool(self, command):
        result = subprocess.run(command.split(), cwd=self.folder, capture_output=True)
        assert (result.returncode, result.stderr) == (0, b"")
        return result.stdout

    def export(self, name, *options):
        self.cli("export", "game.tilespool", "--codec", self.codec, "-o", name, *options)
        return self.read(name)

    def table(self, key):
        return self.export("table.data", "--table", key)

    def grids(self):
        """What the programs above should unpack, worked out from the project's text."""
        levels = self.project["levels"]
        if self.kind == "runner":
            return bytes(" @#X-HS$0&".index(tile) for level in levels
                         for tile in "".join(level["tiles"]))
        codes = "0123456789ABCDEFGHIJKLMNOPQRSTUV"
        if self.kind == "dungeon":
            codes = "FWDBPOISM-ACEGHJKLNQRT0123456789"
            return bytes(codes.index(tile) for level in levels for tile in "".join(level["tiles"]))
        return bytes(code for level in levels for y in range(1, N_ROWS + 1) for code in
                     [*map(codes.index, level["tiles"][-y]),
                      *(codes.find(spawn) + 1 for spawn in level["spawns"][-y])])

    def assemble(self, extension):
        """Returns a tape or cartridge with room after its levels, its origin and its labels."""
        if extension == "p":
            self.export("levels.asm")
            (self.folder / "main.asm").write_text(Z80.format(grids=GRIDS["p"], **self.shape))
            self.tool("pasmo main.asm main.bin labels")
            labels = re.findall(r"(\w+)\s+EQU (\w+)H", self.read("labels").decode())
            self.cli("new", "runner", "--sample", "-o", "shell.tilespool")
            self.cli("export", "shell.tilespool", "--codec", "raw", "-o", "shell.p")
            image, code = bytearray(self.read("shell.p")), self.read("main.bin")
            image[0x79:0x79 + len(code)] = code
            origin = 0x4009
        else:
            self.export("levels.s")
            (self.folder / "main.s").write_text(M6502.format(grids=GRIDS["a52"], **self.shape))
            self.tool("ca65 -g main.s")
            self.tool("ld65 -t none -S 16384 -D__STACKSTART__=49152 -Ln labels -o main.bin main.o")
            labels = [pair[::-1] for pair in
                      re.findall(r"al (\w+) \.(\w+)", self.read("labels").decode())]
            image, origin = self.read("main.bin").ljust(0x7FFD, b"\0") + b"\xff\x00\x40", 0x4000
        (self.folder / f"own.{extension}").write_bytes(image)
        return bytes(image), origin, {name: int(value, 16) for name, value in labels}

    def unpacked_by(self, name):
        extension = name.split(".")[1]
        self.cli("run", name, "--frames", 600 if self.codec == "model" else 30, "--save-ram", "ram")
        return self.read("ram")[GRIDS[extension] - RAM[extension]:][:len(self.grids())]


@pytest.fixture
def workshop(cli, tmp_path):
    return lambda kind, codec: Workshop(cli, tmp_path, kind, codec)


@pytest.mark.parametrize("extension, tables", [("p", ["zx81-art"]),
                                               ("a52", ["5200-art", "display-list", "bands"])])
@pytest.mark.parametrize("kind, codec", CASES)
def test_assembly_is_the_binary_and_unpacks_it(workshop, kind, codec, extension, tables):
    shop = workshop(kind, codec)
    image, origin, labels = shop.assemble(extension)
    for key in ["levels", *tables, *OWN_TABLES[kind]]:
        label, table = "ts_" + key.replace("-", "_"), shop.table(key)
        assert image[labels[label] - origin:].startswith(table) and table
        if extension == "p":
            assert labels[label + "_size"] == len(table)
    source = shop.read("levels.asm" if extension == "p" else "levels.s").decode()
    assert f"{codec}: {labels['ts_levels'] - labels['ts_unpack']} bytes" in source
    assert "a cell" in source and "Clobbers" in source
    assert shop.unpacked_by(f"own.{extension}") == shop.grids()


@pytest.mark.parametrize("compiling, running", [
    ("cc -std=c89 -pedantic -Wall -Wextra -Werror -o main main.c", "./main"),
    ("cl65 -t sim6502 -O -o main main.c", "sim65 main")], ids=["cc", "cc65"])
@pytest.mark.parametrize("kind, codec", CASES)
def test_c_unpacks(workshop, tmp_path, kind, codec, compiling, running):
    shop = workshop(kind, codec)
    shop.export("levels.c")
    (tmp_path / "main.c").write_text(
        C.format(advance="stream =" * (kind == "scroller"), **shop.shape))
    shop.tool(compiling)
    assert shop.tool(running) == shop.grids()


@pytest.mark.parametrize("kind, codec", CASES)
def test_c_is_the_binary(workshop, tmp_path, kind, codec):
    shop = workshop(kind, codec)
    labels = re.findall(r"const unsigned char (\w+)\[\]", shop.export("levels.c").decode())
    writes = "".join(f"fwrite ({label}, 1, {label}_size, stdout);" for label in labels)
    (tmp_path / "main.c").write_text(
        f'#include <stdio.h>\n#include "levels.c"\nint main (void) {{ {writes} }}')
    shop.tool("cc -o main main.c")
    assert shop.tool("./main") == shop.table("all")


@pytest.mark.parametrize("kind, codec", CASES)
def test_data_imports_back(workshop, cli, kind, codec):
    shop = workshop(kind, codec)
    data = shop.export("levels.data")
    cli("import", "levels.data", "--kind", kind, "--codec", codec, "-o", "back.tilespool")
    back = json.loads(shop.read("back.tilespool"))["levels"]
    assert [level["tiles"] for level in back] == [
        level["tiles"] for level in shop.project["levels"]]
    cli("export", "back.tilespool", "--codec", codec, "-o", "again.data")
    assert shop.read("again.data") == data


def test_tables_hold_what_their_comments_say(cli, tmp_path):
    def table(key):
        cli("export", "game.tilespool", "--table", key, "-o", "table.data")
        return (tmp_path / "table.data").read_bytes()
    cli("new", "runner", "-o", "game.tilespool")
    runs = table("display-list")
    assert b"".join(runs[i + 1:i + 2] * runs[i] for i in range(0, len(runs), 2)) == bytes.fromhex(
        "707070 4e0020" + "0e" * 94 + "4e0030" + "0e" * 89 + "410010")
    assert table("bands") == b"\0"
    assert table("walkability")[14 * 28:] == bytes([1] * 27 + [2] + [0] * 28)
    assert "There is no table called “rooms”" in cli(
        "export", "game.tilespool", "--table", "rooms", "-o", "a.c", status=2).stderr
    cli("export", "game.tilespool", "--table", "levels", "-o", "a.p", status=2)
    many = ["--levels", ",".join(["1"] * 150), "--codec", "raw"]
    assert "more than the processor can address" in cli(
        "export", "game.tilespool", *many, "-o", "a.s", status=1).stderr


@pytest.mark.parametrize("extension", ["p", "a52"])
def test_own_program_gets_the_levels_as_they_now_are(workshop, build, cli, tmp_path, extension):
    shop = workshop("runner", "raw")
    image, origin, labels = shop.assemble(extension)
    shop.project["program"] = dict(file=f"own.{extension}", address=labels["ts_levels"], room=ROOM,
                                   codec="raw")
    shop.project["levels"].reverse()
    shop.save()
    (tmp_path / "elsewhere").mkdir()
    subprocess.run([build / "tilespool-cli", "export", "../game.tilespool", "-o",
                    f"../out.{extension}"], cwd=tmp_path / "elsewhere", check=True)
    start, data = labels["ts_levels"] - origin, shop.table("levels")
    assert shop.read(f"out.{extension}") == image[:start] + data + image[start + len(data):]
    assert shop.unpacked_by(f"out.{extension}") == shop.grids()

    export = ["export", "game.tilespool", "-o", f"kept.{extension}"]
    cli("export", "game.tilespool", "-o", f"own.{extension}", status=2)
    for change, cause in [
            (dict(room=len(data) - 1), "1 byte too big for their room"),
            (dict(room=0x8000), "must lie between"), (dict(address=0x3FFF), "must lie between"),
            (dict(file=f"gone.{extension}"), "is not there"), (dict(codec="zip"), "“zip”"),
            (dict(file="own.exe"), "own.exe"), (dict(file=""), "needs a “file”"),
            (dict(address=0x10000), "address")]:
        usual = shop.project["program"]
        shop.project["program"] = {**usual, **change}
        shop.save()
        assert cause in cli(*export, status=1).stderr
        assert not (tmp_path / export[-1]).exists()
        shop.project["program"] = usual
    assert shop.read(f"own.{extension}") == image
