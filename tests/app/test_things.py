"""Things, their forms, collections and maps."""
import json

import pytest

from adventure import things_of, write_adventure
from projects import read_project
from test_accessibility import unnamed_controls
from test_dungeon import WITH_FRINGE, drag, point_on_map, show_map
from window import approach, centre_of, xdotool


@pytest.fixture
def game(cli, tmp_path):
    cli("new", "dungeon", "-o", "game.tilespool")
    return tmp_path / "game.tilespool"


@pytest.fixture
def adventure(cli, game):
    """Ask for it ahead of `window`."""
    write_adventure(cli, game)


def show_things(window):
    """Returns a function that gives the point on the screen of a cell, which may be a fraction."""
    window.wait_for_state("Canvas", "focused")
    window.press("t")
    window.bounds("Types of Thing")
    bounds = window.level_bounds()
    return lambda x, y: centre_of((x + 1, y + 1), bounds, WITH_FRINGE)


def click_at(point):
    approach(*point)
    xdotool("click", "--delay", 0, 1)


def place(window, name, point, first_field):
    window.click(("Types of Thing", name))
    window.wait_for_text("Click to place")
    click_at(point)
    window.wait_for_text(first_field)


def test_a_sign_is_placed_typed_on_moved_and_undone(window, game):
    at = show_things(window)
    place(window, "Sign", at(4, 3), "Says")
    window.type("Mind the bats")
    sign = things_of(window.save(game))["sign"]
    assert (sign["column"], sign["row"], sign["says"]) == (5, 4, "Mind the bats")
    assert not unnamed_controls(window)

    window.press("Escape", "shift+Down", "ctrl+d")
    project = window.save(game)
    assert [(each["column"], each["row"]) for each in project["levels"][0]["placed"]] == [
        (5, 5), (6, 5)]
    assert len(project["levels"]) == 2
    window.press("ctrl+z", "ctrl+z", "ctrl+z")
    assert things_of(window.save(game))["sign"] == {**sign, "says": ""}


def test_a_switch_is_dragged_to_its_gate_which_is_then_missed(window, game):
    at = show_things(window)
    place(window, "Gate", at(10, 4), "At first it is")
    place(window, "Switch", at(5, 7), "Opens or reveals")
    drag(window, at(5.55, 7), at(10, 4))
    things = things_of(window.save(game))
    assert things["switch"]["opens"] == things["gate"]["id"]

    click_at(at(10, 4))
    window.wait_for_text("Opens or reveals · Room 1")
    window.press("Delete")
    window.click(window.wait_for_text("has been deleted"))
    window.wait_for_text("Deleted")


def test_a_chest_is_given_a_new_item(window, game):
    at = show_things(window)
    place(window, "Chest", at(4, 3), "Gives an item")
    window.press("Return")
    window.choose(*"boots")
    project = window.save(game)
    [item] = project["collections"]["items"]
    assert (item["name"], things_of(project)["chest"]["item"]) == ("Boots", item["id"])
    window.press("ctrl+z")
    assert "collections" not in window.save(game)


def test_a_trigger_under_a_sign_is_reached_and_its_question_removed(adventure, window, game):
    at = show_things(window)
    click_at(at(4, 3))
    window.click(("Things on This Cell", "Trigger"))
    window.click("Remove “Answers yes to”")
    assert "asks" not in things_of(window.save(game))["trigger"]
    assert not unnamed_controls(window)


def test_stairs_are_dragged_to_a_new_map(window, game):
    at = show_things(window)
    place(window, "Stairs", at(7, 5), "Leads to")
    window.press("ctrl+shift+d")
    window.wait_for_title("New Map")
    window.type("Crypt")
    window.press("Return")
    window.wait_for_title("•")
    window.wait_for_text("Room 3")
    drag(window, point_on_map(window, -3 - 0.5 / 18, 0), point_on_map(window, 0, 0))
    project = window.save(game)
    assert things_of(project)["stairs"]["leads-to"] == things_of(project, 2)["stairs"]["id"]
    assert project["levels"][2]["map"] == project["tilesets"][0]["map"]


def test_a_block_of_rooms_joins_a_map(adventure, window, game):
    show_map(window)
    window.press("Right")
    window.click("Add Adjoining Rooms")
    assert [room["map"] for room in window.save(game)["levels"]] == ["m00001"] * 2


def test_a_problem_leads_to_its_story_screen(cli, launch, tmp_path):
    path = tmp_path / "runner.tilespool"
    cli("new", "runner", "-o", path)
    path.write_text(json.dumps({**read_project(path), "collections": {"stories": [
        {"name": "First", "says": "Fine"}, {"name": "Second", "says": "100%"}]}}))
    window = launch(path)
    window.click(window.wait_for_text("shows a question mark"))
    window.wait_for_title("Screens")
    window.press("ctrl+a")
    window.type("Last")
    assert not unnamed_controls(window)
    window.press("ctrl+Next")
    window.wait_for_title("Words")
    window.press("ctrl+w")
    stories = window.save(path)["collections"]["stories"]
    assert [story["name"] for story in stories] == ["First", "Last"]
