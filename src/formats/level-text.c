#include "formats/level-text.h"

#include "base/error.h"
#include "base/files.h"
#include "formats/layered-text.h"
#include "formats/room-text.h"
#include "formats/text-layout.h"

#include <glib/gi18n-lib.h>

/* A line of tiles with this few other characters is a row with a typing mistake, not a title. */
#define MOST_MISTAKES 2
#define SHORTEST_MISTYPED_ROW 9

typedef struct {
    Project *project;
    GPtrArray *lines; /* without their trailing space; they point into the text */
    GString *kinds;   /* a LineKind for each */
    gboolean padded;  /* rows keep their trailing spaces, so a blank line is never a row */
} Reader;

static gboolean
is_title (const Schema *schema, const char *line)
{
    guint length = 0, tiles = 0, others = 0;

    for (; *line; line = g_utf8_next_char (line), length++) {
        gunichar symbol = g_utf8_get_char (line);

        if (!g_unichar_isspace (symbol)) {
            tiles += layer_kind_find_tile (&schema->layers[0], symbol) >= 0;
            others += layer_kind_find_tile (&schema->layers[0], symbol) < 0;
        }
    }
    if (length == schema->width)
        return others > MOST_MISTAKES;
    return others > MOST_MISTAKES ||
           (others > 0 && (length < SHORTEST_MISTYPED_ROW || tiles <= others));
}

/* Cuts @text into lines in place. */
static void
classify_lines (Reader *reader, char *text)
{
    const Schema *schema = reader->project->schema;
    gboolean any_short = FALSE, any_padding = FALSE;

    for (char *line = text, *next; *line; line = next) {
        gsize length = strcspn (line, "\r\n");
        LineKind kind;

        next = line + length + (g_str_has_prefix (line + length, "\r\n") ? 2 : line[length] != 0);
        line[length] = '\0';
        kind = is_title (schema, line) ? LINE_TITLE : LINE_ROW;
        if (*g_strchomp (line) == '\0' && length < schema->width)
            kind = LINE_BLANK;
        if (kind == LINE_ROW) {
            any_short |= length < schema->width;
            any_padding |= strlen (line) < schema->width;
        }
        g_ptr_array_add (reader->lines, line);
        g_string_append_c (reader->kinds, kind);
    }
    reader->padded = any_padding && !any_short;
}

static gboolean
parse_line (const Reader *reader, Level *level, guint y, guint line, GError **error)
{
    if (level_parse_row (level, 0, y, reader->lines->pdata[line], error))
        return TRUE;
    g_prefix_error (error, _ ("Line %u: "), line + 1);
    return FALSE;
}

/* A bad row explains more than the wrong count of rows that may follow from it. */
static gboolean
check_rows (const Reader *reader, GError **error)
{
    g_autoptr (Level) scratch = level_new (reader->project->schema);

    for (guint line = 0; line < reader->lines->len; line++)
        if (reader->kinds->str[line] == LINE_ROW && !parse_line (reader, scratch, 0, line, error))
            return FALSE;
    return TRUE;
}

static const char *
title_above (const Reader *reader, guint line)
{
    while (line > 0 && reader->kinds->str[line - 1] == LINE_BLANK)
        line--;
    if (line == 0 || reader->kinds->str[line - 1] != LINE_TITLE)
        return "";
    return g_strchug (reader->lines->pdata[line - 1]);
}

static gboolean
read_levels (const Reader *reader, GError **error)
{
    Project *project = reader->project;
    guint height = project->schema->height;
    g_autoptr (GArray) rows =
        text_layout_find_rows (reader->kinds->str, height, reader->padded, error);

    for (guint first = 0; rows && first < rows->len; first += height) {
        g_autoptr (Level) level = level_new (project->schema);
        const guint *lines = &g_array_index (rows, guint, first);

        level_set_name (level, title_above (reader, lines[0]));
        for (guint y = 0; y < height; y++)
            if (!parse_line (reader, level, y, lines[y], error))
                return FALSE;
        if (!project_insert_level (project, project_n_levels (project), level, error))
            return FALSE;
    }
    return rows != NULL;
}

static gboolean
read_text (Project *project, GBytes *bytes, const Codec *codec, GError **error)
{
    g_autofree char *text = text_from_bytes (bytes, error);
    g_autoptr (GPtrArray) lines = g_ptr_array_new ();
    g_autoptr (GString) kinds = g_string_new (NULL);
    Reader reader = { project, lines, kinds };

    if (!text)
        return FALSE;
    if (project->schema->rooms)
        return room_text_read (project, text, error);
    if (project->schema->most_height)
        return layered_text_read (project, text, error);
    classify_lines (&reader, text);
    return check_rows (&reader, error) && read_levels (&reader, error);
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
    .read = read_text,
    .write = write_text,
};
