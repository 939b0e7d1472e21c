"""Verdicts, routes, the trail and rewinding, through the real window."""
import json
import time
from pathlib import Path

import pytest

from projects import read_project
from window import centre_of, rows, where_coloured, xdotool

RED, GREEN, YELLOW, BLUE = (255, 0, 0), (51, 209, 122), (245, 194, 18), (97, 199, 255)
TRAIL_SHIFT = 0.28
FLOOR = "#" * 28
# The pit is too narrow to dig to its bottom, which is not easily proved.
BAFFLING = [*["  S"] * 8, "  H&", *["  H@@##@"] * 3, "  H@@$ @", "  H@@@ @", "  H", FLOOR]
PIT = ["", *["  S"] * 11, "  S &    $", "@" * 20 + "   " + "@" * 5, "@" * 20 + "   " + "@" * 5,
       "@" * 28]


def write_levels(game, *levels):
    project = read_project(game)
    project["levels"] = [{**project["levels"][0], "tiles": tiles} for tiles in levels]
    game.write_text(json.dumps(project))


def marked(window, colour):
    """The columns of the canvas between which something has this colour, or None."""
    canvas = window.picture("Canvas")
    return (box := where_coloured(canvas, colour).getbbox()) and (box[0], box[2])


def cpu_seconds(window):
    fields = Path(f"/proc/{window.process.pid}/stat").read_text().rsplit(")")[1].split()
    return (int(fields[11]) + int(fields[12])) / 100


def wait_until_idle(window):
    def is_idle():
        before = cpu_seconds(window)
        time.sleep(0.7)
        return cpu_seconds(window) - before < 0.03
    window.wait(is_idle, "the editor to stop using the processor")


def play_beside_the_canvas(window):
    window.press("F5")
    window.wait_for_state("Game screen", "focused")
    window.press("l")
    window.wait(lambda: window.picture("Game screen").width < 600, "the canvas to come back")


def run_until(window, key, condition):
    with window.holding(key):
        window.wait(condition, f"the run {key} to get there")


def trail_width(window):
    left, right = marked(window, BLUE) or (0, 0)
    return right - left


def test_the_verdict_follows_the_painting(window):
    window.wait_for_text("0 digs")
    assert "•" not in window.title()
    window.press("1")
    window.drag((13, 14), (13, 13), (15, 13), (15, 14))
    window.drag((14, 15))
    window.drag((13, 15), (15, 15))
    window.find("Unwinnable")
    left, right = window.wait(lambda: marked(window, RED), "a ring")
    assert right - left < 50
    window.press("ctrl+z", "ctrl+z", "ctrl+z")
    window.find("Won")
    assert "•" not in window.title()
    window.wait(lambda: not marked(window, RED), "the ring to go")
    wait_until_idle(window)


@pytest.mark.parametrize("machine", ["ZX81", "Atari 5200"])
def test_watching_the_solution(window, machine):
    window.click(machine)
    window.find("Won")
    assert not marked(window, GREEN)
    with window.expecting_focus("Game screen"):
        window.press("ctrl+F5")
    window.wait(lambda: marked(window, GREEN), "the route")
    window.wait_for_state("Canvas", "focused")  # it ends by itself
    assert not marked(window, BLUE)
    window.press("shift+r")
    window.wait(lambda: not marked(window, GREEN), "the route to go")


def test_a_search_can_be_stopped(launch, game):
    write_levels(game, BAFFLING, PIT, BAFFLING)
    window = launch(game)
    window.wait_for_text("0 of 1 piece of gold")
    assert window.says("Searching…")
    window.click("Stop")
    window.find("Unknown")
    wait_until_idle(window)
    assert marked(window, YELLOW) and not window.says("Searching…")
    window.click("Search Again")
    window.find("Searching…")


def test_a_win_in_the_pane_is_a_proof_and_is_kept(launch, game, tmp_path):
    write_levels(game, BAFFLING, ["  S $ &", FLOOR] + [""] * 14)
    window = launch(game)
    window.find("Won")
    window.click("Stop")
    window.press("Page_Down")
    window.wait_for_text("0 digs")
    window.wait(lambda: list(tmp_path.glob(".data/tilespool/proofs/*")), "a proof on disk")
    proof, = tmp_path.glob(".data/tilespool/proofs/*")
    play_beside_the_canvas(window)
    window.press("Right")
    run_until(window, "Left", lambda: "R" in proof.read_text())
    assert "•" not in window.title()
    window.crash()

    seconds = sum(int(move.rstrip("LR.")) for move in proof.read_text().split()) / 30
    window = launch(game)
    window.wait_for_title(game.name)
    window.press("Page_Down")
    window.wait_for_text(f"{seconds:.1f} s, 0 digs")


def test_rewinding_takes_the_trail_back(window):
    play_beside_the_canvas(window)
    run_until(window, "Right", lambda: trail_width(window) > 150)
    run_until(window, "BackSpace", lambda: trail_width(window) == 0)
    run_until(window, "Right", lambda: trail_width(window) > 50)


def test_a_death_is_marked_and_the_trail_resumes(window):
    level = window.level_bounds()
    play_beside_the_canvas(window)
    run_until(window, "Right", lambda: trail_width(window) > 200)
    run_until(window, "r", lambda: marked(window, RED))
    window.press("Escape")
    window.wait_for_state("Canvas", "focused")
    # A second's run from the start is six cells, and has a bead.
    xdotool("mousemove", *centre_of((8 + TRAIL_SHIFT, 14 + TRAIL_SHIFT), level, (28, 16)),
            "click", 1)
    window.wait_for_state("Game screen", "focused")
    window.wait(lambda: not marked(window, RED) and 100 < trail_width(window) < 170, "the cut")
    run_until(window, "Right", lambda: trail_width(window) > 200)
    assert "•" not in window.title()


def test_cells_with_no_way_out_are_shaded(launch, game):
    write_levels(game, PIT)
    window = launch(game)
    window.wait_for_text("0 digs")
    pit, air = (window.cell_centre((21, y)) for y in (14, 5))
    window.wait(lambda: window.picture().getpixel(pit) != window.picture().getpixel(air), "shade")
    window.press("shift+w")
    window.wait(lambda: window.picture().getpixel(pit) == window.picture().getpixel(air), "none")


def test_levels_are_sorted_by_difficulty(launch, game):
    buried = ["S"] * 12 + ["S@  &", "S@" + "#" * 26, "S      $", "@" * 28]
    stroll = ["", *["  S"] * 13, "  S &  $", FLOOR]
    write_levels(game, buried, stroll)
    window = launch(game)
    window.find("Won")
    window.press("ctrl+F7")
    window.wait_for_text("of tight timing")
    window.press("Right")
    window.wait_for_text("Difficulty 1.0: 0 digs, 0 s of tight timing")
    window.wait_for_state("Sort, Easiest First", "sensitive")
    window.click("Sort, Easiest First")
    window.wait_for_text("Sorted the levels")
    project = window.save(game)
    assert [rows(project, level)[14] for level in (0, 1)] == [stroll[14], buried[14]]
