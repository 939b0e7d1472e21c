#include "project/schema.h"

static gunichar
upper_case (gunichar symbol)
{
    return symbol >= 'a' && symbol <= 'z' ? symbol - 'a' + 'A' : symbol;
}

int
layer_kind_find_tile (const LayerKind *layer, gunichar symbol)
{
    symbol = upper_case (symbol);
    for (guint tile = 0; tile < layer->n_tiles; tile++)
        if ((gunichar) layer->tiles[tile].symbol == symbol)
            return (int) tile;
    return -1;
}

const SheetKind *
schema_sheet (const Schema *schema, SheetId id)
{
    g_assert (id.art < N_ART_SETS && id.sheet < schema->art[id.art]->n_sheets);
    return &schema->art[id.art]->sheets[id.sheet];
}

int
art_kind_find_sheet (const ArtKind *kind, const char *key)
{
    for (guint sheet = 0; sheet < kind->n_sheets; sheet++)
        if (g_strcmp0 (kind->sheets[sheet].key, key) == 0)
            return (int) sheet;
    return -1;
}

guint
art_kind_count_basic_sheets (const ArtKind *kind)
{
    guint count = 0;

    while (count < kind->n_sheets && kind->sheets[count].group < GROUP_THINGS)
        count++;
    return count;
}

gsize
sheet_frame_size (const SheetKind *sheet)
{
    return (gsize) sheet->width * sheet->height;
}

gsize
sheet_size (const SheetKind *sheet)
{
    return sheet_frame_size (sheet) * sheet->n_frames;
}

gboolean
layer_kind_is_defined (const LayerKind *layer, guint tile)
{
    return layer->n_properties > 0 && tile >= layer->first_defined;
}

const PropertyKind *
layer_kind_find_path (const LayerKind *layer)
{
    for (guint i = 0; i < layer->n_properties; i++)
        if (layer->properties[i].type == PROPERTY_PATH)
            return &layer->properties[i];
    return NULL;
}

SheetId
schema_sheet_of_tile (const Schema *schema, ArtSet art, TileId id)
{
    for (SheetId sheet = { art, 0 };; sheet.sheet++) {
        const TileId *owner = schema_sheet (schema, sheet)->owner;

        if (owner && owner->layer == id.layer && owner->tile == id.tile)
            return sheet;
    }
}

int
schema_first_defined_layer (const Schema *schema)
{
    for (guint layer = 0; layer < schema->n_layers; layer++)
        if (schema->layers[layer].n_properties > 0)
            return (int) layer;
    return -1;
}
