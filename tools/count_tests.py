#!/usr/bin/env python3
"""Print the closing line of `./dev test` from meson's JUnit logs; exit 1 if anything failed."""
import argparse
import json
import sys
from collections import Counter
from xml.etree import ElementTree


def outcome(case: ElementTree.Element) -> str:
    if case.find("failure") is not None or case.find("error") is not None:
        return "failed"
    return "passed" if case.find("skipped") is None else "skipped"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", nargs="+")
    parser.add_argument("--lint", choices=["passed", "failed"], required=True)
    arguments = parser.parse_args()

    counts = Counter([arguments.lint])
    crashes = 0
    for log in arguments.logs:
        for case in ElementTree.parse(log).iter("testcase"):
            counts[outcome(case)] += 1
            if outcome(case) != "passed":
                print(f"{outcome(case)}: {case.get('classname')} {case.get('name')}")
        # A program that crashes reports no result for the case it died in.
        with open(log.replace(".junit.xml", ".json"), encoding="utf-8") as runs:
            crashes += sum(json.loads(run)["result"] not in ("OK", "SKIP") for run in runs)
    failed = max(counts["failed"], crashes + (arguments.lint == "failed"))
    print(f"{counts['passed']} passed, {failed} failed, {counts['skipped']} skipped")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
