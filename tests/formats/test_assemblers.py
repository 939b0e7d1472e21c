"""Source exports in the real assemblers. pasmo's and ca65's bytes are run in test_own_engine.py."""
import re

import pytest

from workshop import CASES

# For each: a program round the export, and how to assemble it with its warnings on.
# ca65's next level only lists the labels that a program does not use.
ASSEMBLERS = {
    "ca65": ('{prefix}SCRATCH = $3000\n.org $4000\n.include "levels.inc"\n',
             "ca65 main.txt -o main.o", "ld65 -t none -o main.bin main.o"),
    "dasm": (' processor 6502\n{prefix}SCRATCH = $3000\n org $4000\n include "levels.inc"\n',
             "dasm main.txt -f3 -omain.bin -v0"),
    "64tass": ('{prefix}SCRATCH = $3000\n* = $4000\n.include "levels.inc"\n',
               "64tass -q -Wall -Werror -b -o main.bin main.txt"),
    "pasmo": (' org $4082\n include "levels.inc"\n',
              "pasmo main.txt main.bin"),
    "z80asm": (' org $4082\n include "levels.inc"\n',
               "z80asm -o main.bin main.txt"),
}
C = """
#include <stdio.h>
#include "levels.h"
int main (void)
{
    static unsigned char grid[Game_cells];

    Game_unpack (Game_levels_pointers[Game_levels_count - 1], grid, Game_cells);
    return fwrite (grid, 1, sizeof grid, stdout) != sizeof grid;
}
"""


def assemble(shop, assembler, prefix="ts_", moves_scratch=True):
    program, *commands = ASSEMBLERS[assembler]
    source = shop.export("levels.inc", "--assembler", assembler, "--prefix", prefix).decode()
    if not moves_scratch:
        program = re.sub(r".*SCRATCH.*\n", "", program)
    (shop.folder / "main.txt").write_text(program.format(prefix=prefix))
    said = b"".join(map(shop.tool, commands))
    assert not re.search(rb"(?i)warning|error", said)
    assert prefix == "ts_" or not re.search(r"\bts_", source)
    return shop.read("main.bin")


@pytest.mark.parametrize("kind, codec", CASES)
def test_every_assembler_makes_the_same_bytes(workshop, kind, codec):
    shop = workshop(kind, codec)
    for usual, others in ("ca65", ["dasm", "64tass"]), ("pasmo", ["z80asm"]):
        expected = assemble(shop, usual)
        assert expected.endswith(shop.table("levels"))
        assert assemble(shop, usual, "Game_") == expected
        for other in others:
            assert assemble(shop, other, "Game_") == expected


def test_the_scratch_has_a_usual_place(workshop):
    shop = workshop("runner", "model")
    expected = assemble(shop, "ca65", moves_scratch=False)
    assert expected != assemble(shop, "ca65")
    for other in "dasm", "64tass":
        assert assemble(shop, other, moves_scratch=False) == expected


@pytest.mark.parametrize("codec", ["zx0", "model"])
def test_a_header_only_declares(workshop, tmp_path, codec):
    shop = workshop("runner", codec)
    shop.export("levels.c", "--prefix", "Game_")
    assert "0x" not in shop.export("levels.h", "--prefix", "Game_").decode()
    (tmp_path / "main.c").write_text(C)
    (tmp_path / "twice.c").write_text('#include "levels.h"\n#include "levels.h"\n')
    shop.tool("cc -std=c89 -pedantic -Wall -Wextra -Werror -include levels.h -o main "
              "main.c twice.c levels.c")
    assert shop.tool("./main") == shop.grids()[-28 * 16:]


def test_tables_by_list_and_the_title_on_request(workshop):
    shop = workshop("runner", "rle")
    assert shop.table("Levels, bands;") == shop.table("bands") + shop.table("levels")
    assert b"title" not in shop.export("levels.s")
    assert b"\nts_5200_art_title:" in shop.export("levels.s", "--table", "all,5200-art-title")
    assert len(shop.table("5200-art-title")) == 7400
    assert len(shop.table("zx81-art-title")) == 32 * 24


@pytest.mark.parametrize("options, cause", [
    (["-o", "a.s", "--assembler", "mads"], "no assembler called “mads”"),
    (["-o", "a.p", "--assembler", "pasmo"], "--assembler is for assembly source"),
    (["-o", "a.p", "--prefix", "a"], "--prefix is for source code"),
    (["-o", "a.s", "--prefix", "a\n"], "A prefix is a letter"),
    (["-o", "a.s", "--prefix", "1a"], "A prefix is a letter"),
    (["-o", "a.s", "--table", "levels,nonsense"], "no table called “nonsense”"),
    (["-o", "a.s", "--table", ","], "no table called “,”")])
def test_refusals(cli, tmp_path, options, cause):
    cli("new", "runner", "-o", "game.tilespool")
    assert cause in cli("export", "game.tilespool", *options, status=2).stderr
    assert not (tmp_path / options[1]).exists()
