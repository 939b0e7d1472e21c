"""What check, solve and export say about an adventure."""
import json

import pytest

from adventure import write_quest

WASTED_RUBY = {
    "message": "A player can be left without enough “Ruby” to win",
    "steps": [{"message": "Spend “Ruby” on “Lock” in room 1", "level": 1, "row": 8, "column": 7}]}
IN_WORDS = ("Dead end: A player can be left without enough “Ruby” to win\n"
            "  1. Spend “Ruby” on “Lock” in room 1 (row 8, column 7)\n")


@pytest.fixture
def quest(cli, tmp_path):
    write_quest(cli, tmp_path / "quest.tilespool")
    return "quest.tilespool"


def test_a_dead_end_is_reported_but_is_no_failure(cli, quest):
    assert IN_WORDS in cli("check", quest).stdout
    assert json.loads(cli("check", quest, "--json").stdout)["dead-ends"] == [WASTED_RUBY]
    assert IN_WORDS in cli("solve", quest).stdout
    report, = json.loads(cli("solve", quest, "--json").stdout)["levels"]
    assert (report["verdict"], report["dead-ends"]) == ("won", [WASTED_RUBY])


def test_the_order_of_opening(cli, quest):
    assert ("Order of opening:\n  1 · From the start: room 1\n  2 · Ruby: room 2\n"
            "  3 · Pearl: room 3\n  Never opens: room 4\n") in cli("solve", quest).stdout
    report, = json.loads(cli("solve", quest, "--json").stdout)["levels"]
    assert report["opening"] == {"never": [4], "stages": [
        {"stage": 1, "means": "", "levels": [1]}, {"stage": 2, "means": "Ruby", "levels": [2]},
        {"stage": 3, "means": "Pearl", "levels": [3]}]}


def test_a_plain_dungeon_has_only_its_verdict(cli):
    cli("new", "dungeon", "-o", "plain.tilespool")
    verdict, total = cli("solve", "plain.tilespool").stdout.splitlines()
    assert "Won" in verdict and total.startswith("1 won")


@pytest.mark.parametrize("name", ["out.data", "out.asm", "out.s", "out.c"])
def test_data_for_another_engine_leaves_the_things_out(cli, quest, name):
    assert "drops the things in the rooms" in cli("export", quest, "-o", name).stderr
