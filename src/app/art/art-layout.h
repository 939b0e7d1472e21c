/* Where a sheet's frames go on the art canvas: side by side, wrapped if that makes them much
 * larger.
 */
#pragma once

#include "games/art/drawing.h"

typedef struct {
    guint n_frames;
    guint columns;
    int left;
    int top;
    int frame_width;
    int frame_height;
    int label_height; /* below each frame; 0 if they have no names */
    int dots_across;
    int dots_down;
} ArtLayout;

typedef struct {
    double x;
    double y;
    double width;
    double height;
} ArtPlace;

/* @aspect is a frame's width over its height. */
ArtLayout art_layout_new (const Drawing *drawing, double aspect, int width, int height);

ArtPlace art_layout_frame (const ArtLayout *layout, guint frame);
ArtPlace art_layout_dot (const ArtLayout *layout, guint frame, Cell dot);

/* The frame at a point, or -1. */
int art_layout_frame_at (const ArtLayout *layout, double x, double y);

/* The dot at a point. A point outside @frame gives a dot outside it. */
Cell art_layout_dot_at (const ArtLayout *layout, guint frame, double x, double y);
