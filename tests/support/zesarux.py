"""ZEsarUX as an outside judge of the ZX81's add-ons, which MAME lacks.

TILESPOOL_ZESARUX is the path of the program, in the folder where it was built with
--disable-networking. It runs in real time, on its own copy of Sinclair's ROM.

Version 13.1-SN is no judge of these, in which sz81 agrees with us:
- It repeats the first byte of each line of a WRX picture, and leaves Chroma's border white.
- With colours by code and I = 31h, it takes the inverse codes' colours from C400h, not C200h.
- It adds Chroma, and RAM at 2000h, to any program that reads Chroma's port.
- It takes any I above 20h for WRX, except 30h and 31h.
"""
import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import pytest
from PIL import Image

FRAME_SIZE = (352, 296)
TEXT_LEFT, TEXT_TOP = 50, 41
SAMPLE_RATE = 15600
STEPS_PER_SECOND = 10  # of both pictures and keys
NO_KEY = "\x01"
PATIENCE_SECONDS = 300

OPTIONS = {
    "chroma": ["--chroma81"],
    "ay": ["--ay-autoenable"],
    "udg": ["--zx8081ram8K2000"],
    "joystick": ["--enable-zxpand"],
    "wrx": ["--wrx", "--zx8081ram8K2000"],
}


def colour_numbers(image):
    """An RGB picture's Chroma colours, row by row. Bright black is black."""
    return [(max(r, g, b) == 255) * 8 + (g > 0) * 4 + (r > 0) * 2 + (b > 0)
            for r, g, b in image.getdata()]


@dataclass
class Result:
    frame: Image.Image  # the last, with its border
    sound: bytes  # unsigned, at SAMPLE_RATE

    @property
    def picture(self):
        """The 256x192 text area."""
        return self.frame.crop((TEXT_LEFT, TEXT_TOP, TEXT_LEFT + 256, TEXT_TOP + 192))

    @property
    def colours(self):
        return colour_numbers(self.picture)


def program():
    path = Path(os.environ.get("TILESPOOL_ZESARUX", "/nonexistent"))
    if not path.is_file():
        pytest.skip("needs $TILESPOOL_ZESARUX")
    return path.resolve()


def keystrokes(keys):
    """A character for each step."""
    text = ""
    for start, key, seconds in sorted(keys):
        text = text.ljust(round(start * STEPS_PER_SECOND), NO_KEY)
        text += key.lower() * round(seconds * STEPS_PER_SECOND)
    return text + NO_KEY


def run(tape, seconds, add_ons="", keys=()):
    """Runs a .p for `seconds` of emulated time, with add-ons such as "chroma,udg".

    Each of `keys` is (start, character, length), in seconds. Only one key is down at a time.
    """
    frame_bytes = FRAME_SIZE[0] * FRAME_SIZE[1] * 3
    options = [option for name in add_ons.split(",") if name for option in OPTIONS[name]]
    command = [
        "timeout", "--kill-after=2", str(PATIENCE_SECONDS + seconds), program(), "--noconfigfile",
        "--machine", "ZX81", "--vo", "null", "--ao", "null", "--realvideo", "--quickexit",
        "--disable-autoframeskip", "--nosplash", "--nowelcomemessage", *options,
        "--aofile", "sound.raw",
        "--sendtextkeystrokes-file", "keys", "--sendtextkeystrokes-play",
        "--sendtextkeystrokes-nodelay", "--sendtextkeystrokes-keylength",
        str(50 // STEPS_PER_SECOND), "--snap", Path(tape).resolve(),
        "--vofilefps", str(STEPS_PER_SECOND), "--vofile"]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "keys").write_text(keystrokes(keys))
        # Its own time limit goes by the wall clock, so the frames are counted as they come.
        reader, writer = os.pipe()
        process = subprocess.Popen([*command, f"/dev/fd/{writer}"], cwd=folder, pass_fds=[writer],
                                   env={**os.environ, "HOME": folder}, stdin=subprocess.DEVNULL,
                                   stdout=subprocess.DEVNULL)
        with process, open(reader, "rb") as frames:
            os.close(writer)
            try:
                for _ in range(round(seconds * STEPS_PER_SECOND)):
                    frame = frames.read(frame_bytes)
                    assert len(frame) == frame_bytes, "ZEsarUX stopped early"
                sound = Path(folder, "sound.raw").read_bytes()
            finally:
                process.terminate()
    return Result(Image.frombytes("RGB", FRAME_SIZE, frame, "raw", "BGR"), sound)
