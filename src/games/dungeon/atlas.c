#include "games/dungeon/atlas.h"

#include "base/bytes.h"
#include "games/dungeon/walks.h"

guint8
walker_cell (const DungeonState *state, guint walker)
{
    return state->y[walker] / CELL_SIZE * ROOM_COLUMNS + state->x[walker] / CELL_SIZE;
}

static void
fill_region (AtlasRoom *room, guint first, guint16 region)
{
    guint8 distances[ROOM_CELLS];

    measure_walks (room->fresh.cells, first, distances);
    for (guint cell = 0; cell < ROOM_CELLS; cell++)
        if (distances[cell] != NO_WALK)
            room->regions[cell] = region;
}

static void
survey_room (Atlas *atlas, guint8 number)
{
    AtlasRoom *room = &atlas->rooms[number];

    dungeon.room = number;
    dungeon_enter_room ();
    room->fresh = dungeon;
    memset (room->regions, 0xFF, sizeof room->regions);
    for (guint cell = 0; cell < ROOM_CELLS; cell++) {
        if (dungeon.cells[cell] & CELL_WALK || room->regions[cell] != NO_REGION)
            continue;
        fill_region (room, cell, atlas_n_regions (atlas));
        append_byte (atlas->room_of_region, number);
    }
}

static void
add_passage (Atlas *atlas, const AtlasRoom *room, Passage passage)
{
    for (guint i = room->first_passage; i < atlas->passages->len; i++) {
        const Passage *known = atlas_passage (atlas, i);

        if (known->from == passage.from && known->to == passage.to && known->side == passage.side &&
            known->is_plain >= passage.is_plain)
            return;
    }
    g_array_append_val (atlas->passages, passage);
}

/* Where the hero arrives depends on how far along the side he left, give or take a cell. */
static void
add_passages (Atlas *atlas, const AtlasRoom *room, guint door, guint16 from)
{
    guint8 side = SIDE_OF_DOOR (room->fresh.cells[door]);
    const AtlasRoom *behind = &atlas->rooms[room->fresh.links[side]];

    for (guint i = 0; i < 3; i++) {
        int cell = i ? cell_number_beside (door, (side + 2 * i - 1) % N_SIDES) : (int) door;
        guint16 to;

        if (cell < 0)
            continue;
        to = behind->regions[find_arrival (behind->fresh.cells, side, cell)];
        add_passage (atlas, room, (Passage){ from, to, side, door, !i });
    }
}

static void
survey_doors (Atlas *atlas, AtlasRoom *room)
{
    room->first_passage = atlas->passages->len;
    for (guint door = 0; door < ROOM_CELLS; door++) {
        guint8 cell = room->fresh.cells[door];

        if (!(cell & CELL_DOOR) || room->fresh.links[SIDE_OF_DOOR (cell)] == NO_ROOM)
            continue;
        for (Side side = 0; side < N_SIDES; side++) {
            int before = cell_number_beside (door, side);

            if (before >= 0 && room->regions[before] != NO_REGION)
                add_passages (atlas, room, door, room->regions[before]);
        }
    }
}

Atlas *
atlas_new (const Project *project, guint level)
{
    DungeonState saved = dungeon;
    Atlas *atlas = g_new0 (Atlas, 1);

    atlas->levels = game_list_played_levels (project, level);
    atlas->rooms = g_new0 (AtlasRoom, atlas->levels->len);
    atlas->room_of_region = g_byte_array_new ();
    atlas->passages = g_array_new (FALSE, FALSE, sizeof (Passage));
    for (guint room = 0; room < atlas->levels->len; room++)
        survey_room (atlas, room);
    for (guint room = 0; room < atlas->levels->len; room++)
        survey_doors (atlas, &atlas->rooms[room]);
    dungeon = saved;
    atlas->start = atlas->rooms[dungeon.room].regions[dungeon.entry_cell];
    return atlas;
}

void
atlas_free (Atlas *atlas)
{
    g_array_unref (atlas->levels);
    g_free (atlas->rooms);
    g_byte_array_unref (atlas->room_of_region);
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
    return &atlas->rooms[atlas->room_of_region->data[region]];
}

gboolean
atlas_is_locked (const Atlas *atlas, const Passage *passage, const guint8 *unlocked)
{
    const DungeonState *fresh = &atlas_room_of (atlas, passage->from)->fresh;

    return (fresh->locked_sides & ~unlocked[fresh->room]) >> passage->side & 1;
}
