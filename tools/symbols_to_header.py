#!/usr/bin/env python3
"""Turn an assembler's symbol file into a C header, so that the compiler checks every address."""
import argparse
import re
from pathlib import Path

PASMO_SYMBOL = r"^(?P<name>\w+)\s+EQU\s+(?P<value>[0-9A-F]+)H$"
LD65_SYMBOL = r"^al (?P<value>[0-9A-F]+) \.(?P<name>\w+)$"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("symbols", type=Path)
    parser.add_argument("header", type=Path)
    arguments = parser.parse_args()

    text = arguments.symbols.read_text(encoding="ascii")
    values = {
        match["name"].strip("_").upper(): int(match["value"], 16)
        for pattern in (PASMO_SYMBOL, LD65_SYMBOL)
        for match in re.finditer(pattern, text, re.MULTILINE)
    }
    prefix = "_".join(arguments.header.parent.parts[-2:]).upper()  # the game and the machine
    lines = [f"#define {prefix}_{name} 0x{value:04X}" for name, value in values.items()]
    arguments.header.write_text("\n".join(["#pragma once", *lines, ""]), encoding="ascii")


if __name__ == "__main__":
    main()
