#include "games/dungeon/footing.h"
#include "games/dungeon/rules.h"
#include "project/rooms.h"

#include <glib/gi18n-lib.h>

static guint8
object_at (const Level *level, Cell cell)
{
    return level_get (level, ROOM_LAYER_OBJECTS, cell);
}

static void
check_object_footing (const Project *project, const Level *level, Cell cell, GPtrArray *problems)
{
    guint8 object = object_at (level, cell);
    Footing footing = footing_at (project, level, cell);
    g_autofree char *name = NULL;

    if (object == OBJECT_LOCK && footing != FOOTING_DOOR) {
        problems_add (problems, SEVERITY_WARNING, "stray-lock", cell,
                      _ ("This lock is not on a door, so it locks nothing"));
    } else if (object != OBJECT_NONE && object != OBJECT_LOCK && footing != FOOTING_FREE) {
        name = definitions_dup_name (project->definitions, ROOM_LAYER_OBJECTS, object);
        problems_add (problems, SEVERITY_ERROR, "object-in-wall", cell,
                      footing == FOOTING_WALL ? _ ("“%s” is inside a wall")
                                              : _ ("“%s” is in a doorway, where nobody can stand"),
                      name);
    }
}

static void
check_objects (const Project *project, const Level *level, GPtrArray *problems)
{
    guint n_monsters = 0, n_items = 0;

    for (guint i = 0; i < ROOM_CELLS; i++) {
        Cell cell = cell_from_number (i);
        guint8 object = object_at (level, cell);

        check_object_footing (project, level, cell, problems);
        if (object >= OBJECT_BOSS && n_monsters++ == DUNGEON_MAX_MONSTERS)
            problems_add (problems, SEVERITY_WARNING, "extra-monsters", cell,
                          _ ("A room holds %d monsters. The game leaves the rest out"),
                          DUNGEON_MAX_MONSTERS);
        if ((object == OBJECT_KEY || object == OBJECT_HEART) && n_items++ == DUNGEON_MAX_ITEMS)
            problems_add (problems, SEVERITY_WARNING, "extra-items", cell,
                          _ ("A room holds %d keys and hearts. The game leaves the rest out"),
                          DUNGEON_MAX_ITEMS);
    }
    if (n_monsters == 0 && level->room.values[ROOM_PROPERTY_REWARD])
        problems_add (problems, SEVERITY_WARNING, "idle-reward", NO_CELL,
                      _ ("The reward for clearing this room never appears: it has no monsters"));
}

GPtrArray *
dungeon_check (const Project *project, const Level *level)
{
    GPtrArray *problems = problems_new ();

    check_objects (project, level, problems);
    return problems;
}

/* A free cell in front of the side's doors, or NO_CELL. */
static Cell
find_threshold (const Project *project, const Level *level, Side side)
{
    for (guint i = 0; i < ROOM_CELLS; i++) {
        Cell door = cell_from_number (i), before = cell_beside (door, side_opposite (side));

        if (footing_at (project, level, door) == FOOTING_DOOR && side_of_door (door) == side &&
            footing_at (project, level, before) == FOOTING_FREE)
            return before;
    }
    return NO_CELL;
}

/* A side that is set to lead nowhere is the far end of a one-way passage, so it needs no door, and
 * a door there needs no room. */
static void
check_side (const Project *project, const RoomMap *map, const Level *level, Side side,
            GPtrArray *problems)
{
    Cell door = find_door (project, level, side);
    int next = room_map_follow (map, level, side);
    const Level *behind = next == NO_ROOM_INDEX ? NULL : project_level (project, next);
    Side facing = side_opposite (side);

    if (!level_contains (level, door) || level->room.links[side].kind == LINK_NOWHERE)
        return;
    if (!behind)
        problems_add (problems, SEVERITY_WARNING, "door-to-nowhere", door,
                      _ ("There is no room behind this door, so it stays shut"));
    else if (behind->room.links[facing].kind != LINK_NOWHERE &&
             !level_contains (behind, find_threshold (project, behind, facing)))
        problems_add (problems, SEVERITY_WARNING, "door-into-wall", door,
                      _ ("This door opens into a wall of room %d. Make a door on both sides, or "
                         "make the link one-way"),
                      next + 1);
}

/* Where the hero can walk, given keys enough. */
typedef struct {
    const Project *project;
    const RoomMap *map;
    guint8 (*reached)[ROOM_CELLS];
    GArray *open; /* of Spot */
} Flood;

typedef struct {
    guint room;
    Cell cell;
} Spot;

static void
reach (Flood *flood, guint room, Cell cell)
{
    if (!flood->reached[room][cell_number (cell)]) {
        flood->reached[room][cell_number (cell)] = TRUE;
        g_array_append_vals (flood->open, &(Spot){ room, cell }, 1);
    }
}

/* Asks the rulebook, which leaves this thread's game as it was. */
static Cell
find_arrival (const Project *project, const Level *level, Side leaving, Cell from)
{
    DungeonState saved = dungeon;
    Cell arrival;

    for (guint i = 0; i < ROOM_CELLS; i++) {
        Cell cell = cell_from_number (i);
        Footing footing = footing_at (project, level, cell);

        dungeon.cells[i] = footing == FOOTING_FREE ? CELL_FREE : CELL_WALL;
        if (footing == FOOTING_DOOR)
            dungeon.cells[i] = CELL_DOOR | side_of_door (cell) << 5;
    }
    dungeon.leaving = leaving;
    dungeon.x[HERO] = from.x * CELL_SIZE;
    dungeon.y[HERO] = from.y * CELL_SIZE;
    arrival = cell_from_number (dungeon_find_arrival ());
    dungeon = saved;
    return arrival;
}

static void
spread (Flood *flood, Spot spot)
{
    const Project *project = flood->project;
    const Level *level = project_level (project, spot.room);

    for (Side way = 0; way < N_SIDES; way++) {
        Cell cell = cell_beside (spot.cell, way);
        Footing footing = footing_at (project, level, cell);
        int next = footing == FOOTING_DOOR
                       ? room_map_follow (flood->map, level, side_of_door (cell))
                       : NO_ROOM_INDEX;

        if (footing == FOOTING_FREE)
            reach (flood, spot.room, cell);
        else if (next != NO_ROOM_INDEX)
            reach (flood, next,
                   find_arrival (project, project_level (project, next), side_of_door (cell),
                                 spot.cell));
    }
}

static gboolean
is_within_sword (const Level *level, const guint8 *reached, Cell cell)
{
    for (Side side = 0; side < N_SIDES; side++)
        if (level_contains (level, cell_beside (cell, side)) &&
            reached[cell_number (cell_beside (cell, side))])
            return TRUE;
    return reached[cell_number (cell)];
}

static void
report_unreached (const Project *project, const Level *level, const guint8 *reached,
                  GPtrArray *problems)
{
    gboolean has_boss = level_contains (level, find_object (level, OBJECT_BOSS));

    if (!memchr (reached, TRUE, ROOM_CELLS)) {
        problems_add (problems, has_boss ? SEVERITY_ERROR : SEVERITY_WARNING, "unreachable-room",
                      NO_CELL, _ ("No door leads to this room from the start"));
        return;
    }
    for (guint i = 0; i < ROOM_CELLS; i++) {
        Cell cell = cell_from_number (i);
        guint8 object = object_at (level, cell);
        gboolean must_die = object == OBJECT_BOSS ||
                            (object > OBJECT_BOSS && level->room.values[ROOM_PROPERTY_SHUT]);
        g_autofree char *name = NULL;

        if (footing_at (project, level, cell) != FOOTING_FREE ||
            !(must_die || object == OBJECT_KEY) || is_within_sword (level, reached, cell))
            continue;
        name = definitions_dup_name (project->definitions, ROOM_LAYER_OBJECTS, object);
        problems_add (problems, must_die ? SEVERITY_ERROR : SEVERITY_WARNING, "out-of-reach", cell,
                      _ ("The hero cannot get to “%s”"), name);
    }
}

static void
check_reach (const Project *project, const RoomMap *map, guint start, GPtrArray *const *problems)
{
    g_autofree void *reached = g_malloc0_n (project_n_levels (project), ROOM_CELLS);
    g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (Spot));
    Flood flood = { project, map, reached, open };

    reach (&flood, start, find_object (project_level (project, start), OBJECT_START));
    for (guint i = 0; i < open->len; i++)
        spread (&flood, g_array_index (open, Spot, i));
    for (guint i = 0; i < project_n_levels (project); i++)
        report_unreached (project, project_level (project, i), flood.reached[i], problems[i]);
}

/* Returns the first room with @object, or NO_ROOM_INDEX, and gives each later one a warning. */
static int
find_the_only (const Project *project, guint8 object, const char *code, const char *message,
               GPtrArray *const *problems)
{
    int first = NO_ROOM_INDEX;

    for (guint i = 0; i < project_n_levels (project); i++) {
        Cell cell = find_object (project_level (project, i), object);

        if (cell_equal (cell, NO_CELL))
            continue;
        if (first == NO_ROOM_INDEX)
            first = (int) i;
        else
            problems_add (problems[i], SEVERITY_WARNING, code, cell, message, first + 1);
    }
    return first;
}

void
dungeon_check_together (const Project *project, GPtrArray *const *problems)
{
    g_autoptr (RoomMap) map = room_map_new (project);
    int start = find_the_only (project, OBJECT_START, "extra-start",
                               _ ("The game starts in room %d, not here"), problems);
    int boss = find_the_only (project, OBJECT_BOSS, "extra-boss",
                              _ ("Room %d has a boss too. Killing either wins the game"), problems);

    if (start == NO_ROOM_INDEX)
        problems_add (problems[0], SEVERITY_ERROR, "no-start", NO_CELL,
                      _ ("The dungeon has no start. Place one on the Objects layer"));
    if (boss == NO_ROOM_INDEX)
        problems_add (problems[0], SEVERITY_ERROR, "no-boss", NO_CELL,
                      _ ("The dungeon has no boss, so it cannot be won"));
    for (guint i = 0; i < project_n_levels (project); i++)
        for (Side side = 0; side < N_SIDES; side++)
            check_side (project, map, project_level (project, i), side, problems[i]);
    if (start != NO_ROOM_INDEX)
        check_reach (project, map, start, problems);
}
