#include "base/error.h"
#include "games/dungeon/footing.h"
#include "games/dungeon/reach.h"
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

static void
report_unreached (const Project *project, const Level *level, const guint8 *reached,
                  GPtrArray *problems)
{
    gboolean has_boss = level_contains (level, find_object (level, OBJECT_BOSS));

    if (!memchr (reached, TRUE, ROOM_CELLS)) {
        problems_add (problems, has_boss ? SEVERITY_ERROR : SEVERITY_WARNING, "unreachable-room",
                      NO_CELL, _ ("No door or open edge leads to this room from the start"));
        return;
    }
    for (guint i = 0; i < ROOM_CELLS; i++) {
        Cell cell = cell_from_number (i);
        guint8 object = object_at (level, cell);
        gboolean must_die = object == OBJECT_BOSS ||
                            (object > OBJECT_BOSS && level->room.values[ROOM_PROPERTY_SHUT]);
        g_autofree char *name = NULL;

        if (footing_at (project, level, cell) != FOOTING_FREE ||
            !(must_die || object == OBJECT_KEY) || reached[i])
            continue;
        name = definitions_dup_name (project->definitions, ROOM_LAYER_OBJECTS, object);
        problems_add (problems, must_die ? SEVERITY_ERROR : SEVERITY_WARNING, "out-of-reach", cell,
                      _ ("The hero cannot get to “%s”"), name);
    }
}

static void
check_locks (const Project *project, const Atlas *atlas, GPtrArray *const *problems)
{
    gboolean stops_win;
    g_autoptr (Obstacle) obstacle = reach_find_keyless_locks (atlas, project, &stops_win);

    for (guint i = 0; obstacle && i < obstacle->marks->len; i++) {
        LevelCell lock = g_array_index (obstacle->marks, LevelCell, i);

        problems_add (problems[lock.level], stops_win ? SEVERITY_ERROR : SEVERITY_WARNING,
                      obstacle->code, lock.cell, "%s", obstacle->reason)
            ->layer = ROOM_LAYER_OBJECTS;
    }
}

/* A start inside a wall is an error of its own, and says nothing about the rest. */
static void
check_reach (const Project *project, guint start, GPtrArray *const *problems)
{
    g_autoptr (Atlas) atlas = atlas_new (project, start, PROJECT_MAX_LEVELS);
    g_autofree guint8 *regions = NULL;
    g_autofree guint8 *cells = NULL;

    if (atlas->start == NO_REGION)
        return;
    regions = reach_dup_walkable_regions (atlas);
    cells = g_malloc0_n (project_n_levels (project), ROOM_CELLS);
    for (guint i = 0; i < atlas->levels->len; i++) {
        const guint32 *of_cell = atlas->rooms[i].regions;
        guint8 *reached = cells + (gsize) playlist_get (atlas->levels, i) * ROOM_CELLS;

        for (guint cell = 0; cell < ROOM_CELLS; cell++)
            reached[cell] = of_cell[cell] != NO_REGION && regions[of_cell[cell]];
    }
    for (guint i = 0; i < project_n_levels (project); i++)
        report_unreached (project, project_level (project, i), cells + (gsize) i * ROOM_CELLS,
                          problems[i]);
    check_locks (project, atlas, problems);
}

/* Returns the first room with @object, or NO_ROOM_INDEX, and gives each later one a warning. */
static int
find_the_only (const Project *project, guint8 object, const char *code, const char *message,
               GPtrArray *const *problems)
{
    int first = NO_ROOM_INDEX;

    for (guint i = 0; i < project_n_levels (project); i++) {
        const guint8 *objects = project_level (project, i)->tiles + ROOM_LAYER_OBJECTS * ROOM_CELLS;

        for (guint cell = 0; cell < ROOM_CELLS; cell++) {
            if (objects[cell] != object)
                continue;
            if (first != NO_ROOM_INDEX) {
                problems_add (problems[i], SEVERITY_WARNING, code, cell_from_number (cell), message,
                              first + 1)
                    ->layer = ROOM_LAYER_OBJECTS;
                break;
            }
            first = (int) i;
        }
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
        check_reach (project, start, problems);
}

static gboolean
has_object (const Level *level, guint8 object)
{
    return level_contains (level, find_object (level, object));
}

/* @message takes the number of the room that should be added. */
static gboolean
check_object_is_chosen (const Project *project, const Playlist *rooms, guint8 object,
                        const char *message, GError **error)
{
    for (guint i = 0; i < rooms->len; i++)
        if (has_object (project_level (project, playlist_get (rooms, i)), object))
            return TRUE;
    for (guint i = 0; i < project_n_levels (project); i++)
        if (has_object (project_level (project, i), object))
            return fail (error, TILESPOOL_ERROR_INPUT, message, i + 1);
    return TRUE;
}

gboolean
dungeon_check_choice (const Project *project, const Playlist *rooms, GError **error)
{
    return check_object_is_chosen (project, rooms, OBJECT_START,
                                   _ ("These rooms leave out the start. Add room %u"), error) &&
           check_object_is_chosen (
               project, rooms, OBJECT_BOSS,
               _ ("These rooms leave out the boss, so the game could not be won. Add room %u"),
               error);
}
