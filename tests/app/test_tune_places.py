"""Giving tunes to levels, through the real window."""
import json

import pytest


@pytest.fixture
def game(cli, tmp_path):
    path = tmp_path / "game.tilespool"
    cli("new", "scroller", "-o", path)
    return path


def test_a_stage_is_given_a_tune_that_its_copy_keeps(window, game):
    window.wait_for_text("AY sound")
    window.click(("Levels", "Level 1"), button=3)
    window.find("Move Down")
    window.press("t")
    window.wait_for_title("Level 1")
    window.press("Tab", "space")
    window.choose(*["Down"] * 5)
    window.press("Escape")
    window.wait_for_title("game")
    window.press("ctrl+d")
    window.save(game)
    project = json.loads(game.read_text())  # with its ids
    ending, = (tune["id"] for tune in project["sound"]["tunes"] if tune["name"] == "Ending")
    assert [project["sound"]["plays"][f"boss {level['id']}"] for level in project["levels"]] == [
        ending, ending]
    window.press("ctrl+z", "ctrl+z")
    assert "sound" not in window.save(game)
