"""In MAME's pictures, a tile goes through its frames, and a stage has its own tiles."""
import json
from itertools import groupby

import pytest
from PIL import Image, ImageStat

import mame_a5200
import mame_zx81

from projects import read_project

SIZES = {"scroller": (4, 3), "dungeon": (2, 2)}  # of a tile, in characters
CODES = ["80", "03", "01", "00"]  # each is lighter than the last
LOADED = {"zx81": 900, "5200": 0}  # a frame by which the game has loaded
LOOKS = range(200, 320, 3)
SECOND_STAGE = range(800, 840, 10)


def flat_tile(kind, tones):
    """Tile 0 for both machines, with a frame of each tone from 0, the darkest, to 3."""
    columns, rows = SIZES[kind]
    return {
        "zx81": {"tile-0": [" ".join(CODES[tone] * columns for tone in tones)] * rows},
        "5200": {"tile-0": [" ".join(str(tone) * 4 * columns for tone in tones)] * 8 * rows,
                 "scenery-colors": ["0004080E"]},
    }


def write_game(cli, path, kind):
    cli("new", kind, "-o", path)
    game = read_project(path)
    game["art"] = flat_tile(kind, [0, 1, 2, 3])
    if kind == "scroller":
        game["levels"] = [{"tiles": ["0000000"] * 16},
                          {"tiles": ["0000000"] * 60, "tileset": "magma2"}]
        game["collections"] = {"tilesets": [{"id": "magma2", "name": "Grey"}]}
        game["tilesets"] = [{"tileset": "magma2", "art": flat_tile(kind, [1])}]
    else:
        game["levels"][0]["tiles"] = ["F" * 16] * 11
        # A monster would wander through the part of the picture that is measured.
        game["levels"][0]["objects"] = ["@".ljust(16, ".")] + ["." * 16] * 10
    path.write_text(json.dumps(game))


def lightness(path):
    """Of a band across the middle of the screen."""
    picture = Image.open(path).convert("L")
    width, height = picture.size
    return ImageStat.Stat(picture.crop((width * 3 // 8, height * 3 // 10, width * 5 // 8,
                                        height * 3 // 10 + 8))).mean[0]


@pytest.mark.parametrize("machine", ["zx81", "5200"])
@pytest.mark.parametrize("kind", SIZES)
def test_frames_and_tilesets(cli, tmp_path, reference_rom, kind, machine):
    game, zero = tmp_path / "game.tilespool", LOADED[machine]
    later = SECOND_STAGE if kind == "scroller" else []
    pngs = {zero + frame: tmp_path / f"{frame}.png" for frame in [*LOOKS, *later]}
    write_game(cli, game, kind)
    if machine == "zx81":
        cli("export", game, "--fast", "-o", "game.wav")
        mame_zx81.run(tmp_path / "game.wav", reference_rom("zx81/zx81a.rom"), frames=max(pngs) + 1,
                      type_load=True, keys=[(zero + 90, "0", 10), (zero + 140, "6", 10)], pngs=pngs)
    else:
        cli("export", game, "-o", "game.a52")
        mame_a5200.run(tmp_path / "game.a52", reference_rom("a5200/altirra.rom"), pngs=pngs,
                       frames=max(pngs) + 1, keys=[(90, "START", 10), (140, "DOWN", 10)])

    # A picture may catch a tile between two frames, but never two pictures running.
    seen = [round(lightness(pngs[zero + frame])) for frame in LOOKS]
    held = [value for value, run in groupby(seen) if len(list(run)) > 1]
    tones = sorted(set(held))
    order = [tones.index(value) for value in held]
    assert len(tones) == 4 and len(order) >= 7
    assert order == [(order[0] + i) % 4 for i in range(len(order))]
    assert [round(lightness(pngs[zero + frame])) for frame in later] == [tones[1]] * len(later)
