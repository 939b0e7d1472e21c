/* What a room shows, for the check that finds look-alikes. */
#include "games/dungeon/footing.h"
#include "games/dungeon/sheets.h"
#include "project/records.h"
#include "project/tilesets.h"

/* A tile's behaviour is its Nature, with the first two of these. */
enum {
    SIGHT_WALL = 0x10,
    SIGHT_LOW = 0x20,
    SIGHT_BOSS = 0x40,
    SIGHT_MONSTER,
    SIGHT_OF_SHEET, /* plus a sheet: whatever has a picture of its own */
};

/* An open door may look like the floor, and a cracked wall may be a secret. */
static guint
behaviour_of_tile (const Definitions *definitions, guint8 tile)
{
    const Nature nature = nature_of_tile (definitions, tile);
    const Definition *definition = definitions_get (definitions, ROOM_LAYER_TILES, tile);
    const guint plain = nature == NATURE_CRACKED ? NATURE_PLAIN : nature;

    if (footing_of_tile (definitions, tile) != FOOTING_WALL)
        return plain;
    return plain | SIGHT_WALL | (definition->values[ROOM_TILE_PROPERTY_LOW] ? SIGHT_LOW : 0);
}

static void
add_object (guint8 object, Cell cell, LookAlikes *finder)
{
    if (object >= OBJECT_BOSS)
        look_alikes_add_tile (finder, (TileId){ ROOM_LAYER_OBJECTS, object },
                              object == OBJECT_BOSS ? SIGHT_BOSS : SIGHT_MONSTER, cell);
    else if (object != OBJECT_NONE)
        look_alikes_add_sheet (finder, dungeon_sheet_of_object (object),
                               SIGHT_OF_SHEET + dungeon_sheet_of_object (object),
                               ROOM_LAYER_OBJECTS, cell);
}

static void
add_thing (const Project *project, const Record *thing, LookAlikes *finder)
{
    const char *key = record_sheet (thing, project);
    Sight sight = { .layer = ROOM_LAYER_OBJECTS, .cell = thing->cell };

    if (!key)
        return;
    for (ArtSet art = 0; art < N_STOCK_ART_SETS; art++)
        sight.sheets[art] = art_kind_find_sheet (project->schema->art[art], key);
    sight.behaviour = SIGHT_OF_SHEET + sight.sheets[ART_ZX81];
    if (sight.sheets[ART_ZX81] != NO_SHEET)
        look_alikes_add (finder, &sight);
}

/* A cell with painted walkability is disguised on purpose. */
void
dungeon_list_sights (const Project *project, const Level *level, LookAlikes *finder)
{
    const Definitions *definitions = project_tile_definitions (project, level);
    gboolean is_listed[DUNGEON_TILES] = { 0 };

    add_object (OBJECT_START, NO_CELL, finder);
    for (guint i = 0; i < ROOM_CELLS; i++) {
        const Cell cell = cell_from_number (i);
        const guint8 tile = level_get (level, ROOM_LAYER_TILES, cell);

        add_object (level_get (level, ROOM_LAYER_OBJECTS, cell), cell, finder);
        if (is_listed[tile] || level_get (level, ROOM_LAYER_WALKABILITY, cell))
            continue;
        is_listed[tile] = TRUE;
        look_alikes_add_tile (finder, (TileId){ ROOM_LAYER_TILES, tile },
                              behaviour_of_tile (definitions, tile), cell);
    }
    for (guint i = 0; i < level->objects->len; i++)
        add_thing (project, level->objects->pdata[i], finder);
}
