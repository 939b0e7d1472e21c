"""Opening, importing, saving and exporting, through the real window."""
import random

from projects import read_project


def text_levels(path, count):
    """Levels too busy to pack well."""
    noise = random.Random(count)
    levels = [["".join(noise.choices(" -H$", k=28)) for _ in range(14)]
              + ["&$" + "H" * 26, "#" * 28] for _ in range(count)]
    path.write_text("\n".join("\n".join(rows) + "\n" for rows in levels))
    return path


def export_to(window, path):
    window.wait_for_state("Export To…", "sensitive")
    window.click("Export To…")
    window.choose_file("Export To", path)
    window.wait_for_text(f"Exported “{path.name}”")
    return path.read_bytes()


def test_from_welcome_to_both_exports(launch, tmp_path, cli_export):
    window = launch()
    window.click("New Game")
    window.wait_for_title("Untitled")
    window.press("2")
    window.drag((3, 10), (8, 10))
    window.press("ctrl+s")
    window.choose_file("Save As", tmp_path / "mine")
    window.wait_for_title("mine.tilespool")
    project = tmp_path / "mine.tilespool"
    assert read_project(project)["levels"][0]["tiles"][10].startswith("   ###### ")

    for machine, extension in (("ZX81", "p"), ("Atari 5200", "a52")):
        window.click(machine)
        window.press("ctrl+shift+e")
        window.wait_for_text(f"1 level fits the {machine}")
        exported = export_to(window, tmp_path / f"mine.{extension}")
        assert exported == cli_export(project, f"cli.{extension}")


def test_export_offers_the_levels_that_fit(launch, tmp_path, cli_export):
    window = launch(text_levels(tmp_path / "many.txt", 120))
    window.wait_for_title("many.txt")
    window.press("ctrl+s")
    window.choose_file("Save As", tmp_path / "many.tilespool")
    window.wait_for_title("many.tilespool")
    window.press("ctrl+e")
    fitting = window.wait_for_text("bytes too big for the ZX81").split()[-3]
    window.click("Use What Fits")
    assert export_to(window, tmp_path / "some.p") == cli_export(
        tmp_path / "many.tilespool", "cli.p", "--levels", fitting)


def test_export_of_data(window, game, tmp_path, cli_export):
    def choose_last(row):
        window.wait_for_state(row, "focused")
        window.press("Return", "End", "Return")
        window.wait_for_state(row, "focused")
    window.press("ctrl+e")
    window.wait_for_text("1 level fits")
    choose_last("Format")
    window.wait_for_text("1 level in")
    window.press("Tab", "Tab")
    choose_last("Codec")
    raw = cli_export(game, "cli.data", "--codec", "raw")
    window.wait_for_text(f"1 level in {len(raw)} bytes")
    assert export_to(window, tmp_path / "levels.data") == raw


def test_a_broken_project_is_explained(launch, game):
    game.write_text(game.read_text()[:200])
    window = launch(game)
    window.wait_for_title("Could Not Open")
    window.wait_for_text("game.tilespool: ")
    window.answer("Could Not Open", "Close")
    window.click("Open Sample")
    window.wait_for_title(" – Tilespool")


def test_opening_over_unsaved_work(window, game, tmp_path):
    original = game.read_text()
    other = tmp_path / "other.tilespool"
    other.write_text(original)
    window.drag((1, 1))
    window.press("ctrl+o")
    window.answer("Save Changes?", "Cancel")
    window.wait_for_title("• game")
    window.press("ctrl+o")
    window.answer("Save Changes?", "Save")
    window.choose_file("Open Project", other)
    window.wait_for_title("other.tilespool")
    assert read_project(game)["levels"][0]["tiles"][1].startswith(" @")
    assert other.read_text() == original


def test_a_failed_save_keeps_the_window(window, game):
    window.drag((1, 1))
    game.unlink()
    game.mkdir()
    window.press("alt+F4")
    window.answer("Save Changes?", "Save")
    window.answer("Could Not Save", "Close")
    window.wait_for_title("• game")
    window.press("ctrl+q")
    window.answer("Save Changes?", "Discard")
    assert window.process.wait(60) == 0
