"""A title tune's pitch and tempo, as recorded by `run --wav` and by outside emulators."""
import array
import json
import math
import wave

import pytest

import mame_a5200
import zesarux

from projects import read_project

SECONDS = 7
A4, E5, FIS4, G3 = 440, 659.26, 369.99, 196

# The melody rises once a second.
TUNE = {
    "id": "aaaaab", "tempo": 120, "steps-per-beat": 2, "steps": 4, "order": "A", "loop": 1,
    "melody": "organ v9", "harmony": "organ v5", "bass": "organ v5",
    "patterns": {"A": {"melody": "A4:2 E5:2", "harmony": "F#4:4", "bass": "G3:4"}},
}


@pytest.fixture
def export(cli, tmp_path):
    cli("new", "runner", "-o", "game.tilespool")
    game = read_project(tmp_path / "game.tilespool")
    game["sound"] = {"tunes": [TUNE], "plays": {"title": TUNE["id"]}}
    (tmp_path / "game.tilespool").write_text(json.dumps(game))

    def export_as(name):
        cli("export", "game.tilespool", "-o", name, *["--add-ons", "ay"] * name.endswith(".p"))
        return tmp_path / name
    return export_as


def read_wav(path):
    """Every fourth sample of the first channel, and their rate."""
    with wave.open(str(path)) as file:
        samples = array.array("h", file.readframes(file.getnframes()))
        return samples[::4 * file.getnchannels()], file.getframerate() / 4


def strength(samples, rate, start, length, hertz):
    """By Goertzel's filter, under a window."""
    chunk = samples[round(start * rate):round((start + length) * rate)]
    mean, count = sum(chunk) / len(chunk), len(chunk)
    factor, last, before = 2 * math.cos(2 * math.pi * hertz / rate), 0, 0
    for i, sample in enumerate(chunk):
        last, before = (sample - mean) * i * (count - i) + factor * last - before, last
    return last * last + before * before - factor * last * before


def find_rise(sound, start):
    was_low = False
    for time in (start + step / 250 for step in range(300)):
        is_low = strength(*sound, time, 0.03, A4) > strength(*sound, time, 0.03, E5)
        if was_low and not is_low:
            return time
        was_low = is_low
    pytest.fail("The melody does not rise")


def check_recording(sound, cents_flat=0, seconds=4):
    first = find_rise(sound, 1.5)
    assert find_rise(sound, first + 3.6) - first == pytest.approx(seconds, rel=0.005)
    for delay, hertz, slack in (0.1, E5, 5), (0.6, A4, 5), (0.1, FIS4, 12), (0.1, G3, 8):
        cents = max(range(-50, 51, 2), key=lambda cents: strength(
            *sound, first + delay, 0.3, hertz * 2 ** (cents / 1200)))
        assert cents == pytest.approx(-cents_flat, abs=slack)


@pytest.mark.parametrize("hz", [50, 60])
@pytest.mark.parametrize("name", ["game.a52", "game.p"])
def test_our_recording(cli, export, tmp_path, name, hz):
    """A PAL 5200's clock is 16 cents slow."""
    cli("run", export(name), "--hz", hz, "--frames", SECONDS * hz, "--wav", "sound.wav",
        *["--add-ons", "ay"] * name.endswith(".p"))
    check_recording(read_wav(tmp_path / "sound.wav"), 16 if (name, hz) == ("game.a52", 50) else 0)


@pytest.mark.parametrize("bios", ["ours", "altirra"])
def test_mames_recording(export, tmp_path, build, reference_rom, bios):
    rom = build / mame_a5200.FIRMWARE if bios == "ours" else reference_rom("a5200/altirra.rom")
    mame_a5200.run(export("game.a52"), rom, frames=SECONDS * 60, wav=tmp_path / "sound.wav")
    check_recording(read_wav(tmp_path / "sound.wav"))


def test_zesaruxs_recording(export):
    """It records a fiftieth of a second for each frame, of which a ZX81 makes 50.65 a second."""
    sound = zesarux.run(export("game.p"), SECONDS + 0.5, "ay").sound
    check_recording((sound, zesarux.SAMPLE_RATE), seconds=4 * 50.65 / 50)
