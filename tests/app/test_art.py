"""The art editor, through its real window."""
import json

import pytest
from PIL import Image

from window import ask_x, xdotool

MACHINES = {"zx81": "ZX81", "5200": "Atari 5200"}


def open_art(window, machine):
    window.click("Edit Art")
    window.wait_for_title("Art")
    window.click(MACHINES[machine])
    window.wait_for_state(MACHINES[machine], "pressed")


def close_art(window, game):
    window.press("ctrl+w")
    window.wait_for_title(game.name)


def saved_art(window, game, is_expected):
    """Saves from the art window until the file's art is as expected."""
    def attempt():
        window.press("ctrl+s")
        art = json.loads(game.read_text())["art"]
        return is_expected(art) and art
    return window.wait(attempt, "the art to be saved")


def draw(window, *dots, grid, button=1):
    window.drag(*dots, grid=grid, button=button, canvas="Art canvas")


def test_drawing_pixels_derives_a_character_in_one_step(window, game):
    default = json.loads(game.read_text())["art"]
    open_art(window, "5200")
    window.click("Brick")
    window.press("u")
    window.wait_for_state("Rectangle", "pressed")
    window.press("Delete")
    cleared = saved_art(window, game, lambda art: art["5200"]["brick"] == ["....."] * 11)
    assert cleared["zx81"]["brick"] == ["80"]

    window.click("Steel")
    draw(window, (0, 0), (4, 10), (4, 4), grid=(5, 11))
    art = saved_art(window, game, lambda art: art["5200"]["brick"] == ["22222"] * 5 + ["....."] * 6)
    assert art["5200"]["brick-origin"] == "edited"
    assert (art["zx81"]["brick"], art["zx81"]["brick-origin"]) == (["83"], "derived")

    draw(window, (2, 9), grid=(5, 11), button=3)
    window.press("b", *["Up"] * 9, "space")
    saved_art(window, game, lambda art: art["5200"]["brick"][0] == "22.22")
    window.press("ctrl+z", "ctrl+z")
    saved_art(window, game, lambda art: art == cleared)

    close_art(window, game)
    window.press("ctrl+z")
    assert window.save(game)["art"] == default


def test_art_opens_at_the_chosen_tile_and_a_click_leaves_the_keys_to_the_canvas(window, game):
    window.press("7")
    open_art(window, "5200")
    window.press("ctrl+m")
    window.click("Rope")
    window.wait_for_state("Art canvas", "focused")
    close_art(window, game)
    open_art(window, "zx81")
    window.wait_for_state("Art canvas", "focused")
    window.press("Delete")
    saved_art(window, game, lambda art: art["zx81"]["gold"] == ["80"])  # the field is black


def test_characters_block_pixels_and_following(window, game):
    default = json.loads(game.read_text())["art"]
    open_art(window, "zx81")
    window.click("Gold")
    window.click("Inverse Q")
    saved_art(window, game, lambda art: art["zx81"]["gold"] == ["B6"])
    window.click("White")
    draw(window, (0, 0), (1, 0), grid=(2, 2))
    art = saved_art(window, game, lambda art: art["zx81"]["gold"] == ["83"])
    assert art["5200"]["gold"] == ["33333"] * 5 + ["....."] * 6

    window.press("ctrl+m")
    window.wait_for_text("Derived from the ZX81")
    window.press("y")
    flipped = saved_art(window, game, lambda art: art["5200"]["gold"][-1] == "33333")
    assert flipped["zx81"] == art["zx81"]
    window.click("Follow the ZX81")
    saved_art(window, game, lambda now: now == art)
    window.press("ctrl+m")
    window.wait_for_text("Edited by hand")
    window.click("Revert")
    saved_art(window, game, lambda now: now == default)


def test_frames_and_colours_from_the_keyboard(window, game):
    open_art(window, "zx81")
    window.click("White")  # which has the focus, and goes away with the machine
    window.press("ctrl+m", "Page_Down", "Page_Down")
    window.wait_for_text("Frame 1 of 3")
    window.press("Delete", "3", "l", "space", "Right", "Right", "space", "ctrl+c")
    window.press("shift+Right", "ctrl+v", "x", "alt+Down")
    art = saved_art(window, game, lambda art: art["5200"]["crumbling"][1].startswith("..... ..333"))
    assert art["5200"]["crumbling"][0].startswith("333.. .....")

    window.click("Gold colour")
    window.find("Gold, brightness 7 ($1C)")
    window.press("Down", "Left", "Return")
    saved_art(window, game, lambda art: art["5200"]["scenery-colors"] == ["0036962A"])


@pytest.mark.parametrize("name", ["Canvas", "Game screen"])
def test_the_main_window_follows(window, game, name):
    def has_pink():
        colours = window.picture().crop(place).getcolors(1 << 24)
        return any(red > 200 > blue > green + 20 for count, (red, green, blue) in colours
                   if count > 100)
    window.press("ctrl+m")
    place = window.bounds(name)
    assert not has_pink()
    open_art(window, "5200")
    window.click("Brick colour")
    window.find("Red, brightness 4 ($36)")
    window.press("Down", "Right", "Right", "Return")
    saved_art(window, game, lambda art: art["5200"]["scenery-colors"] == ["004A961C"])
    xdotool("getactivewindow", "windowmove", 0, 780)
    window.wait(has_pink, f"pink bricks in {name}")


def test_it_closes_with_the_project(window, game):
    open_art(window, "5200")
    xdotool("search", "--name", game.name, "windowactivate")
    window.wait_for_title(game.name)
    window.press("ctrl+w")
    window.wait(lambda: not ask_x("search", "--onlyvisible", "--name", "^Art$"), "it to close")
    window.wait(lambda: window.title() == "Tilespool", "the welcome page")


def title_of_export(cli, game, extension):
    cli("export", game, "-o", f"game.{extension}")
    cli("run", f"game.{extension}", "--strict", "--frames", 200, "--png", "title.png")
    return Image.open(game.parent / "title.png").convert("RGB")


@pytest.mark.parametrize("machine", MACHINES)
def test_a_drawn_title_is_exported_and_counted(window, game, cli, machine):
    def light_share(extension):
        picture = title_of_export(cli, game, extension).convert("L")
        middle = picture.crop([side * quarter // 4 for quarter in (1, 3) for side in picture.size])
        return sum(middle.histogram()[128:]) / (middle.width * middle.height)

    def memory():
        return {widget.name for widget in window.widgets() if widget.name.endswith("bytes free")}

    assert light_share("p") < 0.6 and light_share("a52") < 0.6
    before = window.wait(lambda: len(free := memory()) == 2 and free, "both memory bars")
    open_art(window, machine)
    window.press("ctrl+f", *"title", "Return")
    window.wait_for_text("Composed from")
    size = window.wait_for_text("packed")
    if machine == "zx81":
        window.press("t")
        window.type("hi")
        art = saved_art(window, game, lambda art: "ADAE" in art["zx81"].get("title", [""])[0])
        assert art["5200"]["title-origin"] == "derived"
        window.press("Escape", "0")
    else:
        window.press("3")
    window.press("Delete", "f", "space")
    saved_art(window, game, lambda art: art["zx81"].get("title") == ["00" * 32] * 24)
    assert window.wait_for_text("packed").split("·")[-1] != size.split("·")[-1]
    assert light_share("p") == light_share("a52") == 1

    close_art(window, game)
    window.wait(lambda: len(memory() - before) == 2, "both memory bars to change")


def test_typing_on_a_picture_in_the_5200s_lettering(window, game):
    def shows(*lines):
        """Waits for these letters, each with its ink, from column 11 and row 21 of the picture."""
        expected = [["."] * 100 for _ in range(80)]
        for number, line in enumerate(lines):
            for index, (letter, ink) in enumerate(line.split()):
                for y, row in enumerate(font, 20 + 9 * number):
                    x, glyph = 10 + 4 * index, row.split()[ord(letter) - ord("A")]
                    expected[y][x:x + 3] = glyph[:3].replace("1", ink)
        rows = ["".join(row) for row in expected]
        return saved_art(window, game, lambda art: art["5200"].get("story-1") == rows)

    font = json.loads(game.read_text())["art"]["5200"]["letters"]
    open_art(window, "5200")
    window.press("ctrl+f", *"picture", "Return", "3", "t")
    window.wait_for_state("Text", "pressed")
    window.press(*["Right"] * 10, *["Down"] * 20)
    window.type("hix")
    window.press("BackSpace", "Return")
    window.click("Steel")
    window.wait_for_state("Art canvas", "focused")
    window.type("to")
    assert shows("H3 I3", "T2 O2")["zx81"]["story-1-origin"] == "derived"
    window.press("ctrl+z", "a")
    shows("H3 I3", "T2 A2")
    window.press(*["BackSpace"] * 4, "e")
    shows("H3 E2")


def test_a_large_boss_is_drawn_on_either_machine(launch, cli, tmp_path):
    game = tmp_path / "dungeon.tilespool"
    cli("new", "dungeon", "-o", game)
    window = launch(game)
    window.wait_for_title(game.name)
    open_art(window, "5200")
    window.press("ctrl+f", *"large", "Return")
    window.find("As in the game")
    window.press("Delete", "u", "space", "shift+Down", "Up", "shift+Right", "Left", "space")
    saved_art(window, game, lambda art: art["zx81"].get("giant-1", [""])[0][:8] == "80800000")
    window.press("ctrl+m", "y")
    saved_art(window, game, lambda art: art["zx81"]["giant-1"][3][:8] == "80800000")


@pytest.mark.parametrize("machine", MACHINES)
def test_the_heros_frames_are_named(launch, cli, tmp_path, machine):
    cli("new", "dungeon", "-o", "rooms.tilespool")
    window = launch(tmp_path / "rooms.tilespool")
    open_art(window, machine)
    window.press("ctrl+f")
    window.type("Hero")
    window.click("Hero")
    window.wait_for_text("North 1 · Column 1")


def test_the_art_window_has_the_preview_beside_it(window):
    open_art(window, "5200")
    window.click("Brick")
    before = window.wait(lambda: (shot := window.picture("Preview")).getbbox() and shot)
    window.press("Delete")
    window.wait(lambda: window.picture("Preview") != before, "the preview to change")
