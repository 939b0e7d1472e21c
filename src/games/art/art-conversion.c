#include "games/art/art-conversion.h"

#include "machines/zx81/charset.h"
#include "project/area.h"
#include "project/art-json.h"

#include <stdlib.h>

#define SIDE ZX81_GLYPH_SIZE
#define MOST_INKS 4
#define LUMINANCE 0x0F /* a colour's low bits */
#define FILLED_PERCENT 80
#define PAINTED_PERCENT 60
#define LIGHT 0x0A /* as a luminance */

/* The frame to convert, which comes from the other machine's sheet (the twin). */
typedef struct {
    const SheetKind *kind;
    const guint8 *values;
    gboolean mirrored;
} Source;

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

/* A game whose first tile has no twin draws its levels on that tile. */
gboolean
art_field_is_black (const Project *project)
{
    const Art *art = project_art (project, ART_ZX81);

    return !art->kind->sheets[0].twin && *art_frame (art, 0, 0) & ZX81_INVERSE;
}

guint8
art_find_blank (const Project *project, SheetId id)
{
    const SheetKind *kind = schema_sheet (project->schema, id);

    if (kind->screen)
        return kind->screen->blank;
    return kind->medium == MEDIUM_CHARACTERS && !sheet_is_shaded (kind) &&
                   art_field_is_black (project)
               ? ZX81_INVERSE
               : 0;
}

/* On a black field a figure keeps its default's black or white square, by which players tell the
 * sides apart. */
static gboolean
is_light_on_black (const Project *project, SheetId id)
{
    const SheetKind *kind = schema_sheet (project->schema, id);
    g_autoptr (Art) defaults = NULL;

    if (sheet_is_shaded (kind) || !art_field_is_black (project))
        return FALSE;
    if (!sheet_is_figure (kind))
        return TRUE;
    defaults = art_new_default (project->schema->art[id.art]);
    return *art_frame (defaults, id.sheet, 0) >= ZX81_INVERSE;
}

void
art_convert_greys (const Project *project, SheetId id, const GreyPicture *picture,
                   const GPtrArray *taken, guint8 *codes)
{
    const SheetKind *kind = schema_sheet (project->schema, id);
    const gboolean is_negative = is_light_on_black (project, id);
    const gsize n_points = (gsize) picture->width * picture->height;
    g_autofree guint8 *tones = g_memdup2 (picture->tones, n_points);
    g_autofree guint8 *ground = g_malloc (sheet_frame_size (kind));
    g_autoptr (GPtrArray) avoided = g_ptr_array_new ();
    gboolean is_blank = TRUE;

    for (gsize i = 0; i < n_points; i++) {
        is_blank &= tones[i] == TONE_WHITE;
        tones[i] = is_negative ? TONE_BLACK - tones[i] : tones[i];
    }
    memset (ground, is_negative ? ZX81_INVERSE : ZX81_SPACE, sheet_frame_size (kind));
    if (taken)
        g_ptr_array_extend (avoided, (GPtrArray *) taken, NULL, NULL);
    /* However faint it is, a figure or a lone character must not vanish. */
    if (!is_blank && (sheet_is_figure (kind) || sheet_frame_size (kind) == 1))
        g_ptr_array_add (avoided, ground);
    characters_match (&(GreyPicture){ tones, picture->width, picture->height, is_negative }, kind,
                      avoided, codes);
}

static int
luminance (const Art *art, const Ink *ink)
{
    return art_ink_colour (art, ink) & LUMINANCE;
}

/* A story's picture is dark on white like its page, and a screen is light on dark. In both, dim
 * inks turn grey. */
static void
find_picture_tones (const Art *art, const SheetKind *kind, guint8 *tones)
{
    int contrasts[MOST_INKS] = { 0 }, strongest = 1;

    for (guint ink = 1; ink <= kind->value_mask; ink++) {
        contrasts[ink] = abs (luminance (art, &kind->inks[ink]) - luminance (art, kind->inks));
        strongest = MAX (strongest, contrasts[ink]);
    }
    tones[0] = kind->screen ? TONE_BLACK : TONE_WHITE;
    for (guint ink = 1; ink <= kind->value_mask; ink++) {
        const int dimness = TONE_BLACK * (strongest - contrasts[ink]) / strongest * 2 / 3;

        tones[ink] = kind->screen ? dimness : TONE_BLACK - dimness;
    }
}

/* The ink that the ZX81's tiles mostly show as white. So a new tile's ground matches the others'.
 */
static guint
find_ground_ink (const Art *characters, const Art *pixels)
{
    guint counts[MOST_INKS] = { 0 }, ground = 0;

    for (guint sheet = 0; sheet < characters->kind->n_sheets; sheet++) {
        const SheetKind *kind = &characters->kind->sheets[sheet];
        const SheetKind *twin;
        const guint8 *inks;

        if (kind->group != GROUP_TILES || !kind->twin)
            continue;
        twin = &pixels->kind->sheets[kind->twin->id.sheet];
        inks = art_frame (pixels, kind->twin->id.sheet, 0);
        for (guint i = 0; i < sheet_frame_size (twin); i++) {
            const guint column = i % twin->width * kind->width / twin->width;
            const guint row = i / twin->width * kind->height / twin->height;

            counts[inks[i]] +=
                art_frame (characters, sheet, 0)[row * kind->width + column] == ZX81_SPACE;
        }
    }
    for (guint ink = 1; ink < MOST_INKS; ink++)
        ground = counts[ink] > counts[ground] ? ink : ground;
    return ground;
}

static guint
percent_in_ink (const Source *source, guint ink)
{
    const gsize size = sheet_frame_size (source->kind);
    gsize count = 0;

    for (gsize i = 0; i < size; i++)
        count += source->values[i] == ink;
    return (guint) (100 * count / MAX (size, 1));
}

/* Figures are black, so the ground is white whatever its colour. Of the other inks the darkest is
 * black and the rest are grey, but a light one that fills the tile is pale. */
static void
find_tile_tones (const Art *art, const Source *source, guint ground, guint8 *tones)
{
    const SheetKind *kind = source->kind;
    guint darkest = !ground, lightest = !ground;

    for (guint ink = 0; ink <= kind->value_mask; ink++) {
        tones[ink] = ink == ground ? TONE_WHITE : TONE_GREY;
        if (ink == ground)
            continue;
        if (luminance (art, &kind->inks[ink]) < luminance (art, &kind->inks[darkest]))
            darkest = ink;
        if (luminance (art, &kind->inks[ink]) >= luminance (art, &kind->inks[lightest]))
            lightest = ink;
    }
    if (luminance (art, &kind->inks[lightest]) >= LIGHT &&
        percent_in_ink (source, lightest) >= FILLED_PERCENT)
        tones[lightest] = TONE_PALE;
    tones[darkest] = TONE_BLACK;
}

/* One character has room for a shape or for a tone. A tile that is mostly painted in dim inks is a
 * flat grey. */
static void
find_lone_tile_tones (const Art *art, const Source *source, guint8 *tones)
{
    guint dim_percent = 0;

    for (guint ink = 1; ink <= source->kind->value_mask; ink++)
        if (luminance (art, &source->kind->inks[ink]) < LIGHT)
            dim_percent += percent_in_ink (source, ink);
    if (dim_percent >= PAINTED_PERCENT)
        memset (tones, TONE_GREY, MOST_INKS);
}

/* A figure in the scenery's inks is white where it has the ground's. Its dimmest ink is grey, so
 * that it is more than a silhouette. */
static void
find_figure_tones (const Art *art, const SheetKind *kind, guint ground, guint8 *tones)
{
    guint dimmest = ground == 1 ? 2 : 1;

    for (guint ink = dimmest + 1; ink <= kind->value_mask; ink++)
        if (ink != ground &&
            luminance (art, &kind->inks[ink]) < luminance (art, &kind->inks[dimmest]))
            dimmest = ink;
    tones[dimmest] = TONE_GREY;
    tones[ground] = TONE_WHITE;
}

/* The frames that sheet @id must not look like: those of the tiles and, for a figure, of the
 * enemies, unless they are the same as @source on the other machine too. */
static GPtrArray *
list_rivals (const Project *project, SheetId id, const Source *source)
{
    const Art *art = project_art (project, id.art);
    const SheetKind *kind = &art->kind->sheets[id.sheet];
    GPtrArray *rivals = g_ptr_array_new ();

    for (guint sheet = 0; sheet < art->kind->n_sheets; sheet++) {
        const SheetKind *other = &art->kind->sheets[sheet];

        if (sheet == id.sheet || !other->twin || other->width != kind->width ||
            other->height != kind->height ||
            !(other->group == GROUP_TILES ? other->n_frames == 1
                                          : other->owner && sheet_is_figure (kind)))
            continue;
        if (other->group != kind->group ||
            memcmp (
                art_frame (project_art (project, other->twin->id.art), other->twin->id.sheet, 0),
                source->values, sheet_frame_size (source->kind)) != 0)
            g_ptr_array_add (rivals, (gpointer) art_frame (art, sheet, 0));
    }
    return rivals;
}

static void
pixels_to_characters (const Project *project, SheetId id, const Source *source, guint8 *codes)
{
    const SheetKind *kind = schema_sheet (project->schema, id);
    const Art *art = project_art (project, kind->twin->id.art);
    const int width = (int) source->kind->width, height = (int) source->kind->height;
    g_autofree guint8 *greys = g_malloc (sheet_frame_size (source->kind));
    g_autoptr (GPtrArray) rivals = list_rivals (project, id, source);
    guint8 tones[MOST_INKS] = { TONE_WHITE, TONE_BLACK, TONE_BLACK, TONE_BLACK };

    if (sheet_is_shaded (kind))
        find_picture_tones (art, source->kind, tones);
    else if (kind->group == GROUP_TILES && sheet_frame_size (kind) == 1)
        find_lone_tile_tones (art, source, tones);
    else if (kind->group == GROUP_TILES)
        find_tile_tones (art, source, find_ground_ink (project_art (project, id.art), art), tones);
    else if (source->kind->value_mask > 1)
        find_figure_tones (art, source->kind, find_ground_ink (project_art (project, id.art), art),
                           tones);
    for (int i = 0; i < width * height; i++)
        greys[i] = tones[source_value (source, i % width, i / width)];
    art_convert_greys (project, id, &(GreyPicture){ greys, width, height }, rivals, codes);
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
characters_to_pixels (const Source *source, gboolean is_negative, const SheetKind *kind,
                      guint8 *pixels)
{
    int columns = (int) source->kind->width;

    for (int i = 0; i < (int) sheet_frame_size (source->kind); i++) {
        guint8 code = source_value (source, i % columns, i / columns);

        /* A sprite is the letter itself, without the square that sets it off on a ZX81. */
        if (sheet_is_figure (kind) && zx81_code_is_text (code))
            code = (code & ~ZX81_INVERSE) | (is_negative ? ZX81_INVERSE : 0);
        draw_character (code, is_negative, area_of_character (source->kind, kind, i), kind, pixels);
    }
}

void
art_convert_frame (const Project *project, SheetId id, guint frame, guint8 *values)
{
    const SheetKind *kind = schema_sheet (project->schema, id);
    const SheetId twin = kind->twin->id;
    const guint8 twin_frame = kind->twin->frames[frame];
    const Source source = {
        schema_sheet (project->schema, twin),
        art_frame (project_art (project, twin.art), twin.sheet, twin_frame & ~TWIN_MIRRORED),
        twin_frame & TWIN_MIRRORED,
    };

    if (kind->medium == MEDIUM_CHARACTERS)
        pixels_to_characters (project, id, &source, values);
    else
        characters_to_pixels (
            &source, sheet_is_shaded (kind) ? kind->screen != NULL : art_field_is_black (project),
            kind, values);
}
