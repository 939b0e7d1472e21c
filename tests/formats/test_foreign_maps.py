"""Tiled maps that were drawn for other games, imported with no options."""
import shutil
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

from importing import random_level
from projects import read_project
from tiled_files import ROOM, ROOM_TILES, cells_with, layer, numbers, tmx, walks

MAPS = Path(__file__).parent / "maps"
GRASS = [[0] * 16] * 11
WALL = 1


def art(result, symbol, machine="5200"):
    return result.project["art"][machine][f"tile-{ROOM_TILES.index(symbol)}"]


def counts(result):
    return Counter("".join(result.grids[0]))


def walls(result):
    return cells_with(walks(result.project, result.levels[0]), WALL)


def problems(cli):
    return [line for line in cli("check", "out.tilespool").stdout.splitlines()
            if "warning" in line or "error" in line]


@pytest.fixture
def tileset(tmp_path):
    """Of three plain tiles, and one whose left half is white."""
    picture = Image.new("RGBA", (32, 8))
    for tile, colour in enumerate(("green", "red", "blue")):
        picture.paste(colour, (8 * tile, 0, 8 * tile + 8, 8))
    picture.paste("white", (24, 0, 28, 8))
    picture.save(tmp_path / "t.png")
    return lambda more="": ('<tileset firstgid="1" name="t" tilewidth="8" tileheight="8">'
                            f'<image source="t.png"/>{more}</tileset>')


def spots(tiles, rest=None):
    """A room's rows, with tiles at (row, column) from 1."""
    return [[tiles.get((y + 1, x + 1), rest) for x in range(16)] for y in range(11)]


@pytest.mark.parametrize("name", ["map.tmx", "map.csv"])
def test_empty_cells_get_a_blank_tile(load, name):
    result = load(MAPS / "empty-cells" / name)
    blank = result.grids[0][4][6]
    assert counts(result) == {"F": 50, "W": 114, blank: 12} and "12 empty cells" in result.notes
    assert set("".join(art(result, blank))) == {"."}
    assert set("".join(art(result, blank, "zx81"))) == {"0"}
    assert walls(result) == cells_with(ROOM, WALL)


def test_a_clear_tile_keeps_the_ground_under_it(load):
    result = load(MAPS / "transparent-upper-layer/map.tmx")
    row = result.grids[0][5]
    assert len({row[2], row[3], row[12], row[13]}) == 4
    assert art(result, row[3])[0] == art(result, row[2])[0] != art(result, row[13])[0]
    assert art(result, row[12])[0] == art(result, row[13])[0]
    assert art(result, row[3]) != art(result, row[2])


@pytest.mark.parametrize("options", [(), ("--crop",)])
def test_an_ordinary_map_becomes_a_game_for_both_machines(cli, load, options):
    result = load(MAPS / "ordinary-map/map.tmx", None, *options)
    assert (result.project["kind"], len(result.levels)) == ("dungeon", 9)
    objects = Counter("".join(row for level in result.levels for row in level["objects"]))
    assert (objects["@"], objects["X"]) == (1, 1) and "no “Start”" in result.notes
    assert problems(cli) == []
    for name in ("game.p", "game.a52"):
        cli("export", "out.tilespool", "-o", name)


def test_rooms_with_open_edges_can_be_won(cli, load):
    result = load(MAPS / "open-edges/map.tmx")
    assert "is put in" not in result.notes and problems(cli) == []
    assert "Won" in cli("solve", "out.tilespool").stdout


def test_a_tile_does_not_inherit_the_meaning_of_its_number(cli, load):
    result = load(MAPS / "stale-definitions/map.tmx")
    assert [tile["walkability"] for tile in result.project["definitions"]["tiles"][:3]] == [
        "free"] * 3
    assert problems(cli) == []


def test_tiles_that_are_parts_of_one_picture(load):
    parts, sheet = (load(MAPS / "sub-rectangles" / name).project
                    for name in ("map.tmx", "same-as-a-sheet.tmx"))
    assert parts == sheet


@pytest.mark.parametrize("name", ["map.tmx", "group.tmx"])
def test_a_hidden_layer_is_left_out(load, name):
    result = load(MAPS / "hidden-layer" / name)
    assert counts(result) == {"W": 50, "F": 126} and "is hidden" in result.notes


@pytest.mark.parametrize("name, expected", [
    ("polygon.tmx", {(4, 5), (4, 6), (4, 7), (4, 8), (5, 5), (6, 5)}),
    ("rotated.tmx", {(4, 5), (5, 5), (6, 5), (7, 5)})])
def test_collision_shapes(load, name, expected):
    assert walls(load(MAPS / "object-shapes" / name)) == expected


@pytest.mark.parametrize("name, expected", [
    ("template-aligned.tmx", {(4, 5), (4, 11)}), ("template.tmx", {(4, 5)})])
def test_objects_from_templates(load, name, expected):
    assert cells_with(load(MAPS / "object-shapes" / name).levels[0]["objects"], "K") == expected


def test_a_map_with_only_a_collision_layer(load):
    result = load(MAPS / "unusual/collision-only.tmx")
    assert len(result.levels) == 1 and walls(result) == cells_with(ROOM, WALL)


@pytest.mark.parametrize("about_tiles, more", [
    ('<tile id="1"><properties><property name="collides" value="true"/></properties></tile>'
     '<tile id="0"><properties><property name="collides" value="false"/></properties></tile>', ""),
    ('<tile id="1"><objectgroup><object width="8" height="6"/></objectgroup></tile>', ""),
    ('<tile id="1" class="Wall"/>', ""),
    ('<wangsets><wangset><wangcolor name="Grass"/><wangcolor name="Water"/><wangtile tileid="1" '
     'wangid="0,2,0,2,0,1,0,2"/><wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/></wangset>'
     '</wangsets>', ""),
    ('<terraintypes><terrain name="Lava"/></terraintypes><tile id="1" terrain="0,0,,0"/>', ""),
    ("", layer("Walls", spots({(3, 4): 2}))),
    ("", layer("Collision", spots({(3, 4): 2}), extra='visible="0"')),
    ("", layer("Collision", spots({(3, 4): 9}, 8), extra='visible="0"')),
    ("", '<objectgroup><object type="solid" x="24" y="16" width="8" height="8"/></objectgroup>'),
], ids=["property", "shape", "class", "wang", "terrain", "layer", "marker", "full", "object"])
def test_the_ways_that_maps_mark_walls(load, tileset, about_tiles, more):
    result = load("a.tmx", tmx(spots({(3, 4): 1}, 0), more, tileset(about_tiles)))
    assert walls(result) == {(3, 4)}
    assert not cells_with(walks(result.project, result.levels[0]), 2)


def test_an_opaque_tile_over_the_ground_keeps_its_id(load, tileset):
    result = load("a.tmx", tmx(GRASS, layer("top", spots({(1, 1): 2})), tileset()))
    assert counts(result) == {"F": 175, "D": 1}


def test_a_flipped_tile_is_drawn_flipped(load, tileset):
    result = load("a.tmx", tmx(GRASS, layer("top", spots({(1, 1): 3, (1, 2): 3 + 2 ** 31})),
                               tileset()))
    plain, flipped = (art(result, symbol) for symbol in result.grids[0][0][:2])
    assert plain != flipped == [row[::-1] for row in plain]


def animation(tile, shown, duration=250):
    frames = "".join(f'<frame tileid="{frame}" duration="{duration}"/>' for frame in shown)
    return f'<tile id="{tile}"><animation>{frames}</animation></tile>'


def frames_of(rows):
    return [list(frame) for frame in zip(*map(str.split, rows))]


@pytest.mark.parametrize("shown, kept", [
    ([1], "W"), ([1, 1], "W"), ([1, 0], "WF"), ([1, 0, 0, 1], "WFFW"), ([1, 0, 1], "WWFW"),
    ([0, 0, 1, 1, 1, 0, 0, 1], "FWWF")])
def test_an_animated_tile_keeps_two_or_four_frames(load, tileset, shown, kept):
    result = load("a.tmx", tmx(spots({(5, 5): 1, (5, 6): 2}, 0), "", tileset(animation(2, shown))))
    assert art(result, "W") != art(result, "F")
    assert frames_of(art(result, "D")) == [art(result, symbol) for symbol in kept]
    assert len(frames_of(art(result, "D", "zx81"))) == len(kept)
    assert ("two or four frames" in result.notes) == (len(shown) in (3, 8))


def test_an_animation_shows_through_a_layer_above_it(load, tileset):
    result = load("a.tmx", tmx(spots({(5, 5): 2, (5, 6): 2}, 0),
                               layer("top", spots({(5, 5): 3})), tileset(animation(2, [1, 0]))))
    covered, bare = (frames_of(art(result, symbol)) for symbol in result.grids[0][4][4:6])
    assert len(covered) == 2 and covered != bare
    for over, under in zip(covered, bare):
        assert [row[4:] for row in over] == [row[4:] for row in under]


def test_a_start_inside_a_wall_is_moved_out(cli, load):
    result = load("a.tmx", tmx(ROOM, '<objectgroup><object name="Spawn Point" x="4" y="20"/>'
                                     '</objectgroup>'))
    assert cells_with(result.levels[0]["objects"], "@") == {(3, 2)} and problems(cli) == []


def test_the_kind_suits_the_map(load):
    small = random_level(1, 20, 12)
    small[-2] = "$" + small[-2][1:]
    assert load("a.tmx", tmx(numbers(small))).grids == [small]
    assert load("a.tmx", tmx([[40] * 7] * 30)).project["kind"] == "scroller"
    assert load("a.tmx", tmx([[40] * 28] * 16)).project["kind"] == "dungeon"
    assert load("a.tmx", tmx([[1, 2], [3, 4]])).project["kind"] == "dungeon"


def test_files_chosen_with_a_map_stand_in_for_its_neighbours(load, tmp_path):
    """As under a file portal, which shows each file in a folder of its own."""
    source = MAPS / "object-shapes"
    names = ["tiles.png", "key.tx", "template.tmx", "things.tsx", "things-topleft.tsx"]
    paths = [tmp_path / str(number) / name for number, name in enumerate(names)]
    for path in paths:
        path.parent.mkdir()
        shutil.copy(source / path.name, path)
    alone = load(paths[2]).notes
    assert "“key.tx” is left out" in alone and "“tiles.png” is left out" in alone
    together = load(paths[0], None, *paths[1:])
    assert together.project == load(source / "template.tmx").project
    assert "things-topleft.tsx: No map needs" in together.notes


def test_several_maps_get_one_start(load, tmp_path):
    (tmp_path / "b.tmx").write_text(tmx(GRASS))
    levels = load("a.tmx", tmx(GRASS), "b.tmx").levels
    assert [len(cells_with(level["objects"], "@")) for level in levels] == [1, 0]


def test_adding_a_map_leaves_the_project_s_tiles_alone(cli, load, tmp_path):
    cli("new", "dungeon", "-o", "game.tilespool")
    before = read_project(tmp_path / "game.tilespool")
    after = load(MAPS / "stale-definitions/map.tmx", None, "--into", "game.tilespool")
    assert all(after.project.get(key) == before.get(key) for key in ("art", "definitions"))
    assert walks(after.project, after.levels[-1]) == GRASS


def painted_tileset(tmp_path, colours, name="t.png"):
    """A plain tile of each colour."""
    picture = Image.new("RGB", (8 * len(colours), 8))
    for tile, colour in enumerate(colours):
        picture.paste(colour, (8 * tile, 0, 8 * tile + 8, 8))
    picture.save(tmp_path / name)
    return ('<tileset firstgid="1" name="t" tilewidth="8" tileheight="8">'
            f'<image source="{name}"/></tileset>')


def colours_of(result, sheet):
    return bytes.fromhex(result.project["art"]["5200"][sheet][0])


def test_walls_with_a_tile_for_each_side_fence_a_room_in(load, tmp_path):
    sides = [[1 + (x + y) % 8 if cell else 0 for x, cell in enumerate(row)]
             for y, row in enumerate(ROOM)]
    tileset = painted_tileset(tmp_path, ["green"] + [(20 * n, 0, 0) for n in range(8)])
    assert walls(load("a.tmx", tmx(sides, "", tileset))) == cells_with(ROOM, WALL)


@pytest.mark.parametrize("outside, is_wall", [("royalblue", True), ("green", False)])
def test_only_a_blue_surround_is_a_sea(load, tmp_path, outside, is_wall):
    island = spots({(y, x): 1 for y in range(4, 9) for x in range(5, 12)}, 0)
    result = load("a.tmx", tmx(island, "", painted_tileset(tmp_path, [outside, "khaki"])))
    assert walls(result) == (cells_with(island, 0) if is_wall else set())
    if is_wall:
        land = result.grids[0][5][7]
        assert set("".join(art(result, land))) == {"."}
        assert set("".join(art(result, land, "zx81"))) == {"0"}


def test_shapes_in_a_layer_of_water_are_walls_but_points_are_not(load):
    water = ('<objectgroup name="Water"><object x="24" y="16" width="16" height="8"/>'
             '<object x="60" y="60"><point/></object></objectgroup>')
    assert walls(load("a.tmx", tmx(GRASS, water))) == {(3, 4), (3, 5)}


def test_the_colours_suit_the_map_and_not_its_tileset(load, tmp_path):
    """Half of the map is water, which is one tile among many of red, white and black."""
    details = [(255 - 9 * n, 0, 0) for n in range(8)] + ["white"] * 4 + ["black"] * 4
    rows = [[0] * 8 + [1] * 8] * 10 + [list(range(2, 18))]
    result = load("a.tmx", tmx(rows, "", painted_tileset(tmp_path, ["teal", "navy"] + details)))
    assert len({art(result, symbol)[0] for symbol in result.grids[0][0]}) == 2
    assert {colour >> 4 for colour in colours_of(result, "scenery-colors")} & {7, 8}


def test_a_path_is_not_as_black_as_a_wall_on_the_zx81(load, tmp_path):
    rows = spots({(5, 5): 1, (3, 4): 2}, 0)
    result = load("a.tmx", tmx(rows, layer("Collision", spots({(3, 4): 0}), extra='visible="0"'),
                               painted_tileset(tmp_path, ["lime", "maroon", "black"])))
    ground, path, wall = ("".join(art(result, symbol, "zx81")) for symbol in "FWD")
    assert (ground, wall) == ("00" * 4, "80" * 4) and path in ("08" * 4, "88" * 4)


def test_the_hero_shows_against_sand(load, tmp_path):
    result = load("a.tmx", tmx(GRASS, "", painted_tileset(tmp_path, ["#FFF8A0"])))
    sand, hero = colours_of(result, "scenery-colors")[0], colours_of(result, "hero-colors")[0]
    assert (sand & 15) - (hero & 15) >= 4


def test_the_walls_that_fill_out_a_room_can_be_seen(load, tmp_path):
    rows = [[0] * 10] * 5 + [[0] * 9 + [1]] + [[0] * 10] * 5
    result = load("a.tmx", tmx(rows, "", painted_tileset(tmp_path, ["lime", "maroon"])))
    for machine in ("5200", "zx81"):
        assert art(result, result.grids[0][0][15], machine) != art(result, "F", machine)


def test_a_png_of_the_same_name_stands_in_for_a_gif(load, tmp_path):
    text = tmx(ROOM, "", painted_tileset(tmp_path, ["green", "red"], "t.gif"))
    assert "“t.gif” is left out: This is not a PNG" in load("a.tmx", text).notes
    wanted = load("a.tmx", tmx(ROOM, "", painted_tileset(tmp_path, ["green", "red"]))).project
    assert load("a.tmx", text).project == wanted


def test_a_picture_is_found_in_any_case(load, tileset):
    wanted = load("a.tmx", tmx(ROOM, "", tileset())).project
    assert load("a.tmx", tmx(ROOM, "", tileset().replace("t.png", "T.PNG"))).project == wanted


def test_only_one_of_several_starts_is_kept(cli, load):
    starts = "".join(f'<object name="Player" x="{x}" y="20"/>' for x in (20, 60, 150))
    result = load("a.tmx", tmx([[0] * 32] * 11, f"<objectgroup>{starts}</objectgroup>"))
    assert [cells_with(level["objects"], "@") for level in result.levels] == [{(3, 3)}, set()]
    assert "2 others are dropped" in result.notes and problems(cli) == []


def test_the_first_rooms_of_a_map_too_big_for_the_machines_make_a_game(cli, load):
    result = load("a.tmx", tmx([[40] * 16 * 13] * 11 * 13))
    assert len(result.levels) == 169 and result.levels[0]["place"] == "6,6"
    assert "@" in "".join(result.levels[0]["objects"])
    assert "X" in "".join(row for level in result.levels[:128] for row in level["objects"])
    for name in ("game.p", "game.a52"):
        cli("export", "out.tilespool", "--levels", "1-128", "-o", name)


def test_a_tileset_alone_is_refused_as_what_it_is(refuse):
    assert "Import the map that uses it" in refuse(MAPS / "object-shapes/things.tsx")
