#include "games/dungeon/atlas.h"

#include "games/dungeon/edges.h"
#include "games/dungeon/footing.h"
#include "games/dungeon/packing.h"
#include "games/dungeon/walks.h"

guint8
walker_cell (const DungeonState *state, guint walker)
{
    return CELL_AT (state->x[walker], state->y[walker]);
}

static void
fill_region (AtlasRoom *room, guint first, guint32 region)
{
    guint8 distances[ROOM_CELLS];

    measure_walks (room->fresh.cells, first, distances);
    for (guint cell = 0; cell < ROOM_CELLS; cell++)
        if (distances[cell] != NO_WALK)
            room->regions[cell] = region;
}

static void
survey_room (guint number, gpointer data)
{
    Atlas *atlas = data;
    AtlasRoom *room = &atlas->rooms[number];

    room->number = number;
    room->fresh = dungeon;
    memset (room->regions, 0xFF, sizeof room->regions);
    for (guint cell = 0; cell < ROOM_CELLS; cell++) {
        if (dungeon.cells[cell] & CELL_WALK || room->regions[cell] != NO_REGION)
            continue;
        fill_region (room, cell, atlas_n_regions (atlas));
        g_array_append_val (atlas->room_of_region, number);
    }
}

static void
link_rooms (Atlas *atlas, const Project *project, const RoomMap *map)
{
    g_autofree guint *numbers = g_new0 (guint, project_n_levels (project)); /* from 1 */

    for (guint i = 0; i < atlas->levels->len; i++)
        numbers[playlist_get (atlas->levels, i)] = i + 1;
    for (guint i = 0; i < atlas->levels->len; i++) {
        const Level *level = project_level (project, playlist_get (atlas->levels, i));

        for (Side side = 0; side < N_SIDES; side++) {
            int next = room_map_follow (map, level, side);

            atlas->rooms[i].links[side] = next == NO_ROOM_INDEX ? next : (int) numbers[next] - 1;
        }
    }
}

static void
add_passage (Atlas *atlas, const AtlasRoom *room, Passage passage)
{
    for (guint i = room->first_passage; i < atlas->passages->len; i++) {
        Passage *known = &g_array_index (atlas->passages, Passage, i);

        if (known->from == passage.from && known->to == passage.to && known->side == passage.side &&
            known->is_plain >= passage.is_plain && !known->crossings == !passage.crossings) {
            known->crossings |= passage.crossings;
            return;
        }
    }
    g_array_append_val (atlas->passages, passage);
}

/* Where the hero arrives depends on how far along the side he left, give or take a cell. */
static void
add_passages (Atlas *atlas, const AtlasRoom *room, guint door, guint32 from)
{
    guint8 side = SIDE_OF_DOOR (room->fresh.cells[door]);
    const AtlasRoom *behind = &atlas->rooms[room->links[side]];

    for (guint i = 0; i < 3; i++) {
        int cell = i ? cell_number_beside (door, (side + 2 * i - 1) % N_SIDES) : (int) door;
        guint32 to;

        if (cell < 0)
            continue;
        to = behind->regions[find_arrival (behind->fresh.cells, side, cell)];
        add_passage (atlas, room, (Passage){ from, to, side, door, !i });
    }
}

static void
survey_doors (Atlas *atlas, AtlasRoom *room)
{
    for (guint door = 0; door < ROOM_CELLS; door++) {
        guint8 cell = room->fresh.cells[door];

        if (!(cell & CELL_DOOR) || room->links[SIDE_OF_DOOR (cell)] == NO_ROOM_INDEX)
            continue;
        for (Side side = 0; side < N_SIDES; side++) {
            int before = cell_number_beside (door, side);

            if (before >= 0 && room->regions[before] != NO_REGION)
                add_passages (atlas, room, door, room->regions[before]);
        }
    }
}

static void
survey_edge (Atlas *atlas, const AtlasRoom *room, Side side)
{
    const AtlasRoom *behind = &atlas->rooms[room->links[side]];

    for (guint place = 0; place < edge_length (side); place++) {
        guint8 cell = cell_number (edge_cell (side, place));
        guint8 facing = cell_number (edge_cell (side_opposite (side), place));

        if (room->regions[cell] != NO_REGION && !IS_EDGE_BLOCKED (room->fresh, side, place))
            add_passage (atlas, room,
                         (Passage){ room->regions[cell], behind->regions[facing], side, cell, TRUE,
                                    1 << place });
    }
}

Atlas *
atlas_new (const Project *project, guint level, guint most_rooms)
{
    g_autoptr (RoomMap) map = room_map_new (project);
    Atlas *atlas = g_new0 (Atlas, 1);

    atlas->levels = project_list_rooms_near (project, level, most_rooms);
    atlas->rooms = g_new0 (AtlasRoom, atlas->levels->len);
    atlas->room_of_region = g_array_new (FALSE, FALSE, sizeof (guint));
    atlas->passages = g_array_new (FALSE, FALSE, sizeof (Passage));
    dungeon_survey_rooms (project, map, atlas->levels, survey_room, atlas);
    link_rooms (atlas, project, map);
    for (AtlasRoom *room = atlas->rooms; room < atlas->rooms + atlas->levels->len; room++) {
        room->first_passage = atlas->passages->len;
        survey_doors (atlas, room);
        for (Side side = 0; side < N_SIDES; side++)
            if (room->links[side] != NO_ROOM_INDEX)
                survey_edge (atlas, room, side);
    }
    atlas->start = atlas->rooms->regions[atlas->rooms->fresh.entry_cell];
    return atlas;
}

void
atlas_free (Atlas *atlas)
{
    g_array_unref (atlas->levels);
    g_free (atlas->rooms);
    g_array_unref (atlas->room_of_region);
    g_array_unref (atlas->passages);
    g_free (atlas);
}

guint
atlas_n_regions (const Atlas *atlas)
{
    return atlas->room_of_region->len;
}

const Passage *
atlas_passage (const Atlas *atlas, guint index)
{
    return &g_array_index (atlas->passages, Passage, index);
}

const AtlasRoom *
atlas_room_of (const Atlas *atlas, guint region)
{
    return &atlas->rooms[g_array_index (atlas->room_of_region, guint, region)];
}

gboolean
atlas_is_locked (const Atlas *atlas, const Passage *passage, const guint8 *unlocked)
{
    const AtlasRoom *room = atlas_room_of (atlas, passage->from);

    return LOCKED_SIDES (room->fresh.special, unlocked[room->number]) >> passage->side & 1;
}
