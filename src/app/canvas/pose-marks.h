/* Draws what one cell stands for in a game with a Staging: a whole boss, or a whole formation. */
#pragma once

#include "app/canvas/pose-picture.h"
#include "app/canvas/scene.h"

/* For a pose whose origin is the middle of @cell. */
PoseScale viewport_pose_scale (const Viewport *view, Cell cell);

/* Everything that reaches into @cr's clip. Nothing in other games. */
void pose_marks_draw (cairo_t *cr, Editor *editor, const Viewport *view, TileSet *tiles);
