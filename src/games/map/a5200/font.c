#include "games/map/a5200/font.h"

#include "games/map/sheets.h"

#define INVERSE 0x80
#define LOW_BITS_OF_PIXELS 0x5555555555555555

typedef struct {
    guint64 lines; /* the top one is the low byte */
    guint64 uses;
} Glyph;

static gboolean
has_inverses (const Project *project)
{
    return project->schema->shape->mode == SCREEN_ANTIC_2;
}

static guint
count_characters (const Project *project)
{
    return project->schema->shape->tile_width * project->schema->shape->tile_height;
}

static guint64
cut_character (const Project *project, guint tile, guint character)
{
    const Shape *shape = project->schema->shape;
    const gsize n_pixels = map_character_pixels (shape->mode), width = n_pixels * shape->tile_width;
    const guint8 *pixels = art_frame (project_art (project, ART_A5200), tile, 0) +
                           character / shape->tile_width * width * GLYPH_LINES +
                           character % shape->tile_width * n_pixels;
    guint64 lines = 0;

    for (guint y = 0; y < GLYPH_LINES; y++, pixels += width) {
        guint64 line = 0;

        for (guint x = 0; x < n_pixels; x++)
            line = line << (8 / n_pixels) | pixels[x];
        lines |= line << 8 * y;
    }
    return lines;
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
    const Glyph *first = a, *second = b;

    return (first->lines > second->lines) - (first->lines < second->lines);
}

static int
compare_uses (gconstpointer a, gconstpointer b)
{
    const Glyph *first = a, *second = b;

    return (first->uses < second->uses) - (first->uses > second->uses);
}

/* The different Glyphs, the most used first. */
static GArray *
list_glyphs (const Project *project, const TileCounts *tiles)
{
    g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (Glyph));
    GArray *glyphs = g_array_new (FALSE, FALSE, sizeof (Glyph));

    if (tiles->needs_blank)
        g_array_append_vals (all, &(Glyph){ 0, G_MAXINT64 }, 1);
    for (guint tile = 0; tile < SHAPE_MOST_TILES; tile++) {
        for (guint i = 0; tiles->counts[tile] && i < count_characters (project); i++) {
            const guint64 lines = cut_character (project, tile, i);
            const Glyph glyph = { has_inverses (project) ? MIN (lines, ~lines) : lines,
                                  tiles->counts[tile] };

            g_array_append_val (all, glyph);
        }
    }
    g_array_sort (all, compare_lines);
    for (guint i = 0; i < all->len; i++) {
        const Glyph *glyph = &g_array_index (all, Glyph, i);

        if (i > 0 && glyph[-1].lines == glyph->lines)
            g_array_index (glyphs, Glyph, glyphs->len - 1).uses += glyph->uses;
        else
            g_array_append_vals (glyphs, glyph, 1);
    }
    g_array_sort (glyphs, compare_uses);
    return glyphs;
}

guint
map_font_count_glyphs (const Project *project, const TileCounts *tiles)
{
    g_autoptr (GArray) glyphs = list_glyphs (project, tiles);

    return glyphs->len;
}

static guint8
find_nearest_code (const Project *project, const GArray *glyphs, guint64 lines)
{
    const guint n_codes = has_inverses (project) ? 2 * glyphs->len : glyphs->len;
    guint least = G_MAXUINT;
    guint8 nearest = 0;

    for (guint i = 0; i < n_codes && least > 0; i++) {
        const gboolean is_inverse = i >= glyphs->len;
        const guint index = is_inverse ? i - glyphs->len : i;
        guint64 unlike = g_array_index (glyphs, Glyph, index).lines ^ (is_inverse ? ~lines : lines);
        guint count;

        if (!has_inverses (project))
            unlike = (unlike | unlike >> 1) & LOW_BITS_OF_PIXELS;
        count = __builtin_popcountll (unlike);
        if (count < least) {
            least = count;
            nearest = index | (is_inverse ? INVERSE : 0);
        }
    }
    return nearest;
}

MapFont *
map_font_cut (const Project *project, const TileCounts *tiles)
{
    g_autoptr (GArray) glyphs = list_glyphs (project, tiles);
    MapFont *font = g_new0 (MapFont, 1);

    font->n_glyphs = g_array_set_size (glyphs, MIN (glyphs->len, FONT_GLYPHS))->len;
    for (guint i = 0; i < glyphs->len; i++)
        for (guint y = 0; y < GLYPH_LINES; y++)
            font->glyphs[i][y] = g_array_index (glyphs, Glyph, i).lines >> 8 * y & 0xFF;
    for (guint tile = 0; tile < SHAPE_MOST_TILES; tile++)
        for (guint i = 0; tiles->counts[tile] && i < count_characters (project); i++)
            font->codes[tile][i] =
                find_nearest_code (project, glyphs, cut_character (project, tile, i));
    return font;
}
