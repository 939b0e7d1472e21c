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


def write_quest(cli, path):
    """Three rooms in a row, and a fourth that nothing leads to. The first has the Ruby, and two
    locks that use it up: one before the door to the second, and one that guards nothing. The
    second has the Pearl, for the lock before the boss."""
    cli("new", "dungeon", "--force", "-o", path)
    project = read_project(path)
    hall, lair = project["levels"]
    hall["objects"] = [row.replace("1.", "..", 1) if "1" in row[:16] else row
                       for row in hall["objects"]]
    hall["placed"] = [thing("chest", "c00001", 4, 4, item="b00001"),
                      thing("lock", "k00001", 14, 6, key="b00001"),
                      thing("lock", "k00002", 7, 8, key="b00001")]
    lair["place"] = "2,0"
    passage = [row[:16] for row in lair["tiles"]]
    passage[5] = "WDFFFFFFFFFFFFDW"
    middle = {"id": "r00002", "name": "", "place": "1,0", "tiles": passage,
              "placed": [thing("chest", "c00002", 4, 4, item="b00002"),
                         thing("lock", "k00003", 14, 6, key="b00002")]}
    vault = {"id": "r00004", "name": "", "place": "1,1",
             "tiles": [row.replace("D", "W") for row in passage]}
    project["levels"] = [hall, middle, lair, vault]
    project["collections"] = {
        "items": [{"id": "b00001", "name": "Ruby"}, {"id": "b00002", "name": "Pearl"},
                  {"id": "b00003", "name": "Bombs", "effect": "bombs", "most": 9, "at-start": 2}]}
    path.write_text(json.dumps(project))
