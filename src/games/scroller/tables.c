/* What a scroller has for people's own engines, besides its maps and art. */
#include "base/bytes.h"
#include "games/scroller/packing.h"
#include "games/scroller/rules.h"

#include <glib/gi18n-lib.h>

static GByteArray *
definitions_of (const Table *table)
{
    GByteArray *definitions = g_byte_array_new ();

    scroller_pack_definitions (table->project, definitions);
    return definitions;
}

static void
fill_tiles (Table *table)
{
    for (guint tile = 0; tile < SCROLLER_TILES; tile++)
        append_byte (table->bytes, scroller_tile_is_crash (table->project->definitions, tile));
}

static void
fill_overrides (Table *table)
{
    for (guint i = 0; i < table->levels->len; i++)
        scroller_pack_walkability (table->project, table_begin_level (table, i), table->bytes);
}

static void
fill_enemies (Table *table)
{
    g_autoptr (GByteArray) definitions = definitions_of (table);
    const guint8 *type = definitions->data + DEFINITIONS_TYPES;

    for (guint i = 0; i < SCROLLER_ENEMY_TYPES; i++, type += TYPE_SIZE) {
        table_begin_definition (table, LAYER_SPAWNS, i + 1);
        g_byte_array_append (table->bytes, type, TYPE_PATH);
    }
}

static void
fill_paths (Table *table)
{
    g_autoptr (GByteArray) definitions = definitions_of (table);
    const guint8 *step = definitions->data + DEFINITIONS_PATHS;

    for (guint i = 0; i < SCROLLER_ENEMY_TYPES; i++) {
        table_begin_definition (table, LAYER_SPAWNS, i + 1);
        do
            append_byte (table->bytes, *step);
        while (*step++ != PATH_END);
    }
}

const TableKind scroller_tables[] = {
    { "tile-walkability", N_ ("Each tile’s walkability"),
      "For each tile, 1 if the ship crashes into it.", fill_tiles },
    { "overrides", N_ ("Painted walkability"),
      "For each stage, from its bottom row. A byte below 128 is one row, with bit x set where\n"
      "column x is the opposite of its tile. 128 + n is n + 1 rows with no such cell.",
      fill_overrides },
    { "enemies", N_ ("Enemy types"),
      "For each type: habitat (0 air, 1 ground, 2 boss, 3 power-up, 4 large boss, 5 part), hit\n"
      "points, score in 50s, weapon (0 none, 1 down, 2 aimed, 3 spread, 4 aimed spread), ticks\n"
      "between shots, and speed (1, 2 or 4). A power-up's weapon is what it gives (0 points, 1 to\n"
      "3 a gun of that many shots, 4 speed, 5 a shield, 6 a life). A gun's hit points are its\n"
      "damage less one.",
      fill_enemies },
    { "paths", N_ ("Enemy paths"),
      "For each enemy type, its steps and then 128. A step adds 1 left, 2 right, 4 up and 8 down.",
      fill_paths },
    { NULL },
};
