"""Small maps as Tiled writes them."""
RUNNER_TILES = " @#X-HS$0&"
ROOM_TILES = "FWDBPOISM-ACEGHJKLNQRT0123456789"
ROOM = [[1 if x in (0, 15) or y in (0, 10) else 0 for x in range(16)] for y in range(11)]


def layer(name, rows, first_gid=1, extra=""):
    cells = ",\n".join(",".join(str(0 if cell is None else cell + first_gid) for cell in row)
                       for row in rows)
    return (f'<layer name="{name}" width="{len(rows[0])}" height="{len(rows)}" {extra}>'
            f'<data encoding="csv">{cells}</data></layer>')


def tmx(rows, more="", tileset='<tileset firstgid="1" name="t" tilewidth="8" tileheight="8"/>'):
    return (f'<?xml version="1.0" encoding="UTF-8"?>\n<map orientation="orthogonal" '
            f'width="{len(rows[0])}" height="{len(rows)}" tilewidth="8" tileheight="8">\n'
            f'{tileset}\n{layer("ground", rows)}\n{more}</map>\n')


def numbers(level, symbols=RUNNER_TILES):
    return [[symbols.index(cell) for cell in row] for row in level]


def walks(project, level):
    """What each cell is in the end: 0 free, 1 wall, 2 door."""
    usual = [tile["walkability"][0].upper() for tile in project["definitions"]["tiles"]]
    return [["FWD".index(usual[ROOM_TILES.index(tile)] if painted == "." else painted)
             for tile, painted in zip(*rows)] for rows in zip(level["tiles"], level["walkability"])]


def cells_with(rows, wanted):
    """As (row, column), counting from 1."""
    return {(y + 1, x + 1) for y, row in enumerate(rows) for x, cell in enumerate(row)
            if cell == wanted}
