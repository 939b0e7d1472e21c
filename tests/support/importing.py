"""Helpers for the tests that import files through the command line."""
import random
from types import SimpleNamespace

import pytest

from projects import read_project


def random_level(seed, width=28, height=16):
    """With runs of every length, empty sky, and one player."""
    noise = random.Random(seed)
    cells = " " * noise.randrange(width, 3 * width)
    while len(cells) < width * height:
        cells += noise.choice(" #@H-XS$0") * noise.choice([1, 1, 2, 3, 7, 60])
    cells = cells[:width * (height - 1)] + "&" + "#" * (width - 1)
    return [cells[y * width:(y + 1) * width] for y in range(height)]


def text_of(*levels):
    return "\n".join("".join(row + "\n" for row in level) for level in levels)


@pytest.fixture
def load(cli, tmp_path):
    """Imports a file, having written `content` to it if that is given."""
    def run(name, content=None, *options):
        if content is not None:
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        result = cli("import", name, *options, "--force", "-o", "out.tilespool")
        project = read_project(tmp_path / "out.tilespool")
        return SimpleNamespace(project=project, notes=result.stderr, levels=project["levels"],
                               grids=[level["tiles"] for level in project["levels"]])
    return run


@pytest.fixture
def refuse(cli, tmp_path):
    """The same for a file that must be refused without harm. Returns the message."""
    def run(name, content=None, *options, status=1, **how):
        if content is not None:
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        (tmp_path / "kept.tilespool").write_text("kept")
        message = cli("import", name, *options, "--force", "-o", "kept.tilespool", status=status,
                      **how).stderr
        assert (tmp_path / "kept.tilespool").read_text() == "kept"
        assert str(name) in message
        return message
    return run
