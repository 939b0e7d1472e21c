#include "project/level-adder.h"

#include "base/error.h"
#include "project/rooms.h"

#include <glib/gi18n-lib.h>

struct LevelAdder {
    Project *project;
    gsize n_cells;
    RoomMap *map; /* NULL in a game without rooms */

    /* The last place asked for, and how far around it every place is known to be taken. */
    Cell wanted;
    int distance;
};

LevelAdder *
level_adder_new (Project *project)
{
    LevelAdder *adder = g_new0 (LevelAdder, 1);

    adder->project = project;
    adder->map = project->schema->rooms ? room_map_new (project) : NULL;
    for (guint i = 0; i < project_n_levels (project); i++)
        adder->n_cells += level_area (project_level (project, i));
    return adder;
}

void
level_adder_free (LevelAdder *adder)
{
    room_map_free (adder->map);
    g_free (adder);
}

/* Walks round ever larger diamonds, from the east. The map has room for any project. */
static Cell
find_free_place (LevelAdder *adder, Cell place)
{
    if (!cell_equal (place, adder->wanted))
        adder->distance = 0;
    for (adder->wanted = place;; adder->distance++) {
        for (int across = adder->distance; across >= -adder->distance; across--) {
            for (int sign = 1; sign >= -1; sign -= 2) {
                Cell there = { place.x + across,
                               place.y + sign * (adder->distance - ABS (across)) };

                if (place_is_on_map (there) && room_map_find (adder->map, there) == NO_ROOM_INDEX)
                    return there;
            }
        }
    }
}

static Level *
ref_in_free_place (LevelAdder *adder, guint index, const Level *level)
{
    Cell place = find_free_place (adder, level->room.place);
    Level *placed = cell_equal (place, level->room.place) ? level_ref (level) : level_copy (level);

    if (placed != level)
        placed->room.place = place;
    room_map_put (adder->map, place, index);
    return placed;
}

gboolean
level_adder_insert (LevelAdder *adder, guint index, const Level *level, GError **error)
{
    Project *project = adder->project;

    g_assert (level->schema == project->schema);
    if (adder->n_cells + level_area (level) > PROJECT_MAX_CELLS)
        return fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("A project is limited to %d cells"),
                     PROJECT_MAX_CELLS);
    if (project_n_levels (project) >= PROJECT_MAX_LEVELS)
        return fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("A project is limited to %d levels"),
                     PROJECT_MAX_LEVELS);
    adder->n_cells += level_area (level);
    g_ptr_array_insert (project->levels, (int) index,
                        adder->map ? ref_in_free_place (adder, index, level) : level_ref (level));
    return TRUE;
}

gboolean
level_adder_append (LevelAdder *adder, const Level *level, GError **error)
{
    return level_adder_insert (adder, project_n_levels (adder->project), level, error);
}
