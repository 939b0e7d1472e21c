#include "games/art/chroma-colours.h"

#include "games/art/pixel-art.h"
#include "machines/a5200/palette.h"
#include "machines/zx81/charset.h"

#include <math.h>

#define HUE(colour) ((colour) % CHROMA_BRIGHT)

/* Costs, in which a wholly wrong red, green or blue is 1. */
#define LIGHTNESS_WEIGHT 7
#define BLACK_WEIGHT 5
#define GLARE_WEIGHT 25 /* of a ground that is lighter than it was, and so hides figures */
#define CONTRAST_WEIGHT 15
#define WRONG_CHANNEL_WEIGHT 4 /* of lighting a channel while a stronger one is dark */
#define SAME_HUE_COST 1.2
#define MERGING_COST 0.3
#define FORBIDDEN 100

#define DARK 0.25 /* two colours below this lightness need not keep their order */
#define SPARE_CONTRAST 0.12

/* A figure needs this much more lightness than the ground, or this much less. */
#define LEAST_LIGHTER 22
#define LEAST_DARKER 35

#define N_CANDIDATES 6
#define GROUND_SHARE 0.25
#define DRAWN_WEIGHT 1000

/* One of the 5200's colours of scenery, and the Chroma's colours that might stand for it. */
typedef struct {
    double lightness;
    double share; /* of the tiles' pixels */
    guint32 rgb;
    guint merges_with; /* a bit for each earlier ink that may get the same colour */
    double costs[N_CANDIDATES];
    guint8 colours[N_CANDIDATES];
} SceneryInk;

static double
channel (guint32 rgb, guint index)
{
    return (rgb >> 8 * index & 0xFF) / 255.0;
}

static double
lightness_of (guint32 rgb)
{
    return 0.11 * channel (rgb, 0) + 0.59 * channel (rgb, 1) + 0.3 * channel (rgb, 2);
}

int
chroma_lightness (guint8 colour)
{
    return ((colour & 1 ? 11 : 0) + (colour & 2 ? 30 : 0) + (colour & 4 ? 59 : 0)) *
           (colour & CHROMA_BRIGHT ? 4 : 3) / 4;
}

int
chroma_distance (guint8 a, guint8 b)
{
    return 2 * ABS (chroma_lightness (a) - chroma_lightness (b)) +
           50 * __builtin_popcount (HUE (a ^ b));
}

/* The Chroma's colours are all pure, so hues are compared at full strength. */
static double
cost_of_hue (guint32 rgb, guint8 colour)
{
    const double most =
        MAX (MAX (channel (rgb, 0), channel (rgb, 1)), MAX (channel (rgb, 2), 0.01));
    double cost = 0;

    if (colour == PIXEL_BLACK)
        return BLACK_WEIGHT * most * most;
    for (guint i = 0; i < 3; i++) {
        const gboolean is_lit = channel (chroma_rgb (colour), i) > 0;

        cost += pow (pow (channel (rgb, i) / most, 2) - is_lit, 2);
        for (guint j = 0; j < 3 && is_lit; j++)
            if (channel (chroma_rgb (colour), j) == 0)
                cost += WRONG_CHANNEL_WEIGHT * MAX (0, channel (rgb, j) - channel (rgb, i)) / most;
    }
    return cost;
}

static double
cost_of (const SceneryInk *ink, guint8 colour)
{
    const double gain = chroma_lightness (colour) / 100.0 - ink->lightness;

    return cost_of_hue (ink->rgb, colour) +
           (LIGHTNESS_WEIGHT + (gain > 0 ? GLARE_WEIGHT * ink->share : 0)) * gain * gain;
}

static void
list_candidates (SceneryInk *ink)
{
    double costs[CHROMA_COLOURS] = { [PIXEL_CLEAR] = G_MAXDOUBLE };

    for (guint colour = 1; colour < CHROMA_COLOURS; colour++)
        costs[colour] = cost_of (ink, colour);
    for (guint i = 0; i < N_CANDIDATES; i++) {
        for (guint colour = 1; colour < CHROMA_COLOURS; colour++)
            if (costs[colour] < costs[ink->colours[i]])
                ink->colours[i] = colour;
        ink->costs[i] = costs[ink->colours[i]];
        costs[ink->colours[i]] = G_MAXDOUBLE;
    }
}

/* Whether two tiles differ only in having one of these values for the other. */
static gboolean
tells_tiles_apart (const Art *art, guint8 first, guint8 second)
{
    const SheetKind *sheets = art->kind->sheets;

    for (guint a = 0; a < art->kind->n_sheets; a++) {
        for (guint b = 0; b < a && sheets[a].group == GROUP_TILES; b++) {
            const guint8 *x = art_frame (art, a, 0), *y = art_frame (art, b, 0);
            const gsize size = sheet_frame_size (&sheets[a]);
            gsize i = 0;

            if (sheets[b].group != GROUP_TILES || memcmp (x, y, size) == 0)
                continue;
            while (i < size &&
                   (x[i] == y[i] || (1 << x[i] | 1 << y[i]) == (1 << first | 1 << second)))
                i++;
            if (i == size)
                return TRUE;
        }
    }
    return FALSE;
}

static void
survey_scenery (const Art *art, SceneryInk *inks)
{
    const SheetKind *tile = art->kind->sheets;
    gsize counts[CHROMA_SCENERY_INKS] = { 0 }, total = 0;

    for (guint sheet = 0; sheet < art->kind->n_sheets; sheet++) {
        const guint8 *values = art_frame (art, sheet, 0);

        if (art->kind->sheets[sheet].group != GROUP_TILES)
            continue;
        tile = &art->kind->sheets[sheet];
        for (gsize i = sheet_size (tile); i > 0; i--, total++)
            counts[*values++]++;
    }
    for (guint i = 0; i < CHROMA_SCENERY_INKS; i++) {
        const guint32 rgb = a5200_palette ()[art_ink_colour (art, &tile->inks[i])];

        inks[i] = (SceneryInk){ lightness_of (rgb), (double) counts[i] / MAX (total, 1), rgb };
        list_candidates (&inks[i]);
        for (guint other = 0; other < i; other++)
            if (MAX (inks[i].lightness, inks[other].lightness) < DARK &&
                !tells_tiles_apart (art, i, other))
                inks[i].merges_with |= 1 << other;
    }
}

static double
cost_of_pair (const SceneryInk *inks, const guint8 *colours, guint ink, guint other)
{
    const double before = inks[ink].lightness - inks[other].lightness;
    const double after =
        (chroma_lightness (colours[ink]) - chroma_lightness (colours[other])) / 100.0;
    const double loss = fabs (before) - (before < 0 ? -after : after) - SPARE_CONTRAST;
    const gboolean are_dark = MAX (inks[ink].lightness, inks[other].lightness) < DARK;

    if (inks[ink].rgb == inks[other].rgb)
        return 0;
    if (colours[ink] == colours[other])
        return inks[ink].merges_with >> other & 1 ? MERGING_COST : FORBIDDEN;
    return (HUE (colours[ink]) == HUE (colours[other]) ? SAME_HUE_COST : 0) +
           (loss > 0 && !are_dark ? CONTRAST_WEIGHT * loss * loss : 0);
}

static void
choose_scenery (const SceneryInk *inks, guint8 *scenery)
{
    const guint n_trials = (guint) pow (N_CANDIDATES, CHROMA_SCENERY_INKS);
    double least = G_MAXDOUBLE;

    for (guint trial = 0; trial < n_trials; trial++) {
        guint8 colours[CHROMA_SCENERY_INKS];
        double cost = 0;

        for (guint ink = 0, rest = trial; ink < CHROMA_SCENERY_INKS && cost < least;
             ink++, rest /= N_CANDIDATES) {
            colours[ink] = inks[ink].colours[rest % N_CANDIDATES];
            cost += inks[ink].costs[rest % N_CANDIDATES];
            for (guint other = 0; other < ink; other++)
                cost += cost_of_pair (inks, colours, ink, other);
        }
        if (cost < least) {
            least = cost;
            memcpy (scenery, colours, sizeof colours);
        }
    }
}

/* @ruled_out has a bit for each hue. */
static guint8
choose_bright (guint8 colour, guint ruled_out)
{
    const guint32 rgb = a5200_palette ()[colour];
    double least = G_MAXDOUBLE;
    guint8 best = CHROMA_COLOURS - 1;

    for (guint8 bright = CHROMA_BRIGHT; bright < CHROMA_COLOURS; bright++) {
        if (!(ruled_out >> HUE (bright) & 1) && cost_of_hue (rgb, bright) < least) {
            least = cost_of_hue (rgb, bright);
            best = bright;
        }
    }
    return best;
}

/* The player's is the first sprite of one colour that is not a defined enemy's. */
static guint8
find_player_colour (const Art *art)
{
    const SheetKind *kind = art->kind->sheets;

    while (kind->group != GROUP_SPRITES || kind->value_mask != 1 || kind->owner)
        kind++;
    return art_ink_colour (art, &kind->inks[1]);
}

static gboolean
is_hidden_on (guint8 figure, guint8 ground)
{
    const int gain = chroma_lightness (figure) - chroma_lightness (ground);

    return HUE (figure) == HUE (ground) || (gain < LEAST_LIGHTER && -gain < LEAST_DARKER);
}

ChromaScheme
chroma_scheme_of (const Art *art)
{
    ChromaScheme scheme = { 0 };
    SceneryInk inks[CHROMA_SCENERY_INKS];

    survey_scenery (art, inks);
    choose_scenery (inks, scheme.scenery);
    for (guint ink = 0; ink < CHROMA_SCENERY_INKS; ink++)
        for (guint hue = 0; hue < CHROMA_BRIGHT && (ink == 0 || inks[ink].share >= GROUND_SHARE);
             hue++)
            if (is_hidden_on (CHROMA_BRIGHT | hue, scheme.scenery[ink]))
                scheme.hidden_hues |= 1 << hue;
    scheme.player = choose_bright (find_player_colour (art), scheme.hidden_hues);
    return scheme;
}

guint8
chroma_scheme_choose_for_figure (const ChromaScheme *scheme, guint8 colour, gboolean is_enemy)
{
    return choose_bright (colour, scheme->hidden_hues | is_enemy << HUE (scheme->player));
}

/* The pair that changes the pixels least. */
static void
choose_pair (const int *weights, gboolean keeps_clear, guint8 pair[2])
{
    int least = G_MAXINT;

    for (int first = 0; first < (keeps_clear ? 1 : CHROMA_COLOURS); first++) {
        for (guint8 second = first + 1; second < CHROMA_COLOURS; second++) {
            int cost = 0;

            if (!weights[second] || (!weights[first] && !keeps_clear))
                continue;
            for (guint8 colour = 0; colour < CHROMA_COLOURS; colour++)
                if (weights[colour] && colour != first && colour != second)
                    cost += weights[colour] *
                            (1 + MIN (keeps_clear ? G_MAXINT : chroma_distance (colour, first),
                                      chroma_distance (colour, second)));
            if (cost < least) {
                least = cost;
                pair[0] = first;
                pair[1] = second;
            }
        }
    }
}

void
chroma_keep_two_colours (guint8 *pixels, const guint8 *before, gsize stride, gsize height,
                         gboolean keeps_clear)
{
    int weights[CHROMA_COLOURS] = { 0 };
    guint used = keeps_clear << PIXEL_CLEAR;
    guint8 pair[2] = { 0 };

    for (gsize y = 0; y < height; y++) {
        for (gsize i = y * stride; i < y * stride + ZX81_GLYPH_SIZE; i++) {
            weights[pixels[i]] += before && before[i] != pixels[i] ? DRAWN_WEIGHT : 1;
            used |= 1U << pixels[i];
        }
    }
    if (__builtin_popcount (used) <= 2)
        return;
    choose_pair (weights, keeps_clear, pair);
    for (gsize y = 0; y < height; y++)
        for (guint8 *pixel = pixels + y * stride; pixel < pixels + y * stride + ZX81_GLYPH_SIZE;
             pixel++)
            if (*pixel != pair[0] && *pixel != pair[1])
                *pixel = pair[keeps_clear || chroma_distance (*pixel, pair[1]) <
                                                 chroma_distance (*pixel, pair[0])];
}
