"""Pictures and fonts, in and out."""
import io
import json
import random

import pytest
from PIL import Image

from projects import read_project


def png(picture):
    picture.save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def strip(*boxes, size=16, background="black", mode="RGB"):
    """A tile for each box, which is a colour and the quarters that it covers."""
    picture = Image.new(mode, (size * len(boxes), size), background)
    for n, (colour, *box) in enumerate(boxes):
        left, top, right, bottom = (side * size // 2 for side in box)
        picture.paste(colour, (n * size + left, top, n * size + right, bottom))
    return picture


TILES = [("black", 0, 0, 2, 2), ("white", 0, 0, 1, 2), ("white", 0, 0, 1, 2), ("red", 0, 1, 2, 2)]


@pytest.fixture
def new(cli, tmp_path):
    def make(kind, *options):
        cli("new", kind, *options, "-o", "out.tilespool")
        return read_project(tmp_path / "out.tilespool")
    return make


@pytest.mark.parametrize("mode, size", [("RGB", 16), ("P", 16), ("RGBA", 8), ("RGB", 48)])
def test_a_tile_sheet_is_merged_and_converted(load, mode, size):
    result = load("Tiles été.PNG", png(strip(*TILES, size=size).convert(mode)), "--kind", "dungeon",
                  "--tile-size", size)
    atari, zx81 = result.project["art"]["5200"], result.project["art"]["zx81"]
    assert atari["tile-1"] == ["3333...."] * 16
    assert atari["tile-2"] == ["........"] * 8 + ["22222222"] * 8
    assert atari["scenery-colors"][0][::6] == "00" and atari["scenery-colors"][0][6:] == "0E"
    assert (zx81["tile-0"], zx81["tile-1"]) == (["0000"] * 2, ["8000"] * 2)
    assert "tile-3-origin" not in atari and "1 tile repeats" in result.notes


def test_black_and_white_tiles_stay_so_on_the_zx81(load):
    zx81 = load("a.png", png(strip(*TILES[:2])), "--kind", "dungeon").project["art"]["zx81"]
    assert (zx81["tile-0"], zx81["tile-1"]) == (["8080"] * 2, ["0080"] * 2)


def test_a_black_and_white_figure_keeps_its_colour(load, new):
    before = new("dungeon")["art"]["5200"]
    after = load("a.png", png(strip(("white", 1, 0, 2, 2))), "--into", "out.tilespool",
                 "--sheet", "monster-2").project["art"]["5200"]
    assert after["monster-2"] != before["monster-2"]
    assert after["monster-colors"] == before["monster-colors"]


def test_black_lines_on_nothing_stay_visible(cli, load, tmp_path):
    load("a.png", png(strip(("black", 0, 0, 1, 1), ("red", 0, 0, 2, 1), background=(0, 0, 0, 0),
                            mode="RGBA")), "--kind", "dungeon", "--art")
    cli("export", "out.tilespool", "-o", "out.png")
    picture = Image.open(tmp_path / "out.png").convert("L")
    assert picture.getpixel((44, 44)) - picture.getpixel((36, 36)) > 40


def test_tiles_that_do_not_fit_are_listed(load):
    noise = Image.frombytes("L", (16 * 40, 16), random.Random(1).randbytes(16 * 40 * 16))
    assert "last 11 parts" in load("a.png", png(noise), "--kind", "dungeon").notes


def test_a_runner_sheet_goes_by_tile_code(load):
    result = load("a.png", png(strip(*TILES, size=8)))
    assert [result.project["art"]["zx81"][key] for key in ("block", "brick")] == [["85"], ["85"]]
    assert "False brick" in result.notes


@pytest.mark.parametrize("background, mode", [((0, 0, 0, 0), "RGBA"), ("magenta", "RGB")])
def test_a_sprite_has_its_frames_and_colour(load, new, background, mode):
    before = new("dungeon")
    frames = strip(("lime", 1, 0, 2, 2), ("lime", 0, 1, 2, 2), background=background, mode=mode)
    after = load("a.png", png(frames), "--into", "out.tilespool", "--sheet", "monster-2").project
    assert after["art"]["5200"]["monster-2"] == (["....1111 ........"] * 8
                                                 + ["....1111 11111111"] * 8)
    assert after["art"]["zx81"]["monster-2"] == ["0080 0000", "0080 8080"]
    assert after["art"]["5200"]["monster-colors"] != before["art"]["5200"]["monster-colors"]
    assert after["art"]["5200"]["scenery-colors"] == before["art"]["5200"]["scenery-colors"]
    assert after["levels"] == before["levels"]


@pytest.mark.parametrize("kind, machine, size", [
    ("runner", "zx81", (224, 128)), ("runner", "5200", (280, 176)),
    ("scroller", "5200", (224, 64 * 24)), ("dungeon", "zx81", (512, 176))])
def test_a_picture_of_the_levels(cli, new, tmp_path, kind, machine, size):
    new(kind)
    cli("export", "out.tilespool", "--machine", machine, "-o", "out.png")
    picture = Image.open(tmp_path / "out.png").convert("RGB")
    assert picture.size == size
    assert (len(picture.getcolors()) == 2) == (machine == "zx81")


def test_a_picture_has_the_colour_bands(cli, new, tmp_path):
    project = new("runner")
    project["levels"][0]["bands"] = [{"row": 3, "background": "0E"}]
    (tmp_path / "out.tilespool").write_text(json.dumps(project))
    cli("export", "out.tilespool", "-o", "out.png")
    picture = Image.open(tmp_path / "out.png").convert("L")
    assert picture.getpixel((0, 21)) < 60 and picture.getpixel((0, 22)) > 200


@pytest.mark.parametrize("kind", ["runner", "scroller", "dungeon"])
def test_a_font_comes_back_with_just_its_edit(cli, load, new, tmp_path, kind):
    before = new(kind)
    cli("export", "out.tilespool", "-o", "out.fnt")
    font = bytearray((tmp_path / "out.fnt").read_bytes())
    assert len(font) == 1024
    assert load("out.fnt", None, "--into", "out.tilespool").project == before
    font[33 * 8 + 3] ^= 0x10
    assert load("out.fnt", font, "--into", "out.tilespool").project["art"] != before["art"]
    cli("export", "out.tilespool", "-o", "out.fnt")
    assert (tmp_path / "out.fnt").read_bytes() == font


def test_a_strange_font_fills_tiles_or_lettering(load):
    font = bytearray(b"\x55" * 1024)
    font[4 * 8:6 * 8] = b"\x1B" * 8 + b"\xFF" * 8
    font[40 * 8:41 * 8] = bytes([0, 0x66, 0x66, 0x7E, 0x66, 0x66, 0x66, 0])
    tiles = load("a.fnt", font, "--kind", "dungeon").project["art"]["5200"]
    assert tiles["tile-1"] == [".1233333"] * 8 + ["11111111"] * 8
    letters = load("a.fnt", None, "--kind", "dungeon", "--sheet", "letters").project["art"]["5200"]
    aitch = [row.split()[7] for row in letters["letters"]]
    assert aitch == ["....."] + ["11.11"] * 2 + ["11111"] + ["11.11"] * 3


@pytest.mark.parametrize("name, content, options, status, message", [
    ("a.png", png(strip(*TILES))[:-30], [], 1, "cut short"),
    ("a.png", b"GIF89a" * 9, [], 1, "not a PNG"),
    ("a.png", png(Image.new("1", (17, 9))), [], 1, "17 by 9"),
    ("a.png", png(strip(*TILES)), ["--sheet", "nothing"], 2, "player-running"),
    ("a.fnt", bytes(1000), [], 1, "1000 bytes"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_faults_are_named(refuse, name, content, options, status, message):
    assert message in refuse(name, content, *options, status=status)
