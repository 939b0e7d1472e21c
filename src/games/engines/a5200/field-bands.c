#include "base/bytes.h"
#include "games/engines/a5200/field.h"
#include "project/bands.h"
#include "project/tilesets.h"

/* Appends row @y's colours, which apply from the end of the previous band up to @last_row. */
static void
append_band (GByteArray *table, const Project *project, const Level *level, guint y, guint last_row)
{
    append_word (table, last_row);
    for (guint i = 0; i < N_SCENERY_COLORS; i++)
        append_byte (table,
                     level_colour_at (level, project_tile_art (project, level, ART_A5200), i, y));
}

/* A level's bands run down from their rows, but the map scrolls up, so they are stored reversed. */
void
field_append_level_bands (GByteArray *table, const Project *project, const Level *level)
{
    for (guint i = level->bands->len; i-- > 0;) {
        guint y = g_array_index (level->bands, Band, i).row;

        if (y > 0)
            append_band (table, project, level, y, level->height - 1 - y);
    }
    append_band (table, project, level, 0, BAND_TO_THE_END);
}

gsize
field_bands_size (const Project *project, const Level *level)
{
    return BAND_SIZE * (level->bands->len + (level_find_band (level, 0) == NULL));
}

void
field_append_bands (GByteArray *program, const Project *project, const Playlist *levels)
{
    for (guint i = 0; i < levels->len; i++)
        field_append_level_bands (program, project,
                                  project_level (project, playlist_get (levels, i)));
}

/* There is one display list and every row of it already interrupts, so bands need no markers. */
guint
field_count_lists (const Project *project, guint *n_markers)
{
    *n_markers = 0;
    return 1;
}
