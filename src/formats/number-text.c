#include "formats/number-text.h"

#define SEPARATORS " \t,;\""
#define FREE_SYMBOLS "."
#define WALL_SYMBOLS "Xx"
#define SHORTEST_SIDE 7 /* of a map, in cells */
#define LONGEST_NUMBER 11
#define MOST_OTHER_LINES 8
#define FEWEST_LETTERED 3

gboolean
number_text_parse (const char *word, gsize length, guint base, gint64 *number)
{
    const gboolean is_negative = length > 1 && *word == '-';
    const gsize mark =
        length > 2 && g_ascii_strncasecmp (word, "0x", 2) == 0 ? 2 : length > 1 && *word == '$';

    base = mark ? 16 : base;
    *number = 0;
    if (length == 0 || length > LONGEST_NUMBER)
        return FALSE;
    for (gsize i = mark + is_negative; i < length; i++) {
        const guint digit = g_ascii_xdigit_value (word[i]);

        if (digit >= base)
            return FALSE;
        *number = *number * base + digit;
    }
    *number = is_negative ? -*number : *number;
    return TRUE;
}

typedef struct {
    guint n_words;
    guint n_numbers;  /* in either base */
    guint n_lettered; /* those that can only be hexadecimal */
    gboolean is_even; /* all the words are of one length */
} Words;

static Words
count_words (const char *line)
{
    Words words = { .is_even = TRUE };
    gsize first_length = 0;
    gint64 number;

    for (gsize length; *(line += strspn (line, SEPARATORS)); line += length) {
        length = strcspn (line, SEPARATORS);
        first_length = words.n_words++ == 0 ? length : first_length;
        words.is_even &= length == first_length;
        if (number_text_parse (line, length, 16, &number)) {
            words.n_numbers++;
            words.n_lettered += !number_text_parse (line, length, 10, &number);
        }
    }
    return words;
}

static gboolean
is_number_row (Words words)
{
    return words.n_numbers >= SHORTEST_SIDE && 4 * words.n_numbers >= 3 * words.n_words;
}

/* A list of bytes has rows of many lengths, or a short last one. A map may have a mistyped row. */
gboolean
number_text_is_map (GBytes *bytes)
{
    g_autoptr (Lines) lines = lines_from_bytes (bytes, NULL);
    guint width = 0, n_rows = 0, n_uneven = 0, n_others = 0;

    for (guint i = lines ? lines->count : 0; i-- > 0 && n_others <= MOST_OTHER_LINES;) {
        const Words words = count_words (lines->at[i]);

        if (!is_number_row (words)) {
            if (n_rows == 0 && words.n_words > 0 && words.n_numbers == words.n_words)
                return FALSE;
            n_others += words.n_words > 0;
            continue;
        }
        width = n_rows++ == 0 ? words.n_words : width;
        n_uneven += words.n_words != width || words.n_numbers < width;
    }
    return n_rows >= SHORTEST_SIDE && n_uneven <= n_rows / SHORTEST_SIDE &&
           n_others <= MIN (MOST_OTHER_LINES, n_rows / 2);
}

static gboolean
is_walk_row (const char *line)
{
    return strpbrk (line, FREE_SYMBOLS WALL_SYMBOLS) &&
           !line[strspn (line, FREE_SYMBOLS WALL_SYMBOLS SEPARATORS)];
}

/* Runner levels may be mostly X, or in the corpus mostly dots, but they never have both. */
gboolean
number_text_is_walkability (GBytes *bytes)
{
    g_autoptr (Lines) lines = lines_from_start (bytes);
    guint n_rows = 0, n_others = 0;
    gboolean has_free = FALSE, has_wall = FALSE;

    for (guint i = 0; i < lines->count; i++) {
        const char *line = lines->at[i];
        const gboolean is_row = is_walk_row (line);

        n_rows += is_row;
        n_others += !is_row && line[strspn (line, SEPARATORS)];
        has_free |= is_row && strpbrk (line, FREE_SYMBOLS);
        has_wall |= is_row && strpbrk (line, WALL_SYMBOLS);
    }
    return n_rows > 2 * n_others + 1 && has_free && (has_wall || n_others == 0);
}

/* A row with a wrong symbol keeps it, so that the reader can name it. */
GBytes *
number_text_from_walkability (GBytes *bytes)
{
    g_autoptr (Lines) lines = lines_from_bytes (bytes, NULL);
    GString *text;

    if (!lines)
        return g_bytes_ref (bytes);
    text = g_string_new (NULL);
    for (guint i = 0; i < lines->count; i++) {
        const char *line = lines->at[i];
        gsize n_symbols = 0;
        gboolean is_row;

        for (const char *at = line; *at; at++)
            n_symbols += strchr (FREE_SYMBOLS WALL_SYMBOLS, *at) != NULL;
        is_row = is_walk_row (line) || 2 * n_symbols > strlen (line);
        for (const char *at = line; *at && is_row; at = g_utf8_next_char (at)) {
            if (strchr (FREE_SYMBOLS WALL_SYMBOLS, *at))
                g_string_append (text, strchr (WALL_SYMBOLS, *at) ? "1," : "0,");
            else if (!strchr (SEPARATORS, *at))
                g_string_append (text, "?,");
        }
        g_string_append_c (text, '\n');
    }
    return g_string_free_to_bytes (text);
}

static void
replace_spaces (char *line)
{
    char *to = line;

    for (const char *from = g_strstrip (line); *from; from++)
        if (*from != ' ')
            *to++ = *from;
        else if (from[1] != ' ')
            *to++ = ',';
    *to = '\0';
}

/* One stray letter among decimal numbers is a typing mistake, not a change of base. */
guint
number_text_separate (const Lines *lines)
{
    guint n_lettered = 0;
    gboolean is_even = TRUE;

    for (guint i = 0; i < lines->count; i++) {
        char *line = lines->at[i];
        const Words words = count_words (line);

        if (words.n_numbers == words.n_words &&
            (strpbrk (line, "0123456789") || words.n_words >= SHORTEST_SIDE)) {
            n_lettered += words.n_lettered;
            is_even &= words.is_even;
        }
        if (2 * words.n_numbers > words.n_words && !strpbrk (g_strchomp (line), ",;\t"))
            replace_spaces (line);
    }
    return n_lettered >= (is_even ? 1 : FEWEST_LETTERED) ? 16 : 10;
}
