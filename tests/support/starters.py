"""Builds the starter programs."""
import re
import shutil
import subprocess
from pathlib import Path

STARTERS = Path(__file__).parents[2] / "data/starters"


def assemble(folder, machine):
    """By the command at the top of the starter. Returns its labels."""
    shutil.copytree(STARTERS / machine, folder, dirs_exist_ok=True)
    source = (folder / {"zx81": "starter.asm", "5200": "starter.s"}[machine]).read_text()
    command = re.search(r"^; +((?:pasmo|cl65) .*)", source, re.MULTILINE)[1]
    result = subprocess.run(command.split(), cwd=folder, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
    text = (folder / {"zx81": "starter.sym", "5200": "starter.lbl"}[machine]).read_text()
    return {name: int(value, 16) for name, value in re.findall(r"(\w+)\s+EQU (\w+)H", text)} | \
        {name: int(value, 16) for value, name in re.findall(r"al (\w+) \.(\w+)", text)}
