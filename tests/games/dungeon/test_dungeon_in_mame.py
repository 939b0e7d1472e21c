"""MAME plays the exported sample to a win, by its recorded route and each machine's own keys."""
import json
import re
from pathlib import Path

import pytest

import mame_a5200
import mame_zx81
from engine_symbols import symbols

from projects import read_project

FRAME_LIMIT = 9000
LIVES = 5
LETTERS = "LRUDF"  # from bit 0 of a tick's input
A5200_KEYS = ["LEFT", "RIGHT", "UP", "DOWN", "FIRE"]
MOST_LATE_KEYS = 20  # of the route's 2,000 ticks


def read_route():
    """The letters held in each tick."""
    text = Path(__file__).with_name("sample-routes.txt").read_text()
    return [letters.strip(".") for count, letters in re.findall(r"(\d+)(\S+)", text)
            for _ in range(int(count))]


def player(at, first_frame, keys):
    """Starts the game with fire. Then, as soon as a tick is counted, holds the next one's keys.

    MAME changes keys only between frames, which is too late for a tick that is catching up. Such a
    tick's input is put right as it is stored, and that is printed.
    """
    ticks = [("+".join(keys[LETTERS.index(letter)] for letter in letters),
              sum(1 << LETTERS.index(letter) for letter in letters)) for letters in read_route()]
    return f"""
        if frame < {first_frame} then return end
        if frame < {first_frame} + 90 then
            return hold(frame < {first_frame} + 10 and "{keys[-1]}" or "")
        end
        route, played = route or {mame_zx81.lua_value(ticks)}, played or 0
        local function next_tick()
            played = played + (peek({at['tick_count']}) - played) % 256
            return route[played + 1]
        end
        local function put_right(_, input)
            if input ~= next_tick()[2] then print("late keys") end
            return next_tick()[2]
        end
        input_tap = input_tap or manager.machine.devices[":maincpu"].spaces["program"]
            :install_write_tap({at['tick_input']}, {at['tick_input']}, "input", put_right)
        if next_tick() then hold(next_tick()[1]) else finish() end
    """


def assert_won(result, peek, at):
    assert result.frames < FRAME_LIMIT
    assert result.output.count("late keys") <= MOST_LATE_KEYS
    assert peek(at["outcome"]) == 1
    assert peek(at["lives"]) == LIVES


@pytest.fixture
def export(cli, tmp_path):
    cli("new", "dungeon", "--sample", "-o", "game.tilespool")

    def export_as(extension, *options):
        path = tmp_path / f"game.{extension}"
        cli("export", "game.tilespool", *options, "-o", path)
        return path
    return export_as


def win_on_zx81(build, tape, rom, **options):
    at = symbols(build, "dungeon", "zx81")
    lua = player(at, 30, "58760")
    result = mame_zx81.run(tape, rom, frames=FRAME_LIMIT, lua=lua, **options)
    assert_won(result, result.peek, at)


def test_zx81_on_our_firmware(build, export):
    win_on_zx81(build, export("p", "--codec", "model"), build / mame_zx81.FIRMWARE)


@pytest.mark.parametrize("hz, rom, codec", [(50, "zx81a.rom", "raw"), (60, "zx81.rom", "zx0")])
def test_zx81_on_sinclair_rom(build, export, reference_rom, hz, rom, codec):
    win_on_zx81(build, export("p", "--codec", codec), reference_rom(f"zx81/{rom}"), hz=hz,
                type_load=True)


def win_on_5200(build, cart, bios, lua, **options):
    at, zx81 = symbols(build, "dungeon", "a5200"), symbols(build, "dungeon", "zx81")
    at["outcome"] = at["dungeon"] + zx81["outcome"] - zx81["dungeon"]  # the states are alike
    result = mame_a5200.run(cart, bios, frames=FRAME_LIMIT, lua=lua(at), **options)
    assert result.frames < FRAME_LIMIT
    assert result.ram[at["outcome"]] == 1
    assert result.ram[at["lives"]] == LIVES


def follow_route(at):
    """A stick is read a frame late, so here every change of direction has to be put right."""
    return player(at, 60, A5200_KEYS)


def test_5200_on_our_firmware(build, export):
    win_on_5200(build, export("a52", "--codec", "model"), build / mame_a5200.FIRMWARE, follow_route)


def test_5200_on_altirra_bios(build, export, reference_rom):
    win_on_5200(build, export("car", "--codec", "zx0"), reference_rom("a5200/altirra.rom"),
                follow_route)


def test_5200_by_its_controller_alone(build, cli, tmp_path, reference_rom):
    """A new game's boss is through the east door. Here it stands still, and does no harm."""
    cli("new", "dungeon", "-o", "new.tilespool")
    game = read_project(tmp_path / "new.tilespool")
    for monster in game["definitions"]["objects"]:
        monster.update({"hit-points": 1, "damage": 0, "speed": 0})
    (tmp_path / "new.tilespool").write_text(json.dumps(game))
    cli("export", "new.tilespool", "-o", "new.a52")
    win_on_5200(build, tmp_path / "new.a52", reference_rom("a5200/altirra.rom"), fill=0xFF,
                lua=lambda at: f"""
        hold(frame % 24 < 6 and "FIRE" or "RIGHT")
        if frame > 60 and peek({at["outcome"]}) == 1 then finish() end
    """)
