"""The preview and playing, through the real window."""
import time

import pytest
from PIL import ImageChops

MACHINES = ["ZX81", "Atari 5200"]


def playfield(window):
    """The middle of the emulated picture, where nothing blinks."""
    picture = window.picture("Game screen")
    return picture.crop((0, picture.height // 4, picture.width, picture.height * 5 // 8))


def settled(window, look=playfield):
    """A picture of something that is not blank and has stopped changing."""
    def attempt():
        first = look(window)
        time.sleep(0.5)
        return look(window) == first and len(set(first.getdata())) > 2 and first
    return window.wait(attempt, "the picture to settle")


def choose_machine(window, machine):
    before = settled(window)
    window.click(machine)
    window.wait(lambda: machine == MACHINES[0] or playfield(window) != before, machine)


def play(window, key):
    window.press(key)
    window.wait_for_state("Game screen", "focused")
    window.wait(lambda: window.picture("Game screen").width > 1000, "the game to get the room")


def run_to_the_gold(window):
    def ladder_appeared():
        box = ImageChops.difference(playfield(window), before).getbbox()
        return box and box[0] > before.width * 2 / 3
    before = settled(window)
    with window.holding("Right"):
        window.wait(ladder_appeared, "the gold to be taken")


@pytest.mark.parametrize("machine", MACHINES)
def test_a_stroke_reappears(window, machine):
    choose_machine(window, machine)
    before = settled(window)
    window.press("2")
    window.drag((2, 7), (12, 7))

    def changed_area():
        left, _, right, _ = ImageChops.difference(playfield(window), before).getbbox() or [0] * 4
        return right - left > before.width / 5 and right < before.width / 2
    window.wait(changed_area, "bricks in the left half")
    window.press("ctrl+z")
    window.wait(lambda: playfield(window) == before, "the bricks to go")


@pytest.mark.parametrize("machine", MACHINES)
def test_playing_the_level(window, machine):
    choose_machine(window, machine)
    play(window, "F5")
    run_to_the_gold(window)
    window.press("Escape")
    window.wait_for_state("Canvas", "focused")
    window.wait(lambda: window.picture("Game screen").width < 500, "the painting layout")


@pytest.mark.parametrize("machine", MACHINES)
def test_the_export_starts_from_its_title(window, machine):
    choose_machine(window, machine)
    play(window, "F5")
    level = settled(window)
    window.press("Escape")
    window.wait_for_state("Canvas", "focused")
    play(window, "shift+F5")
    window.wait(lambda: playfield(window) != level, "the title")
    window.wait(lambda: playfield(window) == level or window.press("Return"), "the first level")


def test_no_key_sticks_when_the_focus_leaves(window, game):
    play(window, "F5")
    with window.holding("Left"):
        window.press("ctrl+e")
        window.wait_for_title("Export")
    window.answer("Export", "Cancel")
    window.wait_for_title(game.name)
    run_to_the_gold(window)


def test_an_unplayable_export_is_explained(window):
    window.press("e")
    window.drag((2, 14))
    window.click("Play the Export")
    window.wait_for_text("Level 1 cannot be played: There is no player")
    window.answer("Could Not Play", "Close")
    window.wait_for_state("Canvas", "focused")
