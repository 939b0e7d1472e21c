"""What `check` says of a title, author or phrase that a machine cannot show as typed."""
import json

import pytest
from PIL import Image


@pytest.fixture
def notices(cli, tmp_path):
    def check(title, author="", kind="runner", words=None):
        cli("new", kind, "--force", "-o", "game.tilespool")
        path = tmp_path / "game.tilespool"
        records = [{"name": name, "says": says} for name, says in (words or {}).items()]
        path.write_text(json.dumps({**json.loads(path.read_text()), "title": title,
                                    "author": author, "collections": {"words": records}}))
        warnings = json.loads(cli("check", path, "--json").stdout)["text-warnings"]
        return [warning["message"] for warning in warnings]
    return check


@pytest.mark.parametrize("kind", ["runner", "scroller", "dungeon"])
def test_plain_words_need_no_notice(notices, kind):
    assert notices("The  Long Way Down (Part 2), and Then the Way Up", "A. N. Other", kind) == []


def test_signs_that_the_zx81_lacks_are_named(cli, notices):
    assert notices("Hero's Quest!", "O'Neil") == [
        "Outside its heading, the ZX81 shows the title as “HERO\"S QUEST.”",
        "The ZX81 shows the author as “O\"NEIL”"]
    assert "warning: Outside its heading" in cli("check", "game.tilespool").stdout


def test_the_zx81_heading_draws_those_signs(cli, notices, tmp_path):
    def heading(title):
        notices(title)
        cli("export", "game.tilespool", "-o", "game.p")
        cli("run", "game.p", "--png", "title.png")
        return Image.open(tmp_path / "title.png").tobytes()
    titles = ["Hero's Quest!", 'Hero"s Quest!', "Hero's Quest."]
    assert len({heading(title) for title in titles}) == len(titles)


@pytest.mark.parametrize("title, shown", [
    ("Ёжик в тумане", "YOZHIK V TUMANE"), ("Οδύσσεια", "ODYSSEIA"), ("Café", "CAFE"),
    ("ロードランナー", "RODORANNA"), ("きょうのマッチ・ジャンプ", "KYOUNOMACCHI JANPU"),
    ("ｹﾞｰﾑ２", "GEMU2"), ("竜の城", "?NO?")])
def test_other_scripts_are_romanised_and_shown(notices, title, shown):
    assert notices(title) == [f"The {machine} shows the title as “{shown}”"
                              for machine in ("ZX81", "Atari 5200")]


def test_an_author_who_is_cut_short_is_shown(notices):
    zx81, atari = notices("Game", "Wolfgang " * 6)
    assert zx81.endswith("“WOLFGANG WOLFGANG WOLFGANG WOLFG”") and atari.endswith("...”")


def test_only_a_phrase_that_is_cut_short_is_named(notices):
    words = {"Keys": "Schlüssel", "Lives": "Leben", "Space": "Leertaste", "By": "Von"}
    assert notices("Game", "Anna", "dungeon", words) == [
        "The ZX81 shortens “Schlüssel” to “SCHL”", "The Atari 5200 shortens “Schlüssel” to “SCHLU”"]
