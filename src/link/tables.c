#include "link/tables.h"

#include "base/bytes.h"
#include "base/error.h"
#include "link/layout.h"
#include "link/parts.h"
#include "machines/a5200/cartridge.h"
#include "project/shape.h"
#include "project/tilesets.h"

#include <glib/gi18n-lib.h>

static void
append_walk_bytes (const Project *project, const Level *level, GByteArray *bytes)
{
    const Walkability *walkability = game_of (project->schema)->walkability;
    const guint8 *painted = level->tiles + walkability->layer * level_area (level);
    guint start = bytes->len;
    guint8 *kinds = g_byte_array_set_size (bytes, start + level_area (level))->data + start;

    if (walkability->find) {
        walkability->find (project, level, kinds);
        return;
    }
    for (gsize cell = 0; cell < level_area (level); cell++)
        kinds[cell] = painted[cell]
                          ? painted[cell] - 1
                          : walkability->of_tile (project_tile_definitions (project, level),
                                                  level->tiles[cell]);
}

gboolean
level_table_has_walk_bytes (const Project *project, const Codec *codec)
{
    return game_of (project->schema)->walkability->follows_raw_tiles && codec == &raw_codec;
}

static void
fill_levels (Table *table)
{
    g_autoptr (PackedSet) set = layout_pack_grids (table->project, table->levels, table->codec);
    g_autoptr (GBytes) data = packed_set_to_data (set);

    g_byte_array_append (table->bytes, g_bytes_get_data (data, NULL),
                         g_bytes_get_size (data) - set->streams->len);
    for (guint i = 0; i < table->levels->len; i++) {
        const Level *level = table_begin_level (table, i);

        g_byte_array_append (table->bytes, set->streams->data + packed_set_offset (set, i),
                             packed_set_stream_size (set, i));
        if (level_table_has_walk_bytes (table->project, table->codec))
            append_walk_bytes (table->project, level, table->bytes);
    }
}

static void
fill_walkability (Table *table)
{
    for (guint i = 0; i < table->levels->len; i++)
        append_walk_bytes (table->project, table_begin_level (table, i), table->bytes);
}

static guint
count_bits (const SheetKind *sheet)
{
    guint bits = 1;

    while (sheet->value_mask >> bits)
        bits *= 2;
    return bits;
}

static void
append_row (GByteArray *bytes, const guint8 *values, guint width, guint bits)
{
    for (guint bit = 0; bit < width * bits; bit += bits) {
        if (bit % 8 == 0)
            append_byte (bytes, 0);
        bytes->data[bytes->len - 1] |= *values++ << (8 - bits - bit % 8);
    }
}

static void
append_sheet (Table *table, SheetId id)
{
    const SheetKind *sheet = schema_sheet (table->project->schema, id);
    g_autofree guint8 *values = project_dup_sheet (table->project, id);
    g_autofree char *shape = g_strdup_printf ("%u x %u, frames: %u, bits: %u", sheet->width,
                                              sheet->height, sheet->n_frames, count_bits (sheet));

    if (sheet->group != GROUP_TITLE)
        table_begin_part (table, sheet->key, shape);
    for (gsize at = 0; at < sheet_size (sheet); at += sheet->width)
        append_row (table->bytes, values + at, sheet->width, count_bits (sheet));
}

static void
append_sheets (Table *table, gboolean of_title)
{
    const ArtSet set = target_get (table->kind->target)->art;
    const ArtKind *art = table->project->schema->art[set];

    for (guint i = 0; i < art_kind_count_basic_sheets (art); i++)
        if ((art->sheets[i].group == GROUP_TITLE) == of_title)
            append_sheet (table, (SheetId){ set, i });
}

static void
fill_art (Table *table)
{
    append_sheets (table, FALSE);
}

static void
fill_title (Table *table)
{
    append_sheets (table, TRUE);
}

static const Engine *
engine_of (const Table *table)
{
    return game_engine (table->project, table->kind->target);
}

static void
fill_display_list (Table *table)
{
    const Engine *engine = engine_of (table);
    g_autoptr (GByteArray) program = parts_load_core (engine, table->kind->target);
    const guint8 *runs =
        program->data + engine->band_tables->runs_address - A5200_CARTRIDGE_ADDRESS;
    guint size = 0;

    while (runs[size])
        size += 2;
    g_byte_array_append (table->bytes, runs, size + 1);
}

static void
fill_bands (Table *table)
{
    for (guint i = 0; i < table->levels->len; i++)
        engine_of (table)->band_tables->append_level (table->bytes, table->project,
                                                      table_begin_level (table, i));
}

const TableKind level_table = { "levels", N_ ("Levels"), "Each level's stream, for the decoder.",
                                fill_levels };

static const TableKind walk_tables[] = {
    { "walkability", N_ ("Each cell’s walkability"),
      "For each level, a byte for each cell, in rows from the top.", fill_walkability,
      .on_request = TRUE },
    { NULL },
};

static const TableKind art_tables[] = {
    { "zx81-art", N_ ("ZX81 art"), "Character codes: frame after frame, in rows from the top.",
      fill_art, TRUE, TARGET_ZX81 },
    { "5200-art", N_ ("Atari 5200 art"),
      "Pixels or colours: frame after frame, in rows from the top. A row starts at the high bits\n"
      "of a new byte.",
      fill_art, TRUE, TARGET_A5200 },
    { "zx81-art-title", N_ ("ZX81 title"), "The title's character codes, in rows from the top.",
      fill_title, TRUE, TARGET_ZX81, .on_request = TRUE },
    { "5200-art-title", N_ ("Atari 5200 title"),
      "The title's pixels, 40 bytes to a row, from the top.", fill_title, TRUE, TARGET_A5200,
      .on_request = TRUE },
    { NULL },
};

static const TableKind band_tables[] = {
    { "display-list", N_ ("Display list"),
      "Pairs of a count and a byte, which make the list in RAM. A count of 0 ends them.",
      fill_display_list, TRUE, TARGET_A5200 },
    { "bands", N_ ("Colour bands"),
      "For each level, where its colours change, as in this game's own cartridge.", fill_bands,
      TRUE, TARGET_A5200 },
    { NULL },
};

static void
add_kinds (GPtrArray *kinds, const TableKind *kind)
{
    for (; kind && kind->key; kind++)
        g_ptr_array_add (kinds, (gpointer) kind);
}

GPtrArray *
tables_list (const Game *game)
{
    GPtrArray *kinds = g_ptr_array_new ();

    add_kinds (kinds, game->tables);
    add_kinds (kinds, walk_tables);
    if (!schema_is_free (&game->schema))
        add_kinds (kinds, art_tables);
    if (game->engines[TARGET_A5200]->band_tables)
        add_kinds (kinds, band_tables);
    g_ptr_array_add (kinds, (gpointer) &level_table);
    return kinds;
}

static gboolean
is_chosen (const TableKind *kind, const char *key, Cpu cpu)
{
    if (g_ascii_strcasecmp (key, ALL_TABLES) != 0)
        return g_ascii_strcasecmp (key, kind->key) == 0;
    return !kind->on_request &&
           (!kind->for_one_target || cpu == N_CPUS || cpu == target_get (kind->target)->cpu);
}

static gboolean
check_key (const GPtrArray *kinds, const char *key, GError **error)
{
    g_autoptr (GString) known = g_string_new (" " ALL_TABLES);

    for (guint i = 0; i < kinds->len; i++) {
        if (is_chosen (kinds->pdata[i], key, N_CPUS))
            return TRUE;
        g_string_append_printf (known, " %s", ((const TableKind *) kinds->pdata[i])->key);
    }
    return fail (error, TILESPOOL_ERROR_USAGE, _ ("There is no table called “%s”. Use one of:%s"),
                 key, known->str);
}

static gboolean
is_listed (const TableKind *kind, GStrv keys, Cpu cpu)
{
    while (*keys && !is_chosen (kind, *keys, cpu))
        keys++;
    return *keys != NULL;
}

GPtrArray *
tables_make (const Project *project, const char *list, Cpu cpu, const Playlist *levels,
             const Codec *codec, GError **error)
{
    g_autoptr (GPtrArray) kinds = tables_list (game_of (project->schema));
    g_autoptr (GPtrArray) tables = g_ptr_array_new_with_free_func ((GDestroyNotify) table_free);
    g_auto (GStrv) keys = g_regex_split_simple ("[\\s,;]+", list, 0, 0);
    guint n_keys = 0;

    for (char **key = keys; *key; key++) {
        if (**key && !check_key (kinds, *key, error))
            return NULL;
        n_keys += **key != '\0';
    }
    if (n_keys == 0 && !check_key (kinds, list, error))
        return NULL;
    for (guint i = 0; i < kinds->len; i++) {
        const TableKind *kind = kinds->pdata[i];

        if (!is_listed (kind, keys, cpu))
            continue;
        if (kind->most_levels && levels->len > kind->most_levels) {
            fail (error, TILESPOOL_ERROR_TOO_BIG,
                  _ ("The table “%s” is limited to %u levels. Choose fewer, or another table"),
                  kind->key, kind->most_levels);
            return NULL;
        }
        g_ptr_array_add (tables, table_new (kind, project, levels, codec));
    }
    return g_steal_pointer (&tables);
}
