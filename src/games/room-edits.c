#include "games/room-edits.h"

#include "base/error.h"
#include "project/rooms.h"
#include "project/tilesets.h"

#include <glib/gi18n-lib.h>

Level *
game_copy_level (const Level *level)
{
    const Schema *schema = level->schema;
    Level *copy = level_copy (level);

    for (gsize i = 0; schema->rooms && i < schema->n_layers * level_area (copy); i++)
        if (schema->layers[i / level_area (copy)].tiles[copy->tiles[i]].unique)
            copy->tiles[i] = 0;
    memset (copy->room.links, 0, sizeof copy->room.links);
    return copy;
}

/* Finds a tile of @project with the walkability that @tile has in the @fresh project, preferring
 * the same name and then the same number. Returns -1 if there is none. */
static int
find_equivalent (const Project *project, const Project *fresh, guint8 tile)
{
    const Walkability *walkability = game_of (project->schema)->walkability;
    const char *name = definitions_get (fresh->definitions, 0, tile)->name;
    int found = -1;

    for (int other = 0; other < (int) project->schema->layers[0].n_tiles; other++) {
        if (walkability->of_tile (project->definitions, other) !=
            walkability->of_tile (fresh->definitions, tile))
            continue;
        if (g_str_equal (definitions_get (project->definitions, 0, other)->name, name))
            return other;
        if (found < 0 || other == tile)
            found = other;
    }
    return found;
}

Level *
game_new_level_for (const Project *project)
{
    const Game *game = game_of (project->schema);
    const Walkability *walkability = game->walkability;
    g_autoptr (Project) fresh = project_new (project->schema, "");
    Level *level = game_new_level (game);

    for (gsize i = 0; walkability->of_tile && i < level_area (level); i++) {
        const int tile = find_equivalent (project, fresh, level->tiles[i]);

        if (tile >= 0)
            level->tiles[i] = tile;
        else
            level->tiles[walkability->layer * level_area (level) + i] =
                walkability->of_tile (fresh->definitions, level->tiles[i]) + 1;
    }
    return level;
}

gboolean
game_add_room (Project *project, const Level *model, Id map, Cell place, GError **error)
{
    g_autoptr (Project) on_map = project_copy_with_tileset (project, map);
    g_autoptr (Level) room = model ? game_copy_level (model) : game_new_level_for (on_map);

    if (!place_is_on_map (place))
        return fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("The map ends here"));
    room->room.map = map;
    room->room.place = place;
    return project_insert_level (project, project_n_levels (project), room, error);
}

static int
follow (const Project *project, guint index, Side side)
{
    g_autoptr (RoomMap) map = room_map_new (project);

    return room_map_follow (map, project_level (project, index), side);
}

gboolean
game_add_door (Project *project, guint index, Side side, GError **error)
{
    const Doorways *doorways = game_of (project->schema)->doorways;
    Cell place = project_level (project, index)->room.place;
    int beyond;

    if (follow (project, index, side) == NO_ROOM_INDEX)
        project_link_room (project, index, side, cell_beside (place, side));
    if (follow (project, index, side) == NO_ROOM_INDEX &&
        !game_add_room (project, NULL, project_level (project, index)->room.map,
                        cell_beside (place, side), error))
        return FALSE;
    beyond = follow (project, index, side);
    doorways->add (project, project_edit_level (project, index), side);
    if (follow (project, beyond, side_opposite (side)) == NO_ROOM_INDEX)
        project_link_room (project, beyond, side_opposite (side), place);
    doorways->add (project, project_edit_level (project, beyond), side_opposite (side));
    return TRUE;
}

gboolean
game_has_door (const Project *project, guint index, Side side)
{
    const Doorways *doorways = game_of (project->schema)->doorways;
    int beyond = follow (project, index, side);
    const Level *room = project_level (project, index);

    if (beyond == NO_ROOM_INDEX)
        return FALSE;
    return doorways->has_crossing (project, room, side, project_level (project, beyond)) ||
           (doorways->has (project, room, side) &&
            doorways->has (project, project_level (project, beyond), side_opposite (side)));
}
