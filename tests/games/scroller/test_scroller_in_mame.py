"""MAME flies exported games to a win, through each machine's own controls."""
import json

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
