"""Plays a tape into MAME's ZX81, with no window, and reports what the program does.

Frame 0 is when the last byte has loaded. Frames are MAME's, 50.655 a second even at 60 Hz.
"""
import os
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import pytest

FIRMWARE = "src/machines/zx81/firmware.rom"  # in the build folder
RAM_ADDRESS = 0x4000

# The Sinclair ROM ignores keys during its RAM test, and BASIC is slow to take them at 60 Hz.
TYPED_LOAD = [(200, "J", 5), (240, "SHIFT+P", 5), (280, "SHIFT+P", 5), (320, "ENTER", 5)]
TYPING_FRAMES = 420

# POKE 16389,192 and NEW, which tests the RAM again.
TYPED_POKE = [(200 + 40 * i, keys, 5) for i, keys in enumerate(
    ["O", *"16389", "SHIFT+PERIOD", *"192", "ENTER", "A", "ENTER"])]
POKING_FRAMES = 800


class MameError(Exception):
    """The tape did not load, the caller's Lua failed, or MAME stopped."""


@dataclass
class Result:
    frames: int  # the last frame that ran
    ram: bytes  # all 16K at that frame
    dumps: dict  # the same, by frame
    output: str  # MAME's, with whatever the caller's Lua printed

    def peek(self, address, frame=None):
        return (self.ram if frame is None else self.dumps[frame])[address - RAM_ADDRESS]


def lua_value(value):
    if isinstance(value, (list, tuple)):
        return "{" + ",".join(map(lua_value, value)) + "}"
    return f'"{value}"' if isinstance(value, str) else str(value)


def insert_tape(tape, work):
    if tape.suffix == ".wav":
        return shutil.copyfile(tape, work / "tape.wav")
    data = tape.read_bytes()
    if tape.suffix == ".p81":  # MAME takes only the program, and gives it a name of its own
        data = data[next(i for i, code in enumerate(data) if code & 0x80) + 1:]
    (work / "tape.p").write_bytes(data)
    return work / "tape.p"


def run(tape, rom, *, frames, type_load=False, expanded=False, hz=50, keys=(), dumps=(), pngs=None,
        lua=""):
    """Loads `tape` (.p, .p81 or .wav) on the 8K image `rom`, then runs up to frame `frames`.

    type_load  type LOAD "" first, as a Sinclair ROM needs
    expanded   have RAM from 8000h too, and move RAMTOP before typing LOAD
    keys       (first frame, keys, frames held); keys are like "5" or "SHIFT+P"
    dumps      the frames at which to keep the RAM
    pngs       {frame: path to save the picture at}
    lua        run on every frame from 0. Its globals last. It can use `frame`, `peek(address)`,
               `hold(keys)`, which holds them until the next call ("" for none), and `finish()`.

    Skips the test if MAME is not installed.
    """
    mame = shutil.which("mame", path=os.environ["PATH"] + ":/usr/games")
    if not mame:
        pytest.skip("needs MAME")
    pngs = pngs or {}
    delay = POKING_FRAMES if expanded else 0
    typing = (TYPED_POKE if expanded else []) + [(at + delay, *rest) for at, *rest in TYPED_LOAD]
    settings = dict(
        HZ=hz, LAST_FRAME=frames, KEYS=keys, DUMPS=list(dumps), PNGS=list(pngs),
        TYPING=typing if type_load else [], PLAY_FRAME=delay + TYPING_FRAMES if type_load else 2)
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        (work / "zx81").mkdir()
        shutil.copyfile(rom, work / "zx81" / "zx81a.rom")
        (work / "player.lua").write_text(lua)
        (work / "run.lua").write_text(
            "".join(f"local {name} = {lua_value(value)}\n" for name, value in settings.items())
            + Path(__file__).with_suffix(".lua").read_text())
        process = subprocess.run(
            [mame, "zx81", "-noreadconfig", "-noplugins", "-rompath", ".", "-bios", "2nd",
             "-ramsize", "48K" if expanded else "16K",  # MAME's 32K has nothing at 8000h
             "-video", "none", "-sound", "none", "-nothrottle",
             "-skip_gameinfo", "-snapshot_directory", ".", "-autoboot_script", "run.lua",
             "-seconds_to_run", str(1500 + frames // 50), "-cass", insert_tape(Path(tape), work)],
            cwd=work, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
            env=dict(os.environ, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", HOME=folder),
            text=True)
        # MAME 0.251 often crashes while shutting down, so its status is no sign of failure.
        if not (work / "last").exists():
            raise MameError(f"{process.stdout}MAME's exit status was {process.returncode}")
        last = int((work / "last").read_text())
        for frame, path in pngs.items():
            if frame <= last:
                shutil.copyfile(work / f"{frame}.png", path)
        ram = {int(path.stem): path.read_bytes() for path in work.glob("*.ram")}
        return Result(last, ram[last], ram, process.stdout)
