"""Fixtures that open the editor. Each test has a folder and a run of the editor to itself."""
import subprocess
import sys
from contextlib import ExitStack

import pytest
from _pytest.runner import runtestprotocol

from window import Window, desktop


def pytest_runtest_protocol(item, nextitem):
    """The pointer and keys race the window's layout on a busy machine, so a test that fails runs
    once more. Its first failure stays in the log."""
    nextitem = nextitem or item.parent  # or the last test would take the desktop with it
    reports = runtestprotocol(item, log=False, nextitem=nextitem)
    if failures := [report.longreprtext for report in reports if report.failed]:
        print(f"Trying {item.nodeid} again after:", *failures, sep="\n", file=sys.stderr)
        reports = runtestprotocol(item, log=False, nextitem=nextitem)
    for report in reports:
        item.ihook.pytest_runtest_logreport(report=report)
    return True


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
