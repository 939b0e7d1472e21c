"""A map in the preview: in the viewer, and in the starter programs as their manual says."""
import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageChops

import maps

ROOT = Path(__file__).parents[2]
GRID = (200, 14)


def screen(window):
    """Without its top, where a figure that blinks is left."""
    picture = window.picture("Game screen")
    return picture.crop((0, picture.height // 4, picture.width, picture.height))


def drawn(window):
    def attempt():
        picture = screen(window)
        return len(set(picture.getdata())) > 2 and picture
    return window.wait(attempt, "the map to show")


def wait_for_change(window, before, what, share=0.0):
    """Until at least `share` of the picture's width differs from `before`."""
    def has_changed():
        now = screen(window)
        box = now.size == before.size and ImageChops.difference(now, before).getbbox()
        return box and box[2] - box[0] > share * before.width
    window.wait(has_changed, what)


def test_a_map_from_tiled_is_painted_and_walked(build, launch, tmp_path):
    rows = maps.write_side_scroller(tmp_path)
    path = tmp_path / "game.tilespool"
    subprocess.run([build / "tilespool-cli", "import", "level.tmx", "--kind", "map", "-o", path],
                   cwd=tmp_path, check=True)
    window = launch(path)
    window.wait_for_title(path.name)
    window.press(str(maps.BRICK + 1))
    window.drag((6, 0), grid=GRID)
    rows[0][6] = maps.BRICK

    for machine, column in [("ZX81", 100), ("Atari 5200", 180)]:
        window.click(machine)
        before = drawn(window)
        window.drag((column, 2), grid=GRID)
        rows[2][column] = maps.BRICK
        wait_for_change(window, before, "the preview to follow the brush", 0.3)

        window.press("F5")
        window.wait(lambda: window.picture("Game screen").width > 1000, "the game to get the room")
        before = drawn(window)
        with window.holding("z"), window.holding("Left"):
            wait_for_change(window, before, "the map to scroll", 0.3)
        window.press("Escape")
        window.wait(lambda: window.picture("Game screen").width < 500, "the painting layout")
        window.find("Resume")

    [level] = window.save(path)["levels"]
    assert [list(bytes.fromhex(row.replace(".", "0"))) for row in level["tiles"]] == rows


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

    window.press("2")
    window.drag((0, 8), (20, 8), grid=(64, 24))
    wait_for_marks(window, lambda left, top, right, bottom: right > 0.5, "the wall")

    window.press("F5")
    window.wait(lambda: window.picture("Game screen").width > 1000, "the game to get the room")
    with window.holding(key):
        wait_for_marks(window, lambda left, top, right, bottom: 0.3 < top and bottom < 0.45,
                       "the figure to walk down to the wall")
    window.press("Escape")
    before = wait_for_marks(window, lambda left, top, right, bottom: top < 0.15 and
                            window.picture("Game screen").width < 500, "the painting layout")

    (folder / source).write_text((folder / source).read_text().replace(old, new))
    subprocess.run(commands[-3].split(), cwd=folder, check=True)
    window.wait(lambda: window.picture("Game screen") != before, "the new figure")
