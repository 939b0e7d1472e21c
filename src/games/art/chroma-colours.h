/* Chooses among the Chroma 81's colours, of which there are far fewer than the 5200 has. */
#pragma once

#include "machines/zx81/chroma.h"
#include "project/art.h"

#define CHROMA_SCENERY_INKS 4

/* What stands for the 5200's colours of scenery. Black is PIXEL_BLACK. */
typedef struct {
    guint8 scenery[CHROMA_SCENERY_INKS];
    guint8 hidden_hues; /* a bit for each hue that would not stand out from the ground */
    guint8 player;
} ChromaScheme;

/* Tiles that differ in the 5200's @art stay different. */
ChromaScheme chroma_scheme_of (const Art *art);

/* The bright colour that is most like the 5200's @colour, and that stands out from the ground.
 * An enemy never gets the player's. */
guint8 chroma_scheme_choose_for_figure (const ChromaScheme *scheme, guint8 colour,
                                        gboolean is_enemy);

/* From 0 for black to 100 for bright white. */
int chroma_lightness (guint8 colour);

/* How different two colours look, from 0 to about 400. */
int chroma_distance (guint8 a, guint8 b);

/* Leaves two values in @height lines of 8 @pixels, which are @stride apart. With @keeps_clear, one
 * of the two is PIXEL_CLEAR. Values that are not as in @before, which may be NULL, come first. */
void chroma_keep_two_colours (guint8 *pixels, const guint8 *before, gsize stride, gsize height,
                              gboolean keeps_clear);
