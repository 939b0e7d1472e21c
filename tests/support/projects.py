"""Reads project files for tests, which mostly care what a level holds and not about its ids."""
import json
from pathlib import Path

SIDES = ("north", "east", "south", "west")


def layer_rows(level, key):
    """One layer of a level, as a list of rows of symbols."""
    return [row.partition("|")[0] for row in level[key]]


def parse_project(text):
    """The project as a person would type it: rows have numbers, and links have places."""
    project = json.loads(text)
    levels = project["levels"]
    places = {level.pop("id", None): level.get("place") for level in levels}
    for level in levels:
        numbers = {row.partition("|")[2]: y + 1 for y, row in enumerate(level["tiles"])}
        for key, value in level.items():
            if key in ("bands", "placed"):
                for entry in value:
                    entry["row"] = numbers.get(entry["row"], entry["row"])
            elif key in SIDES:
                level[key] = places.get(value, value)
            elif isinstance(value, list):
                level[key] = layer_rows(level, key)
    return project


def read_project(path):
    return parse_project(path.read_text())


def write_barrow(path):
    """A dungeon that is not an adventure."""
    fixture = Path(__file__).parents[1] / "project/fixtures/format-1-dungeon.tilespool"
    project = json.loads(fixture.read_text())
    del project["program"], project["export"]
    path.write_text(json.dumps({**project, "speed": 100}))
