/* Chooses the few Atari 5200 colours that show a picture best. */
#pragma once

#include "machines/a5200/palette.h"

#define N_FOREGROUND_COLOURS 3
#define NO_COLOUR (-1)

/* How badly the machine's @colour shows @pixel, on the scale of colour_distance(). */
int colour_mismatch (guint32 pixel, guint8 colour);

/* The nearest of the machine's 128 colours. Alpha is ignored. */
guint8 colour_find_nearest (guint32 pixel);

/* @counts has the number of pixels that are nearest to each of the machine's colours. Fills
 * @chosen with those of them that, with @background, leave the least error, and returns how many
 * were needed. @background is NO_COLOUR if no pixel may take it. */
guint colour_choose_best (const guint counts[A5200_N_COLORS], int background,
                          guint8 chosen[N_FOREGROUND_COLOURS]);

/* Assigns each of @colours to a different one of @inks (four at most), with the least total error.
 * @paired is indexed by ink, and receives the colour that was assigned to it, if any. */
void colour_pair_off (const guint8 *colours, guint n_colours, const guint8 *inks, guint n_inks,
                      int *paired);
