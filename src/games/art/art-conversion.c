#include "games/art/art-conversion.h"

#include "machines/zx81/charset.h"
#include "project/area.h"

#include <stdlib.h>

#define SIDE ZX81_GLYPH_SIZE
#define N_CHARACTERS 128
#define FULL 64     /* the blackness of a wholly black point */
#define SHARPNESS 4 /* how much more a point counts than each of its neighbours */

/* The frame to convert, which comes from the other machine's sheet (the twin). */
typedef struct {
    const SheetKind *kind;
    const guint8 *values;
    gboolean mirrored;
    gboolean is_imported; /* an imported picture, and not a sheet's frame */
} Source;

/* The blackness of each point in one character's square. */
typedef struct {
    gint16 points[SIDE * SIDE];
} Patch;

gboolean
sheet_is_figure (const SheetKind *kind)
{
    return kind->group == GROUP_SPRITES || kind->group == GROUP_THINGS;
}

gboolean
sheet_is_shaded (const SheetKind *kind)
{
    return kind->screen || kind->group == GROUP_STORY;
}

static guint8
source_value (const Source *source, int x, int y)
{
    int width = (int) source->kind->width;

    return source->values[y * width + (source->mirrored ? width - 1 - x : x)];
}

/* The pixels that take the place of the character at @index. */
static Area
area_of_character (const SheetKind *characters, const SheetKind *pixels, guint index)
{
    guint x = index % characters->width, y = index / characters->width;
    guint left = x * pixels->width / characters->width;
    guint top = y * pixels->height / characters->height;

    return (Area){ (int) left, (int) top,
                   (int) ((x + 1) * pixels->width / characters->width - left),
                   (int) ((y + 1) * pixels->height / characters->height - top) };
}

/* Patches are blurred before they are compared, so a line that is one pixel out still matches. */
static Patch
blur (const Patch *sharp)
{
    Patch soft;

    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            int sum = SHARPNESS * sharp->points[y * SIDE + x];

            for (int row = y - 1; row <= y + 1; row++)
                for (int column = x - 1; column <= x + 1; column++)
                    sum +=
                        sharp
                            ->points[CLAMP (row, 0, SIDE - 1) * SIDE + CLAMP (column, 0, SIDE - 1)];
            soft.points[y * SIDE + x] = (gint16) sum;
        }
    }
    return soft;
}

static guint8
nth_character (guint n)
{
    return n < N_CHARACTERS / 2 ? n : ZX81_INVERSE | (n - N_CHARACTERS / 2);
}

static Patch
patch_of_character (guint8 code)
{
    guint8 rows[SIDE];
    Patch patch;

    zx81_glyph (code, rows);
    for (int i = 0; i < SIDE * SIDE; i++)
        patch.points[i] = rows[i / SIDE] << i % SIDE & 0x80 ? FULL : 0;
    return blur (&patch);
}

/* Each point is the mean of four samples, so that no thin line falls between two points. */
static Patch
patch_of_pixels (const Source *source, Area area, const int *blackness)
{
    Patch patch;

    for (int i = 0; i < SIDE * SIDE; i++) {
        int sum = 0;

        for (int sample = 0; sample < 4; sample++) {
            int x = (i % SIDE * 4 + 1 + sample % 2 * 2) * area.width / (4 * SIDE);
            int y = (i / SIDE * 4 + 1 + sample / 2 * 2) * area.height / (4 * SIDE);

            sum += blackness[source_value (source, area.x + x, area.y + y)];
        }
        patch.points[i] = (gint16) (sum / 4);
    }
    return blur (&patch);
}

static int
patch_distance (const Patch *a, const Patch *b)
{
    int sum = 0;

    for (int i = 0; i < SIDE * SIDE; i++) {
        gint16 difference = (gint16) (a->points[i] - b->points[i]);

        sum += difference * difference;
    }
    return sum;
}

static int
contrast (const Art *art, const Ink *inks, guint value)
{
    return abs ((art_ink_colour (art, &inks[value]) & 0xF) - (art_ink_colour (art, inks) & 0xF));
}

/* In a level, every ink is black on white. A story's picture is dark on white like its page, and a
 * screen is light on dark. In those two, dim inks turn grey. */
static void
find_blackness (const Art *art, const SheetKind *kind, int *blackness)
{
    int strongest = 1;

    for (guint value = 1; value <= kind->value_mask; value++)
        strongest = MAX (strongest, contrast (art, kind->inks, value));
    blackness[0] = kind->screen ? FULL : 0;
    for (guint value = 1; value <= kind->value_mask; value++) {
        const int dimness =
            sheet_is_shaded (kind)
                ? FULL * (strongest - contrast (art, kind->inks, value)) / strongest * 2 / 3
                : 0;

        blackness[value] = kind->screen ? dimness : FULL - dimness;
    }
}

static void
pixels_to_characters (const Source *source, const int *blackness, const SheetKind *kind,
                      guint8 *codes)
{
    const gboolean is_picture =
        sheet_is_shaded (kind) || (source->is_imported && sheet_frame_size (kind) > 1);
    Patch candidates[N_CHARACTERS];

    for (guint n = 0; n < N_CHARACTERS; n++)
        candidates[n] = patch_of_character (nth_character (n));
    for (guint i = 0; i < sheet_frame_size (kind); i++) {
        Patch patch =
            patch_of_pixels (source, area_of_character (kind, source->kind, i), blackness);
        int nearest = G_MAXINT;

        for (guint n = 0; n < N_CHARACTERS && nearest > 0; n++) {
            guint8 code = nth_character (n);
            int distance = patch_distance (&patch, &candidates[n]);

            /* A faint part of a tile or sprite must not become a space, or it would vanish. */
            if (code == ZX81_SPACE && distance > 0 && !is_picture)
                continue;
            /* Stray letters spoil a picture, so a letter must match much better to be chosen. */
            if (is_picture && zx81_code_is_text (code))
                distance *= 3;
            if (distance < nearest) {
                nearest = distance;
                codes[i] = code;
            }
        }
    }
}

/* Chooses which of a glyph's rows or columns to use for each of @count lines. Even spacing would
 * lose a letter's strokes, so for text it drops the lines that are most like their neighbours. */
static void
choose_lines (const guint8 lines[SIDE], int count, gboolean is_text, int *chosen)
{
    int kept[SIDE], n_kept = SIDE;

    for (int i = 0; i < SIDE; i++)
        kept[i] = i;
    while (is_text && n_kept > count) {
        int least = G_MAXINT, spare = 0;

        for (int i = 0; i < n_kept; i++) {
            int next = (i + 1) % n_kept;
            guint8 line = lines[kept[i]], next_line = lines[kept[next]];
            /* The last blank line is what keeps letters apart. */
            int loss = __builtin_popcount (line ^ next_line) + (!line != !next_line ? SIDE : 0);

            if (loss < least) {
                least = loss;
                spare = __builtin_popcount (line) < __builtin_popcount (next_line) ? i : next;
            }
        }
        n_kept--;
        memmove (kept + spare, kept + spare + 1, (n_kept - spare) * sizeof *kept);
    }
    for (int i = 0; i < count; i++)
        chosen[i] = kept[(2 * i + 1) * n_kept / (2 * count)];
}

static void
draw_character (guint8 code, gboolean negative, Area area, const SheetKind *kind, guint8 *pixels)
{
    g_autofree int *xs = g_new (int, area.width);
    g_autofree int *ys = g_new (int, area.height);
    guint8 rows[SIDE], columns[SIDE] = { 0 };

    zx81_glyph (code & ~ZX81_INVERSE, rows);
    for (int i = 0; i < SIDE * SIDE; i++)
        columns[i % SIDE] |= (rows[i / SIDE] >> (SIDE - 1 - i % SIDE) & 1) << i / SIDE;
    choose_lines (columns, area.width, zx81_code_is_text (code), xs);
    choose_lines (rows, area.height, zx81_code_is_text (code), ys);
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            gboolean inked = (columns[xs[x]] >> ys[y] & 1) ^ (code >= ZX81_INVERSE) ^ negative;

            pixels[(area.y + y) * kind->width + area.x + x] = inked ? kind->twin->ink : 0;
        }
    }
}

static void
characters_to_pixels (const Source *source, const SheetKind *kind, guint8 *pixels)
{
    int columns = (int) source->kind->width;

    for (int i = 0; i < (int) sheet_frame_size (source->kind); i++) {
        guint8 code = source_value (source, i % columns, i / columns);

        /* A sprite is the letter itself, without the black square that sets it off on a ZX81. */
        if (sheet_is_figure (kind) && zx81_code_is_text (code))
            code &= ~ZX81_INVERSE;
        draw_character (code, kind->screen != NULL, area_of_character (source->kind, kind, i), kind,
                        pixels);
    }
}

void
art_convert_frame (const SheetKind *kind, guint frame, const Art *twin_art, guint8 *values)
{
    guint sheet = kind->twin->id.sheet;
    guint8 twin_frame = kind->twin->frames[frame];
    Source source = { &twin_art->kind->sheets[sheet],
                      art_frame (twin_art, sheet, twin_frame & ~TWIN_MIRRORED),
                      twin_frame & TWIN_MIRRORED };
    int blackness[G_MAXUINT8 + 1];

    if (kind->medium == MEDIUM_CHARACTERS) {
        find_blackness (twin_art, source.kind, blackness);
        pixels_to_characters (&source, blackness, kind, values);
    } else {
        characters_to_pixels (&source, kind, values);
    }
}

void
art_convert_greys (const guint8 *greys, guint width, guint height, const SheetKind *kind,
                   guint8 *codes)
{
    const SheetKind picture = { .width = width, .height = height };
    int blackness[G_MAXUINT8 + 1];

    for (int grey = 0; grey <= G_MAXUINT8; grey++)
        blackness[grey] = grey * FULL / G_MAXUINT8;
    pixels_to_characters (&(Source){ &picture, greys, .is_imported = TRUE }, blackness, kind,
                          codes);
}
