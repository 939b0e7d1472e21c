/* Draws what one cell stands for in a game with a Staging: a whole boss, or a whole formation. */
#pragma once

#include "app/canvas/pose-picture.h"
#include "app/canvas/scene.h"

/* For a pose whose origin is the middle of @cell. */
PoseScale viewport_pose_scale (const Viewport *view, Cell cell);

/* The cell that @actor stands on, in the pose of @object. */
Cell actor_cell (const Actor *actor, const Record *object);

/* The formation that has an enemy on @cell, or NULL. */
const Record *pose_marks_find_object (Editor *editor, Cell cell);

/* Everything that reaches into @cr's clip. Nothing in other games. */
void pose_marks_draw (cairo_t *cr, Editor *editor, const Viewport *view, TileSet *tiles);
