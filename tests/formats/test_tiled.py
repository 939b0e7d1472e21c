"""Tiled's maps in and out, with the real Tiled as the judge of what we write."""
import base64
import json
import os
import shutil
import struct
import subprocess
import zlib
from pathlib import Path

import pytest
from PIL import Image

from projects import read_project
from importing import random_level
from tiled_files import ROOM, ROOM_TILES, RUNNER_TILES, layer, numbers, tmx, walks

KINDS = ["runner", "scroller", "dungeon"]
PARTS = "n ne e se s sw w nw".split()
DESERT = Path("/usr/share/doc/tiled/examples/desert.tsx")


@pytest.fixture
def tiled(tmp_path):
    """Converts a map, with a home of its own in which Tiled looks for no news or updates."""
    if not shutil.which("tiled"):
        pytest.skip("needs tiled")
    home = tmp_path / "home"
    settings = home / ".config/mapeditor.org/tiled.conf"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Install]\nCheckForUpdates=false\nDisplayNews=false\n")
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "XDG_RUNTIME_DIR": str(home),
                   "QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8"}
    return lambda *arguments: subprocess.run(arguments, cwd=tmp_path, env=environment, check=True,
                                             capture_output=True, timeout=60)


def expected_layers(path):
    layers = []
    for line in path.read_text().splitlines():
        if line.startswith("layer"):
            layers.append([])
        elif not line.startswith("object"):
            layers[-1].append([int(cell.rstrip("hvd").replace(".", "0")) for cell in line.split()])
    return layers


def test_every_map_that_tiled_saved(load, reference_data):
    folder = reference_data("tiled/README.md").parent
    maps = sorted(folder.glob("*.tm[xj]"))
    assert len(maps) >= 46
    for path in maps:
        tiles, *walk = expected_layers(folder / "expected" / f"{path.stem}.txt")
        result = load(path)
        found, = [numbers(grid, ROOM_TILES if walk else RUNNER_TILES) for grid in result.grids]
        if "flips" in path.name:
            turned = {(y, x) for y, row in enumerate(tiles) for x, tile in enumerate(row)
                      if tile != found[y][x]}
            assert {tiles[y][x] for y, x in turned} == {3}, "only the F looks different when turned"
            assert len({found[y][x] for y, x in turned} - {0, 1, 2, 3}) == 7
        else:
            assert found == tiles, path
        assert not walk or walks(result.project, result.levels[0]) == walk[0], path
        assert ("flipped" in result.notes) == ("flips" in path.name), path


@pytest.mark.parametrize("name", ["runner-csv", "runner-firstgid4", "runner-infinite-csv",
                                  "room-csv", "room-flips-csv", "room-groups"])
def test_every_csv_that_tiled_saved(load, reference_data, name):
    expected = reference_data(f"tiled/expected/{name}.txt")
    tiles, *walk = expected_layers(expected)
    first, *others = sorted(expected.parent.parent.glob(f"csv-export/{name}*.csv"), reverse=True)
    result = load(first, None, *others)
    assert [numbers(grid, ROOM_TILES if walk else RUNNER_TILES) for grid in result.grids] == [tiles]
    assert not walk or walks(result.project, result.levels[0]) == walk[0]
    assert ("flipped" in result.notes) == ("flips" in name)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("extension", ["tmx", "tmj"])
def test_a_project_comes_back_from_tiled_unchanged(cli, load, tiled, tmp_path, kind, extension):
    path = tmp_path / "game.tilespool"
    cli("new", kind, "--sample", "-o", path)
    edited = json.loads(path.read_text())
    edited["title"] = edited["levels"][0]["name"] = "Été <b> & \"co\" &#38; \\"
    edited["levels"].reverse()
    path.write_text(json.dumps(edited))
    project = read_project(path)
    ours = f"Mon été & co.{extension}"
    cli("export", path, "-o", ours)
    assert load(ours).project == project
    for writer, name in (("tmx", "back.tmx"), ("json", "back.tmj")):
        tiled("tiled", "--export-map", writer, ours, name)
        result = load(name)
        assert (result.project, result.notes) == (project, "")


@pytest.mark.parametrize("machine", ["zx81", "5200"])
def test_tiled_draws_a_dungeon_as_we_do(cli, tiled, tmp_path, machine):
    cli("new", "dungeon", "-o", "game.tilespool")
    for name in ("map.tmx", "ours.png"):
        cli("export", "game.tilespool", "--machine", machine, "-o", name)
    tiled("tmxrasterizer", "--hide-layer", "levels", "map.tmx", "theirs.png")
    ours, theirs = (Image.open(tmp_path / name).convert("RGB")
                    for name in ("ours.png", "theirs.png"))
    assert ours.size == (2 * 256, 176) and ours.tobytes() == theirs.tobytes()


def test_edits_made_in_tiled_come_back(cli, load, tmp_path):
    cli("new", "dungeon", "-o", "game.tilespool")
    cli("export", "game.tilespool", "-o", "map.tmj")
    before = read_project(tmp_path / "game.tilespool")
    edited = json.loads((tmp_path / "map.tmj").read_text())
    key = next(tile["id"] for tile in edited["tilesets"][0]["tiles"] if tile["type"] == "Key")
    edited["layers"][0]["data"][3 * 32 + 20] = 5
    edited["layers"][1]["objects"].append(dict(gid=key + 1, x=66, y=81, width=16, height=16))
    picture = Image.open(tmp_path / "map.tmj.tiles.png")
    picture.paste("white", (48, 0, 64, 16))
    picture.save(tmp_path / "map.tmj.tiles.png")
    after = load("map.tmj", json.dumps(edited)).project
    assert (after["levels"][1]["tiles"][3][4], after["levels"][0]["objects"][4][4]) == ("P", "K")
    assert {key for key, sheet in after["art"]["5200"].items()
            if sheet != before["art"]["5200"].get(key)} == {"tile-3", "tile-3-origin"}


@pytest.mark.parametrize("kind", KINDS)
def test_csv_round_trips(cli, load, tmp_path, kind):
    cli("new", kind, "--sample", "-o", "game.tilespool")
    cli("export", "game.tilespool", "-o", "map.csv")
    levels = read_project(tmp_path / "game.tilespool")["levels"]
    assert sorted(load("map.csv").grids) == sorted(x["tiles"] for x in levels)


def test_a_large_map_is_cut_into_rooms(load, refuse):
    rows = [row * 2 + [3] * 4 for row in ROOM] + [[None] * 16 + row + [None] * 4 for row in ROOM]
    assert "36 by 22" in refuse("a.tmx", tmx(rows), "--kind", "runner")
    result = load("a.tmx")
    assert [level["place"] for level in result.levels] == ["0,0", "1,0", "2,0", "1,1"]
    assert numbers(result.grids[3], ROOM_TILES) == ROOM
    padding = result.grids[2][0][-1]
    assert result.grids[2][0] == "BBBB" + padding * 12 and "fill it out" in result.notes
    assert padding not in "FWB" and walks(result.project, result.levels[2])[0] == [1] * 16


def test_the_cures_for_a_map_that_is_no_runner_work(load, refuse):
    rows = [[12] * 33] * 16
    message = refuse("a.tmx", tmx(rows), "--kind", "runner")
    assert "Row 1, column 1: Tile 12 is past" in message and "--crop" not in message
    assert load("a.tmx", None, "--kind", "dungeon").project["kind"] == "dungeon"
    typed = '<tileset firstgid="1"><tile id="12" type="Block"/></tileset>'
    assert "--crop" in refuse("a.tmx", tmx(rows, tileset=typed), "--kind", "runner")
    assert load("a.tmx", None, "--kind", "runner", "--crop").grids == [["@" * 28] * 16]


def test_cropping_a_map(load):
    level = random_level(1, 30, 18)
    result = load("a.tmx", tmx(numbers(level)), "--crop")
    assert result.grids == [[row[:28] for row in level[2:]]]
    assert "Cropping drops 92 filled cells" in result.notes


def test_collision_and_objects_come_along(load, tmp_path):
    (tmp_path / "key.tx").write_text(
        '<template><object type="key" width="8" height="8"/></template>')
    solid = [[7 if (x, y) == (5, 5) else None for x in range(16)] for y in range(11)]
    result = load("a.tmx", tmx(ROOM, layer("Collisions", solid, extra='visible="0"') + """
        <objectgroup name="collision"><object x="8" y="8" width="16" height="8"/></objectgroup>
        <group offsetx="8"><objectgroup name="things">
          <object class="Player" x="20.5" y="28"><point/></object>
          <object type="monster_3" gid="1" x="32" y="40" width="8" height="8"/>
          <object name="boss" x="48" y="24" width="16" height="16">
            <properties><property name="hp" value="3"/></properties></object>
          <object template="key.tx" x="64" y="24"/>
          <object name="lamp" x="8" y="8"/>
        </objectgroup></group><imagelayer name="sky"/>"""))
    room = result.levels[0]
    assert room["objects"][3:5] == ["...@...X.K......", ".....3.........."]
    assert {(x, y) for y, row in enumerate(walks(result.project, room))
            for x, walk in enumerate(row) if walk} == {(5, 5), (1, 1), (2, 1)}
    assert all(name in result.notes for name in ("“lamp”", "“boss”", "“sky”", "“Collisions”"))


def test_a_large_tileset_becomes_art_for_all_the_maps_that_share_it(load, tmp_path):
    picture = Image.new("RGB", (1 + 9 * 50, 10), "black")
    for tile in (40, 41):
        picture.paste("red", (1 + 9 * tile, 1, 9 + 9 * tile, 5))
    picture.paste("white", (1 + 9 * 45, 1, 9 + 9 * 45, 9))
    (tmp_path / "art").mkdir()
    picture.save(tmp_path / "art/big.png")
    (tmp_path / "art/big.tsx").write_text(
        '<tileset name="big" tilewidth="8" tileheight="8" margin="1" spacing="1">'
        '<image source="big.png"/></tileset>')
    tileset = '<tileset firstgid="1" source="art/big.tsx"/>'
    (tmp_path / "b.tmx").write_text(tmx([[45] * 15 + [40]] * 11, tileset=tileset))
    result = load("a.tmx", tmx([[39] * 9 + [40] * 4 + [41] * 2 + [45]] * 11, tileset=tileset),
                  "b.tmx")
    assert [grid[0] for grid in result.grids] == ["FFFFFFFFFWWWWWWD", "D" * 15 + "W"]
    assert "1 tile looks the same" in result.notes
    art = result.project["art"]
    assert art["5200"]["tile-1"] == ["22222222"] * 8 + ["........"] * 8
    assert (art["zx81"]["tile-0"], art["zx81"]["tile-2"]) == (["0000"] * 2, ["8080"] * 2)
    kept = load("b.tmx", None, "--into", "out.tilespool")
    assert kept.project["art"] == art and "keeps its own" in kept.notes


@pytest.mark.parametrize("habit", [
    lambda text: "\ufeff" + text.replace(",", ";").replace("\n", "\r\n"),
    lambda text: "sep=;\nNiveau été;;;\n;;;\n" + text.replace(",", ";") + "\n\n",
    lambda text: text.replace(",", "\t").replace("\n", "\n\n"),
    lambda text: text.replace(",", ", ").replace("\n", ",\n"),
    lambda text: text.replace("-1", ""),
    lambda text: text.replace("2", "2.00").replace("-1", "-1E+00"),
    lambda text: text.replace("2", "brick").replace("7", '"Gold"'),
])
def test_csv_as_spreadsheets_save_it(load, habit):
    level = random_level(3)
    text = "".join(",".join(str(cell or -1) for cell in row) + "\n" for row in numbers(level))
    assert load("MY MAP.CSV", habit(text)).grids == [level]


def test_maps_as_editors_save_them(load):
    text = tmx(ROOM).replace("<map", '<!DOCTYPE map SYSTEM "map.dtd">\n<map')
    for name in ("A.TMX", "a.xml"):
        result = load(name, "\ufeff\r\n" + text.replace("\n", "\r\n"))
        assert numbers(result.grids[0], ROOM_TILES) == ROOM


def test_json_with_decimal_points(cli, load, refuse, tmp_path):
    cli("new", "runner", "-o", "game.tilespool")
    cli("export", "game.tilespool", "-o", "map.tmj")
    text = (tmp_path / "map.tmj").read_text()
    clean, decimal = load("map.tmj", text), json.loads(text, parse_int=float)
    assert load("map.tmj", json.dumps(decimal)).grids == clean.grids
    decimal["layers"][0]["data"][0] = 1.5
    assert "Its data is damaged" in refuse("map.tmj", json.dumps(decimal))


def packed(n_cells):
    data = base64.b64encode(zlib.compress(struct.pack("<I", 1) * n_cells)).decode()
    return tmx(ROOM, '<layer name="top" width="16" height="11">'
                     f'<data encoding="base64" compression="zlib">{data}</data></layer>')


@pytest.mark.parametrize("name, content, message", [
    ("a.tmx", tmx(ROOM)[:-40], "ends too soon"),
    ("a.tmx", tmx(ROOM).replace("</data>", "</date>"), "Line 14: This is not valid XML"),
    ("a.tmx", tmx(ROOM).replace("orthogonal", "isometric"), "isometric"),
    ("a.tmx", tmx(ROOM).replace("2,2<", "2,x<"), "“ground”: Its data is damaged"),
    ("a.tmx", packed(175), "175 cells, but it declares 176"),
    ("a.tmx", packed(177), "past the 176 cells"),
    ("a.tmj", tmx(ROOM), "the format is “tmx”"),
    ("a.tmj", '{"layers": [{"name": "a", "type": "Tilelayer"}]}', "unknown type “Tilelayer”"),
    ("a.json", '{"type": "tileset"}', "not a Tiled map"),
    ("a.csv", "1,2,3\n1,2\n", "Line 2: The row has 2 cells"),
    ("a.csv", "1,2,3\n1,?,3\n", "Line 2: Column 2 holds “?”"),
    ("a_walk.csv", "1,2,3\n", "together with"),
], ids=lambda value: value if len(value) < 50 else "")
def test_faults_are_named(refuse, name, content, message):
    assert message in refuse(name, content)


def test_a_failed_export_leaves_no_picture(cli, tmp_path):
    cli("new", "runner", "-o", "game.tilespool")
    (tmp_path / "map.tmx").mkdir()
    cli("export", "game.tilespool", "-o", "map.tmx", status=1)
    assert not list(tmp_path.glob("*.png"))


def wang_tiles(tileset):
    """Each tile's terrains by name, clockwise from the top."""
    found = {}
    for wang_set in tileset["wangsets"]:
        for tile in wang_set["wangtiles"]:
            for part, colour in zip(PARTS, tile["wangid"]):
                if colour:
                    name = wang_set["colors"][colour - 1]["name"]
                    found.setdefault(tile["tileid"], {})[part] = name
    return found


def marked_tiles(project):
    found = {}
    for terrain in project["terrains"]:
        for tile in terrain["tiles"]:
            found.setdefault(tile["tile"], {}).update(
                dict.fromkeys(tile["at"].split(), terrain["name"]))
    return found


def test_tiled_reads_our_terrains_and_its_edits_come_back(cli, load, tiled, tmp_path):
    cli("new", "scroller", "-o", "game.tilespool")
    cli("export", "game.tilespool", "-o", "map.tmx")
    tiled("tiled", "--export-map", "json", "map.tmx", "back.tmj")
    theirs = json.loads((tmp_path / "back.tmj").read_text())
    [tileset] = theirs["tilesets"]
    assert [each["type"] for each in tileset["wangsets"]] == ["corner", "edge"]
    assert wang_tiles(tileset) == marked_tiles(read_project(tmp_path / "game.tilespool"))
    tileset["wangsets"][1]["wangtiles"].append({"tileid": 23, "wangid": [1, 0, 0, 0, 0, 0, 0, 0]})
    assert marked_tiles(load("back.tmj", json.dumps(theirs)).project) == wang_tiles(tileset)


@pytest.mark.parametrize("source", ["map.tmx", "map.tmj"])
def test_tileds_own_terrain_set(load, tiled, tmp_path, source):
    if not DESERT.exists():
        pytest.skip("needs Tiled's examples")
    rows = [[(x + 16 * y) % 32 + 8 for x in range(16)] for y in range(11)]
    (tmp_path / "map.tmx").write_text(
        tmx(rows, tileset=f'<tileset firstgid="1" source="{DESERT}"/>').replace('"8"', '"32"'))
    tiled("tiled", "--embed-tilesets", "--export-map", "json", "map.tmx", "map.tmj")
    theirs = wang_tiles(json.loads((tmp_path / "map.tmj").read_text())["tilesets"][0])
    result = load(source)
    ours, cells = marked_tiles(result.project), numbers(result.grids[0], ROOM_TILES)
    assert [[ours[tile] for tile in row] for row in cells] == [
        [theirs[tile] for tile in row] for row in rows]
    weights = {tile["tile"]: tile.get("weight", 1)
               for terrain in result.project["terrains"] for tile in terrain["tiles"]}
    assert [weights[cells[1][tile - 24]] for tile in (29, 30)] == [100, 1]
    assert "The terrains lack 16 tiles" in result.notes


def write_two_tilesets(cli, path):
    """The second stage has other art for tile 0, and crashes into it. Both are animated."""
    def water(inks, code):
        return {"5200": {"tile-0": [" ".join(ink * 16 for ink in inks)] * 24},
                "zx81": {"tile-0": [" ".join(f"{code + i:02X}" * 4 for i in range(len(inks)))] * 3}}

    cli("new", "scroller", "-o", path)
    game = read_project(path)
    stage = {"tiles": ["0000001"] * 8}
    game |= {"levels": [stage, {**stage, "tileset": "magma2"}], "art": water("12", 0x26),
             "collections": {"tilesets": [{"id": "magma2", "name": "Lava"}]},
             "tilesets": [{"tileset": "magma2", "art": water("3123", 0x30),
                           "definitions": {"tiles": [{"ship": "crash"}]}}]}
    path.write_text(json.dumps(game))


@pytest.mark.parametrize("name", ["map.tmx", "map.tmj"])
def test_tilesets_and_animations_go_through_tiled(cli, load, tiled, tmp_path, name):
    write_two_tilesets(cli, tmp_path / "game.tilespool")
    game = read_project(tmp_path / "game.tilespool")
    cli("export", "game.tilespool", "-o", name)
    tiled("tiled", "--export-map", "json", name, "saved.tmj")
    saved = json.loads((tmp_path / "saved.tmj").read_text())
    tiles = {tile["id"] + 1: tile for tile in saved["tilesets"][0]["tiles"]}
    corners = [gid for gid in saved["layers"][0]["data"][:saved["width"]] if gid][::7]
    assert [len(tiles[gid]["animation"]) for gid in corners] == [2, 4]
    back = load("saved.tmj").project
    assert [(level["tiles"], level.get("tileset")) for level in back["levels"]] == [
        (level["tiles"], level.get("tileset")) for level in game["levels"]]
    assert all(set(level["walkability"]) == {"." * 7} for level in back["levels"])
    assert back["collections"] == game["collections"]
    assert back["tilesets"][0]["definitions"]["tiles"][0]["ship"] == "crash"
    for ours, theirs in (game, back), (game["tilesets"][0], back["tilesets"][0]):
        for machine, sheets in ours["art"].items():
            assert theirs["art"][machine]["tile-0"] == sheets["tile-0"]


def test_a_frame_that_is_redrawn_for_tiled_comes_back(cli, load, tmp_path):
    write_two_tilesets(cli, tmp_path / "game.tilespool")
    cli("export", "game.tilespool", "-o", "map.tmj")
    tileset, = json.loads((tmp_path / "map.tmj").read_text())["tilesets"]
    width, height = tileset["tilewidth"], tileset["tileheight"]
    y, x = divmod(tileset["tiles"][0]["animation"][1]["tileid"], tileset["columns"])
    picture = Image.open(tmp_path / tileset["image"])
    picture.paste(picture.crop((0, 0, width // 2, height)), (x * width, y * height))
    picture.save(tmp_path / tileset["image"])
    for result in load("map.tmj"), load(tileset["image"], None, "--into", "game.tilespool"):
        assert set(result.project["art"]["5200"]["tile-0"]) == {"1" * 16 + " " + "1" * 8 + "2" * 8}
