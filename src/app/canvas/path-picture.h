/* Draws a definition's path over a screenful of the current level, with its sprite on it. */
#pragma once

#include "app/editor/definition-editor.h"
#include "games/staging.h"
#include "project/path.h"

#include <gtk/gtk.h>

/* Areas are in steps from the path's start. */
typedef struct {
    Area field;    /* what a player sees */
    Area shown;    /* that and the whole path */
    double aspect; /* a step's width over its height */
} PathFrame;

/* Where a frame is in a widget. */
typedef struct {
    double x; /* of the middle of the path's start */
    double y;
    double step_width;
    double step_height;
} PathScale;

/* These need a layer with a path. The path starts in the middle, unless it fits better aside. */
PathFrame path_frame_find (DefinitionEditor *editor);
PathScale path_frame_fit (const PathFrame *frame, GtkWidget *widget);

/* The level's first screenful, in the machine's own pixels. */
cairo_surface_t *path_picture_new_field (DefinitionEditor *editor);

void path_picture_draw_field (cairo_t *cr, cairo_surface_t *field, const PathFrame *frame,
                              const PathScale *scale);
void path_picture_draw_path (cairo_t *cr, const Definition *definition, const PathScale *scale,
                             const GdkRGBA *colour);

/* The Poses of the sprite played alone, with its parts and its bullets. */
GArray *path_picture_rehearse (DefinitionEditor *editor, const PathFrame *frame);
void path_picture_draw_pose (cairo_t *cr, DefinitionEditor *editor, const Pose *pose,
                             const PathScale *scale);
