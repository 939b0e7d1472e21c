#include "formats/tone-scale.h"

#include "games/art/character-match.h"

#include <math.h>

#define SURVEYED_SIDE 16
#define OPAQUE 0xFF000000
#define N_DEPTHS 256
#define LIGHTER 24      /* so much more brightness is plain to see */
#define DARK 96         /* as a brightness */
#define FAINTEST_GREY 8 /* as a depth, like the next two */
#define ROUGHEST_GROUND 40
#define PLAINLY_BLACK 85
#define N_ROUNDS 12
#define RELIEF 2 /* how much a tile's own light and shade add to its tones */

typedef struct {
    double at[N_DEPTHS];
} Histogram;

static guint32
sample (const Cutout *picture, int i)
{
    return cutout_sample (picture, i % SURVEYED_SIDE, i / SURVEYED_SIDE, SURVEYED_SIDE,
                          SURVEYED_SIDE);
}

/* How far @pixel is from the ground, from 0 to 255. Transparency counts as white paper. */
static int
depth_of (const ToneScale *scale, guint32 pixel)
{
    if (pixel == CUTOUT_CLEAR)
        return 0;
    if (scale->ground == CUTOUT_CLEAR)
        return N_DEPTHS - 1 - colour_brightness (pixel) * 2 / 3;
    return (int) sqrt (colour_distance (pixel, scale->ground)) / 3;
}

/* The mean of the depths from @first up to @limit, or @first if there are none. */
static double
mean_depth (const Histogram *histogram, int first, int limit)
{
    double sum = 0, count = 0;

    for (int depth = first; depth < limit; depth++) {
        sum += depth * histogram->at[depth];
        count += histogram->at[depth];
    }
    return count > 0 ? sum / count : first;
}

/* The mean colour of the @side by @side samples from @left, @top. */
static guint32
mean_colour (const Cutout *picture, int left, int top, int side)
{
    guint32 mean = OPAQUE;

    for (int shift = 0; shift < 24; shift += 8) {
        guint sum = 0;

        for (int i = 0; i < side * side; i++)
            sum += sample (picture, (top + i / side) * SURVEYED_SIDE + left + i % side) >> shift &
                   0xFF;
        mean |= sum / (side * side) << shift;
    }
    return mean;
}

/* If a tile is one material, with no shape, the depth round its mean that takes in nearly all of
 * its grain. Otherwise N_DEPTHS. */
static int
measure_grain (const Cutout *picture, guint32 mean)
{
    const ToneScale own = { mean };
    const int half = SURVEYED_SIDE / 2;
    guint counts[N_DEPTHS] = { 0 }, n_within = 0;
    int depth = 0;

    for (int quarter = 0; quarter < 4; quarter++)
        if (depth_of (&own, mean_colour (picture, quarter % 2 * half, quarter / 2 * half, half)) >=
            FAINTEST_GREY)
            return N_DEPTHS;
    for (int i = 0; i < SURVEYED_SIDE * SURVEYED_SIDE; i++)
        counts[depth_of (&own, sample (picture, i))]++;
    while (n_within < SURVEYED_SIDE * SURVEYED_SIDE * 15 / 16)
        n_within += counts[depth++];
    return depth;
}

/* Centres the scale on the commonest tile of plain ground, if there is one. Returns the depth of
 * the ground's grain, which must stay white. */
static int
centre_on_ground (ToneScale *scale, const Cutout *pictures, const TileRole *roles, guint count)
{
    const ToneScale rough = *scale;
    guint most = 0;
    int roughness = 0;

    for (guint n = 0; n < count && rough.ground != CUTOUT_CLEAR; n++) {
        const guint weight = roles ? roles[n].weight : 1;
        guint32 mean;
        int grain;

        if (!pictures[n].surface || weight <= most)
            continue;
        mean = mean_colour (&pictures[n], 0, 0, SURVEYED_SIDE);
        grain = measure_grain (&pictures[n], mean);
        if (grain > ROUGHEST_GROUND || depth_of (&rough, mean) > grain + FAINTEST_GREY)
            continue;
        most = weight;
        scale->ground = mean;
        roughness = grain;
    }
    return roughness + FAINTEST_GREY;
}

/* Finds the two depths that the rest gather round (k-means), and divides the tones between them. */
static void
divide_tones (ToneScale *scale, const Histogram *histogram, int roughness)
{
    double grey = 0, black = 0;

    scale->grey_depth = roughness;
    scale->black_depth = (int) mean_depth (histogram, roughness, N_DEPTHS) + 1;
    for (int round = 0; round < N_ROUNDS; round++) {
        grey = mean_depth (histogram, scale->grey_depth, scale->black_depth);
        black = mean_depth (histogram, scale->black_depth, N_DEPTHS);
        scale->grey_depth = MAX (roughness, (int) (grey / 2));
        scale->black_depth = (int) ((grey + black) / 2) + 1;
    }
    /* There is only one material besides the ground. */
    if (black < grey * 1.15)
        scale->black_depth = grey > PLAINLY_BLACK ? scale->grey_depth : N_DEPTHS;
}

ToneScale
tone_scale_measure (const Cutout *pictures, const TileRole *roles, guint count, guint32 ground)
{
    ToneScale scale = { ground, G_MAXINT };
    const int roughness = centre_on_ground (&scale, pictures, roles, count);
    Histogram histogram = { 0 };

    if (ground != CUTOUT_CLEAR && colour_brightness (scale.ground) >= DARK)
        scale.lightest = colour_brightness (scale.ground) + LIGHTER;
    for (guint n = 0; n < count; n++) {
        for (int i = 0; pictures[n].surface && i < SURVEYED_SIDE * SURVEYED_SIDE; i++) {
            const guint32 pixel = sample (&pictures[n], i);

            /* The root lets rare tiles count beside one that fills the map. */
            if (colour_brightness (pixel) <= scale.lightest)
                histogram.at[depth_of (&scale, pixel)] += roles ? sqrt (roles[n].weight) : 1;
        }
    }
    divide_tones (&scale, &histogram, roughness);
    return scale;
}

/* What one walks on is never black, so that figures show on it. */
static int
tone_of (const ToneScale *scale, guint32 pixel, gboolean is_walked_on)
{
    const int depth = depth_of (scale, pixel);

    if (depth < scale->grey_depth)
        return TONE_WHITE;
    if (colour_brightness (pixel) > scale->lightest || (is_walked_on && depth < ROUGHEST_GROUND))
        return is_walked_on ? TONE_PALE : TONE_GREY;
    return is_walked_on || depth < scale->black_depth ? TONE_GREY : TONE_BLACK;
}

/* Brings out the light and shade of a tile's painted parts, which may all have one tone. */
static void
add_relief (const guint32 *pixels, int count, guint8 *tones)
{
    int sums[TONE_BLACK + 1] = { 0 }, counts[TONE_BLACK + 1] = { 0 };

    for (int i = 0; i < count; i++) {
        sums[tones[i]] += colour_brightness (pixels[i]);
        counts[tones[i]]++;
    }
    for (int i = 0; i < count; i++) {
        const int shade = sums[tones[i]] / counts[tones[i]] - colour_brightness (pixels[i]);

        if (tones[i] != TONE_WHITE)
            tones[i] = CLAMP (tones[i] + RELIEF * shade, TONE_WHITE, TONE_BLACK);
    }
}

/* Whether the tile is a thing that lies on the ground, clear of most of the tile's edge. */
static gboolean
is_small_thing (const guint8 *tones, int width, int height)
{
    int n_painted = 0;

    for (int x = 0; x < width; x++)
        n_painted += (tones[x] != TONE_WHITE) + (tones[(height - 1) * width + x] != TONE_WHITE);
    for (gsize y = 0; y < (gsize) height; y++)
        n_painted += (tones[y * width] != TONE_WHITE) + (tones[(y + 1) * width - 1] != TONE_WHITE);
    return 2 * n_painted < width + height;
}

void
tone_scale_apply (const ToneScale *scale, const Cutout *picture, const TileRole *role, int width,
                  int height, guint8 *tones)
{
    const int count = width * height;
    g_autofree guint32 *pixels = g_new (guint32, count);
    gboolean is_bold;
    int sum = 0;

    for (int i = 0; i < count; i++) {
        pixels[i] = cutout_sample (picture, i % width, i / width, width, height);
        tones[i] = tone_of (scale, pixels[i], role->is_ground);
        sum += tones[i];
    }
    if (role->is_ground)
        return;
    /* Grey is too coarse for a small shape. A wall that is much like the ground must be seen too.
     */
    is_bold =
        sum < count * TONE_GREY / 2 && (role->is_wall || is_small_thing (tones, width, height));
    for (int i = 0; i < count && is_bold; i++)
        if (tones[i] != TONE_WHITE)
            tones[i] = TONE_BLACK;
        else if (role->is_wall && sum < count * TONE_PALE / 2)
            tones[i] = TONE_GREY;
    add_relief (pixels, count, tones);
}
