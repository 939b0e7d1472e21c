#include "project/terrain-choice.h"

#define COST_OF_OTHER_SHAPE 1
#define COST_OF_WRONG_PART 8
#define COST_OF_STRAY_TURN 1    /* so that a road with no end tile runs straight on */
#define COST_OF_MISSING_PART 12 /* so that a road with no bend gets a crossing, and no gap */

/* Tile 0 is what the eraser leaves, so it can be chosen even if it has no marks. */
static guint
weight_of (const TerrainChoice *choice, guint tile)
{
    const TileMarks *marks = &choice->terrains->tiles[tile];

    return tile == 0 && tile_marks_are_empty (marks) ? 1 : marks->weight;
}

static guint
cost_of (const TerrainChoice *choice, guint tile)
{
    const guint8 *parts = choice->terrains->tiles[tile].parts;
    guint cost = 0;

    for (TilePart part = 0; part < N_TILE_PARTS; part++) {
        const TilePart opposite = (part + N_TILE_PARTS / 2) % N_TILE_PARTS;

        if (parts[part] == choice->wanted[part])
            continue;
        if (part % PART_STEP != choice->shape)
            cost += COST_OF_OTHER_SHAPE;
        else if (parts[part] == NO_TERRAIN)
            cost += COST_OF_MISSING_PART;
        else if (choice->shape == BY_SIDES && parts[part] != choice->wanted[opposite])
            cost += COST_OF_WRONG_PART + COST_OF_STRAY_TURN;
        else
            cost += COST_OF_WRONG_PART;
    }
    return cost;
}

gboolean
terrain_choice_ask (TerrainChoice *choice, const guint8 *wanted)
{
    guint least = G_MAXUINT;

    if (choice->n_nearest > 0 && memcmp (choice->wanted, wanted, N_TILE_PARTS) == 0)
        return choice->is_exact;
    memcpy (choice->wanted, wanted, N_TILE_PARTS);
    for (guint tile = 0; tile < choice->n_tiles; tile++) {
        const guint weight = weight_of (choice, tile);
        const guint cost = weight > 0 ? cost_of (choice, tile) : G_MAXUINT;

        if (weight == 0 || cost > least)
            continue;
        if (cost < least)
            choice->n_nearest = choice->total_weight = 0;
        least = cost;
        choice->nearest[choice->n_nearest++] = tile;
        choice->total_weight += weight;
    }
    choice->is_exact = least < COST_OF_WRONG_PART;
    return choice->is_exact;
}

guint8
terrain_choice_pick (const TerrainChoice *choice, guint32 luck)
{
    guint rest;

    if (choice->n_nearest == 0)
        return 0;
    rest = luck % choice->total_weight;
    for (const guint8 *tile = choice->nearest;; tile++) {
        if (rest < weight_of (choice, *tile))
            return *tile;
        rest -= weight_of (choice, *tile);
    }
}
