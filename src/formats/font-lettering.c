#include "formats/font-lettering.h"

#include "formats/picture-art.h"
#include "games/art/art-edit.h"
#include "machines/a5200/runtime/lettering.h"

#include <glib/gi18n-lib.h>

#define SIDE ATARI_GLYPH_SIZE
#define LETTER_LEFT 1         /* the column where a letter begins */
#define STROKE_WEIGHT 4       /* a stroke that is lost or joined counts as so many pixels */
#define MOST_ODD_LETTERS 6    /* a game may have taken a few for its graphics */
#define LEAST_RECOGNISED 0.75 /* see font_has_latin_capitals(); graphics get about a half */
#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

static const struct {
    const char *key;
    const char *characters;
} lettering[] = { { "letters", CAPITALS }, { "digits", "0123456789" }, { "marks", A5200_MARKS } };

/* A glyph's columns or rows, each with its first pixel in bit 7. */
typedef struct {
    guint8 lines[SIDE];
} Outline;

/* Glyphs are in the order of screen codes, which begin at the space. */
static gsize
offset_of (char character)
{
    return (gsize) (character - ' ') * SIDE;
}

static Outline
shape_of (const guint8 *font, char character)
{
    Outline rows;

    memcpy (rows.lines, font + offset_of (character), SIDE);
    return rows;
}

static Outline
transpose (Outline shape)
{
    Outline turned = { 0 };

    for (int line = 0; line < SIDE; line++)
        for (int i = 0; i < SIDE; i++)
            turned.lines[i] |= (shape.lines[line] << i & 0x80) >> line;
    return turned;
}

/* Returns FALSE for a blank shape. */
static gboolean
find_ink (Outline shape, int *first, int *last)
{
    for (*first = 0; *first < SIDE && !shape.lines[*first];)
        ++*first;
    for (*last = SIDE - 1; *last > *first && !shape.lines[*last];)
        --*last;
    return *first < SIDE;
}

/* How many separate strokes there are along a line. */
static int
count_strokes (guint8 line)
{
    return __builtin_popcount (line & ~(line >> 1));
}

/* The lines of @shape that have a bit in @chosen, side by side. */
static Outline
keep_lines (Outline shape, guint chosen)
{
    Outline kept = { 0 };

    for (int i = 0, n_kept = 0; i < SIDE; i++)
        if (chosen >> i & 1)
            kept.lines[n_kept++] = shape.lines[i];
    return kept;
}

static gboolean
is_symmetrical (Outline shape)
{
    int first, last;

    for (find_ink (shape, &first, &last); first < last; first++, last--)
        if (shape.lines[first] != shape.lines[last])
            return FALSE;
    return TRUE;
}

/* Counts lost symmetry, the strokes that would vanish or run together, and the pixels in which each
 * dropped line differs from the closer match of the kept lines on either side. */
static int
measure_loss (Outline shape, int first, int last, guint chosen)
{
    const Outline kept = keep_lines (shape, chosen), before = transpose (shape),
                  after = transpose (kept);
    int loss = is_symmetrical (shape) && !is_symmetrical (kept) ? STROKE_WEIGHT : 0;

    for (int i = 0; i < SIDE; i++)
        loss += STROKE_WEIGHT * (count_strokes (before.lines[i]) - count_strokes (after.lines[i]));
    for (int i = first; i <= last; i++) {
        const int sides[] = { g_bit_nth_msf (chosen, i + 1), g_bit_nth_lsf (chosen, i - 1) };
        int least = SIDE;

        for (guint n = 0; n < G_N_ELEMENTS (sides); n++)
            if (sides[n] >= 0)
                least = MIN (least, __builtin_popcount (shape.lines[i] ^ shape.lines[sides[n]]));
        loss += least;
    }
    return loss;
}

/* Returns @count lines: those from @usual if they have all the ink, and otherwise the ones that
 * keep the shape best. */
static Outline
fit_lines (Outline shape, int count, int usual)
{
    int first, last, least = G_MAXINT;
    guint best = 0;

    find_ink (shape, &first, &last);
    if (last - first < count)
        return keep_lines (shape, ((1u << count) - 1) << CLAMP (usual, last + 1 - count, first));
    for (guint chosen = 1u << first; chosen < 2u << last; chosen += 1u << first) {
        int loss = __builtin_popcount (chosen) == count ? measure_loss (shape, first, last, chosen)
                                                        : G_MAXINT;

        if (loss < least) {
            least = loss;
            best = chosen;
        }
    }
    return keep_lines (shape, best);
}

/* Leaves @pixels alone, and returns FALSE, if the glyph is blank. */
static gboolean
read_glyph (Outline rows, const SheetKind *kind, guint8 *pixels)
{
    const int width = (int) kind->width;

    if (!find_ink (rows, &(int){ 0 }, &(int){ 0 }))
        return FALSE;
    rows = fit_lines (rows, (int) kind->height, 0);
    rows = transpose (fit_lines (transpose (rows), width, LETTER_LEFT));
    for (int i = 0; i < (int) sheet_frame_size (kind); i++)
        pixels[i] = (rows.lines[i / width] << i % width & 0x80) != 0;
    return TRUE;
}

static guint
count_repeats (const guint8 *glyphs, gsize count, gsize size)
{
    guint n_repeats = 0;

    for (gsize i = 1; i < count; i++) {
        gsize same = 0;

        while (memcmp (glyphs + i * size, glyphs + same * size, size) != 0)
            same++;
        n_repeats += same < i;
    }
    return n_repeats;
}

/* Stretches the ink over all the lines. */
static Outline
stretch (Outline shape)
{
    Outline stretched = { 0 };
    int first, last;

    if (find_ink (shape, &first, &last))
        for (int i = 0; i < SIDE; i++)
            stretched.lines[i] = shape.lines[first + (2 * i + 1) * (last - first + 1) / (2 * SIDE)];
    return stretched;
}

static int
count_differences (Outline a, Outline b)
{
    int count = 0;

    a = stretch (transpose (stretch (a)));
    b = stretch (transpose (stretch (b)));
    for (int i = 0; i < SIDE; i++)
        count += __builtin_popcount (a.lines[i] ^ b.lines[i]);
    return count;
}

/* Measures how often a glyph is more like our own drawing of its letter than of another. */
gboolean
font_has_latin_capitals (const guint8 *font)
{
    g_autoptr (Project) plain = project_new (&game_list ()[0]->schema, "");
    g_autoptr (GBytes) bytes = font_write_lettering (plain);
    const guint8 *ours = g_bytes_get_data (bytes, NULL);
    int n_pairs = 0, n_recognised = 0;

    for (const char *letter = CAPITALS; *letter; letter++) {
        const Outline glyph = shape_of (font, *letter);
        const int from_own = count_differences (glyph, shape_of (ours, *letter));

        for (const char *other = CAPITALS; *other; other++) {
            n_pairs += other != letter;
            n_recognised += from_own < count_differences (glyph, shape_of (ours, *other));
        }
    }
    return n_recognised >= LEAST_RECOGNISED * n_pairs;
}

gboolean
font_is_text (const guint8 *font)
{
    guint n_odd = count_repeats (font + offset_of ('A'), strlen (CAPITALS), SIDE);

    for (const char *letter = CAPITALS; *letter; letter++) {
        const Outline rows = shape_of (font, *letter);
        int top, bottom, left, right;

        /* A letter is tall, and has room beside and below it. Scenery runs from edge to edge. */
        n_odd += !find_ink (rows, &top, &bottom) || !find_ink (transpose (rows), &left, &right) ||
                 bottom - top < SIDE / 2 || (bottom - top == SIDE - 1 && right - left == SIDE - 1);
    }
    return n_odd <= MOST_ODD_LETTERS || font_has_latin_capitals (font);
}

static gboolean
is_narrowed (Outline rows, const SheetKind *kind)
{
    int left, right;

    return find_ink (transpose (rows), &left, &right) && right - left >= (int) kind->width;
}

/* At three pixels wide, a slashed zero looks like an eight, so this removes the slash. */
static void
hollow_zero (guint8 *zero)
{
    int top = A5200_GLYPH_HEIGHT, bottom = 0;

    for (int i = 0; i < A5200_DIGIT_WIDTH * A5200_GLYPH_HEIGHT; i++) {
        top = zero[i] ? MIN (top, i / A5200_DIGIT_WIDTH) : top;
        bottom = zero[i] ? i / A5200_DIGIT_WIDTH : bottom;
    }
    for (int y = top + 1; y < bottom; y++)
        zero[y * A5200_DIGIT_WIDTH + 1] = 0;
}

static SheetId
lettering_sheet (const Project *project, guint index)
{
    SheetId id;

    picture_art_find_sheet (project->schema, lettering[index].key, &id, NULL);
    return id;
}

void
font_read_lettering (Import *import, const guint8 *font)
{
    g_autoptr (GString) lacking = g_string_new (NULL);

    import_note (import, _ ("Capitals, digits and punctuation become the Atari 5200’s lettering, "
                            "narrowed to fit. The other glyphs are dropped"));
    for (guint i = 0; i < G_N_ELEMENTS (lettering); i++) {
        const SheetId id = lettering_sheet (import->project, i);
        const SheetKind *kind = schema_sheet (import->project->schema, id);
        const char *characters = lettering[i].characters;
        const gboolean are_digits = g_ascii_isdigit (*characters);
        g_autofree guint8 *values = project_dup_sheet (import->project, id);

        for (guint frame = 0; frame < kind->n_frames; frame++)
            if (!read_glyph (shape_of (font, characters[frame]), kind,
                             values + frame * sheet_frame_size (kind)))
                g_string_append_c (lacking, characters[frame]);
        if (are_digits && is_narrowed (shape_of (font, '0'), kind))
            hollow_zero (values);
        if (are_digits && count_repeats (values, kind->n_frames, sheet_frame_size (kind)) > 0)
            import_note (import, _ ("The font’s digits are left out, as some would look alike"));
        else
            art_edit_draw (import->project, id, values);
    }
    if (lacking->len > 0)
        import_note (import, _ ("These are blank in the font, and stay as they were: %s"),
                     lacking->str);
}

GBytes *
font_write_lettering (const Project *project)
{
    guint8 font[ATARI_FONT_SIZE] = { 0 };

    for (guint i = 0; i < G_N_ELEMENTS (lettering); i++) {
        SheetId id = lettering_sheet (project, i);
        const SheetKind *kind = schema_sheet (project->schema, id);
        const guint8 *pixel = art_frame (project_art (project, id.art), id.sheet, 0);

        for (const char *character = lettering[i].characters; *character; character++)
            for (guint n = 0; n < sheet_frame_size (kind); n++)
                font[offset_of (*character) + n / kind->width] |=
                    *pixel++ << (SIDE - 1 - LETTER_LEFT - n % kind->width);
    }
    return g_bytes_new (font, sizeof font);
}
