#include "project/rooms.h"

#include "base/error.h"
#include "project/adoption.h"
#include "project/level-adder.h"
#include "project/records.h"

#include <glib/gi18n-lib.h>

#define MAP_SPAN (2 * ROOM_MAP_REACH + 1)

struct RoomMap {
    guint16 numbers[MAP_SPAN][MAP_SPAN]; /* from 1 */
    Id maps[PROJECT_MAX_LEVELS];
};

const RecordKind named_maps = {
    "maps", N_ ("Map"), .plural = N_ ("Maps"),
    .description = N_ ("An overworld or a dungeon, with tiles and colours of its own")
};

Side
side_opposite (Side side)
{
    return (side + N_SIDES / 2) % N_SIDES;
}

const char *
side_key (Side side)
{
    static const char *const keys[N_SIDES] = { "north", "east", "south", "west" };

    return keys[side];
}

gboolean
place_is_on_map (Cell place)
{
    return place.x >= -ROOM_MAP_REACH && place.x <= ROOM_MAP_REACH && place.y >= -ROOM_MAP_REACH &&
           place.y <= ROOM_MAP_REACH;
}

void
room_map_put (RoomMap *map, const Room *room, guint index)
{
    map->numbers[room->place.y + ROOM_MAP_REACH][room->place.x + ROOM_MAP_REACH] = index + 1;
    map->maps[index] = room->map;
}

RoomMap *
room_map_new (const Project *project)
{
    RoomMap *map = g_new0 (RoomMap, 1);

    for (guint i = 0; i < project_n_levels (project); i++)
        room_map_put (map, &project_level (project, i)->room, i);
    return map;
}

void
room_map_free (RoomMap *map)
{
    g_free (map);
}

int
room_map_find (const RoomMap *map, Cell place)
{
    if (!place_is_on_map (place))
        return NO_ROOM_INDEX;
    return map->numbers[place.y + ROOM_MAP_REACH][place.x + ROOM_MAP_REACH] - 1;
}

/* The place that @side leads to. A side that leads nowhere gives a place off the map. */
static Cell
find_place_beyond (const Level *room, Side side)
{
    const RoomLink *link = &room->room.links[side];

    if (link->kind == LINK_NOWHERE)
        return (Cell){ G_MAXINT, G_MAXINT };
    return link->kind == LINK_ELSEWHERE ? link->place : cell_beside (room->room.place, side);
}

static gboolean
can_lead_into (const Level *room, Side side, Id map)
{
    return room->room.map == map || room->room.links[side].kind == LINK_ELSEWHERE;
}

int
room_map_follow (const RoomMap *map, const Level *room, Side side)
{
    int index = room_map_find (map, find_place_beyond (room, side));

    return index != NO_ROOM_INDEX && can_lead_into (room, side, map->maps[index]) ? index
                                                                                  : NO_ROOM_INDEX;
}

static const Level *
find_room_at (const Project *project, Cell place)
{
    for (guint i = 0; i < project_n_levels (project); i++)
        if (cell_equal (project_level (project, i)->room.place, place))
            return project_level (project, i);
    return NULL;
}

const Level *
project_find_room_beyond (const Project *project, const Level *room, Side side)
{
    const Level *beyond = find_room_at (project, find_place_beyond (room, side));

    return beyond && can_lead_into (room, side, beyond->room.map) ? beyond : NULL;
}

/* Maps the id of each placed object to its level's index plus 1. */
static GHashTable *
index_objects (const Project *project)
{
    GHashTable *levels = g_hash_table_new (NULL, NULL);

    for (guint i = 0; i < project_n_levels (project); i++) {
        const GPtrArray *objects = project_level (project, i)->objects;

        for (guint o = 0; o < objects->len; o++)
            g_hash_table_insert (levels,
                                 GUINT_TO_POINTER (((const Record *) objects->pdata[o])->id),
                                 GUINT_TO_POINTER (i + 1));
    }
    return levels;
}

static void
list_room (Playlist *rooms, guint8 *listed, int index)
{
    if (index != NO_ROOM_INDEX && !listed[index]) {
        listed[index] = TRUE;
        g_array_append_val (rooms, index);
    }
}

Playlist *
project_list_rooms_near (const Project *project, guint index, guint most)
{
    g_autoptr (RoomMap) map = room_map_new (project);
    g_autoptr (GHashTable) levels = index_objects (project);
    g_autofree guint8 *listed = g_malloc0 (project_n_levels (project));
    Playlist *rooms = playlist_new_range (index, 1);

    listed[index] = TRUE;
    for (guint i = 0; i < rooms->len && rooms->len < most; i++) {
        const Level *room = project_level (project, playlist_get (rooms, i));

        for (Side side = 0; side < N_SIDES; side++)
            list_room (rooms, listed, room_map_follow (map, room, side));
        for (guint o = 0; o < room->objects->len; o++) {
            const Record *object = room->objects->pdata[o];

            for (guint p = 0; p < object->kind->n_properties; p++)
                if (object->kind->properties[p].type == PROPERTY_REFERENCE)
                    list_room (rooms, listed,
                               GPOINTER_TO_INT (g_hash_table_lookup (
                                   levels, GUINT_TO_POINTER (record_value (object, p)))) -
                                   1);
        }
    }
    return g_array_set_size (rooms, MIN (rooms->len, MAX (most, 1)));
}

Area
project_find_extent (const Project *project)
{
    Cell least = project_level (project, 0)->room.place, most = least;

    for (guint i = 1; i < project_n_levels (project); i++) {
        Cell place = project_level (project, i)->room.place;

        least = (Cell){ MIN (least.x, place.x), MIN (least.y, place.y) };
        most = (Cell){ MAX (most.x, place.x), MAX (most.y, place.y) };
    }
    return area_between (least, most);
}

Cell
project_find_place_apart (const Project *project)
{
    const Area extent = project_find_extent (project);

    return (Cell){ MIN (extent.x + extent.width + 1, ROOM_MAP_REACH),
                   extent.y + extent.height / 2 };
}

Id
project_find_map_around (const Project *project, Cell place, Id usual)
{
    Id found = usual;

    for (Side side = 0; side < N_SIDES; side++) {
        const Level *neighbour = find_room_at (project, cell_beside (place, side));

        if (neighbour && (found = neighbour->room.map) == usual)
            break;
    }
    return found;
}

/* With a gap, so that no door joins old rooms to new ones by chance. */
static int
distance_to_clear_rooms (const Project *project, const Project *source)
{
    int east = -ROOM_MAP_REACH, west = 0;

    if (!project->schema->rooms || project_n_levels (project) == 0)
        return 0;
    for (guint i = 0; i < project_n_levels (project); i++)
        east = MAX (east, project_level (project, i)->room.place.x);
    for (guint i = 0; i < project_n_levels (source); i++)
        west = MIN (west, project_level (source, i)->room.place.x);
    return MAX (east + 2 - west, 0);
}

static gboolean
move_east (Room *room, int distance, GError **error)
{
    gboolean fits;

    room->place.x += distance;
    fits = place_is_on_map (room->place);
    for (Side side = 0; side < N_SIDES; side++) {
        room->links[side].place.x += room->links[side].kind == LINK_ELSEWHERE ? distance : 0;
        fits &= place_is_on_map (room->links[side].place);
    }
    return fits || fail (error, TILESPOOL_ERROR_TOO_BIG,
                         _ ("The map has no space for these rooms east of the others. Move those "
                            "west, or import into a new project"));
}

gboolean
project_append_levels (Project *project, const Project *source, GError **error)
{
    g_autoptr (LevelAdder) adder = level_adder_new (project);
    int distance = distance_to_clear_rooms (project, source);
    guint n_before = project_n_levels (project);

    for (guint i = 0; i < project_n_levels (source); i++) {
        g_autoptr (Level) level = level_copy (project_level (source, i));

        if (!move_east (&level->room, distance, error) ||
            !level_adder_append (adder, level, error)) {
            g_ptr_array_set_size (project->levels, (int) n_before);
            return FALSE;
        }
    }
    project_adopt_objects (project, source);
    return TRUE;
}

static gboolean
points_at (const RoomLink *link, Cell place)
{
    return link->kind == LINK_ELSEWHERE && cell_equal (link->place, place);
}

void
project_move_room (Project *project, guint index, Cell place)
{
    Cell from = project_level (project, index)->room.place;

    g_assert (place_is_on_map (place));
    for (guint i = 0; i < project_n_levels (project); i++) {
        Room room = project_level (project, i)->room;

        if (i == index)
            room.place = place;
        else if (cell_equal (room.place, place))
            room.place = from;
        for (Side side = 0; side < N_SIDES; side++) {
            if (points_at (&room.links[side], from))
                room.links[side].place = place;
            else if (points_at (&room.links[side], place))
                room.links[side].place = from;
        }
        if (memcmp (&room, &project_level (project, i)->room, sizeof room) != 0)
            project_edit_level (project, i)->room = room;
    }
}

void
project_link_room (Project *project, guint index, Side side, Cell place)
{
    Room *room = &project_edit_level (project, index)->room;
    const Level *there = find_room_at (project, place);

    room->links[side] = cell_equal (place, cell_beside (room->place, side)) &&
                                (!there || there->room.map == room->map)
                            ? (RoomLink){ LINK_NEIGHBOUR }
                            : (RoomLink){ LINK_ELSEWHERE, place };
}

/* A link to a neighbour must be explicit between maps, and need not be within one. */
static void
renew_link (Project *project, guint index, Side side, gboolean was_joined)
{
    const Room room = project_level (project, index)->room;
    const Cell beside = cell_beside (room.place, side);

    if (points_at (&room.links[side], beside) ||
        (was_joined && room.links[side].kind == LINK_NEIGHBOUR))
        project_link_room (project, index, side, beside);
}

static void
put_on_map (Project *project, const RoomMap *places, guint index, Id map, guint joined_sides)
{
    const Room old = project_level (project, index)->room;

    project_edit_level (project, index)->room.map = map;
    for (Side side = 0; side < N_SIDES; side++) {
        const int beside = room_map_find (places, cell_beside (old.place, side));
        gboolean was_joined;

        if (beside == NO_ROOM_INDEX)
            continue;
        was_joined =
            joined_sides & 1 << side && project_level (project, beside)->room.map == old.map;
        renew_link (project, index, side, was_joined);
        renew_link (project, beside, side_opposite (side), was_joined);
    }
}

void
project_put_room_on_map (Project *project, guint index, Id map, guint joined_sides)
{
    g_autoptr (RoomMap) places = room_map_new (project);

    put_on_map (project, places, index, map, joined_sides);
}

gboolean
project_room_borders_map (const Project *project, guint index)
{
    const Room *room = &project_level (project, index)->room;

    for (Side side = 0; side < N_SIDES; side++) {
        const Level *beside = find_room_at (project, cell_beside (room->place, side));

        if (beside && beside->room.map != room->map)
            return TRUE;
    }
    return FALSE;
}

void
project_spread_map (Project *project, guint index)
{
    const Id map = project_level (project, index)->room.map;
    g_autoptr (RoomMap) places = room_map_new (project);
    g_autoptr (Playlist) rooms = playlist_new_range (index, 1);
    g_autofree guint8 *listed = g_malloc0 (project_n_levels (project));

    listed[index] = TRUE;
    for (guint i = 0; i < rooms->len; i++) {
        const Room room = project_level (project, playlist_get (rooms, i))->room;

        if (room.map != map)
            put_on_map (project, places, playlist_get (rooms, i), map, 0);
        for (Side side = 0; side < N_SIDES; side++)
            list_room (rooms, listed, room_map_find (places, cell_beside (room.place, side)));
    }
}

static guint8 *
find_tile (const Level *room, TileId id)
{
    return memchr (room->tiles + id.layer * level_area (room), (int) id.tile, level_area (room));
}

void
project_keep_tile_in_room (Project *project, guint index, TileId id)
{
    if (!project->schema->rooms || !project->schema->layers[id.layer].tiles[id.tile].unique ||
        !find_tile (project_level (project, index), id))
        return;
    for (guint i = 0; i < project_n_levels (project); i++)
        while (i != index && find_tile (project_level (project, i), id))
            *find_tile (project_edit_level (project, i), id) = 0;
}

void
project_forget_place (Project *project, Cell place)
{
    for (guint i = 0; i < project_n_levels (project); i++)
        for (Side side = 0; side < N_SIDES; side++)
            if (points_at (&project_level (project, i)->room.links[side], place))
                project_edit_level (project, i)->room.links[side] = (RoomLink){ LINK_NEIGHBOUR };
}
