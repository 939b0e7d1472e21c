#include "link/add-ons/glyph-pool.h"

#include "games/art/chroma-colours.h"
#include "games/art/pixel-art.h"

#include <math.h>

#define UNKNOWN (-1)

typedef struct {
    guint8 pixels[TILE_MOST_FRAMES][GLYPH_PIXELS]; /* which repeat after n_frames */
    guint n_frames;
    LookRole role;
    guint weight;
    guint replacement; /* its own number while it has none */
} Glyph;

struct GlyphPool {
    const Looks *looks;
    GArray *glyphs;
    guint (*numbers)[LOOK_MAX_CHARACTERS]; /* for each look's characters */
    int *distances;                        /* for each pair of glyphs, once it is needed */
};

static Glyph *
glyph_at (const GlyphPool *pool, guint number)
{
    return &g_array_index (pool->glyphs, Glyph, number);
}

static guint8
find_ground (const Looks *looks)
{
    guint64 counts[CHROMA_COLOURS] = { 0 };
    guint8 ground = PIXEL_BLACK;

    for (guint i = 0; i < looks->all->len; i++) {
        const Look *look = looks_get (looks, i);

        for (guint pixel = 0; pixel < look->n_characters * GLYPH_PIXELS; pixel++)
            counts[look->pixels[pixel / GLYPH_PIXELS][pixel % GLYPH_PIXELS]] += look->weight;
    }
    for (guint8 colour = 1; colour < CHROMA_COLOURS; colour++)
        if (counts[colour] > counts[ground])
            ground = colour;
    return ground;
}

static guint
add_glyph (GlyphPool *pool, const Look *look, guint character, guint8 ground)
{
    Glyph glyph = { .n_frames = TILE_MOST_FRAMES,
                    .role = look->role,
                    .replacement = pool->glyphs->len };
    guint number = 0;

    for (guint frame = 0; frame < TILE_MOST_FRAMES; frame++) {
        const guint8 *pixels = look[frame % look->n_frames].pixels[character];

        for (guint i = 0; i < GLYPH_PIXELS; i++) {
            const guint8 pixel = pixels[i] == PIXEL_CLEAR ? ground : pixels[i];

            glyph.pixels[frame][i] = pixel == PIXEL_BLACK ? 0 : pixel;
        }
    }
    while (glyph.n_frames > 1 && memcmp (glyph.pixels, glyph.pixels[glyph.n_frames / 2],
                                         glyph.n_frames / 2 * sizeof *glyph.pixels) == 0)
        glyph.n_frames /= 2;
    while (number < pool->glyphs->len &&
           (glyph_at (pool, number)->role != glyph.role ||
            memcmp (glyph_at (pool, number)->pixels, glyph.pixels, sizeof glyph.pixels) != 0))
        number++;
    if (number == pool->glyphs->len)
        g_array_append_val (pool->glyphs, glyph);
    glyph_at (pool, number)->weight += look->weight;
    return number;
}

GlyphPool *
glyph_pool_new (const Looks *looks)
{
    GlyphPool *pool = g_new0 (GlyphPool, 1);
    const guint8 ground = find_ground (looks);

    pool->looks = looks;
    pool->glyphs = g_array_new (FALSE, FALSE, sizeof (Glyph));
    pool->numbers = g_malloc0_n (looks->all->len, sizeof *pool->numbers);
    for (guint i = 0; i < looks->all->len; i++) {
        const Look *look = looks_get (looks, i);

        for (guint character = 0;
             character < look->n_characters && look->role != LOOK_FIGURE && look->n_frames > 0;
             character++)
            pool->numbers[i][character] = add_glyph (
                pool, look, character,
                look->role == LOOK_FIXED && looks->scenes->len > 0 ? PIXEL_BLACK : ground);
    }
    return pool;
}

void
glyph_pool_free (GlyphPool *pool)
{
    g_array_unref (pool->glyphs);
    g_free (pool->numbers);
    g_free (pool->distances);
    g_free (pool);
}

guint
glyph_pool_find (const GlyphPool *pool, guint look, guint character)
{
    guint number = pool->numbers[look][character];

    while (glyph_at (pool, number)->replacement != number)
        number = glyph_at (pool, number)->replacement;
    return number;
}

guint
glyph_pool_size (const GlyphPool *pool)
{
    return pool->glyphs->len;
}

guint
glyph_pool_n_frames (const GlyphPool *pool, guint glyph)
{
    return glyph_at (pool, glyph)->n_frames;
}

const guint8 *
glyph_pool_pixels (const GlyphPool *pool, guint glyph, guint frame)
{
    return glyph_at (pool, glyph)->pixels[frame];
}

static int
get_distance (GlyphPool *pool, guint a, guint b)
{
    const gsize n_glyphs = pool->glyphs->len;
    int *distance;

    if (!pool->distances)
        pool->distances =
            memset (g_new (int, n_glyphs *n_glyphs), UNKNOWN, n_glyphs * n_glyphs * sizeof (int));
    distance = &pool->distances[MIN (a, b) * n_glyphs + MAX (a, b)];
    if (*distance == UNKNOWN) {
        const guint n_frames = MAX (glyph_at (pool, a)->n_frames, glyph_at (pool, b)->n_frames);

        *distance = 0;
        for (guint frame = 0; frame < n_frames; frame++) {
            const guint8 *x = glyph_at (pool, a)->pixels[frame],
                         *y = glyph_at (pool, b)->pixels[frame];

            for (guint i = 0; i < GLYPH_PIXELS; i++)
                *distance += x[i] == y[i] ? 0 : chroma_distance (x[i], y[i]);
        }
        *distance /= (int) MAX (n_frames, 1);
    }
    return *distance;
}

/* A glyph that is seen often is worth more, but a rare one may be a chest, so not in proportion. */
static void
merge_nearest (GlyphPool *pool, GArray *members)
{
    const guint *numbers = (const guint *) members->data;
    guint least = G_MAXUINT, from = 0, to = 0;

    for (guint i = 0; i < members->len; i++) {
        const guint worth = 4 + (guint) sqrt (glyph_at (pool, numbers[i])->weight);

        for (guint j = 0; j < members->len; j++) {
            const guint cost =
                i == j ? G_MAXUINT : worth * get_distance (pool, numbers[i], numbers[j]);

            if (cost < least) {
                least = cost;
                from = i;
                to = j;
            }
        }
    }
    glyph_at (pool, numbers[from])->replacement = numbers[to];
    glyph_at (pool, numbers[to])->weight += glyph_at (pool, numbers[from])->weight;
    g_array_remove_index (members, from);
}

static GArray *
list_role (const GlyphPool *pool, LookRole role)
{
    GArray *members = g_array_new (FALSE, FALSE, sizeof (guint));

    for (guint i = 0; i < pool->glyphs->len; i++)
        if (glyph_at (pool, i)->role == role && glyph_at (pool, i)->replacement == i)
            g_array_append_val (members, i);
    return members;
}

static guint
count_frames (const GlyphPool *pool, const GArray *members)
{
    guint count = 0;

    for (guint i = 0; i < members->len; i++)
        count += glyph_at (pool, g_array_index (members, guint, i))->n_frames;
    return count;
}

guint
glyph_pool_count (const GlyphPool *pool, LookRole role)
{
    g_autoptr (GArray) members = list_role (pool, role);

    return count_frames (pool, members);
}

void
glyph_pool_limit_role (GlyphPool *pool, LookRole role, guint most)
{
    g_autoptr (GArray) members = list_role (pool, role);

    while (members->len > 1 && count_frames (pool, members) > most)
        merge_nearest (pool, members);
}

void
glyph_pool_limit_scene (GlyphPool *pool, const LookScene *scene, guint most)
{
    g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (guint));
    g_autofree gboolean *is_member = g_new0 (gboolean, pool->glyphs->len);

    for (guint i = 0; i < scene->scenery->len; i++) {
        const guint look = g_array_index (scene->scenery, guint, i);

        for (guint character = 0; character < looks_get (pool->looks, look)->n_characters;
             character++) {
            const guint number = glyph_pool_find (pool, look, character);

            if (!is_member[number])
                g_array_append_val (members, number);
            is_member[number] = TRUE;
        }
    }
    while (members->len > MAX (most, 1))
        merge_nearest (pool, members);
}
