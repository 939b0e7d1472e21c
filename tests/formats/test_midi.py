"""Importing MIDI files through the command line. test-midi.c checks the arranging itself."""
import json
import struct

import pytest

from importing import random_level, text_of
from midi_files import TICKS, meta, midi, notes
from projects import read_project

MELODY = notes([72, 74, 76, 77])
WRITTEN = {"A": {"melody": "C5:2 D5:2 E5:2 F5:2", "harmony": "", "bass": ""}}
PLAIN = midi(MELODY)


def tune_called(project, name):
    [tune] = [tune for tune in project["sound"]["tunes"] if tune["name"] == name]
    return tune


@pytest.mark.parametrize("name, content", [
    ("a.mid", midi(MELODY, kind=0)),
    ("a.txt", PLAIN),
    ("a.rmi", b"RIFF" + struct.pack("<I", len(PLAIN) + 12) + b"RMIDdata"
     + struct.pack("<I", len(PLAIN)) + PLAIN),
    ("a.MID", PLAIN + b"\x1A" * 99),
    ("a.mid", PLAIN.replace(b"MTrk", b"XFIH\0\0\0\2abMTrk")),
    ("a.mid", PLAIN[:18] + b"\0\1\0\0" + PLAIN[22:]),
    ("a.mid", midi(b"\0\xF0\2\x7E\xF7\0\x90" + b"\0".join(
        bytes([pitch, 100, TICKS, pitch, 0]) for pitch in (72, 74, 76, 77)))),
    ("a.mid", midi(meta(0x51, b"\1\0\0") + notes([72, 74, 76, 77], 500), division=0xE728)),
], ids=["type 0", "misnamed", "RIFF", "padded", "another chunk", "a long claim", "running status",
        "SMPTE"])
def test_each_form_gives_the_same_tune(load, name, content):
    tune = tune_called(load(name, content).project, "a")
    assert (tune["tempo"], tune["patterns"]) == (120, WRITTEN)


def test_the_name_says_where_it_plays(cli, tmp_path):
    (tmp_path / "a.mid").write_bytes(PLAIN)
    cli("new", "runner", "-o", "game.tilespool")
    (tmp_path / "a.txt").write_text("; Cellar\n" + text_of(random_level(1)))
    cli("import", "a.txt", "--into", "game.tilespool", "-o", "game.tilespool")
    before = read_project(tmp_path / "game.tilespool")
    level = json.loads((tmp_path / "game.tilespool").read_text())["levels"][1]
    for name in ("title", "game-over", level["name"], "spare"):
        result = cli("import", "a.mid", "--tune", name, "--into", "game.tilespool",
                     "-o", "game.tilespool")
        assert ("plays nowhere" in result.stderr) == (name == "spare")
    project = read_project(tmp_path / "game.tilespool")
    assert project["levels"] == before["levels"]
    for place, name in (("title", "Title"), ("game-over", "game-over"),
                        (f"play {level['id']}", level["name"])):
        tune = tune_called(project, name)
        assert project["sound"]["plays"][place] == tune["id"]
        assert tune["patterns"] == WRITTEN
        assert ("loop" in tune) == (place != "game-over")


def test_what_is_dropped_is_listed(load):
    melody = (meta(3, b"Melody") + meta(0x51, b"\x09\x27\xC0") + b"\0\xE0\0\x60" + MELODY * 2
              + meta(0x51, b"\6\0\0") + MELODY)
    said = load("a.mid", midi(notes([(60, 64, 67)] * 3, 4 * TICKS, 1), melody,
                              notes([24] * 3, 4 * TICKS, 2), notes([36], channel=9))).notes
    for note in ("Melody: “Melody” on channel 1", "Harmony: channel 2", "drums are dropped",
                 "bends are dropped", "tempo is 100", "6 notes are dropped",
                 "Bass: 3 notes change octave"):
        assert note in said


@pytest.mark.parametrize("name, shown", [
    ("Spår 1".encode(), "Spår 1"), ("Spår 1".encode("latin-1"), "Spår 1"),
    (b"Piano\0\xFF", "Piano"), (("a" + "ü" * 40).encode(), "a" + "ü" * 29)])
def test_a_track_is_called_by_its_name(load, name, shown):
    assert f"Melody: “{shown}” on" in load("a.mid", midi(meta(3, name) + MELODY)).notes


def test_a_long_song_keeps_its_start(load):
    result = load("a.mid", midi(MELODY * 2000))
    assert "2048 of its 4000 seconds" in result.notes


def test_broken_files_are_refused(refuse):
    for size in (0, 10, 14, 20, len(PLAIN) - 6):
        refuse("cut.mid", PLAIN[:size])
    assert "not a MIDI file" in refuse("a.mid", "Hello")
    assert "only drums" in refuse("a.mid", midi(notes([36], channel=9)))


def test_only_a_midi_file_can_be_named_as_a_tune(cli, tmp_path):
    (tmp_path / "a.txt").write_text("#" * 28)
    assert "--tune" in cli("import", "a.txt", "--tune", "title", "-o", "b.tilespool",
                           status=2).stderr


def test_a_map_takes_no_music(cli, tmp_path):
    (tmp_path / "a.mid").write_bytes(PLAIN)
    cli("new", "map", "-o", "map.tilespool")
    for options in ("--into", "map.tilespool"), ("--kind", "map", "--force"):
        assert "no music" in cli("import", "a.mid", *options, "-o", "map.tilespool",
                                 status=1).stderr
    cli("check", "map.tilespool")
