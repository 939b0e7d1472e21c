"""The definition editor, and the art of defined tiles, through the real windows."""
import json
import signal

import pytest
from PIL import ImageStat

from projects import read_project
from test_art import saved_art
from window import ask_x, centre_of, xdotool

ENEMY = {"name": "Moth", "habitat": "air", "speed": "fast", "weapon": "none", "reload": 20,
         "hit-points": 1, "score": 50, "path": ""}


@pytest.fixture
def game(cli, tmp_path):
    """A white stage with a black, motionless Moth at the top of its first screen."""
    path = tmp_path / "game.tilespool"
    cli("new", "scroller", "-o", path)
    project = read_project(path)
    project["definitions"]["tiles"][:3] = [{"name": name, "ship": "fly"}
                                           for name in ("Sky", "Rock", "Café <b>")]
    project["definitions"]["spawns"][:2] = [ENEMY, {**ENEMY, "name": "Tick", "score": 100}]
    project["levels"] = [{"name": "", "tiles": ["0" * 7] * 16,
                          "spawns": ["." * 7] * 8 + ["...0..."] + ["." * 7] * 7,
                          "walkability": ["." * 7] * 16}]
    project["art"]["zx81"].update({"tile-0": ["00" * 4] * 3, "tile-1": ["80" * 4] * 3,
                                   "enemy-0": ["808080 808080"] * 3})
    path.write_text(json.dumps(project))
    return path


def open_tiles(window):
    window.find("Canvas")
    window.press("ctrl+shift+t")
    window.wait_for_title("Tiles")
    window.wait_for_state("1 Rock", "selected")


def open_enemies(window):
    open_tiles(window)
    window.click("Enemy Types")
    window.wait_for_state("0 Moth", "selected")


def saved(window, game, layer, index, expected):
    """Saves from the definition window until one definition has the expected values."""
    def attempt():
        window.press("ctrl+s")
        return expected.items() <= read_project(game)["definitions"][layer][index].items()
    window.wait(attempt, f"{expected} to be saved")


def test_every_property_by_keyboard_each_in_one_step(window, game):
    open_enemies(window)
    window.click("Draw for ZX81")
    window.wait_for_title("Art")
    window.press("ctrl+w")
    window.wait_for_title("Enemy Types")
    window.press("Tab", "Tab")
    window.type("Night hawk")
    window.find("0 Night hawk")
    edits = [{"name": "Night hawk"}]
    for key, edit in (("Down", {"habitat": "ground"}), ("Down", {"speed": "medium"}),
                      ("End", {"weapon": "aimed-spread"})):
        window.press("Tab", "space")
        window.wait(lambda: any(w.getRoleName() == "list item" and w.getState().contains(
            window.atspi.STATE_FOCUSED) for w in window.widgets()), "the choices")
        window.press(key, "Return")
        saved(window, game, "spawns", 0, edit)
        edits.append(edit)
    for text, edit in (("33", {"reload": 33}), ("3", {"burst": 3}),
                       ("999", {"hit-points": 250}), ("123", {"score": 100})):
        window.press("Tab")
        window.type(text)
        edits.append(edit)
    while edits:
        saved(window, game, "spawns", 0,
              {**ENEMY, **{key: value for edit in edits for key, value in edit.items()}})
        window.press("ctrl+z")
        edits.pop()
    saved(window, game, "spawns", 0, ENEMY)


def test_a_half_typed_number_outlasts_a_save(window, game):
    open_enemies(window)
    window.click("Draw for ZX81")
    window.wait_for_title("Art")
    window.press("ctrl+w")
    window.wait_for_title("Enemy Types")
    window.press("Tab", "Tab", "x", *["Tab"] * 4)
    window.wait(lambda: ask_x("search", "--name", "•"), "the project to be changed")
    # Stopped, the editor gets both keys before the save can end.
    window.process.send_signal(signal.SIGSTOP)
    window.press("ctrl+s", "3")
    window.process.send_signal(signal.SIGCONT)
    window.wait(lambda: not ask_x("search", "--name", "•"), "the project to be saved")
    window.press("7")
    saved(window, game, "spawns", 0, {"name": "x", "reload": 37})


def test_a_path_by_keys_and_by_pointer(window, game):
    open_enemies(window)
    window.click("Wait")
    window.press("Down", "c", "Right", "e", "7", "BackSpace")
    saved(window, game, "spawns", 0, {"path": "52369"})
    window.wait_for_text("5 of 48 steps")
    window.press("Delete", *["space"] * 50)
    saved(window, game, "spawns", 0, {"path": "5" * 48})
    window.press("Delete")
    window.wait_for_text("0 of 48 steps")

    # The field is 28 steps across and 19 down, and a path starts at (14, 1).
    field = window.level_bounds("Path canvas")
    xdotool("mousemove", *centre_of((14, 1), field, (28, 19)), "mousedown", 1)
    try:
        for place, steps in (((14, 5), 4), ((17, 8), 7), ((15, 8), 9)):
            xdotool("mousemove", *centre_of(place, field, (28, 19)))
            window.wait_for_text(f"{steps} of 48 steps")
    finally:
        xdotool("mouseup", 1)
    saved(window, game, "spawns", 0, {"path": "222233344"})
    window.press("Page_Down")
    window.wait_for_state("1 Tick", "selected")
    window.press("ctrl+z")
    window.wait_for_state("0 Moth", "selected")
    saved(window, game, "spawns", 0, ENEMY)


def test_the_game_flies_the_path(window, game):
    def middle_is_dark():
        picture = window.picture("Game screen").convert("L")
        x, y = picture.width // 2, picture.height // 2
        return ImageStat.Stat(picture.crop((x - 4, y - 4, x + 4, y + 4))).mean[0] < 64
    open_enemies(window)
    window.click("Wait")
    window.press("Delete", *["Down"] * 8, *["space"] * 40)
    window.wait_for_text("48 of 48 steps")
    window.press("ctrl+w")
    window.wait_for_title(game.name)
    window.press("F5")
    window.wait_for_state("Game screen", "focused")
    window.wait(lambda: not middle_is_dark(), "the sky")
    with window.holding("Left"):
        window.wait(middle_is_dark, "the Moth to come down")


def test_a_tile_that_crashes_is_checked_and_undone_from_the_main_window(window, game):
    problem = "crashes all the way across"
    open_tiles(window)
    window.press("Page_Up", "Tab", "space")
    window.click("Crashes into it")
    saved(window, game, "tiles", 0, {"ship": "crash"})
    window.press("ctrl+w")
    window.wait_for_text(problem)
    window.press("ctrl+z")
    window.wait(lambda: not window.says(problem), "the problem to go")
    assert window.save(game)["definitions"]["tiles"][0] == {"name": "Sky", "ship": "fly"}


def test_pasting_brings_the_art_to_the_preview(window, game):
    def darkness():
        return 255 - ImageStat.Stat(window.picture().crop(screen).convert("L")).mean[0]
    screen = window.bounds("Game screen")
    window.wait(lambda: darkness() < 100, "a white sky")
    open_tiles(window)
    window.click("Copy")
    window.click("0 Sky")
    window.click("Paste")
    saved(window, game, "tiles", 0, {"name": "Rock"})
    xdotool("getactivewindow", "windowmove", 0, 780)
    window.wait(lambda: darkness() > 100, "a black sky")
    window.press("ctrl+z")
    window.wait(lambda: darkness() < 100, "the white sky again")


def test_a_name_stops_at_a_whole_character(window, game):
    open_tiles(window)
    window.type("a" * 62 + "é!?")
    saved(window, game, "tiles", 1, {"name": "a" * 62 + "!"})


def test_finding_and_drawing_a_named_sheet(window, game):
    open_enemies(window)
    window.click("Draw for Atari 5200")
    window.wait_for_title("Art")
    window.wait_for_state("Atari 5200", "pressed")
    window.find("0 Moth colour")
    window.press("ctrl+f")
    window.type("cafe")
    window.wait_for_state("2 Café <b>", "selected")
    window.press("Return", "Delete", "3", "f", "space")
    art = saved_art(window, game, lambda art: art["5200"]["tile-2"] == ["3" * 16] * 24)
    assert art["zx81"]["tile-2-origin"] == "derived"


def test_glyphs_are_counted_as_tiles_are_drawn(launch, game, cli):
    project = read_project(game)
    for tile in range(32):
        # The first 126 characters each spell their number, in base 4, and the rest are blank.
        numbers = [n if n <= 126 else 0 for n in range(12 * tile + 1, 12 * tile + 13)]
        lines = ["".join(".123"[n >> shift & 3] for shift in (6, 4, 2, 0)) for n in numbers]
        project["art"]["5200"][f"tile-{tile}"] = ["".join(lines[y // 8 * 4:][:4])
                                                  for y in range(24)]
    game.write_text(json.dumps(project))
    window = launch(game)
    window.find("Canvas")
    window.press("ctrl+m", "ctrl+t")
    window.wait_for_title("Art")
    window.find("128 of 128 glyphs")  # with the blank and the border
    window.press("ctrl+f")
    window.type("31")
    window.press("Return", "3", "space")
    window.find("129 of 128 glyphs: too many to export")
    window.press("ctrl+s")
    window.wait(lambda: "5200: The tiles need 129 glyphs" in cli("check", game).stdout, "check")
    window.press("ctrl+z")
    window.find("128 of 128 glyphs")


def test_it_closes_with_the_project_in_the_middle_of_a_name(window, game):
    open_tiles(window)
    window.type("Cliff")
    window.find("1 Cliff")
    xdotool("search", "--name", game.name, "windowactivate")
    window.wait_for_title(game.name)
    assert window.save(game)["definitions"]["tiles"][1]["name"] == "Cliff"
    window.press("ctrl+w")
    window.wait(lambda: not ask_x("search", "--onlyvisible", "--name", "^Tiles$"), "it to close")
    window.wait(lambda: window.title() == "Tilespool", "the welcome page")
