#include "games/scroller/formations.h"

#include "games/scroller/enemy-types.h"

#include <glib/gi18n-lib.h>

/* clang-format off */
static const Choice shapes[] = {
    [SHAPE_COLUMN] = { "column", N_ ("One behind another") },
    [SHAPE_ROW] = { "row", N_ ("Side by side") },
    [SHAPE_V] = { "v", N_ ("A V") },
    [SHAPE_DIAGONAL] = { "diagonal", N_ ("A diagonal") },
    [SHAPE_PAIR] = { "pair", N_ ("Mirrored pairs") },
};

static const PropertyKind properties[] = {
    [FORMATION_ENEMY] = { "enemy", N_ ("Enemy"), PROPERTY_NUMBER, 0, SCROLLER_ENEMY_TYPES - 1, 1, .first_tile = &scroller_first_type },
    [FORMATION_SHAPE] = { "shape", N_ ("Shape"), PROPERTY_CHOICE, .most = SHAPE_PAIR, .choices = shapes },
    [FORMATION_COUNT] = { "count", N_ ("How many"), PROPERTY_NUMBER, 2, FORMATION_MAX_COUNT, 1, .initial = 4 },
    [FORMATION_GAP] = { "gap", N_ ("Cells apart"), PROPERTY_NUMBER, 1, 4, 1 },
    [FORMATION_PRIZE] = { "prize", N_ ("Prize for shooting all"), TYPE_OR_NONE },
};

const RecordKind formation_kind = { "formation", N_ ("Formation"), properties, G_N_ELEMENTS (properties),
    N_ ("Several enemies of one type that come in together") };
/* clang-format on */

Cell
formation_cell (const Record *formation, guint n)
{
    const Cell first = formation->cell;
    const int gap = (int) record_value (formation, FORMATION_GAP);
    const int inwards = first.x > SCROLLER_COLUMNS / 2 ? -1 : 1;
    const int rank = ((int) n + 1) / 2; /* of a shape that grows on each side in turn */
    const int side = n % 2 ? inwards : -inwards;

    switch (record_value (formation, FORMATION_SHAPE)) {
    case SHAPE_ROW:
        return (Cell){ first.x + inwards * (int) n * gap, first.y };
    case SHAPE_V:
        return (Cell){ first.x + side * rank, first.y - rank * gap };
    case SHAPE_DIAGONAL:
        return (Cell){ first.x + inwards * (int) n, first.y - (int) n * gap };
    case SHAPE_PAIR:
        return (Cell){ n % 2 ? SCROLLER_COLUMNS - 1 - first.x : first.x,
                       first.y - (int) n / 2 * gap };
    default:
        return (Cell){ first.x, first.y - (int) n * gap };
    }
}

static gboolean
is_ordinary (const Project *project, guint type)
{
    return enemy_habitat (project, type) == HABITAT_AIR ||
           enemy_habitat (project, type) == HABITAT_GROUND;
}

guint
formation_prize (const Project *project, const Record *formation)
{
    guint type, prize;

    if (formation->kind != &formation_kind)
        return NO_TYPE;
    type = record_value (formation, FORMATION_ENEMY);
    prize = record_value (formation, FORMATION_PRIZE);
    return prize != NO_TYPE && is_ordinary (project, type) && enemy_can_leave (project, type, prize)
               ? prize
               : NO_TYPE;
}

static guint
paint_formation (const Record *formation, Level *level)
{
    guint n_placed = 0;

    for (guint n = 0; n < record_value (formation, FORMATION_COUNT); n++) {
        const Cell cell = formation_cell (formation, n);

        if (level_contains (level, cell) && !level_get (level, LAYER_SPAWNS, cell)) {
            level_set (level, LAYER_SPAWNS, cell, record_value (formation, FORMATION_ENEMY) + 1);
            n_placed++;
        }
    }
    return n_placed;
}

static Level *
paint_formations (const Level *level, guint *n_placed)
{
    Level *flat = level_copy (level);

    for (guint i = 0; i < level->objects->len; i++) {
        const Record *object = level->objects->pdata[i];
        const guint count = object->kind == &formation_kind ? paint_formation (object, flat) : 0;

        if (n_placed)
            n_placed[i] = count;
    }
    return flat;
}

Level *
scroller_paint_formations (const Level *level)
{
    return paint_formations (level, NULL);
}

Level *
scroller_flatten (const Project *project, const Level *level, guint *n_placed)
{
    Level *flat = paint_formations (level, n_placed);
    guint8 *spawns = flat->tiles + LAYER_SPAWNS * level_area (flat);

    for (gsize i = 0; i < level_area (flat); i++)
        if (spawns[i] && enemy_habitat (project, spawns[i] - 1) == HABITAT_PART)
            spawns[i] = 0;
    return flat;
}
