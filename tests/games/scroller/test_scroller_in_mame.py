"""MAME flies exported games to a win, through each machine's own controls."""
import json
import re
from pathlib import Path

import pytest

import mame_a5200
import mame_zx81
from engine_symbols import symbols

from projects import read_project

# A wall with a gap on the left, then one with a gap on the right, and a boss behind that.
N_ROWS = 30
WALLS = {10: "0111111", 18: "1111110"}
SPAWNS = {8: "0......", 26: "......1"}
TARGET = {"habitat": "ground", "weapon": "none", "hit-points": 1, "score": 150, "path": "5"}
BOSS = {"habitat": "boss", "weapon": "none", "hit-points": 5, "score": 1000, "path": "5"}
TURNING_ROW = 18  # has been read when the ship has passed the first wall
ROW_OFFSET = 16  # in ScrollerState: how many rows have been read
FRAME_LIMIT = 3000
LETTERS = "LRUDFB"  # from bit 0 of a tick's input
ANY_MOVE = 0x80  # ends a 5200's wait for the first move, and means nothing to the rules
SAMPLE_FRAMES_PER_TICK = 4.5  # with time between stages
SAMPLE_SCORES = {1: "012400", 4: "079050"}  # the rulebook's, once that many stages are won


def player(state, stage, first_frame, fire, left, right):
    """Fire starts the game too. It stops once the byte at `stage` says 2."""
    return f"""
        if frame < {first_frame} then return end
        if frame < {first_frame} + 60 then return hold(frame % 20 < 10 and "{fire}" or "") end
        local turned = peek({state + ROW_OFFSET}) >= {TURNING_ROW}
        hold("{fire}+" .. (turned and "{right}" or "{left}"))
        if peek({stage}) == 2 then finish() end
    """


@pytest.fixture
def export(cli, tmp_path):
    """The stage twice over, so that winning it leads to stage 2."""
    cli("new", "scroller", "-o", "game.tilespool")
    game = read_project(tmp_path / "game.tilespool")
    rows = range(N_ROWS - 1, -1, -1)
    game["levels"] = 2 * [{
        "tiles": [WALLS.get(row, "0000000") for row in rows],
        "spawns": [SPAWNS.get(row, ".......") for row in rows],
        "walkability": ["......."] * N_ROWS,
        "bands": [{"row": 12, "background": "42"}],
    }]
    game["definitions"] = {"tiles": [{"ship": "fly"}, {"ship": "crash"}], "spawns": [TARGET, BOSS]}
    (tmp_path / "game.tilespool").write_text(json.dumps(game))

    def export_as(extension):
        path = tmp_path / f"game.{extension}"
        cli("export", "game.tilespool", "-o", path)
        return path
    return export_as


def win_on_zx81(build, tape, rom, **options):
    at = symbols(build, "scroller", "zx81")
    lua = player(at["scroller"], at["level_number"] + 1, 30, "0", "5", "8")
    result = mame_zx81.run(tape, rom, frames=FRAME_LIMIT, lua=lua, **options)
    assert result.frames < FRAME_LIMIT
    status = bytes(result.peek(at["score"] + i) for i in range(6)).hex()
    assert status == "003150" "06" "0002"  # score, lives and stage


@pytest.mark.parametrize("hz", [50, 60])
def test_zx81_on_our_firmware(build, export, hz):
    win_on_zx81(build, export("p"), build / mame_zx81.FIRMWARE, hz=hz)


@pytest.mark.parametrize("hz, rom", [(50, "zx81a.rom"), (60, "zx81.rom")])
def test_zx81_on_sinclair_rom(build, export, reference_rom, hz, rom):
    win_on_zx81(build, export("p"), reference_rom(f"zx81/{rom}"), hz=hz, type_load=True)


def win_on_5200(build, cart, bios, **options):
    at = symbols(build, "scroller", "a5200")
    lua = player(at["scroller"], at["level_number"], 150, "FIRE", "LEFT", "RIGHT")
    result = mame_a5200.run(cart, bios, frames=FRAME_LIMIT, lua=lua, **options)
    assert result.frames < FRAME_LIMIT
    assert list(result.ram[at["score"]:][:6]) == [0, 0, 3, 1, 5, 0]
    assert result.ram[at["lives"]] == 6


def test_5200_on_our_firmware(build, export):
    win_on_5200(build, export("a52"), build / mame_a5200.FIRMWARE)


@pytest.mark.parametrize("extension, fill", [("a52", 0xFF), ("car", None)])
def test_5200_on_altirra_bios(build, export, reference_rom, extension, fill):
    win_on_5200(build, export(extension), reference_rom("a5200/altirra.rom"), fill=fill)


def read_sample_route(n_stages):
    """Each tick's input, from the first stage on."""
    lines = (Path(__file__).parent / "sample-routes.txt").read_text().splitlines()
    text = " ".join(lines[:n_stages])
    return [sum(1 << LETTERS.index(letter) for letter in letters.strip("."))
            for count, letters in re.findall(r"(\d+)(\S+)", text) for _ in range(int(count))]


def replayer(at, route, first_frame, fire):
    """Taps fire, to leave the title and each story, and replaces each tick's input as it is stored.
    It stops at the end."""
    return f"""
        if frame < {first_frame} then return end
        route, played = route or {mame_zx81.lua_value(route)}, played or 0
        local space = manager.machine.devices[":maincpu"].spaces["program"]
        input_tap = input_tap or space:install_write_tap(
            {at['tick_input']}, {at['tick_input']}, "input",
            function() return (route[played + 1] or 0) | {ANY_MOVE} end)
        count_tap = count_tap or space:install_write_tap(
            {at['tick_count']}, {at['tick_count']}, "count", function(_, count)
                if count == ((last_count or 0) + 1) % 256 then played = played + 1 end
                last_count = count
            end)
        hold(frame % 20 < 10 and "{fire}" or "")
        if played < #route then last_played = frame end
        if frame > last_played + 30 then finish() end
    """


@pytest.fixture
def win_sample(build, cli, tmp_path):
    def play(mame, machine, name, firmware, n_stages, first_frame, fire, **options):
        """Returns the result, and the engine's addresses."""
        at, route = symbols(build, "scroller", f"{machine}/deep"), read_sample_route(n_stages)
        most_frames = first_frame + int(len(route) * SAMPLE_FRAMES_PER_TICK)
        cli("new", "scroller", "--sample", "-o", "sample.tilespool")
        cli("export", "sample.tilespool", "-o", name)
        result = mame.run(tmp_path / name, firmware, frames=most_frames,
                          lua=replayer(at, route, first_frame, fire), **options)
        assert result.frames < most_frames
        return result, at
    return play


@pytest.mark.parametrize("rom, n_stages", [(None, 1), ("zx81/zx81a.rom", 4)])
def test_sample_on_a_zx81(build, win_sample, reference_rom, rom, n_stages):
    firmware = reference_rom(rom) if rom else build / mame_zx81.FIRMWARE
    result, at = win_sample(mame_zx81, "zx81", "sample.p", firmware, n_stages, 30, "0",
                            type_load=bool(rom))
    assert bytes(result.peek(at["score"] + i) for i in range(3)).hex() == SAMPLE_SCORES[n_stages]


@pytest.mark.parametrize("rom, n_stages", [(None, 1), ("a5200/altirra.rom", 4)])
def test_sample_on_a_5200(build, win_sample, reference_rom, rom, n_stages):
    firmware = reference_rom(rom) if rom else build / mame_a5200.FIRMWARE
    result, at = win_sample(mame_a5200, "a5200", "sample.a52", firmware, n_stages, 150, "FIRE")
    assert "".join(map(str, result.ram[at["score"]:][:6])) == SAMPLE_SCORES[n_stages]
