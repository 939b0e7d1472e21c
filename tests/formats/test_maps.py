"""The kind `map`: files of any shape come in whole, and go out as data and back to Tiled."""
import json
import os
import random
import struct
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from projects import read_project
from tiled_files import layer, tmx

FIXTURE = Path(__file__).parents[1] / "project/fixtures/format-2-map.tilespool"
OBJECTS = """<objectgroup name="pickups">
<object id="1" name="Spawn Point" x="16" y="8"/>
<object id="2" type="door" x="24" y="16" width="8" height="24"><properties>
 <property name="key" type="int" value="300"/><property name="open" type="bool" value="true"/>
 <property name="type" value="oak &amp; &quot;iron&quot;"/>
 <property name="to" type="object" value="3"/>
</properties></object>
<object id="3" type="door" x="24" y="16" width="8" height="8"><properties>
 <property name="key" type="int" value="2"/><property name="speed" type="float" value="-1.5"/>
</properties></object></objectgroup>"""


def noise(width, height, n_tiles, seed=1):
    rng = random.Random(seed)
    return [[rng.randrange(n_tiles) for _ in range(width)] for _ in range(height)]


def csv_of(rows):
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def flat(rows):
    return bytes(cell for row in rows for cell in row)


@pytest.fixture
def table(cli, tmp_path):
    def export(name="levels", *options, project="out.tilespool"):
        cli("export", project, "--table", name, *options, "-o", "table.data")
        return (tmp_path / "table.data").read_bytes()
    return export


def write_tileset(folder, count):
    """Of tiles that all differ, 16 to a row."""
    picture = Image.new("RGB", (16 * 8, -(-count // 16) * 8))
    for tile in range(count):
        for bit in range(10):
            x, y = tile % 16 * 8 + bit % 4 * 2, tile // 16 * 8 + bit // 4 * 2
            picture.paste("white" if tile + 1 >> bit & 1 else "black", (x, y, x + 2, y + 2))
    picture.save(folder / "t.png")
    return ('<tileset firstgid="1" name="t" tilewidth="8" tileheight="8">'
            '<image source="t.png"/></tileset>')


def test_a_new_map_has_the_size_that_is_asked_for(cli, table):
    cli("new", "map", "--size", "1024x1024", "-o", "out.tilespool")
    assert table() == bytes(1024 * 1024)
    for size in "1025x1", "0x4", "wide":
        cli("new", "map", "--size", size, "-o", "other.tilespool", status=2)
    cli("new", "dungeon", "--size", "20x20", "-o", "other.tilespool", status=2)
    assert "nothing to win" in cli("solve", "out.tilespool", status=1).stderr


@pytest.mark.parametrize("name, width, height", [("a.csv", 200, 14), ("a.txt", 3, 2),
                                                 ("a.txt", 48, 20), ("a.tmx", 41, 300)])
def test_numbers_are_kept(load, table, name, width, height):
    rows = noise(width, height, 256)
    result = load(name, tmx(rows) if name == "a.tmx" else csv_of(rows), "--kind", "map")
    assert (result.project["grid"]["width"], result.project["grid"]["height"]) == (width, height)
    assert table() == flat(rows)


@pytest.mark.parametrize("codec", ["raw", "rle", "zx0", "model"])
def test_packed_data_comes_back(load, table, codec):
    rows = noise(70, 20, 200)
    load("a.csv", csv_of(rows), "--kind", "map")
    load("b.data", table("levels", "--codec", codec), "--kind", "map", "--size", "70x20",
         "--codec", codec)
    assert table() == flat(rows)


def test_too_many_tiles_are_refused_unless_cropped(load, refuse, tmp_path):
    rows = [list(range(y * 30, y * 30 + 30)) for y in range(10)]
    content = tmx(rows, tileset=write_tileset(tmp_path, 300))
    assert "needs 300 different tiles" in refuse("a.tmx", content, "--kind", "map")
    assert "no room for 44 tiles" in load("a.tmx", content, "--kind", "map", "--crop").notes


def test_source_code_says_if_its_font_is_too_small(cli, tmp_path):
    noise = Image.frombytes("L", (160, 80), random.Random(1).randbytes(160 * 80))
    noise.save(tmp_path / "noise.png")
    cli("import", "noise.png", "--kind", "map", "--tile-size", "8x8", "-o", "noise.tilespool")
    assert "need 201 glyphs" in cli("export", "noise.tilespool", "-o", "noise.s").stderr
    assert "glyphs" not in cli("export", FIXTURE, "-o", "fixture.s").stderr


def test_c_source_compiles_with_no_types_or_texts(cli, tmp_path):
    cli("new", "map", "-o", "out.tilespool")
    project = tmp_path / "out.tilespool"
    project.write_text(json.dumps({**json.loads(project.read_text()), "types": []}))
    cli("export", project, "-o", "map.c")
    subprocess.run(["cc", "-std=c11", "-pedantic-errors", "-fsyntax-only", tmp_path / "map.c"],
                   check=True)


def test_maps_are_padded_or_cut_into_screens(load, table, tmp_path):
    (tmp_path / "b.csv").write_text("1,2,3\n")
    load("a.csv", "4,5\n6,7\n", "b.csv", "--kind", "map")
    assert table() == bytes([4, 5, 0, 6, 7, 0, 1, 2, 3, 0, 0, 0])
    load("b.csv", None, "--kind", "map", "--size", "2x1")
    assert table() == bytes([1, 2, 3, 0])


def test_adding_to_a_map_keeps_its_grid_and_gains_tiles(cli, load, table):
    cli("new", "map", "--size", "2x2", "-o", "old.tilespool")
    result = load("a.csv", "1,2\n3,99\n", "--into", "old.tilespool")
    assert result.project["grid"]["tiles"] == 112
    assert table() == bytes([0, 0, 0, 0, 1, 2, 3, 99])


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_any_symbols_become_tiles(cli, load, table, line_end):
    text = "; Cellar\n#####\n#é a#\n#A\n\nThe attic\n#a##\n#  #\n####\n".replace("\n", line_end)
    result = load("a.txt", text, "--kind", "map")
    assert [level["name"] for level in result.levels] == ["Cellar", "The attic"]
    names = [" "] + [tile["name"] for tile in result.project["definitions"]["tiles"][1:]]
    assert "".join(names[tile] for tile in table()) == "######é a##A   #a## #  # #### "
    assert table("walkability")[:10] == bytes([1, 1, 1, 1, 1, 1, 0, 0, 0, 1])


def test_our_text_comes_back(cli, load, table):
    cli("export", FIXTURE, "-o", "ours.txt")
    load("ours.txt", None, "--into", FIXTURE)
    both = "levels,walkability"
    assert table(both, "--levels", "3-4") == table(both, project=FIXTURE)


def test_a_second_file_numbers_the_classes(load, table, tmp_path):
    classes = noise(9, 8, 5, seed=2)
    (tmp_path / "a_walk.csv").write_text(csv_of(classes))
    result = load("a_tiles.csv", csv_of(noise(9, 8, 40)), "a_walk.csv", "--kind", "map")
    assert len(result.project["classes"]) == 5 and table("walkability") == flat(classes)


def test_objects_become_things_with_their_properties(load, table):
    result = load("a.tmx", tmx(noise(9, 8, 3), OBJECTS), "--kind", "map")
    assert [each["name"] for each in result.project["types"]] == ["Start", "pickups", "door"]
    assert [(each["name"], each["is"]) for each in result.project["types"][2]["properties"]] == [
        ("key", "number"), ("open", "switch"), ("type 2", "text"), ("to", "object"),
        ("height", "number"), ("speed", "text")]
    door, nothing = struct.Struct("<BHH HBHHHBH"), 0xFFFF
    assert table("objects") == (struct.pack("<BHH", 1, 2, 1)
                                + door.pack(2, 3, 2, 300, 1, 0, 0, 2, 3, nothing)
                                + door.pack(2, 3, 2, 2, 0, nothing, nothing, nothing, 1, 1)
                                + b"\xFF")
    assert table("object-types") == bytes([5, 5, door.size])
    assert table("texts") == b'oak & "iron"\0-1.5\0'
    assert table("starts") == struct.pack("<HH", 2, 1)


@pytest.mark.parametrize("name", ["ours.tmx", "ours.tmj"])
def test_our_tiled_map_comes_back_whole(cli, load, name):
    cli("export", FIXTURE, "-o", name)
    assert load(name).project == read_project(FIXTURE)


def test_texts_are_spelled_in_latin_letters(load, table):
    load("a.tmx", tmx(noise(9, 8, 3), OBJECTS.replace("oak", "дуб")), "--kind", "map")
    assert table("texts").startswith(b"dub & ")


def tiled(folder, *arguments):
    subprocess.run(arguments, cwd=folder, check=True, capture_output=True,
                   env={**os.environ, "QT_QPA_PLATFORM": "offscreen", "HOME": str(folder)})


def test_a_map_goes_through_the_real_tiled_whole(cli, load, tmp_path):
    cli("export", FIXTURE, "-o", "ours.tmx")
    tiled(tmp_path, "tiled", "--export-map", "json", "ours.tmx", "theirs.tmj")
    assert load("theirs.tmj").project == read_project(FIXTURE)


def test_a_map_that_is_resized_in_tiled_takes_the_new_size(cli, load, table, tmp_path):
    cli("new", "map", "--size", "2x2", "-o", "old.tilespool")
    cli("export", "old.tilespool", "-o", "a.tmj")
    tree = json.loads((tmp_path / "a.tmj").read_text())
    tree["width"] = 4
    tree["layers"][0] |= {"width": 4, "data": [1, 2, 3, 0, 5, 6, 7, 8]}
    tree["layers"][1] |= {"width": 4, "data": [0] * 8}
    assert load("a.tmj", json.dumps(tree)).project["grid"]["width"] == 4
    assert table() == bytes([0, 1, 2, 0, 4, 5, 6, 7])


def test_layers_make_tiles_of_their_own_and_empty_cells_are_tile_0(load, table, tmp_path):
    tileset = write_tileset(tmp_path, 32)
    load("a.tmx", tmx([[5, 5, None]], layer("top", [[None, 0x80000007, None]]), tileset),
         "--kind", "map")
    assert table() == bytes([5, 32, 0])


def test_a_picture_of_a_map_is_cut_into_tiles(cli, load, table, tmp_path):
    cli("new", "map", "--sample", "-o", "sample.tilespool")
    cli("export", "sample.tilespool", "--machine", "5200", "-o", "whole.png")
    load("whole.png", None, "--kind", "map")
    pairs = set(zip(table(project="sample.tilespool"), table(), strict=True))
    assert len(pairs) == len(dict(pairs)) == len(set(table())) > 20
    cli("export", "out.tilespool", "--machine", "5200", "-o", "again.png")
    again, whole = (Image.open(tmp_path / name).tobytes() for name in ("again.png", "whole.png"))
    assert again == whole


@pytest.mark.parametrize("preset", ["antic-2", "antic-4"])
def test_a_font_is_the_tiles_in_order(cli, load, tmp_path, preset):
    font = random.Random(3).randbytes(1024)
    cli("new", "map", "--preset", preset, "-o", "old.tilespool")
    load("a.fnt", font, "--into", "old.tilespool", "--art")
    cli("export", "out.tilespool", "-o", "b.fnt")
    assert (tmp_path / "b.fnt").read_bytes() == font


@pytest.mark.parametrize("old, new, said", [
    ('"width": 6', '"width": 1025', "“width”"),
    ('"letter": "L"', '"letter": "W"', "a letter or digit of its own"),
    ('"name": "Sign"', '"name": "start"', "is used twice"),
    ('"name": "says"', '"name": "row"', "has a “row” already"),
    ('"C8', '"FF', "from 00 to CF"),
])
def test_a_faulty_project_says_what_is_wrong(cli, tmp_path, old, new, said):
    (tmp_path / "bad.tilespool").write_text(FIXTURE.read_text().replace(old, new, 1))
    assert said in cli("export", "bad.tilespool", "-o", "a.data", status=1).stderr


def test_the_fixture_has_its_data(table):
    assert table(project=FIXTURE)[:6] == bytes([200, 1, 0, 0, 6, 16])
    assert table("painted", project=FIXTURE) == bytes([2, 1, 0, 0, 0, 255, 255])
    assert table("bands", project=FIXTURE) == bytes([1, 0, 0x24, 0x0C, 255, 255, 255, 255])
