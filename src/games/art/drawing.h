/* One frame of a sheet as a grid of dots to draw on. A dot is a value or, for a frame of ZX81
 * characters, may be a quarter of one: 1 for black and 0 for white. */
#pragma once

#include "project/area.h"

typedef struct {
    const SheetKind *kind;
    guint8 *values;
    gboolean in_quarters;
} Drawing;

Area drawing_bounds (const Drawing *drawing);

/* Whether the character at @dot is made of quarters, unlike a letter or a grey. */
gboolean drawing_is_quartered (const Drawing *drawing, Cell dot);

/* The quarters of a letter read as its background. */
guint8 drawing_get (const Drawing *drawing, Cell dot);

/* These ignore whatever is outside the frame. */
void drawing_set (const Drawing *drawing, Cell dot, guint8 value);
void drawing_line (const Drawing *drawing, Cell from, Cell to, guint8 value);
void drawing_rectangle (const Drawing *drawing, Cell corner, Cell opposite, guint8 value);
void drawing_fill (const Drawing *drawing, Cell dot, guint8 value);

void drawing_clear (const Drawing *drawing, guint8 blank);

/* A character is replaced by its mirror image, if the machine has one. */
void drawing_flip (const Drawing *drawing, gboolean upside_down);

/* Shifts the frame by one value, or by a quarter if the frame is one character. Whatever leaves one
 * edge wraps round to the other. */
void drawing_shift (const Drawing *drawing, Cell step);
