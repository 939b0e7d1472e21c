"""A map's settings, its own types of thing, and painting a large one."""
from pathlib import Path

import pytest

from test_accessibility import unnamed_controls
from window import approach, centre_of, xdotool

SAMPLE = Path(__file__).parents[2] / "data/samples/map.tilespool"


@pytest.fixture
def game(cli, tmp_path):
    cli("new", "map", "--size", "20x12", "-o", "game.tilespool")
    return tmp_path / "game.tilespool"


def open_settings(window):
    window.wait_for_state("Canvas", "focused")
    window.press("ctrl+shift+g")
    window.find("Tile width")


def type_in(window, name, text):
    window.click(name)
    window.press("ctrl+a")
    window.type(text)


def apply(window):
    window.click("Apply")
    window.wait_for_title("•")
    window.wait_for_state("Canvas", "focused")


def set_number(window, name, value):
    window.find(name).queryValue().currentValue = value


def test_the_grid_is_resized_and_that_is_undone(window, game):
    window.wait_for_state("Canvas", "focused")
    window.drag((0, 0), (19, 0), grid=(20, 12))
    before = window.save(game)
    assert before["levels"][0]["tiles"][0] == "01" * 20
    open_settings(window)
    assert unnamed_controls(window) == []
    set_number(window, "Width", 15)
    set_number(window, "Tile width", 2)
    set_number(window, "Number of tiles", 256)
    window.wait_for_text("5 filled cells or things will be cut off")
    apply(window)
    after = window.save(game)
    assert after["grid"] == {**before["grid"], "width": 15, "tile-width": 2, "tiles": 256}
    assert after["levels"][0]["tiles"][0] == "01" * 15
    window.press("ctrl+z")
    window.wait_for_title("•")
    assert window.save(game) == before


def test_a_type_is_made_and_a_thing_of_it_is_placed(window, game):
    window.wait_for_state("Canvas", "focused")
    window.press("t")
    window.click("Edit Types")
    window.click("Remove Type")
    window.click("Add Type")
    type_in(window, "Name of the type", "Lamp <&>")
    window.click("Add Property")
    type_in(window, "Name of the property", "row")
    window.click("Apply")
    window.wait_for_text("Every thing has a “row” already")
    type_in(window, "Name of the property", "Oil_left")
    assert unnamed_controls(window) == []
    apply(window)
    window.click(("Types of Thing", "Lamp <&>"))
    window.wait_for_text("Click to place")
    approach(*centre_of((4, 3), window.level_bounds(), (20, 12)))
    xdotool("click", "--delay", 0, 1)
    window.wait_for_text("Oil_left")
    [lamp] = window.save(game)["levels"][0]["placed"]
    assert (lamp["type"], lamp["column"], lamp["Oil_left"]) == ("Lamp <&>", 5, 0)


def test_a_thing_has_words(launch, tmp_path):
    game = tmp_path / "island.tilespool"
    game.write_bytes(SAMPLE.read_bytes())
    window = launch(game)
    window.wait_for_state("Canvas", "focused")
    window.press("t")
    window.wait_for_text("Edit Types")
    approach(*centre_of((17, 17), window.level_bounds(), (44, 30)))
    xdotool("click", "--delay", 0, 1)
    window.wait_for_text("Wanders")
    [says] = [widget for widget in window.widgets()
              if (widget.name, widget.getRoleName()) == ("Says", "text")]
    says.queryEditableText().setTextContents("Mind the hedge")
    window.wait_for_title("•")
    assert "Mind the hedge" in [thing.get("Says")
                                for thing in window.save(game)["levels"][0]["placed"]]
