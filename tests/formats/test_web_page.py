"""Exported web pages, in Chromium."""
import json
import re
from pathlib import Path

import pytest
from PIL import Image

from browser import Tab, chromium
from programs import project_of_size

GAMES = Path(__file__).parent.parent / "games"
KINDS = ["runner", "scroller", "dungeon"]
IMAGES = {"zx81": "game.p", "5200": "game.a52"}
WARM_UP_FRAMES = 150

# The page's key, and the same on each machine.
KEYS = {"Enter": {"zx81": "0", "5200": "START"}, "ArrowRight": {"zx81": "8", "5200": "RIGHT"},
        "z": {"zx81": "Z", "5200": "FIRE"}}

# Each tick's input replaces the controls in RAM, as `replay --on` does. Between lives, Start leaves
# titles and stories, and a push wakes a level that has been loaded.
PLAY_ROUTES = """
    const [routes] = given, {recorder} = player, {engine, recording} = recorder;
    const inputs = routes.join(" ").match(/\\d+\\S+/g).flatMap(move => Array(parseInt(move)).fill(
        [...engine.letters].reduce((sum, letter, bit) => sum | move.includes(letter) << bit, 0)));
    let isLoaded = false, wins = 0, idle = 0, ticks = 0;
    recorder.addTick = () => {
        machine.memory[machine.module.ram_at(engine.input)] = inputs[ticks++];
        idle = 0;
        Recorder.prototype.addTick.call(recorder);
    };
    recorder.endLife = end => {
        isLoaded = !end;
        wins += end === "won";
        Recorder.prototype.endLife.call(recorder, end);
    };
    while (wins < routes.length && ticks <= inputs.length && idle++ < 3000) {
        const waking = isLoaded ? Control.down : Control.start;
        player.runFrame(!recording.life && idle & 8 ? waking : 0, 0n);
    }
    page.offerReplay();
    return [wins, inputs.length - ticks];
"""


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("chromium")) as driver:
        yield driver


@pytest.fixture
def open_page(browser, tmp_path):
    tabs = []

    def opened(name="game.html", **options):
        tabs.append(Tab(browser, tmp_path / name, **options))
        return tabs[-1]
    yield opened
    tabs[-1].run("page.pause(); localStorage.clear()")
    assert tabs[-1].complaints() == []


@pytest.fixture
def tab(cli, open_page):
    """A new runner game on the 5200, at its title."""
    cli("new", "runner", "-o", "game.tilespool")
    cli("export", "game.tilespool", "-o", "game.html")
    return open_page()


def find_routes(cli, folder, kind):
    """One for each of the sample's levels, or one for all of its rooms."""
    stored = GAMES / kind / "sample-routes.txt"
    if stored.exists():
        return stored.read_text().splitlines()
    cli("solve", "game.tilespool", "--seconds", "900", "--replays", "won")
    return [path.read_text().split("\n\n")[1] for path in sorted((folder / "won").iterdir())]


def hold(tab, key, frames):
    tab.key(key, key, True)
    tab.advance(frames)
    tab.key(key, key, False)


def assert_plays_as_native(cli, folder, tab, machine, *options):
    """The same keys on the same frames give the same picture."""
    frame, script = WARM_UP_FRAMES, ""
    tab.find("play").click()
    for key, frames in [("Enter", 10), ("z", 200), ("ArrowRight", 90), ("z", 30)]:
        hold(tab, key, frames)
        script += f"{frame + 1}-{frame + frames} {KEYS[key][machine]}\n"
        frame += frames
    (folder / "keys").write_text(script)
    cli("run", IMAGES[machine], "--input", "keys", "--frames", frame, "--png", "native.png",
        *options)
    native = Image.open(folder / "native.png").convert("RGB")
    assert len(native.getcolors()) > 1 and tab.picture().tobytes() == native.tobytes()


@pytest.mark.parametrize("kind", KINDS)
def test_the_sample_is_won_on_both_machines(cli, open_page, tmp_path, kind):
    cli("new", kind, "--sample", "-o", "game.tilespool")
    routes = find_routes(cli, tmp_path, kind)
    for machine, image in IMAGES.items():
        cli("export", "game.tilespool", "-o", "game.html", "--machine", machine)
        cli("export", "game.tilespool", "-o", image)
        assert (tmp_path / "game.html").stat().st_size <= 200_000
        tab = open_page()
        saved = tab.download("download", "*" + Path(image).suffix)
        assert saved.read_bytes() == (tmp_path / image).read_bytes()
        assert_plays_as_native(cli, tmp_path, tab, machine,
                               *(["--add-ons", "all"] if machine == "zx81" else []))

        tab.run("player.restart(); player.recording.ended.length = 0")
        assert tab.run(PLAY_ROUTES, routes) == [len(routes), 0]
        replay = tab.download("replay", "*.replay")
        assert re.findall(r"life (\d+)\n[^_]*?end won", replay.read_text()) == [
            str(number + 1) for number in range(len(routes))]
        assert "won" in cli("replay", "game.tilespool", replay).stdout.lower()
        replay.rename(tmp_path / f"{machine}.replay")


def test_the_switch_gives_a_stock_zx81(cli, open_page, tmp_path):
    cli("new", "runner", "-o", "game.tilespool")
    cli("export", "game.tilespool", "-o", "game.html", "--machine", "ZX81")
    cli("export", "game.tilespool", "-o", "game.p")
    tab = open_page()
    assert len(tab.picture().getcolors()) > 2
    tab.find("add-ons").click()
    tab.wait(lambda: tab.find("add-ons").get_attribute("aria-checked") == "false")
    assert_plays_as_native(cli, tmp_path, tab, "zx81")
    assert open_page().find("add-ons").get_attribute("aria-checked") == "false"


@pytest.mark.parametrize("text", [
    '</title></script><script>window.hacked = 1</script><!-- "\'&amp;',
    '" onfocus="window.hacked = 1" {{script}} {{data}} %s \\0 $1 Ünï 😀 \u2028\u202e'])
def test_the_title_and_author_stay_text(cli, open_page, tmp_path, text):
    cli("new", "runner", "-o", "game.tilespool")
    path = tmp_path / "game.tilespool"
    path.write_text(json.dumps({**json.loads(path.read_text()), "title": text, "author": text}))
    cli("export", path, "-o", "game.html")
    tab = open_page()
    assert tab.run("""return [document.querySelector("h1").textContent, window.hacked,
        element("picture").ariaLabel, element("author").textContent, document.scripts.length]
        """) == [text, None, text, "by " + text, 2]
    assert re.fullmatch(r"[\w-]+\.a52", tab.download("download", "*.a52").name)


@pytest.mark.parametrize("machine, rate", [("zx81", 50.647), ("5200", 59.923)])
def test_the_pace_is_the_same_on_any_screen(cli, open_page, machine, rate):
    cli("new", "runner", "-o", "game.tilespool")
    cli("export", "game.tilespool", "-o", "game.html", "--machine", machine)
    count_frames = """
        let frames = 0;
        player.runFrame = () => frames++;
        page.television.show = () => {};
        page.play();
        for (let n = 0; n < given[0]; n++) page.advanceTo(page.lastTime + given[1]);
        return frames;"""
    tab = open_page()
    for hz in 30, 60, 120, 144:
        assert tab.run(count_frames, 100 * hz, 1000 / hz) == pytest.approx(100 * rate, abs=1.5)
    assert tab.run(count_frames, 1, 60_000) <= 6


def test_it_pauses_when_hidden_and_continues_later(tab, open_page):
    snapshot = "return bytesToText(machine.state).length + packState(machine.state)"
    tab = open_page(has_clock=True)
    assert tab.state() == "new" and not tab.find("continue").is_displayed()
    tab.find("play").click()
    tab.key("Enter", "Enter", True)
    tab.key("Enter", "Enter", False)
    tab.wait(lambda: tab.run("return page.speaker.nextSample > 0"))
    tab.key("ArrowLeft", "ArrowLeft", True)
    tab.wait(tab.find("replay").is_enabled)

    game = tab.driver.current_window_handle
    tab.driver.switch_to.new_window("tab")
    tab.driver.close()
    tab.driver.switch_to.window(game)
    assert tab.state() == "paused" and tab.run("return page.held.held.size") == 0
    paused, replay = tab.run(snapshot), tab.run("return player.recorder.toReplay()")

    tab = open_page()
    tab.advance(5)
    assert tab.state() == "paused" and tab.run(snapshot) == paused
    assert tab.run("return player.recorder.toReplay()") == replay
    tab.find("continue").click()
    tab.advance(1)
    assert tab.state() == "playing" and tab.run(snapshot) != paused


def test_starting_again_asks_first(tab):
    title = tab.picture()
    tab.find("play").click()
    hold(tab, "Enter", 120)
    tab.key("Escape", "Escape", True)
    tab.find("restart").click()
    assert tab.picture() != title and tab.find("continue").is_displayed()
    tab.find("really-restart").click()
    assert tab.picture() == title and tab.state() == "playing"


def test_a_browser_that_keeps_nothing_says_so(tab):
    tab.run("Storage.prototype.setItem = () => { throw new DOMException('', 'SecurityError'); }")
    tab.find("play").click()
    tab.advance(1)
    tab.key("p", "KeyP", True)
    assert tab.find("unsaved").is_displayed() and tab.find("continue").is_displayed()


def test_giving_up_is_a_death_in_the_replay(cli, tab):
    tab.find("play").click()
    for key, frames in ("Enter", 120), ("ArrowLeft", 20), ("r", 150):
        hold(tab, key, frames)
    replay = tab.download("replay", "*.replay")
    assert re.search(r"life 1\n\d+L.*\n(places .*\n)+end lost\n$", replay.read_text())
    assert "not yet won" in cli("replay", "game.tilespool", replay, status=1).stderr


def controls_in_next_frame(tab):
    return tab.run("""let names;
        player.runFrame = controls => names = Object.keys(Control).filter(
            name => (controls & Control[name]) === Control[name]);
        page.advanceTo(page.lastTime + 100);
        return names;""")


def test_a_gamepad(tab):
    tab.run("""const buttons = Array.from({length: 17}, (_, n) => ({pressed: n === 0}));
        navigator.getGamepads = () => [null, {axes: [-0.9, 0.1], buttons}];""")
    tab.advance(1)
    assert controls_in_next_frame(tab) == ["left", "fire"]


@pytest.mark.parametrize("width, height", [(360, 640), (844, 390)])
def test_two_thumbs_on_a_phone(tab, open_page, width, height):
    tab.command("Emulation.setDeviceMetricsOverride", width=width, height=height, mobile=True,
                deviceScaleFactor=2)
    tab.command("Emulation.setTouchEmulationEnabled", enabled=True)
    try:
        tab = open_page()
        tab.run("page.showPicture()")
        boxes = [tab.find(name).rect for name in ("picture", "pad", "buttons", "start", "download")]
        for box in boxes:
            assert 0 <= box["x"] <= width - box["width"] and 0 <= box["y"] <= height - box["height"]
        picture, pad, buttons = boxes[:3]
        assert picture["width"] > 250
        assert picture["width"] / picture["height"] == pytest.approx(336 / 224 * 6 / 7, abs=0.01)
        tab.command("Input.dispatchTouchEvent", type="touchStart", touchPoints=[
            dict(id=1, x=pad["x"] + pad["width"] / 2, y=pad["y"] + 15),
            dict(id=2, x=buttons["x"] + 30, y=buttons["y"] + buttons["height"] - 30)])
        assert controls_in_next_frame(tab) == ["up", "actionLeft"]
        tab.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        tab.wait(lambda: controls_in_next_frame(tab) == [])
    finally:
        tab.command("Emulation.setTouchEmulationEnabled", enabled=False)
        tab.command("Emulation.clearDeviceMetricsOverride")


def test_a_programmers_own_32k_program(cli, open_page, tmp_path):
    cli("export", project_of_size(tmp_path, cli, 30000), "--machine", "zx81", "-o", "game.html")
    assert (tmp_path / "game.html").stat().st_size <= 200_000
    tab = open_page()
    assert tab.run("return machine.peek(0x4021)") == 1
    assert not tab.find("replay").is_displayed()


def test_a_named_export_has_its_machine(cli, open_page, tmp_path):
    cli("new", "runner", "-o", "game.tilespool")
    path = tmp_path / "game.tilespool"
    exports = [dict(name="A", file="a.html"), dict(name="B", file="b.html", machine="zx81")]
    path.write_text(json.dumps({**json.loads(path.read_text()), "exports": exports}))
    cli("export", path, "--all", "--force")
    assert [open_page(name).find("machine").text for name in ("a.html", "b.html")] == [
        "ATARI 5200", "ZX81"]
