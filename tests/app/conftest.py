"""Fixtures that open the editor. Each test has a folder and a run of the editor to itself."""
import subprocess
from contextlib import ExitStack

import pytest

from window import Window, desktop


@pytest.fixture(scope="session")
def display(tmp_path_factory):
    with desktop(tmp_path_factory.mktemp("home")):
        yield


@pytest.fixture
def launch(build, display, tmp_path):
    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(
            Window(build / "tilespool", *arguments, folder=tmp_path))


@pytest.fixture
def game(build, tmp_path):
    """A new project's file: a floor on row 15, the player at (2, 14) and gold at (14, 14)."""
    path = tmp_path / "game.tilespool"
    subprocess.run([build / "tilespool-cli", "new", "runner", "-o", path], check=True)
    return path


@pytest.fixture
def window(launch, game):
    """The editor with `game` open."""
    editor = launch(game)
    editor.wait_for_title(game.name)
    return editor


@pytest.fixture
def cli_export(build, tmp_path):
    def export(project, name, *options):
        path = tmp_path / name
        subprocess.run([build / "tilespool-cli", "export", project, "-o", path, *options],
                       check=True)
        return path.read_bytes()
    return export
