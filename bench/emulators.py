"""Frames a second of CPU time, for our emulators and MAME's, on the same game and keys."""
import re
import resource
import subprocess
from pathlib import Path
from typing import NamedTuple

import mame_a5200
import mame_zx81

FIRST_FRAME, LAST_FRAME = 300, 3300  # start-up and loading are left out
CLOCK = f"if frame == {FIRST_FRAME} or frame == {LAST_FRAME} then print('clock', os.clock()) end"

Press = tuple[int, str, int]  # the first frame, the key, and how many frames


class Machine(NamedTuple):
    name: str
    extension: str
    start: str
    moves: tuple[str, str]


MACHINES = [Machine("ZX81", "p", "0", ("5", "8")),
            Machine("Atari 5200", "a52", "START", ("LEFT", "RIGHT"))]


def presses(machine: Machine) -> list[Press]:
    """Runs to and fro, and starts again after any game over."""
    return [press for index, frame in enumerate(range(60, LAST_FRAME, 100))
            for press in [(frame, machine.start, 6), (frame + 10, machine.moves[index % 2], 80)]]


def cpu_seconds(command: list[str | Path]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def our_rate(build: Path, machine: Machine, image: Path) -> float:
    script = image.with_suffix(".keys")
    script.write_text("".join(f"{frame}-{frame + length - 1} {key}\n"
                              for frame, key, length in presses(machine)))
    first, last = (cpu_seconds([build / "tilespool-cli", "run", image, "--input", script,
                                "--frames", str(frames)]) for frames in (FIRST_FRAME, LAST_FRAME))
    return (LAST_FRAME - FIRST_FRAME) / (last - first)


def mame_rate(build: Path, machine: Machine, image: Path) -> float:
    mame, folder = (mame_zx81, "zx81") if machine.extension == "p" else (mame_a5200, "a5200")
    output = mame.run(image, build / "src/machines" / folder / "firmware.rom",
                      frames=LAST_FRAME + 1, keys=presses(machine), lua=CLOCK).output
    first, last = map(float, re.findall(r"clock\s+([\d.]+)", output))
    return (LAST_FRAME - FIRST_FRAME) / (last - first)


def measure(build: Path, folder: Path, game: str, machine: Machine) -> tuple[float, float]:
    """Our rate and MAME's, on the game's sample."""
    cli, project = build / "tilespool-cli", folder / f"{game}-{machine.extension}.tilespool"
    image = project.with_suffix(f".{machine.extension}")
    subprocess.run([cli, "new", game, "--sample", "-o", project], check=True)
    subprocess.run([cli, "export", project, "-o", image], check=True, stdout=subprocess.DEVNULL)
    return our_rate(build, machine, image), mame_rate(build, machine, image)
