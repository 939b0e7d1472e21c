"""The import dialog, and the formats that came with it, through the real window."""
import json

import pytest
from PIL import Image

from importing import random_level, text_of
from test_desktop import drop
from test_export_again import MAPS
from test_files import export_to
from window import where_coloured, xdotool

PREVIEW = "Import Preview"


def offer(window, path, keys="ctrl+i", chooser="Import Levels"):
    window.press(keys)
    window.choose_file(chooser, path)
    window.wait_for_title(PREVIEW)


def accept(window):
    window.wait_for_state("Import", "sensitive")
    window.answer(PREVIEW, "Import")


def test_a_fault_is_shown_and_changes_nothing(window, game, tmp_path):
    (tmp_path / "broken.txt").write_text(text_of(random_level(1))[:-3] + "?#\n")
    offer(window, tmp_path / "broken.txt")
    assert "broken.txt: Line 16" in window.wait_for_text("“?”, which is not a tile")
    window.answer(PREVIEW, "Cancel")
    assert window.title().startswith(game.name)


def test_enter_accepts_the_preview(window, tmp_path):
    (tmp_path / "one.txt").write_text(text_of(random_level(1)))
    offer(window, tmp_path / "one.txt")
    window.wait_for_state("Import", "sensitive")
    window.press("Return")
    window.find("Level 2")


def test_cropping_is_offered_and_its_losses_listed(window, game, tmp_path):
    level = random_level(1)
    (tmp_path / "<b>.txt").write_text(text_of(["$" + " " * 27] * 7 + level))
    offer(window, tmp_path / "<b>.txt")
    window.wait_for_text("has 23 rows, but needs 16")
    window.click("Crop to Fit")
    window.wait_for_text("Level 1 loses 7 × Gold")
    accept(window)
    window.wait_for_text("Imported 1 level")
    assert window.save(game)["levels"][1]["tiles"] == level
    window.press("ctrl+z")
    assert len(window.save(game)["levels"]) == 1


def test_a_dropped_map_of_another_kind_becomes_a_new_project(window, cli, tmp_path):
    cli("new", "dungeon", "--sample", "-o", "rooms.tilespool")
    cli("export", "rooms.tilespool", "-o", "rooms.tmx")
    drop(window, tmp_path / "rooms.tmx")
    window.wait_for_text("with nothing dropped")
    accept(window)
    window.wait_for_title("rooms.tmx")
    window.press("ctrl+s")
    window.choose_file("Save As", tmp_path / "back.tilespool")
    window.wait_for_title("back.tilespool")
    assert (tmp_path / "back.tilespool").read_text() == (tmp_path / "rooms.tilespool").read_text()


@pytest.mark.parametrize("kind", ["runner", "scroller", "dungeon"])
def test_a_dropped_overworld_becomes_a_game_whatever_is_open(launch, cli, tmp_path, kind):
    cli("new", kind, "--sample", "-o", "open.tilespool")
    window = launch(tmp_path / "open.tilespool")
    window.wait_for_title("open.tilespool")
    drop(window, MAPS / "open-edges/map.tmx")
    window.wait_for_text("Dungeon: 4 levels")
    accept(window)
    window.wait_for_title("map.tmx")
    window.wait_for_text("No problems")


def test_unsaved_work_keeps_its_window(window, game, tmp_path):
    (tmp_path / "other.txt").write_text(text_of(random_level(1)))
    window.press("ctrl+l")
    window.wait_for_title("• game")
    offer(window, tmp_path / "other.txt", "ctrl+shift+i")
    accept(window)
    window.wait_for_title("other.txt")

    def comes_forward():
        xdotool("search", "--onlyvisible", "--name", game.name, "windowactivate")
        return "• game" in window.title()
    window.wait(comes_forward, "the first window")
    assert len(window.save(game)["levels"]) == 2


def test_a_picture_replaces_the_sheet_in_the_art_editor(launch, cli, tmp_path):
    game = tmp_path / "rooms.tilespool"
    cli("new", "dungeon", "-o", game)
    picture = Image.new("RGB", (16, 16), "white")
    picture.paste("black", (0, 0, 8, 8))
    picture.save(tmp_path / "tile.png")
    window = launch(game)
    window.wait_for_title(game.name)
    window.press("1", "ctrl+t")
    window.wait_for_title("Art")
    window.click("Import…")
    window.choose_file("Import Picture", tmp_path / "tile.png")
    window.wait_for_text("Dungeon: 2 sheets of art")
    window.wait(lambda: where_coloured(window.picture("Preview"), (0, 0, 0)).getbbox())
    accept(window)
    window.wait_for_title("Art")
    window.press("ctrl+s")
    art = window.wait(lambda: "edited" in (text := game.read_text()) and json.loads(text))["art"]
    assert ["8000", "0000"] in art["zx81"].values()


def test_a_sheet_spares_the_tiles_in_use_until_told(launch, cli, tmp_path):
    game = tmp_path / "rooms.tilespool"
    cli("new", "dungeon", "-o", game)
    sheet = Image.new("RGB", (48, 16), "red")
    for tile in range(3):
        sheet.paste("white", (16 * tile, 0, 16 * tile + 16, 2 * tile + 1))
    sheet.save(tmp_path / "sheet.png")
    window = launch(game)
    window.wait_for_title(game.name)
    offer(window, tmp_path / "sheet.png")
    window.wait_for_text("The tiles in use and the scenery’s colours stay")
    window.click("Replace the Project’s Tiles")
    window.wait_for_text("keep their meanings: 0–2")


def test_every_format_of_levels_is_exported(window, game, cli_export, tmp_path):
    for steps, name in enumerate(["a.share", "a.tmx", "a.tmj", "a.csv", "a.png", "a.fnt"]):
        expected = cli_export(game, name, "--machine", "zx81")
        for path in tmp_path.glob("a.*"):
            path.unlink()
        window.press("ctrl+shift+e")
        window.wait_for_state("Format", "focused")
        window.wait_for_state("Export To…", "sensitive")
        window.press("Return", "Home", *["Down"] * (10 + steps), "Return")
        window.wait_for_state("Format", "focused")
        assert export_to(window, tmp_path / name) == expected
        assert (tmp_path / f"{name}.tiles.png").exists() == (".tm" in name)
