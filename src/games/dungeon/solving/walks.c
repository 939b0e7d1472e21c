#include "games/dungeon/solving/walks.h"

#include "games/dungeon/blueprint/banks.h"
#include "games/dungeon/solving/survey.h"

#define BUSH_DELAY 2
#define PAGE_DELAY 4
#define WOUND_DELAY 10

guint8
walker_cell (guint walker)
{
    return CELL_AT (dungeon.x[walker] + STRIDE, (dungeon.y[walker] + STRIDE));
}

int
cell_number_beside (guint cell, Side side)
{
    const guint column = cell % ROOM_COLUMNS;

    if (side == SIDE_EAST)
        return column + 1 < ROOM_COLUMNS ? (int) cell + 1 : NO_CELL_NUMBER;
    if (side == SIDE_WEST)
        return column > 0 ? (int) cell - 1 : NO_CELL_NUMBER;
    cell += side == SIDE_SOUTH ? ROOM_COLUMNS : -ROOM_COLUMNS;
    return cell < ROOM_CELLS ? (int) cell : NO_CELL_NUMBER;
}

guint64
digest_bytes (guint64 hash, gconstpointer bytes, gsize size)
{
    for (gsize i = 0; i < size; i++)
        hash = (hash ^ ((const guint8 *) bytes)[i]) * G_GUINT64_CONSTANT (0x100000001B3) + 1;
    return hash;
}

static gboolean
holds (const Blueprint *blueprint, const RoomPlan *room, const Instruction *test, gboolean strictly)
{
    const guint first = test->operands[0], second = test->operands[1];

    switch (test->op) {
    case OP_IF_SET:
    case OP_IF_CLEAR:
        return (dungeon.flags[first % QUEST_MAX_FLAGS / 8] >> first % 8 & 1) ==
               (test->op == OP_IF_SET);
    case OP_IF_AT_LEAST:
    case OP_IF_BELOW:
        return supply_of_variable (first) == NO_SUPPLY ||
               (VARIABLES_OF (dungeon)[first] < second) == (test->op == OP_IF_BELOW);
    case OP_IF_TILE:
        return !strictly || (dungeon.cells[first] & CELL_TILE) ==
                                bank_find_piece (blueprint_bank (blueprint, room), second);
    default:
        return TRUE;
    }
}

gboolean
rule_is_live (const Blueprint *blueprint, const RoomPlan *room, const Rule *rule, gboolean strictly)
{
    FOR_EACH_INSTRUCTION (instruction, rule)
        if (!holds (blueprint, room, instruction, strictly))
            return FALSE;
    return TRUE;
}

static guint8
trait_of_tile (guint8 tile)
{
    return dungeon_tile_walks[quest_bank[BANK_N_TILES] + tile];
}

static gboolean
is_walkable (guint8 walk)
{
    return walk == CELL_FREE || walk == dungeon.wading;
}

static gboolean
leaves_floor (guint8 tile)
{
    while ((trait_of_tile (tile) & TRAIT_KIND) == TRAIT_BUSH &&
           !is_walkable (dungeon_tile_walks[tile]))
        tile = trait_of_tile (tile) & CELL_TILE;
    return is_walkable (dungeon_tile_walks[tile]);
}

static void
add_traits (RoomTerrain *terrain)
{
    quest_choose_tiles ();
    for (guint cell = 0; cell < ROOM_CELLS; cell++) {
        const guint8 tile = dungeon.cells[cell] & CELL_TILE,
                     kind = trait_of_tile (tile) & TRAIT_KIND;
        const gboolean is_floor = cell_set_has (&terrain->floor, cell);

        if (kind == TRAIT_BUSH && !is_floor && leaves_floor (trait_of_tile (tile) & CELL_TILE))
            cell_set_add (&terrain->bushes, cell);
        if (kind == TRAIT_HURTS)
            cell_set_add (&terrain->hurting, cell);
        if (kind == TRAIT_BLOCK)
            cell_set_add (&terrain->blocks, cell);
        if (kind == TRAIT_BLOCK || (kind == TRAIT_FLOOR && is_floor))
            cell_set_add (&terrain->accepting, cell);
    }
}

RoomTerrain
terrain_of_room (const Blueprint *blueprint, const RoomPlan *room)
{
    RoomTerrain terrain = { 0 };

    for (guint cell = 0; cell < ROOM_CELLS; cell++)
        if (is_walkable (dungeon.cells[cell] & CELL_WALK))
            cell_set_add (&terrain.floor, cell);
    if (!blueprint->is_adventure)
        return terrain;
    add_traits (&terrain);
    for (guint i = 0; i < room->script->len; i++) {
        const Rule *rule = room->script->pdata[i];

        if (rule->place < ROOM_CELLS && rule->causes & BY_STEP &&
            rule_is_live (blueprint, room, rule, !cell_set_has (&terrain.bushes, rule->place)))
            cell_set_add (rule_has_effects (rule) ? &terrain.eventful : &terrain.talkative,
                          rule->place);
    }
    return terrain;
}

static CellSet
find_passable (const RoomTerrain *terrain)
{
    return cell_set_without (cell_set_union (terrain->floor, terrain->bushes), terrain->eventful);
}

CellSet
terrain_find_region (const RoomTerrain *terrain, guint from)
{
    return cell_set_spread (cell_set_of (from), find_passable (terrain));
}

void
terrain_measure_walks (const RoomTerrain *terrain, guint from, guint16 *distances)
{
    const CellSet passable = find_passable (terrain);
    CellSet queued = { 0 };
    guint8 queue[G_MAXUINT8 + 1] = { from }; /* a ring, in which no cell is twice */

    for (guint cell = 0; cell < ROOM_CELLS; cell++)
        distances[cell] = cell == from ? 0 : NO_WALK;
    for (guint8 head = 0, tail = 1; head != tail; head++) {
        cell_set_remove (&queued, queue[head]);
        for (Side side = 0; side < N_SIDES; side++) {
            const int next = cell_number_beside (queue[head], side);
            guint distance;

            if (next == NO_CELL_NUMBER || !cell_set_has (&passable, next))
                continue;
            distance = distances[queue[head]] + 1 +
                       cell_set_has (&terrain->bushes, next) * BUSH_DELAY +
                       cell_set_has (&terrain->talkative, next) * PAGE_DELAY +
                       cell_set_has (&terrain->hurting, next) * WOUND_DELAY;
            if (distance >= distances[next])
                continue;
            distances[next] = distance;
            if (!cell_set_has (&queued, next))
                queue[tail++] = next;
            cell_set_add (&queued, next);
        }
    }
}
