#include "machines/a5200/runtime/lettering.h"

#include "base/latin.h"
#include "machines/a5200/runtime/digits.h"

#include <string.h>

#define SPACE_WIDTH 2
#define LINE_GAP 2
#define TEXT_WIDTH (A5200_CANVAS_WIDTH - 8)
#define LAST_COLUMN 0x80

G_STATIC_ASSERT (DIGIT_HEIGHT == A5200_GLYPH_HEIGHT);

typedef struct {
    const guint8 *pixels; /* from its first inked column */
    int stride;
    int width;
} Glyph;

char *
a5200_spell (const char *text)
{
    g_autofree char *ascii = latin_spell (text, "");
    GString *spelled = g_string_new (NULL);

    /* Stand-ins for signs that the font lacks. */
    g_strdelimit (ascii, "_~", '-');
    g_strdelimit (ascii, "[{<", '(');
    g_strdelimit (ascii, "]}>", ')');
    for (const char *c = ascii; *c; c++) {
        if (g_ascii_isalnum (*c) || strchr (A5200_MARKS, *c))
            g_string_append_c (spelled, g_ascii_toupper (*c));
        else if (g_ascii_isgraph (*c))
            g_string_append_c (spelled, '?');
        else if (spelled->len > 0 && spelled->str[spelled->len - 1] != ' ')
            g_string_append_c (spelled, ' ');
    }
    return g_strchomp (g_string_free (spelled, FALSE));
}

static gboolean
column_is_blank (const Glyph *glyph, int x)
{
    for (int y = 0; y < A5200_GLYPH_HEIGHT; y++)
        if (glyph->pixels[y * glyph->stride + x])
            return FALSE;
    return TRUE;
}

static Glyph
cut_glyph (const guint8 *glyphs, gsize index, int width)
{
    Glyph glyph = { glyphs + index * width * A5200_GLYPH_HEIGHT, width, width };

    for (; glyph.width > 0 && column_is_blank (&glyph, 0); glyph.width--)
        glyph.pixels++;
    while (glyph.width > 0 && column_is_blank (&glyph, glyph.width - 1))
        glyph.width--;
    return glyph;
}

static Glyph
find_glyph (const A5200Font *font, char c)
{
    static const guint8 space[SPACE_WIDTH * A5200_GLYPH_HEIGHT];
    static const char marks[] = A5200_MARKS;

    if (c == ' ')
        return (Glyph){ space, SPACE_WIDTH, SPACE_WIDTH };
    if (g_ascii_isupper (c))
        return cut_glyph (font->letters, c - 'A', A5200_LETTER_WIDTH);
    if (g_ascii_isdigit (c))
        return cut_glyph (font->digits, c - '0', A5200_DIGIT_WIDTH);
    return cut_glyph (font->marks, strchr (marks, c) - marks, A5200_LETTER_WIDTH);
}

static int
advance (const A5200Pen *pen, char c)
{
    return (find_glyph (pen->font, c).width + (c != ' ')) * pen->scale_x;
}

static int
measure (const A5200Pen *pen, const char *spelled)
{
    int width = -pen->scale_x;

    for (const char *c = spelled; *c; c++)
        width += advance (pen, *c);
    return width;
}

int
a5200_measure (const A5200Pen *pen, const char *text)
{
    g_autofree char *spelled = a5200_spell (text);

    return measure (pen, spelled);
}

static void
ink (A5200Canvas *canvas, const A5200Pen *pen, int left, int top, const char *spelled, guint8 color)
{
    for (const char *c = spelled; *c; left += advance (pen, *c++)) {
        Glyph glyph = find_glyph (pen->font, *c);

        for (int y = 0; y < A5200_GLYPH_HEIGHT; y++)
            for (int x = 0; x < glyph.width; x++)
                if (glyph.pixels[y * glyph.stride + x])
                    a5200_canvas_fill (canvas, left + x * pen->scale_x, top + y * pen->scale_y,
                                       pen->scale_x, pen->scale_y, color);
    }
}

void
a5200_write (A5200Canvas *canvas, const A5200Pen *pen, int x, int y, const char *text)
{
    g_autofree char *spelled = a5200_spell (text);

    if (pen->shadow && pen->scale_x > 1)
        for (int depth = 1; depth <= 2; depth++)
            ink (canvas, pen, x + 1, y + depth, spelled, pen->shadow);
    ink (canvas, pen, x, y, spelled, pen->color);
}

/* How many characters fit in @width. */
static gsize
count_fitting (const A5200Pen *pen, const char *spelled, int width)
{
    gsize length = 0;

    for (width += pen->scale_x; spelled[length]; length++) {
        width -= advance (pen, spelled[length]);
        if (width < 0)
            break;
    }
    return length;
}

char *
a5200_dup_fitting_text (const A5200Font *font, int width, const char *text)
{
    char *spelled = a5200_spell (text);

    spelled[count_fitting (&(A5200Pen){ font, 0, 0, 1, 1 }, spelled, width)] = '\0';
    return g_strchomp (spelled);
}

/* Adds up to @max_lines to @lines. Returns whether all the text fitted, with no word split. */
static gboolean
wrap (const A5200Pen *pen, const char *rest, guint max_lines, GPtrArray *lines)
{
    gboolean whole = TRUE;

    while (*rest && lines->len < max_lines) {
        gsize length = count_fitting (pen, rest, TEXT_WIDTH);
        const char *space = g_strrstr_len (rest, (gssize) length + 1, " ");

        if (rest[length] && lines->len + 1 == max_lines) {
            length = count_fitting (pen, rest, TEXT_WIDTH - measure (pen, " " A5200_ELLIPSIS));
            g_ptr_array_add (lines, g_strdup_printf ("%.*s" A5200_ELLIPSIS, (int) length, rest));
            return FALSE;
        }
        if (rest[length] && space)
            length = space - rest;
        else if (rest[length])
            whole = FALSE;
        g_ptr_array_add (lines, g_strndup (rest, length));
        rest += length + (rest[length] == ' ');
    }
    return whole && !*rest;
}

static int
line_pitch (const A5200Pen *pen)
{
    return (A5200_GLYPH_HEIGHT + 1) * pen->scale_y + LINE_GAP;
}

static int
lines_height (const A5200Pen *pen, int n_lines)
{
    return (n_lines - 1) * line_pitch (pen) + A5200_GLYPH_HEIGHT * pen->scale_y;
}

/* Makes @pen smaller until the text fits, and returns its lines. */
static GPtrArray *
fit (A5200Pen *pen, int height, const char *text)
{
    g_autofree char *spelled = a5200_spell (text);
    GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

    while (!wrap (pen, spelled, (height - lines_height (pen, 0)) / line_pitch (pen), lines) &&
           pen->scale_y > 1) {
        g_ptr_array_set_size (lines, 0);
        pen->scale_x = MAX (pen->scale_x - 1, 1);
        pen->scale_y--;
    }
    return lines;
}

char *
a5200_dup_shown_text (const A5200Font *font, int height, const char *text)
{
    g_autoptr (GPtrArray) lines = fit (&(A5200Pen){ font, 0, 0, 1, 1 }, height, text);

    g_ptr_array_add (lines, NULL);
    return g_strjoinv (" ", (char **) lines->pdata);
}

void
a5200_write_centred (A5200Canvas *canvas, const A5200Pen *pen, int y, int height, const char *text)
{
    A5200Pen fitted = *pen;
    g_autoptr (GPtrArray) lines = fit (&fitted, height, text);

    y += (height - lines_height (&fitted, (int) lines->len)) / 2;
    for (guint i = 0; i < lines->len; i++, y += line_pitch (&fitted))
        a5200_write (canvas, &fitted, (A5200_CANVAS_WIDTH - measure (&fitted, lines->pdata[i])) / 2,
                     y, lines->pdata[i]);
}

void
a5200_pack_digits (const A5200Font *font, guint8 color, guint8 *strips)
{
    for (guint i = 0; i < 10 * DIGIT_HEIGHT; i++) {
        guint8 pixels[A5200_PIXELS_PER_BYTE] = { 0 };

        memcpy (pixels, font->digits + i * A5200_DIGIT_WIDTH, A5200_DIGIT_WIDTH);
        strips[i] = a5200_pixels_to_byte (pixels) * color;
    }
}

guint
a5200_pack_glyph (const A5200Font *font, char c, guint8 columns[A5200_LETTER_WIDTH])
{
    const Glyph glyph = find_glyph (font, c);
    const guint width = MAX (glyph.width, 1);

    memset (columns, 0, A5200_LETTER_WIDTH);
    for (int x = 0; x < glyph.width; x++)
        for (int y = 0; y < A5200_GLYPH_HEIGHT; y++)
            columns[x] |= glyph.pixels[y * glyph.stride + x] << y;
    columns[width - 1] |= LAST_COLUMN;
    return width;
}
