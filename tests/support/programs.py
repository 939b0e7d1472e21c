"""Assembles the small programs in tests/machines/programs, and others given as text."""
import json
import random
import subprocess
from pathlib import Path

PROGRAMS = Path(__file__).parent.parent / "machines" / "programs"


def assemble_tape(folder, source, *defined):
    """Writes program.p, with its labels in `symbols`. The source may include files in `folder`."""
    options = [option for name in defined for option in ("--equ", name)]
    subprocess.run(["pasmo", "-I", PROGRAMS, *options, source, "program.p", "symbols"],
                   cwd=folder, check=True)
    return folder / "program.p"


def tape_of_code(folder, code):
    """A program that starts `code` in SLOW mode. A | separates instructions."""
    lines = ['include "head.inc"', *code.split("|"), 'include "tail.inc"']
    (folder / "main.asm").write_text("".join(f" {line}\n" for line in lines))
    return assemble_tape(folder, "main.asm")


def assemble_cartridge(folder, source):
    """Writes cartridge.bin: the source's bytes, with no gaps between its origins."""
    subprocess.run(["ca65", source, "-o", "cartridge.o"], cwd=folder, check=True)
    subprocess.run(["ld65", "-t", "none", "-S", "0", "-D__STACKSTART__=49152", "-o",
                    "cartridge.bin", "cartridge.o"], cwd=folder, check=True)
    return folder / "cartridge.bin"


def project_of_size(folder, cli, size):
    """A runner whose own program is `size` bytes, mostly noise. It adds 1 to 4021h, and waits."""
    code = 'ld hl,4021h | inc (hl) | jr $ | ds 500 | incbin "noise"'
    (folder / "noise").write_bytes(b"")
    spare = size - len(tape_of_code(folder, code).read_bytes())
    (folder / "noise").write_bytes(random.Random(size).randbytes(spare))
    tape_of_code(folder, code)
    path = folder / "own.tilespool"
    cli("new", "runner", "-o", path)
    program = dict(file="program.p", address=0x4100, room=300, codec="rle")
    path.write_text(json.dumps({**json.loads(path.read_text()), "program": program}))
    return path
