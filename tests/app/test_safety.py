"""Work is never lost: recovery drafts, failed saves, changes on disk and slow files."""
import fcntl
import json
import resource
import signal
from contextlib import contextmanager

import pytest

from window import xdotool

RECOVER = "Recover Unsaved Work?"


@pytest.fixture
def drafts(tmp_path):
    return lambda: sorted(tmp_path.glob(".data/tilespool/drafts/*/draft.tilespool"))


def n_levels(path):
    return len(json.loads(path.read_text())["levels"])


def retitle(path, title):
    path.write_text(json.dumps({**json.loads(path.read_text()), "title": title}))


@contextmanager
def stalled(path):
    """Whoever opens the file waits until the block ends, as on a stuck network drive."""
    previous = signal.signal(signal.SIGIO, signal.SIG_IGN)
    with path.open("r+") as file:
        fcntl.fcntl(file, fcntl.F_SETLEASE, fcntl.F_WRLCK)
        yield
    signal.signal(signal.SIGIO, previous)


def test_work_survives_a_crash(window, launch, game, drafts):
    original = game.read_text()
    # The edits never pause, and a draft comes all the same.
    window.wait(lambda: window.press("ctrl+l") or drafts(), "a draft")
    window.press("F2")
    window.wait_for_title("Rename Level")
    window.type("Last words")
    window.press("Return")
    window.wait(lambda: "Last words" in drafts()[0].read_text(), "the last edit")
    kept = drafts()[0].read_text()

    other = launch()
    other.find("Open Sample")
    assert other.title() == "Tilespool"
    other.crash()
    window.crash()
    assert game.read_text() == original

    window = launch()
    window.answer(RECOVER, "Later")
    window.crash()
    window = launch(game)
    window.answer(RECOVER, "Recover")
    window.wait_for_title("• game")
    assert len(drafts()) == 1
    window.save(game)
    assert game.read_text() == kept
    assert not drafts()


def test_a_damaged_draft_does_no_harm(window, launch, game, drafts):
    window.press("ctrl+l")
    [draft] = window.wait(drafts, "a draft")
    window.crash()
    draft.write_text(draft.read_text()[:300])
    window = launch()
    window.answer(RECOVER, "Recover")
    window.answer("Could Not Recover", "Close")
    window.crash()
    assert drafts() == [draft]

    window = launch(game)
    window.answer(RECOVER, "Discard")
    window.wait_for_title(game.name)
    assert not drafts()
    window.press("ctrl+l")
    window.wait(drafts, "a new draft")
    window.press("ctrl+q")
    window.answer("Save Changes?", "Discard")
    assert window.process.wait(60) == 0
    assert not drafts()
    assert n_levels(game) == 1


def test_a_full_disk(window, game, drafts):
    original = game.read_text()
    resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE, (500, resource.RLIM_INFINITY))
    window.press("ctrl+l")
    window.wait_for_text("No recovery draft could be written")
    window.click("Save Now")
    window.answer("Could Not Save", "Close")
    window.wait_for_title("• game")
    assert game.read_text() == original
    assert list(game.parent.glob("game*")) == [game]

    resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    window.wait(lambda: drafts() and not window.says("No recovery draft"), "the draft after all")
    assert len(window.save(game)["levels"]) == 2


def test_changes_on_disk(window, game, drafts):
    window.press("ctrl+l")
    window.save(game)
    # A draft takes longer to come than a banner would.
    window.press("ctrl+l")
    window.wait(drafts, "a draft")
    assert not window.says("another program")

    retitle(game, "Theirs")
    window.click("Reload")
    window.answer("Discard Changes and Reload?", "Cancel")
    window.wait_for_title("• game")
    window.press("ctrl+s")
    window.answer("Replace the Changed File?", "Cancel")
    window.wait_for_title("• game")
    assert n_levels(game) == 2
    window.press("ctrl+s")
    window.answer("Replace the Changed File?", "Replace")
    window.wait(lambda: n_levels(game) == 3 and not window.says("another program"))

    retitle(game, "Theirs again")
    window.click("Reload")
    window.find("Theirs again")
    game.unlink()
    window.wait_for_title("• game")
    window.click("Save Again")
    window.wait(game.exists)
    assert n_levels(game) == 3


def test_a_slow_save(window, game):
    window.press("ctrl+l")
    window.wait_for_text("Level 2")
    with stalled(game):
        window.press("ctrl+s")
        window.wait_for_text("Saving “game.tilespool”")
        window.click("Cancel")
        window.wait(lambda: not window.says("Saving"))
    assert n_levels(game) == 1

    window.press("ctrl+q")
    window.wait_for_title("Save Changes?")
    with stalled(game):
        window.answer("Save Changes?", "Save")
        window.wait_for_title("• game")
        window.press("ctrl+l")
        window.wait_for_text("Level 3")
    window.answer("Save Changes?", "Cancel")
    window.wait_for_title("• game")
    assert n_levels(game) == 2


def test_a_slow_open(window, game, tmp_path):
    other = tmp_path / "other.tilespool"
    other.write_text(game.read_text())

    def start_opening():
        window.press("ctrl+o")
        window.choose_file("Open Project", other)
        window.wait_for_text("Opening “other.tilespool”")
    with stalled(other):
        start_opening()
        window.press("alt+c")
        window.wait(lambda: not window.says("Opening"))
        assert game.name in window.title()
        start_opening()
        window.press("ctrl+l")
        window.wait_for_title("• game")
    window.wait_for_title("other.tilespool")
    assert xdotool("search", "--onlyvisible", "--name", "game.tilespool")
    window.press("alt+F4")
    window.wait_for_title("• game")


def test_every_way_out_asks(window):
    window.press("ctrl+l")
    for key in ("ctrl+n", "ctrl+w", "alt+F4", "ctrl+q"):
        window.wait_for_title("• game")
        window.press(key)
        window.wait_for_title("Save Changes?")
        window.press("Escape")
    window.wait_for_title("• game")
