/* Sorts the colours of a set of tiles into the ZX81's white, grey and black. Figures are black, so
 * the ground is white whatever its colour, and other colours are darker the more they differ. */
#pragma once

#include "formats/cutout.h"

/* The part that a tile plays in a map. */
typedef struct {
    guint weight;       /* in choosing colours: 1 for a rare tile, 0 to ignore it */
    gboolean is_ground; /* it is walkable, in a map that also has walls */
    gboolean is_empty;  /* it has no picture, and stands for the cells that have nothing */
    gboolean is_wall;
} TileRole;

typedef struct {
    guint32 ground; /* may be CUTOUT_CLEAR */
    int lightest;   /* the brightness beyond which a colour is never black */
    int grey_depth; /* how far from the ground each tone begins */
    int black_depth;
} ToneScale;

/* @roles may be NULL. Pictures with no surface are skipped. */
ToneScale tone_scale_measure (const Cutout *pictures, const TileRole *roles, guint count,
                              guint32 ground);

/* Fills @tones, @width by @height, with the blackness of each part of @picture. */
void tone_scale_apply (const ToneScale *scale, const Cutout *picture, const TileRole *role,
                       int width, int height, guint8 *tones);
