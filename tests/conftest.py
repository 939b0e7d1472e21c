"""Fixtures for every pytest file, and the TAP report that meson reads."""
import os
import subprocess
import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).parent / "support"))


def reference(variable, name):
    path = Path(os.environ.get(variable, "/nonexistent"), name)
    if not path.is_file():
        pytest.skip(f"needs ${variable}/{name}")
    return path.resolve()


@pytest.fixture(scope="session")
def build():
    return Path(os.environ.get("TILESPOOL_BUILD", Path(__file__).parent.parent / "build")).resolve()


@pytest.fixture
def cli(build, tmp_path):
    """Runs tilespool-cli in the test's own folder, and checks its exit status."""
    def run(*arguments, status=0, **options):
        result = subprocess.run([build / "tilespool-cli", *map(str, arguments)], cwd=tmp_path,
                                capture_output=True, text=True, **options)
        assert result.returncode == status, result.stderr
        return result
    return run


@pytest.fixture
def reference_data():
    return lambda name: reference("TILESPOOL_DATA", name)


@pytest.fixture
def reference_rom():
    return lambda name: reference("TILESPOOL_ROMS", name)


class TapReport:
    def __init__(self):
        self.count = 0

    def pytest_runtest_logreport(self, report):
        if getattr(report, "when", None) != "call" and report.passed:
            return
        self.count += 1
        status = "not ok" if report.failed else "ok"
        note = f" # SKIP {report.longrepr[2]}" if report.skipped else ""
        print(f"{status} {self.count} {report.nodeid}{note}", flush=True)
        if report.failed:
            print(report.longreprtext, report.capstdout, report.capstderr, file=sys.stderr)

    pytest_collectreport = pytest_runtest_logreport

    def pytest_sessionfinish(self):
        print(f"1..{self.count}")


def pytest_configure(config):
    if not config.pluginmanager.has_plugin("terminal"):
        config.option.verbose = 0  # failed assertions ask for it
        config.pluginmanager.register(TapReport())
