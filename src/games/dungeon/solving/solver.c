#include "games/dungeon/adventure/checks.h"
#include "games/dungeon/footing.h"
#include "games/dungeon/packing.h"
#include "games/dungeon/solving/attempts.h"
#include "games/dungeon/solving/blame.h"
#include "games/dungeon/solving/dead-ends.h"
#include "games/dungeon/solving/stages.h"

#include <glib/gi18n-lib.h>

static guint
find_first_level (const Project *project)
{
    return find_start_room (project, NULL);
}

static GByteArray *
start (const Project *project, guint level)
{
    g_autoptr (Playlist) rooms = game_list_played_levels (project, level);

    return dungeon_start_on_host (project, rooms, TRUE);
}

static void *
state (void)
{
    return &dungeon;
}

/* The state is all bytes, so it can be read where it lies. */
static Waypoint
locate (const void *bytes, const Project *project, const Playlist *levels)
{
    const DungeonState *run = bytes;

    return (Waypoint){ playlist_get (levels, MIN (run->room, levels->len - 1)),
                       (float) run->x[HERO] / CELL_SIZE + 0.5F,
                       (float) run->y[HERO] / CELL_SIZE + 0.5F, run->outcome };
}

/* Nothing is proved of a game that leaves some rooms out, has more flags than an engine, or starts
 * in a wall. */
static gboolean
is_as_drawn (const Survey *survey)
{
    const Blueprint *blueprint = survey->blueprint;
    g_autoptr (Playlist) rooms =
        project_list_rooms_near (blueprint->project, survey->start, DUNGEON_MAX_ROOMS + 1);

    return rooms->len <= DUNGEON_MAX_ROOMS && dungeon_is_within_limits (blueprint) &&
           blueprint->rooms[survey->start].walks[survey->start_cell] == CELL_FREE;
}

static Obstacle *
find_obstacle (const Project *project, guint level)
{
    g_autoptr (Survey) survey = survey_new (project);

    if (!survey_has_ending (survey))
        return obstacle_new ("no-boss", dungeon_describe_no_ending (survey->blueprint));
    return is_as_drawn (survey) ? blame_find_obstacle (survey, NULL) : NULL;
}

static void
find_traps (const Project *project, guint level, guint8 *traps)
{
    g_autoptr (Survey) survey = survey_new (project);

    if (is_as_drawn (survey))
        blame_find_traps (survey, level, traps);
}

static void
find_dead_ends (const Project *project, GPtrArray *dead_ends)
{
    g_autoptr (Survey) survey = survey_new (project);

    if (is_as_drawn (survey))
        dungeon_find_dead_ends (survey, dead_ends);
}

static OpeningOrder *
find_opening (const Project *project)
{
    g_autoptr (Survey) survey = survey_new (project);

    return is_as_drawn (survey) ? stages_find_opening (survey) : NULL;
}

static char *
dup_progress (guint done, guint goal)
{
    return g_strdup_printf (ngettext ("into %u of %u room", "into %u of %u rooms", goal), done,
                            goal);
}

const Solver dungeon_solver = {
    .keys = "LRUDFX",
    .find_first_level = find_first_level,
    .start = start,
    .tick = dungeon_tick,
    .next_life = dungeon_start_life,
    .state = state,
    .locate = locate,
    .find_obstacle = find_obstacle,
    .find_traps = find_traps,
    .find_dead_ends = find_dead_ends,
    .find_opening = find_opening,
    .search = attempts_search,
    .dup_progress = dup_progress,
};
