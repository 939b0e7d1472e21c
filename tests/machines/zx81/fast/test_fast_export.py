"""`export --fast`, and `run` on what it writes."""
import wave

import pytest

from programs import project_of_size


@pytest.mark.parametrize("kind, suffix", [("runner", "wav"), ("scroller", "tzx")])
def test_a_game_runs_as_from_its_p_file(cli, tmp_path, kind, suffix):
    cli("new", kind, "--sample", "-o", "game.tilespool")
    cli("export", "game.tilespool", "-o", "game.p")
    cli("export", "game.tilespool", "--fast", "-o", f"game.{suffix}")
    for name in ("game.p", f"game.{suffix}"):
        cli("run", name, "--strict", "--frames", 50, "--save-ram", f"{name}.ram")
    assert (tmp_path / f"game.{suffix}.ram").read_bytes() == (tmp_path / "game.p.ram").read_bytes()


def test_a_full_16k_takes_35_seconds_at_most(cli, tmp_path):
    cli("export", project_of_size(tmp_path, cli, 16200), "--fast", "-o", "game.wav")
    with wave.open(str(tmp_path / "game.wav")) as wav:
        assert wav.getnframes() / wav.getframerate() <= 35


def test_a_program_that_leaves_no_room_is_refused(cli, tmp_path):
    project = project_of_size(tmp_path, cli, 16300)
    assert "ordinary speed" in cli("export", project, "--fast", "-o", "game.tzx", status=1).stderr
    assert not (tmp_path / "game.tzx").exists()
    cli("export", project, "-o", "game.tzx")


@pytest.mark.parametrize("suffix", ["p", "p81", "a52", "txt"])
def test_other_formats_have_no_fast_form(cli, suffix):
    cli("new", "runner", "-o", "game.tilespool")
    result = cli("export", "game.tilespool", "--fast", "-o", f"game.{suffix}", status=2)
    assert "--fast is for wav and tzx" in result.stderr
