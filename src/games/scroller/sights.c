/* What a stage shows, for the check that finds look-alikes. */
#include "games/scroller/enemy-types.h"
#include "games/scroller/formations.h"
#include "games/scroller/packing.h"
#include "games/scroller/zx81/art.h"

enum {
    SIGHT_HARMLESS,
    SIGHT_CRASH,
    SIGHT_SHIP,
    SIGHT_ENEMY,
    SIGHT_SHOT,
    SIGHT_BULLET
};

static void
add_missile (LookAlikes *finder, int sheet, guint behaviour)
{
    look_alikes_add (
        finder,
        &(Sight){ { [ART_ZX81] = sheet, [ART_A5200] = NO_SHEET }, behaviour, .cell = NO_CELL });
}

/* Adds @first and all that it brings or leaves, unless it is among @listed. Returns the new list.
 */
static guint32
add_enemies (const Project *project, guint first, Cell cell, guint32 listed, LookAlikes *finder)
{
    const guint32 types =
        listed >> first & 1 ? 0 : enemy_types_complete (project, 1U << first) & ~listed;

    for (guint type = 0; types >> type; type++) {
        if (!(types >> type & 1))
            continue;
        if (!enemy_value (project, type, ENEMY_PROPERTY_HIDDEN))
            look_alikes_add_tile (finder, (TileId){ LAYER_SPAWNS, type + 1 }, SIGHT_ENEMY, cell);
        if (enemy_value (project, type, ENEMY_PROPERTY_WEAPON) != WEAPON_NONE)
            add_missile (finder, SCROLLER_GLYPHS_BULLET, SIGHT_BULLET);
    }
    return listed | types;
}

/* A cell with painted walkability is disguised on purpose. */
void
scroller_list_sights (const Project *project, const Level *level, LookAlikes *finder)
{
    g_autoptr (Level) flat = scroller_flatten (project, level, NULL);
    gboolean is_listed[SCROLLER_TILES] = { 0 };
    guint32 types = 0;

    look_alikes_add_sheet (finder, SCROLLER_SHEET_SHIP, SIGHT_SHIP, LAYER_TILES, NO_CELL);
    add_missile (finder, SCROLLER_GLYPHS_SHOT, SIGHT_SHOT);
    for (int i = (int) level_area (level) - 1; i >= 0; i--) {
        const Cell cell = { i % SCROLLER_COLUMNS, i / SCROLLER_COLUMNS };
        const guint8 tile = level_get (level, LAYER_TILES, cell);
        const guint8 spawn = level_get (flat, LAYER_SPAWNS, cell);

        if (spawn)
            types = add_enemies (project, spawn - 1, cell, types, finder);
        if (is_listed[tile] || level_get (level, LAYER_WALKABILITY, cell))
            continue;
        is_listed[tile] = TRUE;
        look_alikes_add_tile (
            finder, (TileId){ LAYER_TILES, tile },
            scroller_is_crash (project, level, cell) ? SIGHT_CRASH : SIGHT_HARMLESS, cell);
    }
    for (guint i = 0; i < level->objects->len; i++) {
        const Record *object = level->objects->pdata[i];

        types =
            add_enemies (project, formation_prize (project, object), object->cell, types, finder);
    }
}
