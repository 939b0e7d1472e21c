"""Follows the painting steps of docs/tutorial.md and docs/first-adventure.md."""
import pytest

import test_dungeon
from adventure import things_of
from test_files import export_to
from test_scroller import drag
from test_things import click_at, place, show_things


@pytest.fixture
def game(cli, tmp_path):
    path = tmp_path / "game.tilespool"
    cli("new", "scroller", "-o", path)
    return path


def test_an_island_with_art_of_its_own(window, game, cli_export):
    window.press("ctrl+l")
    window.wait_for_text("There are no enemies")
    window.click(("Terrains", "Land"))
    window.press("u")
    drag(window, (2, 1), (4, 3))
    window.click("Enemies")
    window.press("b")
    drag(window, (5, 5))
    window.wait_for_text("No problems here")
    window.press("ctrl+m")
    window.click(("Layers", "Map"))
    window.click(("Terrains", "Land"))
    window.click("Edit Art")
    window.wait_for_title("Art")
    window.press("2", "f", "space", "ctrl+w")
    window.wait_for_title(game.name)
    window.press("shift+n")
    window.wait_for_title("Terrains")
    window.click("Draw Edges")
    window.press("ctrl+w")
    window.wait_for_title(game.name)
    project = window.save(game)
    assert [row[:7] for row in project["levels"][1]["tiles"][-5:]] == [
        "0755580", "0322240", "0322240", "0322240", "09666A0"]
    art = project["art"]["5200"]
    grass, west_shore = art["tile-2"], art["tile-3"]
    assert "".join(grass).count("2") > len("".join(grass)) / 2
    assert [row[-4:] for row in west_shore] == [row[-4:] for row in grass]
    window.press("ctrl+e")
    export_to(window, game.with_suffix(".a52"))
    assert game.with_suffix(".a52").read_bytes() == cli_export(game, "cli.a52")


def test_a_first_adventure(launch, cli, tmp_path):
    path = tmp_path / "My Adventure.tilespool"
    cli("new", "dungeon", "-o", path)
    window = launch(path)
    window.click("Atari 5200")
    at = show_things(window)
    place(window, "Sign", at(5, 3), "Says")
    window.type("The switch opens the gate. Take the sword before you go on.")
    window.click("Room")
    window.press("1")
    test_dungeon.drag(window, at(8, 2), at(8, 8))
    window.find("Unwinnable")
    window.click("Things")
    click_at(at(3, 7))
    place(window, "Gate", at(8, 5), "At first it is")
    window.wait_for_text("linked")
    click_at(at(3, 7))
    place(window, "Switch", at(5, 7), "Opens or reveals")
    test_dungeon.drag(window, at(5.55, 7), at(8, 5))
    window.find("Won")
    click_at(at(3, 7))
    place(window, "Treasure", at(11, 7), "Item")
    window.press("Return")
    window.choose(*"great")
    project = window.save(path)
    [item] = project["collections"]["items"]
    assert (item["name"], things_of(project)["treasure"]["item"]) == ("Great Sword", item["id"])
    cli("export", path, "-o", "game.p")
