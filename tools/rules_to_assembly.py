#!/usr/bin/env python3
"""Write a rulebook's constants and the layout of its state as assembly, so that no engine repeats
them. The names are read from the source, and cc65 works out the values."""
import argparse
import re
import subprocess
import tempfile
from pathlib import Path

DEFINE = r"^#define (\w+) +\S"
ENUM = r"enum \{(.*?)\}"
STRUCT = r"typedef struct \{(.*?)\} (\w+);"
STATE = r"^extern RULES_GLOBAL (\w+) \w+;"
INCLUDE = r'^#include "(games/.*)"'
TEXT_CODES = "machines/text-codes.h"
HIGH_SCORES = "machines/high-scores.h"
HEADING = "; Generated from the rulebook by rules_to_assembly.py."


def capitals(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).upper()


def find_expressions(text: str) -> tuple[dict[str, str], dict[str, str]]:
    """The C expression for each constant, and for the offset of each field of the state."""
    names = [name for name in re.findall(DEFINE, text, re.MULTILINE) if name != "RULES_GLOBAL"]
    for members in re.findall(ENUM, text, re.DOTALL):
        names += re.findall(r"(?:^|,)\s*(\w+)", members)
    constants, state = {name: name for name in names}, {}
    for body, struct in re.findall(STRUCT, text, re.DOTALL):
        offsets = {field: f"offsetof ({struct}, {field})"
                   for field in re.findall(r"(\w+)(?:\[.*\])?;", body)}
        constants[f"{capitals(struct)}_SIZE"] = f"sizeof ({struct})"
        if struct in re.findall(STATE, text, re.MULTILINE):
            state = offsets
        else:
            constants |= {capitals(f"{struct}_{field}"): at for field, at in offsets.items()}
    return constants, state


def evaluate(cc65: list[str], rules: Path, expressions: dict[str, str]) -> dict[str, int]:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "values.c")
        source.write_text(f'#include "games/{rules.parent.name}/{rules.name}"\n'
                          f'#include "{TEXT_CODES}"\n'
                          f'#include "{HIGH_SCORES}"\n'
                          "#include <stddef.h>\n"
                          f"const unsigned values[] = {{ {', '.join(expressions.values())} }};\n")
        subprocess.run([*cc65, "-t", "none", "-I", rules.parents[2], source], check=True)
        table = source.with_suffix(".s").read_text().partition("_values:")[2]
    words = re.findall(r"\.word\s+\$(\w+)", table)[:len(expressions)]
    return {name: int(word, 16) for name, word in zip(expressions, words, strict=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cc65")
    parser.add_argument("rules", type=Path, help="a game's rules.c")
    parser.add_argument("output", type=Path, help="a .asm for pasmo, or a .inc for ca65")
    parser.add_argument("--define", help="a macro that chooses a build of the rulebook")
    arguments = parser.parse_args()

    cc65 = [arguments.cc65, *(["-D", arguments.define] if arguments.define else [])]
    rules = arguments.rules.resolve()
    headers = ["games/rulebook.h", "machines/sound-numbers.h", TEXT_CODES, HIGH_SCORES,
               *re.findall(INCLUDE, rules.read_text(encoding="utf-8"), re.MULTILINE)]
    sources = [*(rules.parents[2] / header for header in headers), rules]
    text = "\n".join(source.read_text(encoding="utf-8") for source in sources)
    expressions, fields = find_expressions(re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL))
    constants = evaluate(cc65, rules, expressions)
    offsets = evaluate(cc65, rules, fields)
    if arguments.output.suffix == ".inc":
        lines = [".scope rules", *(f"{name} = {value}" for name, value in constants.items()),
                 *(f"{name.upper()}_OFFSET = {offset}" for name, offset in offsets.items()),
                 ".endscope"]
    else:
        bits = {f"{name}_BIT": value.bit_length() - 1
                for name, value in constants.items() if value.bit_count() == 1}
        lines = [*(f"{name} equ {value}" for name, value in (bits | constants).items()),
                 "place_state macro address",
                 *(f"{name} equ address + {offset}" for name, offset in offsets.items()), " endm"]
    arguments.output.write_text("\n".join([HEADING, *lines, ""]))


if __name__ == "__main__":
    main()
