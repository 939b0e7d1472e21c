"""A runner's size, changed in the window and brought by imported levels."""
from importing import random_level, text_of
from projects import read_project
from test_importing import accept, offer
from test_map_window import apply, set_number
from test_playing import play


def choose_size(window, width, height):
    window.wait_for_state("Canvas", "focused")
    window.press("ctrl+shift+g")
    set_number(window, "Width", width)
    set_number(window, "Height", height)


def test_levels_grow_and_are_still_won(window, game):
    before = read_project(game)
    play(window, "F5")
    window.press("Right", "Escape")
    choose_size(window, 32, 22)
    apply(window)
    rows = window.save(game)["levels"][0]["tiles"]
    assert rows == [f"@@{row}@@" for row in before["levels"][0]["tiles"]] + ["@" * 32] * 6
    window.wait_for_text("0 digs")
    play(window, "F5")
    window.press("Escape")
    window.wait_for_state("Canvas", "focused")
    window.press("ctrl+z")
    window.wait_for_title("•")
    assert window.save(game) == before


def test_what_would_be_cut_is_counted(window):
    choose_size(window, 28, 15)
    window.wait_for_text("28 filled cells or things will be cut off")


def test_larger_levels_suggest_a_new_project(window, tmp_path):
    (tmp_path / "large.txt").write_text(text_of(random_level(1, 32, 22)))
    offer(window, tmp_path / "large.txt")
    window.wait_for_text("1 level, with nothing dropped")
    accept(window)
    window.wait_for_title("large.txt")
