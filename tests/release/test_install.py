"""Builds what is committed, as a packager would, and uses the result."""
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from window import Window, desktop

ROOT = Path(__file__).resolve().parents[2]
ID = "app.tilespool.Tilespool"
NO_TOOLS = {"PATH": "/nonexistent", "LC_ALL": "C.UTF-8"}


def run(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout + result.stderr


def configure(source, *options):
    run("meson", "setup", "build", "--prefix=/usr", "--buildtype=plain", "-Dtests=false", *options,
        cwd=source)
    return source / "build"


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    """A Debian package, built from a source archive of a clone. Both trees are then deleted."""
    if not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout")
    folder = tmp_path_factory.mktemp("package")
    run("git", "clone", ROOT.as_uri(), folder / "clone")
    build = configure(folder / "clone")
    run("meson", "dist", "--no-tests", "--formats=gztar", cwd=build)
    shutil.unpack_archive(next(build.glob("meson-dist/*.gz")), folder / "archive")
    [source] = (folder / "archive").iterdir()
    committed = run("git", "ls-files", "-z", cwd=folder / "clone").strip("\0").split("\0")
    assert [name for name in committed if not (source / name).exists()] == []
    shutil.rmtree(folder / "clone")

    build = configure(source, "-Dscreenshots_url=https://example.org")
    run(source / "tools/make-deb", build)
    made = shutil.move(next(build.glob("*.deb")), folder)
    shutil.rmtree(source)
    return made


@pytest.fixture(scope="module")
def prefix(package, tmp_path_factory):
    folder = tmp_path_factory.mktemp("unpacked")
    run("dpkg-deb", "--extract", package, folder)
    return (folder / "usr").rename(folder / "moved here")


@pytest.mark.parametrize("kind", ["runner", "scroller", "dungeon"])
def test_every_sample_game_is_made_as_in_the_checkout(prefix, cli, tmp_path, kind):
    installed = prefix / "bin/tilespool-cli"
    run(installed, "new", kind, "--sample", "-o", "game.tilespool", cwd=tmp_path, env=NO_TOOLS)
    for extension in "p", "a52":
        made, expected = tmp_path / f"made.{extension}", tmp_path / f"expected.{extension}"
        run(installed, "export", "game.tilespool", "-o", made, cwd=tmp_path, env=NO_TOOLS)
        run(installed, "run", made, "--frames", 100, env=NO_TOOLS)
        cli("export", prefix / f"share/tilespool/samples/{kind}.tilespool", "-o", expected)
        assert made.read_bytes() == expected.read_bytes()


def test_the_starters_are_installed(prefix):
    folder = prefix / "share/tilespool/starters"
    assert {str(path.relative_to(folder)) for path in folder.glob("*/*")} == {
        "zx81/starter.asm", "5200/starter.s", "5200/starter.cfg"}


def test_the_editor_opens_in_its_language(prefix, tmp_path):
    german = {"LANGUAGE": "de", "LC_ALL": "C.UTF-8"}
    with desktop(tmp_path), Window(prefix / "bin/tilespool", "--sample", folder=tmp_path,
                                   environment=german) as window:
        window.find("Speichern")


def test_the_desktop_files_are_valid(prefix, build):
    share = prefix / "share"
    assert run("desktop-file-validate", share / f"applications/{ID}.desktop") == ""
    for metainfo in share / "metainfo", build / "data":  # with screenshots, and without
        run("appstreamcli", "validate", "--no-net", metainfo / f"{ID}.metainfo.xml")
    run("glib-compile-schemas", "--strict", "--dry-run", share / "glib-2.0/schemas")
    assert (share / f"icons/hicolor/scalable/apps/{ID}.svg").is_file()
    run("update-mime-database", share / "mime")
    assert "application/x-tilespool:*.tilespool" in (share / "mime/globs2").read_text()


def test_the_package_names_its_libraries_and_no_assembler(package):
    depends = run("dpkg-deb", "--field", package, "Depends")
    assert "libgtk-4-1" in depends and "z80ex" not in depends
    assert "cc65" not in depends and "pasmo" not in depends and "clang" not in depends


def complete(prefix, *words):
    script = ('. "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); '
              '_tilespool "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"')
    return run("bash", "-c", script, "bash",
               prefix / "share/bash-completion/completions" / words[0], *words,
               env={**os.environ, "PATH": f"{prefix}/bin:{os.environ['PATH']}"}).split()


def test_completion_and_the_man_page_know_every_command(prefix):
    commands = complete(prefix, "tilespool-cli", "")
    assert {"new", "import", "export", "check", "run"} <= set(commands)
    assert complete(prefix, "tilespool-cli", "export", "--lev") == ["--levels"]
    assert complete(prefix, "tilespool-cli", "new", "s") == ["scroller"]
    assert complete(prefix, "tilespool", "--sa") == ["--sample"]

    page = run("man", "--warnings", "-l", prefix / "share/man/man1/tilespool-cli.1.gz")
    assert "warning" not in page
    for command in commands:
        assert f"\n       {command} " in page
