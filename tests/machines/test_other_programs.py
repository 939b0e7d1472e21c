"""Programs that Tilespool did not make either run properly, or are told what they lack."""
import shutil

import pytest
from PIL import Image

from programs import PROGRAMS, assemble_cartridge, assemble_tape, tape_of_code
from projects import read_project
from workshop import CASES

GRID, DONE = 0x1000, 0x11C0  # where caller.asm writes, in the saved RAM
WAIT = "jr $"


@pytest.fixture(params=[None, "zx81/zx81.rom", "zx81/zx81a.rom", "zx81/zx81b.rom"])
def any_rom(request, reference_rom):
    return ["--firmware", reference_rom(request.param)] if request.param else []


@pytest.fixture
def run(cli, tmp_path):
    """Runs a program that must draw no message, and returns the RAM and the picture."""
    def run(image, *options, frames=30):
        result = cli("run", image, "--frames", frames, "--png", "screen.png", "--save-ram", "ram",
                     *options)
        assert result.stderr == ""
        return (tmp_path / "ram").read_bytes(), Image.open(tmp_path / "screen.png").convert("RGB")
    return run


def test_1k_program_with_code_in_its_header(run, tmp_path, any_rom):
    _, plain = run(assemble_tape(tmp_path, PROGRAMS / "small.asm", "PLAIN"), *any_rom)
    ram, picture = run(assemble_tape(tmp_path, PROGRAMS / "small.asm"), *any_rom)
    assert ram[0x0C:0x0E] == bytes.fromhex("A2 40")
    assert picture == plain and len(picture.getcolors()) == 2


def test_usr_goes_by_the_value_after_its_digits(run, tmp_path, any_rom):
    """1K programs save bytes with one digit, whose hidden value is the real address."""
    tape = tape_of_code(tmp_path, f"ld a,55h|ld ({0x4000 + DONE}),a|{WAIT}")
    in_quotes = bytes.fromhex("C5 0B 1D 22 21 1D 20 0B")  # VAL "16514"
    hidden = bytes.fromhex("00 1C 7E 8F 01 04 00 00")  # 0, standing for 16514
    assert tape.read_bytes().count(in_quotes) == 1
    tape.write_bytes(tape.read_bytes().replace(in_quotes, hidden))
    assert run(tape, *any_rom)[0][DONE] == 0x55


def test_keyboard_scan_is_sinclairs(run, tmp_path, any_rom):
    (tmp_path / "keys").write_text("1-30 SHIFT P")
    tape = tape_of_code(tmp_path, f"again: call 02BBh|ld ({0x4000 + DONE}),hl|jr again")
    ram, _ = run(tape, "--input", "keys", *any_rom)
    assert ram[DONE:DONE + 2] == ram[0x25:0x27] == bytes.fromhex("DF FC")  # LAST_K too


def test_bare_two_chip_cartridge(run, tmp_path):
    ram, picture = run(assemble_cartridge(tmp_path, PROGRAMS / "two-chip.s"))
    red, green, blue = picture.getpixel((0, 0))
    assert (ram[0x10], ram[0x600:0x602]) == (0xC6, b"\x55\xAA")
    assert green > max(red, blue)


def test_colours_that_the_bios_leaves(run, tmp_path):
    ram, picture = run(assemble_cartridge(tmp_path, PROGRAMS / "colours.s"))
    assert ram[0x0D:0x11] == bytes.fromhex("0F 00 00 00") and ram[0x0C] >> 4 != 0
    hello = picture.crop((144, 72, 184, 80))
    (_, paper), (_, ink) = sorted(hello.getcolors(), reverse=True)
    assert paper == (0, 0, 0) and min(ink) > 200


@pytest.mark.parametrize("kind, codec", CASES)
def test_decoders_run_in_slow_mode_and_return_to_basic(cli, run, tmp_path, any_rom, kind, codec):
    game = tmp_path / "game.tilespool"
    if kind == "runner":
        shutil.copy(PROGRAMS / "source.tilespool", game)
    else:
        cli("new", kind, "--sample", "-o", game)
    one_level = ["--levels", 1] if kind != "dungeon" else []
    cli("export", game, "--codec", codec, "--table", "levels", *one_level, "-o", "levels.asm")
    level = read_project(game)["levels"][0]
    if kind == "scroller":
        wanted = bytes(int(tile, 32) for tile in level["tiles"][-1])
    else:
        cli("export", game, "--codec", "raw", "-o", "raw.data")
        wanted = (tmp_path / "raw.data").read_bytes()[:len("".join(level["tiles"]))]
    frames, strict = 500 if codec == "model" else 40, [] if any_rom else ["--strict"]
    _, report = run(tape_of_code(tmp_path, "ret"), *any_rom)
    ram, picture = run(assemble_tape(tmp_path, PROGRAMS / "caller.asm"), *any_rom, *strict,
                       frames=frames)
    assert (ram[GRID:GRID + len(wanted)], ram[DONE]) == (wanted, 0x55)
    assert picture == report


def test_changing_iy_crashes_on_every_rom(cli, tmp_path, any_rom):
    tape = tape_of_code(tmp_path, f"xor a|ld ({0x4000 + DONE}),a|ld (503Bh),a|ld iy,5000h|"
                        "ld bc,3000|delay: dec bc|ld a,b|or c|jr nz,delay|"
                        f"ld iy,4000h|ld a,55h|ld ({0x4000 + DONE}),a|{WAIT}")
    result = cli("run", tape, "--frames", 50, "--save-ram", "ram", *any_rom)
    assert (tmp_path / "ram").read_bytes()[DONE] == 0
    assert any_rom or "it changed IY" in result.stderr


def assert_needs(cli, image, cause, *options):
    assert cause in cli("run", image, "--frames", 30, *options).stderr
    assert cause in cli("run", image, "--frames", 30, "--strict", *options, status=1).stderr


ROM_NEEDS = [("call 0A2Ah", "ROM routine at 0A2A"), ("ld a,1|rst 10h", "ROM routine at 0010"),
             ("ld a,0Ch|ld i,a", "pseudo high resolution")]
HARDWARE_NEEDS = [
    ("ld a,60h|ld i,a", "the WRX add-on"), ("ld a,30h|ld i,a", "the UDG add-on"),
    ("call 2400h", "the UDG add-on"),
    ("out (0FDh),a|ld de,8000h|call 0343h", "second part"),
    ("out (0FDh),a|listen: in a,(0FEh)|rla|jr nc,listen", "second part")]


@pytest.mark.parametrize("code, cause", ROM_NEEDS + HARDWARE_NEEDS)
def test_tape_is_told_what_it_lacks(cli, tmp_path, code, cause):
    assert_needs(cli, tape_of_code(tmp_path, f"{code}|{WAIT}"), cause)


@pytest.mark.parametrize("code, cause", HARDWARE_NEEDS)
def test_sinclair_rom_gives_no_hardware(cli, tmp_path, reference_rom, code, cause):
    assert_needs(cli, tape_of_code(tmp_path, f"{code}|{WAIT}"), cause, "--firmware",
                 reference_rom("zx81/zx81a.rom"))


@pytest.mark.parametrize("code", [code for code, _ in ROM_NEEDS])
def test_sinclair_rom_is_the_cure(run, tmp_path, reference_rom, code):
    run(tape_of_code(tmp_path, f"{code}|{WAIT}"), "--firmware", reference_rom("zx81/zx81a.rom"))


def test_basic_program_is_told_so(cli, tmp_path):
    tape = tape_of_code(tmp_path, WAIT)
    rand_usr, print_abs = b"\xF9\xD4", b"\xF5\xD2"
    tape.write_bytes(tape.read_bytes().replace(rand_usr, print_abs))
    assert_needs(cli, tape, "needs BASIC")


def test_reading_keys_in_fast_mode_is_not_loading(run, tmp_path):
    run(tape_of_code(tmp_path, "out (0FDh),a|listen: in a,(0FEh)|rra|jr listen"))


@pytest.mark.parametrize("code, cause", [("4C 00 50", "jumps to 5000"), ("02", "has crashed"),
                                         ("20 00 FF", "BIOS code at FF00")])
def test_cartridge_is_told_what_it_lacks(cli, tmp_path, code, cause):
    image = bytes.fromhex(code).ljust(0x7FFE, b"\xFF") + b"\x00\x40"
    (tmp_path / "cartridge.a52").write_bytes(image)
    assert_needs(cli, "cartridge.a52", cause)
