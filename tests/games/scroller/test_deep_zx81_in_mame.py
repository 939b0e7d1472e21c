"""MAME's ZX81 wins a stage that needs the deep rules, with one key held."""
import json

import pytest

import mame_zx81
from engine_symbols import symbols

from projects import read_project

N_ROWS = 24
WALL_ROW = 12
FRAME_LIMIT = 2500

# Each is straight ahead of the ship, and gives a score that shows whether it was destroyed.
STILL = {"weapon": "none", "hit-points": 1, "path": "5"}
SPAWNS = [
    STILL | {"habitat": "ground", "hurt-by": "bombs", "score": 50, "leaves": 1},
    {"habitat": "power-up", "gives": "weapon", "gun-spread": "twin", "score": 100, "path": "2"},
    STILL | {"habitat": "large-boss", "core": "guarded", "hit-points": 8, "score": 200,
             "scroll": "stop", "part-front": 3, "leaves": 4},
    STILL | {"habitat": "part", "score": 400},
    STILL | {"habitat": "large-boss", "hit-points": 8, "score": 800, "scroll": "slow"},
]
PLACES = {4: "...0...", 16: "...2..."}


@pytest.fixture
def tape(cli, tmp_path):
    """The stage twice over, so that winning it leads to stage 2."""
    cli("new", "scroller", "-o", "game.tilespool")
    game = read_project(tmp_path / "game.tilespool")
    rows = range(N_ROWS - 1, -1, -1)
    game["levels"] = 2 * [{
        "tiles": ["1111111" if row == WALL_ROW else "0000000" for row in rows],
        "spawns": [PLACES.get(row, ".......") for row in rows],
        "walkability": ["......."] * N_ROWS,
    }]
    game["definitions"] = {
        "tiles": [{"ship": "fly"}, {"ship": "crash", "broken-by": "shots", "leaves": 0}],
        "spawns": SPAWNS,
    }
    (tmp_path / "game.tilespool").write_text(json.dumps(game))
    cli("export", "game.tilespool", "-o", "game.p")
    return tmp_path / "game.p"


def win(build, tape, rom, **options):
    at = symbols(build, "scroller", "zx81/deep")
    lua = f"""
        if frame < 30 then return end
        hold(frame < 90 and (frame % 20 < 10 and "0" or "") or "C")
        if peek({at["level_number"] + 1}) == 2 then finish() end
    """
    result = mame_zx81.run(tape, rom, frames=FRAME_LIMIT, lua=lua, **options)
    status = bytes(result.peek(at["score"] + i) for i in range(6)).hex()
    assert status == "003550" "06" "0002"  # score, lives and stage


def test_on_our_firmware(build, tape):
    win(build, tape, build / mame_zx81.FIRMWARE)


def test_on_sinclair_rom_at_60_hz(build, tape, reference_rom):
    win(build, tape, reference_rom("zx81/zx81.rom"), hz=60, type_load=True)
