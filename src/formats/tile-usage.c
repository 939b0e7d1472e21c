#include "formats/tile-usage.h"

#include "formats/painted-art.h"
#include "games/art/art-edit.h"
#include "project/records.h"

static gboolean
names_scenery (const PropertyKind *property)
{
    return property->first_tile && property->first_tile->layer == 0;
}

static void
mark_named_by_object (const Record *object, TileUsage *usage)
{
    for (guint i = 0; i < object->kind->n_properties; i++)
        if (names_scenery (&object->kind->properties[i]))
            usage
                ->is_used[object->kind->properties[i].first_tile->tile + record_value (object, i)] =
                TRUE;
}

/* A tile that is cut or broken leaves another, which is then in use too. */
static void
mark_remains (const Project *project, guint tile, TileUsage *usage)
{
    const LayerKind *layer = project->schema->layers;

    for (guint i = 0; i < layer->n_properties; i++) {
        const Definition *definition = definitions_get (project->definitions, 0, tile);

        if (names_scenery (&layer->properties[i]) &&
            definition_needs_property (definition, layer, i))
            usage->is_used[layer->properties[i].first_tile->tile + definition->values[i]] = TRUE;
    }
}

static void
mark_used (const Project *project, TileUsage *usage)
{
    for (guint i = 0; i < project_n_levels (project); i++) {
        const Level *level = project_level (project, i);

        for (gsize cell = 0; cell < level_area (level); cell++)
            usage->is_used[level->tiles[cell]] = TRUE;
        for (guint n = 0; n < level->objects->len; n++)
            mark_named_by_object (level->objects->pdata[n], usage);
    }
}

gboolean
sheet_is_blank (const Project *project, SheetId id)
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

        if (art_edit_origin (project, id) != ORIGIN_DEFAULT && !sheet_is_blank (project, id))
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
        if (usage.is_used[tile])
            mark_remains (project, tile, &usage);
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
    terrains_forget_tile (project_edit_terrains (project), tile);
    definitions_unref (plain);
}

gboolean
tile_forget_default_nature (Project *project, const Definitions *defaults, guint tile)
{
    const LayerKind *layer = project->schema->layers;
    const Definition *usual = definitions_get (defaults, 0, tile);
    Definition plain = *usual;

    if (memcmp (usual, definitions_get (project->definitions, 0, tile), sizeof *usual) != 0)
        return FALSE;
    for (guint i = 0; i < layer->n_properties; i++)
        if (names_scenery (&layer->properties[i]) && layer->properties[i].needs.values)
            plain.values[i] = plain.values[layer->properties[i].needs.property] = 0;
    if (memcmp (usual, &plain, sizeof plain) == 0)
        return FALSE;
    *project_edit_definition (project, 0, tile) = plain;
    return TRUE;
}

void
tile_draw_blank (Project *project, guint tile)
{
    for (ArtSet set = N_STOCK_ART_SETS; set-- > 0;) {
        const SheetId id = schema_sheet_of_tile (project->schema, set, (TileId){ 0, tile });
        g_autofree guint8 *blank = g_malloc0 (sheet_size (schema_sheet (project->schema, id)));

        art_edit_draw (project, id, blank);
        painted_art_give_way (project, id);
    }
}
