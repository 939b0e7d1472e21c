#!/usr/bin/env python3
"""Fuzz each target for some CPU time, going on from its seeds and from what earlier runs kept."""
import argparse
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

FOUND = Path(__file__).resolve().parent.parent / "tests/fuzz/found"
OPTIONS = ["-timeout=0", "-rss_limit_mb=2048", "-malloc_limit_mb=1024", "-print_final_stats=1",
           "-entropic_scale_per_exec_time=1", "-report_slow_units=100000"]
ENVIRONMENT = {"G_SLICE": "always-malloc", "G_DEBUG": "gc-friendly", "LC_ALL": "C.UTF-8",
               "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1"}


class Result(NamedTuple):
    seconds: float
    runs: int
    edges: int
    failed: bool


def last_number(label: str, text: str) -> int:
    return int(([0] + re.findall(label + r": +(\d+)", text))[-1])


def fuzz(fuzzer: Path, folder: Path, target: str, seconds: int) -> Result:
    """The folder has each target's seeds, and gets its corpus, its log and any faults."""
    corpus, log = folder / "corpus" / target, folder / f"{target}.log"
    corpus.mkdir(parents=True, exist_ok=True)
    (folder / "faults").mkdir(exist_ok=True)
    with log.open("w") as output:
        process = subprocess.Popen(
            [str(fuzzer), *OPTIONS, f"-artifact_prefix={folder}/faults/{target}-", str(corpus),
             str(folder / "seeds" / target), str(FOUND)], stdout=output, stderr=output,
            env={**os.environ, **ENVIRONMENT, "FUZZ_TARGET": target, "FUZZ_SECONDS": str(seconds)})
    _, status, usage = os.wait4(process.pid, 0)
    text = log.read_text(errors="replace")
    return Result(usage.ru_utime + usage.ru_stime, last_number("number_of_executed_units", text),
                  last_number("cov", text), status != 0)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fuzzer", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("seconds", type=int, nargs="?", default=600)
    parser.add_argument("targets", nargs="*")
    arguments = parser.parse_args()
    known = subprocess.check_output([arguments.fuzzer], text=True).split()
    if arguments.seconds < 1 or not set(arguments.targets) <= set(known):
        parser.error("give a number of seconds, and then any of: " + " ".join(known))

    def run(target: str) -> bool:
        result = fuzz(arguments.fuzzer, arguments.folder, target, arguments.seconds)
        fault = f"  FAULT: see {arguments.folder}/{target}.log" if result.failed else ""
        print(f"{target:12}{result.seconds:12.0f}{result.runs:12}{result.edges:8}{fault}",
              flush=True)
        return result.failed

    print(f"{'target':12}{'CPU seconds':>12}{'runs':>12}{'edges':>8}", flush=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return int(any(list(pool.map(run, arguments.targets or known))))


if __name__ == "__main__":
    sys.exit(main())
