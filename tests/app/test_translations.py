"""The editor in its other languages."""
import gettext
import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from projects import read_project
from window import Window, xdotool

ROOT = Path(__file__).parents[2]
LANGUAGES = re.findall(r"^\w+", (ROOT / "po/LINGUAS").read_text(), re.MULTILINE)
SMALLEST_SCREEN = (1024, 640)


@pytest.fixture(params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture
def translate(build, language):
    return gettext.translation("tilespool", build / "po", [language]).gettext


def active_size():
    report = xdotool("getactivewindow", "getwindowgeometry")
    return tuple(map(int, re.search(r"(\d+)x(\d+)", report).groups()))


def labels_shown_together(element):
    """A submenu's own label is shown with its siblings, and its items on a page of their own."""
    for child in element:
        if child.tag == "submenu":
            yield from (label.text for label in child.findall("attribute[@translatable]"))
        elif child.get("translatable"):
            if element.tag != "submenu":
                yield child.text
        elif child.tag != "menu":
            yield from labels_shown_together(child)


def test_mnemonics_are_kept_and_do_not_clash(translate):
    for path in ROOT.glob("ui/*.ui"):
        interface = ElementTree.parse(path).getroot()
        for group in interface, *interface.iter("menu"), *interface.iter("submenu"):
            labels = [translate(label) for label in set(labels_shown_together(group))
                      if "_" in label]
            keys = {label.partition("_")[2][:1].lower() for label in labels} - {""}
            assert len(keys) == len(labels), (path.name, sorted(labels))


@pytest.mark.parametrize("kind", ["runner", "scroller", "dungeon"])
def test_the_window_fits_a_small_screen(build, display, cli, tmp_path, language, translate, kind):
    settings = tmp_path / ".config/glib-2.0/settings/keyfile"
    settings.parent.mkdir(parents=True)
    settings.write_text("[app/tilespool/Tilespool]\n"
                        "default-width={}\ndefault-height={}\n".format(*SMALLEST_SCREEN))
    cli("new", kind, "--sample", "-o", "game.tilespool")
    with Window(build / "tilespool", "game.tilespool", folder=tmp_path,
                environment={"LANGUAGE": language, "LC_ALL": "C.UTF-8"}) as window:
        window.wait_for_title("game.tilespool")
        window.wait_for_text(translate("Engine %'zu + levels %'zu (%s) of %'zu").split("%")[0])
        window.bounds(translate("Canvas"))
        # GTK grows a window whose contents do not fit.
        assert active_size() == SMALLEST_SCREEN
        if kind == "dungeon":
            window.press("t")
            window.bounds(translate("Types of Thing"))
            assert active_size() == SMALLEST_SCREEN

        window.press("ctrl+shift+e")
        window.wait(lambda: window.title() == translate("Export"), "the export dialog")
        window.wait_for_text(translate("The tape loads in %s.").split("%")[0])
        assert all(side <= limit for side, limit in zip(active_size(), SMALLEST_SCREEN))


@pytest.mark.parametrize("kind, chosen, shown", [("dungeon", "Wand", "Wasser"),
                                                 ("scroller", "Felsnadel", "Ostufer")])
def test_default_names_are_shown_translated_and_saved_as_they_were(build, display, cli, tmp_path,
                                                                   kind, chosen, shown):
    game = tmp_path / "game.tilespool"
    cli("new", kind, "-o", game)
    project = read_project(game)
    project["definitions"]["tiles"][2]["name"] = "Tank"  # German too, and an enemy's default
    game.write_text(json.dumps(project))
    with Window(build / "tilespool", game, folder=tmp_path,
                environment={"LANGUAGE": "de", "LC_ALL": "C.UTF-8"}) as window:
        window.find(f"4 {shown}")
        window.press("ctrl+shift+t")
        window.wait_for_state(f"1 {chosen}", "selected")
        window.find("2 Tank")
        window.click(f"4 {shown}")
        window.wait_for_state(f"4 {shown}", "selected")
        window.press("ctrl+s")
        window.wait(lambda: game.read_text() != json.dumps(project), "the project to be saved")
    assert read_project(game)["definitions"] == project["definitions"]
