"""The samples' tapes from the command line, and in an outside emulator that has the add-ons."""
import array
import cmath
import itertools
import wave
from pathlib import Path

import pytest
import zesarux
from PIL import Image

SAMPLES = Path(__file__).parent.parent.parent / "data/samples"
GAMES = ["runner", "scroller", "dungeon"]
TEXT_AREA = (16, 12, 16 + 256, 12 + 192)
SECONDS = 8

# When each key is pressed, in seconds. Fenbell's introduction takes a second press.
START_KEYS = {"runner": [3], "scroller": [3], "dungeon": [3, 5]}


def export(cli, game, *options):
    return cli("export", SAMPLES / f"{game}.tilespool", "-o", "game.p", *options)


def our_colours(cli, folder, add_ons, keys, frames, *options):
    (folder / "keys").write_text("".join(
        f"{round(50 * start)}-{round(50 * (start + length))} {key}\n"
        for start, key, length in keys))
    cli("run", "game.p", "--strict", "--add-ons", add_ons, "--input", "keys", "--frames", frames,
        "--png", "picture.png", *options)
    with Image.open(folder / "picture.png") as picture:
        return zesarux.colour_numbers(picture.convert("RGB").crop(TEXT_AREA))


@pytest.mark.parametrize("answer, add_ons", [("N", "chroma"), ("Y", "chroma,udg")])
@pytest.mark.parametrize("game", GAMES)
def test_first_level_is_zesaruxs(cli, tmp_path, game, answer, add_ons):
    """The runner blinks while he waits, so either picture of him will do."""
    rom = zesarux.program().with_name("zx81.rom")
    keys = [(1, answer, 0.3), *((start, "0", 0.2) for start in START_KEYS[game])]
    export(cli, game)
    theirs = zesarux.run(tmp_path / "game.p", SECONDS, "chroma,udg", keys).colours
    assert len(set(theirs)) >= 4
    assert theirs in (our_colours(cli, tmp_path, add_ons, keys, 50 * SECONDS + later,
                                  "--firmware", rom) for later in (0, 9, 18))


def strongest_note(samples, rate):
    """In semitones above the A of 220 Hz, and above the bass."""
    def strength(semitone):
        turn = -2j * cmath.pi * 220 * 2 ** (semitone / 12) / rate
        return abs(sum((sample - middle) * cmath.exp(turn * i) for i, sample in enumerate(samples)))
    middle = sum(samples) / len(samples)
    return max(range(5, 25), key=strength)


def hear_notes(samples, rate):
    """Those that are held for a moment, in order."""
    step = rate // 30
    notes = [strongest_note(samples[start:start + 2 * step], rate)
             for start in range(0, len(samples) - 2 * step, step)]
    held = [note for note, run in itertools.groupby(notes) if len(list(run)) > 1]
    return " ".join(str(note) for note, _ in itertools.groupby(held))


def test_title_tune_is_zesaruxs(cli, tmp_path):
    melody = "7 12 14 15 17 14 10 14 17 20"  # from its second note, as the first fades out
    cli("new", "scroller", "-o", "new.tilespool")
    cli("export", "new.tilespool", "--add-ons", "ay", "-o", "game.p")
    theirs = zesarux.run(tmp_path / "game.p", 3, "ay").sound
    cli("run", "game.p", "--add-ons", "ay", "--frames", 150, "--wav", "sound.wav")
    with wave.open(str(tmp_path / "sound.wav")) as file:
        ours = array.array("h", file.readframes(file.getnframes()))
        assert melody in hear_notes(ours[::3], file.getframerate() // 3)
    assert melody in hear_notes(theirs, zesarux.SAMPLE_RATE)


@pytest.mark.parametrize("rom", ["zx81.rom", "zx81a.rom", "zx81b.rom"])
@pytest.mark.parametrize("game", GAMES)
def test_expanded_machine_with_sinclairs_rom(cli, tmp_path, reference_rom, game, rom):
    keys = [(start, "0", 0.2) for start in START_KEYS[game]]
    export(cli, game)
    colours = our_colours(cli, tmp_path, "all", keys, 50 * SECONDS, "--firmware",
                          reference_rom(f"zx81/{rom}"))
    assert len(set(colours)) >= 5


def test_export_says_what_it_left_out(cli):
    assert export(cli, "runner").stderr == ""
    assert export(cli, "dungeon").stderr == "The ZX81 has no room for these extras: sound.\n"
    assert export(cli, "dungeon", "--add-ons", "chroma, UDG").stderr == ""


def test_add_ons_can_be_chosen(cli, tmp_path):
    sizes = []
    for add_ons in "none", "joystick", "joystick,chroma", "joystick,udg", "all":
        export(cli, "runner", "--add-ons", add_ons)
        sizes.append((tmp_path / "game.p").stat().st_size)
        colours = set(our_colours(cli, tmp_path, "chroma", [], 50))
        assert (len(colours) > 2) == (add_ons not in ("none", "joystick"))
    assert sizes == sorted(set(sizes))
    export(cli, "runner")
    assert (tmp_path / "game.p").stat().st_size == sizes[-1]


def test_wrong_add_ons(cli):
    sample = SAMPLES / "runner.tilespool"
    assert "colour" in cli("export", sample, "--add-ons", "colour", "-o", "a.p", status=2).stderr
    assert "ZX81" in cli("export", sample, "--add-ons", "ay", "-o", "a.a52", status=2).stderr
