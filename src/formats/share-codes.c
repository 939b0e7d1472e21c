#include "formats/share-codes.h"

#include "base/error.h"
#include "base/text.h"
#include "formats/classic.h"

#include <glib/gi18n-lib.h>

/* The letters stand for 1 to 52. */
static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

#define LONGEST_RUN 52
#define SHORTEST_CODE 19
#define LINK_PARAMETER "shareLevel="
#define AUTHOR_OFFSET 6 /* in a link's details */
#define BACKUP_START "LODE RUNNER WEB GAME."
#define BACKUP_DETAILS_LENGTH 15

static char
check_letter (guint sum)
{
    return letters[sum % 32];
}

static guint
sum_of (const char *text)
{
    guint sum = 0;

    while (*text)
        sum += (guchar) *text++;
    return sum;
}

static gsize
count_alphanumerics (const char *text)
{
    gsize length = 0;

    while (g_ascii_isalnum (text[length]))
        length++;
    return length;
}

static gboolean
add_code (Import *import, const char *name, const char *code, GError **error)
{
    const char *last = code + MAX (count_alphanumerics (code), 1) - 1;
    guint8 codes[CLASSIC_CELLS];
    guint n_cells = 0, sum = 0;

    for (; code < last; code++) {
        guint count = g_ascii_isalpha (*code) ? strchr (letters, *code++) - letters + 1 : 1;

        for (; count > 0 && g_ascii_isdigit (*code); count--, n_cells++) {
            codes[n_cells % CLASSIC_CELLS] = *code - '0';
            sum += *code - '0';
        }
    }
    if (n_cells != CLASSIC_CELLS)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The code has %u cells, but a level has %d. Copy all of it, on one line"),
                     n_cells, CLASSIC_CELLS);
    if (*last != check_letter (sum))
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The code does not match its check letter, the last. Copy it again"));
    return classic_add_level (import, name, codes, error);
}

/* Where the line's code begins, perhaps a damaged one; or NULL. Unlike a title, it is one
 * long word with many digits. */
static const char *
find_code (const char *line)
{
    const char *link = strstr (line, LINK_PARAMETER);
    gsize length = count_alphanumerics (line), n_digits = 0;

    if (link)
        return link + strlen (LINK_PARAMETER);
    for (gsize i = 0; i < length; i++)
        n_digits += g_ascii_isdigit (line[i]);
    return length >= SHORTEST_CODE / 2 && n_digits >= length / 3 ? line : NULL;
}

/* A link's details are a check letter and then Base64. */
static void
credit_author (Import *import, const char *details)
{
    g_autofree char *text =
        g_uri_unescape_segment (details, details + strcspn (details, "&# "), "");
    g_autofree guchar *decoded = NULL;
    g_autofree char *plain = NULL;
    g_autofree char *author = NULL;
    gsize size = 0;

    if (text && *text)
        decoded = g_base64_decode (text + 1, &size);
    plain = g_strndup ((const char *) decoded, size);
    if (!text || !plain || strlen (plain) < AUTHOR_OFFSET ||
        *text != check_letter (sum_of (plain))) {
        import_note (import, _ ("A link’s author is damaged, and is dropped"));
        return;
    }
    for (gsize end = strlen (plain); end > AUTHOR_OFFSET && plain[end - 1] == '@'; end--)
        plain[end - 1] = '\0';
    author = g_convert (plain + AUTHOR_OFFSET, -1, "UTF-8", "ISO-8859-1", NULL, NULL, NULL);
    import_credit (import, author);
}

static gboolean
read_share (Import *import, GBytes *bytes, GError **error)
{
    g_autoptr (Lines) lines = lines_from_bytes (bytes, error);
    const char *name = "";

    for (guint i = 0; lines && i < lines->count; i++) {
        const char *line = g_strstrip (lines->at[i]), *code = find_code (line);

        if (!code && *line) {
            if (*name)
                import_note (import, _ ("“%s” is not a share code, and is dropped"), name);
            name = line;
        } else if (code) {
            if (!add_code (import, name, code, error))
                return text_blame_line (i + 1, error);
            code += count_alphanumerics (code);
            if (code[0] == '.' && code[1])
                credit_author (import, code + 1);
            if (*(code += strcspn (code, " \t,;")) && code[strspn (code, " \t,;")])
                import_note (import, _ ("Line %u goes on after its code, which is dropped"), i + 1);
            name = "";
        }
    }
    if (*name)
        import_note (import, _ ("“%s” is not a share code, and is dropped"), name);
    return lines != NULL;
}

/* Needs a whole valid code, since some games' text levels are letters and digits too. */
static gboolean
recognises_share (GBytes *bytes)
{
    g_autoptr (Lines) lines = lines_from_start (bytes);

    for (guint i = 0; i < lines->count; i++) {
        const char *code = find_code (g_strstrip (lines->at[i]));
        guint n_cells = 0;

        if (code && code != lines->at[i])
            return TRUE;
        for (; code && g_ascii_isalnum (*code) && g_ascii_isalnum (code[1]); code++) {
            if (g_ascii_isalpha (*code) && !g_ascii_isdigit (code[1]))
                n_cells = G_MAXINT;
            n_cells += g_ascii_isdigit (*code) ? 1 : strchr (letters, *code) - letters;
        }
        if (n_cells == CLASSIC_CELLS && g_ascii_isalpha (*code))
            return TRUE;
    }
    return FALSE;
}

static void
append_code (GString *text, const Level *level)
{
    guint sum = 0;

    for (guint start = 0, count; start < CLASSIC_CELLS; start += count) {
        guint8 code = classic_code_at (level, start);

        count = 1;
        while (count < LONGEST_RUN && start + count < CLASSIC_CELLS &&
               classic_code_at (level, start + count) == code)
            count++;
        if (count > 1)
            g_string_append_c (text, count > 2 ? letters[count - 1] : '0' + code);
        g_string_append_c (text, '0' + code);
        sum += code * count;
    }
    g_string_append_printf (text, "%c\n", check_letter (sum));
}

static GBytes *
write_share (const Project *project, const ExportOptions *options, GError **error)
{
    g_autoptr (Playlist) levels = playlist_or_all (options->levels, project_n_levels (project));
    const Schema *schema = project->schema;
    GString *text;

    if (schema->width != CLASSIC_WIDTH || schema->height != CLASSIC_HEIGHT) {
        fail (error, TILESPOOL_ERROR_INPUT,
              _ ("A share code holds a level of %d by %d, but these are %u by %u. Export them as "
                 "text"),
              CLASSIC_WIDTH, CLASSIC_HEIGHT, schema->width, schema->height);
        return NULL;
    }
    text = g_string_new (NULL);
    for (guint i = 0; i < levels->len; i++)
        append_code (text, project_level (project, playlist_get (levels, i)));
    return g_string_free_to_bytes (text);
}

const Format share_format = {
    .key = "share",
    .name = N_ ("Share codes"),
    .extensions = (const char *const[]){ "share", NULL },
    .suits = classic_suits,
    .drops = KEEPS_ONLY_LAYERS,
    .recognises = recognises_share,
    .read = read_share,
    .write = write_share,
};

/* Backups */

typedef struct {
    Import *import;
    const Lines *lines;
    guint line; /* the next one */
    char version;
    guint n_levels;
    guint promised_sum;
    guint sum; /* of the characters after the first line, as they were before any editor had them */
} Backup;

static guint
hex_field (const guchar *digits, guint length)
{
    g_autofree char *field = g_strndup ((const char *) digits, length);

    return g_ascii_strtoull (field, NULL, 16);
}

static int
find_heading (const Lines *lines)
{
    for (guint i = 0; i < lines->count; i++)
        if (g_str_has_prefix (lines->at[i] + strspn (lines->at[i], " \t"), BACKUP_START))
            return (int) i;
    return -1;
}

/* The heading is BACKUP_START, then a date, the player and Base64 details, separated by dots. */
static gboolean
read_heading (Backup *backup, GError **error)
{
    int line = find_heading (backup->lines);
    char *heading = line < 0 ? NULL : strstr (backup->lines->at[line], BACKUP_START);
    char *last_dot = heading ? strrchr (heading, '.') : NULL;
    gsize size = 0;
    g_autofree guchar *details = heading ? g_base64_decode (last_dot + 1, &size) : NULL;
    const char *player;

    if (size != BACKUP_DETAILS_LENGTH || (details[0] != '1' && details[0] != '2'))
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The file does not begin as a backup of version 1 or 2 does"));
    backup->line = line + 1;
    backup->version = (char) details[0];
    backup->n_levels = hex_field (details + 1, 2);
    backup->promised_sum = hex_field (details + 9, 4);
    *last_dot = '\0';
    if (last_dot >= heading + strlen (BACKUP_START) &&
        (player = strchr (heading + strlen (BACKUP_START), '.')))
        import_credit (backup->import, player + 1);
    return TRUE;
}

/* Version 1 has plain rows, and then a check letter. */
static gboolean
read_plain_level (Backup *backup, GError **error)
{
    g_autoptr (Level) level = level_new (backup->import->project->schema);
    guint sum = 0;
    char letter[] = "?";

    for (guint y = 0; y < CLASSIC_HEIGHT; y++, backup->line++) {
        g_autofree char *row = NULL;

        if (!level_parse_row (level, 0, y, g_strchomp (backup->lines->at[backup->line]), error))
            return FALSE;
        row = level_dup_row (level, 0, y);
        sum += sum_of (row);
    }
    *letter = check_letter (sum);
    if (!g_str_equal (g_strstrip (backup->lines->at[backup->line]), letter))
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The level above does not match this check letter"));
    backup->sum += sum + *letter + (CLASSIC_HEIGHT + 1) * '\n';
    return import_add_level (backup->import, level, error);
}

static gboolean
read_coded_level (Backup *backup, GError **error)
{
    const char *code = g_strstrip (backup->lines->at[backup->line]);

    if (!*code)
        return TRUE;
    backup->sum += sum_of (code) + '\n';
    return add_code (backup->import, "", code, error);
}

static gboolean
read_lrwg (Import *import, GBytes *bytes, GError **error)
{
    g_autoptr (Lines) lines = lines_from_bytes (bytes, error);
    Backup backup = { import, lines };
    gboolean plain;

    if (!lines || !read_heading (&backup, error))
        return FALSE;
    plain = backup.version == '1';
    backup.sum = plain ? 0 : '\n';
    for (; backup.line + (plain ? CLASSIC_HEIGHT : 0) < lines->count; backup.line++)
        if (!(plain ? read_plain_level : read_coded_level) (&backup, error))
            return text_blame_line (backup.line + 1, error);
    if (project_n_levels (import->project) != backup.n_levels)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     ngettext ("The first line promises %u level, but the file has %u",
                               "The first line promises %u levels, but the file has %u",
                               backup.n_levels),
                     backup.n_levels, project_n_levels (import->project));
    return (backup.sum & G_MAXUINT16) == backup.promised_sum ||
           fail (error, TILESPOOL_ERROR_INPUT,
                 _ ("The levels do not match the first line’s checksum. Restore the file from a "
                    "copy"));
}

static gboolean
recognises_lrwg (GBytes *bytes)
{
    g_autoptr (Lines) lines = lines_from_start (bytes);

    return find_heading (lines) >= 0;
}

const Format lrwg_format = {
    .key = "lrwg",
    .name = N_ ("TotalRecall backup"),
    .extensions = (const char *const[]){ "lrwg", NULL },
    .suits = classic_suits,
    .recognises = recognises_lrwg,
    .read = read_lrwg,
};
