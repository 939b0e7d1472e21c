#include "games/dungeon/footing.h"
#include "games/dungeon/packing.h"
#include "games/dungeon/quest.h"
#include "games/dungeon/reach.h"
#include "project/rooms.h"

#include <glib/gi18n-lib.h>

static int
find_room_with (const Project *project, guint8 object)
{
    for (guint i = 0; i < project_n_levels (project); i++)
        if (!cell_equal (find_object (project_level (project, i), object), NO_CELL))
            return (int) i;
    return NO_ROOM_INDEX;
}

static guint
find_first_level (const Project *project)
{
    int first = find_room_with (project, OBJECT_START);

    return first == NO_ROOM_INDEX ? 0 : first;
}

static GByteArray *
start (const Project *project, guint level)
{
    g_autoptr (Playlist) rooms = game_list_played_levels (project, level);

    return dungeon_start_on_host (project, rooms, TRUE);
}

static const void *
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

/* Returns NULL if some rooms are left out of the game, because nothing can then be proved. */
static Atlas *
dup_whole_atlas (const Project *project)
{
    g_autoptr (Atlas) atlas =
        atlas_new (project, find_first_level (project), DUNGEON_MAX_ROOMS + 1);

    return atlas->levels->len > DUNGEON_MAX_ROOMS ? NULL : g_steal_pointer (&atlas);
}

static Obstacle *
find_obstacle (const Project *project, guint level)
{
    g_autoptr (Atlas) atlas = NULL;

    if (find_room_with (project, OBJECT_BOSS) == NO_ROOM_INDEX)
        return obstacle_new ("no-boss", _ ("The dungeon has no boss, so it cannot be won"));
    atlas = dup_whole_atlas (project);
    return atlas ? reach_find_obstacle (atlas, project) : NULL;
}

static void
find_traps (const Project *project, guint level, guint8 *traps)
{
    g_autoptr (Atlas) atlas = dup_whole_atlas (project);

    if (atlas)
        reach_find_traps (atlas, level, traps);
}

static char *
dup_progress (guint done, guint goal)
{
    return g_strdup_printf (ngettext ("into %u of %u room", "into %u of %u rooms", goal), done,
                            goal);
}

const Solver dungeon_solver = {
    .keys = "LRUDF",
    .find_first_level = find_first_level,
    .start = start,
    .tick = dungeon_tick,
    .next_life = dungeon_start_life,
    .state = state,
    .locate = locate,
    .find_obstacle = find_obstacle,
    .find_traps = find_traps,
    .search = quest_search,
    .dup_progress = dup_progress,
};
