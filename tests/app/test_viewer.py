"""A map in the preview: in the viewer, and in the starter programs as their manual says."""
import os
import re
import shlex
import subprocess
import time
from pathlib import Path

import pytest
from PIL import Image, ImageChops

import maps

ROOT = Path(__file__).parents[2]


def ground(window):
    """The bottom of the emulated picture, where the figure never is."""
    picture = window.picture("Game screen")
    return picture.crop((0, picture.height * 2 // 3, picture.width, picture.height))


def drawn(window, is_coloured):
    """The ground, once it is in the colours of one machine."""
    def attempt():
        picture = ground(window)
        colours = set(picture.getdata())
        has_sky = any(blue > red + 80 for red, _, blue in colours)
        return len(colours) > 2 and has_sky == is_coloured and picture
    return window.wait(attempt, "the map to show")


def wait_for_change(window, before, what):
    def has_changed():
        now = ground(window)
        box = now.size == before.size and ImageChops.difference(now, before).getbbox()
        return box and box[2] - box[0] > before.width / 3
    window.wait(has_changed, what)


def test_a_map_from_tiled_is_painted_and_walked(build, launch, tmp_path):
    rows = maps.write_side_scroller(tmp_path)
    path = tmp_path / "game.tilespool"
    subprocess.run([build / "tilespool-cli", "import", "level.tmx", "--kind", "map", "-o", path],
                   cwd=tmp_path, check=True)
    window = launch(path)
    window.wait_for_title(path.name)
    window.press(str(maps.BRICK))

    # Each stroke is in the top row, near one end of the part of the map that the canvas shows.
    for machine, tenth in [("ZX81", 9), ("Atari 5200", 0)]:
        window.click(machine)
        before = drawn(window, is_coloured=machine != "ZX81")
        window.drag((tenth, 0), grid=(10, 40))  # the bounds take in the scroll bar
        wait_for_change(window, before, "the preview to follow the brush")

        window.press("F5")
        window.wait(lambda: window.picture("Game screen").width > 1000, "the game to get the room")
        before = drawn(window, is_coloured=machine != "ZX81")
        with window.holding("z"), window.holding("Right"):
            wait_for_change(window, before, "the map to scroll")
        window.press("Escape")
        window.wait(lambda: window.picture("Game screen").width < 500, "the painting layout")
        window.find("Resume")

    [level] = window.save(path)["levels"]
    saved = [list(bytes.fromhex(row.replace(".", "0"))) for row in level["tiles"]]
    assert saved[1:] == rows[1:]
    assert [tile for tile in saved[0] if tile != maps.SKY] == [maps.BRICK] * 2


def follow_manual(build, heading, folder):
    """Runs a section's commands but the last, which opens the window. Returns them all."""
    section = (ROOT / "docs/starters.md").read_text().split(f"## {heading}\n")[1].split("##")[0]
    commands = re.findall(r"^    (.+)", section, re.MULTILINE)
    installed = shlex.quote(str(ROOT / "data"))
    script = "\n".join(commands[:-1]).replace("/usr/share/tilespool", installed)
    result = subprocess.run(["sh", "-ec", script], cwd=folder, capture_output=True, text=True,
                            env=os.environ | {"PATH": f"{build}:{os.environ['PATH']}"})
    assert (result.returncode, result.stderr) == (0, "")
    return commands


def wait_for_marks(window, condition, what):
    """Gives `condition` the box around all that is not background, in shares of the picture."""
    def attempt():
        whole = window.picture("Game screen")
        background = Image.new("RGB", whole.size, whole.getpixel((whole.width // 2,
                                                                  whole.height * 3 // 4)))
        unlike = ImageChops.difference(whole, background).convert("L")
        left, top, right, bottom = unlike.point(lambda value: value == 0).getbbox()
        width, height = right - left - 8, bottom - top - 8
        box = unlike.crop((left + 4, top + 4, right - 4, bottom - 4)).getbbox()
        return box and condition(box[0] / width, box[1] / height, box[2] / width,
                                 box[3] / height) and whole
    return window.wait(attempt, what)


@pytest.mark.parametrize("heading, machine, source, key, old, new", [
    ("Build the ZX81's", "ZX81", "starter.asm", "6", "equ 97h", "equ 80h"),
    ("Build the 5200's", "Atari 5200", "starter.s", "Down", "= $0E", "= $36"),
])
def test_from_a_starter_to_a_live_preview(build, launch, tmp_path, heading, machine, source, key,
                                          old, new):
    commands = follow_manual(build, heading, tmp_path)
    folder = tmp_path / "mine"
    window = launch(folder / commands[-1].split()[1])
    window.wait_for_title("game.tilespool")
    window.click(machine)
    wait_for_marks(window, lambda left, top, right, bottom: right < 0.15 and bottom < 0.2,
                   "the starter's figure, in its corner")

    window.press("1")
    window.drag((0, 8), (20, 8), grid=(64, 24))
    wait_for_marks(window, lambda left, top, right, bottom: right > 0.5, "the wall")

    window.press("F5")
    window.wait(lambda: window.picture("Game screen").width > 1000, "the game to get the room")
    with window.holding(key):
        for what in ("the figure to walk down to the wall", "it to stay there"):
            wait_for_marks(window, lambda left, top, right, bottom: 0.3 < top and bottom < 0.45,
                           what)
            time.sleep(0.5)
    window.press("Escape")
    before = wait_for_marks(window, lambda left, top, right, bottom: top < 0.15 and
                            window.picture("Game screen").width < 500, "the painting layout")

    (folder / source).write_text((folder / source).read_text().replace(old, new))
    subprocess.run(commands[-3].split(), cwd=folder, check=True)

    def has_new_figure():
        box = ImageChops.difference(window.picture("Game screen"), before).getbbox()
        return box and box[2] < before.width / 4 and box[3] < before.height / 4
    window.wait(has_new_figure, "the new figure")
