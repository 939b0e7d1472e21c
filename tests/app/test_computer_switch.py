"""The Atari computer in the preview and the export dialog."""
from test_files import export_to


def test_the_computer_plays_and_exports(window, game, tmp_path, cli_export):
    window.click("Atari 5200")
    window.click("XL/XE")
    window.wait_for_state("XL/XE", "checked")
    window.press("shift+F5")
    window.wait_for_text("Enter starts")
    window.press("Escape")
    window.press("ctrl+e")
    window.wait_for_text("1 level fits")
    assert export_to(window, tmp_path / "out.xex") == cli_export(game, "cli.xex")


def test_an_xex_plays_in_the_pane(launch, game, tmp_path, cli_export):
    cli_export(game, "out.xex")
    window = launch(tmp_path / "out.xex")
    window.wait_for_text("Tab fires")
    window.wait_for_state("XL/XE", "checked")
    window.click("XL/XE")
    window.wait(lambda: not window.says("Tab fires"), "painting, on the 5200")
