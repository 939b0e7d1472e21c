#include "formats/colour-choice.h"

#include "formats/cutout.h"

#include <math.h>

#define MOST_COLOURS (A5200_N_COLORS / 2)
#define LAST_GREY 0x0E
#define LEAST_TINT 28 /* between the strongest of red, green and blue and the weakest */
#define LOST_HUE_WEIGHT 3

/* Only the picture's own colours are candidates: a compromise between red and green is a grey or
 * brown that the artist never used. */
typedef struct {
    guint count;
    guint8 colours[MOST_COLOURS];
    guint32 errors[MOST_COLOURS][MOST_COLOURS]; /* [a][b]: of showing all of b's pixels in a */
} Candidates;

static gboolean
is_tinted (guint32 pixel)
{
    const guint red = pixel >> 16 & 0xFF, green = pixel >> 8 & 0xFF, blue = pixel & 0xFF;
    const guint most = MAX (red, MAX (green, blue)), least = MIN (red, MIN (green, blue));

    return most - least >= MAX (LEAST_TINT, most / 3);
}

/* The machine's colours are all vivid, so by distance alone grey would be the best match for any
 * muted colour or mix of hues. Losing the hue therefore costs extra. */
int
colour_mismatch (guint32 pixel, guint8 colour)
{
    const gboolean loses_hue = colour <= LAST_GREY && is_tinted (pixel);

    return colour_distance (pixel, a5200_palette ()[colour]) * (loses_hue ? LOST_HUE_WEIGHT : 1);
}

guint8
colour_find_nearest (guint32 pixel)
{
    guint nearest = 0;
    int least = G_MAXINT;

    for (guint colour = 0; colour < A5200_N_COLORS; colour += 2) {
        int distance = colour_mismatch (pixel, colour);

        if (distance < least) {
            least = distance;
            nearest = colour;
        }
    }
    return nearest;
}

/* The error is weighted by the square root of the pixel count, so that a small bright detail can
 * win against a large area's shading. */
static guint32
error_of (const guint *counts, guint8 colour, int shown_as)
{
    if (shown_as == NO_COLOUR)
        return G_MAXUINT32;
    return (guint32) (colour_mismatch (a5200_palette ()[colour], shown_as) * sqrt (counts[colour]));
}

/* Tries every combination of three candidate colours. */
static void
search (const Candidates *all, const guint32 *on_background, guint8 *chosen)
{
    guint64 least = G_MAXUINT64;
    guint32 with_two[MOST_COLOURS];

    for (guint a = 0; a < all->count; a++) {
        for (guint b = a + 1; b < all->count; b++) {
            for (guint i = 0; i < all->count; i++)
                with_two[i] = MIN (on_background[i], MIN (all->errors[a][i], all->errors[b][i]));
            for (guint c = b + 1; c < all->count; c++) {
                guint64 error = 0;

                for (guint i = 0; i < all->count && error < least; i++)
                    error += MIN (with_two[i], all->errors[c][i]);
                if (error < least) {
                    least = error;
                    chosen[0] = all->colours[a];
                    chosen[1] = all->colours[b];
                    chosen[2] = all->colours[c];
                }
            }
        }
    }
}

guint
colour_choose_best (const guint counts[A5200_N_COLORS], int background,
                    guint8 chosen[N_FOREGROUND_COLOURS])
{
    g_autofree Candidates *all = g_new0 (Candidates, 1);
    guint32 on_background[MOST_COLOURS] = { 0 };

    for (int colour = 0; colour < A5200_N_COLORS; colour += 2)
        if (counts[colour] > 0 && colour != background)
            all->colours[all->count++] = colour;
    if (all->count <= N_FOREGROUND_COLOURS) {
        memcpy (chosen, all->colours, all->count);
        return all->count;
    }
    for (guint b = 0; b < all->count; b++) {
        on_background[b] = error_of (counts, all->colours[b], background);
        for (guint a = 0; a < all->count; a++)
            all->errors[a][b] = error_of (counts, all->colours[b], all->colours[a]);
    }
    search (all, on_background, chosen);
    return N_FOREGROUND_COLOURS;
}

/* A pairing assigns an ink to each colour, packed as two bits for each colour. */
static guint
ink_in (guint pairing, guint colour)
{
    return pairing >> 2 * colour & 3;
}

void
colour_pair_off (const guint8 *colours, guint n_colours, const guint8 *inks, guint n_inks,
                 int *paired)
{
    guint best = 0;
    int least = G_MAXINT;

    for (guint pairing = 0; pairing < 1u << 2 * n_colours; pairing++) {
        guint taken = 0, i;
        int error = 0;

        for (i = 0; i < n_colours; i++) {
            const guint ink = ink_in (pairing, i);

            if (ink >= n_inks || taken >> ink & 1)
                break;
            taken |= 1u << ink;
            error += colour_distance (a5200_palette ()[colours[i]], a5200_palette ()[inks[ink]]);
        }
        if (i == n_colours && error < least) {
            least = error;
            best = pairing;
        }
    }
    for (guint i = 0; i < n_colours; i++)
        paired[ink_in (best, i)] = colours[i];
}
