"""How a tile sheet is cut, and which tiles its pictures become."""
import json
import random
import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageColor, ImageDraw

from projects import read_project

ART = Path(__file__).parent / "art"
CLEAR = (0, 0, 0, 0)
DUNGEON = ("--kind", "dungeon")
INTO = ("--into", "out.tilespool")


def draw_tiles(count, size=16, behind=None):
    """Speckled ground in several colours or, with `behind`, a speckled disc on that."""
    noise = random.Random(1)
    tiles = []
    for n in range(count):
        colours = [(40, 150, 40), (170, 90, 30), (60, 60, 200), (230, 230, 230)]
        tile = Image.new("RGBA", (size, size), colours[n % 3])
        for _ in range(size):
            tile.putpixel((noise.randrange(size), noise.randrange(size)), colours[3])
        if behind:
            disc = Image.new("1", tile.size)
            ImageDraw.Draw(disc).ellipse((2, 2, size - 3, size - 3), fill=1)
            tile = Image.composite(tile, Image.new("RGBA", tile.size, behind), disc)
        tiles.append(tile)
    return tiles


def lay_out(tiles, margin=0, spacing=0, scale=1, gaps=CLEAR, columns=4):
    """With `gaps` of None, each tile's edge is repeated into them."""
    size = tiles[0].width
    pitch = size + spacing
    sheet = Image.new("RGBA", [2 * margin + count * pitch - spacing
                               for count in (columns, len(tiles) // columns)], gaps or CLEAR)
    steps = [(0, 0)] if gaps else [(-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0), (0, -1),
                                   (0, 1), (0, 0)]
    for n, tile in enumerate(tiles):
        for x, y in steps:
            sheet.paste(tile, (margin + n % columns * pitch + x, margin + n // columns * pitch + y))
    return sheet.resize((sheet.width * scale, sheet.height * scale), Image.NEAREST)


@pytest.fixture
def bring(load, tmp_path):
    def run(picture, *options):
        picture.save(tmp_path / "sheet.png")
        return load("sheet.png", None, *options)
    return run


@pytest.fixture
def look(cli, tmp_path):
    """The levels of out.tilespool, as each machine shows them."""
    def draw(machine):
        cli("export", "out.tilespool", "--machine", machine, "-o", "look.png")
        picture = Image.open(tmp_path / "look.png").tobytes()
        (tmp_path / "look.png").unlink()
        return picture
    return lambda: [draw("zx81"), draw("5200")]


@pytest.mark.parametrize("name, control", [
    ("margin-1-spacing-2", "plain"), ("scaled-2x", "plain"), ("scaled-3x", "plain"),
    ("magenta", "clear")])
def test_a_small_sheet_is_cut_as_its_control(load, name, control):
    assert (load(ART / f"{name}.png", None, *DUNGEON).project["art"]
            == load(ART / f"{control}.png", None, *DUNGEON).project["art"])


@pytest.mark.parametrize("size", [8, 16, 24, 32])
@pytest.mark.parametrize("layout", [
    dict(), dict(scale=2), dict(scale=3), dict(spacing=1), dict(margin=1, spacing=1, gaps="black"),
    dict(margin=2, spacing=2, gaps="magenta"), dict(margin=1, spacing=2, gaps=None),
    dict(margin=1, spacing=1, scale=2), dict(margin=3)], ids=str)
def test_the_layout_is_worked_out(bring, size, layout):
    tiles = draw_tiles(16, size)
    wanted = bring(lay_out(tiles), *DUNGEON, "--tile-size", size).project["art"]
    found = bring(lay_out(tiles, **layout), *DUNGEON)
    assert "4 by 4 parts" in found.notes
    if "scale" not in layout or size == 16:
        assert found.project["art"] == wanted


def test_a_caption_across_the_gaps_does_not_hide_them(bring):
    sheet = lay_out(draw_tiles(64), spacing=1, gaps="yellow", columns=8)
    sheet.paste("black", (70, 125, 130, 130))
    assert "parts of 16 by 16" in bring(sheet, *DUNGEON).notes


def test_room_round_figures_is_not_spacing(bring):
    assert "parts of 16 by 16" in bring(lay_out(draw_tiles(16, behind=CLEAR)), *DUNGEON).notes


def test_a_given_layout_is_kept_to(bring):
    tiles = draw_tiles(8, 10)
    given = bring(lay_out(tiles, margin=19, spacing=17), *DUNGEON, "--tile-size", 10,
                  "--margin", 19, "--spacing", 17).project["art"]
    assert given == bring(lay_out(tiles), *DUNGEON, "--tile-size", 10).project["art"]


@pytest.mark.parametrize("key, options", [
    ("#FF00FF", []), ("#F800F8", []), ("#00FFFF", []), ("#A349A4", []), ("#008080", []),
    ("#123456", ["--key-colour", "123456"])])
def test_a_key_colour_is_clear(bring, key, options):
    wanted = bring(lay_out(draw_tiles(8, behind=CLEAR)), *DUNGEON).project["art"]
    keyed = lay_out(draw_tiles(8, behind=key))
    assert bring(keyed, *DUNGEON, *options).project["art"] == wanted
    assert bring(keyed, *DUNGEON, "--key-colour", "none").project["art"] != wanted


@pytest.mark.parametrize("name, colours", [("primaries", ["00", "34", "C8", "72"]),
                                           ("machine-colours", ["00", "34", "C6", "74"])])
def test_four_strong_colours_each_get_a_register(load, name, colours):
    art = load(ART / f"{name}.png", None, *DUNGEON).project["art"]["5200"]
    inks = [".123".index(art[f"tile-{tile}"][0][0]) for tile in range(4)]
    assert [art["scenery-colors"][0][2 * ink:][:2] for ink in inks] == colours


@pytest.mark.parametrize("machine", ["5200", "zx81"])
def test_our_own_sheet_changes_nothing(cli, load, look, machine):
    before, shown = load(ART / "map.tmx").project, look()
    cli("export", "out.tilespool", "--machine", machine, "-o", "map.tmx")
    assert load("map.tmx.tiles.png", None, *INTO).project == before and look() == shown


def test_the_sheet_that_a_map_came_with_leaves_it_as_it_looks(load, look):
    load(ART / "map.tmx")
    shown = look()
    load(ART / "tiles.png", None, *INTO)
    assert look() == shown


@pytest.mark.parametrize("kind", ["runner", "scroller", "dungeon"])
def test_only_the_redrawn_tile_of_our_own_sheet_changes(cli, load, tmp_path, kind):
    cli("new", kind, "--sample", "-o", "out.tilespool")
    before = read_project(tmp_path / "out.tilespool")
    cli("export", "out.tilespool", "-o", "map.tmx")
    shutil.move(tmp_path / "map.tmx.tiles.png", tmp_path / "renamed.png")
    sheet = Image.open(tmp_path / "renamed.png").convert("RGBA")
    width = sheet.width // 8
    sheet.paste(sheet.getpixel((0, 0)), (width, 0, 2 * width, 4))
    sheet.save(tmp_path / "renamed.png")
    after = load("renamed.png", None, *INTO).project
    changed = [key for key, rows in before["art"]["5200"].items()
               if after["art"]["5200"][key] != rows and not key.endswith("-origin")]
    assert changed == ["block" if kind == "runner" else "tile-1"]
    assert after["levels"] == before["levels"]


@pytest.mark.parametrize("kind", ["scroller", "dungeon"])
def test_a_strange_sheet_takes_only_spare_tiles(cli, bring, look, tmp_path, kind):
    cli("new", kind, "-o", "out.tilespool")
    before, shown = read_project(tmp_path / "out.tilespool"), look()
    after = bring(lay_out(draw_tiles(8)), *INTO).project
    assert look() == shown and after["art"] != before["art"]
    assert after["definitions"]["tiles"][0] == before["definitions"]["tiles"][0]
    replaced = bring(lay_out(draw_tiles(8)), *INTO, "--art").project
    assert look() != shown and replaced["levels"] == before["levels"]


def test_added_tiles_keep_their_detail_in_the_scenerys_colours(cli, bring):
    cli("new", "dungeon", "-o", "out.tilespool")
    pale = Image.new("RGB", (16, 16), (250, 220, 170))
    pale.paste((200, 170, 110), (0, 0, 16, 5))
    rows = bring(pale, *INTO).project["art"]["5200"]["tile-3"]
    assert rows[0] != rows[-1] and len(set(rows[0])) == 1


def test_a_new_project_keeps_its_floor_wall_and_door(cli, bring, tmp_path):
    cli("new", "dungeon", "-o", "fresh.tilespool")
    fresh = read_project(tmp_path / "fresh.tilespool")
    project = bring(lay_out(draw_tiles(8)), *DUNGEON).project
    assert project["definitions"]["tiles"][29:] == fresh["definitions"]["tiles"][:3]
    assert project["art"]["5200"]["tile-30"] == fresh["art"]["5200"]["tile-1"]
    assert {tile["walkability"] for tile in project["definitions"]["tiles"][:8]} == {"free"}
    assert json.loads(cli("check", "out.tilespool", "--json").stdout)["problems"] == []


def test_a_runners_own_drawings_are_replaced_only_when_asked(bring, refuse):
    first = bring(lay_out(draw_tiles(8))).project
    other = lay_out(draw_tiles(8, behind="black"))
    assert bring(other, *INTO, "--art").project["art"] != first["art"]
    assert "--art" in refuse("sheet.png", None, *INTO)


def scenery_colours(project):
    return list(bytes.fromhex(project["art"]["5200"]["scenery-colors"][0]))


def striped(ground, stripe):
    tile = Image.new("RGBA", (16, 16), ground)
    tile.paste(stripe, (0, 0, 16, 4))
    return tile


def test_an_empty_row_of_tiles_is_not_spacing(bring):
    tiles = draw_tiles(121)
    tiles[55:66] = [Image.new("RGBA", (16, 16), CLEAR)] * 11
    tiles[10::11] = [tiles[55]] * 11
    assert "parts of 16 by 16" in bring(lay_out(tiles, columns=11), *DUNGEON).notes


def test_an_outline_round_each_tile_is_not_spacing(bring):
    sheet = Image.new("RGB", (96, 16))
    for n, colour in enumerate(["red", "green", "blue", "grey", "yellow", "white"]):
        sheet.paste(colour, (16 * n + 1, 1, 16 * n + 15, 15))
    assert "parts of 16 by 16" in bring(sheet, *DUNGEON).notes


@pytest.mark.parametrize("count, kind", [(8, "runner"), (12, "dungeon")])
def test_the_kind_of_game_has_room_for_the_tiles(bring, count, kind):
    assert bring(lay_out(draw_tiles(count))).project["kind"] == kind


def test_muted_colours_keep_their_hue(bring):
    colours = scenery_colours(bring(striped("#24404A", "#3C6470"), *DUNGEON).project)
    assert {colours[0] >> 4, colours[3] >> 4} <= {0x9, 0xA, 0xB}


def test_the_title_can_be_read_in_a_dark_sheets_colours(cli, bring, tmp_path):
    rows = bring(striped("#201848", "#28282C"), *DUNGEON).project["art"]["5200"]["tile-0"]
    assert (set(rows[0]), set(rows[-1])) == ({"3"}, {"."})
    cli("export", "out.tilespool", "-o", "out.a52")
    cli("run", "out.a52", "--png", "title.png")
    darkest, lightest = Image.open(tmp_path / "title.png").convert("L").crop(
        (0, 0, 336, 80)).getextrema()
    assert lightest - darkest > 45


def test_the_zx81_shows_dark_things_on_light_ground(bring):
    grass, sand, rock = "#40B080", "#E0D070", "#703030"
    on_sand = striped(sand, sand)
    on_sand.paste(rock, (0, 0, 16, 8))
    sheet = lay_out([striped(grass, grass), striped(sand, sand), on_sand, striped(grass, rock)])
    art = bring(sheet, *DUNGEON, "--tile-size", 16).project["art"]["zx81"]
    assert [art[f"tile-{tile}"] for tile in range(3)] == [
        ["0808", "0808"], ["0000", "0000"], ["8080", "0000"]]


def zx81_tiles(bring, tiles):
    art = bring(lay_out(tiles, columns=len(tiles)), *DUNGEON,
                "--tile-size", 16).project["art"]["zx81"]
    return ["".join(art[f"tile-{tile}"]) for tile in range(len(tiles))]


def speckled(*colours):
    tile, dice = Image.new("RGBA", (16, 16)), random.Random(1)
    tile.putdata([ImageColor.getcolor(dice.choice(colours), "RGBA") for _ in range(16 * 16)])
    return tile


def test_painted_tiles_keep_their_tones_on_the_zx81(bring):
    water, stone, grass = (striped(colour, colour) for colour in ("#102060", "#808080", "#A0E080"))
    assert zx81_tiles(bring, [water, stone, grass]) == ["80" * 4, "08" * 4, "00" * 4]


def test_the_grain_of_the_ground_is_left_out_on_the_zx81(bring):
    sand = speckled("#F0C888", "#F0C888", "#E0B070", "#F8D8A0")
    rock = sand.copy()
    rock.paste("#403020", (0, 8, 16, 16))
    assert zx81_tiles(bring, [sand, rock]) == ["00" * 4, "00008080"]


def test_tiles_of_one_tone_differ_on_the_zx81_without_letters(bring):
    ground = [striped("#F0F0E0", (240, 240, 224 - 8 * n)) for n in range(4)]
    for n, tile in enumerate(ground):
        tile.putpixel((n, 0), (0, 0, 0))
    dark = [striped(colour, colour) for colour in ("#000050", "#500000", "#003000")]
    tiles = zx81_tiles(bring, ground + dark)
    assert len({tile.replace("88", "08") for tile in tiles}) == len(tiles)
    assert all(code & 0x7F < 0x1C for tile in tiles for code in bytes.fromhex(tile))


def test_one_white_tile_leaves_a_dark_sheets_detail_on_the_zx81(bring):
    tiles = [striped("#103070", "#103070") for _ in range(20)]
    for n, tile in enumerate(tiles):
        tile.paste("#205078", (0, 0, 16, 8 if n < 19 else 0))
        tile.putpixel((n % 16, 14 + n // 16), (16, 48, 113))
    tiles[0] = striped("white", "white")
    art = bring(lay_out(tiles), *DUNGEON, "--tile-size", 16).project["art"]["zx81"]
    assert art["tile-1"][0] != art["tile-1"][1] == "0000"
