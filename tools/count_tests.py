#!/usr/bin/env python3
"""Print the closing lines of `./dev test` from meson's JUnit logs; exit 1 if anything failed.

Failures come last, each with the end of its output, because CI may keep only the last lines.
"""
import argparse
import json
import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

LINES_OF_EVIDENCE = 25


def outcome(case: ElementTree.Element) -> str:
    if case.find("failure") is not None or case.find("error") is not None:
        return "failed"
    return "passed" if case.find("skipped") is None else "skipped"


def print_evidence(name: str, output: str) -> None:
    lines = [line for line in output.splitlines()
             if line.strip() and not line.startswith("ok ") and "Processing file" not in line]
    print(f"The end of what {name} printed:", *lines[-LINES_OF_EVIDENCE:], sep="\n    ")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", nargs="+")
    parser.add_argument("--lint", choices=["passed", "failed"], required=True)
    parser.add_argument("--lint-log", type=Path, required=True)
    arguments = parser.parse_args()

    counts = Counter([arguments.lint])
    skips: Counter[str] = Counter()
    failures = []
    failed_runs = []
    for log in arguments.logs:
        for case in ElementTree.parse(log).iter("testcase"):
            counts[outcome(case)] += 1
            if outcome(case) == "skipped":
                skips[case.get("classname", "").rpartition(" / ")[2]] += 1
            elif outcome(case) == "failed":
                failures.append(f"{case.get('classname')} {case.get('name')}")
        # A program that crashes reports no result for the case it died in.
        with open(log.replace(".junit.xml", ".json"), encoding="utf-8") as runs:
            failed_runs += [run for run in map(json.loads, runs)
                            if run["result"] not in ("OK", "SKIP")]

    print("skipped:", ", ".join(f"{count} in {name}" for name, count in sorted(skips.items())))
    for run in failed_runs:
        print_evidence(run["name"], run["stdout"] + run.get("stderr", ""))
    if arguments.lint == "failed":
        print_evidence("the linters", arguments.lint_log.read_text(encoding="utf-8"))
        failures.append("the linters")
    for failure in failures:
        print("failed:", failure)
    failed = max(counts["failed"], len(failed_runs) + (arguments.lint == "failed"))
    print(f"{counts['passed']} passed, {failed} failed, {counts['skipped']} skipped")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
