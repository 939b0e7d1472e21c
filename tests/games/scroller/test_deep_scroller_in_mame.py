"""MAME wins a stage that needs the deep rules on each machine, by holding fire and bomb."""
import json

import pytest

import mame_a5200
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
PLACES = {3: "...0...", 16: "...2..."}  # the bunker starts under the sight


@pytest.fixture
def export(cli, tmp_path):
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

    def export_as(extension):
        path = tmp_path / f"game.{extension}"
        cli("export", "game.tilespool", "-o", path)
        return path
    return export_as


def win_on_zx81(build, tape, rom, **options):
    at = symbols(build, "scroller", "zx81/deep")
    lua = f"""
        if frame < 30 then return end
        hold(frame < 90 and (frame % 20 < 10 and "0+X" or "") or "C")
        if peek({at["level_number"] + 1}) == 2 then finish() end
    """
    result = mame_zx81.run(tape, rom, frames=FRAME_LIMIT, lua=lua, **options)
    status = bytes(result.peek(at["score"] + i) for i in range(6)).hex()
    assert status == "003550" "06" "0002"  # score, lives and stage


def test_zx81_on_our_firmware(build, export):
    win_on_zx81(build, export("p"), build / mame_zx81.FIRMWARE)


def test_zx81_on_sinclair_rom_at_60_hz(build, export, reference_rom):
    win_on_zx81(build, export("p"), reference_rom("zx81/zx81.rom"), hz=60, type_load=True)


def win_on_5200(build, cart, bios):
    at = symbols(build, "scroller", "a5200/deep")
    lua = f"""
        if frame < 150 then return end
        hold(frame < 210 and (frame < 160 and "START" or "") or "FIRE+TOP")
        if peek({at["level_number"]}) == 2 then finish() end
    """
    result = mame_a5200.run(cart, bios, frames=FRAME_LIMIT, lua=lua)
    assert result.frames < FRAME_LIMIT
    assert list(result.ram[at["score"]:][:6]) == [0, 0, 3, 5, 5, 0]
    assert result.ram[at["lives"]] == 6


def test_5200_on_our_firmware(build, export):
    win_on_5200(build, export("a52"), build / mame_a5200.FIRMWARE)


def test_5200_on_altirra_bios(build, export, reference_rom):
    win_on_5200(build, export("a52"), reference_rom("a5200/altirra.rom"))
