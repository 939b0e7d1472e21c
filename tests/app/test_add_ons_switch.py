"""The switch between a stock and an expanded ZX81, and painting for the expanded one."""
import json

from PIL import Image

from programs import PROGRAMS, assemble_tape
from window import xdotool


def has_colour(picture):
    return any(max(colour) - min(colour) > 150
               for count, colour in picture.getcolors(1 << 24) if count > 500)


def has_cyan(picture):
    return sum(red < 60 and min(green, blue) > 150 for red, green, blue in picture.getdata()) > 150


def saved_pixel_art(window, game, is_expected):
    """Saves from the art window until the file's art for add-ons is as expected."""
    def attempt():
        window.press("ctrl+s")
        return is_expected(json.loads(game.read_text())["art"].get("zx81-add-ons", {}))
    window.wait(attempt, "the art to be saved")


def test_one_click_switches_and_is_remembered(launch, window, game):
    def shows_colour(editor, is_expected):
        for name in ("Canvas", "Game screen"):
            editor.wait(lambda: has_colour(editor.picture(name)) == is_expected, name)

    shows_colour(window, False)
    window.click("Add-ons")
    shows_colour(window, True)
    window.press("ctrl+u")
    shows_colour(window, False)
    window.press("ctrl+u", "ctrl+m", "ctrl+u")  # the 5200 has none to switch off
    window.wait_for_state("Atari 5200", "pressed")
    window.press("ctrl+m", "ctrl+q")
    assert window.process.wait(60) == 0

    again = launch(game)
    again.wait_for_state("Add-ons", "checked")
    shows_colour(again, True)


def test_a_program_from_a_file_gets_the_add_ons(launch, tmp_path):
    def shows_colour():
        return has_colour(window.picture("Game screen"))

    window = launch(assemble_tape(tmp_path, PROGRAMS / "add-ons.asm", "CHROMA=34"))
    window.wait_for_state("Game screen", "focused")
    assert not shows_colour()
    window.press("ctrl+u")
    window.wait(shows_colour, "colour")
    window.click("Add-ons")
    window.wait(lambda: not shows_colour(), "black and white")
    window.wait_for_state("Game screen", "focused")


def test_painting_undoing_saving_and_reopening(launch, window, game):
    stock = json.loads(game.read_text())["art"]
    window.click("Edit Art")
    window.wait_for_title("Art")
    window.click("Brick")
    window.click("Add-ons")
    window.wait_for_text("Follows the Atari 5200")
    window.wait_for_text("two colours")
    window.press("Delete")
    saved_pixel_art(window, game, lambda art: art.get("brick") == ["88888888"] * 8)

    window.click("Bright cyan")
    window.drag((0, 0), (7, 0), grid=(8, 8), canvas="Art canvas")
    window.press("Down", "2", "2", "space")
    painted = ["DDDDDDDD", "8888888A"] + ["88888888"] * 6
    saved_pixel_art(window, game, lambda art: art.get("brick") == painted)
    window.wait_for_text("Edited by hand")
    window.click("Revert")
    saved_pixel_art(window, game, lambda art: not art)
    assert json.loads(game.read_text())["art"] == stock
    window.press("ctrl+z")
    saved_pixel_art(window, game, lambda art: art.get("brick") == painted)
    xdotool("search", "--name", game.name, "windowactivate")
    window.wait_for_title(game.name)
    window.press("ctrl+q")
    assert window.process.wait(60) == 0

    again = launch(game)
    again.wait_for_title(game.name)
    for name in ("Canvas", "Game screen"):
        again.wait(lambda: has_cyan(again.picture(name)), name)


def test_a_picture_goes_to_the_sheet_that_is_followed(window, game, tmp_path):
    picture = Image.new("RGB", (16, 16))
    picture.paste("white", (4, 4, 12, 12))
    picture.save(tmp_path / "figure.png")
    window.press("ctrl+u", "ctrl+t")
    window.wait_for_title("Art")
    window.click("Player standing")
    window.wait_for_text("has one colour")
    window.press("Page_Down", "Delete")
    saved_pixel_art(window, game, lambda art: "player-left" in art)
    window.click("Import…")
    window.choose_file("Import Picture", tmp_path / "figure.png")
    window.wait_for_text("add-ons: Player running left")
    window.wait_for_state("Import", "sensitive")
    window.answer("Import", "Import")
    saved_pixel_art(window, game, lambda art: not art)
    assert json.loads(game.read_text())["art"]["5200"]["player-running-origin"] == "edited"
