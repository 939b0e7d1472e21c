"""Maps as numbers or symbols in plain text."""
import json
from collections import Counter
from pathlib import Path

import pytest

from projects import read_project
from tiled_files import ROOM, cells_with, walks

MAPS = Path(__file__).parent / "maps/unusual"
WORLD = [[0x3d if cell else 0x02 + (x + y) % 2 * 0x1a for x, cell in enumerate(row * 2)]
         for y, row in enumerate(ROOM)]
BLOCKING = "".join("".join("X" if cell == 0x3d and y != 5 else "." for cell in row) + "\n"
                   for y, row in enumerate(WORLD))


def typed(form, between=" "):
    return "".join(between.join(form.format(cell) for cell in row) + "\n" for row in WORLD)


def test_a_room_of_hexadecimal_numbers(load):
    grid, = load(MAPS / "room-hex.txt").grids
    assert Counter("".join(grid)) == {grid[0][0]: 50, grid[1][1]: 124, grid[5][5]: 1,
                                      grid[5][10]: 1}


@pytest.mark.parametrize("text", [
    typed("{:02X}"), typed("{:3}"), typed("0x{:x}", ", "), typed("${:02x}"), typed("{}", "\t"),
    "\ufeff\r\n" + typed(" {:02x}", "").replace("\n", " \r\n") + "\r\n",
], ids=["upper", "aligned", "c", "assembler", "tabs", "windows"])
def test_numbers_in_any_base_and_spacing(load, text):
    assert load("a.txt", text).project == load("a.txt", typed("{:02x}")).project


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("blocking", [BLOCKING, "Walls\n\n" + " ".join(BLOCKING.lower())],
                         ids=["clean", "spaced"])
def test_a_second_file_gives_the_walkability(cli, load, tmp_path, order, blocking):
    (tmp_path / "tiles.txt").write_text("The world\n" + typed("{:02x}"))
    (tmp_path / "second.txt").write_text(blocking)
    first, second = ["tiles.txt", "second.txt"][::order]
    result = load(first, None, second)
    assert [level["name"] for level in result.levels] == ["The world", ""]
    for level in result.levels:
        assert cells_with(walks(result.project, level), 1) == cells_with(ROOM, 1) - {
            (6, 1), (6, 16)}
    assert "warning" not in cli("check", "out.tilespool").stdout


def test_faults_in_typed_maps_are_named(refuse, tmp_path):
    (tmp_path / "tiles.txt").write_text(typed("{:02x}"))
    assert "together with" in refuse("walls.txt", BLOCKING)
    assert "32 by 10, but the map is 32 by 11" in refuse("walls.txt", BLOCKING[33:], "tiles.txt")
    assert "Line 2: Column 2" in refuse("walls.txt", BLOCKING.replace("X.", "Xo", 1), "tiles.txt")
    assert "Line 2: The row has 31" in refuse("a.txt", typed("{:02x}").replace(" 02", "", 1))
    assert "--crop" not in refuse("a.txt", ("F" * 16 + "\n") * 10, "--kind", "dungeon")


def test_packed_bytes_that_fill_a_grid_are_still_bytes(load):
    assert load("a.txt", "2f 2b 1f 1b 2f 2b 1f 1b\n" * 8).grids == [["#" * 28, "@" * 28] * 8] * 2


def test_a_csv_with_too_many_numbers_keeps_the_commonest(load):
    result = load(MAPS / "forty-tiles.csv")
    cells = (MAPS / "forty-tiles.csv").read_text().replace(",", " ").split()
    tiles = dict(zip(map(int, cells), "".join(result.grids[0])))
    assert len({tiles[number] for number in range(32)}) == 32 and "8 rare tiles" in result.notes


def test_a_runner_level_from_the_corpus(load):
    whole = (MAPS / "runner-32x22.txt").read_text().translate(str.maketrans(".Bb#GEM", " @#H$0&"))
    assert load(MAPS / "runner-32x22.txt").grids == [whole.splitlines()]
    assert load(MAPS / "runner-32x22.txt", None, "--crop").grids == [
        (MAPS / "runner-cropped.txt").read_text().splitlines()]


@pytest.mark.parametrize("heights", [[24], [24, 24], [32] * 4, [64] * 8, [20, 16, 48, 30]])
def test_our_scroller_csv_comes_back_with_no_options(cli, load, tmp_path, heights):
    stages = [[f"{y % 9}00100{number}" for y in range(height)]
              for number, height in enumerate(heights)]
    load("a.txt", "\n\n".join("\n".join(stage) for stage in stages))
    cli("export", "out.tilespool", "-o", "map.csv")
    before = read_project(tmp_path / "out.tilespool")
    assert load("map.csv").project == before


@pytest.mark.parametrize("title", ["CAVERNS", "caverns", "Caverns", "STAGE01", "THE-END"])
@pytest.mark.parametrize("gap, row", [("", "00A1000"), ("\n", "00A1000"), ("", "00A1000 .......")])
def test_a_title_as_wide_as_a_scroller_is_no_row(load, title, gap, row):
    stage, = load("a.txt", f"{title}\n{gap}" + f"{row}\n" * 12).levels
    assert (stage["name"], stage["tiles"]) == (title, ["00A1000"] * 12)


def test_a_scroller_s_top_row_of_letters_is_no_title(load):
    rows = ["ABCCCBA"] + ["ABC0CBA"] * 11
    assert load("a.txt", "\n".join(rows)).grids == [rows]


def test_the_cure_for_numbers_that_a_runner_lacks(load, refuse):
    message = refuse("a.txt", typed("{:02x}"), "--kind", "runner")
    assert message.strip().endswith("Import the map as a dungeon")
    assert len(load("a.txt", typed("{:02x}"), "--kind", "dungeon").levels) == 2


@pytest.mark.parametrize("kind", ["dungeon", "scroller"])
def test_a_project_s_levels_may_leave_out_walkability(cli, tmp_path, kind):
    path = tmp_path / "game.tilespool"
    cli("new", kind, "-o", path)
    cli("export", path, "-o", "whole.txt")
    project = json.loads(path.read_text())
    for level in project["levels"]:
        del level["walkability"]
    path.write_text(json.dumps(project))
    cli("export", path, "-o", "short.txt")
    assert (tmp_path / "short.txt").read_text() == (tmp_path / "whole.txt").read_text()


def test_a_level_that_fits_no_game_is_offered_to_a_map(refuse):
    assert "--kind map" in refuse("a.txt", ("#" * 200 + "\n") * 14)
