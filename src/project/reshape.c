#include "project/reshape.h"

#include "base/error.h"
#include "project/area.h"
#include "project/art-json.h"
#include "project/bands.h"
#include "project/definitions-json.h"
#include "project/records.h"

#include <glib/gi18n-lib.h>

/* A list of structs that each begin with their key or, if `size` is 0, of pointers to those. */
typedef struct {
    gconstpointer items;
    gsize size;
    guint count;
} Keys;

static const char *
key_at (Keys keys, guint index)
{
    if (keys.size == 0)
        return *((const char *const *const *) keys.items)[index];
    return G_STRUCT_MEMBER (const char *, keys.items, index *keys.size);
}

static int
find_key (Keys keys, const char *key)
{
    for (guint i = 0; i < keys.count; i++)
        if (g_str_equal (key_at (keys, i), key))
            return (int) i;
    return -1;
}

/* How many entries of @keys, from @first on, are not in @others. */
static guint
count_unshared (Keys keys, guint first, Keys others)
{
    guint end = first;

    while (end < keys.count && find_key (others, key_at (keys, end)) < 0)
        end++;
    return end - first;
}

/* Where entry @index of @old is in @fresh, or -1 if it has gone. Entries were renamed if at least
 * as many new keys stand in their place, after the same entry as before. */
static int
follow_key (Keys old, guint index, Keys fresh)
{
    const int found = find_key (fresh, key_at (old, index));
    guint old_first = index, fresh_first;

    if (found >= 0)
        return found;
    while (old_first > 0 && find_key (fresh, key_at (old, old_first - 1)) < 0)
        old_first--;
    fresh_first = old_first > 0 ? find_key (fresh, key_at (old, old_first - 1)) + 1 : 0;
    if (count_unshared (fresh, fresh_first, old) < count_unshared (old, old_first, fresh))
        return -1;
    return (int) (fresh_first + index - old_first);
}

static Keys
list_choices (const PropertyKind *property)
{
    return (Keys){ property->choices, sizeof (Choice), property->most + 1 };
}

static Keys
list_properties (const RecordKind *kind)
{
    return (Keys){ kind->properties, sizeof (PropertyKind), kind->n_properties };
}

static Keys
list_types (const Schema *schema)
{
    Keys keys = { schema->objects };

    while (schema->objects[keys.count])
        keys.count++;
    return keys;
}

static guint
convert_value (const PropertyKind *from, guint value, const PropertyKind *to)
{
    if (from->type == PROPERTY_REFERENCE || to->type == PROPERTY_REFERENCE)
        return from->type == to->type && from->refers_to == to->refers_to ? value : to->least;
    if (from->type == PROPERTY_CHOICE && to->type == PROPERTY_CHOICE)
        return MAX (follow_key (list_choices (from), value, list_choices (to)), 0);
    return CLAMP (value, to->least, to->most);
}

static char *
dup_value_as_text (const Record *record, guint index)
{
    const PropertyKind *property = &record->kind->properties[index];
    const Value *value = &record->values[index];

    if (property->type == PROPERTY_NUMBER)
        return g_strdup_printf ("%u", value->number);
    if (property->type == PROPERTY_CHOICE)
        return g_strdup (property->choices[value->number].key);
    return g_strdup (value->text ? value->text : "");
}

/* NULL if its type has gone. */
static Record *
convert_object (const Record *object, const Schema *from, const Schema *to)
{
    const int type = follow_key (list_types (from), find_key (list_types (from), object->kind->key),
                                 list_types (to));
    Record *converted;

    if (type < 0)
        return NULL;
    converted = record_new (to->objects[type]);
    converted->id = object->id;
    record_set_name (converted, object->name);
    for (guint i = 0; i < object->kind->n_properties; i++) {
        const int now =
            follow_key (list_properties (object->kind), i, list_properties (converted->kind));

        if (now < 0)
            continue;
        if (converted->values[now].text) {
            g_autofree char *text = dup_value_as_text (object, i);

            record_set_text (converted, now, text);
        }
        converted->values[now].number =
            convert_value (&object->kind->properties[i], object->values[i].number,
                           &converted->kind->properties[now]);
    }
    return converted;
}

static void
copy_objects (Level *to, const Level *from, Cell offset)
{
    for (guint i = 0; i < from->objects->len; i++) {
        const Record *object = from->objects->pdata[i];
        const Cell cell = { object->cell.x + offset.x, object->cell.y + offset.y };
        Record *converted =
            level_contains (to, cell) ? convert_object (object, from->schema, to->schema) : NULL;

        if (converted) {
            converted->cell = cell;
            g_ptr_array_add (to->objects, converted);
        }
    }
}

/* Bands that end up above the level merge on its top row, so the rows that stay keep their colours.
 */
static void
copy_bands (Level *to, const Level *from, int n_rows_down)
{
    for (guint i = 0; i < from->bands->len; i++) {
        const Band *old = &g_array_index (from->bands, Band, i);
        const guint row = old->row == 0 ? 0 : MAX ((int) old->row + n_rows_down, 0);
        Band band = level_find_band (to, row) ? *level_find_band (to, row) : band_new (row);

        for (guint colour = 0; colour < to->schema->bands->n_colours; colour++)
            if (old->colours[colour] != BAND_UNCHANGED)
                band.colours[colour] = old->colours[colour];
        if (row < to->height)
            level_set_band (to, band);
    }
}

/* A painted class is known by its name, so that its letter can change. */
static guint8
convert_tile (const LayerKind *from, guint8 tile, const LayerKind *to)
{
    if (from->is_numbered || from->tiles == to->tiles || tile == 0)
        return tile < to->n_tiles ? tile : 0;
    return 1 + follow_key ((Keys){ &from->tiles[1].name, sizeof (TileKind), from->n_tiles - 1 },
                           tile - 1,
                           (Keys){ &to->tiles[1].name, sizeof (TileKind), to->n_tiles - 1 });
}

static void
copy_layer (Level *to, const Level *from, guint layer, Area kept, Cell offset)
{
    const LayerKind *kind = &from->schema->layers[layer];
    guint8 tiles[G_MAXUINT8 + 1];

    for (guint tile = 0; tile < kind->n_tiles; tile++)
        tiles[tile] = convert_tile (kind, tile, &to->schema->layers[layer]);
    for (int i = 0; i < area_n_cells (kept); i++) {
        const Cell cell = area_cell (kept, i);

        level_set (to, layer, (Cell){ cell.x + offset.x, cell.y + offset.y },
                   tiles[level_get (from, layer, cell)]);
    }
}

static Area
find_kept_area (const Level *level, guint width, guint height, Cell offset)
{
    return area_intersect (level_bounds (level),
                           (Area){ -offset.x, -offset.y, (int) width, (int) height });
}

static Level *
convert_level (const Level *level, const Schema *schema, guint width, guint height, Cell offset)
{
    const Area kept = find_kept_area (level, width, height, offset);
    Level *converted = level_new_block (schema, width, height);

    memset (converted->tiles, schema->limits->padding, level_area (converted));
    converted->id = level->id;
    converted->room = level->room;
    level_set_name (converted, level->name);
    for (int y = kept.y; y < kept.y + kept.height; y++)
        converted->row_ids[y + offset.y] = level->row_ids[y];
    level_complete_row_ids (converted);
    for (guint layer = 0; layer < schema->n_layers; layer++)
        copy_layer (converted, level, layer, kept, offset);
    copy_bands (converted, level, offset.y);
    copy_objects (converted, level, offset);
    return converted;
}

static void
convert_levels (Project *project, const Schema *schema, Cell offset)
{
    for (guint i = 0; i < project->levels->len; i++) {
        g_autoptr (Level) level = project->levels->pdata[i];

        project->levels->pdata[i] =
            convert_level (level, schema, schema->width, schema->height, offset);
    }
    for (guint i = 0; i < project->stamps->len; i++) {
        g_autoptr (Level) block = project->stamps->pdata[i];

        project->stamps->pdata[i] =
            convert_level (block, schema, MIN (block->width, schema->width),
                           MIN (block->height, schema->height), (Cell){ 0, 0 });
    }
}

static void
convert_definitions (Project *project, const Schema *schema)
{
    Definitions *old = project->definitions, *fresh = definitions_new_default (schema);

    for (guint layer = 0; layer < schema->n_layers; layer++) {
        const LayerKind *from = &old->schema->layers[layer], *to = &schema->layers[layer];

        for (guint tile = 0; tile < MIN (from->n_tiles, to->n_tiles); tile++) {
            Definition *definition = definitions_edit (fresh, layer, tile);

            *definition = *definitions_get (old, layer, tile);
            for (guint i = 0; i < to->n_properties; i++)
                definition->values[i] =
                    convert_value (&from->properties[i], definition->values[i], &to->properties[i]);
        }
    }
    fresh->terrains = old->terrains;
    for (guint tile = schema->layers[0].n_tiles; tile < old->schema->layers[0].n_tiles; tile++)
        terrains_forget_tile (&fresh->terrains, tile);
    project->definitions = fresh;
    definitions_unref (old);
}

/* Colours are not stretched: each keeps its place. With fewer inks, every ink stays visible. */
static void
stretch_sheet (Art *art, guint sheet, const Art *source, guint source_sheet)
{
    const SheetKind from = art_sheet_kind (source, source_sheet), *to = &art->kind->sheets[sheet];
    g_autofree guint8 *values = g_malloc_n (from.n_frames, sheet_frame_size (to));
    guint8 *next = values;

    for (guint frame = 0; frame < from.n_frames; frame++) {
        const guint8 *old = art_frame (source, source_sheet, frame);

        for (guint i = 0; i < sheet_frame_size (to); i++) {
            const guint x = i % to->width * from.width / to->width;
            const guint y = i / to->width * from.height / to->height;

            if (to->medium == MEDIUM_COLOURS)
                *next++ = i < from.width ? old[i] : art_frame (art, sheet, 0)[i];
            else
                *next++ = MIN (old[y * from.width + x], to->value_mask);
        }
    }
    art_set_frames (art, sheet, values, from.n_frames);
    art_set_origin (art, sheet, art_origin (source, source_sheet));
}

/* A sheet that is still the default becomes the new shape's default, which is drawn to suit it. */
static Art *
convert_art (const Art *old, const ArtKind *kind)
{
    g_autoptr (Art) defaults = NULL;
    Art *art;

    if (old->kind == kind)
        return art_ref (old);
    defaults = art_new_default (old->kind);
    art = art_new_default (kind);
    for (guint sheet = 0; sheet < kind->n_sheets; sheet++) {
        const int source = art_kind_find_sheet (old->kind, kind->sheets[sheet].key);

        if (source >= 0 && (art_origin (old, source) != ORIGIN_DEFAULT ||
                            !art_sheets_equal (old, source, defaults, source)))
            stretch_sheet (art, sheet, old, source);
    }
    return art;
}

static gboolean
check_tiles_stay (const Project *project, const Schema *schema, GError **error)
{
    const guint n_tiles = schema->layers[0].n_tiles;

    for (guint i = 0;
         n_tiles < project->schema->layers[0].n_tiles && i < project_n_levels (project); i++) {
        const Level *level = project_level (project, i);

        for (gsize cell = 0; cell < level_area (level); cell++)
            if (level->tiles[cell] >= n_tiles)
                return fail (error, TILESPOOL_ERROR_INPUT,
                             _ ("Level %u uses tile %u. Replace that tile first"), i + 1,
                             level->tiles[cell]);
    }
    return TRUE;
}

gboolean
project_reshape (Project *project, const Schema *schema, Cell offset, GError **error)
{
    if (schema == project->schema && offset.x == 0 && offset.y == 0)
        return TRUE;
    g_assert (project->shelved_tilesets->len == 0);
    if ((gsize) project_n_levels (project) * schema->width * schema->height > PROJECT_MAX_CELLS)
        return fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("A project is limited to %d cells"),
                     PROJECT_MAX_CELLS);
    if (!check_tiles_stay (project, schema, error))
        return FALSE;
    convert_levels (project, schema, offset);
    convert_definitions (project, schema);
    for (ArtSet set = 0; set < N_ART_SETS; set++) {
        g_autoptr (Art) old = project->art->pdata[set];

        project->art->pdata[set] = convert_art (old, schema->art[set]);
    }
    project->schema = schema;
    return TRUE;
}

Cell
schema_usual_offset (guint width, const Schema *schema)
{
    return (Cell){ schema->limits->padding ? ((int) schema->width - (int) width) / 2 : 0, 0 };
}

gsize
project_count_cut (const Project *project, guint width, guint height, Cell offset)
{
    gsize count = 0;

    for (guint i = 0; i < project_n_levels (project); i++) {
        const Level *level = project_level (project, i);
        const Area kept = find_kept_area (level, width, height, offset);

        for (gsize cell = 0; cell < level_area (level); cell++)
            count += level->tiles[cell] != 0 &&
                     !area_contains (kept, area_cell (level_bounds (level), (int) cell));
        for (guint object = 0; object < level->objects->len; object++)
            count += !area_contains (kept, ((const Record *) level->objects->pdata[object])->cell);
    }
    return count;
}
