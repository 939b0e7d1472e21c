"""Solves the samples and the real levels, and replays every proof on both machines."""
import json
import os
import statistics
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from figures import report

KINDS = ["runner", "scroller", "dungeon"]
SECONDS = 20
FRAME_MS = 1000 / 60
# How many levels to win within each number of seconds.
TARGETS = {"classic": {1: 0, 3: 140, SECONDS: 147}, "championship": {1: 0, 3: 0, SECONDS: 0}}


def solve(cli: Path, project: Path, *options: Any) -> Any:
    result = subprocess.run([cli, "solve", project, "--json", *map(str, options)],
                            stdout=subprocess.PIPE)
    return json.loads(result.stdout)["levels"]


def report_replays(cli: Path, project: Path, replays: list[Path]) -> list[bool]:
    def count_wins(machine: str) -> int:
        def wins(replay: Path) -> bool:
            return not subprocess.run([cli, "replay", project, replay, "--on", machine],
                                      stdout=subprocess.DEVNULL).returncode
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return sum(pool.map(wins, replays))

    return [report(f"{project.stem}: proofs that win on the {machine}", count_wins(machine),
                   len(replays), "", "", more_is_better=True) for machine in ("ZX81", "5200")]


def report_project(cli: Path, project: Path, targets: dict[int, int] | None) -> list[bool]:
    """Without `targets`, every level is to be won."""
    name, folder = project.stem, project.with_suffix("")
    quick = [level["milliseconds"] for level in solve(cli, project, "--seconds", 0)]
    levels = solve(cli, project, "--seconds", SECONDS, "--replays", folder)
    times = [level["milliseconds"] for level in levels if level["verdict"] == "won"]
    left = [level["level"] for level in levels if level["verdict"] != "won"]
    results = [report(f"{name}: median verdict without a search", statistics.median(quick),
                      FRAME_MS, "ms", f"the slowest took {max(quick)}"),
               report(f"{name}: called unwinnable",
                      sum(level["verdict"] == "unwinnable" for level in levels), 0, "", "")]
    for seconds, target in (targets or {SECONDS: len(levels)}).items():
        note = f"; median {statistics.median(times or [0]):.0f} ms; not won: {left}"
        results.append(report(f"{name}: won within {seconds} s",
                              sum(time <= 1000 * seconds or seconds == SECONDS for time in times),
                              target, "", f"of {len(levels)}" + note * (seconds == SECONDS),
                              more_is_better=True))
    return results + report_replays(cli, project, sorted(folder.iterdir()))


def report_clear_check(cli: Path, folder: Path) -> list[bool]:
    results = []
    for kind in KINDS:
        project = folder / f"{kind} sample.tilespool"
        subprocess.run([cli, "new", kind, "--sample", "-o", project], check=True)
        results += report_project(cli, project, None)
    for name, targets in TARGETS.items():
        levels = Path(os.environ.get("TILESPOOL_DATA", ""), f"runner/{name}.txt")
        project = folder / f"{name}.tilespool"
        if not levels.is_file():
            print(f"There is no {levels}, so those levels are left out.")
            continue
        subprocess.run([cli, "import", levels, "--kind", "runner", "-o", project], check=True)
        results += report_project(cli, project, targets)
    return results
