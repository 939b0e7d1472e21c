"""Rooms, doors and links, in the room and dungeon views."""
import json
import subprocess
from contextlib import nullcontext

import pytest

from projects import read_project
from window import centre_of, where_coloured, xdotool

ACCENT = (54, 133, 227)
WITH_FRINGE = (18, 13)


@pytest.fixture
def game(build, tmp_path):
    """Two rooms side by side: the start and a monster, then the boss."""
    path = tmp_path / "game.tilespool"
    subprocess.run([build / "tilespool-cli", "new", "dungeon", "-o", path], check=True)
    return path


def places(project):
    return [room["place"] for room in project["levels"]]


def show_map(window):
    window.click("Dungeon")
    window.wait_for_state("Dungeon Map", "focused")


def point_on_map(window, across, down):
    """Counted in places from the middle of the chosen room, which is outlined."""
    bounds = window.bounds("Dungeon Map")

    def outline():
        return where_coloured(window.picture().crop(bounds), ACCENT).getbbox()
    xdotool("mousemove", 0, 0)
    left, top, right, bottom = window.wait(lambda: (box := outline()) == outline() and box)
    cell = (bottom - top - 8) / 11
    return (round(bounds[0] + (left + right) / 2 + across * cell * 18),
            round(bounds[1] + (top + bottom) / 2 + down * cell * 13))


def drag(window, start, end, key=None):
    with window.holding(key) if key else nullcontext(), window.carrying(start, end):
        pass


def double_click(point):
    """After a pause, so that GTK does not count on from the last click."""
    xdotool("mousemove", *point, "sleep", 0.6, "click", "--repeat", 2, "--delay", 30, 1)


def test_a_click_beside_the_room_makes_a_door_on_both_sides(window, game):
    xdotool("mousemove", *centre_of((8.5, 0), window.level_bounds(), WITH_FRINGE), "click", 1)
    project = window.save(game)
    assert places(project) == ["0,0", "1,0", "0,-1"]
    assert "D" in "".join(project["levels"][0]["tiles"][:2])
    assert "D" in "".join(project["levels"][2]["tiles"][-2:])

    xdotool("mousemove", *centre_of((4, 0), window.level_bounds(), WITH_FRINGE), "click", 1)
    window.press("ctrl+shift+Right", "alt+Right", "F2")
    window.wait_for_title("Rename")
    window.type("Attic")
    window.press("Return")
    window.wait_for_text("4. Attic")
    assert places(window.save(game))[3] == "1,-1"
    window.press("ctrl+z", "ctrl+z", "ctrl+z")
    assert places(window.save(game)) == ["0,0", "1,0"]


def test_rooms_are_added_dragged_and_copied(window, game):
    show_map(window)
    drag(window, point_on_map(window, 0, 0), point_on_map(window, 1, 0))
    assert places(window.save(game)) == ["1,0", "0,0"]

    drag(window, point_on_map(window, 0, 0), point_on_map(window, 0, 1), "ctrl")
    project = window.save(game)
    assert places(project) == ["1,0", "0,0", "1,1"]
    assert project["levels"][2]["tiles"] == project["levels"][0]["tiles"]
    assert "@" not in "".join(project["levels"][2]["objects"])

    double_click(point_on_map(window, -1, 0))
    assert places(window.save(game))[3] == "0,1"
    double_click(point_on_map(window, 0, -1))
    window.wait_for_state("Canvas", "focused")


def test_a_link_is_dragged_to_a_room_or_to_nowhere(window, game):
    show_map(window)
    drag(window, point_on_map(window, 0, -5.5 / 13), point_on_map(window, 1, 0))
    assert window.save(game)["levels"][0]["north"] == "1,0"
    drag(window, point_on_map(window, 8 / 18, 0), point_on_map(window, 0, 1))
    assert window.save(game)["levels"][0]["east"] == "nowhere"

    window.press("Right", "Delete")
    [room] = window.save(game)["levels"]
    assert "north" not in room


def test_the_dungeon_from_the_keyboard(window, game):
    window.press("d")
    window.wait_for_state("Dungeon Map", "focused")
    window.press("Down", "Return", "shift+Left", "ctrl+Down")
    assert places(window.save(game)) == ["0,0", "1,0", "-1,1", "-1,2"]
    window.press("Return")
    window.wait_for_state("Canvas", "focused")


def test_room_properties_and_links_are_chosen_from_lists(window, game):
    show_map(window)
    for name, steps, listed in (("Doors", 1, "Open once"), ("Reward for clearing it", 2, "A heart"),
                                ("West leads to", 3, "Nowhere")):
        left, _, _, bottom = window.bounds(name)  # of the list or of the caption above it
        xdotool("mousemove", left + 20, bottom + 4, "sleep", 0.05, "mousemove", left + 21,
                bottom + 4, "click", 1)
        window.wait_for_text(listed)
        window.choose(*["Down"] * steps)
        room = window.save(game)["levels"][0]
    assert (room["doors"], room["reward"], room["west"]) == ("shut", "heart", "1,0")


def test_a_problem_leads_back_to_its_cell(window, game):
    window.press("d", "shift+Down")
    window.click(window.wait_for_text("door"))
    window.wait_for_state("Canvas", "focused")


def test_a_corpus_dungeon_opens_linked_and_plays(launch, reference_data):
    window = launch(reference_data("dungeon/tloz1_1.txt"))
    window.wait_for_text("17 levels")
    window.answer("Import Preview", "Import")
    window.wait_for_title("tloz1_1.txt")
    window.press("d")
    window.wait_for_state("Dungeon Map", "focused")
    passages = where_coloured(window.picture("Dungeon Map"), (38, 163, 105))
    assert passages.getbbox()
    window.press("F5")
    window.wait_for_text("swings the sword")


def test_panes_fold_and_are_remembered(launch, game):
    def size():
        left, top, right, bottom = window.bounds("Canvas")
        return right - left, bottom - top
    window = launch(game)
    window.wait_for_state("Canvas", "focused")
    usual = window.bounds("Canvas")
    width, height = size()
    assert width > 1280 * 0.45
    window.press("t")
    window.find("Chest")
    assert window.bounds("Canvas") == usual
    window.press("F11")
    window.wait(lambda: size()[0] > 1200 and size()[1] > height, "the canvas alone")
    window.press("F11", "F9")
    window.wait(lambda: size()[0] < width - 50, "the sidebar")
    window.press("F9", "ctrl+F9", "b")
    window.wait(lambda: size()[0] > width + 250, "the preview to fold")
    xdotool("mousemove", *window.centre("Canvas"))
    window.press("F4")
    window.wait_for_state("Game screen", "focused")
    window.press("Escape")
    window.wait_for_state("Canvas", "focused")
    window.press("ctrl+q")
    assert window.process.wait(60) == 0
    window = launch(game)
    window.wait_for_state("Canvas", "focused")
    assert size()[0] > width + 250


def test_rooms_show_their_own_sizes_and_their_warnings(launch, cli, tmp_path):
    game = tmp_path / "locked.tilespool"
    cli("new", "dungeon", "-o", game)
    project = read_project(game)
    project["levels"][1]["objects"][3] = "...L............"
    game.write_text(json.dumps(project))
    window = launch(game)
    window.wait_for_state("Canvas", "focused")
    window.press("F9")
    window.wait_for_text("Won, but has problems")
    # 176 cells, a header of nine bytes, and two for its monster.
    window.wait_for_text("187 bytes")


def test_colours_pass_to_new_rooms_and_can_be_pasted(launch, game):
    bands = [{"row": 3, "background": "72"}]
    project = read_project(game)
    project["levels"][0]["bands"] = bands
    game.write_text(json.dumps(project))
    window = launch(game)
    window.wait_for_state("Canvas", "focused")
    window.press("ctrl+shift+c", "ctrl+l", "Next", "ctrl+shift+v")
    window.wait_for_text("Pasted the colours")
    assert [room["bands"] for room in window.save(game)["levels"]] == [bands] * 3


def test_a_use_is_found_and_f3_goes_to_the_next(launch, game):
    window = launch(game)
    window.wait_for_state("Canvas", "focused")
    window.press("2", "ctrl+f")
    window.wait_for_text("2 uses")
    window.answer("Find Uses", "Room 2 · 1 cell")
    window.wait_for_state("Canvas", "focused")
    window.press("ctrl+l", "F3", "ctrl+Delete")
    assert places(window.save(game)) == ["1,0", "2,0"]
