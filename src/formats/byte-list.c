#include "formats/byte-list.h"

#include "base/error.h"
#include "base/text.h"

#include <glib/gi18n-lib.h>

#define SEPARATORS " \t,;|{}[]\""
#define LONGEST_WORD 16
#define FEWEST_BYTES 16 /* in a file that is a list */

typedef struct {
    const char *start;
    gsize length;
} Word;

/* Leaves @text after the word. Returns FALSE at the end. */
static gboolean
next_word (const char **text, Word *word)
{
    word->start = *text + strspn (*text, SEPARATORS);
    word->length = strcspn (word->start, SEPARATORS);
    *text = word->start + word->length;
    return word->length > 0;
}

/* Strips a base marker, such as $ or 0x, from @word. Returns the base, or 0 if it has none. */
static guint
strip_base (Word *word)
{
    static const struct {
        const char *prefix;
        guint base;
    } marks[] = { { "0x", 16 }, { "&h", 16 }, { "$", 16 }, { "&", 16 }, { "#", 16 }, { "%", 2 } };

    for (guint i = 0; i < G_N_ELEMENTS (marks); i++) {
        gsize length = marks[i].prefix[1] ? 2 : 1;

        if (*word->start == *marks[i].prefix && word->length > length &&
            g_ascii_strncasecmp (word->start, marks[i].prefix, length) == 0) {
            *word = (Word){ word->start + length, word->length - length };
            return marks[i].base;
        }
    }
    if (word->length < 2 || g_ascii_tolower (word->start[word->length - 1]) != 'h')
        return 0;
    word->length--;
    return 16;
}

/* -1 if it is not a byte. */
static int
word_value (Word word, guint plain_base)
{
    guint marked = strip_base (&word), base = marked ? marked : plain_base, value = 0;

    if (word.length > (marked ? LONGEST_WORD : 3))
        return -1;
    for (gsize i = 0; i < word.length && value <= G_MAXUINT8; i++) {
        guint digit = g_ascii_xdigit_value (word.start[i]);

        value = digit < base ? value * base + digit : G_MAXUINT;
    }
    return value <= G_MAXUINT8 ? (int) value : -1;
}

/* Semicolons separate the numbers in a spreadsheet's list, but begin a comment in assembly. */
static gboolean
has_semicolon_separators (const Lines *lines)
{
    for (guint i = 0; i < lines->count; i++) {
        const char *line = lines->at[i], *first = strchr (line, ';');

        if (first && strchr (first + 1, ';') && g_ascii_isdigit (*line) && !strchr (line, ','))
            return TRUE;
    }
    return FALSE;
}

static void
strip_comments (const Lines *lines)
{
    const gboolean keeps_semicolons = has_semicolon_separators (lines);
    gboolean in_block = FALSE;

    for (guint i = 0; i < lines->count; i++) {
        for (char *at = lines->at[i]; *at; at++) {
            if (at[0] == (in_block ? '*' : '/') && at[1] == (in_block ? '/' : '*')) {
                in_block = !in_block;
                at[0] = at[1] = ' ';
            } else if (in_block) {
                *at = ' ';
            } else if ((at[0] == '/' && at[1] == '/') || (at[0] == '#' && at[1] == ' ') ||
                       (*at == ';' && !keeps_semicolons)) {
                *at = '\0';
                break;
            }
        }
    }
}

/* What follows a directive such as DEFB, or NULL. */
static const char *
after_directive (const char *line)
{
    static const char *const directives[] = { "db",   "defb", "byte", "byt",
                                              "dc.b", "fcb",  "data", "dta" };
    Word word;

    while (next_word (&line, &word)) {
        const char *colon = memchr (word.start, ':', word.length), *rest = line;
        const char *name = colon ? colon + 1 : word.start;
        gsize length;
        Word first;

        name += *name == '.' || *name == '!';
        length = line - name;
        if (!g_ascii_isalpha (*name) || !next_word (&rest, &first) ||
            word_value (first, 16) + word_value (first, 10) == -2)
            continue;
        for (guint i = 0; i < G_N_ELEMENTS (directives); i++)
            if (length == strlen (directives[i]) &&
                g_ascii_strncasecmp (name, directives[i], length) == 0)
                return line;
    }
    return NULL;
}

/* After any label, address or declaration, if most of that is numbers. Otherwise NULL. */
static const char *
after_label (const char *line)
{
    const char *start = line, *rest;
    guint n_numbers = 0, n_others = 0;
    Word word;

    for (const char *at = line; *at; at++)
        if (*at == ':' || *at == '=')
            start = at + 1;
    for (rest = start; next_word (&rest, &word);) {
        gboolean is_number = word_value (word, 16) >= 0 || word_value (word, 10) >= 0;

        n_numbers += is_number;
        n_others += !is_number;
    }
    return n_numbers > n_others ? start : NULL;
}

/* Returns the numbers of each line, or NULL for a line without any. If any line has a directive
 * such as DEFB, the lines without one are ignored. */
static const char **
find_numbers (const Lines *lines, gboolean *has_directives)
{
    const char **numbers = g_new0 (const char *, lines->count + 1);

    strip_comments (lines);
    *has_directives = FALSE;
    for (guint i = 0; i < lines->count; i++)
        *has_directives |= (numbers[i] = after_directive (lines->at[i])) != NULL;
    for (guint i = 0; i < lines->count && !*has_directives; i++)
        numbers[i] = after_label (lines->at[i]);
    return numbers;
}

static guint
find_plain_base (const char **numbers, guint n_lines)
{
    gboolean looks_hexadecimal = FALSE;
    Word word;

    for (guint i = 0; i < n_lines; i++) {
        for (const char *rest = numbers[i]; rest && next_word (&rest, &word);) {
            if (strip_base (&word) || word_value (word, 16) < 0) {
                if (word_value (word, 10) > 99)
                    return 10;
            } else if (word.length != 2) {
                return 10;
            } else {
                looks_hexadecimal |= *word.start == '0' || word_value (word, 10) < 0;
            }
        }
    }
    return looks_hexadecimal ? 16 : 10;
}

static gboolean
is_blank (const char *line)
{
    return line[strspn (line, SEPARATORS)] == '\0';
}

/* A text level's guards and some games' tiles are digits too, so a few numbers prove nothing. */
gboolean
byte_list_recognise (GBytes *bytes)
{
    g_autoptr (Lines) lines = lines_from_start (bytes);
    gboolean has_directives;
    g_autofree const char **numbers = find_numbers (lines, &has_directives);
    guint n_above_zero = 0, n_other_lines = 0;
    Word word;

    for (guint i = 0; i < lines->count; i++) {
        n_other_lines += !numbers[i] && !is_blank (lines->at[i]);
        for (const char *rest = numbers[i]; rest && next_word (&rest, &word);)
            n_above_zero += word_value (word, 16) > 0 || word_value (word, 10) > 0;
    }
    return n_above_zero >= FEWEST_BYTES && (has_directives || n_above_zero > 4 * n_other_lines);
}

GBytes *
byte_list_parse (Import *import, GBytes *bytes, GError **error)
{
    g_autoptr (Lines) lines = lines_from_bytes (bytes, error);
    g_autoptr (GByteArray) list = g_byte_array_new ();
    g_autofree const char **numbers = NULL;
    gboolean has_directives;
    guint base;
    Word word;

    if (!lines)
        return NULL;
    numbers = find_numbers (lines, &has_directives);
    base = find_plain_base (numbers, lines->count);
    for (guint i = 0; i < lines->count; i++) {
        if (!numbers[i] && !is_blank (lines->at[i]))
            import_note (import, _ ("Line %u is not a list of bytes, and is dropped"), i + 1);
        for (const char *rest = numbers[i]; rest && next_word (&rest, &word);) {
            int value = word_value (word, base);

            if (value < 0) {
                g_autofree char *shown =
                    g_utf8_make_valid (word.start, (gssize) MIN (word.length, LONGEST_WORD));

                fail (error, TILESPOOL_ERROR_INPUT,
                      _ ("Line %u: “%s” is not a byte, from 0 to 255"), i + 1, shown);
                return NULL;
            }
            g_byte_array_append (list, &(guint8){ value }, 1);
        }
    }
    return g_byte_array_free_to_bytes (g_steal_pointer (&list));
}
