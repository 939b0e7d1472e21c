#include "games/scroller/a5200/bands.h"

#include "games/scroller/a5200/parameters.h"
#include "games/scroller/a5200/symbols.h"
#include "machines/a5200/runtime/rom.h"
#include "project/bands.h"

/* The colours of @y, which hold from the last band appended up to the row @last_row. */
static void
append_band (GByteArray *table, const Project *project, const Level *level, guint y, guint last_row)
{
    guint8 band[BAND_SIZE] = { [BAND_LAST_ROW] = last_row & 0xFF, last_row >> 8 };

    for (guint i = 0; i < N_SCENERY_COLORS; i++)
        band[BAND_COLORS + i] = level_colour_at (level, project_art (project, MACHINE_A5200), i, y);
    g_byte_array_append (table, band, sizeof band);
}

/* A level's bands run down from their rows, but the cartridge meets them from below. */
static void
append_stage (GByteArray *table, const Project *project, const Level *level)
{
    for (guint i = level->bands->len; i-- > 0;) {
        guint y = g_array_index (level->bands, Band, i).row;

        if (y > 0)
            append_band (table, project, level, y, level->height - 1 - y);
    }
    append_band (table, project, level, 0, BAND_TO_THE_END);
}

static gsize
level_size (const Project *project, const Level *level)
{
    return BAND_SIZE * (level->bands->len + (level_find_band (level, 0) == NULL));
}

static void
append_tables (GByteArray *program, const Project *project, const Playlist *levels)
{
    guint16 address = a5200_end_address (program);

    a5200_patch (program, SCROLLER_A5200_PARAMETERS + offsetof (Parameters, bands), &address,
                 sizeof address);
    for (guint i = 0; i < levels->len; i++)
        append_stage (program, project, project_level (project, playlist_get (levels, i)));
}

/* Every row of the field's one list interrupts, so a band marks nothing. */
static guint
count_lists (const Project *project, guint *n_markers)
{
    *n_markers = 0;
    return 1;
}

const BandTables scroller_a5200_band_tables = {
    .level_size = level_size,
    .append = append_tables,
    .count_lists = count_lists,
    .append_level = append_stage,
    .runs_address = SCROLLER_A5200_FIELD_LIST_TABLE,
    .list_address = SCROLLER_A5200_DISPLAY_LIST,
    .builder_size = SCROLLER_A5200_FIELD_LIST_TABLE_SIZE,
};
