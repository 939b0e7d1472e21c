#include "games/room-edits.h"

#include "base/error.h"
#include "project/bands.h"
#include "project/rooms.h"
#include "project/shape.h"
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

    /* A map starts with tile 0, whatever that has become. */
    for (gsize i = 0;
         !schema_is_free (project->schema) && walkability->of_tile && i < level_area (level); i++) {
        const int tile = find_equivalent (project, fresh, level->tiles[i]);

        if (tile >= 0)
            level->tiles[i] = tile;
        else
            level->tiles[walkability->layer * level_area (level) + i] =
                walkability->of_tile (fresh->definitions, level->tiles[i]) + 1;
    }
    return level;
}

/* The commonest tile of @from that is walked on as @tile is, or else @tile. The cells where @plain
 * has @tile count most, so that a lake in the middle does not become the walls. */
static guint8
find_usual_tile (const Project *project, const Level *from, const Level *plain, guint8 tile)
{
    const Walkability *walkability = game_of (project->schema)->walkability;
    const guint8 kind = walkability->of_tile (project->definitions, tile);
    gsize scores[G_MAXUINT8 + 1] = { 0 };
    guint8 best = tile;

    for (gsize i = 0; i < level_area (from); i++) {
        const guint8 found = from->tiles[i];

        if (walkability->of_tile (project->definitions, found) != kind)
            continue;
        scores[found] += plain->tiles[i] == tile ? level_area (from) : 1;
        if (scores[found] > scores[best])
            best = found;
    }
    return best;
}

Level *
game_new_room_like (const Project *project, const Level *from)
{
    g_autoptr (Project) on_map = project_copy_with_tileset (project, from->room.map);
    g_autoptr (Level) plain = game_new_level_for (on_map);
    const Art *art = project_art (on_map, project->schema->bands->art);
    Level *room = level_copy (plain);

    for (gsize i = 0; i < level_area (room); i++)
        room->tiles[i] = find_usual_tile (on_map, from, plain, plain->tiles[i]);
    level_copy_colours (room, art, from, art);
    room->room.map = from->room.map;
    return room;
}

static gboolean
append_room (Project *project, Level *room, Id map, Cell place, GError **error)
{
    if (!place_is_on_map (place))
        return fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("The map ends here"));
    room->room.map = map;
    room->room.place = place;
    return project_insert_level (project, project_n_levels (project), room, error);
}

gboolean
game_add_room (Project *project, const Level *model, Id map, Cell place, GError **error)
{
    g_autoptr (Project) on_map = project_copy_with_tileset (project, map);
    g_autoptr (Level) room = model ? game_copy_level (model) : game_new_level_for (on_map);

    return append_room (project, room, map, place, error);
}

/* NULL if @map has no rooms. */
static const Level *
find_nearest_room (const Project *project, Id map, Cell place)
{
    const Level *nearest = NULL;
    int least = G_MAXINT;

    for (guint i = 0; i < project_n_levels (project); i++) {
        const Room *room = &project_level (project, i)->room;
        const int distance = ABS (room->place.x - place.x) + ABS (room->place.y - place.y);

        if (room->map == map && distance < least) {
            least = distance;
            nearest = project_level (project, i);
        }
    }
    return nearest;
}

gboolean
game_add_room_like (Project *project, const Level *from, Id map, Cell place, GError **error)
{
    g_autoptr (Level) room = NULL;

    if (from->room.map != map && !(from = find_nearest_room (project, map, place)))
        return game_add_room (project, NULL, map, place, error);
    room = game_new_room_like (project, from);
    return append_room (project, room, map, place, error);
}

gboolean
game_add_open_room (Project *project, Id map, Cell place, GError **error)
{
    g_autoptr (Level) room = game_new_room_like (project, find_nearest_room (project, map, place));
    const Cell middle = { (int) room->width / 2, (int) room->height / 2 };

    for (guint layer = 0; layer < project->schema->n_layers; layer++)
        memset (room->tiles + layer * level_area (room), level_get (room, layer, middle),
                level_area (room));
    return append_room (project, room, map, place, error);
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
        !game_add_room_like (project, project_level (project, index),
                             project_level (project, index)->room.map, cell_beside (place, side),
                             error))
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
