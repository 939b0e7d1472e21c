#include "formats/key-colour.h"

#include "formats/colour-choice.h"

#define MAGENTA 0xFFFF00FF
#define NEARLY 1200 /* as a colour_distance(), which lets in a console palette's F800F8 */
#define N_CORNERS 4
#define SHADE 6000 /* as a colour_distance() */
#define STRONG_TINT 0x50

static const guint32 usual_keys[] = { MAGENTA, 0xFF00FFFF, 0xFF00FF00 };

/* Whether each of red, green and blue is fully on or off. In art with such a palette, magenta, cyan
 * and green are ordinary colours rather than keys. */
static gboolean
is_primary (guint32 pixel)
{
    for (int shift = 0; shift < 24; shift += 8)
        if ((pixel >> shift & 0xFF) > 0x08 && (pixel >> shift & 0xFF) < 0xF7)
            return FALSE;
    return TRUE;
}

static gboolean
has_only_primaries (const GArray *tiles)
{
    for (guint n = 0; n < tiles->len; n++) {
        const Cutout *tile = &g_array_index (tiles, Cutout, n);

        for (int i = 0; i < area_n_cells (tile->area); i++)
            if (!is_primary (cutout_pixel (tile, i % tile->area.width, i / tile->area.width)))
                return FALSE;
    }
    return TRUE;
}

/* Sets @found to the exact colour, if any corner is nearly @key. */
static int
count_corners (const Cutout *tile, guint32 key, guint32 *found)
{
    int count = 0;

    for (int i = 0; i < N_CORNERS; i++) {
        guint32 pixel =
            cutout_pixel (tile, i % 2 * (tile->area.width - 1), i / 2 * (tile->area.height - 1));

        if (pixel != CUTOUT_CLEAR && colour_distance (pixel, key) < NEARLY) {
            *found = pixel;
            count++;
        }
    }
    return count;
}

static gboolean
is_machine_colour (guint32 pixel)
{
    return colour_distance (pixel, a5200_palette ()[colour_find_nearest (pixel)]) == 0;
}

static gboolean
is_purple_or_teal (guint32 pixel)
{
    const int red = (int) (pixel >> 16 & 0xFF), green = (int) (pixel >> 8 & 0xFF);
    const int blue = (int) (pixel & 0xFF);

    return MIN (red, blue) - green >= STRONG_TINT ||
           (red == 0 && green == blue && blue >= STRONG_TINT);
}

/* Whether @key has almost no similar shades or transparent pixels, as is true of a real key. */
static gboolean
stands_alone (const GArray *tiles, guint32 key)
{
    guint n_keyed = 0, n_shaded = 0;

    for (guint n = 0; n < tiles->len; n++) {
        const Cutout *tile = &g_array_index (tiles, Cutout, n);

        for (int i = 0; i < area_n_cells (tile->area); i++) {
            guint32 pixel = cutout_pixel (tile, i % tile->area.width, i / tile->area.width);

            n_keyed += pixel == key;
            n_shaded +=
                pixel != key && (pixel == CUTOUT_CLEAR || colour_distance (pixel, key) < SHADE);
        }
    }
    return n_shaded < n_keyed / 50;
}

/* Other purples and teal are used as keys too. Such a colour must be in the top left corner of at
 * least an eighth of the drawn tiles. */
static guint32
find_unusual_key (const GArray *tiles)
{
    g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
    guint32 commonest = CUTOUT_CLEAR;
    guint most = 0, n_drawn = 0;

    for (guint n = 0; n < tiles->len; n++) {
        const Cutout *tile = &g_array_index (tiles, Cutout, n);
        const guint32 corner = cutout_pixel (tile, 0, 0);
        guint count;

        if (cutout_is_flat (tile))
            continue;
        n_drawn++;
        if (!is_purple_or_teal (corner))
            continue;
        count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, GUINT_TO_POINTER (corner))) + 1;
        g_hash_table_insert (counts, GUINT_TO_POINTER (corner), GUINT_TO_POINTER (count));
        if (count > most) {
            most = count;
            commonest = corner;
        }
    }
    return most > 1 && 8 * most >= n_drawn && !is_machine_colour (commonest) &&
                   stands_alone (tiles, commonest)
               ? commonest
               : CUTOUT_CLEAR;
}

/* Magenta is rare in art, so one corner of it is enough. Cyan and green may be sky and grass, so
 * they must be in all four corners of a quarter of the drawn tiles. */
guint32
key_colour_find (const GArray *tiles)
{
    const gboolean is_garish = has_only_primaries (tiles);

    for (guint i = 0; i < G_N_ELEMENTS (usual_keys); i++) {
        guint32 found = CUTOUT_CLEAR;
        guint n_drawn = 0, n_surrounded = 0;

        for (guint n = 0; n < tiles->len; n++) {
            const Cutout *tile = &g_array_index (tiles, Cutout, n);
            const int n_corners = count_corners (tile, usual_keys[i], &found);

            if (cutout_is_flat (tile))
                continue;
            n_drawn++;
            n_surrounded += n_corners == N_CORNERS;
        }
        if (usual_keys[i] == MAGENTA
                ? found && (!is_garish || n_surrounded > 0)
                : !is_garish && n_surrounded > 0 && 4 * n_surrounded >= n_drawn)
            return found;
    }
    return is_garish ? CUTOUT_CLEAR : find_unusual_key (tiles);
}

void
key_colour_clear (cairo_surface_t *surface, guint32 key)
{
    const Area whole = cutout_of_surface (surface).area;

    for (int y = 0; y < whole.height; y++) {
        guint32 *row = surface_row (surface, y);

        for (int x = 0; x < whole.width; x++)
            if (row[x] == key)
                row[x] = CUTOUT_CLEAR;
    }
    cairo_surface_mark_dirty (surface);
}
