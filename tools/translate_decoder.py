#!/usr/bin/env python3
"""Rewrite a decoder for another assembler. Macros, repeats and unnamed labels are spelt out, since
no two assemblers agree on them. Tests compare the bytes with those of the original."""
import argparse
import re
from itertools import count
from pathlib import Path
from typing import NamedTuple

INDENT = " " * 8
# With the comment above it, which would have nothing left to describe.
MACRO = re.compile(r"(?:^;.*\n)*^(?:\.macro +(\w+)|(\w+) macro) *(.*)\n((?:.*\n)*?)"
                   r"(?:\.endmacro| +endm)\n\n?", re.MULTILINE)
LOCAL = re.compile(r"^ +\.?local (\w+)\n", re.MULTILINE)
REPEAT = re.compile(r"^ +\.repeat (\d+)(?:, (\w+))?\n((?:.*\n)*?) +\.endrepeat\n", re.MULTILINE)

SPELLINGS = {
    "dasm": [
        (r"^\.ifndef", INDENT + "ifnconst"),
        (r"^\.endif", INDENT + "endif"),
        (r"\.res\b", "ds"),
        (r"\+\((.*)\),x", r"+[\1],x"),
    ],
    "64tass": [
        (r"^\.ifndef.*", INDENT + ".weak"),
        (r"^\.endif", INDENT + ".endweak"),
        (r"\.res\b", ".fill"),
        (r"^([^;\n]* (?:asl|lsr|rol|ror))( *;.*)?$", r"\1 a\2"),
    ],
    "z80asm": [
        (r"^(\w+) ? ( *equ )", r"\1: \2"),
        # It has no working test of whether a label is defined.
        (r"^ +if not defined .*\n(.*\n) +endif\n", r"\1"),
        (r"\blow \(", "255 & ("),
        (r",high (\w+)", r",\1 >> 8"),
    ],
}


class Macro(NamedTuple):
    parameters: list[str]
    body: str


def split_list(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def rename(text: str, names: dict[str, str]) -> str:
    return re.sub(r"(?<![.\w])\w+", lambda word: names.get(word[0], word[0]), text)


def find_macros(text: str) -> dict[str, Macro]:
    return {match[1] or match[2]: Macro(split_list(match[3]), match[4])
            for match in MACRO.finditer(text)}


def expand_macros(text: str, macros: dict[str, Macro]) -> str:
    numbers = count(1)

    def expand(call: re.Match[str]) -> str:
        if call[1] not in macros:
            return call[0]
        macro = macros[call[1]]
        names = dict(zip(macro.parameters, split_list(call[2])))
        names.update({label: f"{label}_{next(numbers)}" for label in LOCAL.findall(macro.body)})
        return f"{INDENT}; {call[0].strip()}\n" + rename(LOCAL.sub("", macro.body), names)

    calls = re.compile(r"^ +(\w+)([^;\n]*).*\n", re.MULTILINE)
    while (expanded := calls.sub(expand, text)) != text:
        text = expanded
    return text


def expand_repeats(text: str) -> str:
    return REPEAT.sub(lambda match: "".join(rename(match[3], {match[2]: str(turn)})
                                            for turn in range(int(match[1]))), text)


def name_labels(text: str) -> str:
    """In ca65, ":" is a label, ":+" the next one and ":-" the last."""
    lines, n_passed = [], 0
    for line in text.splitlines():
        if line.startswith(":"):
            n_passed += 1
            lines.append(f"skip_{n_passed}:")
            line = " " + line[1:]
        lines.append(line.replace(" :+", f" skip_{n_passed + 1}")
                     .replace(" :-", f" skip_{n_passed}"))
    return "\n".join(lines) + "\n"


def spell_out_lists(text: str) -> str:
    text = re.sub(r"\\\n +|^\.linecont.*\n", "", text, flags=re.MULTILINE)
    for line, name, items in re.findall(r"^(\.define (\w+) (.*)\n)", text, re.MULTILINE):
        values = [int(item) for item in split_list(items)]
        text = text.replace(line, "")
        for directive, shift in (".lobytes", 0), (".hibytes", 8):
            text = text.replace(f"{directive} {name}",
                                ".byte " + ",".join(str(value >> shift & 255) for value in values))
    return text


def translate(text: str, convention: str, assembler: str) -> str:
    text = expand_macros(MACRO.sub("", text), find_macros(convention) | find_macros(text))
    text = spell_out_lists(name_labels(expand_repeats(text)))
    for pattern, replacement in SPELLINGS[assembler]:
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("assembler", choices=SPELLINGS)
    parser.add_argument("convention", type=Path, help="the file that every decoder includes")
    parser.add_argument("source", type=Path)
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    arguments.output.write_text(translate(arguments.source.read_text(),
                                          arguments.convention.read_text(), arguments.assembler))


if __name__ == "__main__":
    main()
