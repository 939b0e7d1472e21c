/* Moves the canvas's animated tiles for a few seconds after the user last did anything there. So a
 * window that is left alone takes no CPU time. The tiles stand still during a stroke. */
#pragma once

#include "app/canvas/scene.h"

/* Begins all zero. */
typedef struct {
    Scene *scene;
    Editor *editor;
    GtkWidget *area;
    guint timer;
    guint n_frames_left;
} TileClock;

/* Starts it, or keeps it going, if the current level has an animated tile. */
void tile_clock_wind (TileClock *clock, Scene *scene, Editor *editor, GtkWidget *area);
void tile_clock_stop (TileClock *clock);
