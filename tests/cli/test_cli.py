"""The command line's contract: its files, messages and exit statuses."""
import json
import os
import random
import re
import resource
import signal

import pytest
from PIL import Image

FLOOR = ["                           S"] * 14 + [" &  $                      S", "#" * 28]
NOISE = ["H$" * 14] * 15 + ["H&" + "#@" * 13]


def text_of(*levels):
    return "\n".join("".join(row + "\n" for row in level) for level in levels)


def scrambled(count):
    """Levels that no codec can shrink much."""
    noise = random.Random(count)
    return [["H" + "".join(noise.choices(" #H$", k=27)) for _ in range(15)] + NOISE[-1:]
            for _ in range(count)]


@pytest.fixture
def make_game(cli, tmp_path):
    def make(*levels):
        (tmp_path / "levels.txt").write_text(text_of(*levels))
        cli("import", "levels.txt", "--force", "-o", "game.tilespool")
        return "game.tilespool"
    return make


@pytest.mark.parametrize("options, n_levels", [([], 1), (["--sample"], 10)])
def test_new_projects_pass_check(cli, tmp_path, options, n_levels):
    cli("new", "runner", *options, "-o", "Mon été.tilespool")
    assert len(json.loads((tmp_path / "Mon été.tilespool").read_text())["levels"]) == n_levels
    assert json.loads(cli("check", "--json", "Mon été.tilespool").stdout)["problems"] == []


def test_text_round_trips_in_the_order_asked(cli, make_game, tmp_path):
    cli("export", make_game(FLOOR, NOISE), "--levels", "2,1-2", "-o", "OUT.TXT")
    assert (tmp_path / "OUT.TXT").read_text() == text_of(NOISE, FLOOR, NOISE)


@pytest.mark.parametrize("codec, start", [("raw", [0] * 27 + [6]), ("rle", [0x0F, 0x0A, 0x60]),
                                          ("zx0", []), ("model", [2, 0, 28])])
def test_data_round_trips(cli, make_game, tmp_path, codec, start):
    cli("export", make_game(FLOOR, NOISE), "--format", "data", "--codec", codec, "-o", "out.bin")
    assert (tmp_path / "out.bin").read_bytes().startswith(bytes(start))
    cli("import", "out.bin", "--format", "data", "--kind", "runner", "--codec", codec, "-o", "b.t")
    cli("export", "b.t", "-o", "out.txt")
    assert (tmp_path / "out.txt").read_text() == text_of(FLOOR, NOISE)


@pytest.mark.parametrize("extension, start", [
    ("tzx", b"ZXTape!"), ("wav", b"RIFF"), ("car", b"CART\0\0\0\4"),
    ("p81", bytes([0x2C, 0x26, 0x32, 0xAA]))])
def test_wrapped_images(cli, make_game, tmp_path, extension, start):
    cli("export", make_game(FLOOR), "-o", f"out.{extension}")
    assert (tmp_path / f"out.{extension}").read_bytes().startswith(start)


@pytest.mark.parametrize("extension, start, move", [
    ("p", "0", "8"), ("p81", "0", "p"), ("tzx", "0", "8"), ("wav", "0", "8"),
    ("a52", "START", "RIGHT"), ("car", "fire", "right"), ("xex", "start", "right")])
def test_run_follows_its_input(cli, make_game, tmp_path, extension, start, move):
    image = f"out.{extension}"
    cli("export", make_game(FLOOR), "-o", image)
    pictures = set()
    for script in ["", f"# go\r\n60-70 {start}\r\n", f"60-70 {start}\n\n130-200 {move}"]:
        (tmp_path / "keys").write_text(script)
        cli("run", image, "--strict", "--frames", 220, "--input", "keys", "--png", "a.png",
            "--save-ram", "ram")
        pictures.add(Image.open(tmp_path / "a.png").tobytes())
        assert (tmp_path / "ram").stat().st_size == (49152 if extension == "xex" else 16384)
    assert len(pictures) == 3


def test_run_strict_fails_with_the_address(cli, tmp_path):
    code = bytes([0xAD, 0x34, 0x12, 0x4C, 0x03, 0xB0])  # lda $1234, then wait
    (tmp_path / "sloppy.a52").write_bytes(code.ljust(4093, b"\0") + bytes([0xFF, 0x00, 0xB0]))
    cli("run", "sloppy.a52", "--frames", 2)
    message = cli("run", "sloppy.a52", "--frames", 2, "--strict", status=1).stderr
    assert "1234 was never written" in message and "B000" in message


@pytest.mark.parametrize("extension, machine", [("p", "zx81"), ("a52", "5200")])
def test_too_big_says_by_how_much_and_what_fits(cli, make_game, tmp_path, extension, machine):
    game, out = make_game(*scrambled(200)), tmp_path / f"out.{extension}"
    out.write_text("kept")
    message = cli("export", game, "-o", out, status=1).stderr
    excess, last = map(int, re.search(r"(\d+) bytes too big.*Levels 1-(\d+) w", message).groups())
    # The check fails, since noise walls some gold in.
    memory = json.loads(cli("check", game, "--json", status=1).stdout)["memory"][machine]
    assert excess == memory["engine"] + memory["levels"] - memory["capacity"]
    assert (memory["fitting"], memory["codec"]) == (last, "model")
    cli("export", game, "--levels", f"1-{last + 1}", "-o", out, status=1)
    assert out.read_text() == "kept"
    cli("export", game, "--levels", f"1-{last}", "-o", out)
    assert out.stat().st_size == 32768 if machine == "5200" else out.stat().st_size <= 16200


def test_ram_32_says_what_to_poke(cli, make_game, tmp_path):
    game = make_game(*scrambled(120))
    assert "too big" in cli("export", game, "-o", "out.p", status=1).stderr
    advice = cli("export", game, "--ram", 32, "-o", "out.p").stdout
    assert "POKE 16389,192" in advice and 'CONFIG "M=H"' in advice
    cli("run", "out.p", "--strict", "--frames", 10, "--save-ram", "ram")
    high = (tmp_path / "out.p").read_bytes()[0x8000 - 0x4009:]
    assert high and (tmp_path / "ram").read_bytes()[0x4000:].startswith(high)

    few = ["export", game, "--levels", "1-2"]
    assert "without a POKE" in cli(*few, "--ram", 32, "-o", "out.p").stdout
    cli(*few, "-o", "stock.p")
    assert (tmp_path / "out.p").read_bytes() == (tmp_path / "stock.p").read_bytes()


def test_the_model_packs_the_same_every_time(cli, tmp_path):
    cli("new", "runner", "--sample", "-o", "game.tilespool")
    for name in "ab":
        cli("export", "game.tilespool", "--codec", "model", "-o", f"{name}.data")
    assert (tmp_path / "a.data").read_bytes() == (tmp_path / "b.data").read_bytes()


def test_check_fails_on_errors_but_not_on_warnings(cli, make_game):
    crowded = FLOOR[:13] + ["000000                     S"] + FLOOR[14:]
    assert "warning: There are 6 guards" in cli("check", make_game(crowded)).stdout
    game = make_game(FLOOR, [row.replace("&", " ") for row in FLOOR])
    problems = json.loads(cli("check", game, "--json", status=1).stdout)["problems"]
    assert [(p["level"], p["severity"], p["code"]) for p in problems] == [(2, "error", "no-player")]
    assert "Level 2 cannot be played" in cli("export", game, "-o", "out.p", status=1).stderr
    cli("export", game, "-o", "out.txt")


@pytest.mark.parametrize("call", [
    "", "dance", "new -o a", "new golf -o a", "new runner", "check", "check a b",
    "check game.tilespool --loud", "export game.tilespool", "export game.tilespool -o a.bin",
    "export game.tilespool --format gif -o a", "export game.tilespool --codec zip -o a.p",
    "export game.tilespool --levels 2-1 -o a.p", "import levels.txt -o levels.txt",
    "import levels.txt --format wav -o a", "run levels.txt", "run a.p --hz 55",
    "export game.tilespool --ram 48 -o a.p", "export game.tilespool --ram 32 -o a.a52",
    "run a.p --frames 0"])
def test_wrong_calls(cli, make_game, tmp_path, call):
    make_game(FLOOR)
    assert cli(*call.split(), status=2).stderr
    assert sorted(os.listdir(tmp_path)) == ["game.tilespool", "levels.txt"]


@pytest.mark.parametrize("call, contents, cause", [
    ("check bad.tilespool", b'{"tilespool": 1,\n"kind"', "ends too soon, at line 2"),
    ("export bad.tilespool -o kept.p", b"\xff\xfe{\0", "not UTF-8"),
    ("import bad.txt -o kept.p", b"", "holds no levels"),
    ("import bad.txt -o kept.p", b"####\n", "line 1 has 1 row, but needs 16"),
    ("import bad.data -o kept.p", b"\x0f\x0b", "ends in row 2"),
    ("import bad.data --codec raw -o kept.p", b"\x0c" * 448, "has the code 12"),
    ("import bad.data --codec model -o kept.p", b"\1\0\x1c\0", "may be cut short"),
    ("import bad.data --codec zx0 -o kept.p", b"\x80\0", "ends in row 1"),
    ("run bad.p --png kept.p", b"hello", "ZX81"),
    ("run bad.car --png kept.p", b"hello", "5")])
def test_bad_input(cli, tmp_path, call, contents, cause):
    name = call.split()[1]
    (tmp_path / name).write_bytes(contents)
    (tmp_path / "kept.p").write_text("kept")
    message = cli(*call.split(), status=1).stderr
    assert name in message and cause in message
    assert (tmp_path / "kept.p").read_text() == "kept"
    assert sorted(os.listdir(tmp_path)) == sorted([name, "kept.p"])


def test_limits_are_named(cli, tmp_path):
    with open(tmp_path / "huge.txt", "wb") as file:
        file.truncate(65 << 20)
    assert "64 MiB" in cli("import", "huge.txt", "-o", "a", status=1).stderr
    (tmp_path / "many.txt").write_text(text_of(*[FLOOR] * 4097))
    assert "4096 levels" in cli("import", "many.txt", "-o", "a", status=1).stderr


def test_a_full_disk_keeps_the_old_file(cli, make_game, tmp_path):
    def limit_file_size():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    game = make_game(FLOOR)
    (tmp_path / "out.p").write_text("kept")
    cli("export", game, "-o", "out.p", status=1, preexec_fn=limit_file_size)
    assert (tmp_path / "out.p").read_text() == "kept"
    assert len(os.listdir(tmp_path)) == 3


def test_writing_keeps_links_and_permissions(cli, make_game, tmp_path):
    (tmp_path / "real.txt").touch(mode=0o600)
    (tmp_path / "link.txt").symlink_to("real.txt")
    cli("export", make_game(FLOOR), "-o", "link.txt")
    assert (tmp_path / "real.txt").read_text() == text_of(FLOOR)
    assert (tmp_path / "real.txt").stat().st_mode & 0o777 == 0o600


def test_classic_levels_round_trip(cli, reference_data, tmp_path):
    classic = reference_data("runner/classic.txt")
    trimmed = "".join(line.rstrip() + "\r\n" for line in classic.read_text().splitlines())
    (tmp_path / "trimmed.txt").write_text(trimmed)
    for source in [classic, "trimmed.txt"]:
        cli("import", source, "--force", "-o", "game.tilespool")
        cli("export", "game.tilespool", "-o", "out.txt")
        assert (tmp_path / "out.txt").read_bytes() == classic.read_bytes()


@pytest.mark.parametrize("kind", ["runner", "scroller", "dungeon"])
def test_import_works_out_the_kind_of_text(cli, tmp_path, kind):
    cli("new", kind, "--sample", "-o", "sample.tilespool")
    cli("export", "sample.tilespool", "-o", "sample.txt")
    cli("import", "sample.txt", "-o", "read.tilespool")
    assert json.loads((tmp_path / "read.tilespool").read_text())["kind"] == kind


def test_mistyped_rooms_name_their_line(cli, tmp_path):
    wall = "W" * 16 + "\n"
    (tmp_path / "rooms.txt").write_text(wall * 4 + "?" + wall[1:] + wall * 6)
    assert "Dungeon: Line 5: " in cli("import", "rooms.txt", "-o", "a", status=1).stderr
