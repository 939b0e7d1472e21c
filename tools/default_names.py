#!/usr/bin/env python3
"""Print the names in games' definitions.json files as template entries: xgettext reads no JSON.

Each one's context is the one that definitions_shown_name() asks for.
"""
import json
import sys
from pathlib import Path


def main() -> None:
    for path in map(Path, sys.argv[1:]):
        for layer, definitions in json.loads(path.read_bytes())["definitions"].items():
            for number, definition in enumerate(definitions):
                if definition["name"]:
                    print(f"#: {path}",
                          f'msgctxt "{path.parent.name} {layer} {number}"',
                          f"msgid {json.dumps(definition['name'], ensure_ascii=False)}",
                          'msgstr ""', "", sep="\n")


if __name__ == "__main__":
    main()
