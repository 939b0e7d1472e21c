"""A stage's own tileset, and an animated tile, through the real window."""
import json

from PIL import ImageChops


def test_a_stage_gets_its_own_animated_tile(launch, cli, tmp_path):
    game = tmp_path / "game.tilespool"
    cli("new", "scroller", "-o", game)
    before = json.loads(game.read_text())
    window = launch(game)
    window.wait_for_title(game.name)
    window.click("Tileset")
    window.choose("End")
    window.wait_for_title("New Tileset")
    window.type("Canyon")
    window.answer("New Tileset", "Create")
    window.click("Atari 5200")
    window.click("Edit Art")
    window.wait_for_title("Art")
    window.wait_for_text("Only for the tileset “Canyon”")
    window.click("2 Frames")
    window.wait_for_text("Frame 2 of 2")
    window.press("Delete")

    def saved(n_frames):
        window.press("ctrl+s")
        project = json.loads(game.read_text())
        art = project.get("tilesets", [before])[0]["art"]
        return art["5200"].get("tile-1-origin") == "edited" and all(
            len(art[machine]["tile-1"][0].split()) == n_frames for machine in art) and project

    project = window.wait(lambda: saved(2), "two frames to be saved")
    own, = project["tilesets"]
    assert project["levels"][0]["tileset"] == own["tileset"]
    assert project["art"] == before["art"]
    assert own["art"]["5200"]["tile-1"] == [f"{row} {'.' * 16}"
                                            for row in before["art"]["5200"]["tile-1"]]
    first = window.picture("As in the game")
    window.wait(lambda: ImageChops.difference(first, window.picture("As in the game")).getbbox(),
                "the tile to move")

    window.click("Still")
    window.wait(lambda: saved(1), "one frame to be saved")
    window.press("ctrl+z")
    window.wait_for_state("2 Frames", "pressed")
    assert window.wait(lambda: saved(2), "the undoing to be saved") == project
