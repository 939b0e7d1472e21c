"""Broken and oversized files are refused in little memory, and open nothing else."""
import os

import pytest

import hostile
from importing import random_level, text_of


@pytest.mark.parametrize("name", hostile.FILES)
def test_refused_within_a_gigabyte(refuse, tmp_path, name):
    make, message = hostile.FILES[name]
    said = refuse(name, make(), preexec_fn=hostile.cap_memory)
    (tmp_path / name).unlink()
    assert message in said and len(said) < 1000


@pytest.mark.parametrize("extension", ["share", "tmx", "tmj", "png", "fnt", "data"])
def test_a_truncated_export_is_refused(cli, load, refuse, tmp_path, extension):
    load("a.txt", text_of(random_level(1)))
    cli("export", "out.tilespool", "-o", f"whole.{extension}")
    whole = (tmp_path / f"whole.{extension}").read_bytes()
    # Not at a half, since half an Atari font is a font too.
    for size in (0, 1, 20, len(whole) // 3, len(whole) * 2 // 3, len(whole) - 14):
        refuse(f"cut.{extension}", whole[:size])


@pytest.mark.parametrize("n_kinds, n_each, is_cut", [(2, 100, False), (300, 1, True),
                                                     (2, 30000, True)])
def test_a_long_list_of_notes_is_cut_short(load, n_kinds, n_each, is_cut):
    titles = "".join(f"Title {n}?\n" * n_each for n in range(n_kinds))
    notes = load("a.txt", titles + text_of(random_level(1))).notes
    assert notes.count("Title 0?") == 1 and notes.count("Further changes are not listed") == is_cut


def test_nothing_but_tilesets_and_templates_is_opened(load, refuse, tmp_path):
    """Opening the pipe would never return."""
    os.mkfifo(tmp_path / "pipe")
    layer = f'<layer width="28" height="16"><data encoding="csv">{"3," * 448}</data></layer>'
    text = f'<map width="28" height="16"><tileset firstgid="1" source="SOURCE"/>{layer}</map>'
    for source, note in (("pipe", "no such file"), (f"file://{tmp_path}/pipe", "not fetched")):
        result = load("a.tmx", '<!DOCTYPE map SYSTEM "pipe">' + text.replace("SOURCE", source))
        assert result.grids == [["#" * 28] * 16] and note in result.notes
    for entity in ('<!ENTITY e SYSTEM "pipe">', '<!ENTITY % e SYSTEM "pipe"> %e;'):
        assert "entity" in refuse("a.tmx", f"<!DOCTYPE map [{entity}]><map>&e;</map>")
