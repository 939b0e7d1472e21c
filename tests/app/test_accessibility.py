"""Every control has a name, and Tab reaches the window's parts in order."""
import re

from window import name_of

CONTROLS = {"push button", "toggle button", "check box", "radio button", "combo box", "text",
            "entry", "spin button", "slider", "list", "list item", "menu item", "check menu item",
            "radio menu item", "page tab", "progress bar", "table cell"}


def is_unnamed(widget):
    """Without a name of its own, GTK gives a widget none, or that of a class. The button
    inside a drop-down goes by the drop-down's."""
    if widget.getRoleName() == "push button" and widget.parent.getRoleName() == "combo box":
        widget = widget.parent
    return re.fullmatch(r"((Gtk|Adw)[A-Z]\w+\s*)*", widget.name.strip())


def unnamed_controls(window):
    def describe(widget):
        return f"{widget.getRoleName()} {widget.name!r} in {widget.parent.name!r}"

    def look():
        controls = [widget for widget in window.widgets() if widget.getRoleName() in CONTROLS]
        return controls and [[describe(widget) for widget in controls if is_unnamed(widget)]]
    return window.wait(look, "some controls")[0]


def test_every_control_has_a_name(window, game):
    unnamed = {}
    window.find("Canvas")
    unnamed["the window"] = unnamed_controls(window)
    window.press("ctrl+l")
    for key, title in (("ctrl+comma", "Game Settings"), ("ctrl+e", "Export"),
                       ("F2", "Rename Level"), ("ctrl+w", "Save Changes?"),
                       ("ctrl+h", "Replace"), ("ctrl+shift+p", "Your Own Program"),
                       ("ctrl+shift+m", "Memory")):
        window.press(key)
        window.wait_for_title(title)
        unnamed[title] = unnamed_controls(window)
        window.press("Escape")
        window.wait_for_title(game.name)
    game.unlink()
    window.find("Save Again")
    window.press("F10")
    window.wait_for_text("Keyboard Shortcuts")
    unnamed["the menu and a banner"] = unnamed_controls(window)
    assert not any(unnamed.values()), unnamed


def test_the_welcome_page_has_names(launch):
    window = launch()
    window.wait_for_text("Scroller")
    assert not unnamed_controls(window)


def unnamed_after(window, keys, title, landmark):
    window.press(*keys)
    window.wait_for_title(title)
    window.wait_for_text(landmark)
    return unnamed_controls(window)


def test_the_display_list_and_art_windows_have_names(window, game):
    window.find("Canvas")
    assert not unnamed_after(window, ["ctrl+shift+l"], "Display List", "Instruction")
    window.press("Escape")
    window.wait_for_title(game.name)
    assert not unnamed_after(window, ["ctrl+t"], "Art", "Characters")
    assert not unnamed_after(window, ["ctrl+m"], "Art", "Change Colours")
    assert not unnamed_after(window, ["ctrl+f", *"colours"], "Art", "brightness")


def test_the_definition_window_has_names(launch, cli):
    cli("new", "scroller", "-o", "game.tilespool")
    window = launch("game.tilespool")
    window.find("Canvas")
    assert not unnamed_after(window, ["ctrl+shift+t"], "Tiles", "The ship")
    window.click("Enemy Types")
    window.find("Path canvas")
    assert not unnamed_controls(window)


def test_the_shortcuts_window(window, game):
    window.press("ctrl+question")
    window.wait_for_title("Keyboard Shortcuts")
    window.wait_for_text("Import as a new project")
    window.press("Escape")
    window.wait_for_title(game.name)


def test_tab_goes_round_the_window(launch):
    window = launch("--sample")
    window.wait_for_state("Canvas", "focused")
    window.find("Won")
    stops = []

    def on_focus(event):
        if event.detail1:
            stops.append(name_of(event.source))
    window.atspi.Registry.registerEventListener(on_focus, "object:state-changed:focused")
    try:
        def tab():
            window.press("Tab")
            next(window.widgets())
            return "Canvas" in stops[1:]
        window.wait(tab, "the focus to come back")
    finally:
        window.atspi.Registry.deregisterEventListener(on_focus, "object:state-changed:focused")
    landmarks = ["Atari 5200", "Open", "Export…", "Main Menu", "1. Open House", "Add Level",
                 "Brush", "Canvas"]
    assert [stop for stop in dict.fromkeys(stops) if stop in landmarks] == landmarks
    assert not any(stop.startswith("2. ") for stop in stops)
