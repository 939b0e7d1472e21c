"""Messages follow the locale. Files do not, apart from the words around a game on its page."""
import os
import re
import subprocess

import pytest


@pytest.fixture(scope="module")
def locales(tmp_path_factory):
    """German has a decimal comma, groups its digits, and has a catalogue."""
    folder = tmp_path_factory.mktemp("locales")
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", folder / "de_DE.UTF-8"], check=True)
    return {name: {**os.environ, "LOCPATH": str(folder), "LC_ALL": name, "LANGUAGE": "",
                   "LSAN_OPTIONS": "detect_leaks=0"}  # glibc leaks its copy of LOCPATH
            for name in ("C", "de_DE.UTF-8")}


def test_messages_are_translated_with_their_plurals(cli, locales):
    cli("new", "runner", "--sample", "-o", "game.tilespool")
    cli("export", "game.tilespool", "--levels", "1", "-o", "one.txt")
    cli("import", "one.txt", "-o", "one.tilespool")
    german = locales["de_DE.UTF-8"]
    assert "von 1 Level\n" in cli("check", "one.tilespool", env=german).stdout
    assert re.search(r"von \d+ Leveln\n", cli("check", "game.tilespool", env=german).stdout)


def test_a_page_speaks_the_language_that_it_was_exported_in(cli, locales, tmp_path):
    cli("new", "runner", "-o", "game.tilespool")
    for locale, has_german in ("C", False), ("de_DE.UTF-8", True):
        cli("export", "game.tilespool", "-o", "game.html", env=locales[locale])
        assert ("Vollbild" in (tmp_path / "game.html").read_text()) == has_german


@pytest.mark.parametrize("kind", ["runner", "scroller", "dungeon"])
def test_files_are_the_same_in_every_locale(build, cli, locales, tmp_path, kind):
    levels = "1,2" if kind == "dungeon" else "1"  # a game needs its start and its end

    def files_written_in(locale):
        folder = tmp_path / locale
        folder.mkdir()

        def run(*arguments, status=0):
            return cli(*arguments, env=locales[locale], status=status)
        game = folder / "sample.tilespool"
        run("new", kind, "-o", folder / "new.tilespool")
        run("new", kind, "--sample", "-o", game)
        refusal = run("export", game, "--format", "?", "-o", "out", status=2).stderr
        for name in refusal.splitlines()[0].rpartition(":")[2].split():
            language = {"LANGUAGE": "en"} if name.startswith("html") else {}
            # Not every format can be written, or suits every kind of game.
            subprocess.run([build / "tilespool-cli", "export", game, "--levels", levels, "--format",
                            name, "-o", folder / f"game.{name}"],
                           env={**locales[locale], **language})
        run("import", folder / "game.txt", "--kind", kind, "-o", folder / "imported.tilespool")
        return {path.name: path.read_bytes() for path in folder.iterdir()}

    plain, german = map(files_written_in, locales)
    assert plain.keys() == german.keys() >= {"game.p", "game.a52", "game.c"}
    assert [name for name in plain if plain[name] != german[name]] == []
