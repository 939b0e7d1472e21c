"""A small adventure, as a person would type it, with one of each sort of reference."""
import json

from projects import read_project

GREEN_SCENERY = ["C4828828"]


def thing(kind, name, column, row, **values):
    return {"id": name, "name": "", "type": kind, "row": row, "column": column,
            **{key.replace("_", "-"): value for key, value in values.items()}}


def write_adventure(cli, path):
    """The second room is on the map “Crypt”, which has colours of its own."""
    cli("new", "dungeon", "--force", "-o", path)
    project = read_project(path)
    hall, crypt = project["levels"]
    hall["placed"] = [
        thing("sign", "h00001", 5, 4, says="Two <lines>\n& a \"quote\""),
        thing("chest", "c00001", 7, 4, item="b00001"),
        thing("stairs", "a00001", 4, 8, leads_to="a00002"),
        thing("patch", "j00001", 9, 7, tile=19, width=3, height=2),
        thing("trigger", "k00001", 5, 4, asks="Ready?", sets="f00001", opens="g00001")]
    crypt.update(id="r00002", map="m00001", placed=[
        thing("stairs", "a00002", 8, 5, leads_to="a00001"), thing("gate", "g00001", 5, 6)])
    project["collections"] = {
        "items": [{"id": "b00001", "name": "Bow", "effect": "bow", "spends": "b00002"},
                  {"id": "b00002", "name": "Arrows"}, {"id": "b00003", "name": "Unused"}],
        "flags": [{"id": "f00001", "name": "Asked"}],
        "maps": [{"id": "m00001", "name": "Crypt"}],
        "stories": [{"id": "e00001", "name": "Down", "shown": "card", "level": "r00002",
                     "says": "Deeper"}]}
    project["tilesets"] = [{"map": "m00001", "art": {"5200": {"scenery-colors": GREEN_SCENERY}}}]
    path.write_text(json.dumps(project))


def things_of(project, level=0):
    """One level's things by their type. It must have no more than one of each."""
    return {each["type"]: each for each in project["levels"][level].get("placed", [])}
