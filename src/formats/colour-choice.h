/* Chooses the few Atari 5200 colours that show a picture best. */
#pragma once

#include "machines/a5200/palette.h"

#define N_FOREGROUND_COLOURS 3
#define NO_COLOUR (-1)

/* Of the machine's 128. Alpha is ignored. */
guint8 colour_find_nearest (guint32 pixel);

/* @counts has the number of pixels that are nearest to each of the machine's colours. Fills
 * @chosen with those of them that, with @background, leave the least error, and returns how many
 * were needed. @background is NO_COLOUR if no pixel may take it. */
guint colour_choose_best (const guint counts[A5200_N_COLORS], int background,
                          guint8 chosen[N_FOREGROUND_COLOURS]);
