"""Runner levels that are not 28 by 16, into and out of projects."""
import json

import pytest

from importing import random_level, text_of
from runner_files import LEVELS, kgoldrunner, script
from test_runner_sets import HABITS

SIZES = [(32, 22), (28, 20), (31, 16), (20, 16), (17, 9), (8, 8)]
TO_CORPUS = str.maketrans(" @#H-$0&", ".Bb#-GEM")


def levels_of(width, height, count=3):
    return [random_level(seed, width, height) for seed in range(count)]


def size_of(result):
    grid = result.project.get("grid", {"width": 28, "height": 16})
    return grid["width"], grid["height"]


def filled_out(level, width, height):
    left = (width - len(level[0])) // 2
    return [("@" * left + row).ljust(width, "@") for row in level + [""] * (height - len(level))]


def verdicts(cli):
    report = json.loads(cli("solve", "out.tilespool", "--json").stdout)
    return [level["verdict"] for level in report["levels"]]


@pytest.mark.parametrize("width, height", SIZES)
def test_text_decides_the_size(load, width, height):
    levels = levels_of(width, height)
    result = load("a.txt", text_of(*levels))
    assert (size_of(result), result.grids, result.notes) == ((width, height), levels, "")


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("width, height", SIZES[:2])
def test_text_as_people_save_it(load, habit, width, height):
    levels = levels_of(width, height)
    assert load("a.txt", HABITS[habit](text_of(*levels))).grids == levels


@pytest.mark.parametrize("name, write", [("game_test.txt", kgoldrunner), ("tall.js", script)])
def test_sets_come_uncut(load, name, write):
    levels = [level[2:] + [" " * 28] * 2 for level in levels_of(28, 20)]
    result = load(name, write(levels))
    assert result.grids == levels and "ends early" not in result.notes


@pytest.mark.parametrize("damage, message", [
    (lambda rows: rows[:-1], "has 15 rows, but needs 16"),
    (lambda rows: rows[:7] + [rows[7] + "#"] + rows[8:], "29 cells wide")])
def test_a_mistake_is_not_taken_for_a_size(refuse, damage, message):
    solid = [["#" * 28] * 15 + level[-1:] for level in LEVELS[:3]]
    assert message in refuse("a.txt", text_of(solid[0], damage(solid[1]), solid[2]))


@pytest.mark.parametrize("name, options", [
    ("a.txt", ()), ("a.tmx", ()), ("a.tmj", ()), ("a.csv", ("--size", "32x22")),
    *(("a.data", ("--size", "32x22", "--codec", codec))
      for codec in ("raw", "rle", "zx0", "model"))])
def test_exports_come_back(cli, load, name, options):
    levels = levels_of(32, 22)
    load("first.txt", text_of(*levels))
    cli("export", "out.tilespool", *options[2:], "-o", name)
    assert load(name, None, *options).grids == levels


@pytest.mark.parametrize("width, height", [(32, 22), (28, 20)])
def test_one_level_of_numbers_tells_its_size(cli, load, width, height):
    levels = levels_of(width, height, 1)
    load("first.txt", text_of(*levels))
    cli("export", "out.tilespool", "-o", "a.csv")
    assert load("a.csv").grids == levels


def test_share_codes_have_one_size(cli):
    cli("new", "runner", "--size", "28x20", "-o", "a.tilespool")
    assert "28 by 20" in cli("export", "a.tilespool", "-o", "a.share", status=1).stderr


def test_a_new_project_holds_its_largest_levels(load, tmp_path):
    tall, wide = levels_of(28, 20, 1), levels_of(32, 16, 1)
    (tmp_path / "wide.txt").write_text(text_of(*wide))
    for result in (load("tall.txt", text_of(*tall), "wide.txt"),
                   load("both.js", script(tall + wide))):
        assert result.grids == [filled_out(level, 32, 20) for level in tall + wide]
        assert "28 by 20 are filled out to 32 by 20" in result.notes
        assert "32 by 16 are filled out" in result.notes


@pytest.mark.parametrize("name", ["a.txt", "a.tmx", "a.share"])
def test_smaller_levels_join_a_project_and_are_still_won(cli, load, name):
    cli("new", "runner", "-o", "small.tilespool")
    cli("export", "small.tilespool", "-o", name)
    small = load(name).grids[0]
    cli("new", "runner", "--size", "32x22", "-o", "large.tilespool")
    result = load(name, None, "--into", "large.tilespool")
    assert result.grids[1] == filled_out(small, 32, 22)
    assert "28 by 16 are filled out to 32 by 22" in result.notes
    assert verdicts(cli) == ["won", "won"]


@pytest.mark.parametrize("name", ["a.txt", "a.tmx"])
def test_larger_levels_need_a_choice(cli, load, refuse, name):
    large = levels_of(32, 22)
    load("first.txt", text_of(*large))
    cli("export", "out.tilespool", "-o", name)
    cli("new", "runner", "-o", "small.tilespool")
    into = ("--into", "small.tilespool")
    message = refuse(name, None, *into)
    assert all(word in message for word in ("32 by 22", "28 by 16", "--size", "--crop"))

    cropped = load(name, None, *into, "--crop")
    assert cropped.grids[1:] == [[row[:28] for row in level[6:]] for level in large]
    grown = load(name, None, *into, "--size", "32x22")
    assert grown.grids == [filled_out(cropped.grids[0], 32, 22), *large]
    assert "grow from 28 by 16 to 32 by 22" in grown.notes
    assert "would cut" in cli("import", name, *into, "--size", "32x15", "-o", "no.tilespool",
                              status=2).stderr


def test_the_corpus_lacks_ways_out_and_gets_them(cli, load):
    level = [" " * 32] * 18 + [row.ljust(32) for row in (
        "      $", "  ####H##", " &    H")] + ["#" * 32]
    nobody = [row.replace("&", " ") for row in level]
    result = load("a.txt", text_of(level, nobody).translate(TO_CORPUS))
    assert [row.replace("S", " ") for row in result.grids[0]] == level
    assert "escape ladders" in result.notes and "Level 2 has no player" in result.notes
    assert verdicts(cli) == ["won", "won"]


@pytest.mark.parametrize("size", ["33x22", "32x23", "7x16", "tall"])
def test_sizes_out_of_range(cli, size):
    cli("new", "runner", "--size", size, "-o", "a.tilespool", status=2)
