/* What a programmer's own engine needs besides the levels' tiles (docs/maps.md). */
#include "base/bytes.h"
#include "base/latin.h"
#include "games/map/a5200/font.h"
#include "games/map/sheets.h"
#include "project/bands.h"
#include "project/records.h"

#include <glib/gi18n-lib.h>

#define NO_NUMBER 0xFFFF

static const Shape *
shape_of (const Table *table)
{
    return table->project->schema->shape;
}

static void
fill_tile_classes (Table *table)
{
    for (guint tile = 0; tile < shape_of (table)->n_tiles; tile++)
        append_byte (table->bytes, map_class_of_tile (table->project->definitions, tile));
}

static void
fill_class_blocks (Table *table)
{
    for (guint i = 0; i < shape_of (table)->n_classes; i++)
        append_byte (table->bytes, shape_of (table)->classes[i].blocks);
}

static void
fill_tile_blocks (Table *table)
{
    for (guint tile = 0; tile < shape_of (table)->n_tiles; tile++)
        append_byte (table->bytes, map_tile_blocks (table->project, tile));
}

static void
fill_painted (Table *table)
{
    for (guint i = 0; i < table->levels->len; i++) {
        const Level *level = table_begin_level (table, i);
        const guint8 *painted = level->tiles + MAP_LAYER_WALKABILITY * level_area (level);

        for (guint cell = 0; cell < level_area (level); cell++) {
            if (!painted[cell] ||
                painted[cell] - 1 ==
                    map_class_of_tile (table->project->definitions, level->tiles[cell]))
                continue;
            append_byte (table->bytes, painted[cell] - 1);
            append_word (table->bytes, cell % level->width);
            append_word (table->bytes, cell / level->width);
        }
        append_byte (table->bytes, G_MAXUINT8);
    }
}

static void
fill_starts (Table *table)
{
    for (guint i = 0; i < table->levels->len; i++) {
        const Cell start = map_find_start (
            table->project, project_level (table->project, playlist_get (table->levels, i)));

        append_word (table->bytes, start.x);
        append_word (table->bytes, start.y);
    }
}

static guint
measure_value (const PropertyKind *property)
{
    if (property->type == PROPERTY_REFERENCE)
        return property->refers_to ? 4 : 2;
    return property->type == PROPERTY_TEXT || property->most > G_MAXUINT8 ? 2 : 1;
}

static void
fill_types (Table *table)
{
    for (guint i = 0; i < shape_of (table)->n_types; i++) {
        const RecordKind *kind = table->project->schema->objects[i];
        g_autoptr (GString) name = g_string_new (kind->name);
        g_autofree char *key = g_strdup_printf ("%u", i);
        guint size = 1 + 2 * sizeof (guint16);

        for (guint p = 0; p < kind->n_properties; p++) {
            g_string_append_printf (name, ", %s at %u", kind->properties[p].name, size);
            size += measure_value (&kind->properties[p]);
        }
        table_begin_part (table, key, name->str);
        append_byte (table->bytes, size);
    }
}

/* For the id of each exported level and object, one more than its level's position * 65536 plus its
 * own among that level's objects. */
static GHashTable *
index_places (const Table *table)
{
    GHashTable *places = g_hash_table_new (NULL, NULL);

    for (guint i = table->levels->len; i-- > 0;) {
        const Level *level = project_level (table->project, playlist_get (table->levels, i));

        g_hash_table_insert (places, GUINT_TO_POINTER (level->id),
                             GUINT_TO_POINTER (1 + (i << 16)));
        for (guint n = 0; n < level->objects->len; n++)
            g_hash_table_insert (places,
                                 GUINT_TO_POINTER (((const Record *) level->objects->pdata[n])->id),
                                 GUINT_TO_POINTER (1 + (i << 16 | n)));
    }
    return places;
}

static void
append_values (GByteArray *bytes, const Record *object, GHashTable *places, guint *n_texts)
{
    for (guint i = 0; i < object->kind->n_properties; i++) {
        const PropertyKind *property = &object->kind->properties[i];
        const Value *value = &object->values[i];
        const guint place =
            GPOINTER_TO_UINT (g_hash_table_lookup (places, GUINT_TO_POINTER (value->number))) - 1;

        if (property->type == PROPERTY_TEXT) {
            append_word (bytes, *value->text ? (*n_texts)++ : NO_NUMBER);
        } else if (property->type == PROPERTY_REFERENCE) {
            append_word (bytes, place >> 16);
            if (property->refers_to)
                append_word (bytes, place & G_MAXUINT16);
        } else if (measure_value (property) == 2) {
            append_word (bytes, value->number);
        } else {
            append_byte (bytes, value->number);
        }
    }
}

static void
fill_objects (Table *table)
{
    const Shape *shape = shape_of (table);
    g_autoptr (GHashTable) places = index_places (table);
    guint n_texts = 0;

    for (guint i = 0; i < table->levels->len; i++) {
        const GPtrArray *objects = table_begin_level (table, i)->objects;

        for (guint n = 0; n < objects->len; n++) {
            const Record *object = objects->pdata[n];

            append_byte (table->bytes, shape_find_type (shape, object->kind->key));
            append_word (table->bytes, object->cell.x);
            append_word (table->bytes, object->cell.y);
            append_values (table->bytes, object, places, &n_texts);
        }
        append_byte (table->bytes, G_MAXUINT8);
    }
}

static void
append_texts (Table *table, const Record *object)
{
    for (guint i = 0; i < object->kind->n_properties; i++) {
        const char *text = object->values[i].text;
        g_autofree char *key = g_strdup_printf ("%u", table->parts->len);
        g_autofree char *ascii = text && *text ? latin_spell (text, "") : NULL;

        if (!ascii)
            continue;
        table_begin_part (table, key, text);
        g_byte_array_append (table->bytes, (const guint8 *) ascii, strlen (ascii) + 1);
    }
}

static void
fill_texts (Table *table)
{
    for (guint i = 0; i < table->levels->len; i++) {
        const GPtrArray *objects =
            project_level (table->project, playlist_get (table->levels, i))->objects;

        for (guint n = 0; n < objects->len; n++)
            append_texts (table, objects->pdata[n]);
    }
}

static void
fill_zx81_tiles (Table *table)
{
    const Art *art = project_art (table->project, ART_ZX81);

    for (guint tile = 0; tile < shape_of (table)->n_tiles; tile++)
        g_byte_array_append (table->bytes, art_frame (art, tile, 0),
                             sheet_frame_size (art->kind->sheets));
}

static TileCounts
count_tiles (const Project *project)
{
    TileCounts tiles = { .needs_blank = TRUE };

    for (guint i = 0; i < project_n_levels (project); i++)
        for (gsize cell = 0; cell < level_area (project_level (project, i)); cell++)
            tiles.counts[project_level (project, i)->tiles[cell]]++;
    return tiles;
}

guint
map_count_used_glyphs (const Project *project)
{
    const TileCounts tiles = count_tiles (project);

    return map_font_count_glyphs (project, &tiles);
}

static MapFont *
cut_font (const Project *project)
{
    const TileCounts tiles = count_tiles (project);
    TileCounts all = tiles;

    for (guint tile = 0; tile < project->schema->shape->n_tiles; tile++)
        all.counts[tile] = 1;
    return map_font_cut (project,
                         map_font_count_glyphs (project, &all) <= FONT_GLYPHS ? &all : &tiles);
}

static void
fill_font (Table *table)
{
    g_autofree MapFont *font = cut_font (table->project);

    g_byte_array_append (table->bytes, (const guint8 *) font->glyphs, font->n_glyphs * GLYPH_LINES);
}

static void
fill_5200_tiles (Table *table)
{
    const Shape *shape = shape_of (table);
    g_autofree MapFont *font = cut_font (table->project);

    for (guint tile = 0; tile < shape->n_tiles; tile++)
        g_byte_array_append (table->bytes, font->codes[tile],
                             shape->tile_width * shape->tile_height);
}

static void
append_colours (Table *table, const Level *level, guint row)
{
    const Schema *schema = table->project->schema;

    for (guint i = 0; i < schema->bands->n_colours; i++)
        append_byte (table->bytes,
                     level_colour_at (level, project_art (table->project, ART_A5200), i, row));
}

static void
fill_colours (Table *table)
{
    const Art *art = project_art (table->project, ART_A5200);
    const guint sheet = map_sheet (table->project->schema, MAP_SHEET_COLOURS);

    g_byte_array_append (table->bytes, art_frame (art, sheet, 0), art->kind->sheets[sheet].width);
}

static void
fill_bands (Table *table)
{
    for (guint i = 0; i < table->levels->len; i++) {
        const Level *level = table_begin_level (table, i);

        for (guint n = 0; n < level->bands->len; n++) {
            append_word (table->bytes, g_array_index (level->bands, Band, n).row);
            append_colours (table, level, g_array_index (level->bands, Band, n).row);
        }
        append_word (table->bytes, NO_NUMBER);
    }
}

const TableKind map_tables[] = {
    { "tile-classes", N_ ("Each tile’s class"), "For each tile, the number of its class.",
      fill_tile_classes },
    { "class-blocks", N_ ("Which classes block"), "For each class, 1 if it blocks the way.",
      fill_class_blocks },
    { "tile-blocks", N_ ("Which tiles block"), "For each tile, 1 if its class blocks the way.",
      fill_tile_blocks },
    { "painted", N_ ("Painted walkability"),
      "For each level, the cells whose class is not their tile's: the class, then words for the\n"
      "column and the row. 255 ends them.",
      fill_painted },
    { "starts", N_ ("Starts"), "For each level, words for the column and the row of its start.",
      fill_starts },
    { "object-types", N_ ("Types of thing"),
      "For each type, the size of its objects. Its comment says where each property is.",
      fill_types },
    { "objects", N_ ("Things"),
      "For each level, its objects: the type, words for the column and the row, and the\n"
      "properties. 255 ends them.",
      fill_objects },
    { "texts", N_ ("The things’ texts"), "The objects' texts in ASCII, each ended by 0.",
      fill_texts },
    { "zx81-tiles", N_ ("ZX81 tiles"), "For each tile, its character codes in rows from the top.",
      fill_zx81_tiles, TRUE, TARGET_ZX81 },
    { "5200-font", N_ ("Atari font"), "Eight bytes for each glyph. Glyph 0 is blank.", fill_font,
      TRUE, TARGET_A5200 },
    { "5200-tiles", N_ ("Atari tiles"), "For each tile, its glyphs' codes in rows from the top.",
      fill_5200_tiles, TRUE, TARGET_A5200 },
    { "5200-colours", N_ ("Scenery colours"),
      "COLBK, COLPF0, COLPF1 and COLPF2 or, in ANTIC 2, COLPF2 and COLPF1.", fill_colours, TRUE,
      TARGET_A5200 },
    { "bands", N_ ("Colour bands"),
      "For each level, its bands: a word for the first row, then all the colours. 65535 ends them.",
      fill_bands, TRUE, TARGET_A5200 },
    { NULL },
};
