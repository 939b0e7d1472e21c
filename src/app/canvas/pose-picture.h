/* Draws a Pose in the chosen machine's art. */
#pragma once

#include "app/editor/editor.h"
#include "games/staging.h"

#include <gtk/gtk.h>

/* Where a pose's origin is, and the size of a cell, in pixels. */
typedef struct {
    double x;
    double y;
    double cell_width;
    double cell_height;
} PoseScale;

/* Armour is barred, a weak point is ringed, and a hidden sprite is faint. */
void pose_picture_draw (cairo_t *cr, Editor *editor, const Pose *pose, const PoseScale *scale);

/* A dot for each actor, to show where it has been. */
void pose_picture_draw_wake (cairo_t *cr, const Pose *pose, const PoseScale *scale, double alpha);

/* The pose of a rehearsal that repeats, @seconds after it began. NULL if it has none. */
const Pose *rehearsal_pose_at (const GArray *poses, const Project *project, double seconds);
