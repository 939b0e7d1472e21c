#include "games/runner/a5200/bands.h"

#include "base/bytes.h"
#include "games/engines/a5200/builder.h"
#include "games/runner/a5200/field.h"
#include "games/runner/a5200/sized/symbols.h"
#include "games/runner/a5200/symbols.h"
#include "machines/a5200/cartridge.h"
#include "machines/a5200/runtime/runtime.h"
#include "project/bands.h"

#include <glib/gi18n-lib.h>

/* How many registers an interrupt can set before the beam reaches the level's first column. */
#define STORES_IN_TIME 4

/* The mode E list: three blank instructions, and three bytes on each line that loads an address. */
#define LAST_BLANK_INSTRUCTION 2
#define SECOND_ADDRESS_LINE 95

#define COLPM0 0x12
#define COLPF0 0x16
#define COLBK 0x1A

/* In the order that the beam needs them. */
enum {
    COLOUR_BACKGROUND,
    COLOUR_FIRST_SCENERY,
    COLOUR_PLAYER = COLOUR_FIRST_SCENERY + 3,
    COLOUR_GUARDS,
    N_BAND_COLOURS
};

static const BandColour colours[N_BAND_COLOURS] = {
    { "background", N_ ("Background"), SHEET_SCENERY_COLORS, 0 },
    { "scenery-1", N_ ("Brick"), SHEET_SCENERY_COLORS, 1 },
    { "scenery-2", N_ ("Steel"), SHEET_SCENERY_COLORS, 2 },
    { "scenery-3", N_ ("Gold"), SHEET_SCENERY_COLORS, 3 },
    { "player", N_ ("Player"), SHEET_PLAYER_COLOR, 0 },
    { "guards", N_ ("Guards"), SHEET_GUARD_COLOR, 0 },
};

/* Each list ends with a zero. */
static const guint8 registers[N_BAND_COLOURS][5] = {
    { COLBK },      { COLPF0 }, { COLPF0 + 1 },
    { COLPF0 + 2 }, { COLPM0 }, { COLPM0 + 1, COLPM0 + 2, COLPM0 + 3, COLPF0 + 3 },
};

const BandKind runner_a5200_bands = { ART_A5200, colours, N_BAND_COLOURS };

static guint
count_stores (const Band *band)
{
    guint count = 0;

    for (guint i = 0; i < N_BAND_COLOURS; i++)
        if (band->colours[i] != BAND_UNCHANGED)
            count += strlen ((const char *) registers[i]);
    return count;
}

void
runner_a5200_check_bands (const Level *level, GPtrArray *problems)
{
    for (guint i = 0; i < level->bands->len; i++) {
        const Band *band = &g_array_index (level->bands, Band, i);

        if (count_stores (band) > STORES_IN_TIME)
            problems_add (
                problems, SEVERITY_WARNING, "late-band", (Cell){ 0, band->row },
                _ ("The 5200 can set %d colour registers between two lines, and this band needs %u "
                   "(the guards have four). Move some of its colours to another row"),
                STORES_IN_TIME, count_stores (band));
    }
}

/* The display list offset of the line above @row, as an interrupt comes at a line's end. */
static guint8
instruction_above (const Level *level, guint row)
{
    const guint cell_height = runner_a5200_plan_field (level->schema).cell_height;
    const guint line = STATUS_TOP - (level->height - row) * cell_height - 1;

    if (row == 0)
        return LAST_BLANK_INSTRUCTION;
    return LAST_BLANK_INSTRUCTION + 1 + line + 2 + 2 * (line > SECOND_ADDRESS_LINE);
}

static void
append_marker (GByteArray *table, const Level *level, const Band *band)
{
    if (count_stores (band) == 0)
        return;
    g_byte_array_append (
        table, (guint8[]){ instruction_above (level, band->row), count_stores (band) }, 2);
    for (guint i = 0; i < N_BAND_COLOURS; i++)
        for (const guint8 *address = registers[i]; band->colours[i] != BAND_UNCHANGED && *address;
             address++)
            g_byte_array_append (table, (guint8[]){ *address, band->colours[i] }, 2);
}

/* Appends nothing, not even the final zero, for a level without bands. */
static void
append_markers (GByteArray *table, const Project *project, const Level *level)
{
    const Art *art = project_art (project, ART_A5200);
    Band status_row = band_new (level->height);
    guint start = table->len;

    for (guint i = 0; i < level->bands->len; i++) {
        const Band *band = &g_array_index (level->bands, Band, i);

        append_marker (table, level, band);
        for (guint colour = 0; colour < COLOUR_PLAYER; colour++)
            if (band->colours[colour] != BAND_UNCHANGED)
                status_row.colours[colour] =
                    art_frame (art, colours[colour].sheet, 0)[colours[colour].x];
    }
    append_marker (table, level, &status_row);
    if (table->len > start)
        append_byte (table, 0);
}

static void
append_level (GByteArray *table, const Project *project, const Level *level)
{
    guint start = table->len;

    append_markers (table, project, level);
    if (table->len == start)
        append_byte (table, 0);
}

static gsize
level_size (const Project *project, const Level *level)
{
    g_autoptr (GByteArray) markers = g_byte_array_new ();

    append_markers (markers, project, level);
    return sizeof (CartAddress) + markers->len;
}

static void
write_address (GByteArray *program, gsize place, gsize offset)
{
    write_word (program->data + place, A5200_CARTRIDGE_ADDRESS + offset);
}

static void
append_tables (GByteArray *program, const Project *project, const Playlist *levels)
{
    const guint no_markers =
        runner_is_classic (project->schema) ? RUNNER_A5200_NO_MARKERS : A5200_SIZED_NO_MARKERS;
    gsize screens = program->len;

    g_byte_array_set_size (program, screens + levels->len * sizeof (CartAddress));
    for (guint i = 0; i < levels->len; i++) {
        gsize markers = program->len;

        append_markers (program, project, project_level (project, playlist_get (levels, i)));
        write_address (program, screens + i * sizeof (CartAddress),
                       program->len > markers ? markers : no_markers - A5200_CARTRIDGE_ADDRESS);
    }
}

static guint
count_lists (const Project *project, guint *n_markers)
{
    g_autoptr (GHashTable) lists = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

    *n_markers = 0;
    g_hash_table_add (lists, g_strdup ("")); /* the title's */
    for (guint i = 0; i < project_n_levels (project); i++) {
        g_autoptr (GByteArray) markers = g_byte_array_new ();
        GString *marked = g_string_new (NULL);

        append_markers (markers, project, project_level (project, i));
        for (guint at = 0; at + 1 < markers->len;
             at += MARKER_SIZE (markers->data[at + MARKER_COUNT]))
            g_string_append_c (marked, markers->data[at + MARKER_INSTRUCTION]);
        *n_markers += marked->len;
        g_hash_table_add (lists, g_string_free (marked, FALSE));
    }
    return g_hash_table_size (lists);
}

/* clang-format off */
#define BAND_TABLES(prefix) \
    .level_size = level_size, \
    .append = append_tables, \
    .count_lists = count_lists, \
    .append_level = append_level, \
    .runs_address = prefix##_BITMAP_LIST_TABLE, \
    .pointer = A5200_SETTING (prefix, bands), \
    .list_address = prefix##_DISPLAY_LIST, \
    .builder_size = prefix##_DISPLAY_LIST_BUILDER_SIZE + prefix##_DISPLAY_LIST_TABLE_SIZE
/* clang-format on */

const BandTables runner_a5200_band_tables = { BAND_TABLES (RUNNER_A5200) };
const BandTables runner_a5200_sized_band_tables = { BAND_TABLES (A5200_SIZED) };
