"""Atari fonts as people have them, and the title screen that they letter."""
import json
import random
from pathlib import Path

import pytest
from PIL import Image

ART = Path(__file__).parent / "art"
FONT = (ART / "wide.fnt").read_bytes()
LEGEND_HEIGHT = 37


def letter(project, sheet, index):
    return [row.split()[index] for row in project["art"]["5200"][sheet]]


def with_glyph(character, rows):
    at = (ord(character) - ord(" ")) * 8
    return FONT[:at] + bytes(rows) + FONT[at + 8:]


@pytest.mark.parametrize("content, note", [
    ((ART / "four-fonts.fnt").read_bytes(), "3 more are dropped"),
    (FONT * 2, "1 more is dropped"), (FONT * 9, "8 more"), (FONT + b"\x9b", ""),
    (FONT + bytes(128), ""), (FONT[:512], ""), (b"\xff\xff\x00\x90\xff\x93" + FONT, ""),
], ids=["four", "two", "nine", "end-of-line", "padded", "half", "binary-load"])
def test_the_first_font_in_a_file_is_taken(load, content, note):
    wanted = load("a.fnt", FONT).project["art"]
    result = load("a.fnt", content)
    assert result.project["art"] == wanted and note in result.notes


def test_another_programs_font_is_refused(refuse):
    assert "is text" in refuse("a.fnt", "char id=32 x=0 y=0 width=4\n" * 40)


@pytest.mark.parametrize("kind, legend_top", [("runner", 136), ("scroller", 133), ("dungeon", 133)])
def test_wide_letters_leave_a_gap_in_the_instructions(cli, load, tmp_path, kind, legend_top):
    load("a.fnt", FONT, "--kind", kind)
    cli("export", "out.tilespool", "-o", "out.a52")
    cli("run", "out.a52", "--png", "title.png")
    title = Image.open(tmp_path / "title.png").convert("RGB")
    top = (title.height - 192) // 2 + legend_top
    legend = title.crop((0, top, title.width, top + LEGEND_HEIGHT))
    inked = "".join(".#"[len(legend.crop((x, 0, x + 1, LEGEND_HEIGHT)).getcolors()) > 1]
                    for x in range(title.width))
    margin = "." * ((title.width - 320) // 2 + 2)
    assert inked.startswith(margin) and inked.endswith(margin)
    assert "." * 12 in inked[title.width // 2 - 40:title.width // 2 + 40]
    assert inked.count("#") > 200


def test_narrowing_keeps_a_letters_strokes(load):
    tall_e = [0xFF, 0xC0, 0xC0, 0xFC, 0xC0, 0xC0, 0xC0, 0xFF]
    rows = letter(load("a.fnt", with_glyph("E", tall_e)).project, "letters", 4)
    assert rows[0] == rows[-1] == "11111" and sum(row.count("1") > 2 for row in rows) == 3
    slashed = [0, 0x3C, 0x66, 0x6E, 0x76, 0x66, 0x3C, 0]
    assert letter(load("a.fnt", with_glyph("0", slashed)).project, "digits", 0)[2:6] == ["1.1"] * 4


def test_a_blank_glyph_leaves_the_letter_that_was_there(load):
    result = load("a.fnt", with_glyph("Q", [0] * 8))
    assert "1" in "".join(letter(result.project, "letters", 16)) and "were: Q" in result.notes


@pytest.mark.parametrize("font, changed", [(FONT, "letters"),
                                           (random.Random(1).randbytes(1024), "tile-3")],
                         ids=["text", "graphics"])
def test_a_font_leaves_the_tiles_in_use(cli, load, tmp_path, font, changed):
    cli("new", "dungeon", "-o", "out.tilespool")
    before = json.loads((tmp_path / "out.tilespool").read_text())["art"]["5200"]
    after = load("a.fnt", font, "--into", "out.tilespool").project["art"]["5200"]
    assert all(after[f"tile-{tile}"] == before[f"tile-{tile}"] for tile in range(3))
    assert after[changed] != before[changed]


@pytest.fixture
def alphabet(cli, tmp_path):
    cli("new", "runner", "-o", "plain.tilespool")
    cli("export", "plain.tilespool", "-o", "plain.fnt")
    return (tmp_path / "plain.fnt").read_bytes()


@pytest.mark.parametrize("size", [1281, 1408])
def test_a_file_of_an_odd_size_is_a_font_if_it_has_an_alphabet(load, refuse, alphabet, size):
    wanted = load("a.fnt", alphabet).project["art"]
    assert load("a.fnt", alphabet.ljust(size, b"\0")).project["art"] == wanted
    assert f"{size} bytes" in refuse("a.fnt", random.Random(1).randbytes(size))


def test_letters_that_fill_their_cells_are_not_taken_for_scenery(load, alphabet):
    font = b""
    for at in range(0, 1024, 8):
        glyph = Image.frombytes("1", (8, 8), alphabet[at:at + 8])
        font += glyph.crop(glyph.getbbox()).resize((8, 8)).tobytes()
    assert "lettering" in load("a.fnt", font, "--kind", "dungeon").notes


def test_a_font_of_graphics_makes_a_game_with_tiles(load):
    graphics = random.Random(1).randbytes(1024)
    assert load("a.fnt", graphics).project["kind"] == "dungeon"
    assert load("a.fnt", FONT).project["kind"] == "runner"
    assert "no alphabet" in load("a.fnt", graphics, "--kind", "runner").notes
