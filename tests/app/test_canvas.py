"""Zooming, panning and the ways of showing a level, through the real window."""
import json

from projects import read_project
from window import where_coloured, xdotool


def test_zoom_and_pan(window):
    def hovered():
        return window.wait_for_text(" at column ")

    def pan(button):
        before = hovered()
        with window.carrying((x, y), (x - 120, y - 90), button):
            pass
        xdotool("mousemove", x, y)
        window.wait(lambda: hovered() != before, "the level to move")

    fitted = window.level_bounds()
    x, y = window.cell_centre((10, 7))
    next_x, _ = window.cell_centre((14, 7))
    xdotool("mousemove", x, y)
    window.wait_for_text("column 11, row 8")
    with window.holding("ctrl"):
        xdotool("click", "--repeat", 6, 4)
    xdotool("mousemove", next_x, y)
    window.wait_for_text("column 12, row 8")
    xdotool("mousemove", x, y, "click", 5)
    window.wait_for_text("column 11, row 10")
    pan(2)
    with window.holding("space"):
        pan(1)
    window.press("ctrl+0", "ctrl+minus")
    window.wait(lambda: fitted[0] < window.level_bounds()[0], "a smaller level")
    window.press("ctrl+plus")
    window.wait(lambda: window.level_bounds() == fitted, "the level to fit")
    assert "•" not in window.title()


def test_a_problem_is_scrolled_to(window):
    def marked():
        return where_coloured(window.picture("Canvas"), (237, 51, 59)).getbbox()  # not the ring
    window.press("e")
    window.drag((27, 0), (27, 3))
    window.point_at((0, 15))
    window.wait_for_text("column 1, row 16")
    window.press(*["ctrl+plus"] * 6)
    window.wait(lambda: any("no way to the top" in row.name for row in window.find("Problems")))
    assert not marked()
    left, top, _, _ = window.bounds("Problems")  # the verdict has the same words
    xdotool("mousemove", left + 60, top + 12, "click", 1)
    window.wait(marked, "the mark")
    window.press("ctrl+z")
    window.wait(lambda: not marked(), "the mark to go")


def test_ways_of_showing(window):
    xdotool("mousemove", 0, 0)
    window.level_bounds()
    seen = [window.picture("Canvas")]
    for key in ("ctrl+g", "ctrl+m", "s", "w"):
        window.press(key)
        window.wait(lambda: window.picture("Canvas") not in seen, f"{key} to show")
        window.level_bounds()
        seen.append(window.picture("Canvas"))
    window.wait_for_text("Out of reach")
    window.press("w", "s", "ctrl+m", "ctrl+g")
    window.wait(lambda: window.picture("Canvas") == seen[0], "the first look")


def test_bands_colour_their_rows(launch, game):
    project = read_project(game)
    project["levels"][0]["bands"] = [{"row": 8, "background": "34"}]
    game.write_text(json.dumps(project))
    window = launch(game)
    window.wait_for_title(game.name)
    window.press("ctrl+m")

    def is_red(cell):
        red, _, blue = window.picture().getpixel(window.cell_centre(cell))
        return red > blue + 40
    xdotool("mousemove", 0, 0)
    window.wait(lambda: is_red((5, 9)), "the band")
    assert not is_red((5, 6))
