"""The list of levels, through the real window."""
import json

import pytest

from projects import read_project


@pytest.fixture
def open_levels(launch, game):
    def open_named(names):
        project = read_project(game)
        project["levels"] = [{**project["levels"][0], "name": name} for name in names]
        game.write_text(json.dumps(project))
        window = launch(game)
        window.wait_for_title(game.name)
        return window
    return open_named


def row(title):
    """The status bar has the current level's title too."""
    return "Levels", title


def saved_names(window, game):
    return [level["name"] for level in window.save(game)["levels"]]


def test_dragging_reorders_in_one_step(open_levels, game):
    window = open_levels("ABCD")
    x, y = window.centre(row("3. C"))
    with window.carrying(window.centre(row("1. A")), (x, y + 20)):
        pass
    assert saved_names(window, game) == list("BCAD")
    x, y = window.centre(row("1. B"))
    with window.carrying(window.centre(row("4. D")), (x, y - 20)):
        pass
    assert saved_names(window, game) == list("DBCA")
    window.press("ctrl+z")
    assert saved_names(window, game) == list("BCAD")


def test_dragging_to_the_edge_scrolls(open_levels, game):
    window = open_levels("ABCDEFGHIJKL")
    left, _, right, bottom = window.bounds("Levels")
    with window.carrying(window.centre(row("1. A")), ((left + right) // 2, bottom - 12)):
        window.wait(lambda: window.bounds(row("12. L"))[3] <= bottom, "the end of the list")
    assert saved_names(window, game) == list("BCDEFGHIJKLA")


def test_the_menu_the_keys_and_the_undo_toast(open_levels, game):
    window = open_levels(["A", "<B> & co", "C"])
    window.press("alt+Next", "alt+Next", "alt+Next", "alt+Prior")
    assert saved_names(window, game) == ["<B> & co", "A", "C"]

    window.click(row("1. <B> & co"), button=3)
    window.find("Move Down")
    window.press("d")
    window.wait_for_text("Deleted “1. <B> & co”")
    window.press("alt+u")
    window.find(row("3. C"))

    window.click(row("2. A"))
    window.wait_for_state(row("2. A"), "focused")
    window.press("Menu")
    window.find("Move Down")
    window.press("w")
    window.wait_for_state(row("3. A"), "focused")
    window.press("Delete")
    window.wait_for_text("Deleted “3. A”")
    window.press("ctrl+d")
    window.wait(lambda: not window.says("Deleted"), "the toast to go with the next edit")
    assert saved_names(window, game) == ["<B> & co", "C", "C"]


def test_the_most_levels_a_project_can_have(open_levels, game):
    window = open_levels([f"L{number}" for number in range(1, 4097)])
    window.press("ctrl+l")
    window.answer("Could Not Add a Level", "Close")
    window.wait_for_title(game.name)
    window.click(row("2. L2"))
    window.wait_for_state(row("2. L2"), "focused")
    window.press("End", "alt+Prior")
    assert saved_names(window, game)[-3:] == ["L4094", "L4096", "L4095"]
