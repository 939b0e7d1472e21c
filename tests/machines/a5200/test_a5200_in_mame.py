"""Our firmware and the probe cartridge, judged by an emulator that we did not write."""
import pytest
from PIL import Image

import mame_a5200

PADDLES, KEY, FIRE, DEFERRED_VBIS, DLIS = 0x11, 0x80, 0x82, 0x83, 0x84


@pytest.fixture
def run_probe(build):
    return lambda **options: mame_a5200.run(
        build / "tests/machines/a5200/probe.a52", build / mame_a5200.FIRMWARE, **options)


def test_firmware_serves_a_cartridge(run_probe, tmp_path):
    result = run_probe(frames=60, fill=0xA5, keys=[(20, "PAUSE+FIRE+LEFT+DOWN", 10)],
                       dumps=[15, 28], pngs={15: tmp_path / "probe.png"})
    before, during, after = result.dumps[15], result.dumps[28], result.ram

    assert result.frames == 60
    assert after[0x3000] == 0xA5
    assert (before[KEY], before[FIRE], *before[PADDLES:PADDLES + 2]) == (0, 1, 114, 114)
    assert (during[KEY], during[FIRE], *during[PADDLES:PADDLES + 2]) == (0x0D + 1, 0, 14, 214)
    assert after[DEFERRED_VBIS] - before[DEFERRED_VBIS] == 45
    assert after[DLIS] - before[DLIS] == 45
    assert len(Image.open(tmp_path / "probe.png").getcolors()) >= 7


def test_lua_plays_in_a_closed_loop(run_probe):
    result = run_probe(frames=200, lua=f"""
        if frame > 10 and peek({DEFERRED_VBIS}) == 30 then hold("7") end
        if frame > 10 and peek({KEY}) == 8 then finish() end""")

    assert 30 < result.ram[DEFERRED_VBIS] < 35


def test_a_mistake_in_the_lua_is_reported(run_probe):
    with pytest.raises(pytest.fail.Exception, match="no JUMP"):
        run_probe(frames=5, lua="hold('JUMP')")
