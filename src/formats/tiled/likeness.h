/* Compares tiles, so that a map with too many can keep the most representative ones. */
#pragma once

#include "formats/cutout.h"

#define LIKENESS_SIDE 4

typedef struct {
    guint8 thumbnail[LIKENESS_SIDE * LIKENESS_SIDE * 3]; /* black if there is no picture */
    gboolean is_wall;
    guint id;    /* neighbours in a tileset are often related, which settles a tie */
    guint count; /* of its cells */
} Likeness;

void likeness_set_picture (Likeness *likeness, const Cutout *picture);

/* The index of the one in @others that is most like it. */
guint likeness_find_nearest (const Likeness *likeness, const GArray *others);

/* Of @wanted, which has the commonest first, marks up to @count in @is_chosen: those that, with the
 * ones in @kept, leave the map least changed. */
void likeness_choose (const GArray *wanted, const GArray *kept, guint count, guint8 *is_chosen);
