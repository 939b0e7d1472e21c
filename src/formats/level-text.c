#include "formats/level-text.h"

#include "base/error.h"
#include "formats/import-size.h"
#include "formats/layered-text.h"
#include "formats/map-text.h"
#include "formats/room-text.h"
#include "formats/text-layout.h"
#include "games/variants.h"

#include <glib/gi18n-lib.h>

/* A line of tiles with this few other characters is a row with a typing mistake, not a title. */
#define MOST_MISTAKES 2
#define SHORTEST_MISTYPED_ROW 9
#define SHORTEST_BLANK_ROW 8 /* fewer spaces are a gap between levels */

/* The Video Game Level Corpus's symbols for Lode Runner, and ours for the same tiles. */
#define CORPUS_SYMBOLS ".Bb#-GEM"
#define CORPUS_TILES " @#H-$0&"

typedef struct {
    Import *import;
    const Schema *schema;
    const Lines *lines;   /* without their trailing space */
    GString *kinds;       /* a LineKind for each */
    gboolean padded;      /* rows keep their trailing spaces, so a blank line is never a row */
    const gsize *lengths; /* of the lines with that space */
} Reader;

static gboolean
is_title (const Schema *schema, const char *line, gsize length)
{
    guint tiles = 0, others = 0;

    for (; *line; line = g_utf8_next_char (line)) {
        gunichar symbol = g_utf8_get_char (line);

        if (!g_unichar_isspace (symbol)) {
            gboolean is_tile = layer_kind_find_tile (&schema->layers[0], symbol) >= 0;

            tiles += is_tile;
            others += !is_tile;
        }
    }
    if (length == schema->width)
        return others > MOST_MISTAKES;
    return others > MOST_MISTAKES ||
           (others > 0 && (length < SHORTEST_MISTYPED_ROW || tiles <= others));
}

static void
classify_lines (Reader *reader)
{
    const Schema *schema = reader->schema;
    gboolean any_short = FALSE, any_padding = FALSE;

    g_string_truncate (reader->kinds, 0);
    for (guint i = 0; i < reader->lines->count; i++) {
        const char *line = reader->lines->at[i];
        const gsize length = reader->lengths[i];
        LineKind kind = is_title (schema, line, length) ? LINE_TITLE : LINE_ROW;

        if (*line == '\0' && length < schema->width)
            kind = LINE_BLANK;
        if (kind == LINE_ROW) {
            any_short |= length < schema->width;
            any_padding |= strlen (line) < schema->width;
        }
        g_string_append_c (reader->kinds, kind);
    }
    reader->padded = any_padding && !any_short;
}

static gboolean
parse_line (const Reader *reader, Level *level, guint y, guint line, GError **error)
{
    return level_parse_row (level, 0, y, reader->lines->at[line], error) ||
           text_blame_line (line + 1, error);
}

/* Reports a bad row first, as that is more helpful than the wrong row count that it may cause. */
static gboolean
check_rows (const Reader *reader, GError **error)
{
    g_autoptr (Level) scratch = level_new (reader->schema);

    for (guint line = 0; line < reader->lines->count; line++)
        if (reader->kinds->str[line] == LINE_ROW && !parse_line (reader, scratch, 0, line, error))
            return FALSE;
    return TRUE;
}

static const char *
title_above (const Reader *reader, guint line)
{
    return text_layout_title_above (reader->kinds->str, reader->lines->at, line);
}

static gboolean
read_levels (const Reader *reader, GError **error)
{
    guint height = reader->schema->height;
    g_autoptr (GArray) rows =
        text_layout_find_rows (reader->kinds->str, height, reader->padded, error);

    for (guint first = 0; rows && first < rows->len; first += height) {
        g_autoptr (Level) level = level_new (reader->schema);
        const guint *lines = &g_array_index (rows, guint, first);

        level_set_name (level, title_above (reader, lines[0]));
        for (guint y = 0; y < height; y++)
            if (!parse_line (reader, level, y, lines[y], error))
                return FALSE;
        if (!import_add_level (reader->import, level, error))
            return FALSE;
    }
    return rows != NULL;
}

/* With no size to go by, each run of rows is a level. */
static gboolean
read_levels_of_any_size (const Reader *reader, GError **error)
{
    const char row[] = { LINE_ROW, '\0' };
    const char *kinds = reader->kinds->str;

    for (guint first = strcspn (kinds, row), end; kinds[first];
         first = end + strcspn (kinds + end, row)) {
        g_autofree char **rows = NULL;

        end = first + strspn (kinds + first, row);
        rows = g_memdup2 (reader->lines->at + first, (end - first + 1) * sizeof *rows);
        rows[end - first] = NULL;
        if (!import_add_rows (reader->import, title_above (reader, first), rows, error))
            return text_blame_line (first + 1, error);
    }
    return TRUE;
}

static gboolean
is_corpus_row (const char *line)
{
    return strlen (line) >= SHORTEST_MISTYPED_ROW && !line[strspn (line, CORPUS_SYMBOLS)];
}

/* Whether most lines use the corpus's symbols, including its air and its ground or player, which
 * we lack. */
static gboolean
is_from_corpus (const Lines *lines)
{
    guint n_rows = 0, n_others = 0;
    gboolean has_air = FALSE, has_ground = FALSE;

    for (guint i = 0; i < lines->count; i++) {
        g_autofree char *line = g_strstrip (g_strdup (lines->at[i]));
        const gboolean is_row = is_corpus_row (line);

        n_rows += is_row;
        n_others += !is_row && *line;
        has_air |= is_row && strchr (line, '.');
        has_ground |= is_row && strpbrk (line, "BbM");
    }
    return n_rows > n_others && has_air && has_ground;
}

static gboolean
read_corpus (Import *import, const Lines *lines, GError **error)
{
    static const char symbols[] = CORPUS_SYMBOLS;
    g_autoptr (GString) kinds = g_string_new (NULL);

    for (guint i = 0; i < lines->count; i++) {
        char *line = g_strstrip (lines->at[i]);
        const gboolean is_row = is_corpus_row (line);

        if (!is_row && i > 0 && kinds->str[i - 1] == LINE_ROW &&
            strlen (line) == strlen (lines->at[i - 1])) {
            fail (error, TILESPOOL_ERROR_INPUT, _ ("Column %zu is none of the symbols %s"),
                  strspn (line, symbols) + 1, symbols);
            return text_blame_line (i + 1, error);
        }
        g_string_append_c (kinds, is_row ? LINE_ROW : *line ? LINE_TITLE : LINE_BLANK);
        for (; is_row && *line; line++)
            *line = CORPUS_TILES[strchr (symbols, *line) - symbols];
    }
    text_layout_note_spare_titles (import, kinds->str, lines->at);
    import->completes_levels = TRUE;
    return read_levels_of_any_size (&(Reader){ import, import->project->schema, lines, kinds },
                                    error);
}

/* What the rows say of the levels' size. A run is some rows with no other line among them. */
typedef struct {
    guint width;          /* of the widest row, without its trailing space */
    gboolean is_typo;     /* just one row is that wide, and it is not the last level's floor */
    gboolean is_even;     /* with their trailing space, all the rows are that wide */
    guint height;         /* of the longest run */
    guint n_tallest_runs; /* those of that height */
    guint n_runs;
} Measure;

static Measure
measure_rows (const Reader *reader)
{
    Measure measure = { .is_even = TRUE };
    guint run = 0;
    gsize last_length = 0;

    for (guint i = 0; i <= reader->lines->count; i++) {
        if (i < reader->lines->count && reader->kinds->str[i] != LINE_TITLE &&
            reader->lengths[i] > 0 &&
            (*reader->lines->at[i] || reader->lengths[i] >= SHORTEST_BLANK_ROW)) {
            const guint width = g_utf8_strlen (reader->lines->at[i], -1);

            if (width >= measure.width)
                measure.is_typo = width > measure.width;
            measure.width = MAX (measure.width, width);
            measure.is_even &= last_length == 0 || last_length == reader->lengths[i];
            last_length = reader->lengths[i];
            run++;
        } else if (run > 0) {
            if (run >= measure.height)
                measure.n_tallest_runs = run > measure.height ? 1 : measure.n_tallest_runs + 1;
            measure.height = MAX (measure.height, run);
            measure.n_runs++;
            run = 0;
        }
    }
    measure.is_even &= last_length == measure.width;
    measure.is_typo &= last_length < measure.width;
    return measure;
}

/* Whether the lines are levels of that height, each with a floor and then one blank line. */
static gboolean
is_spaced_as_exported (const char *kinds, guint height)
{
    const char *last_row = strrchr (kinds, LINE_ROW);

    for (const char *floor = kinds + height - 1; last_row && floor <= last_row;
         floor += height + 1) {
        if (floor == last_row)
            return TRUE;
        if (floor[0] != LINE_ROW || floor[1] != LINE_BLANK)
            break;
    }
    return FALSE;
}

/* The least height at which the lines make whole levels, or 0. Empty rows may have been trimmed to
 * blank lines, so a level can be taller than any run. */
static guint
find_height (const Reader *reader, guint least, gboolean as_exported)
{
    for (guint height = least; height <= reader->schema->limits->most_height; height++) {
        g_autoptr (GArray) rows = NULL;

        if (as_exported && (reader->padded || !is_spaced_as_exported (reader->kinds->str, height)))
            continue;
        rows = text_layout_find_rows (reader->kinds->str, height, reader->padded, NULL);
        if (rows)
            return height;
    }
    return 0;
}

/* Unless it @is_sure that the size is another, accepts only levels that are spaced as we export
 * them. Wider levels get their size even if one lacks it, so that the error names that one. */
static const Schema *
find_other_size (const Reader *reader, const Measure *measure, gboolean is_sure)
{
    const Game *game = game_of (reader->schema);
    const guint least = MAX (measure->height, reader->schema->limits->least_height);
    g_autoptr (GString) kinds = g_string_new (NULL);
    Reader trial = *reader;
    guint height;

    if (!import_can_take_size (reader->import, measure->width, least))
        return NULL;
    trial.kinds = kinds;
    trial.schema = &game_with_size (game, measure->width, least, NULL)->schema;
    classify_lines (&trial);
    height = find_height (&trial, least, TRUE);
    if (height == 0 && is_sure && measure->height == least)
        height = find_height (&trial, least, FALSE);
    if (height == 0 && measure->height == least && measure->width > reader->schema->width)
        height = least;
    return height ? &game_with_size (game, measure->width, height, NULL)->schema : NULL;
}

/* NULL unless these are levels of another size, and not the project's own with a mistake in one. */
static const Schema *
guess_other_size (const Reader *reader)
{
    const Schema *schema = reader->schema;
    const Measure measure = measure_rows (reader);
    const gboolean is_taller = measure.height > schema->height;
    g_autoptr (GError) fault = NULL;
    g_autoptr (GArray) rows =
        text_layout_find_rows (reader->kinds->str, schema->height, reader->padded, &fault);
    gboolean is_sure;

    if (measure.width == schema->width) {
        is_sure = (is_taller && measure.n_tallest_runs > 1) ||
                  (measure.n_tallest_runs == measure.n_runs &&
                   g_error_matches (fault, TILESPOOL_ERROR, TILESPOOL_ERROR_WRONG_SIZE));
        if (rows)
            return NULL;
    } else {
        /* Short rows may have been trimmed, unless they all have one length. */
        is_sure = !measure.is_typo && (measure.width > schema->width || measure.is_even || !rows);
    }
    if (!is_sure && !(is_taller && measure.width == schema->width))
        return NULL;
    return find_other_size (reader, &measure, is_sure);
}

static gboolean
choose_size (Reader *reader, GError **error)
{
    const Schema *other =
        schema_has_choice_of_size (reader->schema) ? guess_other_size (reader) : NULL;

    if (!other)
        return TRUE;
    reader->schema = other;
    classify_lines (reader);
    return import_take_size (reader->import, other->width, other->height, error);
}

static gboolean
read_grids (Import *import, const Lines *lines, GError **error)
{
    g_autoptr (GString) kinds = g_string_new (NULL);
    g_autoptr (GError) fault = NULL;
    g_autofree gsize *lengths = g_new (gsize, lines->count + 1);
    Reader reader = { import, import->project->schema, lines, kinds, .lengths = lengths };

    for (guint i = 0; i < lines->count; i++) {
        lengths[i] = g_utf8_strlen (lines->at[i], -1);
        g_strchomp (lines->at[i]);
    }
    classify_lines (&reader);
    if (!choose_size (&reader, error))
        return FALSE;
    text_layout_note_spare_titles (import, kinds->str, lines->at);
    if (check_rows (&reader, &fault) && read_levels (&reader, &fault))
        return TRUE;
    if (import->options->crop &&
        g_error_matches (fault, TILESPOOL_ERROR, TILESPOOL_ERROR_WRONG_SIZE))
        return read_levels_of_any_size (&reader, error);
    g_propagate_error (error, g_steal_pointer (&fault));
    return FALSE;
}

static gboolean
read_text (Import *import, GBytes *bytes, GError **error)
{
    const Schema *schema = import->project->schema;
    g_autoptr (Lines) lines = lines_from_bytes (bytes, error);

    if (!lines)
        return FALSE;
    if (schema_is_free (schema))
        return map_text_read (import, bytes, error);
    if (!schema->rooms && !schema->most_height)
        return (is_from_corpus (lines) ? read_corpus : read_grids) (import, lines, error);
    for (guint i = 0; i < lines->count; i++)
        g_strstrip (lines->at[i]);
    if ((schema->rooms ? room_text_read : layered_text_read) (import, lines->at, error))
        return TRUE;
    /* These levels cannot be cropped, so that must not be offered. */
    if (error && g_error_matches (*error, TILESPOOL_ERROR, TILESPOOL_ERROR_WRONG_SIZE))
        (*error)->code = TILESPOOL_ERROR_INPUT;
    return FALSE;
}

/* A room leaves out its last layers while they are empty, as other tools know only its tiles. */
static guint
count_written_layers (const Level *level)
{
    gsize end = level->schema->n_layers * level_area (level);

    while (level->schema->rooms && end > 1 && level->tiles[end - 1] == 0)
        end--;
    return (end - 1) / level_area (level) + 1;
}

static GBytes *
write_text (const Project *project, const ExportOptions *options, GError **error)
{
    g_autoptr (Playlist) levels = playlist_or_all (options->levels, project_n_levels (project));
    GString *text = g_string_new (NULL);

    for (guint i = 0; i < levels->len; i++) {
        const Level *level = project_level (project, playlist_get (levels, i));
        guint n_layers = count_written_layers (level);

        if (i > 0)
            g_string_append_c (text, '\n');
        for (guint y = 0; y < level->height; y++) {
            for (guint layer = 0; layer < n_layers; layer++) {
                g_autofree char *row = level_dup_row (level, layer, y);

                g_string_append_printf (text, "%s%c", row, layer + 1 < n_layers ? ' ' : '\n');
            }
        }
    }
    return g_string_free_to_bytes (text);
}

const Format txt_format = {
    .key = "txt",
    .name = N_ ("Text levels"),
    .extensions = (const char *const[]){ "txt", NULL },
    .drops = KEEPS_ONLY_LAYERS,
    .read = read_text,
    .write = write_text,
};
