#include "project/bands.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

Band
band_new (guint row)
{
    Band band = { row };

    memset (band.colours, BAND_UNCHANGED, sizeof band.colours);
    return band;
}

static guint
count_bands_above (const Level *level, guint row)
{
    guint count = 0;

    while (count < level->bands->len && g_array_index (level->bands, Band, count).row < row)
        count++;
    return count;
}

const Band *
level_find_band (const Level *level, guint row)
{
    guint index = count_bands_above (level, row);

    return index < count_bands_above (level, row + 1) ? &g_array_index (level->bands, Band, index)
                                                      : NULL;
}

void
level_set_band (Level *level, Band band)
{
    g_assert (band.row < level->height);
    level_remove_band (level, band.row);
    g_array_insert_val (level->bands, count_bands_above (level, band.row), band);
}

void
level_remove_band (Level *level, guint row)
{
    if (level_find_band (level, row))
        g_array_remove_index (level->bands, count_bands_above (level, row));
}

guint8
level_colour_at (const Level *level, const Art *art, guint colour, guint row)
{
    const BandColour *kind = &level->schema->bands->colours[colour];

    for (guint i = count_bands_above (level, row + 1); i-- > 0;)
        if (g_array_index (level->bands, Band, i).colours[colour] != BAND_UNCHANGED)
            return g_array_index (level->bands, Band, i).colours[colour];
    return art_frame (art, kind->sheet, 0)[kind->x];
}

Art *
level_dup_art_at (const Level *level, const Art *art, guint row)
{
    const BandKind *kind = level->schema->bands;
    Art *recoloured;

    if (count_bands_above (level, row + 1) == 0 || art->kind != level->schema->art[kind->art])
        return art_ref (art);
    recoloured = art_copy (art);
    for (guint i = 0; i < kind->n_colours; i++)
        art_set (recoloured, kind->colours[i].sheet, 0, kind->colours[i].x, 0,
                 level_colour_at (level, art, i, row));
    return recoloured;
}

static gboolean
read_colour (const Schema *schema, Band *band, guint index, json_object *object, GError **error)
{
    const BandColour *colour = &schema->bands->colours[index];
    guint8 mask = schema->art[schema->bands->art]->sheets[colour->sheet].value_mask;
    g_autofree char *text = NULL;
    guint64 value;

    if (!json_take_string (object, colour->key, &text, error))
        return FALSE;
    if (!text)
        return TRUE;
    if (!g_ascii_string_to_unsigned (text, 16, 0, mask, &value, NULL) || value & ~mask)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("“%s” must be a hexadecimal colour that uses only the bits of %X"),
                     colour->key, mask);
    band->colours[index] = value;
    return TRUE;
}

static gboolean
read_band (Level *level, json_object *object, GError **error)
{
    guint row = 0;
    Band band;

    if (!json_expect (object, "bands", json_type_object, error) ||
        !json_expect (json_object_object_get (object, "row"), "row", json_type_int, error) ||
        !json_take_uint (object, "row", 1, level->height, &row, error))
        return FALSE;
    if (level_find_band (level, row - 1))
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("Another band begins on row %u. Remove one"),
                     row);
    band = band_new (row - 1);
    for (guint i = 0; i < level->schema->bands->n_colours; i++)
        if (!read_colour (level->schema, &band, i, object, error))
            return FALSE;
    level_set_band (level, band);
    return json_expect_all_taken (object, error);
}

gboolean
level_read_bands (Level *level, json_object *object, GError **error)
{
    g_autoptr (json_object) bands = NULL;

    if (!json_object_object_get_ex (object, "bands", NULL))
        return TRUE;
    if (!(bands = json_take (object, "bands", json_type_array, error)))
        return FALSE;
    for (guint i = 0; i < json_object_array_length (bands); i++) {
        if (!read_band (level, json_object_array_get_idx (bands, i), error)) {
            g_prefix_error (error, _ ("Band %u: "), i + 1);
            return FALSE;
        }
    }
    return TRUE;
}

static json_object *
band_to_json (const BandKind *kind, const Band *band)
{
    json_object *object = json_object_new_object ();

    json_object_object_add (object, "row", json_object_new_int64 (band->row + 1));
    for (guint i = 0; i < kind->n_colours; i++) {
        g_autofree char *text = g_strdup_printf ("%02X", band->colours[i]);

        if (band->colours[i] != BAND_UNCHANGED)
            json_object_object_add (object, kind->colours[i].key, json_object_new_string (text));
    }
    return object;
}

void
level_write_bands (const Level *level, json_object *object)
{
    json_object *bands;

    if (level->bands->len == 0)
        return;
    bands = json_object_new_array ();
    for (guint i = 0; i < level->bands->len; i++)
        json_object_array_add (
            bands, band_to_json (level->schema->bands, &g_array_index (level->bands, Band, i)));
    json_object_object_add (object, "bands", bands);
}
