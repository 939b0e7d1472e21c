#!/usr/bin/env python3
"""Join the README and the pages that it links to into one HTML file, pictures included.

One file, because that is all that a sandboxed editor can hand to the browser."""
import argparse
import base64
import re
from pathlib import Path

import markdown

HEAD = """<!DOCTYPE html>
<html lang="en"><meta charset="utf-8"><title>Tilespool</title>
<style>
:root { color-scheme: light dark; font: 16px/1.5 sans-serif }
body { max-width: 52rem; margin: auto; padding: 1rem }
section + section { margin-top: 4rem; border-top: 2px solid gray }
img { max-width: 100% }
pre { overflow-x: auto; padding: .8rem; background: #8882 }
table { border-collapse: collapse }
td, th { padding: .3rem .6rem; border-bottom: 1px solid #8885; text-align: left }
</style>
"""


def convert(page: Path) -> str:
    def link(match: re.Match[str]) -> str:
        return f'href="#{Path(match[1] or page).stem}{"/" + match[2] if match[2] else ""}"'

    def picture(match: re.Match[str]) -> str:
        data = base64.b64encode((page.parent / match[1]).read_bytes()).decode()
        return f'src="data:image/png;base64,{data}"'

    html = markdown.markdown(page.read_text(encoding="utf-8"),
                             extensions=["tables", "toc", "fenced_code"])
    html = re.sub(r'(<h\d id=")', rf"\1{page.stem}/", html)
    html = re.sub(r'href="([^":#]+\.md)?#?([\w-]*)"', link, html)
    html = re.sub(r'src="([^"]+)"', picture, html)
    return f'<section id="{page.stem}">\n{html}\n</section>\n'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("readme", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("depfile", type=Path)
    arguments = parser.parse_args()

    linked = re.findall(r"^\| \[.*?\]\((docs/[\w/-]+\.md)\)",
                        arguments.readme.read_text(encoding="utf-8"), re.MULTILINE)
    pages = [arguments.readme, *(arguments.readme.parent / name for name in linked)]
    arguments.output.write_text(HEAD + "".join(map(convert, pages)), encoding="utf-8")
    names = (str(page).replace(" ", r"\ ") for page in pages)
    arguments.depfile.write_text(f"{arguments.output}: {' '.join(names)}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
