#!/usr/bin/env python3
"""Print one of the two forms of a source. Lines between "@if wide" and "@else" or "@end" are only
in the wide form, and those between "@else" and "@end" are only in the other."""
import argparse
import re
from pathlib import Path

CHOICE = re.compile(r"^@if wide\n(.*?)^(?:@else\n(.*?))?^@end\n", re.MULTILINE | re.DOTALL)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wide", action="store_true")
    parser.add_argument("source", type=Path)
    arguments = parser.parse_args()
    print(CHOICE.sub(r"\1" if arguments.wide else r"\2", arguments.source.read_text()), end="")


if __name__ == "__main__":
    main()
