"""MAME as an outside judge of the fast loader. Its frame 0 is when the loader itself has loaded."""
import shutil
import subprocess
import wave

import pytest
from PIL import Image

import mame_zx81
from programs import project_of_size

LOADING, STARTED, CDFLAG, FIRST_LINE = 0x4009, 0x4021, 0x403B, 0x407D
BYTES_A_FRAME = 12


@pytest.fixture
def export(cli, tmp_path):
    """Makes a fast tape of a program of some size, with the same in game.p."""
    def make(size, suffix):
        project = project_of_size(tmp_path, cli, size)
        cli("export", project, "-o", "game.p")
        cli("export", project, "--fast", "-o", f"game.{suffix}")
        return tmp_path / f"game.{suffix}"
    return make


def change_samples(path, change):
    with wave.open(str(path)) as wav:
        parameters, samples = wav.getparams(), wav.readframes(wav.getnframes())
    with wave.open(str(path), "wb") as wav:
        wav.setparams(parameters)
        wav.writeframes(change(samples))


def assert_starts(tape, rom, **options):
    wanted = tape.with_suffix(".p").read_bytes()[FIRST_LINE - LOADING:]
    result = mame_zx81.run(tape, rom, frames=len(wanted) // BYTES_A_FRAME + 100, **options)
    assert result.ram[FIRST_LINE - mame_zx81.RAM_ADDRESS:].startswith(wanted)
    assert (result.peek(STARTED), result.peek(CDFLAG) & 0xC0) == (1, 0xC0)


def test_loads_on_our_firmware(export, build):
    assert_starts(export(2000, "wav"), build / mame_zx81.FIRMWARE)


def test_a_full_16k_loads_on_sinclair_rom(export, reference_rom):
    assert_starts(export(16200, "wav"), reference_rom("zx81/zx81a.rom"), type_load=True)


def test_loads_upside_down(export, reference_rom):
    """MAME lacks the socket's capacitor, without which the ROM cannot read even an ordinary tape
    upside down. So only the fast part is turned over, from the last ordinary pulse on."""
    def turn_over(samples):
        start = samples.rindex(b"\xFF" * 6) + 40
        return samples[:start] + bytes(255 - sample for sample in samples[start:])

    tape = export(2000, "wav")
    change_samples(tape, turn_over)
    assert_starts(tape, reference_rom("zx81/zx81b.rom"), type_load=True, hz=60)


def test_loads_upside_down_through_a_capacitor(export, reference_rom):
    """The whole tape is turned over. The socket's filter and threshold are applied beforehand."""
    def through_socket(samples):
        charge = 0
        for sample in samples:
            level = -sample - charge
            charge += 0.38 * level
            yield 255 * (level > 50)

    tape = export(2000, "wav")
    change_samples(tape, lambda samples: bytes(through_socket(samples)))
    assert_starts(tape, reference_rom("zx81/zx81a.rom"), type_load=True)


def test_tzx_loads_through_an_outside_converter(export, reference_rom, tmp_path):
    if not shutil.which("tape2wav"):
        pytest.skip("needs tape2wav")
    subprocess.run(["tape2wav", export(2000, "tzx"), tmp_path / "game.wav"], check=True)
    assert_starts(tmp_path / "game.wav", reference_rom("zx81/zx81.rom"), type_load=True)


def test_a_broken_load_says_so(export, reference_rom, tmp_path):
    rom, tape, png = reference_rom("zx81/zx81a.rom"), export(2000, "wav"), tmp_path / "failed.png"
    change_samples(tape, lambda samples: samples[:-80000])
    mame_zx81.run(tape, rom, type_load=True, frames=200, pngs={200: png})
    font = rom.read_bytes()[0x1E00:]
    codes = [0 if letter == " " else ord(letter) - 27 for letter in "LOAD FAILED"]
    pixels = "".join("01"[value < 128] for value in Image.open(png).convert("L").getdata())
    for row in range(1, 7):
        assert "".join(f"{font[8 * code + row]:08b}" for code in codes) in pixels
