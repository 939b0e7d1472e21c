"""Painting, the history, levels, settings and sizes, through the real window."""
from window import rows


def test_tools(window, game):
    window.click("Rope")
    window.drag((1, 3), (10, 3))
    window.press("e")
    window.drag((4, 3), (5, 3))
    window.drag((14, 14), button=3)
    window.wait_for_state("Gold", "pressed")
    window.wait_for_state("Brush", "pressed")
    window.drag((0, 3))
    window.press("9")
    window.drag((5, 14))
    saved = rows(window.save(game))
    assert saved[3] == "$---  -----                S"
    assert saved[14] == "     &        $            S"


def test_undo_goes_back_to_the_level_and_the_saved_state(window, game):
    window.press("ctrl+l", "2")
    window.drag((1, 3), (3, 3), (6, 3))
    window.press("Prior", "ctrl+z", "ctrl+y", "5")
    window.drag((0, 3))
    saved = window.save(game)
    assert [rows(saved, level)[3][:8] for level in (0, 1)] == [" " * 8, "H###### "]

    window.press("ctrl+z")
    window.wait_for_title("•")
    window.click("Redo")
    window.wait(lambda: "•" not in window.title(), "the saved state")


def test_levels(window, game):
    window.press("F2")
    window.wait_for_title("Rename Level")
    window.type("<b>Fish & chips 1")
    window.press("Return")
    window.wait_for_title(game.name)
    window.wait_for_text("1. <b>Fish & chips 1")
    for button in ("Add Level", "Add Level", "Delete Level", "1. <b>Fish & chips 1",
                   "Duplicate Level"):
        window.click(button)
    window.wait_for_text("2. <b>Fish")
    names = [level["name"] for level in window.save(game)["levels"]]
    assert names == ["<b>Fish & chips 1", "<b>Fish & chips 1", ""]


def test_settings(window, game):
    window.press("ctrl+comma")
    window.wait_for_title("Game Settings")
    for text in ("Deep Mine", "Ada", "9", "120"):
        window.type(text + "\t")
    window.answer("Game Settings", "Apply")
    saved = window.save(game)
    assert [saved[key] for key in ("title", "author", "lives", "speed")] == [
        "Deep Mine", "Ada", 9, 120]


def test_settings_show_how_a_title_will_look(window):
    window.press("ctrl+comma")
    window.wait_for_title("Game Settings")
    window.type("Hero's Quest!")
    window.wait_for_text("the ZX81 shows the title as “HERO\"S QUEST.”")
    window.press("ctrl+a")
    window.type("Quest")
    window.wait(lambda: not window.says("shows the title"), "the notice to go")


def test_sizes_follow_the_strokes(window):
    def free_bytes():
        return [int(w.name.split()[0]) for w in window.widgets() if w.name.endswith("bytes free")]

    def level_bytes():
        return {int(w.name.split()[0]) for w in window.widgets() if w.name.endswith(" bytes")}
    before = window.wait(lambda: len(free := free_bytes()) == 2 and free)
    [size] = level_bytes()
    window.drag((5, 2), (5, 8))
    window.wait_for_state("Undo", "sensitive")
    [larger] = level_bytes()
    assert larger > size
    window.wait(lambda: free_bytes() == [free - (larger - size) for free in before])
