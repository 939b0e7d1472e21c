"""The addresses that an engine makes public."""
import re


def symbols(build, game, machine):
    text = (build / f"src/games/{game}/{machine}/symbols.h").read_text()
    return {name.lower(): int(value, 16)
            for name, value in re.findall(r"#define [A-Z\d]+_\w+?_(\w+) (\w+)", text)}
