"""The starter programs, in strict mode, with maps of other shapes than test_map_in_mame.py's."""
import json
import random

import pytest

import starters

FREE_TILES = [0, 2, 5, 6]  # of a new map's
MACHINES = {
    "zx81": dict(assembler="pasmo", source="levels.asm", image="starter.p", columns=32,
                 keys=["N", "8", "6"], ram=0x4000),
    "5200": dict(assembler="ca65", source="levels.s", image="starter.a52", columns=40,
                 keys=["TOP", "RIGHT", "DOWN"], ram=0),
}


@pytest.mark.parametrize("machine", MACHINES)
@pytest.mark.parametrize("preset, size, tile, codec", [
    ("antic-2", (42, 26), (1, 1), "zx0"),
    ("antic-5", (15, 9), (3, 4), "rle"),
    ("antic-4", (3, 2), (4, 1), "model"),
])
def test_the_next_level_is_walked_to_its_far_corner(cli, tmp_path, machine, preset, size, tile,
                                                    codec):
    kind, (width, height), (across, down) = MACHINES[machine], size, tile
    path, rng = tmp_path / "game.tilespool", random.Random(1)
    cli("new", "map", "--preset", preset, "--size", f"{width}x{height}", "--tile-size",
        f"{across}x{down}", "-o", path)
    levels = [[rng.choices(FREE_TILES, k=width) for _ in range(height)] for _ in range(2)]
    path.write_text(json.dumps(json.loads(path.read_text()) | {
        "levels": [{"tiles": [bytes(row).hex() for row in rows]} for rows in levels]}))
    cli("export", path, "--codec", codec, "--assembler", kind["assembler"], "-o", kind["source"])
    cli("export", path, "--table", f"{machine}-tiles", "-o", "tiles.data")
    at = starters.assemble(tmp_path, machine)

    turn = 100 + 12 * width
    end = turn + 12 * height + 20
    (tmp_path / "keys").write_text("60-62 {}\n100-{turn} {}\n{after}-{end} {}\n".format(
        *kind["keys"], turn=turn, after=turn + 1, end=end))
    cli("run", kind["image"], "--strict", "--input", "keys", "--frames", end, "--save-ram", "ram")

    ram, tiles = (tmp_path / "ram").read_bytes(), (tmp_path / "tiles.data").read_bytes()
    first, stride = (at["display"] + 1, 33) if machine == "zx81" else (at["screen"], 40)
    n_columns = min(width, kind["columns"] // across)
    n_rows = min(height, (12 if (machine, preset) == ("5200", "antic-5") else 24) // down)
    view = [row[-n_columns:] for row in levels[1][-n_rows:]]
    wrong = {(x // across, y // down) for y in range(n_rows * down)
             for x in range(n_columns * across)
             if ram[first - kind["ram"] + y * stride + x] !=
             tiles[(view[y // down][x // across] * down + y % down) * across + x % across]}
    assert wrong == ({(n_columns - 1, n_rows - 1)} if machine == "zx81" else set())
