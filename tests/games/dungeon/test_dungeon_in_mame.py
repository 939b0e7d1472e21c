"""MAME plays a plain dungeon and the sample adventure to a win, by each machine's own keys."""
import json
import re
from pathlib import Path

import pytest

import mame_a5200
import mame_zx81
from engine_symbols import symbols

from projects import read_project, write_barrow

LIVES = 5
LETTERS = "LRUDFX"  # from bit 0 of a tick's input
ZX81_KEYS = "58760X"
A5200_KEYS = ["LEFT", "RIGHT", "UP", "DOWN", "FIRE", "TOP"]
FRAMES_PER_TICK = 4.5  # with time to change rooms
KEY_FRAMES = 2  # a key that has been down so long must have been scanned
ANY_MOVE = 0x80  # ends a 5200's wait for the first move, and means nothing to the rules
STORY_FRAMES = 60  # without a tick, after which the game must be waiting at a story screen
HERE = Path(__file__).parent


def read_route(path):
    """The letters held in each tick."""
    moves = [line for line in path.read_text().splitlines() if re.match(r"\d", line)]
    return [letters.strip(".") for count, letters in re.findall(r"(\d+)(\S+)", " ".join(moves))
            for _ in range(int(count))]


def player(at, route, first_frame, keys):
    """Taps fire whenever the game waits. Once a tick has its input, holds the next one's keys.

    MAME changes keys only between frames, which is too late for a tick that is catching up, so
    every tick's input is put right as it is stored. What became of each change of keys is printed.
    A press that comes too late for its tick is not lost, but counts in the next. A change may
    also fall in the middle of a scan, which then reads some keys as they were.
    """
    ticks = [("+".join(keys[LETTERS.index(letter)] for letter in letters),
              sum(1 << LETTERS.index(letter) for letter in letters)) for letters in route]
    return f"""
        if frame < {first_frame} then return end
        route, played = route or {mame_zx81.lua_value(ticks)}, played or 0
        local function next_tick()
            if begun then played = played + (peek({at['tick_count']}) - played) % 256 end
            return route[played + 1]
        end
        local function put_right(_, input)
            local wanted = next_tick()[2]
            if played > 0 and route[played][2] ~= wanted then
                local too_soon = held_for ~= played or now - held_since < {KEY_FRAMES}
                local is_between = (input ~ wanted) & ~(route[played][2] ~ wanted) == 0
                local is_late = (too_soon or late_for == played - 1) and is_between
                print(input == wanted and "keys read" or is_late and "keys late" or "keys missed")
                late_for = is_late and played
            end
            begun, last_frame, stored = true, now, played + 1
            return played == 0 and wanted | {ANY_MOVE} or wanted
        end
        now = frame
        input_tap = input_tap or manager.machine.devices[":maincpu"].spaces["program"]
            :install_write_tap({at['tick_input']}, {at['tick_input']}, "input", put_right)
        if not next_tick() then return finish() end
        if not begun or frame > last_frame + {STORY_FRAMES} then
            return hold(frame % 20 < 10 and "{keys[LETTERS.index("F")]}" or "")
        end
        if held_for ~= stored then held_for, held_since = stored, frame end
        hold((route[stored + 1] or {{""}})[1])
    """


class Game:
    """A project, and a route that wins it."""

    def __init__(self, cli, project, route):
        self.cli, self.project, self.route = cli, project, read_route(route)
        self.most_frames = int(len(self.route) * FRAMES_PER_TICK)

    def export(self, extension, codec):
        path = self.project.with_suffix(f".{extension}")
        self.cli("export", self.project, "--codec", codec, "-o", path)
        return path


@pytest.fixture
def barrow(cli, tmp_path):
    project = tmp_path / "barrow.tilespool"
    write_barrow(project)
    return Game(cli, project, HERE / "barrow-route.txt")


@pytest.fixture
def sample(cli, tmp_path):
    cli("new", "dungeon", "--sample", "-o", "sample.tilespool")
    cli("solve", "sample.tilespool", "--seconds", "600", "--replays", "wins")
    return Game(cli, tmp_path / "sample.tilespool", next((tmp_path / "wins").iterdir()))


def win_on_zx81(build, game, codec, rom, **options):
    at = symbols(build, "dungeon", "zx81")
    result = mame_zx81.run(game.export("p", codec), rom, frames=game.most_frames,
                           lua=player(at, game.route, 30, ZX81_KEYS), **options)
    assert result.frames < game.most_frames
    assert result.output.count("keys missed") == 0
    assert result.output.count("keys read") > 0.9 * sum(map(str.__ne__, game.route, game.route[1:]))
    assert result.peek(at["outcome"]) == 1
    assert result.peek(at["lives"]) == LIVES


def test_zx81_on_our_firmware(build, barrow):
    win_on_zx81(build, barrow, "model", build / mame_zx81.FIRMWARE)


def test_zx81_adventure_on_our_firmware(build, sample):
    win_on_zx81(build, sample, "zx0", build / mame_zx81.FIRMWARE)


@pytest.mark.parametrize("hz, rom, codec", [(50, "zx81a.rom", "raw"), (60, "zx81.rom", "zx0")])
def test_zx81_on_sinclair_rom(build, barrow, reference_rom, hz, rom, codec):
    win_on_zx81(build, barrow, codec, reference_rom(f"zx81/{rom}"), hz=hz, type_load=True)


def test_zx81_adventure_on_sinclair_rom(build, reference_rom, sample):
    win_on_zx81(build, sample, "zx0", reference_rom("zx81/zx81a.rom"), type_load=True)


def run_on_5200(build, cart, bios, lua, most_frames, **options):
    at, zx81 = symbols(build, "dungeon", "a5200"), symbols(build, "dungeon", "zx81")
    at["outcome"] = at["dungeon"] + zx81["outcome"] - zx81["dungeon"]  # the states are alike
    result = mame_a5200.run(cart, bios, frames=most_frames, lua=lua(at), **options)
    assert result.frames < most_frames
    assert result.ram[at["outcome"]] == 1
    assert result.ram[at["lives"]] == LIVES


def win_on_5200(build, game, cart, bios):
    """A stick is read a frame late, so here every change of direction has to be put right."""
    run_on_5200(build, cart, bios, lambda at: player(at, game.route, 60, A5200_KEYS),
                game.most_frames)


def test_5200_on_our_firmware(build, barrow):
    win_on_5200(build, barrow, barrow.export("a52", "model"), build / mame_a5200.FIRMWARE)


def test_5200_adventure_on_our_firmware(build, sample):
    win_on_5200(build, sample, sample.export("a52", "zx0"), build / mame_a5200.FIRMWARE)


def test_5200_on_altirra_bios(build, barrow, reference_rom):
    win_on_5200(build, barrow, barrow.export("car", "zx0"), reference_rom("a5200/altirra.rom"))


def test_5200_adventure_on_altirra_bios(build, reference_rom, sample):
    win_on_5200(build, sample, sample.export("car", "zx0"), reference_rom("a5200/altirra.rom"))


def test_5200_by_its_controller_alone(build, cli, tmp_path, reference_rom):
    """A new game's boss is through the east door. Here it stands still, and does no harm."""
    cli("new", "dungeon", "-o", "new.tilespool")
    game = read_project(tmp_path / "new.tilespool")
    for monster in game["definitions"]["objects"]:
        monster.update({"hit-points": 1, "damage": 0, "speed": 0})
    (tmp_path / "new.tilespool").write_text(json.dumps(game))
    cli("export", "new.tilespool", "-o", "new.a52")
    run_on_5200(build, tmp_path / "new.a52", reference_rom("a5200/altirra.rom"), fill=0xFF,
                most_frames=9000, lua=lambda at: f"""
        hold(frame % 24 < 6 and "FIRE" or "RIGHT")
        if frame > 60 and peek({at["outcome"]}) == 1 then finish() end
    """)
