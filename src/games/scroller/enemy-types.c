#include "games/scroller/enemy-types.h"

#include "games/scroller/formations.h"
#include "games/scroller/packing.h"
#include "project/tilesets.h"

guint
enemy_value (const Project *project, guint type, guint property)
{
    return definitions_value (project->definitions, (TileId){ LAYER_SPAWNS, type + 1 }, property);
}

guint
enemy_habitat (const Project *project, guint type)
{
    return enemy_value (project, type, ENEMY_PROPERTY_HABITAT);
}

gboolean
enemy_is_boss (const Project *project, guint type)
{
    return enemy_habitat (project, type) == HABITAT_BOSS ||
           enemy_habitat (project, type) == HABITAT_LARGE_BOSS;
}

gboolean
enemy_can_leave (const Project *project, guint type, guint remains)
{
    const guint habitat = enemy_habitat (project, remains);

    return habitat == HABITAT_AIR || habitat == HABITAT_GROUND || habitat == HABITAT_POWER_UP ||
           habitat == enemy_habitat (project, type);
}

guint
enemy_remains (const Project *project, guint type)
{
    const guint remains = enemy_value (project, type, ENEMY_PROPERTY_LEAVES);

    return remains != NO_TYPE && enemy_can_leave (project, type, remains) ? remains : NO_TYPE;
}

guint
enemy_part (const Project *project, guint type, guint position)
{
    const guint part = enemy_value (project, type, ENEMY_PROPERTY_FIRST_PART + position);

    return part != NO_TYPE && enemy_habitat (project, part) == HABITAT_PART ? part : NO_TYPE;
}

guint32
enemy_types_complete (const Project *project, guint32 types)
{
    const guint32 real_types = (1U << NO_TYPE) - 1;
    guint32 done = 0;

    while (types & real_types & ~done) {
        const guint type = g_bit_nth_lsf (types & ~done, -1);

        done |= 1U << type;
        types |= 1U << enemy_remains (project, type);
        for (guint position = 0; position < BOSS_PARTS; position++)
            types |= 1U << enemy_part (project, type, position);
    }
    return done;
}

/* A bit for each value in a layer. */
static guint32
find_values (const Level *level, guint layer)
{
    const guint8 *cells = level->tiles + layer * level_area (level);
    guint32 values = 0;

    for (gsize i = 0; i < level_area (level); i++)
        values |= 1U << cells[i];
    return values;
}

guint32
scroller_find_types (const Project *project, const Level *level)
{
    guint32 types = find_values (level, LAYER_SPAWNS) >> 1;

    for (guint i = 0; i < level->objects->len; i++) {
        const Record *object = level->objects->pdata[i];

        if (object->kind == &formation_kind)
            types |= 1U << record_value (object, FORMATION_ENEMY) |
                     1U << formation_prize (project, object);
    }
    return enemy_types_complete (project, types);
}

/* What a project uses of the deep rules. */
enum {
    USES_DEPTH = 1 << 0,
    USES_BOMB = 1 << 1
};

static guint
find_uses_of_type (const Project *project, guint type)
{
    if (enemy_value (project, type, ENEMY_PROPERTY_BOMBS_ONLY))
        return USES_DEPTH | USES_BOMB;
    return enemy_habitat (project, type) > HABITAT_BOSS ||
                   enemy_value (project, type, ENEMY_PROPERTY_WEAPON) == WEAPON_AIMED_SPREAD ||
                   enemy_value (project, type, ENEMY_PROPERTY_BURST) > 1 ||
                   enemy_value (project, type, ENEMY_PROPERTY_HIDDEN) ||
                   enemy_remains (project, type) != NO_TYPE
               ? USES_DEPTH
               : 0;
}

static guint
find_uses_of_tile (const Definitions *definitions, guint8 tile)
{
    guint uses = 0;

    /* What it leaves may break in turn. */
    for (guint n = 0; n < SCROLLER_TILES; n++) {
        const guint8 rule = scroller_tile_rule (definitions, tile);

        if (!(rule & TILE_BREAKS_TO_BOMBS))
            break;
        uses |= rule & TILE_BREAKS_TO_SHOTS ? USES_DEPTH : USES_DEPTH | USES_BOMB;
        tile = rule >> TILE_REMAINS_SHIFT;
    }
    return uses;
}

static guint
find_uses_of_level (const Project *project, const Level *level)
{
    const guint32 types = scroller_find_types (project, level);
    const guint32 tiles = find_values (level, LAYER_TILES);
    guint uses = 0;

    for (guint n = 0; n < SCROLLER_TILES; n++) {
        if (types >> n & 1)
            uses |= find_uses_of_type (project, n);
        if (tiles >> n & 1)
            uses |= find_uses_of_tile (project_tile_definitions (project, level), n);
    }
    for (guint n = 0; n < level->objects->len; n++)
        if (formation_prize (project, level->objects->pdata[n]) != NO_TYPE)
            uses |= USES_DEPTH;
    return uses;
}

static gboolean
has_use (const Project *project, guint use)
{
    for (guint i = 0; i < project_n_levels (project); i++)
        if (find_uses_of_level (project, project_level (project, i)) & use)
            return TRUE;
    return FALSE;
}

gboolean
scroller_is_deep (const Project *project)
{
    return has_use (project, USES_DEPTH);
}

gboolean
scroller_has_bomb (const Project *project)
{
    return has_use (project, USES_BOMB);
}
