"""Runs a cartridge in MAME's Atari 5200, with no window, and reports what it does.

MAME is an outside judge of logic, not of timing: it gives the CPU far more cycles than a console.
"""
import json
import os
import random
import shutil
import struct
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import pytest

FIRMWARE = "src/machines/a5200/firmware.rom"  # in the build folder
RAM_SIZE = 0x4000


class Result(NamedTuple):
    frames: int  # how many ran
    ram: bytes  # after the last of them
    dumps: dict  # RAM by frame
    output: str  # includes what the caller's Lua printed


def complete_wav(path):
    """MAME is stopped before it writes the two sizes."""
    data = bytearray(Path(path).read_bytes())
    struct.pack_into("<I", data, 4, len(data) - 8)
    struct.pack_into("<I", data, 40, len(data) - 44)
    Path(path).write_bytes(data)


def run(cart, bios, *, frames, fill=None, stick=(14, 114, 214), keys=(), dumps=(), pngs=None,
        lua="", wav=None):
    """Powers on with `cart` (bare or .car) and the 2 KB `bios`, and runs at most `frames` frames.

    Everything given for frame N happens when N frames have ended.

    fill   the byte that RAM holds at power-on; seeded noise by default
    stick  what a pot reads when pushed left or up, let go, and pushed the other way
    keys   (frame, keys, frames held), with our emulator's key names: "START", "LEFT+FIRE"
    dumps  the frames after which to keep the RAM
    pngs   {frame: where to save its picture}
    wav    where to save the sound
    lua    a closed-loop player, run after each frame. It keeps its globals, and has `frame`,
           `peek(address)`, `hold(keys)` (until the next call; "" lets go) and `finish()`.

    Fails the test if MAME or the Lua does, and skips it if there is no MAME.
    """
    program = shutil.which("mame") or shutil.which("/usr/games/mame") or pytest.skip("needs MAME")
    pngs = pngs or {}
    settings = dict(frames=frames, stick=stick, keys=keys, dumps=list(dumps), pngs=list(pngs))
    table = ", ".join(f"{name} = {json.dumps(value)}" for name, value in settings.items())
    script = Path(__file__).with_suffix(".lua").read_text()
    files = {
        "a5200/co19156.u8": Path(bios).read_bytes(),  # MAME only warns about the checksum
        "cart.bin": Path(cart).read_bytes(),
        "power-on.bin":
            random.Random(5200).randbytes(RAM_SIZE) if fill is None else bytes([fill]) * RAM_SIZE,
        "player.lua": lua.encode(),
        "driver.lua":
            f"local SETTINGS = {{{table.translate(str.maketrans('[]', '{}'))}}} {script}".encode(),
    }
    options = ("a5200 -cart cart.bin -rompath . -snapshot_directory . -noreadconfig -noplugins "
               "-video none -sound none -nothrottle -skip_gameinfo -autoboot_delay 0 "
               f"-autoboot_script driver.lua -seconds_to_run {frames // 59 + 2}")

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "a5200").mkdir()
        for file, contents in files.items():
            (folder / file).write_bytes(contents)
        mame = subprocess.run(
            [program, *options.split(), *(["-wavwrite", wav] if wav else [])], cwd=folder,
            capture_output=True, text=True, errors="replace",
            env=os.environ | {"SDL_VIDEODRIVER": "dummy", "HOME": name})
        output = mame.stdout + mame.stderr
        saved = {int(file.stem): file.read_bytes() for file in folder.glob("*.ram")}
        if mame.returncode or not saved:
            pytest.fail(f"MAME stopped with status {mame.returncode}:\n{output}")
        for picture in folder.glob("*.png"):
            shutil.copyfile(picture, pngs[int(picture.stem)])
    if wav:
        complete_wav(wav)
    return Result(max(saved), saved[max(saved)], saved, output)
