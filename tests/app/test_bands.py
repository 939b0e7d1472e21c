"""Colour bands and the display list inspector."""
from window import approach, xdotool


def drag_in_gutter(window, *rows):
    left, _, right, _ = window.bounds("Colour Bands")
    _, top, _, bottom = window.level_bounds()
    for index, row in enumerate(rows):
        approach((left + right) // 2, round(top + (row + 0.3) * (bottom - top) / 16))
        if index == 0:
            xdotool("mousedown", 1)
    xdotool("mouseup", 1)


def saved_bands(window, game):
    return window.save(game)["levels"][0].get("bands")


def test_add_drag_and_inspect(window, game):
    drag_in_gutter(window, 9)
    window.wait_for_text("From Row 10 Down")
    window.press("Escape")
    [band] = saved_bands(window, game)
    assert set(band) == {"row", "scenery-1"} and band["row"] == 10

    drag_in_gutter(window, 9, 6, 3)
    assert saved_bands(window, game) == [band | {"row": 4}]
    window.press("ctrl+z")
    assert saved_bands(window, game) == [band]

    window.press("ctrl+shift+l")
    window.wait_for_text("195 bytes in RAM, with 2 interrupts")
    window.wait_for_text("Mode E, then interrupt")
    window.wait_for_text("2 different lists would take 390 bytes")


def test_from_the_keyboard(window, game):
    window.wait_for_state("Canvas", "focused")
    window.press("shift+Tab", "Down", "Down", "Return")
    window.wait_for_text("From Row 3 Down")
    window.press("End", "Tab", "Tab", "Tab", "Home")
    window.wait_for_state("Grey, brightness 1 ($00)", "focused")
    window.press("Return")
    window.wait_for_text("this band needs 5")
    window.press("Escape")
    window.wait_for_state("Colour Bands", "focused")
    window.press("shift+Down")
    [band] = saved_bands(window, game)
    assert (band["row"], band["guards"]) == (4, "00")
    window.press("Delete")
    assert saved_bands(window, game) is None


def test_a_dungeons_popover_is_not_used_for_a_runners_colours(launch, cli, game, tmp_path):
    """The runner has more colours, and the editor dies of any GTK assertion."""
    band = '"bands": [{"row": 1, "guards": "34"}], '
    game.write_text(game.read_text().replace('"name"', band + '"name"', 1))
    cli("new", "dungeon", "-o", "dungeon.tilespool")
    window = launch(tmp_path / "dungeon.tilespool")
    window.wait_for_title("dungeon.tilespool")
    drag_in_gutter(window, 0)
    window.wait_for_text("From Row 1 Down")
    window.press("Escape")
    window.save(tmp_path / "dungeon.tilespool")
    window.press("ctrl+o")
    window.choose_file("Open Project", game)
    window.wait_for_title(game.name)
    window.press("F5")
    window.wait_for_state("Game screen", "focused")
