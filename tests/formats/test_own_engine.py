"""What a programmer does with exported source code: assembles it into a program, and runs that."""
import re
import subprocess

import pytest

from projects import parse_project
from workshop import CASES

OWN_TABLES = {"runner": [], "scroller": ["tile-walkability", "overrides", "enemies", "paths"],
              "dungeon": ["start", "tile-walkability", "enemies", "rooms"]}
ROOM = 1500

C = """
#include <stdio.h>
#include "levels.c"
static unsigned char grid[{step}];
int main (void)
{{
    unsigned level, call;
    const unsigned char *stream;

    for (level = 0; level < {n_levels}; level++) {{
        stream = ts_levels_pointers[level];
        for (call = 0; call < {n_calls}; call++) {{
            {advance} ts_unpack (stream, grid, ts_cells);
            fwrite (grid, 1, sizeof grid, stdout);
        }}
    }}
    return 0;
}}
"""


@pytest.mark.parametrize("extension, tables", [("p", ["zx81-art"]),
                                               ("a52", ["5200-art", "display-list", "bands"])])
@pytest.mark.parametrize("kind, codec", CASES)
def test_assembly_is_the_binary_and_unpacks_it(workshop, kind, codec, extension, tables):
    shop = workshop(kind, codec)
    image, origin, labels = shop.assemble(extension)
    for key in ["levels", *tables, *OWN_TABLES[kind]]:
        label, table = "ts_" + key.replace("-", "_"), shop.table(key)
        assert image[labels[label] - origin:].startswith(table) and table
        if extension == "p":
            assert labels[label + "_size"] == len(table)
    source = shop.read("levels.asm" if extension == "p" else "levels.s").decode()
    assert f"{codec}: {labels['ts_levels'] - labels['ts_unpack']} bytes" in source
    assert "a cell" in source and "Clobbers" in source
    assert shop.unpacked_by(f"own.{extension}") == shop.grids()


@pytest.mark.parametrize("compiling, running", [
    ("cc -std=c89 -pedantic -Wall -Wextra -Werror -o main main.c", "./main"),
    ("cl65 -t sim6502 -O -o main main.c", "sim65 main")], ids=["cc", "cc65"])
@pytest.mark.parametrize("kind, codec", CASES)
def test_c_unpacks(workshop, tmp_path, kind, codec, compiling, running):
    shop = workshop(kind, codec)
    shop.export("levels.c")
    (tmp_path / "main.c").write_text(
        C.format(advance="stream =" * (kind == "scroller"), **shop.shape))
    shop.tool(compiling)
    assert shop.tool(running) == shop.grids()


@pytest.mark.parametrize("kind, codec", CASES)
def test_c_is_the_binary(workshop, tmp_path, kind, codec):
    shop = workshop(kind, codec)
    labels = re.findall(r"const unsigned char (\w+)\[\]", shop.export("levels.c").decode())
    writes = "".join(f"fwrite ({label}, 1, {label}_size, stdout);" for label in labels)
    (tmp_path / "main.c").write_text(
        f'#include <stdio.h>\n#include "levels.c"\nint main (void) {{ {writes} }}')
    shop.tool("cc -o main main.c")
    assert shop.tool("./main") == shop.table("all")


@pytest.mark.parametrize("kind, codec", CASES)
def test_data_imports_back(workshop, cli, kind, codec):
    shop = workshop(kind, codec)
    data = shop.export("levels.data")
    cli("import", "levels.data", "--kind", kind, "--codec", codec, "-o", "back.tilespool")
    back = parse_project(shop.read("back.tilespool"))["levels"]
    assert [level["tiles"] for level in back] == [
        level["tiles"] for level in shop.project["levels"]]
    cli("export", "back.tilespool", "--codec", codec, "-o", "again.data")
    assert shop.read("again.data") == data


def test_tables_hold_what_their_comments_say(cli, tmp_path):
    def table(key):
        cli("export", "game.tilespool", "--table", key, "-o", "table.data")
        return (tmp_path / "table.data").read_bytes()
    cli("new", "runner", "-o", "game.tilespool")
    runs = table("display-list")
    assert b"".join(runs[i + 1:i + 2] * runs[i] for i in range(0, len(runs), 2)) == bytes.fromhex(
        "707070 4e0020" + "0e" * 94 + "4e0030" + "0e" * 89 + "410010")
    assert table("bands") == b"\0"
    assert table("walkability")[14 * 28:] == bytes([1] * 27 + [2] + [0] * 28)
    assert "There is no table called “rooms”" in cli(
        "export", "game.tilespool", "--table", "rooms", "-o", "a.c", status=2).stderr
    cli("export", "game.tilespool", "--table", "levels", "-o", "a.p", status=2)
    many = ["--levels", ",".join(["1"] * 150), "--codec", "raw"]
    assert "more than the processor can address" in cli(
        "export", "game.tilespool", *many, "-o", "a.s", status=1).stderr


@pytest.mark.parametrize("extension", ["p", "a52"])
def test_own_program_gets_the_levels_as_they_now_are(workshop, build, cli, tmp_path, extension):
    shop = workshop("runner", "raw")
    image, origin, labels = shop.assemble(extension)
    shop.project["program"] = dict(file=f"own.{extension}", address=labels["ts_levels"], room=ROOM,
                                   codec="raw")
    shop.project["levels"].reverse()
    shop.save()
    (tmp_path / "elsewhere").mkdir()
    subprocess.run([build / "tilespool-cli", "export", "../game.tilespool", "-o",
                    f"../out.{extension}"], cwd=tmp_path / "elsewhere", check=True)
    start, data = labels["ts_levels"] - origin, shop.table("levels")
    assert shop.read(f"out.{extension}") == image[:start] + data + image[start + len(data):]
    assert shop.unpacked_by(f"out.{extension}") == shop.grids()

    export = ["export", "game.tilespool", "-o", f"kept.{extension}"]
    cli("export", "game.tilespool", "-o", f"own.{extension}", status=2)
    for change, cause in [
            (dict(room=len(data) - 1), "1 byte too big for their room"),
            (dict(room=0x8000), "must lie between"), (dict(address=0x3FFF), "must lie between"),
            (dict(file=f"gone.{extension}"), "is not there"), (dict(codec="zip"), "“zip”"),
            (dict(file="own.exe"), "own.exe"), (dict(file=""), "needs a “file”"),
            (dict(address=0x10000), "address")]:
        usual = shop.project["program"]
        shop.project["program"] = {**usual, **change}
        shop.save()
        assert cause in cli(*export, status=1).stderr
        assert not (tmp_path / export[-1]).exists()
        shop.project["program"] = usual
    assert shop.read(f"own.{extension}") == image
