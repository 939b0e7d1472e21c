/* What each column or each row of a picture's pixels says about where tiles meet. */
#pragma once

#include "formats/cutout.h"

typedef struct {
    guint32 colour;   /* the one that most of it has, if any does */
    double share;     /* how much of it has that colour: 1 in a clean gap between tiles */
    gboolean repeats; /* it is identical to the line before */

    /* How likely it is that a tile boundary lies just before this line: from 0, where the picture
     * continues across it, to 1. */
    double cleanness;
} SheetLine;

typedef struct {
    SheetLine *at;
    int count;
    int first_drawn; /* the lines outside these two are all of one colour, like the picture's edge
                      */
    int last_drawn;
} SheetLines;

typedef struct {
    SheetLines columns;
    SheetLines rows;
    int scale; /* the side of the largest squares of one colour that the picture is made of */
} SheetProfile;

SheetProfile *sheet_profile_new (cairo_surface_t *surface);
void sheet_profile_free (SheetProfile *profile);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SheetProfile, sheet_profile_free)
