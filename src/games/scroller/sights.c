/* What a stage shows, for the check that finds look-alikes. */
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

static void
add_enemy (const Project *project, guint8 spawn, Cell cell, LookAlikes *finder)
{
    look_alikes_add_tile (finder, (TileId){ LAYER_SPAWNS, spawn }, SIGHT_ENEMY, cell);
    if (definitions_get (project->definitions, LAYER_SPAWNS, spawn)->values[ENEMY_PROPERTY_WEAPON])
        add_missile (finder, SCROLLER_GLYPHS_BULLET, SIGHT_BULLET);
}

/* A cell with painted walkability is disguised on purpose. */
void
scroller_list_sights (const Project *project, const Level *level, LookAlikes *finder)
{
    gboolean is_listed[SCROLLER_TILES] = { 0 };

    look_alikes_add_sheet (finder, SCROLLER_SHEET_SHIP, SIGHT_SHIP, LAYER_TILES, NO_CELL);
    add_missile (finder, SCROLLER_GLYPHS_SHOT, SIGHT_SHOT);
    for (int i = (int) level_area (level) - 1; i >= 0; i--) {
        const Cell cell = { i % SCROLLER_COLUMNS, i / SCROLLER_COLUMNS };
        const guint8 tile = level_get (level, LAYER_TILES, cell);
        const guint8 spawn = level_get (level, LAYER_SPAWNS, cell);

        if (spawn)
            add_enemy (project, spawn, cell, finder);
        if (is_listed[tile] || level_get (level, LAYER_WALKABILITY, cell))
            continue;
        is_listed[tile] = TRUE;
        look_alikes_add_tile (
            finder, (TileId){ LAYER_TILES, tile },
            scroller_is_crash (project, level, cell) ? SIGHT_CRASH : SIGHT_HARMLESS, cell);
    }
}
