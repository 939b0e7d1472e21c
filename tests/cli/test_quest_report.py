"""What check, solve and export say about an adventure."""
import json

import pytest

from adventure import thing, write_quest
from projects import read_project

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


@pytest.mark.parametrize("n_signs, n_pages, place", [(1, 130, (2, 3, 3)), (3, 90, (1, None, None))])
def test_more_text_than_a_game_can_hold_is_a_problem(cli, quest, tmp_path, n_signs, n_pages, place):
    project = read_project(tmp_path / quest)
    project["levels"][1]["placed"] += [
        thing("sign", f"h0000{n}", 3 + 2 * n, 3,
              says="\n\n".join(f"Page {n} {page}" for page in range(n_pages)))
        for n in range(n_signs)]
    (tmp_path / quest).write_text(json.dumps(project))
    report = json.loads(cli("check", quest, "--json", status=1).stdout)
    assert [(each["level"], each.get("row"), each.get("column")) for each in report["problems"]
            if each["code"] == "too-much-text"] == [place]
    cli("export", quest, "-o", "game.p", status=1)
