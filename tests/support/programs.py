"""Assembles the small programs in tests/machines/programs, and others given as text."""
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
