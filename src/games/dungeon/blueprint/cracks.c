#include "games/dungeon/blueprint/cracks.h"

#include "games/dungeon/edges.h"
#include "games/dungeon/footing.h"
#include "project/tilesets.h"

typedef struct {
    RoomPlan *room;
    guint cell;
} Crack;

guint
cracks_find_flag (const RoomPlan *room, guint cell)
{
    return room->cracks ? room->cracks[cell] : NO_FLAG;
}

static gboolean
is_cracked (const Blueprint *blueprint, Crack crack)
{
    const Level *level = crack.room->level;

    return nature_of_tile (project_tile_definitions (blueprint->project, level),
                           level->tiles[crack.cell]) == NATURE_CRACKED;
}

static gboolean
leaves_door (const Blueprint *blueprint, Crack crack, Side side)
{
    const Level *level = crack.room->level;
    const Definitions *definitions = project_tile_definitions (blueprint->project, level);

    return footing_of_tile (definitions, remains_of_tile (definitions, level->tiles[crack.cell])) ==
               FOOTING_DOOR &&
           side_of_door (cell_from_number (crack.cell)) == side;
}

static void
join (const Blueprint *blueprint, Crack crack, guint flag, GArray *open)
{
    RoomPlan *room = crack.room;

    if (cracks_find_flag (room, crack.cell) != NO_FLAG || !is_cracked (blueprint, crack))
        return;
    if (!room->cracks)
        room->cracks = memset (g_new (guint, ROOM_CELLS), 0xFF, ROOM_CELLS * sizeof (guint));
    room->cracks[crack.cell] = flag;
    g_array_append_val (open, crack);
}

static void
join_beyond (const Blueprint *blueprint, Crack crack, Side side, guint flag, GArray *open)
{
    const Cell cell = cell_from_number (crack.cell);
    RoomPlan *beyond = &blueprint->rooms[crack.room->links[side]];
    const Side facing = side_opposite (side);

    if (!level_contains (crack.room->level, cell_beside (cell, side)))
        join (blueprint,
              (Crack){ beyond,
                       cell_number (edge_cell (facing, IS_HORIZONTAL (side) ? cell.y : cell.x)) },
              flag, open);
    for (guint i = 0; i < ROOM_CELLS && leaves_door (blueprint, crack, side); i++)
        if (leaves_door (blueprint, (Crack){ beyond, i }, facing))
            join (blueprint, (Crack){ beyond, i }, flag, open);
}

static void
flood (const Blueprint *blueprint, Crack first)
{
    const guint flag =
        ledger_get_flag (blueprint->ledger, first.room->level->id, ROLE_CRACK + first.cell);
    g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (Crack));

    join (blueprint, first, flag, open);
    for (guint i = 0; i < open->len; i++) {
        const Crack crack = g_array_index (open, Crack, i);

        for (Side side = 0; side < N_SIDES; side++) {
            const Cell beside = cell_beside (cell_from_number (crack.cell), side);

            if (level_contains (crack.room->level, beside))
                join (blueprint, (Crack){ crack.room, cell_number (beside) }, flag, open);
            if (crack.room->links[side] != NO_ROOM_INDEX)
                join_beyond (blueprint, crack, side, flag, open);
        }
    }
}

void
cracks_assign_flags (Blueprint *blueprint)
{
    if (ledger_count_effect (blueprint->ledger, EFFECT_BOMBS) == 0)
        return;
    FOR_EACH_ROOM (room, blueprint)
        for (guint cell = 0; cell < ROOM_CELLS; cell++)
            if (is_cracked (blueprint, (Crack){ room, cell }) &&
                cracks_find_flag (room, cell) == NO_FLAG)
                flood (blueprint, (Crack){ room, cell });
}
