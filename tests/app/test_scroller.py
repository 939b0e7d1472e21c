"""Layers and tall stages, from painting to export, through the real window."""
import json
import subprocess

import pytest
from PIL import ImageStat

from projects import read_project
from test_accessibility import unnamed_controls
from test_files import export_to
from test_playing import MACHINES, choose_machine, play, playfield, settled
from window import FRAME_COLOUR, centre_in_frame, where_coloured, xdotool

HEIGHT = 3000
ROCKY_ROWS = range(1400, 1601)
CROWDED_ROW = 2500
HEADER_BYTES, WALKABILITY_BYTES = 4, 24  # of this stage, besides its map
PINK, YELLOW, GREEN = (245, 64, 148), (246, 211, 45), (46, 194, 125)
MOTH = {"name": "Moth", "habitat": "air", "speed": "slow", "weapon": "none", "reload": 20,
        "hit-points": 1, "score": 50, "path": "3"}


def layer(blank, rows):
    """From the top, given the rows that are not blank by their numbers."""
    return [rows.get(number, blank * 7) for number in range(HEIGHT, 0, -1)]


@pytest.fixture
def game(cli, tmp_path):
    """A tall stage, white on the ZX81 but for its black middle, with one row of too many Moths."""
    path = tmp_path / "game.tilespool"
    cli("new", "scroller", "-o", path)
    project = read_project(path)
    project["definitions"]["tiles"][:3] = [
        {"name": name, "ship": ship}
        for name, ship in (("Sky", "fly"), ("Rock", "fly"), ("Cliff <b>", "crash"))]
    project["definitions"]["spawns"][0] = MOTH
    project["levels"] = [{"name": "", "tiles": layer("0", dict.fromkeys(ROCKY_ROWS, "1" * 7)),
                          "spawns": layer(".", {CROWDED_ROW: "0" * 7}),
                          "walkability": layer(".", {})}]
    project["art"]["zx81"].update({"tile-0": ["00" * 4] * 3, "tile-1": ["80" * 4] * 3})
    path.write_text(json.dumps(project))
    return path


def drag(window, *cells, button=1):
    """Cells are a column and a count of rows up, from the frame's bottom left."""
    frame = window.frame_bounds()
    for index, cell in enumerate(cells):
        xdotool("mousemove", *centre_in_frame(*cell, frame))
        if index == 0:
            xdotool("mousedown", button)
    xdotool("mouseup", button)


def point_at(window, column, rows_up):
    xdotool("mousemove", *centre_in_frame(column, rows_up, window.frame_bounds()))


def saved_rows(window, game, count):
    """The lowest rows of each layer, from the bottom up."""
    level = window.save(game)["levels"][0]
    return [level[key][:-count - 1:-1] for key in ("tiles", "spawns", "walkability")]


def marks(window, colour):
    return where_coloured(window.picture("Canvas"), colour).getbbox()


def is_rocky(window):
    picture = playfield(window).convert("L")
    middle = picture.crop((picture.width // 4, 0, picture.width * 3 // 4, picture.height))
    return ImageStat.Stat(middle).mean[0] < 80


def framed_row(window):
    return int(window.wait_for_text("From Row ").split()[-1])


def ask(window, key, title, number):
    window.press(key)
    window.wait_for_title(title)
    window.type(str(number))
    window.press("Return")
    window.wait(lambda: title not in window.title(), f"{title} to close")


def test_each_layer_keeps_its_own_tiles(window, game):
    window.click("2 Cliff <b>")
    drag(window, (0, 0), (2, 0))
    window.wait_for_text("Cliff <b> at column 3, row 1")
    window.click("Enemies")
    window.wait_for_state("0 Moth", "pressed")
    window.press("9", "bracketright")
    drag(window, (1, 1))
    frame = window.frame_bounds()
    window.press("ctrl+Next", "2", "u")
    window.wait(lambda: window.frame_bounds() != frame, "the legend to take its room")
    drag(window, (5, 0), (6, 1))
    window.press("alt+1", "b")
    window.wait(lambda: window.frame_bounds() == frame, "the legend to go")
    window.wait_for_state("2 Cliff <b>", "pressed")
    drag(window, (4, 1))
    window.press("alt+2")
    drag(window, (0, 1), (1, 1), button=3)
    window.wait_for_text("2 × 1 stamp")
    drag(window, (3, 0))
    assert saved_rows(window, game, 2) == [
        ["2220000", "0000200"], ["....A..", ".A....."], [".....XX", ".....XX"]]
    assert not unnamed_controls(window)


def test_pasting_and_replacing_keep_to_their_layer(window, game):
    window.press("alt+2", "1")
    drag(window, (1, 0))
    window.press("r")
    drag(window, (0, 0), (1, 0))
    window.press("ctrl+c", "alt+1", "ctrl+v")
    window.wait_for_text("2 × 1 stamp")
    window.wait_for_state("Enemies", "pressed")
    assert subprocess.check_output(["xclip", "-o", "-selection", "clipboard"]) == (
        b"[scroller spawns]\n.1\n")
    drag(window, (4, 1))
    window.press("0", "ctrl+h")
    window.wait_for_text("7 tiles will change")
    window.answer("Replace", "Replace")
    assert saved_rows(window, game, 2)[:2] == [["0" * 7] * 2, [".1.....", ".....1."]]
    assert "0" not in "".join(read_project(game)["levels"][0]["spawns"])


def test_walkability_shows_with_its_layer(window):
    window.press("alt+3")
    window.find("Walkability Legend")
    drag(window, (2, 2))
    xdotool("mousemove", 0, 0)
    window.wait_for_title("•")
    window.wait(lambda: not marks(window, YELLOW), "flying over sky to be no exception")
    window.press("2")
    drag(window, (2, 2))
    xdotool("mousemove", 0, 0)
    window.press("alt+1")
    window.wait(lambda: not window.says("Walkability Legend"), "the overlay to go")
    window.wait(lambda: marks(window, YELLOW), "the crash in the sky to stay marked")


def test_paths_are_drawn_and_flipped_on_the_right(window):
    def reach(column):
        """How many cells the marks stretch to the left and right of an enemy put there."""
        drag(window, (column, 5))
        xdotool("mousemove", 0, 0)
        left, _, right, _ = window.frame_bounds()
        x = centre_in_frame(column, 5, window.frame_bounds())[0] - window.bounds("Canvas")[0]
        window.wait(lambda: not window.says(" at column "), "the cursor to go")
        box = window.wait(lambda: marks(window, PINK), "the enemy")
        window.press("ctrl+z")
        window.wait(lambda: not marks(window, PINK), "the enemy to go")
        return (x - box[0]) * 7 // (right - left), (box[2] - x) * 7 // (right - left)
    window.press("alt+2")
    assert reach(1) == (0, 4)
    assert reach(5) == (4, 0)


def test_the_preview_follows_the_frame(window):
    settled(window)
    assert not is_rocky(window)
    window.click("Minimap")
    assert abs(framed_row(window) - HEIGHT / 2) < 20
    window.wait(lambda: is_rocky(window), "the middle of the stage")

    ask(window, "ctrl+j", "Go to Row", 1601)
    window.wait_for_text("From Row 1601")
    window.wait(lambda: not is_rocky(window), "the sky above the rocks")
    _, y = centre_in_frame(0, -3.3, window.frame_bounds())
    x, middle = window.centre("Row Ruler")
    xdotool("mousemove", x, middle, "mousedown", 1, "mousemove", x, y, "mouseup", 1)
    window.wait_for_text("From Row 1595")
    window.wait(lambda: is_rocky(window), "the rocks to be scrubbed to")

    window.press("alt+Up", "shift+Prior")
    window.wait_for_text("From Row 1602")
    window.press("End")
    window.wait_for_text(f"From Row {HEIGHT - 6}")
    window.press("Home")
    window.find("Play Level")
    point_at(window, 0, 0)
    window.wait_for_text("Sky at column 1, row 1")
    xdotool("click", "--repeat", 10, 4)
    window.wait_for_text("From Row 21")


@pytest.mark.parametrize("machine", MACHINES)
def test_a_stroke_above_the_frame_reappears(window, machine):
    ask(window, "ctrl+j", "Go to Row", 2000)
    window.press("alt+Down", "shift+Next")
    window.wait_for_text("From Row 1993")
    choose_machine(window, machine)
    before = settled(window)
    window.press("u")
    drag(window, (0, 6), (6, 10))
    window.wait_for_text("From Row 1998")
    window.wait(lambda: playfield(window) != before, "the rocks")
    window.press("Home", "ctrl+z")
    window.wait_for_text("From Row 1994")


def test_playing_from_a_row(window):
    ask(window, "ctrl+j", "Go to Row", 1391)
    window.press("shift+Prior", "shift+Next")
    window.wait_for_text("From Row 1391")
    point_at(window, 3, 9)
    window.wait_for_text("row 1400")
    play(window, "F4")
    window.wait(lambda: is_rocky(window), "the game to start among the rocks")
    window.press("Escape")
    window.wait_for_state("Canvas", "focused")

    play(window, "F5")
    window.wait(lambda: not is_rocky(window), "the game to start below the rocks")
    with window.holding("Up"):
        window.wait(lambda: is_rocky(window), "the ship to reach the rocks")
    window.press("Escape")
    window.wait(lambda: framed_row(window) > 1394, "the frame to be where the ship got to")
    window.press("Home")
    window.wait(lambda: not is_rocky(window), "the start")
    play(window, "F7")
    window.wait(lambda: is_rocky(window), "the run to go on")


def test_inserting_and_deleting_rows(window, game):
    drag(window, (0, 1))
    window.press("alt+2")
    drag(window, (6, 1))
    window.press("ctrl+Return")
    window.wait_for_text("3001 rows")
    assert saved_rows(window, game, 4)[:2] == [["0000000", "1000000", "1000000", "0000000"],
                                               [".......", "......0", ".......", "......."]]
    window.press("r")
    drag(window, (2, 0), (2, 1))
    window.press("ctrl+shift+Return")
    assert saved_rows(window, game, 4)[1] == [".......", ".......", ".......", "......0"]
    drag(window, (2, 1), (2, 3))
    window.press("shift+Delete")
    assert saved_rows(window, game, 3)[:2] == [["0000000", "1000000", "0000000"], ["." * 7] * 3]
    window.press("ctrl+z")
    window.wait_for_text("3003 rows")

    ask(window, "ctrl+shift+h", "Level Height", 7)
    window.wait_for_text(f"7 rows in {HEADER_BYTES + 12 + 1} bytes")  # the map, and walkability
    window.press("shift+Delete")
    window.wait_for_text("must have from 7 to 65535 rows, not 6")
    window.answer("Could Not Delete Rows", "Close")
    ask(window, "ctrl+shift+h", "Level Height", 65535)
    window.press("End")
    window.wait_for_text("From Row 65529")
    point_at(window, 0, 6)
    window.wait_for_text("column 1, row 65535")


def test_the_ruler_follows_a_row_s_bytes(window):
    def blue():
        colours = window.picture("Row Ruler").getcolors(1 << 16)
        return sum(count for count, (red, _, blue) in colours if blue > red + 30)
    window.frame_bounds()
    plain = window.wait(blue, "the bars")
    for column in (1, 3, 5):
        drag(window, (column, 2))
    window.wait_for_text(f"{HEADER_BYTES + HEIGHT + 7 + 7 - 1 + 6 + 1 + WALKABILITY_BYTES} bytes")
    window.wait(lambda: blue() > plain * 1.2, "a longer bar")


def test_a_problem_leads_to_its_cell_and_layer(window, game):
    window.click(window.wait_for_text(f"Row {CROWDED_ROW}: More than 6 enemies"))
    window.wait_for_state("Enemies", "pressed")
    assert 0 <= CROWDED_ROW - framed_row(window) < 6
    window.frame_bounds()
    window.press("e", "Return")
    window.wait(lambda: not window.says("More than 6"), "the warning to go")
    assert saved_rows(window, game, CROWDED_ROW)[1][-1] == "000000."


def test_a_band_high_up(window, game):
    ask(window, "ctrl+j", "Go to Row", 2000)
    window.wait_for_text("From Row 2000")
    _, y = centre_in_frame(0, 2, window.frame_bounds())
    xdotool("mousemove", window.centre("Colour Bands")[0], y, "click", 1)
    window.wait_for_text("From Row 2002 Down")
    window.press("Escape")
    assert len(window.save(game)["levels"][0]["bands"]) == 1
    window.wait_for_text(" of 128 glyphs")


def test_a_formation_narrows_the_room_and_shows_in_a_moment(window, game):
    def green_in_strip():
        return ImageStat.Stat(where_coloured(window.picture("Room to Dodge"), GREEN)).sum[0]

    def orange_on_canvas():
        return ImageStat.Stat(where_coloured(window.picture("Canvas"), FRAME_COLOUR)).sum[0]

    open_sky = window.wait(green_in_strip, "the room to be measured")
    window.click("Formations")
    window.click("Formation")
    drag(window, (1, 5))
    window.wait_for_text("Prize for shooting all")
    formation, = window.save(game)["levels"][0]["placed"]
    assert (formation["column"], formation["count"]) == (2, 4)
    window.wait(lambda: green_in_strip() < open_sky, "less room")
    frame_alone = orange_on_canvas()
    x, _ = window.centre("Room to Dodge")
    xdotool("mousemove", x, centre_in_frame(0, 6, window.frame_bounds())[1], "click", 1)
    window.wait(lambda: orange_on_canvas() > 1.2 * frame_alone, "the moment's label")


def test_the_palette_leads_to_definitions(window):
    window.click("Enemies")
    xdotool("mousemove", *window.centre("0 Moth"), "click", "--repeat", 2, "--delay", 20, 1)
    window.wait_for_title("Enemy Types")
    window.wait_for_state("0 Moth", "selected")


def test_from_the_menu_to_both_exports(launch, tmp_path, cli_export):
    window = launch("--sample")
    window.find("Canvas")
    window.press("F10")
    window.wait_for_text("Scroller Sample")
    window.press("Return", "Down", "Down", "Return")
    window.wait_for_text("64 rows")
    window.press("2")
    drag(window, (0, 0), (6, 0))
    project = tmp_path / "mine.tilespool"
    window.press("ctrl+s")
    window.choose_file("Save As", project)
    window.wait_for_title(project.name)
    assert read_project(project)["levels"][0]["tiles"][-1] == "2" * 7
    for machine, extension in zip(MACHINES, ("p", "a52")):
        window.click(machine)
        window.press("ctrl+shift+e")
        window.wait_for_text(f"fits the {machine}")
        exported = export_to(window, tmp_path / f"mine.{extension}")
        assert exported == cli_export(project, f"cli.{extension}")
