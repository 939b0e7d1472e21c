"""A side-scrolling map from Tiled, in MAME: in the viewer, and in both starters with each codec.
They run on the original firmware if there is one. tests/app/test_viewer.py paints the same map."""
import json
import os
from pathlib import Path

import pytest

import mame_a5200
import mame_zx81
import maps
import starters
from engine_symbols import symbols

CODECS = ["raw", "rle", "zx0", "model"]
WALL = (6, 0)  # painted after the import


def original(name):
    path = Path(os.environ.get("TILESPOOL_ROMS", "/nonexistent"), name)
    return path if path.is_file() else None


def run_zx81(build, tape, **options):
    rom = original("zx81/zx81a.rom")
    return mame_zx81.run(tape, rom or build / mame_zx81.FIRMWARE, type_load=bool(rom), **options)


def run_5200(build, cart, **options):
    bios = original("a5200/altirra.rom") or build / mame_a5200.FIRMWARE
    return mame_a5200.run(cart, bios, **options)


@pytest.fixture
def rows(cli, tmp_path):
    """Imports and edits game.tilespool."""
    rows = maps.write_side_scroller(tmp_path)
    cli("import", "level.tmx", "--kind", "map", "-o", "game.tilespool")
    path = tmp_path / "game.tilespool"
    project = json.loads(path.read_text())
    rows[WALL[1]][WALL[0]] = maps.BRICK
    tiles = project["levels"][0]["tiles"]
    tiles[WALL[1]] = f"{tiles[0][:2 * WALL[0]]}{maps.BRICK:02X}{tiles[0][2 * WALL[0] + 2:]}"
    path.write_text(json.dumps(project))
    return rows


def cells(rows):
    return bytes(tile for row in rows for tile in row)


def floor(rows, x, y):
    """The last free row, going down from a cell."""
    return next(row for row in range(y, len(rows)) if rows[row + 1][x] in maps.SOLID)


def walker(first, second, is_ready):
    """Lua that holds each key in turn, once the expression `is_ready` is true."""
    return f"""
        began = began or ({is_ready}) and frame
        if began then hold(frame < began + 150 and "{first}" or "{second}") end
        if began and frame == began + 330 then finish() end"""


def has_last_row(grid, rows):
    last = grid + len(cells(rows)) - 20
    return " and ".join(f"peek({last + i}) == {tile}" for i, tile in enumerate(rows[-1][-20:]))


def zx81_tiles(tmp_path, cli):
    cli("export", "game.tilespool", "--table", "zx81-tiles", "-o", "tiles.data")
    return (tmp_path / "tiles.data").read_bytes()


def differences(ram, first, stride, tiles, rows, left, top, columns):
    """The cells of a screen of 2 by 2 characters that do not show their tile."""
    return [(left + x, top + y) for y in range(12) for x in range(columns)
            if b"".join(ram[first + (2 * y + line) * stride + 2 * x:][:2] for line in range(2))
            != tiles[4 * rows[top + y][left + x]:][:4]]


def zx81_differences(result, tiles, rows, left, top):
    display = result.peek(0x400C) + 256 * result.peek(0x400D) - mame_zx81.RAM_ADDRESS
    return differences(result.ram, display + 1, 33, tiles, rows, left, top, 16)


def test_the_viewer_on_the_zx81(build, cli, tmp_path, rows):
    at = symbols(build, "map", "zx81")
    grid = at["pages"] - len(cells(rows))
    cli("export", "game.tilespool", "--fast", "-o", "game.wav")
    result = run_zx81(build, tmp_path / "game.wav", frames=2000,
                      lua=walker("7", "8", has_last_row(grid, rows)))
    assert result.ram[grid - mame_zx81.RAM_ADDRESS:].startswith(cells(rows))
    assert (result.peek(at["walker"] + 2), result.peek(at["walker"] + 3)) == (WALL[0] - 1, 0)
    assert zx81_differences(result, zx81_tiles(tmp_path, cli), rows, 0, 0) == [(WALL[0] - 1, 0)]


def test_the_viewer_on_the_5200(build, cli, tmp_path, rows):
    at = symbols(build, "map", "a5200")
    cli("export", "game.tilespool", "-o", "game.a52")
    result = run_5200(build, tmp_path / "game.a52", frames=400, lua=walker("UP", "RIGHT", "true"))
    assert cells(rows) in result.ram
    assert tuple(result.ram[at["walker"] + 2:][:2]) == (WALL[0] - 1, 0)


@pytest.mark.parametrize("codec", CODECS)
def test_the_zx81_starter(build, cli, tmp_path, rows, codec):
    cli("export", "game.tilespool", "--codec", codec, "--assembler", "pasmo", "-o", "levels.asm")
    at = starters.assemble(tmp_path, "zx81")
    cli("program", "game.tilespool", "starter.p")
    cli("export", "game.tilespool", "--fast", "-o", "game.wav")
    result = run_zx81(build, tmp_path / "game.wav", frames=3000,
                      lua=walker("8", "6", has_last_row(at["grid"], rows)))
    x, y = WALL[0] - 1, floor(rows, WALL[0] - 1, 0)
    assert result.ram[at["grid"] - mame_zx81.RAM_ADDRESS:].startswith(cells(rows))
    assert (result.peek(at["figure_x"]), result.peek(at["figure_y"])) == (x, y)
    assert zx81_differences(result, zx81_tiles(tmp_path, cli), rows, 0,
                            min(max(y - 6, 0), 2)) == [(x, y)]


@pytest.mark.parametrize("codec", CODECS)
def test_the_5200_starter(build, cli, tmp_path, rows, codec):
    cli("export", "game.tilespool", "--codec", codec, "--assembler", "ca65", "-o", "levels.s")
    cli("export", "game.tilespool", "--table", "5200-tiles", "-o", "tiles.data")
    at = starters.assemble(tmp_path, "5200")
    result = run_5200(build, tmp_path / "starter.a52", frames=2000,
                      lua=walker("RIGHT", "DOWN", has_last_row(at["grid"], rows)))
    x, y = WALL[0] - 1, floor(rows, WALL[0] - 1, 0)
    assert result.ram[at["grid"]:].startswith(cells(rows))
    assert tuple(result.ram[at["figure"]:][:4]) == (x, 0, y, 0)
    assert differences(result.ram, at["screen"], 40, (tmp_path / "tiles.data").read_bytes(), rows,
                       0, min(max(y - 6, 0), 2), 20) == []
