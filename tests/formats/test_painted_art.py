"""What importing does to pixel art that was painted for a ZX81 with add-ons."""
import json

import pytest
from PIL import Image

from projects import read_project

KEY = "zx81-add-ons"
NOTE = "painted for the ZX81’s add-ons: "
PAINTED = ["DDDDDDDD11111111"] * 16


def paint(path, **sheets):
    project = read_project(path)
    project["art"][KEY] = sheets
    path.write_text(json.dumps(project))


def painted(result):
    return {key for key in result.project["art"].get(KEY, {}) if not key.endswith("-origin")}


@pytest.fixture
def game(cli, tmp_path):
    """A dungeon with tiles 1 and 3 painted."""
    cli("new", "dungeon", "-o", "game.tilespool")
    paint(tmp_path / "game.tilespool", **{"tile-1": PAINTED, "tile-3": PAINTED})
    return tmp_path / "game.tilespool"


@pytest.fixture
def picture(tmp_path):
    picture = Image.new("RGB", (16, 16))
    picture.paste("white", (0, 0, 8, 16))
    picture.save(tmp_path / "a.png")
    return "a.png"


def test_a_picture_replaces_only_its_own_sheet_even_if_the_5200_has_it(load, game, picture):
    for _ in range(2):
        result = load(picture, None, "--into", game, "--sheet", "tile-1")
        assert painted(result) == {"tile-3"} and NOTE + "1 Wall\n" in result.notes
        game.write_text(json.dumps(result.project))
        paint(game, **{"tile-1": PAINTED, "tile-3": PAINTED})


def test_painted_tiles_are_not_taken_for_spare_ones(cli, load, game, picture):
    paint(game, **{f"tile-{tile}": PAINTED for tile in range(31)})
    result = load(picture, None, "--into", game)
    assert len(painted(result)) == 31 and "tile-31-origin" in result.project["art"]["5200"]


def test_painted_tiles_are_not_taken_for_default_ones(cli, tmp_path, picture):
    cli("new", "runner", "-o", "game.tilespool")
    paint(tmp_path / "game.tilespool", block=["DDDD1111"] * 8)
    assert "--art" in cli("import", picture, "--into", "game.tilespool", "-o", "out.tilespool",
                          status=1).stderr


def test_it_comes_back_from_tiled_unless_the_tile_was_redrawn(cli, load, game, tmp_path):
    cli("export", game, "-o", "map.tmj")
    result = load("map.tmj")
    assert painted(result) == {"tile-1", "tile-3"} and NOTE not in result.notes
    tiles = Image.open(tmp_path / "map.tmj.tiles.png")
    tiles.paste("white", (48, 0, 64, 16))
    tiles.save(tmp_path / "map.tmj.tiles.png")
    for name, options in (("map.tmj", []), ("map.tmj", ["--into", game, "--art"]),
                          ("map.tmj.tiles.png", ["--into", game])):
        result = load(name, None, *options)
        assert painted(result) == {"tile-1"} and NOTE + "3 " in result.notes


def test_a_font_replaces_only_the_tiles_that_it_changes(cli, load, game, tmp_path):
    cli("export", game, "-o", "game.fnt")
    result = load("game.fnt", None, "--into", game)
    assert painted(result) == {"tile-1", "tile-3"} and NOTE not in result.notes
    inverse = bytes(byte ^ 0xFF for byte in (tmp_path / "game.fnt").read_bytes())
    result = load("game.fnt", inverse, "--into", game, "--art")
    assert not painted(result) and NOTE in result.notes
