"""Web pages and play-testers' replays, through the real window."""
import base64
import json
import re

from test_files import export_to


def test_a_page_is_exported_and_kept_by_name(window, game, tmp_path, cli, cli_export):
    window.press("ctrl+e")
    window.wait_for_text("1 level fits")
    window.click("Format")
    window.choose("Home", *["Down"] * 8)
    verdict = window.wait_for_text("The page is one file")
    assert "ZX81" in verdict and "tape" not in verdict
    window.click("Name, to keep it for Export All")
    window.type("Web")
    page = export_to(window, tmp_path / "out.html")
    assert page == cli_export(game, "cli.html", "--machine", "zx81")
    window.save(game)
    (tmp_path / "out.html").unlink()
    cli("export", game, "--all", "--force")
    assert (tmp_path / "out.html").read_bytes() == page


def test_a_play_testers_replay_shows_their_trail_and_death(window, game, tmp_path, cli_export):
    def colours():
        return set(window.picture("Canvas").convert("RGB").getdata())

    pink, red = (255, 140, 217), (255, 0, 0)
    page = cli_export(game, "game.html").decode()
    heading = json.loads(re.search(r'"heading":("[^"]*")', page)[1])
    places = base64.b64encode(bytes(byte for x in range(2, 12) for byte in (x, 9, 2, 2))).decode()
    (tmp_path / "ann.replay").write_text(f"{heading}life 1\n9R\nplaces {places}\nend lost\n")
    window.wait(lambda: not {pink, red} & colours())
    window.press("ctrl+o")
    window.choose_file("Open Project", tmp_path / "ann.replay")
    window.wait_for_text("ann · 0:01 played, 1 life lost")
    window.wait(lambda: {pink, red} <= colours(), "the trail and the cross")
    window.press("shift+t")
    window.wait(lambda: pink not in colours(), "the trail to go")
