"""The samples start and play in atari800, on each computer, PAL and NTSC, with BASIC on and off."""
import itertools

import pytest

from support import atari800
from support.engine_symbols import symbols

BUILDS = {"runner": "a5200", "scroller": "a5200/deep", "dungeon": "a5200"}
RATES = {"-pal": 50, "-ntsc": 60}
LEFT_AND_SECOND_BUTTON = 0x21
MATCHED_COLORS = 0x10


def play_and_pause(rate):
    """Boots, leaves the title and any story, and plays for two seconds."""
    steps = [(2, []), (0.2, ["START"]), (2, []), (0.2, ["START"]), (2, []),
             (1, ["DOWN"]), (1, ["LEFT", "X"]), (1, ["P"])]
    return [keys for seconds, keys in steps for _ in range(round(seconds * rate))]


@pytest.mark.parametrize("kind", BUILDS)
def test_sample_plays(build, cli, tmp_path, kind):
    cli("new", kind, "--sample", "-o", "game.tilespool")
    cli("export", "game.tilespool", "-o", "game.xex")
    xex = tmp_path / "game.xex"
    at = symbols(build, kind, BUILDS[kind])
    ticks = []
    for options in itertools.product(["-atari", "-xl", "-xe"], RATES, ["-nobasic", "-basic"]):
        model, television, basic = options
        frames = play_and_pause(RATES[television])
        ram = atari800.run_to(xex, options, frames, at["begin_pause"])

        # An 800's BASIC is a cartridge, which leaves only 40K.
        if (model, basic) == ("-atari", "-basic") and kind != "runner":
            assert ram is None
            continue
        assert ram, options
        assert ram[at["frames_per_second"]] == RATES[television]
        assert ram[at["tick_input"]] == LEFT_AND_SECOND_BUTTON
        assert any(ram[MATCHED_COLORS:MATCHED_COLORS + 9]) == (television == "-pal")
        ticks.append(ram[at["tick_count"]])
    assert min(ticks) > 20 and max(ticks) - min(ticks) <= 2
