"""What becomes of things, collections and maps in other programs' formats."""
import json

import pytest
from PIL import Image

from adventure import GREEN_SCENERY, things_of, write_adventure
from projects import read_project
from tiled_files import ROOM_TILES

CRACKED_WALL = ROOM_TILES[10]
INTO = ("--into", "game.tilespool")


@pytest.fixture
def game(cli, tmp_path):
    """The adventure, as Tilespool writes it. Importing its own tileset changes nothing else."""
    path = tmp_path / "game.tilespool"
    write_adventure(cli, path)
    cli("export", path, "-o", "own.tmx")
    cli("import", "own.tmx.tiles.png", *INTO, "-o", path)
    return read_project(path)


@pytest.fixture
def tiled_map(cli, game, tmp_path):
    cli("export", "game.tilespool", "-o", "map.tmj")
    return json.loads((tmp_path / "map.tmj").read_text())


def objects_of(tiled_map):
    return next(layer for layer in tiled_map["layers"] if layer["name"] == "things")["objects"]


@pytest.mark.parametrize("name", ["map.tmx", "map.tmj"])
def test_an_adventure_comes_back_from_tiled_unchanged(cli, load, game, tmp_path, name):
    assert "one tileset" in cli("export", "game.tilespool", "-o", name).stderr
    result = load(name)
    assert (result.project, result.notes) == (game, "")
    assert json.loads((tmp_path / "out.tilespool").read_text())["levels"][1]["id"] == "r00002"


def test_things_are_moved_resized_copied_and_drawn_in_tiled(load, tiled_map):
    objects = objects_of(tiled_map)
    sign, chest, _, patch = objects[:4]
    sign["x"] += 16 * 16
    patch["width"] = 5 * 16
    objects.append({**chest, "id": 900, "x": chest["x"] + 16 * 16})
    objects.append({"id": 901, "type": "block", "x": 48, "y": 32, "width": 16, "height": 16,
                    "properties": [{"name": "weight", "type": "int", "value": 3}]})
    objects.append({"id": 902, "type": "block", "name": "Lost", "x": -99, "y": 0})
    result = load("map.tmj", json.dumps(tiled_map))
    hall, crypt = things_of(result.project), things_of(result.project, 1)
    assert (crypt["sign"]["column"], hall["patch"]["width"]) == (5, 5)
    assert (hall["block"]["column"], hall["block"]["row"]) == (4, 3)
    assert hall["chest"]["id"] == "c00001" != crypt["chest"]["id"]
    assert "“weight” is dropped" in result.notes and "“Lost”" in result.notes


def test_a_bad_value_names_its_thing(refuse, tiled_map):
    objects_of(tiled_map)[2]["properties"].append({"name": "picture", "value": "ladder"})
    assert "The object “stairs”" in refuse("map.tmj", json.dumps(tiled_map))


@pytest.mark.parametrize("options", [(), ("--art",)])
def test_rooms_bring_what_they_use_into_another_project(cli, load, tiled_map, options):
    cli("new", "dungeon", "-o", "other.tilespool")
    result = load("map.tmj", None, "--into", "other.tilespool", *options)
    names = {key: [member["name"] for member in members]
             for key, members in result.project["collections"].items()}
    assert names == {"items": ["Bow", "Arrows"], "flags": ["Asked"], "maps": ["Crypt"]}
    assert result.project["tilesets"][0]["art"]["5200"]["scenery-colors"] == GREEN_SCENERY
    assert "gains 4" in result.notes


def test_a_second_copy_has_links_of_its_own(load, game, tiled_map):
    project = load("map.tmj", None, *INTO).project
    hall, crypt = things_of(project, 2), things_of(project, 3)
    assert hall["stairs"]["leads-to"] == crypt["stairs"]["id"] != "a00002"
    assert hall["trigger"]["opens"] == crypt["gate"]["id"] != "g00001"
    assert (project["collections"], project["levels"][:2]) == (game["collections"], game["levels"])


def test_the_tileset_that_is_pictured_is_the_one_that_is_redrawn(load, game, tiled_map, tmp_path):
    tiled_map["properties"].append({"name": "tilespool-tileset", "value": "m00001"})
    picture = Image.open(tmp_path / "map.tmj.tiles.png")
    picture.paste("white", (48, 0, 64, 16))
    picture.save(tmp_path / "map.tmj.tiles.png")
    project = load("map.tmj", json.dumps(tiled_map)).project
    assert project["art"] == game["art"]
    assert project["tilesets"][0]["art"]["5200"]["tile-3"] != game["art"]["5200"]["tile-3"]


@pytest.mark.parametrize("name", ["out.txt", "out.csv"])
def test_plain_grids_say_what_they_drop(cli, game, name):
    notes = cli("export", "game.tilespool", "-o", name).stderr
    assert "drops the things" in notes and "Items, Flags, Maps, Screens" in notes


def test_a_picture_has_the_things_and_each_maps_colours(cli, game, tmp_path):
    cli("export", "game.tilespool", "--machine", "5200", "-o", "out.png")
    picture = Image.open(tmp_path / "out.png")

    def cell(x, y):
        return picture.crop((16 * x, 16 * y, 16 * x + 16, 16 * y + 16)).tobytes()
    assert cell(6, 3) != cell(7, 3) == cell(8, 3)
    assert cell(0, 0) != cell(16, 0)


@pytest.mark.parametrize("sheet", ["chest", "giant-1"])
def test_a_things_picture_is_imported_as_a_sprite(load, game, tmp_path, sheet):
    picture = Image.new("RGB", (64, 64), "white")
    picture.paste("navy", (32, 0, 64, 64))
    picture.save(tmp_path / "thing.png")
    art = load("thing.png", None, *INTO, "--sheet", sheet).project["art"]["5200"]
    row = art[sheet][0].split()[0]
    assert row.rfind(".") == row.count(".") - 1 == len(row) // 2 - 1
    assert [key for key in art if art[key] != game["art"]["5200"].get(key)
            and not key.startswith(sheet)] == []


def write_sheet(path, count):
    """Tiles that all differ, in a row."""
    picture = Image.new("RGB", (16 * count, 16), "white")
    for index in range(count):
        left = 16 * index
        picture.paste("black", (left, 0, left + 2 + 2 * (index % 7), 2 + index // 7 * 3))
    picture.save(path)


def test_new_pictures_lose_the_default_tiles_natures_but_not_the_designers(load, game, tmp_path):
    game["definitions"]["tiles"][5]["nature"] = "hurts"
    (tmp_path / "game.tilespool").write_text(json.dumps(game))
    write_sheet(tmp_path / "sheet.png", 12)
    result = load("sheet.png", None, *INTO, "--art", "--tile-size", "16x16")
    tiles = result.project["definitions"]["tiles"]
    assert [tiles[number]["nature"] for number in (4, 5, 10)] == ["plain", "hurts", "plain"]
    assert (tiles[10]["leaves"], tiles[10]["walkability"]) == (0, "wall")
    assert "count as water: 4, 10" in result.notes


def test_a_tile_that_appears_only_in_play_is_not_spare(load, game, tmp_path):
    rows = game["levels"][0]["tiles"]
    rows[0] = CRACKED_WALL + rows[0][1:]
    (tmp_path / "game.tilespool").write_text(json.dumps(game))
    write_sheet(tmp_path / "sheet.png", 28)
    tiles = load("sheet.png", None, *INTO, "--tile-size", "16x16").project["definitions"]["tiles"]
    assert [tile["name"] for tile in tiles[18:22]] == ["", "Bridge", "Rubble", ""]
    assert tiles[4]["nature"] == "plain"
