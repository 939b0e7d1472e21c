"""Saved stamps, strokes across rooms and their cost, through the real window."""
import pytest

from projects import read_project

ROOM = dict(grid=(18, 13))  # with the fringe of the rooms around it


@pytest.fixture
def game(cli, tmp_path):
    """Two rooms, side by side."""
    path = tmp_path / "game.tilespool"
    cli("new", "dungeon", "-o", path)
    return path


def test_a_stamp_is_saved_named_and_painted(window, game):
    window.press("r")
    window.drag((1, 1), (2, 2), **ROOM)
    window.press("shift+k")
    window.click("Saved Stamps")
    window.wait_for_state("Paint with “Stamp 1”", "focused")
    window.press("Tab")
    window.type("Corner")
    window.press("Escape")
    window.wait_for_state("Canvas", "focused")
    window.press("0", "k")
    window.wait_for_text("2 × 2 stamp")
    window.drag((6, 3), **ROOM)
    project = window.save(game)
    tiles = project["levels"][0]["tiles"]
    assert [stamp["name"] for stamp in project["stamps"]] == ["Corner"]
    assert [row[5:7] for row in tiles[2:4]] == [row[:2] for row in tiles[:2]]
    window.click("Saved Stamps")
    window.wait_for_state("Paint with “Corner”", "focused")
    window.press("Tab", "Tab", "space")
    window.wait_for_state("Canvas", "focused")
    assert "stamps" not in window.save(game)


def test_a_stroke_crosses_rooms_and_shows_its_cost(window, game):
    before = read_project(game)["levels"]
    window.press("a", "3", "l")
    window.wait_for_state("Paint Across Rooms", "pressed")
    # From the second room back into the first, with the keys.
    window.press(*["Right"] * 18, "Down", "Down")
    with window.holding("Return"):
        window.press(*["Left"] * 4)
        window.wait_for_text("bytes · ")
    first, second = window.save(game)["levels"]
    ink = second["tiles"][2][0]
    assert ink not in before[0]["tiles"][2] + before[1]["tiles"][2]
    assert first["tiles"][2][14:16] + second["tiles"][2][:3] == ink * 5
    window.press("ctrl+z")
    assert [level["tiles"] for level in window.save(game)["levels"]] == [
        level["tiles"] for level in before]
