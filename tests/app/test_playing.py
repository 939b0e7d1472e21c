"""The preview and playing, through the real window."""
import json
import subprocess
import time
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from projects import read_project
from window import Window, xdotool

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


def run_to_the_gold(window, key="Right"):
    """Returns the seconds that it took."""
    def ladder_appeared():
        box = ImageChops.difference(playfield(window), before).getbbox()
        return box and box[0] > before.width * 2 / 3
    before = settled(window)
    start = time.monotonic()
    with window.holding(key):
        window.wait(ladder_appeared, "the gold to be taken")
    return time.monotonic() - start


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
    back_to_painting(window)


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


def write_level(game, *rows):
    """Replaces the project's level with one whose top rows are these."""
    project = read_project(game)
    project["levels"][0]["tiles"] = [row.ljust(28) for row in [*rows, *[""] * (16 - len(rows))]]
    game.write_text(json.dumps(project))


def point_at(level_bounds, x, y):
    left, top, right, bottom = level_bounds
    xdotool("mousemove", round(left + (x + 0.5) * (right - left) / 28),
            round(top + (y + 0.5) * (bottom - top) / 16))


def back_to_painting(window):
    window.press("Escape")
    window.wait_for_state("Canvas", "focused")
    window.wait(lambda: window.picture("Game screen").width < 500, "the painting layout")


def has_ladder(window):
    """Whether the new level's escape ladder, in its last column, is showing on the ZX81.
    The grey wall beyond it is left out."""
    picture = playfield(window)
    columns = (picture.crop((x, 0, x + 1, picture.height))
               for x in range(picture.width * 2 // 3, picture.width * 88 // 100))
    return any(high - low > 60 for low, high in (c.convert("L").getextrema() for c in columns))


def wake_ups(window):
    """How often the editor's threads are woken in half a second."""
    def total():
        return sum(int(line.split()[1])
                   for status in Path(f"/proc/{window.process.pid}/task").glob("*/status")
                   for line in status.read_text().splitlines() if line.startswith("voluntary"))
    try:
        before = total()
        time.sleep(0.5)
        return total() - before
    except OSError:  # a thread ended
        return wake_ups(window)


def test_playing_from_a_cell(window, game):
    level = window.level_bounds()
    point_at(level, 20, 15)
    window.press("F4")
    window.wait_for_text("That cell is solid")
    point_at(level, 17, 14)
    play(window, "F4")
    run_to_the_gold(window, "Left")
    assert window.title().startswith(game.name)


def test_pausing_to_paint_and_resuming(window):
    play(window, "F5")
    run_to_the_gold(window)
    back_to_painting(window)
    window.wait(lambda: has_ladder(window), "the paused run in the preview")

    # New gold hides the ladder again. It is out of reach of a player who started afresh.
    window.press("7")
    window.drag((6, 14))
    window.wait(lambda: not has_ladder(window), "the ladder to hide")
    window.press("1")
    window.drag((4, 14))
    choose_machine(window, MACHINES[1])
    play(window, "F7")
    no_ladder = settled(window)
    run_to_the_gold(window, "Left")

    window.press("F5")
    window.wait(lambda: playfield(window) == no_ladder, "a fresh start")


def test_forgetting_the_paused_run(window):
    fresh = settled(window)
    play(window, "F5")
    run_to_the_gold(window)
    back_to_painting(window)
    window.wait(lambda: has_ladder(window), "the paused run in the preview")
    window.click("Forget the Paused Run")
    window.wait(lambda: playfield(window) == fresh, "the level's start")


def test_pause_step_and_idleness(window, launch):
    choose_machine(window, MACHINES[1])
    play(window, "F5")
    no_ladder = settled(window)
    assert wake_ups(window) > 0
    window.press("p")
    window.wait_for_state("Pause", "pressed")
    window.wait(lambda: wake_ups(window) == 0, "the paused editor to sleep")

    with window.holding("Right"):
        before = settled(window, lambda window: window.picture("Game screen"))
        window.press(*["period"] * 20)
    window.wait(lambda: window.picture("Game screen") != before, "the player to move")
    assert playfield(window) == no_ladder

    window.press("p")
    run_to_the_gold(window)
    launch()
    window.wait(lambda: wake_ups(window) == 0, "the editor to sleep behind another window")


def test_slow_motion(window):
    """At a quarter of the speed the 60 ticks to the gold take 8 seconds, however busy we are."""
    play(window, "F5")
    window.press("s")
    window.wait_for_state("Slow Motion", "pressed")
    assert run_to_the_gold(window) > 7


def test_mute(build, display, game, tmp_path):
    heard = tmp_path / "sound.raw"
    with Window(build / "tilespool", game, folder=tmp_path, environment={
            "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(heard)}) as window:
        choose_machine(window, MACHINES[1])
        play(window, "F5")
        window.click("Mute")
        window.wait_for_state("Mute", "pressed")
        heard.unlink(missing_ok=True)
        run_to_the_gold(window)
        assert not heard.exists()
        window.press("m")
        window.wait(lambda: window.press("z") or heard.exists() and any(heard.read_bytes()),
                    "the sound of digging")


def test_sizes_and_the_screenshot(window, tmp_path):
    choose_machine(window, MACHINES[1])
    play(window, "F5")
    large = window.picture("Game screen").height
    window.press("l")
    window.wait(lambda: window.picture("Game screen").width < 500, "the game beside the level")
    window.press("F11")
    window.wait(lambda: window.picture("Game screen").height > large, "the full screen")
    back_to_painting(window)

    window.press("F12")
    window.choose_file("Save Screenshot", tmp_path / "shot")
    window.wait_for_text("shot.png")
    with Image.open(tmp_path / "shot.png") as shot:
        assert shot.width / shot.height == pytest.approx(336 * 6 / 7 / 224, abs=0.01)
        assert len(set(shot.getdata())) > 2


@pytest.mark.parametrize("machine", MACHINES)
def test_winning_a_level(launch, game, machine):
    """Walls end each move, and the level leaves the middle of the screen empty for the ending."""
    write_level(game, "       S@", "& $  $ S@", "@@@@@@@@@")
    window = launch(game)
    window.wait_for_title(game.name)
    window.click(machine)
    play(window, "F5")

    def middle_is_empty():
        picture = playfield(window)
        middle = picture.crop((picture.width // 3, picture.height // 3, picture.width * 2 // 3,
                               picture.height))
        return len(set(middle.getdata())) == 1
    window.wait(middle_is_empty, "the level")
    with window.holding("Right"), window.holding("Up"):
        window.wait(lambda: not middle_is_empty(), "the ending")


def test_closing_the_project_leaves_the_full_screen(window):
    def is_full_screen():
        return "FULLSCREEN" in subprocess.check_output(
            ["xprop", "-id", xdotool("getactivewindow"), "_NET_WM_STATE"], text=True)
    play(window, "F5")
    window.press("F11")
    window.wait(is_full_screen, "the full screen")
    window.press("ctrl+w")
    window.wait(lambda: not is_full_screen(), "the window")
    window.find("Main Menu")


def test_keys_are_chosen_and_played_in_the_export(window):
    play(window, "F5")
    level = settled(window)
    window.press("Escape")
    window.wait_for_state("Canvas", "focused")
    play(window, "shift+F5")

    def prompts(window):
        picture = window.picture("Game screen")
        return picture.crop((0, 0, picture.width, picture.height * 7 // 8))
    window.wait(lambda: playfield(window) != level, "the title")
    for key in "kzxopqahr":
        before = settled(window, prompts if key != "k" else playfield)
        window.press(key)
        window.wait(lambda: (prompts if key != "k" else playfield)(window) != before, key)
    window.wait(lambda: playfield(window) == level or window.press("Return"), "the first level")
    run_to_the_gold(window, "p")
