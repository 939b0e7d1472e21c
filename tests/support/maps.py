"""Made-up maps: screens of ordinary scenery, and a side-scrolling level as Tiled saves one."""
import json
import random

from PIL import Image

import tiled_files

COLUMNS, ROWS = 40, 24

# A region has 16 tiles, chosen by which of a cell's four neighbours are in it too.
WATER, WOOD, ROCK, EARTH = 16, 32, 48, 64
N_TILES = 128


def blob(rng, n_discs, largest):
    discs = [(rng.randrange(COLUMNS), rng.randrange(ROWS), rng.uniform(2, largest))
             for _ in range(n_discs)]
    return {(x, y) for x in range(COLUMNS) for y in range(ROWS)
            if any((x - a) ** 2 / 2 + (y - b) ** 2 < r * r for a, b, r in discs)}


def paint_region(rows, cells, first):
    def joins(x, y):
        return (x, y) in cells or not (0 <= x < COLUMNS and 0 <= y < ROWS)
    for x, y in cells:
        rows[y][x] = first + sum(joins(x + dx, y + dy) << bit for bit, (dx, dy)
                                 in enumerate([(0, -1), (1, 0), (0, 1), (-1, 0)]))


def box(left, top, width, height):
    return {(x, y) for x in range(left, min(left + width, COLUMNS))
            for y in range(top, min(top + height, ROWS))}


def scatter(rows, rng, count, first, width, height):
    """Pictures of several tiles, on empty ground."""
    for _ in range(count):
        left, top = rng.randrange(COLUMNS - width + 1), rng.randrange(ROWS - height + 1)
        if not any(rows[y][x] for x, y in box(left, top, width, height)):
            for x, y in box(left, top, width, height):
                rows[y][x] = first + (y - top) * width + x - left


def countryside(rows, rng):
    paint_region(rows, blob(rng, 3, 4), WOOD)
    paint_region(rows, blob(rng, 2, 5), WATER)
    y = rng.randrange(ROWS)
    for x in range(COLUMNS):
        rows[y][x] = 6 if WATER <= rows[y][x] < WOOD else 5
        y = min(max(y + rng.choice([-1, 0, 0, 0, 0, 0, 1]), 0), ROWS - 1)
    scatter(rows, rng, 3, 80, 4, 3)
    scatter(rows, rng, 10, 92, 2, 2)


def cave(rows, rng):
    paint_region(rows, box(0, 0, COLUMNS, ROWS) - blob(rng, 7, 6), ROCK)
    scatter(rows, rng, 8, 96, 2, 2)


def platforms(rows, rng):
    ground, x = set(), 0
    while x < COLUMNS:
        width = rng.randrange(4, 12)
        ground |= box(x, rng.randrange(17, 23), width, ROWS)
        x += width
    for _ in range(6):
        ground |= box(rng.randrange(36), rng.randrange(4, 16), rng.randrange(3, 10), 1)
    paint_region(rows, ground, EARTH)
    scatter(rows, rng, 4, 100, 1, 6)
    scatter(rows, rng, 4, 106, 5, 2)


def castle(rows, rng):
    floor = set()
    for _ in range(6):
        floor |= box(rng.randrange(32), rng.randrange(19), rng.randrange(6, 18),
                     rng.randrange(3, 10))
    paint_region(rows, box(0, 0, COLUMNS, ROWS) - floor, ROCK)
    scatter(rows, rng, 10, 116, 3, 2)
    scatter(rows, rng, 8, 122, 2, 3)


def screens(count):
    """So many different screens of 40 by 24, in four styles."""
    rng = random.Random(90)
    for index in range(count):
        rows = [[0] * COLUMNS for _ in range(ROWS)]
        [countryside, cave, platforms, castle][index % 4](rows, rng)
        for tile in range(7, 12):
            scatter(rows, rng, 4, tile, 1, 1)
        yield rows


def write_project(cli, path, levels, n_tiles=N_TILES):
    """A map of `levels`, in which the first 128 tiles all look different on the 5200."""
    cli("new", "map", "--size", f"{len(levels[0][0])}x{len(levels[0])}", "-o", path, "--force")
    project = json.loads(path.read_text())
    project["grid"]["tiles"] = n_tiles
    project["art"]["5200"] |= {
        f"tile-{tile}": ["".join(str(tile % 128 >> shift & 3) for shift in (0, 2, 4, 6))] * 8
        for tile in range(n_tiles)}
    project["levels"] = [{"tiles": [bytes(row).hex() for row in rows]} for rows in levels]
    path.write_text(json.dumps(project))


SKY, GROUND, GRASS, BRICK, CLOUD, COIN = range(6)
SOLID = {GROUND, GRASS, BRICK}


def side_scroller():
    """200 by 14. Its top two rows are clear of walls."""
    rng = random.Random(200)
    rows = [[SKY] * 200 for _ in range(14)]
    top = 12
    for x in range(200):
        if x % 7 == 6:
            top = min(max(top + rng.choice([-1, 0, 1]), 9), 13)
        for y in range(top, 14):
            rows[y][x] = GRASS if y == top else GROUND
    for tile, count, highest, lowest in [(BRICK, 22, 4, 8), (CLOUD, 16, 1, 3), (COIN, 20, 3, 7)]:
        for _ in range(count):
            x, y, width = rng.randrange(4, 194), rng.randint(highest, lowest), rng.randint(1, 5)
            rows[y][x:x + width] = [tile] * width
    return rows


def write_side_scroller(folder):
    """Writes level.tmx and its picture, with tiles of 16 pixels. Returns its rows."""
    def colour(tile, x, y):
        sky, earth, green, white = (40, 60, 160), (130, 70, 20), (40, 170, 40), (240, 240, 240)
        return [sky, green if (x + 3 * y) % 14 < 2 else earth, green if y < 6 else earth,
                white if y % 8 == 0 or (x + y // 8 * 8) % 16 < 2 else earth,
                white if 3 < y < 13 else sky,
                white if (x - 7.5) ** 2 + (y - 7.5) ** 2 < 22 else sky][tile]
    picture = Image.new("RGB", (6 * 16, 16))
    picture.putdata([colour(x // 16, x % 16, y) for y in range(16) for x in range(6 * 16)])
    picture.save(folder / "tiles.png")
    walls = "".join(f'<tile id="{tile}"><properties><property name="solid" type="bool" '
                    'value="true"/></properties></tile>' for tile in sorted(SOLID))
    tileset = ('<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="6" '
               f'columns="6"><image source="tiles.png" width="96" height="16"/>{walls}</tileset>')
    rows = side_scroller()
    (folder / "level.tmx").write_text(tiled_files.tmx(rows, tileset=tileset).replace(
        'tilewidth="8" tileheight="8"', 'tilewidth="16" tileheight="16"'))
    return rows
