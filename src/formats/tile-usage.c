#include "formats/tile-usage.h"

#include "games/art/art-edit.h"

static void
mark_used (const Project *project, TileUsage *usage)
{
    for (guint i = 0; i < project_n_levels (project); i++) {
        const Level *level = project_level (project, i);

        for (gsize cell = 0; cell < level_area (level); cell++)
            usage->is_used[level->tiles[cell]] = TRUE;
    }
}

static gboolean
is_blank (const Project *project, SheetId id)
{
    const guint8 *values = art_frame (project_art (project, id.art), id.sheet, 0);

    for (gsize i = 0; i < sheet_size (schema_sheet (project->schema, id)); i++)
        if (values[i])
            return FALSE;
    return TRUE;
}

static gboolean
is_untouched (const Project *project, const Project *fresh, guint tile)
{
    const Definition *definition = definitions_get (project->definitions, 0, tile);

    for (ArtSet set = 0; set < N_ART_SETS; set++) {
        SheetId id = schema_sheet_of_tile (project->schema, set, (TileId){ 0, tile });

        if (art_edit_origin (project, id) != ORIGIN_DEFAULT && !is_blank (project, id))
            return FALSE;
    }
    return !*definition->name ||
           g_str_equal (definition->name, definitions_get (fresh->definitions, 0, tile)->name);
}

TileUsage
tile_usage_of (const Import *import)
{
    const Project *project = import->project;
    const LayerKind *layer = project->schema->layers;
    g_autoptr (Project) fresh = game_new_project (game_of (project->schema), "");
    TileUsage usage = { 0 };

    mark_used (fresh, &usage);
    mark_used (project, &usage);
    if (import->options->into)
        mark_used (import->options->into, &usage);
    for (guint tile = 0; tile < layer->n_tiles; tile++)
        usage.is_spare[tile] = !usage.is_used[tile] && layer_kind_is_defined (layer, tile) &&
                               is_untouched (project, fresh, tile);
    return usage;
}

void
tile_forget_definition (Project *project, guint tile)
{
    Definitions *plain = definitions_new (project->schema);

    *project_edit_definition (project, 0, tile) = *definitions_get (plain, 0, tile);
    definitions_unref (plain);
}
