"""MAME as an outside judge of our tapes, firmware and runtime, by way of probe.asm."""
import shutil
import subprocess

import pytest
from PIL import Image

import mame_zx81

MARGIN = 0x4028
CONTROLS, START_KEY, TICKS = 0x4084, 0x4085, 0x4088
LEFT, RIGHT, ACTION_RIGHT = 0x01, 0x02, 0x20


@pytest.fixture
def probe(build):
    return lambda suffix: build / f"tests/machines/zx81/probe.{suffix}"


@pytest.fixture
def firmware(build):
    return build / mame_zx81.FIRMWARE


def probe_scan_lines(rom):
    """The probe's picture: every character in turn, each 64 followed by their inverses."""
    font = rom.read_bytes()[0x1E00:]
    for y in range(192):
        cells = range(y // 8 * 32, y // 8 * 32 + 32)
        yield "".join(f"{font[n % 64 * 8 + y % 8] ^ (255 if n & 64 else 0):08b}" for n in cells)


def assert_picture(png, rom):
    image = Image.open(png).convert("L")
    pixels = "".join("0" if value > 127 else "1" for value in image.getdata())
    lines = list(probe_scan_lines(rom))
    top_left = pixels.index(lines[0])
    starts = range(top_left, top_left + 192 * image.width, image.width)
    assert [pixels[start:start + 256] for start in starts] == lines


def assert_probe_plays(tape, rom, tmp_path, hz=50, type_load=False):
    png = tmp_path / "picture.png"
    result = mame_zx81.run(tape, rom, hz=hz, type_load=type_load, frames=150, dumps=[50, 70],
                           keys=[(60, "O+M+0", 20)], pngs={100: png})
    assert result.peek(MARGIN) == {50: 55, 60: 31}[hz]
    assert result.peek(TICKS) - result.peek(TICKS, 50) == pytest.approx(2 * hz, abs=2)
    assert (result.peek(CONTROLS, 70), result.peek(START_KEY, 70)) == (LEFT | ACTION_RIGHT, 1)
    assert (result.peek(CONTROLS), result.peek(START_KEY)) == (0, 0)
    assert_picture(png, rom)


@pytest.fixture
def converted_tzx(probe, tmp_path):
    if not shutil.which("tape2wav"):
        pytest.skip("needs tape2wav")
    subprocess.run(["tape2wav", probe("tzx"), tmp_path / "tzx.wav"], check=True)
    return tmp_path / "tzx.wav"


@pytest.mark.parametrize("suffix, hz", [("p", 50), ("p81", 60), ("wav", 50)])
def test_loads_on_our_firmware(probe, firmware, tmp_path, suffix, hz):
    assert_probe_plays(probe(suffix), firmware, tmp_path, hz)


@pytest.mark.parametrize("name, suffix, hz", [
    ("zx81", "p", 50), ("zx81a", "p", 60), ("zx81a", "wav", 50), ("zx81b", "wav", 60)])
def test_loads_on_sinclair_rom(probe, reference_rom, tmp_path, name, suffix, hz):
    rom = reference_rom(f"zx81/{name}.rom")
    assert_probe_plays(probe(suffix), rom, tmp_path, hz, type_load=True)


def test_tzx_loads_on_our_firmware(converted_tzx, firmware, tmp_path):
    assert_probe_plays(converted_tzx, firmware, tmp_path)


def test_tzx_loads_on_sinclair_rom(converted_tzx, reference_rom, tmp_path):
    assert_probe_plays(converted_tzx, reference_rom("zx81/zx81a.rom"), tmp_path, type_load=True)


def test_lua_player_reads_ram_and_holds_keys(probe, firmware):
    result = mame_zx81.run(probe("p"), firmware, frames=500, lua=f"""
        if peek({TICKS}) == 30 then hold("8") end
        if peek({CONTROLS}) == {RIGHT} then finish() end
    """)
    assert result.peek(CONTROLS) == RIGHT
    assert 30 < result.peek(TICKS) < 35
    assert result.frames < 50


def test_tape_cut_short_is_reported(probe, firmware, tmp_path):
    (tmp_path / "short.wav").write_bytes(probe("wav").read_bytes()[:400000])
    with pytest.raises(mame_zx81.MameError, match=r"ended after 3\d\d bytes"):
        mame_zx81.run(tmp_path / "short.wav", firmware, frames=1)
