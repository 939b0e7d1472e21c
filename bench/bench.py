"""Measures the real editor from outside, and prints each figure beside its target.

docs/performance.md describes the method. The exit status is 1 if a target is missed.
"""
import argparse
import json
import math
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import emulators
from clear_check import report_clear_check
from figures import report
from files import report_files
from mending import report_mending
from PIL import Image
from screen import POLL_SECONDS, Screen, seconds_until
from projects import read_project
from window import Window, centre_in_frame, centre_of, desktop, running

WIDTH, HEIGHT = 28, 16
EMPTY = " "
MACHINES = ["ZX81", "Atari 5200"]
N_STROKES = 100
N_STARTS = 5
SETTLING_SECONDS = 3
START_TARGET = 0.8  # of Tiled's time
STROKE_TARGET_MS, FRAME_TARGET_MS = 20, 8
PICTURE_RATE_TARGETS = {"scroller": 15, "dungeon": 20}
PACKING_TARGET_MS = 1000
STAGE_ROWS = 3000
PARTS = ["starting", "painting", "tall-stage", "terrain", "picture-rate", "packing", "emulators",
         "files", "mending", "clear-check"]

Point = tuple[int, int]


class Plan(NamedTuple):
    """Where on the screen to paint."""
    strokes: list[tuple[str, Point]]  # each with its tile's key
    drags: list[tuple[str, list[Point]]]  # a key to press, and then the points


Planner = Callable[[Any, list[str]], Plan]


def make_project(build: Path, folder: Path) -> Path:
    cli, project = build / "tilespool-cli", folder / "bench.tilespool"
    levels = [Path(os.environ.get("TILESPOOL_DATA", ""), "runner/classic.txt")]
    if not levels[0].is_file():
        print(f"There is no {levels[0]}, so the sample's levels are used 15 times over.")
        levels = [folder / "sample.txt"] * 15
        subprocess.run([cli, "new", "runner", "--sample", "-o", project], check=True)
        subprocess.run([cli, "export", project, "-o", levels[0]], check=True)
        project.unlink()
    subprocess.run([cli, "import", *levels, "--kind", "runner", "-o", project], check=True)
    return project


def make_tall_stage(build: Path, folder: Path) -> Path:
    """The scroller sample's first stage, repeated, with its enemies."""
    path = folder / "tall.tilespool"
    subprocess.run([build / "tilespool-cli", "new", "scroller", "--sample", "-o", path], check=True)
    project = read_project(path)
    del project["collections"]["stories"]  # which refer to the levels by their ids
    stage = project["levels"][0]
    height = len(stage["tiles"])
    for layer in ("tiles", "spawns", "walkability"):
        stage[layer] = (stage[layer] * (STAGE_ROWS // height + 1))[-STAGE_ROWS:]
    for formation in stage["placed"]:
        del formation["id"]
    stage["placed"] = [{**formation, "row": row} for formation in stage["placed"]
                       for row in range(STAGE_ROWS - height + formation["row"], 0, -height)]
    path.write_text(json.dumps(project))
    return path


def first_level_rows(project: Path) -> list[str]:
    return [row.ljust(WIDTH) for row in read_project(project)["levels"][0]["tiles"]]


def make_tiled_map(rows: list[str], folder: Path) -> Path:
    """`folder` is also the home, where Tiled is told not to look online for news and updates."""
    settings = folder / ".config/mapeditor.org/tiled.conf"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text("[Install]\nCheckForUpdates=false\nDisplayNews=false\n")
    symbols = sorted(set("".join(rows)))
    Image.effect_noise((16 * len(symbols), 16), 64).save(folder / "tiles.png")
    cells = ",".join(str(symbols.index(symbol) + 1) for row in rows for symbol in row)
    size, tile_size = f'width="{WIDTH}" height="{HEIGHT}"', 'tilewidth="16" tileheight="16"'
    path = folder / "level.tmx"
    path.write_text(f"""<map version="1.8" orientation="orthogonal" {size} {tile_size}>
        <tileset firstgid="1" name="tiles" {tile_size}><image source="tiles.png"/></tileset>
        <layer name="tiles" {size}><data encoding="csv">{cells}</data></layer></map>""")
    return path


def percentile_95(values: list[float]) -> float:
    return sorted(values)[math.ceil(0.95 * len(values)) - 1]


def plan_for_runner(window: Any, rows: list[str]) -> Plan:
    level = window.level_bounds()
    empty = [(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile == EMPTY]
    path = [(x if y % 2 else WIDTH - 1 - x, y) for y in range(3, 11) for x in range(WIDTH)]
    return Plan([("1", centre_of(cell, level, (WIDTH, HEIGHT)))
                 for cell in random.Random(1).sample(empty, N_STROKES)],
                [("1", [centre_of(cell, level, (WIDTH, HEIGHT)) for cell in path])])


def plan_for_stage(window: Any, rows: list[str]) -> Plan:
    """In the middle of the stage. Each stroke changes its cell, and so do the drags."""
    window.press("ctrl+j")
    window.wait_for_title("Go to Row")
    window.type(str(STAGE_ROWS // 2))
    window.press("Return")
    window.wait_for_text(f"From Row {STAGE_ROWS // 2}")
    frame = window.frame_bounds()
    cells = [(x if y % 2 else 6 - x, y) for y in range(6) for x in range(7)]
    tiles = {(x, y): rows[-(STAGE_ROWS // 2 + y)][x] for x, y in cells}
    strokes = []
    for cell in random.Random(1).choices(cells[14:], k=N_STROKES):  # clear of the ship
        tiles[cell] = "2" if tiles[cell] == "1" else "1"
        strokes.append((tiles[cell], centre_in_frame(*cell, frame)))
    return Plan(strokes, [(key, [centre_in_frame(*cell, frame) for cell in cells])
                          for key in "123456"])


def plan_for_terrain(window: Any, rows: list[str]) -> Plan:
    """On an empty stage, land is painted and erased by turns."""
    window.press("ctrl+l", "n")
    window.wait_for_text("There are no enemies")
    frame = window.frame_bounds()
    cells = [(x if y % 2 else 6 - x, y) for y in range(6) for x in range(7)]
    return Plan([(key, centre_in_frame(*cell, frame))
                 for cell in random.Random(1).choices(cells[21:], k=N_STROKES // 2)
                 for key in "be"],
                [(key, [centre_in_frame(*cell, frame) for cell in cells]) for key in "bebebe"])


def make_new_scroller(build: Path, folder: Path) -> Path:
    path = folder / "new.tilespool"
    subprocess.run([build / "tilespool-cli", "new", "scroller", "-o", path], check=True)
    return path


def time_strokes(window: Any, screen: Screen, plan: Plan) -> list[float]:
    """Milliseconds from pressing the button on a cell to its tile in the emulated picture."""
    picture = window.bounds("Game screen")
    times = []
    for key, point in plan.strokes:
        window.press(key)
        screen.move(*point)
        # The varying wait keeps the press out of step with the frame clock.
        screen.settled_pixels(picture, random.uniform(0.1, 0.12))
        times.append(1000 * screen.seconds_to_change(picture, lambda: screen.set_button(down=True)))
        screen.set_button(down=False)
    return times


def time_frames(window: Any, screen: Screen, plan: Plan, log: Path) -> list[float]:
    """Milliseconds for every frame of drags that paint a new cell 30 times a second."""
    canvas = window.bounds("Canvas")
    n_earlier = len(log.read_text().split())
    for key, drag in plan.drags:
        window.press(key)
        for index, point in enumerate(drag):
            screen.move(*point)
            if index == 0:
                screen.set_button(down=True)
            time.sleep(1 / 30)
        screen.set_button(down=False)
    screen.settled_pixels(canvas, 0.5)
    return [int(microseconds) / 1000 for microseconds in log.read_text().split()[n_earlier:]]


def measure_painting(build: Path, project: Path, planner: Planner, machine: str,
                     screen: Screen) -> tuple[list[float], list[float]]:
    log = project.with_name("frames.log")
    timer = {"LD_PRELOAD": str(build / "bench/libframe-timer.so"), "FRAME_TIMER_LOG": str(log)}
    # Each run has its own state, so that none is offered the last one's unsaved strokes.
    with tempfile.TemporaryDirectory() as state, Window(
            build / "tilespool", project, folder=project.parent,
            environment={**timer, "XDG_CONFIG_HOME": state, "XDG_DATA_HOME": state}) as window:
        window.wait_for_title(project.name)
        window.click(machine)
        plan = planner(window, first_level_rows(project))
        screen.settled_pixels(window.bounds("Game screen"), SETTLING_SECONDS)
        return time_strokes(window, screen, plan), time_frames(window, screen, plan, log)


def measure_start(command: list[Any], screen: Screen) -> tuple[float, float]:
    """Milliseconds until a window shows the level, and resident MiB."""
    strip = (640, 250, 641, 550)  # crosses the level in both editors
    screen.move(0, 0)
    desktop_pixels = screen.settled_pixels(strip, 0.5)
    first_seen: dict[bytes, float] = {}
    start = time.monotonic()

    def look() -> bytes:
        pixels = screen.pixels(strip)
        first_seen.setdefault(pixels, time.monotonic() - start)
        return pixels

    def is_painted() -> bool:
        pixels = look()
        return pixels != desktop_pixels and pixels != pixels[:4] * (len(pixels) // 4)

    with running(*command, stderr=subprocess.DEVNULL) as process:
        painted = seconds_until(is_painted, start)
        while time.monotonic() - start < painted + SETTLING_SECONDS:
            time.sleep(POLL_SECONDS)
            look()
        complete = first_seen[look()]
        status = Path(f"/proc/{process.pid}/status").read_text()
    return 1000 * complete, int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1024


def report_times(what: str, times: list[float], target: float) -> bool:
    return report(what, percentile_95(times), target, "ms",
                  f"95th percentile of {len(times)}; median {statistics.median(times):.1f}")


def compare_starts(commands: list[list[Any]], screen: Screen) -> list[bool]:
    # The first round only fills the caches.
    rounds = [[measure_start(command, screen) for command in commands]
              for _ in range(1 + N_STARTS)][1:]
    ours, tileds, empty = ([statistics.median(figures) for figures in zip(*runs)]
                           for runs in zip(*rounds))
    return [report("Time to a window with the level drawn", ours[0], START_TARGET * tileds[0], "ms",
                   f"median of {N_STARTS}; Tiled takes {tileds[0]:.0f}, and an empty libadwaita "
                   f"window {empty[0]:.0f}"),
            report("Resident memory", ours[1], tileds[1], "MiB",
                   f"median of {N_STARTS}; the target is Tiled's")]


def report_painting(build: Path, project: Path, planner: Planner, subject: str,
                    screen: Screen) -> list[bool]:
    results = []
    for machine in MACHINES:
        strokes, frames = measure_painting(build, project, planner, machine, screen)
        results += [report_times(f"Stroke to picture, {subject}, {machine}", strokes,
                                 STROKE_TARGET_MS),
                    report_times(f"Canvas frame, {subject}, {machine}", frames, FRAME_TARGET_MS)]
    return results


def report_picture_rate(build: Path, game: str, hz: int) -> bool:
    """The engine's own test sets the scene, and prints the rate before judging it."""
    output = subprocess.run([build / f"tests/test-{game}-zx81-engine", "-p",
                             f"/{game}/zx81/picture-rate/{hz}hz"],
                            capture_output=True, text=True).stdout
    [rate] = re.findall(r"([\d.]+) pictures a second", output)
    return report(f"ZX81 {game}'s pictures, {hz} Hz", float(rate), PICTURE_RATE_TARGETS[game],
                  "/s", "six enemies and their shots, in emulated time", more_is_better=True)


def report_packing(build: Path, project: Path, codec: str) -> bool:
    times = []
    for _ in range(N_STARTS):
        start = time.monotonic()
        subprocess.run([build / "tilespool-cli", "export", project, "--codec", codec, "-o",
                        project.with_suffix(".data")], check=True)
        times.append(1000 * (time.monotonic() - start))
    return report(f"Packing every level with {codec}", statistics.median(times), PACKING_TARGET_MS,
                  "ms", f"median of {N_STARTS}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
    emulators.add_options(parser)
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    results = []

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name, desktop(Path(name)):
        folder, screen = Path(name), Screen()
        project = make_project(build, folder)
        levels = read_project(project)["levels"]
        print(f"{len(levels)} levels, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
        if "starting" in arguments.only:
            tiled_map = make_tiled_map(first_level_rows(project), folder)
            results += compare_starts([[build / "tilespool", project], ["tiled", tiled_map],
                                       [build / "bench/empty-window"]], screen)
        if "painting" in arguments.only:
            results += report_painting(build, project, plan_for_runner, "runner", screen)
        if "tall-stage" in arguments.only:
            results += report_painting(build, make_tall_stage(build, folder), plan_for_stage,
                                       f"{STAGE_ROWS:,} rows", screen)
        if "terrain" in arguments.only:
            results += report_painting(build, make_new_scroller(build, folder), plan_for_terrain,
                                       "a terrain", screen)
        if "picture-rate" in arguments.only:
            results += [report_picture_rate(build, game, hz)
                        for game in PICTURE_RATE_TARGETS for hz in (50, 60)]
        if "packing" in arguments.only:
            results += [report_packing(build, project, codec) for codec in ("zx0", "model")]
        if "emulators" in arguments.only:
            results += emulators.report_emulators(build, folder, arguments)
        if "files" in arguments.only:
            results.append(report_files(build / "tilespool-cli", folder))
        if "mending" in arguments.only:
            results.append(report_mending(build, project))
        if "clear-check" in arguments.only:
            results += report_clear_check(build, folder)
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
