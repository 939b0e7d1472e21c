"""Levels are patched into a programmer's own program only where it will read them properly."""
import json
import re
import shutil

import pytest

from programs import PROGRAMS, assemble_tape
from projects import read_project
from workshop import CASES

SPARE = 500


class OwnTape:
    """own.asm built with two levels in a codec, and a project that is patched into it."""

    def __init__(self, cli, folder, codec):
        self.cli, self.folder = cli, folder
        shutil.copy(PROGRAMS / "source.tilespool", folder)
        cli("export", "source.tilespool", "--codec", codec, "--table", "levels", "-o", "levels.asm")
        self.project = read_project(folder / "source.tilespool")
        self.project["program"] = dict(file="program.p", address=self.build(), room=600,
                                       codec=codec)

    def build(self, *defined):
        assemble_tape(self.folder, PROGRAMS / "own.asm", *defined)
        symbols = (self.folder / "symbols").read_text()
        return int(re.search(r"^ts_levels\s+EQU (\w+)H", symbols, re.M)[1], 16)

    def export(self, *options, status=0):
        (self.folder / "game.tilespool").write_text(json.dumps(self.project))
        return self.cli("export", "game.tilespool", *options, "-o", "game.p", status=status).stderr

    def assert_refused(self, cause, *options):
        assert cause in self.export(*options, status=1)
        assert not (self.folder / "game.p").exists()

    def assert_unpacks_first_level(self, *options):
        self.export(*options)
        self.cli("export", "game.tilespool", "--codec", "raw", "--levels", 1, "-o", "level.data")
        self.cli("run", "game.p", "--frames", 60, "--save-ram", "ram")
        wanted = (self.folder / "level.data").read_bytes() + b"\x55"
        assert (self.folder / "ram").read_bytes()[0x1000:0x11C1] == wanted


@pytest.mark.parametrize("codec", ["rle", "zx0", "model"])
def test_rebuilt_program_names_its_new_address(cli, tmp_path, codec):
    tape = OwnTape(cli, tmp_path, codec)
    address = tape.build("REBUILT")
    tape.assert_refused(f"start at ${address:04X}")
    tape.project["program"]["address"] = address
    tape.assert_unpacks_first_level()


@pytest.mark.parametrize("n_levels", [1, 2, 3])
def test_model_takes_any_number_of_levels(cli, tmp_path, n_levels):
    tape = OwnTape(cli, tmp_path, "model")
    tape.project["levels"] = (tape.project["levels"][::-1] * 2)[:n_levels]
    tape.assert_unpacks_first_level()


def test_codec_must_be_the_programs(cli, tmp_path):
    tape = OwnTape(cli, tmp_path, "rle")
    tape.assert_refused("in the codec “rle”, not “zx0”", "--codec", "zx0")
    tape.project["program"]["codec"] = "zx0"
    tape.assert_refused("in the codec “rle”, not “zx0”")
    tape.assert_unpacks_first_level("--codec", "rle")


def test_levels_stop_short_of_what_follows_the_room(cli, tmp_path):
    tape = OwnTape(cli, tmp_path, "rle")
    tape.project["program"]["room"] = 1000
    tape.project["levels"] *= 5
    tape.assert_refused("only 600 from")


@pytest.mark.parametrize("extension", ["p", "a52"])
@pytest.mark.parametrize("kind, codec", CASES)
def test_only_the_true_address_is_patched(workshop, cli, tmp_path, kind, codec, extension):
    def export(address, status):
        shop.project["program"] = dict(file=f"own.{extension}", address=address, room=size + SPARE,
                                       codec=codec)
        shop.save()
        cli("export", "game.tilespool", "-o", f"out.{extension}", status=status)

    shop = workshop(kind, codec)
    image, origin, labels = shop.assemble(extension)
    address, size = labels["ts_levels"], len(shop.table("levels"))
    start, pointers = address - origin, labels["ts_levels_pointers"] - origin
    built = image[:start + size] + bytes(2 * SPARE) + image[start + size + 2 * SPARE:]
    blank = bytearray(built)
    blank[start:start + size] = bytes(size)
    blank[pointers:pointers + 6] = 3 * address.to_bytes(2, "little")
    # The model decoder is built round its tables, so its room is never blank.
    for program in [built] if codec == "model" else [blank, built]:
        (tmp_path / f"own.{extension}").write_bytes(program)
        for drift in -3, -1, 1, 3, 28:
            export(address + drift, status=1)
        export(address, status=0)

    shop.project["levels"].reverse()
    export(address, status=0)
    assert shop.unpacked_by(f"out.{extension}") == shop.grids()


@pytest.mark.parametrize("size", [0x2000, 0x4000])
@pytest.mark.parametrize("codec", ["rle", "zx0", "model"])
def test_small_cartridge_is_patched_in_every_mirror(workshop, cli, codec, size):
    shop = workshop("runner", codec)
    _, _, labels = shop.assemble("a52", size)
    shop.project["program"] = dict(file="own.a52", address=labels["ts_levels"], codec=codec,
                                   room=len(shop.table("levels")) + SPARE)
    shop.project["levels"].reverse()
    shop.save()
    cli("export", "game.tilespool", "-o", "out.a52")
    assert shop.unpacked_by("out.a52") == shop.grids()
