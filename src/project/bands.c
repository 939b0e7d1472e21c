#include "project/bands.h"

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

void
level_copy_colours (Level *level, const Art *art, const Level *model, const Art *model_art)
{
    const int offset = (int) level->height - (int) model->height;
    const guint top_row = MAX (-offset, 0); /* the model's */
    const Band *model_top = level_find_band (model, top_row);
    Band top = model_top ? *model_top : band_new (0);
    gboolean needs_top = model_top != NULL;

    g_array_set_size (level->bands, 0);
    for (guint i = 0; i < level->schema->bands->n_colours; i++) {
        const guint8 colour = level_colour_at (model, model_art, i, top_row);

        if (colour != level_colour_at (level, art, i, 0)) {
            top.colours[i] = colour;
            needs_top = TRUE;
        }
    }
    top.row = 0;
    if (needs_top)
        level_set_band (level, top);
    for (guint i = count_bands_above (model, top_row + 1); i < model->bands->len; i++) {
        Band band = g_array_index (model->bands, Band, i);

        band.row += offset;
        level_set_band (level, band);
    }
}
