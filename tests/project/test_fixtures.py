"""Project files of every released format open whole, and export the level data that they did."""
import hashlib
import json
from pathlib import Path

import pytest

from projects import read_project

FIXTURES = Path(__file__).parent / "fixtures"
NAMES = ["runner", "scroller", "dungeon", "meadow"]


@pytest.mark.parametrize("name", NAMES)
def test_format_2_holds_all_that_format_1_did(name):
    old = json.loads((FIXTURES / f"format-1-{name}.tilespool").read_text())
    new = read_project(FIXTURES / f"format-2-{name}.tilespool")
    closed = [room.pop("edges") for room in new["levels"] if "edges" in room]
    assert closed == ["closed"] * (len(old["levels"]) if name == "meadow" else 0)
    if "levels" in old.get("export", {}):
        # A choice of every level is not listed.
        assert bool(new["export"].pop("levels", None)) == (len(old["levels"]) > 1)
        del old["export"]["levels"]
    if old["kind"] == "dungeon":
        tiles, monsters = new["definitions"]["tiles"], new["definitions"]["objects"]
        assert {monster.pop("size") for monster in monsters} == {"small"}
        # These natures do nothing in a dungeon that has no bombs and nothing that crosses water.
        assert {(tile.pop("nature"), tile.pop("leaves") > 0) for tile in tiles} == {
            ("plain", False), ("water", False), ("cracked", True)}
    assert new == {**old, "tilespool": 2}


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("version", [1, 2])
def test_level_data_is_as_release_1_exported_it(cli, tmp_path, name, version):
    """The digests are of what the release that wrote format 1 exported."""
    digests = json.loads((FIXTURES / "format-1-exports.json").read_text())[name]
    for options, digest in digests.items():
        cli("export", FIXTURES / f"format-{version}-{name}.tilespool", *options.split(),
            "-o", "out.data")
        assert hashlib.sha256((tmp_path / "out.data").read_bytes()).hexdigest() == digest, options
