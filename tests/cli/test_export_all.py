"""`export --all` writes a project's named exports, and harms nothing else."""
import json

import pytest


@pytest.fixture
def keep(cli, tmp_path, monkeypatch):
    """Makes work/game.tilespool with these exports."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    path = tmp_path / "work/game.tilespool"
    path.parent.mkdir()
    cli("new", "runner", "--sample", "-o", path)

    def write(*exports):
        path.write_text(json.dumps({**json.loads(path.read_text()), "exports": exports}))
        return path
    return write


def test_each_is_what_its_options_would_write(cli, keep, tmp_path):
    game = keep({"name": "Demo", "file": "demo.p", "levels": "2-3", "codec": "zx0"},
                {"file": "cart.a52"}, {"file": "look.png", "machine": "zx81", "levels": "1"})
    cli("export", game, "--all")
    cli("export", game, "--all")
    for name, *options in (("demo.p", "--levels", "2-3", "--codec", "zx0"), ("cart.a52",),
                           ("look.png", "--machine", "zx81", "--levels", "1")):
        cli("export", game, "-o", name, *options)
        assert (game.parent / name).read_bytes() == (tmp_path / name).read_bytes()


@pytest.mark.parametrize("name", ["map.tmx", "map.tmx.tiles.png"])
def test_a_changed_file_needs_force(cli, keep, name):
    game = keep({"file": "map.tmx"})
    cli("export", game, "--all")
    (game.parent / name).write_text("mine")
    assert name in cli("export", game, "--all", status=1).stderr
    assert (game.parent / name).read_text() == "mine"
    cli("export", game, "--all", "--force")
    assert (game.parent / name).read_bytes() != b"mine"


@pytest.mark.parametrize("name", ["../out.txt", "Makefile"])
def test_an_unusual_place_needs_force_once(cli, keep, name):
    game = keep({"file": name, "format": "txt"})
    cli("export", game, "--all", status=1)
    assert not (game.parent / name).exists()
    cli("export", game, "--all", "--force")
    cli("export", game, "--all")


@pytest.mark.parametrize("bad, message", [
    ({"file": "game.tilespool", "format": "txt"}, "is a Tilespool project"),
    ({"file": "good.txt"}, "the same file"), ({"file": "a.p", "codec": "zip"}, "zip"),
    ({"file": "a.p", "levels": "999"}, "deleted"), ({"file": "a.png", "machine": "c64"}, "c64"),
    ({"file": "a.what"}, "extension"), ({"name": "Lost"}, "needs a “file”"), (3, "exports")])
def test_one_bad_export_stops_them_all(cli, keep, bad, message):
    game = keep({"file": "good.txt"}, bad)
    assert message in cli("export", game, "--all", "--force", status=1).stderr
    assert list(game.parent.iterdir()) == [game]


def test_it_needs_exports_and_takes_no_choices(cli, keep):
    game = keep()
    assert "no named exports" in cli("export", game, "--all", status=1).stderr
    cli("export", game, "--all", "-o", "a.p", status=2)
    cli("export", game, "--force", "-o", "a.p", status=2)
