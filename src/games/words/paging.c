#include "games/words/paging.h"

#include "games/engines/a5200/easel.h"
#include "machines/zx81/charset.h"

static void
spell_word (const char *word, ArtSet art, GString *spelled)
{
    g_autofree char *capitals = art == ART_A5200 ? a5200_spell (word) : NULL;
    g_autoptr (GByteArray) codes = capitals ? NULL : zx81_codes_from_text (word);

    if (capitals)
        g_string_append (spelled, capitals);
    for (guint i = 0; codes && i < codes->len; i++) {
        const guint8 code = codes->data[i];
        const gboolean is_plain =
            code == ZX81_SPACE || (code < ZX81_INVERSE && zx81_code_is_text (code));

        g_string_append_unichar (spelled, is_plain ? zx81_code_to_char (code) : '?');
    }
}

char *
paging_spell (const char *line, ArtSet art)
{
    g_auto (GStrv) words = g_strsplit (line, " ", 0);
    GString *spelled = g_string_new (NULL);

    for (char **word = words; *word; word++) {
        if (word > words)
            g_string_append_c (spelled, ' ');
        if (**word)
            spell_word (*word, art, spelled);
    }
    return g_string_free (spelled, FALSE);
}

int
paging_measure (const Project *project, const char *line, ArtSet art)
{
    g_autofree char *spelled = paging_spell (line, art);
    const A5200Font font = gallery_font (project);
    int width = 0;

    if (art == ART_ZX81)
        return (int) g_utf8_strlen (spelled, -1);
    for (const char *c = spelled; *c; c++)
        width += (int) a5200_pack_glyph (&font, *c, (guint8[A5200_LETTER_WIDTH]){ 0 }) + 1;
    return width;
}

char *
paging_cut (const Project *project, const char *line, ArtSet art, int width)
{
    g_autofree char *flat = g_strdelimit (g_strdup (line), "\n\r\t", ' ');
    char *spelled = paging_spell (flat, art);

    while (paging_measure (project, spelled, art) > width)
        *g_utf8_prev_char (spelled + strlen (spelled)) = '\0';
    return spelled;
}

static int
line_width (ArtSet art)
{
    return art == ART_ZX81 ? LINE_COLUMNS : LINE_PIXELS;
}

char *
paging_centre (const Project *project, const char *line, ArtSet art)
{
    const int spare = line_width (art) - paging_measure (project, line, art);

    return g_strdup_printf (
        "%*s%s", *line ? MAX (spare, 0) / 2 / paging_measure (project, " ", art) : 0, "", line);
}

/* A line while it is being filled. */
typedef struct {
    const Project *project;
    GPtrArray *lines;
    GString *text;
    int widths[N_STOCK_ART_SETS];
} Filler;

static void
end_line (Filler *filler)
{
    g_ptr_array_add (filler->lines, g_strdup (filler->text->str));
    g_string_truncate (filler->text, 0);
    memset (filler->widths, 0, sizeof filler->widths);
}

static gboolean
try_to_add (Filler *filler, const char *piece)
{
    int widths[N_STOCK_ART_SETS];

    for (ArtSet art = 0; art < N_STOCK_ART_SETS; art++) {
        widths[art] = filler->widths[art] + paging_measure (filler->project, piece, art);
        if (widths[art] > line_width (art))
            return FALSE;
    }
    memcpy (filler->widths, widths, sizeof widths);
    g_string_append (filler->text, piece);
    return TRUE;
}

/* A word that is too long for any line is broken. */
static void
add_word (Filler *filler, const char *word)
{
    g_autofree char *spaced = g_strconcat (" ", word, NULL);

    if (filler->text->len > 0 && try_to_add (filler, spaced))
        return;
    if (filler->text->len > 0)
        end_line (filler);
    if (try_to_add (filler, word))
        return;
    for (const char *c = word; *c; c = g_utf8_next_char (c)) {
        g_autofree char *letter = g_utf8_substring (c, 0, 1);

        if (!try_to_add (filler, letter)) {
            end_line (filler);
            try_to_add (filler, letter);
        }
    }
}

GPtrArray *
paging_wrap (const Project *project, const char *text)
{
    g_autofree char *trimmed = g_strstrip (g_strdup (text));
    g_auto (GStrv) paragraphs = g_strsplit (trimmed, "\n", 0);
    g_autoptr (GString) line = g_string_new (NULL);
    Filler filler = { project, g_ptr_array_new_with_free_func (g_free), line };

    for (char **paragraph = paragraphs; *paragraph; paragraph++) {
        g_auto (GStrv) words = g_strsplit_set (*paragraph, " \t\r", 0);

        for (char **word = words; *word; word++)
            if (**word)
                add_word (&filler, *word);
        end_line (&filler);
    }
    return filler.lines;
}

GPtrArray *
paging_split_speech (const Project *project, const char *text)
{
    g_autoptr (GPtrArray) lines = paging_wrap (project, text);
    g_autoptr (GString) page = g_string_new (NULL);
    GPtrArray *pages = g_ptr_array_new_with_free_func (g_free);

    for (guint i = 0, n_lines = 0; i <= lines->len; i++) {
        const char *line = i < lines->len ? lines->pdata[i] : "";

        if (n_lines == SPEECH_LINES || (n_lines > 0 && !*line)) {
            g_ptr_array_add (pages, g_strdup (page->str));
            g_string_truncate (page, 0);
            n_lines = 0;
        }
        if (*line)
            g_string_append_printf (page, n_lines++ ? "\n%s" : "%s", line);
    }
    return pages;
}

gunichar
paging_find_unshowable (const char *text, ArtSet art)
{
    for (const char *c = text; *c; c = g_utf8_next_char (c)) {
        g_autofree char *letter = NULL;
        g_autofree char *spelled = NULL;

        if (g_ascii_isalnum (*c) || g_unichar_isspace (g_utf8_get_char (c)) ||
            g_unichar_ismark (g_utf8_get_char (c)) ||
            g_utf8_strchr ("?¿？", -1, g_utf8_get_char (c)))
            continue;
        letter = g_utf8_substring (c, 0, 1);
        spelled = paging_spell (letter, art);
        if (strchr (spelled, '?'))
            return g_utf8_get_char (c);
    }
    return 0;
}
