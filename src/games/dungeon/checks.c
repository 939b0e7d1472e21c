#include "games/dungeon/adventure/checks.h"
#include "base/error.h"
#include "games/dungeon/footing.h"
#include "games/dungeon/solving/blame.h"
#include "project/objects.h"

#include <glib/gi18n-lib.h>

static guint8
object_at (const Level *level, Cell cell)
{
    return level_get (level, ROOM_LAYER_OBJECTS, cell);
}

static gboolean
has_object (const Level *level, guint8 object)
{
    return level_contains (level, find_object (level, object));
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
report_unreached (const Reach *reach, guint index, GPtrArray *problems)
{
    const Project *project = reach->survey->blueprint->project;
    const Level *level = project_level (project, index);
    const RoomPlan *room = &reach->survey->blueprint->rooms[index];

    if (!reach_has_room (reach, index)) {
        problems_add (problems, has_object (level, OBJECT_BOSS) ? SEVERITY_ERROR : SEVERITY_WARNING,
                      "unreachable-room", NO_CELL,
                      reach->survey->blueprint->is_adventure
                          ? _ ("No door, open edge or stairs lead to this room from the start")
                          : _ ("No door or open edge leads to this room from the start"));
        return;
    }
    for (guint i = 0; i < room->n_monsters + room->n_items; i++) {
        const gboolean is_monster = i < room->n_monsters;
        const guint cell =
            is_monster ? room->monsters[i].cell : room->item_cells[i - room->n_monsters];
        const guint8 object = is_monster ? OBJECT_BOSS + room->monsters[i].type
                                         : object_at (level, cell_from_number (cell));
        const gboolean must_die =
            object == OBJECT_BOSS || (is_monster && room->special & SPECIAL_SHUT);
        g_autofree char *name = NULL;

        if (!(must_die || object == OBJECT_KEY) ||
            (is_monster ? reach->rooms[index].killed >> i & 1 : reach_gets_to (reach, index, cell)))
            continue;
        name = definitions_dup_name (project->definitions, ROOM_LAYER_OBJECTS, object);
        problems_add (problems, must_die ? SEVERITY_ERROR : SEVERITY_WARNING, "out-of-reach",
                      cell_from_number (cell), _ ("The hero cannot get to “%s”"), name);
    }
}

/* A wall in the way has been reported as a room or a monster that is out of reach. */
static void
check_needs (const Survey *survey, GPtrArray *const *problems)
{
    gboolean is_layout = FALSE;
    g_autoptr (Obstacle) obstacle =
        survey_has_ending (survey) ? blame_find_obstacle (survey, &is_layout) : NULL;
    const gboolean stops_win = obstacle && !is_layout;

    if (!stops_win) {
        g_clear_pointer (&obstacle, obstacle_free);
        obstacle = blame_find_keyless_locks (survey);
    }
    if (stops_win && obstacle->marks->len == 0)
        problems_add_obstacle (problems[survey->start], obstacle);
    for (guint i = 0; obstacle && i < obstacle->marks->len; i++) {
        const LevelCell mark = g_array_index (obstacle->marks, LevelCell, i);
        const Level *level = survey->blueprint->rooms[mark.level].level;
        g_autoptr (GPtrArray) things = level_list_objects_at (level, mark.cell);
        Problem *problem =
            problems_add (problems[mark.level], stops_win ? SEVERITY_ERROR : SEVERITY_WARNING,
                          obstacle->code, mark.cell, "%s", obstacle->reason);

        problem->layer = ROOM_LAYER_OBJECTS;
        problem->record = things->len > 0 ? ((const Record *) things->pdata[0])->id : NO_ID;
    }
}

/* A start inside a wall is an error of its own, and says nothing about the rest. */
static void
check_reach (const Survey *survey, gboolean has_start, GPtrArray *const *problems)
{
    const Blueprint *blueprint = survey->blueprint;
    g_autofree Reach *reach = NULL;

    if (has_start && blueprint->rooms[survey->start].walks[survey->start_cell] == CELL_FREE) {
        reach = reach_new_unhindered (survey, REACH_PLAINLY | REACH_THROUGH_SHUT);
        for (guint i = 0; i < blueprint->n_rooms; i++)
            report_unreached (reach, i, problems[i]);
        check_needs (survey, problems);
    }
    if (blueprint->is_adventure)
        dungeon_check_adventure (survey, reach, problems);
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
    g_autoptr (Survey) survey = survey_new (project);

    find_the_only (project, OBJECT_BOSS, "extra-boss",
                   _ ("Room %d has a boss too. Killing either wins the game"), problems);
    if (start == NO_ROOM_INDEX)
        problems_add (problems[0], SEVERITY_ERROR, "no-start", NO_CELL,
                      _ ("The dungeon has no start. Place one on the Objects layer"));
    if (!survey_has_ending (survey))
        problems_add (problems[0], SEVERITY_ERROR, "no-boss", NO_CELL, "%s",
                      dungeon_describe_no_ending (survey->blueprint));
    for (guint i = 0; i < project_n_levels (project); i++)
        for (Side side = 0; side < N_SIDES; side++)
            check_side (project, map, project_level (project, i), side, problems[i]);
    check_reach (survey, start != NO_ROOM_INDEX, problems);
}

static gboolean
room_has_start (const RoomPlan *room)
{
    return has_object (room->level, OBJECT_START);
}

/* @message takes the number of the room that should be added. */
static gboolean
check_one_is_chosen (const Blueprint *blueprint, const Playlist *rooms,
                     gboolean (*is_wanted) (const RoomPlan *room), const char *message,
                     GError **error)
{
    for (guint i = 0; i < rooms->len; i++)
        if (is_wanted (&blueprint->rooms[playlist_get (rooms, i)]))
            return TRUE;
    for (guint i = 0; i < blueprint->n_rooms; i++)
        if (is_wanted (&blueprint->rooms[i]))
            return fail (error, TILESPOOL_ERROR_INPUT, message, i + 1);
    return TRUE;
}

gboolean
dungeon_check_choice (const Project *project, const Playlist *rooms, GError **error)
{
    g_autoptr (Blueprint) blueprint = blueprint_new (project);
    const char *no_ending =
        blueprint->is_adventure
            ? _ ("These rooms leave out the end of the quest, so it could not be won. Add room %u")
            : _ ("These rooms leave out the boss, so the game could not be won. Add room %u");

    return check_one_is_chosen (blueprint, rooms, room_has_start,
                                _ ("These rooms leave out the start. Add room %u"), error) &&
           check_one_is_chosen (blueprint, rooms, room_has_ending, no_ending, error);
}
