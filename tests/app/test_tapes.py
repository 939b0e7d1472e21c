"""Tapes, cartridges, ROMs and the frame load, through the real window."""
import json
import os
import re
import wave
from pathlib import Path

import pytest
from PIL import ImageChops, ImageStat

from programs import tape_of_code
from projects import read_project
from test_exporting import choose
from test_files import export_to
from window import Window, name_of


def sinclair_rom():
    path = Path(os.environ.get("TILESPOOL_ROMS", ""), "zx81/zx81a.rom")
    return path if path.is_file() else pytest.skip("needs zx81/zx81a.rom in $TILESPOOL_ROMS")


def screen(window):
    return window.picture("Game screen")


def wait_for_play(window):
    window.wait_for_state("Game screen", "focused")
    window.wait(lambda: screen(window).width > 1000, "the game to get the room")


def choose_rom(window, path):
    window.press("ctrl+alt+comma")
    window.wait_for_title("Preferences")
    window.click("Choose a ROM for the ZX81")
    window.choose_file("Choose a ROM", path)


def open_tape_dialog(window):
    window.press("ctrl+alt+e")
    window.wait_for_text("The tape lasts")


def read_figure(window, pattern):
    """The number in the first text that matches, or None."""
    matches = (re.search(pattern, name_of(widget)) for widget in window.widgets())
    return next((int(match[1]) for match in matches if match), None)


@pytest.mark.parametrize("extension, options, start", [
    ("wav", [], "0"), ("tzx", [], "0"), ("wav", ["--fast"], "0"), ("car", [], "Return")])
def test_a_file_plays_in_the_pane(launch, game, cli_export, tmp_path, extension, options, start):
    def has_started():
        window.press(start)
        return ImageStat.Stat(ImageChops.difference(screen(window), title)).mean[0] > 10

    cli_export(game, f"out.{extension}", *options)
    window = launch(tmp_path / f"out.{extension}")
    wait_for_play(window)
    window.wait_for_text("keypad" if extension == "car" else "Every key")
    window.wait(lambda: read_figure(window, r"(\d+)% of each") is not None)
    window.wait(lambda: ImageStat.Stat(screen(window).convert("L")).mean[0])
    title = screen(window)
    window.wait(has_started, "the level")
    window.press("ctrl+m")
    window.wait(lambda: screen(window).width < 1000, "painting, on the other machine")


def test_a_bad_file_is_named(window, tmp_path):
    (tmp_path / "song.wav").write_text("la la la")
    window.press("ctrl+shift+o")
    window.choose_file("Play a Tape", tmp_path / "song.wav")
    window.wait_for_text("song.wav: This is not a sound file")


def test_a_program_is_told_what_it_lacks(launch, tmp_path):
    window = launch(tape_of_code(tmp_path, "call 0A2Ah"))
    window.wait_for_text("calls the ROM routine at 0A2A")
    window.press("ctrl+m")
    window.wait(lambda: not window.says("ROM routine"), "the message to go")


def test_a_wrong_rom_is_refused(window, game):
    choose_rom(window, game)
    window.wait_for_text("8192 bytes")
    assert not window.says("Use Built-In for the ZX81")


def test_verifying(window, game, cli_export, tmp_path):
    wav = cli_export(game, "out.wav")
    (tmp_path / "half.wav").write_bytes(wav[:len(wav) // 8])
    open_tape_dialog(window)
    window.click("Verify a Recording…")
    window.choose_file("Verify a Recording", tmp_path / "half.wav")
    window.wait_for_text("broke off")
    window.click("Verify a Recording…")
    window.choose_file("Verify a Recording", tmp_path / "out.wav")
    window.wait_for_text(f"{len(cli_export(game, 'out.p')) % 1000:03} bytes load with the built-in")


def test_the_chosen_rom_is_used_and_kept(window, launch, game):
    choose_rom(window, sinclair_rom())
    window.wait_for_text("zx81a.rom")
    window = launch(game)
    window.wait_for_title(game.name)
    open_tape_dialog(window)
    window.click("Verify Tape")
    window.wait_for_text("load with zx81a.rom")


def test_playing_to_a_zx81(build, display, game, cli_export, tmp_path):
    """SDL's disk driver stands in for the sound card, at many times the speed."""
    heard = tmp_path / "heard.raw"
    card = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(heard), "SDL_DISKAUDIODELAY": "5"}
    cli_export(game, "out.wav")
    with Window(build / "tilespool", game, folder=tmp_path, environment=card) as window:
        window.wait_for_title(game.name)
        window.press("ctrl+e")
        window.click("Play or Verify…")
        window.wait_for_text("The tape lasts")
        window.wait_for_text("volume")
        window.click("Play to ZX81")
        window.wait_for_text("s left")
        window.wait_for_text("The tape has ended")
    with wave.open(str(tmp_path / "out.wav")) as wav:
        assert wav.readframes(wav.getnframes()) in heard.read_bytes()


def test_a_fast_tape_is_chosen_remembered_and_played(build, display, game, cli_export, tmp_path):
    def seconds(name):
        with wave.open(str(tmp_path / name)) as wav:
            return round(wav.getnframes() / wav.getframerate())

    heard = tmp_path / "heard.raw"
    card = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(heard), "SDL_DISKAUDIODELAY": "5"}
    cli_export(game, "ordinary.wav")
    fast = cli_export(game, "fast.wav", "--fast")
    ordinary_time = "{} min {} s".format(*divmod(seconds("ordinary.wav"), 60))
    fast_time = f"{seconds('fast.wav')} s"
    with Window(build / "tilespool", game, folder=tmp_path, environment=card) as window:
        window.wait_for_title(game.name)
        window.press("ctrl+e")
        window.wait_for_text("The tape loads in")
        assert not window.says("Ordinary")
        choose(window, "Format", "Down", "Down", "Down")
        window.find(f"Ordinary, {ordinary_time}")
        window.wait_for_text(f"The tape loads in {ordinary_time}")
        window.click(f"Fast, {fast_time}")
        window.wait_for_text(f"The tape loads in {fast_time}")
        assert export_to(window, tmp_path / "out.wav") == fast
        window.drag((1, 1))
        assert window.save(game)["export"]["speed"] == "fast"

        fast = cli_export(game, "fast.wav", "--fast")
        window.press("ctrl+e")
        window.wait(lambda: (tmp_path / "out.wav").read_bytes() == fast, "the second export")
        window.press("ctrl+alt+e")
        window.wait_for_text("The fast tape lasts")
        window.click("Verify Tape")
        window.wait_for_text("Verified")
        window.click("Play to ZX81")
        window.wait_for_text("The tape has ended")
        window.press("Escape")
        window.wait_for_title(game.name)
        window.press("ctrl+shift+e")
        window.wait_for_text("No real ZX81 has tried")
    with wave.open(str(tmp_path / "fast.wav")) as wav:
        assert wav.readframes(wav.getnframes()) in heard.read_bytes()


def test_no_sound_card(build, display, game, tmp_path):
    card = {"SDL_AUDIODRIVER": "none"}
    with Window(build / "tilespool", game, folder=tmp_path, environment=card) as window:
        window.wait_for_title(game.name)
        open_tape_dialog(window)
        window.click("Play to ZX81")
        window.wait_for_text("The sound card cannot be used")


def test_an_overloaded_level_is_pointed_out(launch, cli, tmp_path):
    game = tmp_path / "busy.tilespool"
    cli("new", "scroller", "-o", game)
    project = read_project(game)
    project["levels"][0]["spawns"][-7] = "000.000"
    project["definitions"]["spawns"][0].update(
        habitat="boss", weapon="down", reload=4, path="2486")
    project["speed"] = 150
    game.write_text(json.dumps(project))
    window = launch(game)
    window.wait_for_title(game.name)
    window.press("F5")
    wait_for_play(window)
    with window.holding("space"):
        window.wait_for_text("Too much for the ZX81")
    window.press("Escape")
    window.wait(lambda: not window.says("of each frame"))
    assert window.says("column 4")
