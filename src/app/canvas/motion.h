/* Shows movement over the canvas, in a game with a Staging. When the frame is moved, it shows that
 * moment of the game. When the cursor rests on a sprite, or a thing is selected, that one plays. */
#pragma once

#include "app/canvas/scene.h"

typedef struct Motion Motion;

/* @widget is redrawn as needed. */
Motion *motion_new (GtkWidget *widget);
void motion_free (Motion *self);

/* Call on every change. */
void motion_follow (Motion *self, Editor *editor, EditorChange change);

void motion_draw (Motion *self, cairo_t *cr, const Viewport *view, TileSet *tiles);
