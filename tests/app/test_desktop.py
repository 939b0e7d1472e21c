"""Windows, recent files, dropped files and what is remembered, through the real window."""
import sys
from pathlib import Path

from PIL import ImageStat

from projects import read_project
from window import ask_x, running, xdotool


def quit_editor(window):
    window.press("ctrl+q")
    assert window.process.wait(60) == 0


def titles():
    return ask_x("search", "--onlyvisible", "--name", "Tilespool|Import", "getwindowname", "%@")


def drop(window, *paths):
    script = Path(__file__).parent.parent / "support/drag_source.py"
    with running(sys.executable, script, *paths):
        source = window.wait(lambda: ask_x("search", "--onlyvisible", "--name", "^Files$"))
        xdotool("windowmove", "--sync", source, 200, 300)
        before = titles()
        with window.carrying((260, 360), (640, 500)):
            pass
        window.wait(lambda: titles() != before, "the drop to be taken")


def test_quitting_asks_about_each_window(window, game):
    window.press("ctrl+l", "ctrl+shift+n")
    window.wait(lambda: window.title() == "Tilespool", "a second window")
    window.press("ctrl+n")
    window.wait_for_title("Untitled")
    window.press("ctrl+l", "ctrl+q")
    window.wait_for_text("“Untitled” has changes")
    window.click("Discard")
    window.wait_for_text("“game.tilespool” has changes")
    window.answer("Save Changes?", "Save")
    assert window.process.wait(60) == 0
    assert len(read_project(game)["levels"]) == 2


def test_recent_files(launch, game, tmp_path):
    odd = tmp_path / "<a_b> & c.tilespool"
    odd.write_text(game.read_text())
    for path in (odd, game):
        window = launch(path)
        window.wait_for_title(path.name)
        quit_editor(window)
    game.unlink()

    window = launch()
    window.click(game.name)
    window.wait_for_text("No such file")
    window.answer("Could Not Open", "Close")
    window.wait(lambda: not window.says(game.name), "the missing file to be forgotten")
    window.press("ctrl+n")
    window.wait_for_title("Untitled")
    window.press("ctrl+l")
    window.click("Recent Projects")
    window.wait_for_text("Clear the List")
    window.press("Return")
    window.answer("Save Changes?", "Discard")
    window.wait_for_title(odd.name)


def test_dropping_files(launch, cli, game, tmp_path):
    cli("export", game, "-o", "one.txt")
    cli("export", game, "-o", "raw.data", "--codec", "raw")
    window = launch()
    drop(window, game)
    window.wait_for_title(game.name)
    drop(window, tmp_path / "one.txt", tmp_path / "raw.data")
    window.wait_for_text("Runner: 2 levels")
    window.answer("Import Preview", "Import")
    window.wait_for_text("Level 3")
    first, *imported = [level["tiles"] for level in window.save(game)["levels"]]
    assert imported == [first, first]


def test_the_layout_and_style_are_remembered(window, launch, game, tmp_path):
    def is_dark(editor):
        return ImageStat.Stat(editor.picture("Levels").convert("L")).median[0] < 100
    assert not is_dark(window)
    window.press("F10")
    window.wait_for_text("Keyboard Shortcuts")
    window.press("v")
    window.wait_for_text("Switch")
    window.press("s")
    window.wait_for_text("Follow the System")
    window.press("d")
    window.wait(lambda: is_dark(window), "the dark style")
    window.press("ctrl+m")
    xdotool("getactivewindow", "windowsize", "--sync", 1200, 700)
    window.wait(lambda: window.bounds("Levels")[3] < 700, "the new size")
    window.press("F8", "Left", "Left", "Return")
    size = window.wait(lambda: (first := window.picture("Game screen").size)
                       == window.picture("Game screen").size and first)
    quit_editor(window)

    window = launch(game)
    window.wait_for_state("Atari 5200", "pressed")
    assert is_dark(window)
    assert "1200x700" in xdotool("getactivewindow", "getwindowgeometry")
    window.wait(lambda: window.picture("Game screen").size == size, "the same preview")
    quit_editor(window)

    (tmp_path / ".config/glib-2.0/settings/keyfile").write_text(
        "[app/tilespool/Tilespool]\nmachine=7\ndefault-width=-5\nstyle='pink'\n"
        "recent-files=['', 'x']\n")
    launch(game).wait_for_state("ZX81", "pressed")


def test_help_opens_the_manual(launch, tmp_path):
    applications = tmp_path / ".data/applications"
    applications.mkdir(parents=True)
    (applications / "reader.desktop").write_text(
        f"[Desktop Entry]\nType=Application\nName=Reader\nExec=cp %f {tmp_path}/read.html\n")
    (applications / "mimeapps.list").write_text(
        "[Default Applications]\ntext/html=reader.desktop\n")
    window = launch()
    window.find("Main Menu")
    window.press("F1")
    read = tmp_path / "read.html"
    window.wait(lambda: read.exists() and 'id="tutorial"' in read.read_text(), "the manual")
