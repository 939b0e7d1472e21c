#include "formats/classic.h"

gboolean
classic_suits (const Game *game)
{
    const Schema *schema = &game->schema;

    for (const char *symbol = CLASSIC_SYMBOLS; *symbol; symbol++)
        if (layer_kind_find_tile (schema->layers, *symbol) < 0)
            return FALSE;
    return schema->layers->n_tiles == CLASSIC_N_CODES;
}

gboolean
classic_add_level (Import *import, const char *name, const guint8 codes[CLASSIC_CELLS],
                   GError **error)
{
    guint8 tiles[CLASSIC_CELLS];

    for (guint i = 0; i < CLASSIC_CELLS; i++)
        tiles[i] =
            layer_kind_find_tile (import->project->schema->layers, CLASSIC_SYMBOLS[codes[i]]);
    return import_add_grid (import, name, tiles, CLASSIC_WIDTH, CLASSIC_HEIGHT, error);
}

guint8
classic_code_at (const Level *level, guint index)
{
    static const char symbols[] = CLASSIC_SYMBOLS;

    return strchr (symbols, level->schema->layers->tiles[level->tiles[index]].symbol) - symbols;
}
