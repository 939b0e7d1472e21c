"""Painting with terrains, and making them, through the real window."""
import json

import pytest

from projects import read_project
from tiled_files import ROOM_TILES
from window import name_of

ROOM = dict(grid=(18, 13))  # with the fringe of the rooms around it
POND = [[7, 5, 8], [3, 4, 6], [9, 10, 11]]


@pytest.fixture
def game(cli, tmp_path):
    """A dungeon with no terrains, and with a pond that was painted by hand."""
    path = tmp_path / "game.tilespool"
    cli("new", "dungeon", "-o", path)
    project = read_project(path)
    del project["terrains"]
    tiles = project["levels"][0]["tiles"] = ["F" * 16] * 11
    for y, row in enumerate(POND, 1):
        tiles[y] = ("F" + "".join(ROOM_TILES[tile] for tile in row)).ljust(16, "F")
    path.write_text(json.dumps(project))
    return path


def tiles_in(level, columns, rows):
    return [[ROOM_TILES.index(level["tiles"][y][x]) for x in columns] for y in rows]


def test_a_terrain_from_a_patch_paints_across_rooms(window, game):
    window.press("r")
    window.drag((2, 2), (4, 4), **ROOM)
    window.wait_for_text("3 × 3 selected")
    window.click("Edit")
    window.click("Make Terrain from Selection")
    window.wait_for_state(("Terrains", "Water"), "pressed")
    window.drag((8, 8), **ROOM)
    window.press("u")
    window.drag((15, 3), (16, 4), **ROOM)
    first, second = window.save(game)["levels"]
    assert tiles_in(first, range(6, 9), range(6, 9)) == POND
    assert tiles_in(first, range(13, 16), range(1, 5)) == [
        [7, 5, 5], [3, 4, 4], [3, 4, 4], [9, 10, 10]]
    window.drag((9, 9), **ROOM)
    window.wait_for_text("No tile fits 2 cells")


def test_marking_tiles(window, game):
    window.find("Canvas")
    assert "Terrains" not in map(name_of, window.widgets())
    window.press("shift+n")
    window.wait_for_title("Terrains")
    window.click("Add by Sides")
    window.type("Pipe")
    window.click("3 Block, right side")
    window.click("3 Block, left side")
    window.press("space", "space")
    window.wait_for_state("3 Block, left side", "pressed")
    window.press("Tab")
    window.wait_for_state("3 Block, right side", "focused")
    window.press("Tab", "Tab", "Up", "ctrl+w")
    window.wait_for_title(game.name)
    window.wait_for_state(("Terrains", "Pipe"), "pressed")
    window.drag((6, 8), (9, 8), **ROOM)
    project = window.save(game)
    assert project["terrains"] == [
        {"name": "Pipe", "by": "sides", "tiles": [{"tile": 3, "at": "e w", "weight": 2}]}]
    assert tiles_in(project["levels"][0], range(4, 10), [7]) == [[0, 3, 3, 3, 3, 0]]


def test_undo_stays_in_the_room_that_was_painted(window, game):
    window.press("r")
    window.drag((2, 2), (4, 4), **ROOM)
    window.click("Edit")
    window.click("Make Terrain from Selection")
    window.wait_for_state(("Terrains", "Water"), "pressed")
    window.press("Page_Down")
    window.drag((1, 8), **ROOM)
    assert tiles_in(window.save(game)["levels"][0], [15], range(6, 9)) == [[7], [3], [9]]
    window.press("ctrl+z")
    window.drag((8, 6), **ROOM)
    first, second = window.save(game)["levels"]
    assert tiles_in(first, [15], range(6, 9)) == [[0]] * 3
    assert tiles_in(second, range(6, 9), range(4, 7)) == POND
