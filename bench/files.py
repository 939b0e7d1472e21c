"""Measures how soon hostile files are refused, and how work grows with the number of levels.

Times are of the processor, so a busy machine changes them little."""
import json
import os
import random
import subprocess
from pathlib import Path

import hostile

from projects import read_project

MOST_SECONDS = 2
FEW, MANY = 375, 1500


def seconds(*command: object, folder: Path, status: int = 0) -> float:
    process = subprocess.Popen(list(map(str, command)), cwd=folder, preexec_fn=hostile.cap_memory,
                               stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, result, usage = os.wait4(process.pid, 0)
    assert os.waitstatus_to_exitcode(result) == status, command
    return float(usage.ru_utime + usage.ru_stime)


def measure_refusals(cli: Path, folder: Path) -> bool:
    times = {}
    for name, (make, _) in hostile.FILES.items():
        content = make()
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        times[name] = seconds(cli, "import", name, "-o", "out", folder=folder, status=1)
        (folder / name).unlink()
    for name in sorted(times, key=lambda name: -times[name])[:8]:
        print(f"refusing {name:16} {times[name]:5.2f} s")
    return max(times.values()) <= MOST_SECONDS


def write_project(cli: Path, kind: str, count: int, folder: Path) -> None:
    """The sample's levels, each with its rows shuffled, and with no places."""
    seconds(cli, "new", kind, "--sample", "-o", "game", folder=folder)
    project = read_project(folder / "game")
    noise = random.Random(1)
    models = [noise.choice(project["levels"]) for _ in range(count)]
    project["levels"] = [
        {layer: noise.sample(rows, len(rows)) for layer, rows in model.items()
         if isinstance(rows, list) and layer != "bands"} for model in models]
    (folder / "game").write_text(json.dumps(project))


def measure_growth(cli: Path, kind: str, folder: Path) -> None:
    jobs = {"load, write text": ["export", "game", "-o", "game.txt"],
            "read text, save": ["import", "game.txt", "--kind", kind, "-o", "out"],
            "load, pack": ["export", "game", "-o", "game.data"]}
    for codec in ["zx0", "model"] if kind != "scroller" else []:
        jobs[f"load, pack {codec}"] = ["export", "game", "--codec", codec, "-o", "game.data"]
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for count in (FEW, MANY):
        write_project(cli, kind, count, folder)
        for name, arguments in jobs.items():
            times[name].append(min(seconds(cli, *arguments, folder=folder) for _ in range(3)))
    for name, (few, many) in times.items():
        print(f"{kind:9}{name:18}{few:6.2f} s for {FEW},{many:6.2f} s for {MANY}: "
              f"{many / few:.1f} times")


def report_files(cli: Path, folder: Path) -> bool:
    quick = measure_refusals(cli, folder)
    for kind in ("runner", "scroller", "dungeon"):
        measure_growth(cli, kind, folder)
    return quick
