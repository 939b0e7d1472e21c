"""What holds across the source tree."""
import json
import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]

# As in docs/architecture.md, from the bottom.
LAYERS = [{"base"}, {"machines"}, {"project", "codecs"}, {"games"}, {"link"}, {"formats", "play"},
          {"app", "cli"}]
APP_LAYERS = [{"parts"}, {"analysis"}, {"editor"}, {"pictures", "prompts"},
              {"canvas", "preview", "dialogs", "forms"}, {"panes"}, {"window"}, {"files"},
              {"art"}, {"definitions", "collections", "music"}, {"actions"}, {"main.c"}]
GAMES = [path.parent.name for path in ROOT.glob("src/games/*/rules.c")]


def includes():
    """Each source's path under src/, with each header that it includes."""
    return [(path.relative_to(ROOT / "src"), Path(header))
            for path in ROOT.glob("src/**/*.[ch]")
            for header in re.findall(r'^#include ["<](.*)[">]', path.read_text(), re.MULTILINE)]


@pytest.mark.parametrize("within, layers", [((), LAYERS), (("app",), APP_LAYERS)])
def test_dependencies_point_one_way(within, layers):
    depth = len(within)
    height = {folder: index for index, layer in enumerate(layers) for folder in layer}
    pairs = {(source.parts[depth], header.parts[depth]) for source, header in includes()
             if source.parts[:depth] == header.parts[:depth] == within
             and header.parts[depth] in height}
    assert {folder for pair in pairs for folder in pair} == set(height)
    assert [(a, b) for a, b in pairs if a != b and height[a] <= height[b]] == []


def test_only_the_window_includes_gtk():
    assert {source.parts[0] for source, header in includes()
            if header.parts[0] in ("gtk", "gdk", "adwaita.h")} == {"app"}


def test_only_the_list_of_games_knows_them():
    assert {str(source) for source, header in includes() for game in GAMES
            if header.is_relative_to(f"games/{game}")
            and not source.is_relative_to(f"games/{game}")} == {"games/game.c"}


def test_the_manual_has_every_page_and_no_broken_link(build):
    manual = (build / "data/manual.html").read_text()
    anchors = set(re.findall(r' id="([^"]+)"', manual))
    assert {page.stem for page in ROOT.glob("docs/**/*.md")} - anchors == set()
    assert {link.removeprefix("#") for link in re.findall(r' href="([^"]+)"', manual)
            if not link.startswith("https:")} - anchors == set()


def test_the_flatpak_manifest_is_pinned_and_asks_for_little():
    [path] = ROOT.glob("flatpak/*.json")
    subprocess.run(["flatpak-builder", "--show-manifest", path], check=True, capture_output=True,
                   env={**os.environ, "G_DEBUG": "fatal-warnings"})
    manifest = json.loads(path.read_text())
    assert manifest["id"] == path.stem and (ROOT / f"data/{path.stem}.desktop.in").exists()
    for permission in manifest["finish-args"]:
        assert re.fullmatch(r"--socket=(wayland|fallback-x11|pulseaudio)|--share=ipc|"
                            r"--device=(dri|input)|--require-version=.*", permission)
    *dependencies, editor = manifest["modules"]
    [archive] = editor["sources"]
    assert f"-o flatpak/{archive['path']}" in (ROOT / "docs/installing.md").read_text()
    for module in dependencies:
        assert module.get("buildsystem", "autotools") in ("autotools", "cmake-ninja", "simple")
        for source in module["sources"]:
            assert source["url"].startswith("https://")
            assert any(re.fullmatch(f"[0-9a-f]{{{length}}}", source.get(key, ""))
                       for key, length in (("commit", 40), ("sha256", 64), ("sha512", 128)))
