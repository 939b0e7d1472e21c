"""Writing a tune and changing a sound effect, through the real window."""
from midi_files import midi, notes
from projects import read_project
from test_accessibility import unnamed_controls


def open_music(window):
    window.find("Canvas")
    window.press("shift+m")
    window.wait_for_title("Music and Sounds")


def test_writing_a_tune(window, game):
    open_music(window)
    window.click("New Tune")
    window.wait_for_text("Step 1, C5")
    window.press("Return", "shift+Right", "Right", "Up", "Up", "Return", "ctrl+d", "shift+Up",
                 "3", "Return", "ctrl+z", "space")
    window.find("Stop")
    window.press("space")
    window.find("Play")
    window.click("Plays Nowhere")
    window.wait_for_text("During play")
    assert not unnamed_controls(window)
    window.press("space", "Escape")
    window.wait_for_text("Plays at: Title screen")
    window.press("ctrl+w")
    sound = window.save(game)["sound"]
    tune = sound["tunes"][-1]
    assert sound["plays"]["title"] == tune["id"] and tune["order"] == "A B"
    assert [(each["melody"], each["bass"]) for each in tune["patterns"].values()] == [
        ("C5:2 D5:1", ""), ("C5:2 D#5:1", "")]


def test_undo_shows_the_tune_that_it_brings_back(cli, launch, tmp_path):
    path = tmp_path / "sample.tilespool"
    cli("new", "runner", "--sample", "-o", path)
    first, *others = [tune["name"] for tune in read_project(path)["sound"]["tunes"]]
    window = launch(path)
    open_music(window)
    for keys in ("ctrl+z", "ctrl+w"):
        window.click("More About This Tune")
        window.find("Delete Tune").queryAction().doAction(0)
        window.wait(lambda: not window.says(first), "the first tune to go")
        window.press("Escape", keys)
        if keys == "ctrl+z":
            window.wait_for_text(first)
    assert [tune["name"] for tune in window.save(path)["sound"]["tunes"]] == others


def test_importing_a_tune_and_changing_an_effect(window, game, tmp_path):
    (tmp_path / "march.mid").write_bytes(midi(notes([72, 74, 76, 77])))
    open_music(window)
    window.click("Import MIDI…")
    window.choose_file("Import MIDI", tmp_path / "march.mid")
    window.wait_for_text("the tune “march”")
    window.press("Return")
    window.wait_for_text("0:02")
    window.wait_for_title("Music and Sounds")
    window.press("space")
    window.find("Stop")
    window.click(("View", "Sounds"))
    window.click("Jump")
    window.wait_for_text("Changed")
    assert not unnamed_controls(window)
    window.press("ctrl+w")
    sound = window.save(game)["sound"]
    assert sound["tunes"][-1]["name"] == "march"
    assert list(sound["effects"].values()) == [{"steps": "v10 110-6:12"}]
