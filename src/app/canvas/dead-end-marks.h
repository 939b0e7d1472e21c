/* Numbers the steps of the editor's dead end, if it has one, where they are taken. */
#pragma once

#include "app/canvas/map-picture.h"
#include "app/canvas/scene.h"

void dead_end_marks_draw (cairo_t *cr, Editor *editor, const Viewport *view);
void dead_end_marks_draw_on_map (cairo_t *cr, Editor *editor, const MapPicture *picture);
