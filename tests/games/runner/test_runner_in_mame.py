"""MAME plays exported games to a win, through each machine's own controls."""
import json
import shutil
import subprocess

import pytest

import mame_a5200
import mame_zx81
from engine_symbols import symbols

LEVEL = ["                           S"] * 8 + [
    "                 @0 H  @   S",
    "                 @@@@@@@   S",
    "                           S",
    "   H-----  $  @            S",
    "   H     ######            S",
    "   H      @                S",
    " & H      @  $             S",
    "############################",
]
PLAYER_OFFSET = 480  # in RunnerState; the player's column and row come first

# Each step holds its controls until the player is at the column and row, or for so many frames.
ROUTE = [("", 30), ("start", 10), ("", 80), ("right", 3, 14), ("up", 3, 11), ("", 5),
         ("up", 6), ("right", 12, 11), ("dig", 40), ("right", 27, 14), ("up", 27, 0),
         ("up", 20), ("", 300)]
ZX81_KEYS = {"": "", "start": "0", "left": "5", "right": "8", "up": "7", "dig": "X"}
A5200_KEYS = {"": "", "start": "START", "left": "LEFT", "right": "RIGHT", "up": "UP",
              "dig": "TOP"}


def player(keys, state, route=ROUTE, offset=PLAYER_OFFSET):
    steps = ",".join("{" + json.dumps([keys[name], *end])[1:-1] + "}" for name, *end in route)
    return f"""
        steps, step, began = steps or {{{steps}}}, step or 1, began or frame
        local keys, a, b = table.unpack(steps[step])
        local x, y = peek({state + offset}), peek({state + offset + 1})
        hold(keys)
        if b and x == a and y == b or not b and frame - began >= a then
          step, began = step + 1, frame
        end
        if step > #steps then finish() end
    """


@pytest.fixture
def export(cli, tmp_path):
    """The level twice over, so that winning it leads to level 2."""
    (tmp_path / "levels.txt").write_text("\n".join([*LEVEL, "", *LEVEL]))
    cli("import", "levels.txt", "-o", "game.tilespool")

    def export_as(extension):
        path = tmp_path / f"game.{extension}"
        cli("export", "game.tilespool", "-o", path)
        return path
    return export_as


def win_on_zx81(build, tape, rom, **options):
    at = symbols(build, "runner", "zx81")
    result = mame_zx81.run(tape, rom, frames=3000, lua=player(ZX81_KEYS, at["runner"]), **options)
    assert result.frames < 3000
    status = bytes(result.peek(at["score"] + i) for i in range(6)).hex()
    assert status == "002000" "06" "0002"  # score, lives and level


@pytest.mark.parametrize("hz", [50, 60])
def test_zx81_on_our_firmware(build, export, hz):
    win_on_zx81(build, export("p"), build / mame_zx81.FIRMWARE, hz=hz)


@pytest.mark.parametrize("extension, hz, rom", [
    ("p", 50, "zx81a.rom"), ("p", 60, "zx81.rom"), ("wav", 50, "zx81b.rom"),
    ("wav", 60, "zx81a.rom")])
def test_zx81_on_sinclair_rom(build, export, reference_rom, extension, hz, rom):
    win_on_zx81(build, export(extension), reference_rom(f"zx81/{rom}"), hz=hz, type_load=True)


def test_zx81_from_tzx(build, export, tmp_path):
    if not shutil.which("tape2wav"):
        pytest.skip("needs tape2wav")
    subprocess.run(["tape2wav", export("tzx"), tmp_path / "tzx.wav"], check=True)
    win_on_zx81(build, tmp_path / "tzx.wav", build / mame_zx81.FIRMWARE)


def win_on_5200(build, cart, bios, **options):
    at = symbols(build, "runner", "a5200")
    wait_for_title = "if frame < 150 then return end "
    result = mame_a5200.run(cart, bios, frames=3000,
                            lua=wait_for_title + player(A5200_KEYS, at["runner"]), **options)
    assert result.frames < 3000
    assert list(result.ram[at["score"]:][:7]) == [0, 0, 0, 2, 0, 0, 0]
    assert (result.ram[at["lives"]], result.ram[at["level_number"]]) == (6, 2)


def test_5200_on_our_firmware(build, export):
    win_on_5200(build, export("a52"), build / mame_a5200.FIRMWARE)


@pytest.mark.parametrize("extension, fill", [("a52", 0xFF), ("car", None)])
def test_5200_on_altirra_bios(build, export, reference_rom, extension, fill):
    win_on_5200(build, export(extension), reference_rom("a5200/altirra.rom"), fill=fill)


# The same level in the bottom right corner of the largest grid.
LARGE_LEVEL = ["S".rjust(32)] * 6 + [row.rjust(32) for row in LEVEL]
LARGE_ROUTE = [(name, end[0] + 4, end[1] and end[1] + 6) if len(end) == 2 else (name, *end)
               for name, *end in ROUTE]
LARGE_PLAYER_OFFSET = 34 * 32


@pytest.fixture
def export_large(cli, tmp_path):
    (tmp_path / "levels.txt").write_text("\n".join([*LARGE_LEVEL, "", *LARGE_LEVEL]))
    cli("import", "levels.txt", "-o", "game.tilespool")

    def export_as(name):
        cli("export", "game.tilespool", "-o", name)
        return tmp_path / name
    return export_as


@pytest.mark.parametrize("rom", [None, "zx81/zx81a.rom"])
def test_largest_size_on_zx81(build, export_large, reference_rom, rom):
    at = symbols(build, "runner", "zx81/sized")
    result = mame_zx81.run(export_large("game.p"),
                           reference_rom(rom) if rom else build / mame_zx81.FIRMWARE,
                           frames=3000, type_load=bool(rom),
                           lua=player(ZX81_KEYS, at["runner"], LARGE_ROUTE, LARGE_PLAYER_OFFSET))
    assert bytes(result.peek(at["score"] + i) for i in range(6)).hex() == "002000" "06" "0002"


@pytest.mark.parametrize("bios", [None, "a5200/altirra.rom"])
def test_largest_size_on_5200(build, export_large, reference_rom, bios):
    at = symbols(build, "runner", "a5200/sized")
    route = player(A5200_KEYS, at["runner"], [("", 150), *LARGE_ROUTE], LARGE_PLAYER_OFFSET)
    result = mame_a5200.run(export_large("game.a52"),
                            reference_rom(bios) if bios else build / mame_a5200.FIRMWARE,
                            frames=3000, lua=route)
    assert (result.ram[at["lives"]], result.ram[at["level_number"]]) == (6, 2)


@pytest.fixture
def export_150(cli, tmp_path, reference_data):
    """Exports the classic set with our level as its 149th, so that winning leads to the last.
    Returns the image and that last level's tiles."""
    classic = reference_data("runner/classic.txt").read_text().splitlines()
    classic[148 * 17:148 * 17 + 16] = LEVEL
    (tmp_path / "levels.txt").write_text("\n".join(classic))
    cli("import", "levels.txt", "-o", "game.tilespool")
    cli("export", "game.tilespool", "--levels", 150, "--codec", "raw", "-o", "last.data")

    def export_as(name, *options):
        cli("export", "game.tilespool", *options, "-o", name)
        return tmp_path / name, (tmp_path / "last.data").read_bytes()
    return export_as


# Back from level 1 to 149, and time for the level to unpack.
LATE_ROUTE = [("", 30), *[("left", 6), ("", 10)] * 2, ("start", 10), ("", 200), *ROUTE[3:]]


@pytest.mark.parametrize("ram, hz", [(16, 50), (16, 60), (32, 50)])
def test_150_levels_on_sinclair_rom(build, export_150, reference_rom, ram, hz):
    at = symbols(build, "runner", "zx81")
    tape, last_level = export_150("game.wav", "--ram", ram)
    result = mame_zx81.run(tape, reference_rom("zx81/zx81a.rom"), frames=3000, hz=hz,
                           type_load=True, expanded=ram == 32,
                           lua=player(ZX81_KEYS, at["runner"], LATE_ROUTE))
    assert bytes(result.peek(at["score"] + i) for i in range(6)).hex() == "002000" "06" "0150"
    assert bytes(result.peek(at["level_tiles"] + i) for i in range(224)).hex() == "".join(
        map(str, last_level))


def test_150_levels_on_altirra_bios(build, export_150, reference_rom):
    at = symbols(build, "runner", "a5200")
    cart, last_level = export_150("game.a52")
    route = player(A5200_KEYS, at["runner"], [("", 150), *LATE_ROUTE])
    result = mame_a5200.run(cart, reference_rom("a5200/altirra.rom"), frames=3000, lua=route)
    assert (result.ram[at["lives"]], result.ram[at["level_number"]]) == (6, 150)
    assert last_level in result.ram
