"""The tools, stamps, selections and clipboard, through the real window."""
import subprocess
from contextlib import contextmanager

from window import rows, running, xdotool


def test_shapes(window, game):
    window.press("2", "u")
    window.drag((1, 1), (9, 9), (3, 2))
    window.click("Outline")
    window.drag((5, 0), (9, 3))
    window.press("7", "f")
    window.drag((7, 1))
    window.press("4", "l")
    window.drag((11, 0), (20, 9), (14, 3))
    window.press("5", "b")
    window.drag((16, 0))
    with window.holding("shift"):
        window.drag((16, 3))
    assert rows(window.save(game), width=20)[:5] == [
        "     ##### -    H",
        " ### #$$$#  -   H",
        " ### #$$$#   -  H",
        "     #####    - H",
        ""]


def test_escape_cancels_a_drag(window):
    window.press("u")
    window.point_at((1, 1))
    xdotool("mousedown", 1)
    window.point_at((5, 5))
    window.wait_for_text("Block at column 6, row 6")
    window.press("Escape")
    window.point_at((4, 4))
    xdotool("mouseup", 1)
    window.wait_for_text("Empty at column 5, row 5")
    assert "•" not in window.title()


def test_stamps_and_mirrors(window, game):
    window.drag((14, 14), (15, 15), button=3)
    window.wait_for_text("2 × 2 stamp")
    window.point_at((0, 0))
    left, top = window.cell_centre((1, 1))
    window.wait(lambda: window.picture().crop((left - 4, top - 4, left + 4, top + 4))
                .convert("L").getextrema()[0] < 128, "the ghost's brick")
    window.drag((0, 0), (4, 0))
    window.press("y", "shift+x")
    window.wait_for_state("Mirror Left and Right", "pressed")
    window.drag((2, 3))
    window.press("shift+x", "shift+y", "i")
    window.drag((2, 14))
    window.wait_for_state("Player", "pressed")
    window.drag((9, 0))
    saved = rows(window.save(game), width=27)
    assert saved[:5] == ["$ $ $    &", "######", "", "  ##                    ##",
                         "  $                      $"]
    assert "".join(saved).count("&") == 1


def test_select_and_move(window, game):
    window.press("r")
    window.drag((1, 14), (3, 15))
    window.wait_for_text("3 × 2 selected")
    window.drag((2, 14), (14, 14), (5, 2))
    window.press("Right", "y", "ctrl+Right")
    saved = rows(window.save(game), width=16)
    assert saved[2:4] == ["     ###", "       &"]
    assert saved[14:] == ["              $", "#   ############"]

    window.press("Escape", "x", "ctrl+Down")
    assert rows(window.save(game))[4] == "S                   &"
    window.press("ctrl+a", "Delete")
    assert not any(rows(window.save(game)))


def test_the_keyboard_alone(window, game):
    xdotool("mousemove", 0, 0)
    window.press(*["Left"] * 27, *["Up"] * 15)
    window.press("2", "Right", "Down", "Return", "Right", "Right", "5", "u")
    with window.holding("Return"):
        window.press("Right", "Down")
    window.wait_for_text("Ladder at column 5, row 3")
    window.press("shift+Up", "shift+Left", "shift+Left", "shift+Left", "ctrl+x", "Escape")
    window.press("Down", "Down", "ctrl+v")
    window.wait_for_text("4 × 2 stamp")
    window.press("Return")
    assert rows(window.save(game), width=9)[:6] == ["", "", "", " # HH", "   HH", ""]


def test_paste_between_levels_and_windows(window, game, launch, cli):
    window.press("r")
    window.drag((1, 14), (3, 15))
    window.press("ctrl+c", "ctrl+l", "ctrl+v")
    window.wait_for_text("3 × 2 stamp")
    window.drag((0, 0))
    assert rows(window.save(game), 1, width=9)[:2] == [" &", "###"]
    assert subprocess.check_output(["xclip", "-o", "-selection", "clipboard"]) == b" & \n###\n"

    path = game.with_name("other.tilespool")
    cli("new", "runner", "-o", path)
    other = launch(path)
    other.wait_for_title(path.name)
    other.press("ctrl+v")
    other.wait_for_text("3 × 2 stamp")
    other.drag((4, 5))
    saved = rows(other.save(path), width=9)
    assert (saved[5], saved[6], saved[14]) == ("     &", "    ###", "")


def test_paste_text(window, game, tmp_path):
    @contextmanager
    def pasting(text):
        (tmp_path / "copied").write_bytes(text)
        clipboard = ["xclip", "-selection", "clipboard"]
        with running(*clipboard, "-quiet", tmp_path / "copied", stderr=subprocess.DEVNULL):
            window.wait(lambda: subprocess.run([*clipboard, "-o"], capture_output=True).stdout
                        == text, "the text to be copied")
            window.press("ctrl+v")
            yield

    with pasting(b"##\n#?\n"):
        window.wait_for_title("Could Not Paste")
    window.wait_for_text("Line 2: Column 2 holds “?”")
    window.press("Escape")
    window.wait_for_title(game.name)
    with pasting(b"h\r\n\r\n#x$\r\n"):
        window.wait_for_text("3 × 3 stamp")
    window.drag((1, 0))
    assert rows(window.save(game), width=9)[:3] == [" H", "", " #X$"]


def test_replace_from_the_menu(window, game):
    window.press("ctrl+l")
    before = window.save(game)
    window.press("2", "alt+d")
    window.wait_for_text("Replace Tile…")
    window.press("Up", "Return")
    window.wait_for_title("Replace Tile")
    window.wait_for_text("56 tiles will change, in 2 levels")
    window.answer("Replace Tile", "Replace")
    saved = window.save(game)
    assert [rows(saved, level)[15] for level in (0, 1)] == ["", ""]
    window.press("ctrl+z")
    assert window.save(game) == before
