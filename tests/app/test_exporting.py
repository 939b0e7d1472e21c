"""Codecs, memory, repeated exports and people's own programs, through the real window."""
import json

from test_files import export_to, text_levels
from window import xdotool
from workshop import Workshop


def choose(window, row, *keys):
    window.click(row)
    window.choose(*keys)


def edit(path, **members):
    path.write_text(json.dumps({**json.loads(path.read_text()), **members}))


def test_ctrl_e_repeats_the_export_even_after_a_move(launch, game, tmp_path, cli_export):
    window = launch(game)
    window.wait_for_title(game.name)
    window.press("ctrl+e")
    window.wait_for_text("in the codec rle")
    choose(window, "Codec", "Down", "Down")
    window.wait_for_text("in the codec zx0")
    export_to(window, tmp_path / "out.p")
    assert "•" not in window.title()
    window.drag((1, 1))
    assert window.save(game)["export"] == {"file": "out.p", "format": "p", "codec": "zx0"}
    window.crash()

    (tmp_path / "moved").mkdir()
    game = game.rename(tmp_path / "moved" / game.name)
    window = launch(game)
    window.wait_for_title(game.name)
    window.press("ctrl+d")
    assert len(window.save(game)["levels"]) == 2
    window.press("ctrl+e")
    window.wait_for_text("Exported “out.p”")
    assert game.with_name("out.p").read_bytes() == cli_export(game, "cli.p", "--codec", "zx0")
    assert "•" not in window.title()


def test_ctrl_e_asks_before_writing_outside_the_folder(launch, game, tmp_path):
    (tmp_path / "inner").mkdir()
    (tmp_path / "letter.txt").write_text("kept")
    game = game.rename(tmp_path / "inner" / game.name)
    edit(game, export={"file": "../letter.txt", "format": "txt"})
    window = launch(game)
    window.wait_for_title(game.name)
    window.press("ctrl+e")
    window.wait_for_text("1 level in 464 bytes")
    assert (tmp_path / "letter.txt").read_text() == "kept"


def test_32k_says_what_to_poke(launch, cli, tmp_path, cli_export):
    cli("import", text_levels(tmp_path / "many.txt", 120), "-o", "many.tilespool")
    window = launch(tmp_path / "many.tilespool")
    window.wait_for_title("many.tilespool")
    window.press("ctrl+e")
    window.wait_for_text("too big for the ZX81")
    choose(window, "RAM", "Down")
    assert "The tape loads in" in window.wait_for_text("POKE 16389,192")
    assert export_to(window, tmp_path / "big.p") == cli_export(
        tmp_path / "many.tilespool", "cli.p", "--ram", "32")


def test_source_of_one_table(window, game, tmp_path, cli_export):
    window.press("ctrl+e")
    window.wait_for_text("1 level fits")
    choose(window, "Format", "End", "Up", "Up")
    window.wait_for_text(f"1 level in {len(cli_export(game, 'all.c'))} bytes")
    choose(window, "Table", "End")
    levels = cli_export(game, "cli.c", "--table", "levels")
    window.wait_for_text(f"1 level in {len(levels)} bytes")
    assert export_to(window, tmp_path / "levels.c") == levels


def test_memory_view_adds_up_and_follows_edits(window, game, cli, cli_export):
    window.press("ctrl+shift+m")
    window.find("Tape loads in")
    report = json.loads(cli("check", game, "--json").stdout)
    for memory in (report["memory"][machine] for machine in ("zx81", "5200")):
        window.find(str(memory["capacity"] - memory["engine"] - memory["levels"]))
    for codec in ("rle", "zx0", "raw"):
        window.find(codec)
        window.find(str(len(cli_export(game, "cli.data", "--codec", codec))))
    xdotool("search", "--name", game.name, "windowactivate")
    window.wait_for_title(game.name)
    window.press("ctrl+d")
    window.find(str(2 * 448))


def test_own_program_is_previewed_and_exported(window, game, tmp_path, cli, cli_export):
    """Another game stands for the designer's program, so its lives must appear in the preview."""
    cli("new", "runner", "--sample", "-o", "other.tilespool")
    edit(tmp_path / "other.tilespool", lives=8)
    own = cli_export(tmp_path / "other.tilespool", "own.p", "--levels", "1")
    held = cli_export(tmp_path / "other.tilespool", "other.data", "--levels", "1")
    level = cli_export(game, "level.data")
    start, spare = own.index(held), len(held) - len(level)
    window.wait_for_text("bytes free")
    before = window.picture("Game screen")

    window.press("ctrl+shift+p")
    window.wait_for_title("Your Own Program")
    window.click("Choose…")
    window.choose_file("Choose a Program", tmp_path / "own.p")
    window.wait_for_title("Your Own Program")
    window.type(f"${0x4009 + start:X}")
    window.press("Tab")
    window.type("30000")
    window.press("Return")
    window.wait_for_text("must lie between")
    window.press("ctrl+a")
    window.type(str(len(held)))
    window.press("Return")
    window.wait_for_title(game.name)
    window.wait_for_text(f"{spare} bytes free")
    window.wait(lambda: window.picture("Game screen") != before, "the other game's lives")
    assert window.save(game)["program"] == {
        "file": "own.p", "address": 0x4009 + start, "room": len(held), "codec": "rle"}

    window.press("ctrl+e")
    window.wait_for_text(f"with {spare} bytes to spare")
    assert export_to(window, tmp_path / "out.p") == own[:start] + level + own[start + len(level):]
    window.press(*["ctrl+d"] * (len(held) // len(level)), "ctrl+e")
    window.wait_for_text("too big for their room in “own.p”")


def test_own_program_is_reloaded_and_its_crash_is_shown(launch, tmp_path, cli):
    shop = Workshop(cli, tmp_path, "runner", "rle")
    shop.assemble("a52", spare=500)
    (tmp_path / "labels").rename(tmp_path / "own.lbl")
    window = launch(tmp_path / "game.tilespool")
    window.wait_for_text("bytes free")
    window.press("ctrl+shift+p")
    window.wait_for_title("Your Own Program")
    window.click("Choose…")
    window.choose_file("Choose a Program", tmp_path / "own.a52")
    window.wait_for_title("Your Own Program")
    window.press("Return")
    window.wait_for_text("500 bytes free")
    window.wait_for_text("Your program has not shown the level")

    shop.assemble("a52", spare=300, change=("sei", "jsr wild\nwild: .byte 2"))
    (tmp_path / "labels").rename(tmp_path / "own.lbl")
    window.wait_for_text("300 bytes free")
    window.wait_for_text("The cartridge has crashed")
    window.click("Last Instructions")
    window.wait_for_text("jsr wild")
