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
# How many levels to win within each number of seconds of CPU time. The last is the limit.
TARGETS = {"classic.txt": {1: 145, 3: 0, SECONDS: 150},
           "championship.txt": {1: 0, 3: 0, SECONDS: 47},
           "professional.js": {1: 0, 3: 143},
           "revenge.js": {1: 0, 3: 17},
           "fan-book.js": {1: 0, 3: 63}}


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


def report_quick_verdicts(cli: Path, project: Path) -> list[bool]:
    levels = solve(cli, project, "--seconds", 0)
    times = [level["milliseconds"] for level in levels]
    return [report(f"{project.stem}: median verdict without a search", statistics.median(times),
                   FRAME_MS, "ms", f"the slowest took {max(times)}"),
            report(f"{project.stem}: called unwinnable",
                   sum(level["verdict"] == "unwinnable" for level in levels), 0, "", "")]


def report_sample(cli: Path, project: Path) -> list[bool]:
    folder = project.with_suffix("")
    levels = solve(cli, project, "--seconds", SECONDS, "--replays", folder)
    return [*report_quick_verdicts(cli, project),
            report(f"{project.stem}: won", sum(level["verdict"] == "won" for level in levels),
                   len(levels), "", "", more_is_better=True),
            *report_replays(cli, project, sorted(folder.iterdir()))]


def report_set(build: Path, project: Path, targets: dict[int, int]) -> list[bool]:
    """solving.c does the timing."""
    cli, folder, limit = build / "tilespool-cli", project.with_suffix(""), max(targets)
    folder.mkdir()
    output = subprocess.run([build / "bench/solving", project, str(limit), folder], check=True,
                            capture_output=True, text=True).stdout
    levels = [line.split() for line in output.splitlines()]
    times = [float(time) for verdict, time in levels if verdict == "won"]
    left = [number for number, (verdict, _) in enumerate(levels, 1) if verdict != "won"]
    note = f"; median {statistics.median(times or [0]):.0f} ms; not won: {left}"
    return [*report_quick_verdicts(cli, project),
            *(report(f"{project.stem}: won within {seconds} s",
                     sum(time <= 1000 * seconds or seconds == limit for time in times), target, "",
                     f"of {len(levels)}" + note * (seconds == limit), more_is_better=True)
              for seconds, target in targets.items()),
            *report_replays(cli, project, sorted(folder.iterdir()))]


def report_clear_check(build: Path, folder: Path) -> list[bool]:
    cli = build / "tilespool-cli"
    results = []
    for kind in KINDS:
        project = folder / f"{kind} sample.tilespool"
        subprocess.run([cli, "new", kind, "--sample", "-o", project], check=True)
        results += report_sample(cli, project)
    for name, targets in TARGETS.items():
        levels = Path(os.environ.get("TILESPOOL_DATA", ""), "runner", name)
        project = folder / f"{levels.stem}.tilespool"
        if not levels.is_file():
            print(f"There is no {levels}, so those levels are left out.")
            continue
        subprocess.run([cli, "import", levels, "--kind", "runner", "-o", project], check=True)
        results += report_set(build, project, targets)
    return results
