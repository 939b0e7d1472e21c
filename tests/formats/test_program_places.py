"""The place for the levels in a programmer's own program, by label and by marker."""
import json
import struct

import pytest

from projects import parse_project

ROOM = 700
# Each makes a program of $4000 bytes from $8000, in which maps is at $8123.
SYMBOL_FILES = {
    "ca65": ('.export maps, after\n.res $123\nmaps: .res 700\nafter: .byte 1\n',
             "ca65 -g a.txt -o a.o",
             "ld65 -t none -S 32768 -D__STACKSTART__=49152 -o a.out {} a.o"),
    "dasm": (' processor 6502\n org $8123\nmaps: ds 700\nafter: .byte 1\n .word maps\n',
             "dasm a.txt -f3 -oa.out {}"),
    "64tass": ('* = $8123\nmaps .fill 700\nafter .byte 1\n', "64tass -q -b -o a.out {} a.txt"),
    "pasmo": (' org $8123\nmaps: ds 700\nafter: db 1\n', "pasmo a.txt a.out {}"),
    "z80asm": (' org $8123\nmaps: ds 700\nafter: db 1\n', "z80asm -o a.out {} a.txt"),
}
CRASHES = {
    "p": ("ld de,", "ld bc,1234h\n call wild\nwild: inc bc\n jp 0\n ld de,",
          ["restarts the ZX81", "BC=1235", "call wild", "wild+1", "jp $0000"]),
    "a52": ("sei", "ldx #$5A\n jsr wild\nwild: inx\n .byte 2\n sei",
            ["has crashed", "X=5B", "jsr wild", "wild+1", "jam"]),
}


@pytest.mark.parametrize("assembler, option", [
    ("ca65", "-Ln own.lbl"), ("ca65", "--dbgfile own.dbg"), ("ca65", "-vm -m own.map"),
    ("dasm", "-sown.sym"), ("64tass", "-l own.labels"), ("64tass", "--vice-labels -l own.lbl"),
    ("pasmo", "own.sym"), ("z80asm", "--label=own.sym")])
def test_real_symbol_files(workshop, cli, tmp_path, assembler, option):
    shop = workshop("runner", "rle")
    source, *commands = SYMBOL_FILES[assembler]
    (tmp_path / "a.txt").write_text(source)
    for command in commands:
        shop.tool(command.format(option))
    (tmp_path / "own.a52").write_bytes(b"\x4c\x00\x40" + bytes(0x7FFA) + b"\xff\x00\x40")
    assert f"{ROOM} bytes from $8123" in cli(
        "program", "game.tilespool", "own.a52", "--label", "maps").stdout
    assert "no label “map”" in cli("program", "game.tilespool", "own.a52", "--label", "map",
                                   status=1).stderr


@pytest.mark.parametrize("codec", ["raw", "rle", "zx0", "model"])
def test_a_program_for_each_machine_with_no_options(workshop, cli, tmp_path, codec):
    shop = workshop("runner", codec)
    for extension, symbols in ("p", "tape.sym"), ("a52", "own.lbl"):
        shop.assemble(extension, spare=ROOM)
        (tmp_path / "labels").rename(tmp_path / symbols)
        options = ["--symbols", symbols] if extension == "p" else []
        assert f"“{codec}”" in cli("program", "game.tilespool", f"own.{extension}", *options).stdout
    shop.project = parse_project(shop.read("game.tilespool"))
    assert shop.project["program"] == [
        dict(file="own.p", symbols="tape.sym", label="ts_levels", codec=codec),
        dict(file="own.a52", symbols="own.lbl", label="ts_levels", codec=codec)]

    assert "Tilespool’s engine" in cli("export", "game.tilespool", "-o", "game.xex").stderr

    # A rebuild moves the levels, and the new order moves each one's pointer.
    shop.assemble("a52", spare=ROOM, change=(".rodata", ".rodata\n.res 77, 1"))
    (tmp_path / "labels").rename(tmp_path / "own.lbl")
    shop.project["levels"].reverse()
    shop.save()
    for extension in "p", "a52":
        cli("export", "game.tilespool", "-o", f"out.{extension}")
        assert shop.unpacked_by(f"out.{extension}") == shop.grids()

    cli("program", "game.tilespool", "--remove", "zx81")
    assert cli("program", "game.tilespool").stdout.startswith("Atari 5200: own.a52")
    assert json.loads(shop.read("game.tilespool"))["program"]["file"] == "own.a52"


def test_a_marker_needs_no_symbols(workshop, cli):
    shop = workshop("runner", "zx0")
    marker = 'width:  jr width\n db "TS-LEVELS"\n dw ts_levels, ts_levels + 600\n'
    _, _, labels = shop.assemble("p", spare=ROOM, change=("width:  jr width\n", marker))
    assert f"600 bytes from ${labels['ts_levels']:04X} for levels in the codec “zx0”" in cli(
        "program", "game.tilespool", "own.p").stdout
    shop.project = parse_project(shop.read("game.tilespool"))
    shop.project["levels"].reverse()
    shop.save()
    cli("export", "game.tilespool", "-o", "out.p")
    assert shop.unpacked_by("out.p") == shop.grids()

    shop.assemble("p", change=("width:  jr width\n", marker + ' db "TS-LEVELS", 1, 2, 3, 4\n'))
    assert "two markers" in cli("export", "game.tilespool", "-o", "out.p", status=1).stderr


@pytest.mark.parametrize("options, status, cause", [
    ([], 2, "no marker “TS-LEVELS”"),
    (["--label", "maps"], 1, "give the program’s symbol file"),
    (["--symbols", "levels.asm", "--label", "maps"], 1, "no label “maps”"),
    (["--symbols", "gone.sym"], 1, "not there"),
    (["--address", "$5000"], 2, "give the space"),
    (["--address", "five", "--room", "9"], 2, "Enter a number"),
    (["--address", "0x100", "--room", "9"], 1, "must lie between"),
    (["--address", "$5000", "--label", "maps"], 2, "not both")])
def test_refusals_leave_the_project(workshop, cli, options, status, cause):
    shop = workshop("runner", "rle")
    shop.assemble("p")
    before = shop.read("game.tilespool")
    assert cause in cli("program", "game.tilespool", "own.p", *options, status=status).stderr
    assert shop.read("game.tilespool") == before


@pytest.mark.parametrize("extension", CRASHES)
def test_a_crash_is_told_by_label(workshop, cli, extension):
    old, new, expected = CRASHES[extension]
    workshop("runner", "rle").assemble(extension, change=(old, new))
    report = cli("run", f"own.{extension}", "--strict", "--symbols", "labels", status=1).stderr
    for words in expected:
        assert words in report
    assert report.rstrip().endswith(expected[-1])


def basic_program(n_cells):
    """1 REM (a marker and some space), 2 PRINT CHR$ PEEK its last cell, 3 GOTO 3."""
    def number(value):
        size = value.bit_length()
        return (bytes(28 + int(digit) for digit in str(value)) + bytes([0x7E, 128 + size])
                + (value << 32 - size & 0x7FFFFFFF).to_bytes(4, "big"))

    def line(count, code):
        return struct.pack(">H", count) + struct.pack("<H", len(code) + 1) + code + b"\x76"

    place = 16514 + 13
    first = line(1, b"\xeaTS-LEVELS" + struct.pack("<HH", place, place + n_cells) + bytes(n_cells))
    lines = (first + line(2, b"\xf5\xd6\xd3" + number(place + n_cells - 1))
             + line(3, b"\xec" + number(3)))
    display = 16509 + len(lines)
    end = display + 793
    system = bytearray(116)
    for address, value in {16396: display, 16398: display + 1, 16400: end, 16404: end + 1,
                           16410: end + 6, 16412: end + 6, 16415: 16477, 16418: 2, 16421: 0xFFFF,
                           16424: 55, 16425: 16509 + len(first), 16441: 0x1821, 16443: 64}.items():
        struct.pack_into("<H", system, address - 16393, value)
    return system + lines + b"\x76" + (bytes(32) + b"\x76") * 24 + b"\x80", display


def test_basic_gets_the_levels_and_makes_no_mistake(cli, tmp_path, reference_rom):
    rom = reference_rom("zx81/zx81.rom")
    program, display = basic_program(28 * 16)
    (tmp_path / "own.p").write_bytes(program)
    cli("new", "runner", "-o", "game.tilespool")
    cli("export", "game.tilespool", "--codec", "raw", "-o", "level.data")
    cli("program", "game.tilespool", "own.p", "--codec", "raw")
    cli("export", "game.tilespool", "-o", "out.p")
    cli("run", "out.p", "--firmware", rom, "--strict", "--frames", 50, "--save-ram", "ram")
    shown = (tmp_path / "ram").read_bytes()[display + 1 - 0x4000]
    assert shown == (tmp_path / "level.data").read_bytes()[-1] != 0
