/* Tints and numbers the rooms of the dungeon view by the stage in which they open. */
#pragma once

#include "app/canvas/map-picture.h"
#include "games/solving/opening.h"

void opening_marks_draw (const MapPicture *picture, cairo_t *cr, const Project *project,
                         const OpeningOrder *opening);

/* The disc with a stage's number, or with a cross for NEVER_OPENS. */
void opening_marks_draw_token (cairo_t *cr, graphene_point_t centre, int side, guint stage);
