"""The commands solve and replay, and the replay file."""
import json

import pytest

WINNABLE = ["H"] * 14 + ["H&  $", "@" * 28]
WALLED = ["H"] * 13 + ["H  @@@", "H& @$@", "@" * 28]
# The pit is too narrow to dig to its bottom, which is not easily proved.
BAFFLING = ["H"] * 8 + ["H&", *["H@@##@"] * 3, "H@@$ @", "H@@@ @", "H", "@" * 28]
WIN = "15R 20L 70U"


@pytest.fixture
def game(cli, tmp_path):
    (tmp_path / "levels.txt").write_text(
        "\n".join("\n".join(rows) + "\n" for rows in (WINNABLE, WALLED, BAFFLING)))
    cli("import", "levels.txt", "-o", "game.tilespool")
    return tmp_path / "game.tilespool"


def test_three_verdicts(cli, game, tmp_path):
    before = game.read_bytes()
    result = cli("solve", game, "--seconds", 0.3, "--json", "--replays", "out", status=1)
    won, unwinnable, unknown = json.loads(result.stdout)["levels"]
    assert (won["level"], won["verdict"], won["ticks"]) == (1, "won", 105)
    assert unwinnable["verdict"] == "unwinnable"
    assert unwinnable["cells"] == [{"level": 2, "row": 15, "column": 5}]
    assert (unknown["verdict"], unknown["done"], unknown["goal"]) == ("unknown", 0, 1)
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["level-001.replay"]
    assert (tmp_path / "out/level-001.replay").read_text() == (
        f"replay 1\ngame runner\nlevel 1\n\n{WIN}\n")
    assert game.read_bytes() == before


def test_chosen_levels(cli, game):
    assert cli("solve", game, "--levels", 1).stdout.splitlines() == [
        "Level 1: Won: 3.5 s, 0 digs", "1 won, 0 unwinnable, 0 unknown"]


@pytest.mark.parametrize("kind", ["runner", "scroller", "dungeon"])
def test_a_new_game_is_won_everywhere(cli, tmp_path, kind):
    cli("new", kind, "-o", "new.tilespool")
    cli("solve", "new.tilespool", "--replays", "out")
    replay, = (tmp_path / "out").iterdir()
    for stage in "rules", "zx81", "5200", "xex":
        cli("replay", "new.tilespool", replay, "--on", stage)


@pytest.mark.parametrize("stage", ["rules", "zx81", "5200"])
def test_only_a_win_succeeds(cli, game, tmp_path, stage):
    (tmp_path / "short.replay").write_text("level 1\n15R 20L 69U\n")
    assert "not yet won" in cli("replay", game, "short.replay", "--on", stage, status=1).stderr


def test_a_replay_as_people_save_it(cli, game, tmp_path):
    text = f"\ufeff# Mine\r\n\r\nReplay 1\r\nGame: Runner \r\nLEVEL 1\r\n{WIN.lower()} 9. # up"
    (tmp_path / "mine.replay").write_bytes(text.encode())
    cli("replay", game, "mine.replay")


@pytest.mark.parametrize("text, message", [
    ("", "no moves"), (WIN, "which level"), (f"level 4\n{WIN}", "Line 1: The level must"),
    ("level 1\n\n15Q", "Line 3: “15Q”"), ("game dungeon", "another kind"),
    ("replay 3", "format 2"), ("level 1\n" + "9" * 30 + "R", "at most")])
def test_bad_replays(cli, game, tmp_path, text, message):
    (tmp_path / "bad.replay").write_text(text)
    error = cli("replay", game, "bad.replay", status=1).stderr
    assert "bad.replay" in error and message in error


@pytest.mark.parametrize("call", [("solve", "--seconds", "-1"), ("solve", "--seconds", "nan"),
                                  ("replay",), ("replay", "x", "--on", "c64")])
def test_wrong_calls(cli, game, call):
    cli(call[0], game, *call[1:], status=2)
