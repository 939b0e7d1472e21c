"""Frames a second of CPU time, for our emulators and their peers, on the same game and keys."""
import argparse
import os
import re
import resource
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import mame_a5200
import mame_zx81
from figures import report

FIRST_FRAME, LAST_FRAME = 300, 3300  # start-up and loading are left out
N_ROUNDS = 7  # the best of each emulator counts, since a busy host only ever slows one down
TARGETS = {"MAME": 2.5, "atari800": 1.1, "sz81": 1.0}
CLOCK = f"if frame == {FIRST_FRAME} or frame == {LAST_FRAME} then print('clock', os.clock()) end"

Press = tuple[int, str, int]  # the first frame, the key, and how many frames


class Machine(NamedTuple):
    name: str
    extension: str
    start: str
    moves: tuple[str, str]


ZX81 = Machine("ZX81", "p", "0", ("5", "8"))
A5200 = Machine("Atari 5200", "a52", "START", ("LEFT", "RIGHT"))


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--atari800", type=Path, metavar="FILE", help="atari800's libatari800.a")
    parser.add_argument("--sz81", type=Path, metavar="FILE",
                        help="the program sz81, in the folder where it was built")


def presses(machine: Machine) -> list[Press]:
    """Runs to and fro, and starts again after any game over."""
    return [press for index, frame in enumerate(range(60, LAST_FRAME, 100))
            for press in [(frame, machine.start, 6), (frame + 10, machine.moves[index % 2], 80)]]


def key_letters(machine: Machine) -> str:
    """As the peers' drivers take them: the first letter of each frame's key."""
    letters = ["."] * (LAST_FRAME + 100)
    for frame, key, length in presses(machine):
        letters[frame:frame + length] = key[0] * length
    return "".join(letters[:LAST_FRAME + 2])


def cpu_seconds(command: list[str | Path]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def our_rate(build: Path, machine: Machine, image: Path, *options: str | Path) -> float:
    script = image.with_suffix(".keys")
    script.write_text("".join(f"{frame}-{frame + length - 1} {key}\n"
                              for frame, key, length in presses(machine)))
    command: list[str | Path] = [build / "tilespool-cli", "run", image, "--input", script, *options]
    # A slow short run would flatter us, since its time is taken off.
    first = min(cpu_seconds([*command, "--frames", str(FIRST_FRAME)]) for _ in range(3))
    last = cpu_seconds([*command, "--frames", str(LAST_FRAME)])
    return (LAST_FRAME - FIRST_FRAME) / (last - first)


def mame_rate(build: Path, machine: Machine, image: Path) -> float:
    mame, folder = (mame_zx81, "zx81") if machine.extension == "p" else (mame_a5200, "a5200")
    output = mame.run(image, build / "src/machines" / folder / "firmware.rom",
                      frames=LAST_FRAME + 1, keys=presses(machine), lua=CLOCK).output
    first, last = map(float, re.findall(r"clock\s+([\d.]+)", output))
    return (LAST_FRAME - FIRST_FRAME) / (last - first)


def driven_rate(command: list[str | Path], folder: Path, **environment: str) -> float:
    output = subprocess.run(command, cwd=folder, env=os.environ | environment, check=True,
                            capture_output=True, text=True).stdout
    clocks = dict(re.findall(r"^clock (\d+) ([\d.]+)$", output, re.MULTILINE))
    seconds = float(clocks[str(LAST_FRAME)]) - float(clocks[str(FIRST_FRAME)])
    return (LAST_FRAME - FIRST_FRAME) / seconds


def atari800_rate(build: Path, library: Path, image: Path) -> float:
    driver, config = image.parent / "atari800-driver", image.parent / "atari800.cfg"
    if not driver.exists():
        subprocess.run(["cc", "-o", driver, build / "bench/libatari800-driver.a", library,
                        "-lm", "-lz", "-lpng"], check=True)
    config.write_text("Atari 800 Emulator\n")  # with one, it does not look for ROMs
    return driven_rate([driver, key_letters(A5200), "-config", config, "-no-autosave-config",
                        "-5200", "-5200-rev", "altirra", "-ntsc",
                        "-cart", image.with_suffix(".car")], image.parent)


def sz81_rate(build: Path, program: Path, image: Path) -> float:
    """Left to itself, sz81 draws every other frame. It ignores another version's settings."""
    settings = image.parent / ".sz81/sz81rc"
    version = (program.parent / "VERSION").read_text().strip()
    settings.parent.mkdir(exist_ok=True)
    settings.write_text(f"version={version}\nemulator.frameskip=0\n")
    return driven_rate([program, image], program.parent, HOME=str(image.parent),
                       SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy",
                       SZ81_KEYS=key_letters(ZX81),
                       LD_PRELOAD=str(build / "bench/libsz81-driver.so"))


def compare(machine: Machine, game: str, peer: str, ours: Callable[[], float],
            theirs: Callable[[], float]) -> bool:
    rounds = [(ours(), theirs()) for _ in range(1 if peer == "MAME" else N_ROUNDS)]
    our_best, their_best = (max(rates[side] for rates in rounds) for side in (0, 1))
    return report(f"{machine.name} emulator beside {peer}, {game}", our_best / their_best,
                  TARGETS[peer], "x", f"{our_best:.0f} frames a second to {their_best:.0f}",
                  more_is_better=True)


def report_sample(build: Path, folder: Path, game: str, atari800: Path | None,
                  sz81: Path | None) -> list[bool]:
    cli, project = build / "tilespool-cli", folder / f"{game}-sample.tilespool"
    tape, cartridge = project.with_suffix(".p"), project.with_suffix(".a52")
    subprocess.run([cli, "new", game, "--sample", "-o", project], check=True)
    for image in tape, cartridge, project.with_suffix(".car"):
        subprocess.run([cli, "export", project, "-o", image], check=True, capture_output=True)
    results = [compare(ZX81, game, "MAME", lambda: our_rate(build, ZX81, tape),
                       lambda: mame_rate(build, ZX81, tape)),
               compare(A5200, game, "MAME", lambda: our_rate(build, A5200, cartridge),
                       lambda: mame_rate(build, A5200, cartridge))]
    if sz81 is not None:
        program = sz81.resolve()
        rom, plain = program.parent / "data/zx81.rom", folder / f"{game}-plain.p"
        # With support for sz81's add-ons, the game would stop to ask about them.
        subprocess.run([cli, "export", project, "--add-ons", "none", "-o", plain], check=True,
                       capture_output=True)
        results.append(compare(ZX81, game, "sz81",
                               lambda: our_rate(build, ZX81, plain, "--firmware", rom),
                               lambda: sz81_rate(build, program, plain)))
    if atari800 is not None:
        library = atari800.resolve()
        results.append(compare(A5200, game, "atari800", lambda: our_rate(build, A5200, cartridge),
                               lambda: atari800_rate(build, library, cartridge)))
    return results


def report_emulators(build: Path, folder: Path, options: argparse.Namespace) -> list[bool]:
    for peer in "atari800", "sz81":
        if not getattr(options, peer):
            print(f"Without --{peer}, that emulator is not measured.")
    return [result for game in ("runner", "scroller", "dungeon")
            for result in report_sample(build, folder, game, options.atari800, options.sz81)]
