"""How soon the verdict returns after a small edit. mending.c makes the edits."""
import statistics
import subprocess
from pathlib import Path

from figures import report

SOON_MS = 100
TARGET_PERCENT = 50


def report_mending(build: Path, project: Path) -> bool:
    output = subprocess.run([build / "bench/mending", project], check=True, capture_output=True,
                            text=True).stdout
    edits = [(how, float(time)) for how, time in map(str.split, output.splitlines())]
    mended = [time for how, time in edits if how == "mended"]
    n_soon = sum(how != "unknown" and time <= SOON_MS for how, time in edits)
    counts = ", ".join(f"{sum(how == wanted for how, _ in edits)} {wanted}"
                       for wanted in ("kept", "mended", "unwinnable", "unknown"))
    return report(f"Verdicts within {SOON_MS} ms of an edit", 100 * n_soon / len(edits),
                  TARGET_PERCENT, "%", f"{counts}; a mend's median is "
                  f"{statistics.median(mended):.0f} ms", more_is_better=True)
