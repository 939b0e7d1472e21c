#include "project/level-adder.h"

#include "base/error.h"
#include "project/rooms.h"

#include <glib/gi18n-lib.h>

struct LevelAdder {
    Project *project;
    gsize n_cells;
    GHashTable *ids; /* those that are taken */
    RoomMap *map;    /* NULL in a game without rooms */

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
    adder->ids = g_hash_table_new (NULL, NULL);
    for (guint i = 0; i < project_n_levels (project); i++) {
        adder->n_cells += level_area (project_level (project, i));
        g_hash_table_add (adder->ids, GUINT_TO_POINTER (project_level (project, i)->id));
    }
    return adder;
}

void
level_adder_free (LevelAdder *adder)
{
    room_map_free (adder->map);
    g_hash_table_unref (adder->ids);
    g_free (adder);
}

/* Searches outwards in diamonds, each from the east. The map always has a free place. */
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

static gboolean
claim_id (LevelAdder *adder, Id id)
{
    return id != NO_ID && g_hash_table_add (adder->ids, GUINT_TO_POINTER (id));
}

/* Hashes the level's contents, so that importing or upgrading a file always gives the same ids. */
static Id
claim_derived_id (LevelAdder *adder, const Level *level)
{
    Id id = id_derive (g_str_hash (level->name),
                       (guint) level->room.place.y << 8 ^ (guint) level->room.place.x);

    for (gsize i = 0; i < level_area (level) * level->schema->n_layers; i++)
        id = id_derive (id, level->tiles[i]);
    while (!claim_id (adder, id))
        id = id_derive (id, project_n_levels (adder->project));
    return id;
}

/* @level itself, or a copy with an id and a place that are free. */
static Level *
ref_fitted (LevelAdder *adder, guint index, const Level *level)
{
    Cell place = adder->map ? find_free_place (adder, level->room.place) : level->room.place;
    gboolean keeps_id = claim_id (adder, level->id);
    Level *fitted;

    if (adder->map)
        room_map_put (adder->map, &(Room){ level->room.map, place }, index);
    if (keeps_id && cell_equal (place, level->room.place))
        return level_ref (level);
    fitted = level_copy (level);
    fitted->room.place = place;
    if (!keeps_id)
        level_set_id (fitted, claim_derived_id (adder, fitted));
    return fitted;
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
    g_ptr_array_insert (project->levels, (int) index, ref_fitted (adder, index, level));
    return TRUE;
}

gboolean
level_adder_append (LevelAdder *adder, const Level *level, GError **error)
{
    return level_adder_insert (adder, project_n_levels (adder->project), level, error);
}
