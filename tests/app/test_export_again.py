"""No sequence in the window replaces a project, or a file that it did not write, unasked."""
import shutil
from pathlib import Path

import pytest

from projects import read_project
from test_exporting import choose, edit
from test_files import export_to
from window import Window

MAPS = Path(__file__).parents[1] / "formats/maps"


def aim_export_at(window, path):
    window.wait_for_state("Export To…", "sensitive")
    window.click("Export To…")
    window.choose_file("Export To", path)


def open_export(window):
    window.press("ctrl+shift+e")
    window.wait_for_text("in the codec")


def open_map_export(launch, game):
    edit(game, export={"file": "map.tmx", "format": "tmx"})
    window = launch(game)
    window.wait_for_title(game.name)
    return window


def export_again(window, path):
    """For a file that is not there."""
    window.wait_for_state("Canvas", "focused")
    window.press("ctrl+e")
    window.wait(path.exists, f"{path.name} to be written")
    window.wait_for_text(f"Exported “{path.name}”")


@pytest.mark.parametrize("name", ["other.tilespool", "cart.a52"])
def test_a_name_for_another_kind_of_file_is_refused(window, tmp_path, name):
    open_export(window)
    aim_export_at(window, tmp_path / name)
    window.wait_for_text("Choose one that ends in “.p”")
    assert not list(tmp_path.glob(name + "*"))


def test_the_open_project_is_not_exported_over(launch, game, tmp_path):
    game = game.rename(tmp_path / "game.p.txt")
    edit(game, export={"file": game.name, "format": "txt"})
    saved = game.read_bytes()
    window = launch(game)
    window.wait_for_title(game.name)
    window.press("ctrl+e")
    window.answer("Replace the File?", "Replace")
    window.wait_for_text("is a Tilespool project")
    assert game.read_bytes() == saved


def test_a_missing_extension_is_added_with_care(window, tmp_path):
    (tmp_path / "tape.p").write_text("kept")
    open_export(window)
    aim_export_at(window, tmp_path / "tape")
    window.answer("Replace the File?", "Cancel")
    aim_export_at(window, tmp_path / "game v1.2")
    window.wait_for_text("Exported “game v1.2.p”")
    assert (tmp_path / "tape.p").read_text() == "kept"
    assert not (tmp_path / "tape").exists()


@pytest.mark.parametrize("name", ["map.tmx", "map.tmx.tiles.png"])
def test_export_again_asks_about_a_file_that_was_edited(launch, game, tmp_path, name):
    window = open_map_export(launch, game)
    export_again(window, tmp_path / "map.tmx")
    written = (tmp_path / name).read_bytes()
    (tmp_path / name).write_bytes(written + b" ")
    window.press("ctrl+e")
    window.wait_for_text(f"“{name}” has been changed")
    window.answer("Replace the File?", "Cancel")
    assert (tmp_path / name).read_bytes() == written + b" "
    window.press("ctrl+e")
    window.answer("Replace the File?", "Replace")
    window.wait(lambda: (tmp_path / name).read_bytes() == written, "the file to be replaced")


def test_export_again_knows_its_own_file_until_save_as(launch, game, tmp_path):
    tape = tmp_path / "game.p"
    edit(game, export={"file": tape.name, "format": "p"})
    window = launch(game)
    window.wait_for_title(game.name)
    export_again(window, tape)
    first = tape.read_bytes()
    window.crash()

    window = launch(game)
    window.wait_for_title(game.name)
    window.press("ctrl+d", "ctrl+e")
    second = window.wait(lambda: (now := tape.read_bytes()) != first and now, "a second level")
    window.wait_for_text("Exported “game.p”")
    window.press("ctrl+d", "ctrl+shift+s")
    window.choose_file("Save As", tmp_path / "sequel")
    window.wait_for_title("sequel.tilespool")
    window.press("ctrl+e")
    window.answer("Replace the File?", "Cancel")
    assert tape.read_bytes() == second


def test_a_range_follows_its_levels(launch, cli, tmp_path, cli_export):
    game = tmp_path / "game.tilespool"
    cli("new", "runner", "--sample", "-o", game)
    edit(game, export={"file": "out.data", "format": "data", "levels": "2-3"})
    wanted = cli_export(game, "cli.data", "--levels", "2-3")
    window = launch(game)
    window.wait_for_title(game.name)
    window.press("ctrl+l", "ctrl+e")
    window.wait_for_text("Exported “out.data” with levels 3-4")
    assert (tmp_path / "out.data").read_bytes() == wanted


def test_a_games_errors_are_shown(launch, game, tmp_path):
    project = read_project(game)
    edit(game, levels=[{"tiles": [row.replace("$", " ") for row in project["levels"][0]["tiles"]]}])
    window = launch(game)
    window.wait_for_title(game.name)
    window.press("ctrl+e")
    window.wait_for_text("Level 1 has an error")
    export_to(window, tmp_path / "out.p")
    window.press("ctrl+e")
    window.wait_for_text("It has problems")


@pytest.fixture
def portal(tmp_path):
    """A folder with the name that the file portal gives to the one file that it grants."""
    folder = tmp_path / "run/doc/3fa2"
    folder.mkdir(parents=True)
    return folder


@pytest.fixture
def sandboxed(build, display, game, portal, tmp_path):
    with Window(build / "tilespool", game, folder=tmp_path,
                environment={"XDG_RUNTIME_DIR": str(tmp_path / "run")}) as window:
        window.wait_for_title(game.name)
        yield window


def test_the_portal_gets_only_the_name_that_was_chosen(sandboxed, portal):
    sandboxed.press("ctrl+shift+s")
    sandboxed.choose_file("Save As", portal / "mine")
    sandboxed.wait_for_title("mine – ")
    assert [path.name for path in portal.iterdir()] == ["mine"]


def test_a_map_goes_through_the_portal_with_its_tileset(sandboxed, portal, tmp_path):
    folder = tmp_path / "granted"
    folder.mkdir()
    open_export(sandboxed)
    choose(sandboxed, "Format", "Home", *["Down"] * 11)
    sandboxed.wait_for_text("and beside it a picture")
    aim_export_at(sandboxed, portal / "map.tmx")
    sandboxed.choose_file("Choose a Folder for the Map", folder)
    sandboxed.wait_for_text("Exported “map.tmx”")
    assert sorted(path.name for path in folder.iterdir()) == ["map.tmx", "map.tmx.tiles.png"]
    assert not list(portal.iterdir())


def test_a_map_from_the_portal_finds_its_tileset(sandboxed, portal, tmp_path):
    folder = tmp_path / "granted"
    shutil.copytree(MAPS / "empty-cells", folder / "maps")
    shutil.copy(folder / "maps" / "map.tmx", portal)
    sandboxed.press("ctrl+o")
    sandboxed.choose_file("Open Project", portal / "map.tmx")
    sandboxed.choose_file("Choose the Folder That Holds the Map", folder)
    sandboxed.wait_for_text("four colours that suit the picture")
    assert not sandboxed.says("is left out")


def test_a_named_export_is_kept_written_and_forgotten(launch, game, tmp_path, cli_export):
    edit(game, exports=[{"name": "Cart", "file": "cart.a52"}])
    window = launch(game)
    window.wait_for_title(game.name)
    open_export(window)
    window.click("Name, to keep it for Export All")
    window.type("Tape")
    export_to(window, tmp_path / "tape.p")
    assert window.save(game)["exports"] == [{"name": "Cart", "file": "cart.a52"},
                                            {"name": "Tape", "file": "tape.p", "format": "p"}]
    (tmp_path / "tape.p").write_text("mine")
    window.press("ctrl+b")
    window.answer("Write These Files?", "Cancel")
    assert (tmp_path / "tape.p").read_text() == "mine"
    window.wait_for_title(game.name)
    window.press("ctrl+b")
    window.answer("Write These Files?", "Write")
    window.wait_for_text("Wrote 2 exports")
    assert (tmp_path / "tape.p").read_bytes() == cli_export(game, "other.p")
    assert (tmp_path / "cart.a52").read_bytes() == cli_export(game, "other.a52")

    open_export(window)
    window.click("Named Exports")
    window.find("Cart · cart.a52")
    window.press("Return")
    window.wait_for_text("fits the Atari 5200")
    window.click("Forget")
    window.answer("Export", "Cancel")
    assert [export["name"] for export in window.save(game)["exports"]] == ["Tape"]
