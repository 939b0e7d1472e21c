"""Builds a programmer's own tape or cartridge round the source code that Tilespool exports."""
import json
import re
import subprocess

import pytest

from projects import parse_project

CASES = [("runner", "raw"), ("runner", "rle"), ("runner", "zx0"), ("runner", "model"),
         ("scroller", "rle"), ("dungeon", "raw"), ("dungeon", "zx0"), ("dungeon", "model")]
AWKWARD_NAMES = ["a\n nonsense\r more", "*/ nonsense /*/ ??/", "\\", "«é» \"; '" + "x" * 5000]
N_LEVELS = 3
N_ROWS = 40  # that are read of a scroller's stage
GRIDS = {"p": 0x6800, "a52": 0x1000}
RAM = {"p": 0x4000, "a52": 0}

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


class Workshop:
    """A sample with awkward names, and the tools, in one folder."""

    def __init__(self, cli, folder, kind, codec):
        self.cli, self.folder, self.kind, self.codec = cli, folder, kind, codec
        cli("new", kind, "--sample", "-o", "game.tilespool")
        self.project = parse_project(self.read("game.tilespool"))
        del self.project["levels"][N_LEVELS:]
        self.project["title"], *names = AWKWARD_NAMES
        for level, name in zip(self.project["levels"], names):
            level["name"] = name
            if kind == "scroller":
                level.pop("placed", None)  # grids() does not paint formations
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
        assert (result.returncode, result.stderr) == (0, b""), result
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

    def assemble(self, extension, cartridge_size=0x8000, spare=0, change=("", "")):
        """Returns a tape or cartridge with room after its levels, its origin and its labels.
        Some `spare` bytes end in a label. The `change` replaces some of the source."""
        if extension == "p":
            self.export("levels.asm")
            (self.folder / "main.asm").write_text(
                Z80.format(grids=GRIDS["p"], **self.shape).replace(*change, 1)
                + (f" ds {spare}\nafter:\n" if spare else ""))
            self.tool("pasmo main.asm main.bin labels")
            labels = re.findall(r"(\w+)\s+EQU (\w+)H", self.read("labels").decode())
            self.cli("new", "runner", "--sample", "--force", "-o", "shell.tilespool")
            # Without extras, its display file lies below the grids.
            self.cli("export", "shell.tilespool", "--codec", "raw", "--add-ons", "none",
                     "-o", "shell.p")
            image, code = bytearray(self.read("shell.p")), self.read("main.bin")
            image[0x79:0x79 + len(code)] = code
            origin = 0x4009
        else:
            self.export("levels.s", "--table", "all" if cartridge_size > 0x2000 else "levels")
            (self.folder / "main.s").write_text(
                M6502.format(grids=GRIDS["a52"], **self.shape).replace(*change, 1)
                + (f".rodata\n.res {spare}\nts_levels_end:\n" if spare else ""))
            self.tool("ca65 -g main.s")
            origin = 0xC000 - cartridge_size
            self.tool(f"ld65 -t none -S {origin} -D__STACKSTART__=49152 -Ln labels -o main.bin "
                      "main.o")
            labels = [pair[::-1] for pair in
                      re.findall(r"al (\w+) \.(\w+)", self.read("labels").decode())]
            image = self.read("main.bin").ljust(cartridge_size - 3, b"\0")
            image += b"\xff" + origin.to_bytes(2, "little")
        (self.folder / f"own.{extension}").write_bytes(image)
        return bytes(image), origin, {name: int(value, 16) for name, value in labels}

    def unpacked_by(self, name):
        extension = name.split(".")[1]
        self.cli("run", name, "--frames", 600 if self.codec == "model" else 30, "--save-ram", "ram")
        return self.read("ram")[GRIDS[extension] - RAM[extension]:][:len(self.grids())]


@pytest.fixture
def workshop(cli, tmp_path):
    return lambda kind, codec: Workshop(cli, tmp_path, kind, codec)
