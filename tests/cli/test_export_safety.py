"""What an export refuses to harm, and what it tells the designer."""
import json
import os
import resource
import signal
import subprocess

import pytest

from projects import read_project, write_barrow


@pytest.fixture
def sample(cli, tmp_path):
    def make(kind):
        path = tmp_path / f"{kind}.tilespool"
        if kind == "barrow":
            write_barrow(path)
        else:
            cli("new", kind, "--sample", "-o", path.name)
        return path
    return make


def room_with(project, symbol):
    return next(number for number, room in enumerate(project["levels"], 1)
                if symbol in "".join(room["objects"]))


@pytest.mark.parametrize("name", ["other.tilespool", "renamed.p", "link.p", "map.tmx.tiles.png"])
def test_nothing_else_is_written_over_a_project(cli, sample, tmp_path, name):
    game = sample("runner")
    victim = sample("dungeon")
    saved = victim.read_bytes()
    if name == "link.p":
        (tmp_path / name).symlink_to(victim)
    else:
        victim.rename(tmp_path / name)
    cli("export", game, "-o", "game.p")

    commands = [("export", game, "--format", "p", "-o", name), ("run", "game.p", "--png", name),
                ("run", "game.p", "--save-ram", name)]
    if name.endswith(".png"):
        commands.append(("export", game, "-o", "map.tmx"))
    for command in commands:
        assert "is a Tilespool project" in cli(*command, status=1).stderr
        assert (tmp_path / name).read_bytes() == saved


def test_a_map_that_holds_a_projects_settings_is_not_taken_for_one(cli, sample):
    game = sample("runner")
    for _ in range(2):
        cli("export", game, "-o", "map.tmj")


def test_standard_output_and_links_to_it(build, cli, sample, tmp_path):
    game = sample("runner")
    cli("export", game, "--ram", 32, "-o", "game.p")
    (tmp_path / "link.p").symlink_to("/dev/stdout")
    for name in ("-", "link.p"):
        piped = subprocess.check_output([build / "tilespool-cli", "export", game, "--format", "p",
                                         "--ram", "32", "-o", name], cwd=tmp_path)
        assert piped == (tmp_path / "game.p").read_bytes()
    assert (tmp_path / "link.p").is_symlink()
    assert "picture beside it" in cli("export", game, "--format", "tmx", "-o", "-", status=2).stderr
    assert not list(tmp_path.glob("-*"))


def test_a_killed_write_is_cleared_up_by_the_next(build, cli, sample, tmp_path):
    def die_when_writing():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    game = sample("runner")
    killed = subprocess.run([build / "tilespool-cli", "export", game, "-o", "game.p"], cwd=tmp_path,
                            preexec_fn=die_when_writing)
    assert killed.returncode == -signal.SIGXFSZ
    assert len(os.listdir(tmp_path)) == 2
    cli("export", game, "-o", "game.a52")
    assert sorted(os.listdir(tmp_path)) == ["game.a52", game.name]


@pytest.mark.parametrize("name", ["game.p", "game.a52"])
def test_a_games_errors_are_listed(cli, sample, name):
    game = sample("runner")
    assert cli("export", game, "-o", name).stderr == ""
    project = read_project(game)
    project["levels"][2]["tiles"] = [row.replace("$", " ") for row in project["levels"][2]["tiles"]]
    game.write_text(json.dumps(project))
    assert "Level 3 has an error: " in cli("export", game, "-o", name).stderr
    assert "Level 3 has an error: " in cli("export", game, "--levels", "3-4", "-o", name).stderr
    assert cli("export", game, "--levels", "1-2", "-o", name).stderr == ""


def test_a_card_is_left_out_with_its_level_and_makes_room_for_sound(cli, sample):
    assert cli("export", sample("scroller"), "--levels", "1-3", "-o", "game.p").stderr == ""


def test_a_title_that_the_machine_changes_is_shown(cli, sample):
    game = sample("runner")
    game.write_text(json.dumps({**read_project(game), "title": "宝 Hunt"}))
    assert "HUNT" in cli("export", game, "-o", "game.p").stderr


def test_a_dungeon_needs_its_start_and_its_boss(cli, sample, tmp_path):
    game = sample("barrow")
    start, boss = (room_with(read_project(game), symbol) for symbol in "@X")
    for kept, missing, word in ((start, boss, "boss"), (boss, start, "start")):
        message = cli("export", game, "--levels", kept, "-o", "game.p", status=1).stderr
        assert f"leave out the {word}" in message and f"Add room {missing}" in message
        assert not (tmp_path / "game.p").exists()
    cli("export", game, "--levels", start, "-o", "room.data")
    both = cli("export", game, "--levels", f"{start},{boss}", "-o", "game.p")
    assert f"Level {boss} has an error: No door" in both.stderr


def test_an_adventure_needs_the_room_where_a_trigger_ends_it(cli, sample):
    game = sample("dungeon")
    message = cli("export", game, "--levels", "1", "-o", "game.p", status=1).stderr
    assert "leave out the end of the quest" in message
    cli("export", game, "--levels", f"1,{message.split()[-1]}", "-o", "game.p")


def test_too_many_rooms_are_offered_no_cure_that_would_be_refused(cli, sample):
    game = sample("dungeon")
    project = read_project(game)
    plain = {"tiles": project["levels"][0]["tiles"]}
    project["levels"][:0] = [{**plain, "place": f"{x % 100},{50 + x // 100}"} for x in range(300)]
    game.write_text(json.dumps(project))
    message = cli("export", game, "-o", "game.p", status=1).stderr
    assert "keep the start and the boss" in message and "would fit" not in message


@pytest.mark.parametrize("kind, name, dropped, kept", [
    ("runner", "out.txt", ["names", "colour bands"], ["layer"]),
    ("runner", "out.share", ["names"], ["layer"]),
    ("scroller", "out.csv", ["names", "“Enemies”", "formations", "Tilesets"], ["places"]),
    ("barrow", "out.csv", ["“Objects”", "“Walkability”", "places, links"], []),
    ("dungeon", "out.txt", ["places, links"], ["layer"]),
    ("dungeon", "out.tmx", [], ["drops"]),
])
def test_what_a_format_drops_is_named(cli, sample, kind, name, dropped, kept):
    notes = cli("export", sample(kind), "-o", name).stderr
    assert [word for word in dropped + kept if word in notes] == dropped
