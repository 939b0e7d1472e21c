"""Runs an .xex in atari800, on its built-in Altirra ROMs, with no window."""
import os
import shutil
import subprocess

import pytest

STICK_BITS = {"UP": 1, "DOWN": 2, "LEFT": 4, "RIGHT": 8}
CONSOLE_BITS = {"START": 1, "SELECT": 2, "OPTION": 4}
KEY_CODES = {"P": 0x0A, "X": 0x16}


def describe_frame(keys):
    """As -playback reads it: keys, two ports, four triggers, and a checksum that is ignored."""
    code = max(KEY_CODES.get(key, -1) for key in ["", *keys])
    console = 7 - sum(CONSOLE_BITS.get(key, 0) for key in keys)
    stick = 255 - sum(STICK_BITS.get(key, 0) for key in keys)
    return f"{code} 0 {console}\n{stick}\n255\n{int('FIRE' not in keys)}\n1\n1\n1\n0\n"


def run_to(xex, options, frames, address):
    """Holds each frame's keys. Returns the RAM when the CPU reaches `address`, or None."""
    if not shutil.which("atari800"):
        pytest.skip("atari800 is not installed")
    folder = xex.parent
    (folder / "ram").unlink(missing_ok=True)
    (folder / "input").write_text(  # its second line seeds POKEY's RANDOM
        "Atari800 event recording, version: 1\n0\n" + "".join(map(describe_frame, frames)))
    # With a configuration, it does not look for ROMs.
    (folder / "config").write_text("Atari 800 Emulator\n")
    subprocess.run(
        ["atari800", "-config", "config", "-no-autosave-config", *options,
         "-800-rev", "altirra", "-xl-rev", "altirra", "-basic-rev", "altirra",
         "-turbo", "-nosound", "-no-video-accel", "-nojoystick", "-refresh", "50",
         "-playback", "input", "-bpc", f"{address:04x}", xex.name],
        input=b"write 0 bfff ram\nquit\n", cwd=folder, capture_output=True, timeout=300,
        env={**os.environ, "HOME": str(folder), "SDL_VIDEODRIVER": "dummy"})
    return (folder / "ram").read_bytes() if (folder / "ram").exists() else None
