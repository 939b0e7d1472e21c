#!/usr/bin/env python3
"""Print the names in games' definitions.json files as template entries: xgettext reads no JSON.

Each one's context is the one that definitions_shown_name() or terrains_dup_name() asks for.
"""
import json
import sys
from pathlib import Path


def print_entry(path: Path, context: str, name: str) -> None:
    print(f"#: {path}", f'msgctxt "{context}"', f"msgid {json.dumps(name, ensure_ascii=False)}",
          'msgstr ""', "", sep="\n")


def main() -> None:
    for path in map(Path, sys.argv[1:]):
        defaults = json.loads(path.read_bytes())
        for layer, definitions in defaults["definitions"].items():
            for number, definition in enumerate(definitions):
                if definition["name"]:
                    print_entry(path, f"{path.parent.name} {layer} {number}", definition["name"])
        for terrain in defaults["terrains"]:
            print_entry(path, "terrain", terrain["name"])


if __name__ == "__main__":
    main()
