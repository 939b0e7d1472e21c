#include "machines/zx81/screen.h"

#include "base/bytes.h"

#define REPEAT 0x40
#define LONGEST_REPEAT 0x3F
#define BANNER_MIDDLE_ROW 11
#define LARGE_SPACE_PIXELS 3
#define LARGE_LINE_PIXELS (2 * ZX81_COLUMNS)
#define HEADING_ROWS (2 * ZX81_LARGE_TEXT_ROWS)
#define FIRST_LARGE_SIGN 0x40 /* no displayable code is near */

/* Large letters are drawn in block pixels, so they can have signs that the ZX81 lacks. */
static const struct {
    char sign;
    guint8 rows[ZX81_GLYPH_SIZE];
} large_signs[] = {
    { '\'', { 0, 0x10, 0x10, 0x20 } },
    { '!', { 0, 0x10, 0x10, 0x10, 0x10, 0, 0x10 } },
    { '&', { 0, 0x10, 0x28, 0x10, 0x2A, 0x44, 0x3A } },
    { '#', { 0, 0x28, 0x7C, 0x28, 0x28, 0x7C, 0x28 } },
};

/* A stretch of character codes. */
typedef struct {
    const guint8 *codes;
    guint length;
} Line;

typedef gboolean (*FitsFunc) (Line line);

void
zx81_screen_fill (Zx81Screen *screen, guint first_row, guint n_rows, guint8 code)
{
    memset (screen->cells[first_row], code, n_rows * ZX81_COLUMNS);
}

static void
write_line (Zx81Screen *screen, guint row, guint column, Line line, guint8 ink)
{
    for (guint i = 0; i < line.length && column + i < ZX81_COLUMNS; i++)
        screen->cells[row][column + i] = line.codes[i] ^ ink;
}

static void
centre_line (Zx81Screen *screen, guint row, Line line, guint8 ink)
{
    write_line (screen, row, (ZX81_COLUMNS - MIN (line.length, ZX81_COLUMNS)) / 2, line, ink);
}

void
zx81_screen_write (Zx81Screen *screen, guint row, guint column, const char *text, guint8 ink)
{
    g_autoptr (GByteArray) codes = zx81_codes_from_text (text);

    write_line (screen, row, column, (Line){ codes->data, codes->len }, ink);
}

static void
centre_text (Zx81Screen *screen, guint row, const char *text, guint8 ink)
{
    g_autoptr (GByteArray) codes = zx81_codes_from_text (text);

    centre_line (screen, row, (Line){ codes->data, codes->len }, ink);
}

/* As zx81_codes_from_text(), with codes for the large signs too. */
static GByteArray *
large_codes_from_text (const char *text)
{
    g_autofree char *spelled = zx81_spell (text);
    GByteArray *codes = g_byte_array_new ();

    for (const char *c = spelled; *c; c = g_utf8_next_char (c)) {
        guint8 code = zx81_code_from_char (g_utf8_get_char (c));

        for (guint i = 0; i < G_N_ELEMENTS (large_signs); i++)
            if (*c == large_signs[i].sign)
                code = FIRST_LARGE_SIGN + i;
        append_byte (codes, code);
    }
    return codes;
}

/* The line's glyphs as columns of pixels, top in bit 0, with one blank column between letters. */
static GByteArray *
large_columns (Line line)
{
    GByteArray *columns = g_byte_array_new ();
    const guint8 gap[LARGE_SPACE_PIXELS] = { 0 };

    for (guint i = 0; i < line.length; i++) {
        guint8 rows[ZX81_GLYPH_SIZE], glyph[ZX81_GLYPH_SIZE] = { 0 };
        int first = ZX81_GLYPH_SIZE, last = -1;

        if (zx81_code_is_displayable (line.codes[i]))
            zx81_glyph (line.codes[i], rows);
        else
            memcpy (rows, large_signs[line.codes[i] - FIRST_LARGE_SIGN].rows, sizeof rows);
        for (int x = 0; x < ZX81_GLYPH_SIZE; x++) {
            for (int y = 0; y < ZX81_GLYPH_SIZE; y++)
                glyph[x] |= (rows[y] >> (7 - x) & 1) << y;
            if (glyph[x]) {
                first = MIN (first, x);
                last = x;
            }
        }
        g_byte_array_append (columns, gap, i > 0);
        if (last < 0)
            g_byte_array_append (columns, gap, LARGE_SPACE_PIXELS);
        else
            g_byte_array_append (columns, glyph + first, last - first + 1);
    }
    return columns;
}

static gboolean
fits_large (Line line)
{
    g_autoptr (GByteArray) columns = line.length <= ZX81_COLUMNS ? large_columns (line) : NULL;

    return columns && columns->len <= LARGE_LINE_PIXELS - 2;
}

static gboolean
fits_small (Line line)
{
    return line.length <= ZX81_COLUMNS;
}

static void
centre_large_line (Zx81Screen *screen, guint row, Line line, guint8 ink)
{
    g_autoptr (GByteArray) columns = large_columns (line);
    guint8 pixels[LARGE_LINE_PIXELS] = { 0 };

    for (guint i = 0; i < columns->len; i++)
        pixels[(LARGE_LINE_PIXELS - columns->len) / 2 + i] = columns->data[i];
    for (guint y = 0; y < ZX81_LARGE_TEXT_ROWS; y++) {
        for (guint x = 0; x < ZX81_COLUMNS; x++) {
            guint left = pixels[2 * x] >> 2 * y, right = pixels[2 * x + 1] >> 2 * y;
            guint quarters = (left & 1) | (right & 1) << 1 | (left & 2) << 1 | (right & 2) << 2;

            screen->cells[row + y][x] = zx81_code_from_quarters (quarters) ^ ink;
        }
    }
}

/* Breaks @text between words. A word too long for any line gets a line of its own. */
static GArray *
wrap (Line text, FitsFunc fits)
{
    GArray *lines = g_array_new (FALSE, FALSE, sizeof (Line));

    for (guint start = 0; start < text.length; start++) {
        Line line = { text.codes + start, 0 };

        if (text.codes[start] == ZX81_SPACE)
            continue;
        for (guint end = start + 1; end <= text.length; end++) {
            if (text.codes[end - 1] == ZX81_SPACE ||
                (end < text.length && text.codes[end] != ZX81_SPACE))
                continue;
            if (line.length > 0 && !fits ((Line){ line.codes, end - start }))
                break;
            line.length = end - start;
        }
        g_array_append_val (lines, line);
        start += line.length;
    }
    return lines;
}

/* Text that is broken between words: in large letters made of quarter blocks if it fits that way,
 * and otherwise in ordinary ones. */
typedef struct {
    GByteArray *codes;
    GArray *lines;
    gboolean is_large;
} Headline;

static void
headline_clear (Headline *headline)
{
    g_byte_array_unref (headline->codes);
    g_array_unref (headline->lines);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Headline, headline_clear)

static Headline
fit_headline (const char *text, guint n_rows)
{
    Headline headline = { large_codes_from_text (text) };

    headline.lines = wrap ((Line){ headline.codes->data, headline.codes->len }, fits_large);
    headline.is_large = headline.lines->len * ZX81_LARGE_TEXT_ROWS <= n_rows;
    for (guint i = 0; i < headline.lines->len; i++)
        headline.is_large &= fits_large (g_array_index (headline.lines, Line, i));
    if (headline.is_large)
        return headline;
    headline_clear (&headline);
    headline.codes = zx81_codes_from_text (text);
    headline.lines = wrap ((Line){ headline.codes->data, headline.codes->len }, fits_small);
    g_array_set_size (headline.lines, MIN (headline.lines->len, n_rows));
    return headline;
}

void
zx81_screen_write_headline (Zx81Screen *screen, guint first_row, guint n_rows, const char *text,
                            guint8 ink)
{
    g_auto (Headline) headline = fit_headline (text, n_rows);
    const guint pitch = headline.is_large ? ZX81_LARGE_TEXT_ROWS : 1;
    const guint top = first_row + (n_rows - headline.lines->len * pitch) / 2;

    for (guint i = 0; i < headline.lines->len; i++)
        (headline.is_large ? centre_large_line : centre_line) (
            screen, top + i * pitch, g_array_index (headline.lines, Line, i), ink);
}

void
zx81_screen_start_title (Zx81Screen *screen, const char *title, const char *author,
                         const char *prompt)
{
    zx81_screen_fill (screen, 0, ZX81_ROWS, ZX81_BLACK);
    zx81_screen_write_headline (screen, 1, HEADING_ROWS, title, ZX81_INVERSE);
    centre_text (screen, 9, author, ZX81_INVERSE);
    centre_text (screen, 22, prompt, 0);
}

static void
read_line (Line line, GString *text)
{
    for (guint i = 0; i < MIN (line.length, ZX81_COLUMNS); i++)
        g_string_append_unichar (
            text, zx81_code_is_displayable (line.codes[i])
                      ? zx81_code_to_char (line.codes[i])
                      : (gunichar) large_signs[line.codes[i] - FIRST_LARGE_SIGN].sign);
}

char *
zx81_dup_shown_heading (const char *title)
{
    g_auto (Headline) headline = fit_headline (title, HEADING_ROWS);
    GString *text = g_string_new (NULL);

    for (guint i = 0; i < headline.lines->len; i++) {
        g_string_append (text, i > 0 ? " " : "");
        read_line (g_array_index (headline.lines, Line, i), text);
    }
    return g_string_free (text, FALSE);
}

char *
zx81_dup_shown_line (const char *text)
{
    g_autoptr (GByteArray) codes = zx81_codes_from_text (text);
    GString *shown = g_string_new (NULL);

    read_line ((Line){ codes->data, codes->len }, shown);
    return g_string_free (shown, FALSE);
}

static void
append_place (GByteArray *packed, guint row, guint column)
{
    append_word (packed, 1 + row * (ZX81_COLUMNS + 1) + column);
}

/* Cells are numbered row by row. */
static void
pack_cells (const Zx81Screen *screen, guint first_cell, guint n_cells, GByteArray *packed)
{
    const guint8 *cells = (const guint8 *) screen->cells + first_cell;

    append_place (packed, first_cell / ZX81_COLUMNS, first_cell % ZX81_COLUMNS);
    for (guint i = 0; i < n_cells; i++) {
        guint8 *last = &packed->data[packed->len - 1];

        g_assert (zx81_code_is_displayable (cells[i]));
        if (i == 0 || cells[i] != cells[i - 1])
            append_byte (packed, cells[i]);
        else if (*last & REPEAT && *last < (REPEAT | LONGEST_REPEAT))
            ++*last;
        else
            append_byte (packed, REPEAT | 1);
    }
    append_byte (packed, REPEAT);
}

void
zx81_pack_words (guint row, guint column, const char *text, GByteArray *packed)
{
    g_autoptr (GByteArray) codes = zx81_codes_from_text (text);

    append_place (packed, row, column);
    for (guint i = 0; i < codes->len; i++)
        append_byte (packed, codes->data[i] ^ ZX81_INVERSE);
    append_byte (packed, REPEAT);
}

void
zx81_screen_pack (const Zx81Screen *screen, guint first_row, guint n_rows, GByteArray *packed)
{
    pack_cells (screen, first_row * ZX81_COLUMNS, n_rows * ZX81_COLUMNS, packed);
}

void
zx81_pack_message (guint row, guint first_column, const char *text, GByteArray *packed)
{
    g_autoptr (GByteArray) codes = zx81_codes_from_text (text);
    guint width = ZX81_COLUMNS - first_column;
    Zx81Screen screen;

    zx81_screen_fill (&screen, row, 1, ZX81_BLACK);
    zx81_screen_write (&screen, row, first_column + (width - MIN (codes->len, width)) / 2, text,
                       ZX81_INVERSE);
    pack_cells (&screen, row * ZX81_COLUMNS + first_column, width, packed);
}

void
zx81_pack_blank_message (guint row, guint first_column, GByteArray *packed)
{
    append_word (packed, 1 + row * (ZX81_COLUMNS + 1) + first_column);
    for (guint column = first_column; column < ZX81_COLUMNS; column++)
        append_byte (packed, ZX81_BLACK);
    append_byte (packed, REPEAT);
}

void
zx81_pack_banner (const char *text, gboolean large, GByteArray *packed)
{
    guint n_rows = (large ? ZX81_LARGE_TEXT_ROWS : 1) + 2;
    guint first_row = BANNER_MIDDLE_ROW - n_rows / 2;
    Zx81Screen screen;

    zx81_screen_fill (&screen, first_row, n_rows, ZX81_BLACK);
    zx81_screen_write_headline (&screen, first_row + 1, n_rows - 2, text, ZX81_INVERSE);
    zx81_screen_pack (&screen, first_row, n_rows, packed);
}
