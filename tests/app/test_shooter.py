"""A designer gives a new scroller a power-up, a firing pattern, a large boss and a formation."""
import pytest
from PIL import ImageStat

from test_definitions import saved
from test_scroller import GREEN, PINK, drag, framed_row
from window import FRAME_COLOUR, centre_in_frame, where_coloured, xdotool

SKIMMER, WEAVER, SWOOPER, GUNSHIP = range(4)


@pytest.fixture
def game(cli, tmp_path):
    cli("new", "scroller", "-o", "game.tilespool")
    return tmp_path / "game.tilespool"


def choose(window, n_tabs, *keys):
    """Opens the drop-down list that is this many fields further on, and chooses from it."""
    window.press(*["Tab"] * n_tabs, "space")
    window.choose(*keys)


def click_name(window):
    xdotool("mousemove", window.centre("Draw for Atari 5200")[0], window.centre("Name")[1],
            "click", 1)


def choose_kind(window, row, *keys):
    window.click(row)
    window.wait_for_state(row, "selected")
    click_name(window)
    choose(window, 1, *keys)


def count(window, name, colour):
    return ImageStat.Stat(where_coloured(window.picture(name), colour)).sum[0]


def define_types(window, game):
    window.click("Enemies")
    window.press("ctrl+shift+t")
    window.wait_for_title("Enemy Types")
    choose(window, 3, "End")
    window.press("Tab", "Tab", "3", "Tab")
    saved(window, game, "spawns", SKIMMER, {"weapon": "aimed-spread", "burst": 3})

    choose_kind(window, "1 Weaver", "Down", "Down", "Down")
    choose(window, 1, "Down")
    saved(window, game, "spawns", WEAVER, {"habitat": "power-up", "gives": "weapon"})

    choose_kind(window, "2 Swooper", "End")
    choose(window, 1, "End")
    saved(window, game, "spawns", SWOOPER, {"habitat": "part", "role": "weak-point"})

    choose_kind(window, "3 Gunship", "End", "Up")
    window.wait_for_text("Choose its parts under Body")
    choose(window, 8, "End")
    saved(window, game, "spawns", GUNSHIP, {"habitat": "large-boss", "core": "armoured"})
    window.press("ctrl+w")
    window.wait_for_title(game.name)


def test_from_a_new_project_to_a_won_stage(window, game):
    define_types(window, game)
    window.press("ctrl+l", "3")
    window.wait_for_text("There are no enemies")
    window.wait_for_text("Large boss")
    drag(window, (3, 12))
    window.wait_for_text("cannot hurt the boss “Gunship”")
    window.press("ctrl+shift+t")
    window.wait_for_state("3 Gunship", "selected")
    click_name(window)
    choose(window, 12, "Home", "Down")
    saved(window, game, "spawns", GUNSHIP, {"part-left": SWOOPER})
    window.press("ctrl+w")
    window.wait_for_text("No problems here")

    window.press("Home", "t")
    open_sky = window.wait(lambda: count(window, "Room to Dodge", GREEN), "the room to dodge")
    no_paths = count(window, "Canvas", PINK)
    window.click("Formation")
    drag(window, (1, 3))
    window.wait_for_text("Prize for shooting all")
    window.wait(lambda: count(window, "Canvas", PINK) > no_paths, "the formation's paths")
    window.wait(lambda: count(window, "Room to Dodge", GREEN) < open_sky, "less room")
    choose(window, 4, "Home", "Down")

    # Its third enemy is as good a handle as its first.
    drag(window, (5, 1))
    window.wait_for_text("click one on the stage")
    drag(window, (1, 5), (2, 6))
    formation, = window.save(game)["levels"][1]["placed"]
    assert (formation["column"], 65 - formation["row"], formation["prize"]) == (3, 5, WEAVER)
    window.wait_for_text("The basic gun wins from every checkpoint")

    strip, _ = window.centre("Room to Dodge")
    frame = window.frame_bounds()
    frame_alone = count(window, "Canvas", FRAME_COLOUR)
    xdotool("mousemove", strip, centre_in_frame(0, 0, frame)[1], "click", 1)
    window.wait(lambda: count(window, "Canvas", FRAME_COLOUR) > 1.2 * frame_alone, "the moment")
    xdotool("mousedown", 1, "mousemove", strip, centre_in_frame(0, 7, frame)[1], "mouseup", 1)
    assert framed_row(window) == 5
