#include "project/definitions.h"

#include "base/text.h"
#include "project/records.h"

#include <glib/gi18n-lib.h>

static guint
count_tiles_before (const Schema *schema, guint layer)
{
    guint count = 0;

    while (layer-- > 0)
        count += schema->layers[layer].n_tiles;
    return count;
}

static gsize
definitions_size (const Schema *schema)
{
    return sizeof (Definitions) +
           count_tiles_before (schema, schema->n_layers) * sizeof (Definition);
}

Definitions *
definitions_new (const Schema *schema)
{
    Definitions *definitions = g_atomic_rc_box_alloc0 (definitions_size (schema));

    definitions->schema = schema;
    for (guint layer = 0; layer < schema->n_layers; layer++)
        for (guint tile = 0; tile < schema->layers[layer].n_tiles; tile++)
            for (guint i = 0; i < schema->layers[layer].n_properties; i++)
                definitions_edit (definitions, layer, tile)->values[i] =
                    property_initial_value (&schema->layers[layer].properties[i]);
    return definitions;
}

Definitions *
definitions_copy (const Definitions *definitions)
{
    return g_atomic_rc_box_dup (definitions_size (definitions->schema),
                                (Definitions *) definitions);
}

Definitions *
definitions_ref (const Definitions *definitions)
{
    return g_atomic_rc_box_acquire ((Definitions *) definitions);
}

void
definitions_unref (Definitions *definitions)
{
    g_atomic_rc_box_release (definitions);
}

const Definition *
definitions_get (const Definitions *definitions, guint layer, guint tile)
{
    g_assert (layer < definitions->schema->n_layers &&
              tile < definitions->schema->layers[layer].n_tiles);
    return &definitions->all[count_tiles_before (definitions->schema, layer) + tile];
}

Definition *
definitions_edit (Definitions *definitions, guint layer, guint tile)
{
    return (Definition *) definitions_get (definitions, layer, tile);
}

gboolean
definition_needs_property (const Definition *definition, const LayerKind *layer, guint property)
{
    for (Dependency needs = layer->properties[property].needs; needs.values;
         needs = layer->properties[needs.property].needs)
        if (!(needs.values >> MIN (definition->values[needs.property], 31) & 1))
            return FALSE;
    return TRUE;
}

guint
definitions_value (const Definitions *definitions, TileId id, guint property)
{
    const LayerKind *layer = &definitions->schema->layers[id.layer];
    const Definition *definition = definitions_get (definitions, id.layer, id.tile);

    return definition_needs_property (definition, layer, property)
               ? definition->values[property]
               : property_initial_value (&layer->properties[property]);
}

const char *
definitions_chosen_picture (const Definitions *definitions, TileId id)
{
    const LayerKind *layer = &definitions->schema->layers[id.layer];

    for (guint i = 0; layer_kind_is_defined (layer, id.tile) && i < layer->n_properties; i++)
        if (layer->properties[i].is_picture)
            return layer->properties[i]
                .choices[definitions_get (definitions, id.layer, id.tile)->values[i]]
                .key;
    return NULL;
}

SheetId
definitions_find_sheet (const Definitions *definitions, ArtSet art, TileId id)
{
    const int chosen = art_kind_find_sheet (definitions->schema->art[art],
                                            definitions_chosen_picture (definitions, id));

    return chosen < 0 ? schema_sheet_of_tile (definitions->schema, art, id)
                      : (SheetId){ art, chosen };
}

void
definition_set_name (Definition *definition, const char *name)
{
    text_copy_start (definition->name, sizeof definition->name, name);
}

void
definition_set_path (Definition *definition, const guint8 *steps, guint n_steps)
{
    definition->n_steps = MIN (n_steps, PATH_MAX_STEPS);
    for (guint i = 0; i < PATH_MAX_STEPS; i++)
        definition->steps[i] = i < n_steps ? steps[i] : 0;
}

/* Each tile has its own gettext context, so only that tile's default name is translated. */
const char *
definitions_shown_name (const Definitions *definitions, TileId id)
{
    const LayerKind *kind = &definitions->schema->layers[id.layer];
    g_autofree char *context = g_strdup_printf ("%s %s %u", definitions->schema->key, kind->key,
                                                id.tile - kind->first_defined);

    return g_dpgettext2 (GETTEXT_PACKAGE, context,
                         definitions_get (definitions, id.layer, id.tile)->name);
}

char *
definitions_dup_name (const Definitions *definitions, guint layer, guint tile)
{
    const LayerKind *kind = &definitions->schema->layers[layer];
    const char *name = definitions_shown_name (definitions, (TileId){ layer, tile });

    if (*name)
        return g_strdup (name);
    if (layer_kind_is_defined (kind, tile))
        return g_strdup_printf ("%s %u", _ (kind->tiles[tile].name), tile - kind->first_defined);
    return g_strdup (_ (kind->tiles[tile].name));
}

char *
definitions_dup_numbered_name (const Definitions *definitions, TileId id)
{
    const char *name = definitions_shown_name (definitions, id);
    guint number = id.tile - definitions->schema->layers[id.layer].first_defined;

    return *name ? g_strdup_printf ("%u %s", number, name)
                 : definitions_dup_name (definitions, id.layer, id.tile);
}

void
definitions_find_difference (const Definitions *a, const Definitions *b, TileId *id)
{
    for (guint layer = 0; a != b && layer < a->schema->n_layers; layer++) {
        for (guint tile = 0; tile < a->schema->layers[layer].n_tiles; tile++) {
            if (memcmp (definitions_get (a, layer, tile), definitions_get (b, layer, tile),
                        sizeof (Definition)) != 0) {
                *id = (TileId){ layer, tile };
                return;
            }
        }
    }
}
