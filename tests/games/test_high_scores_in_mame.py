"""MAME plays a short game, and signs the high-score table."""
import json

import pytest

import mame_a5200
import mame_zx81

from projects import read_project

N_ROWS = 14
TARGET = {"habitat": "ground", "weapon": "none", "hit-points": 1, "score": 150, "path": "5"}
SIGNING_FRAME = 1000
LAST_FRAME = SIGNING_FRAME + 160


def presses(fire, up):
    """Shoots the target, crashes into the wall behind it, and then enters BAA."""
    signing = [(SIGNING_FRAME + 30 * i, key, 8) for i, key in enumerate([up, fire, fire, fire])]
    return [(170, fire, 10), (230, fire, 100), *signing]


@pytest.fixture
def export(cli, tmp_path):
    cli("new", "scroller", "-o", "game.tilespool")
    game = read_project(tmp_path / "game.tilespool")
    rows = range(N_ROWS - 1, -1, -1)
    game |= {"lives": 1, "high-scores": True}
    game["levels"] = [{
        "tiles": ["1111111" if row == 10 else "0000000" for row in rows],
        "spawns": ["...0..." if row == 6 else "......." for row in rows],
        "walkability": ["......."] * N_ROWS,
    }]
    game["definitions"] = {"tiles": [{"ship": "fly"}, {"ship": "crash"}], "spawns": [TARGET]}
    (tmp_path / "game.tilespool").write_text(json.dumps(game))

    def export_as(extension):
        cli("export", "game.tilespool", "-o", f"game.{extension}")
        return tmp_path / f"game.{extension}"
    return export_as


def test_zx81_on_sinclair_rom(export, reference_rom):
    result = mame_zx81.run(export("p"), reference_rom("zx81/zx81a.rom"), frames=LAST_FRAME,
                           type_load=True, keys=presses("0", "7"))
    assert bytes.fromhex("000150 a7a6a6") in result.ram  # in BCD, and white on black


def test_5200_on_altirra_bios(export, reference_rom):
    result = mame_a5200.run(export("a52"), reference_rom("a5200/altirra.rom"), frames=LAST_FRAME,
                            keys=presses("FIRE", "UP"))
    assert bytes([0, 0, 0, 1, 5, 0, 0, 12, 11, 11]) in result.ram
