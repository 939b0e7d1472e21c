"""Dead ends, the order of opening, and test play with chosen items."""
import json

import pytest

from adventure import thing, write_quest
from projects import read_project
from test_accessibility import unnamed_controls
from test_things import click_at, show_things
from window import name_of, where_coloured

STEP, THIRD_STAGE, WHITE = (255, 163, 71), (250, 227, 92), (255, 255, 255)
WASTE = "Spend “Ruby” on “Lock” in room 1"


@pytest.fixture
def game(cli, tmp_path):
    write_quest(cli, tmp_path / "game.tilespool")
    return tmp_path / "game.tilespool"


def shows(window, name, colour):
    return where_coloured(window.picture(name), colour).getbbox() is not None


def has_focus(window, role):
    return any(widget.getRoleName() == role for widget in window.widgets()
               if widget.getState().contains(window.atspi.STATE_FOCUSED))


def test_a_dead_end_opens_to_its_steps_and_goes_when_it_is_cured(window):
    window.find("Won")
    window.press("Page_Down", "d")
    window.click("1 dead end")
    window.wait(lambda: shows(window, "Dungeon Map", STEP), "the step on the map")
    assert not unnamed_controls(window)
    window.click(WASTE)
    window.wait(lambda: shows(window, "Canvas", STEP), "the step in its room")

    click_at(show_things(window)(6, 7))
    window.wait_for_text("Opened by")
    window.press("Delete")
    window.wait(lambda: not window.says("dead end"), "the warning to go")
    window.wait(lambda: not shows(window, "Canvas", STEP), "the step to go")
    window.press("ctrl+z")
    window.find("1 dead end")


def test_the_order_of_opening_follows_edits(window):
    window.wait_for_state("Canvas", "focused")
    window.press("shift+o")
    for entry in "1 · From the start", "2 · Ruby", "3 · Pearl", "Never opens":
        window.find(entry)
    window.wait(lambda: shows(window, "Dungeon Map", THIRD_STAGE), "the third stage")
    window.press("Right", "Down", "Delete")
    window.wait(lambda: not window.says("Never opens"), "the shut room to go")
    window.click("Order")
    window.wait(lambda: not shows(window, "Dungeon Map", THIRD_STAGE), "the stages to go")


def test_a_chosen_flag_reaches_the_game_but_not_the_solution(launch, game):
    project = read_project(game)
    project["collections"]["flags"] = [{"id": "f00001", "name": "Alarm"}]
    project["levels"][0]["placed"] += [thing("gate", "g00001", 13, 6, starts="open", flag="f00001")]
    game.write_text(json.dumps(project))
    window = launch(game)

    def screen():
        return window.picture("Game screen").tobytes()

    def press_in_popover(*keys):
        window.click("Items and Flags")
        window.wait(lambda: has_focus(window, "check box"), "the popover to open")
        window.press(*keys, "Escape")
        window.wait_for_state("Canvas", "focused")

    window.wait(lambda: shows(window, "Game screen", WHITE), "the preview")
    usual = screen()
    press_in_popover("Tab", "Tab", "Tab", "space")
    window.wait(lambda: screen() != usual, "the gate to shut")
    press_in_popover("shift+Tab", "space")
    window.wait(lambda: screen() == usual, "the gate to open")

    press_in_popover("Tab", "Tab", "Tab", "space")
    window.press("F9")
    window.click("Watch Solution")
    # The win ends there. The line under the canvas then bears the same name as the list's row.
    window.wait(lambda: any(name_of(widget) == "Room 3"
                            and widget.getState().contains(window.atspi.STATE_SELECTED)
                            for widget in window.widgets()), "the last room to be selected")
    window.press("Escape", "F5")
    window.wait_for_text("X uses an item")


def test_triggers_on_one_cell_change_places(launch, game):
    project = read_project(game)
    project["levels"][0]["placed"] += [thing("trigger", "j00001", 9, 4, says="One"),
                                       thing("trigger", "j00002", 9, 4, says="Two")]
    game.write_text(json.dumps(project))
    window = launch(game)
    click_at(show_things(window)(8, 3))
    window.click("Move Down")
    assert [each["id"] for each in window.save(game)["levels"][0]["placed"][-2:]] == [
        "j00002", "j00001"]
