/* The fringe around a room on the canvas: the facing edge of each room that its sides lead to, and
 * a button in each side that lacks a door. */
#pragma once

#include "app/canvas/scene.h"

/* How many cells deep it is. 0 in a game without rooms, and while painting across them. */
int room_edges_depth (Editor *editor);

void room_edges_draw (cairo_t *cr, Editor *editor, const Viewport *view, TileSet *tiles);

/* The window's action for a click at @x, @y, whose target is @side's key. NULL if there is none. */
const char *room_edges_find_action (Editor *editor, const Viewport *view, double x, double y,
                                    Side *side);
