#pragma once

#include "project/project.h"

/* The Solver's measure_room. Of all the places and moments at which the ship could be over a row,
 * it counts those that are clear of terrain, at least a move from every flyer and bullet, and from
 * which the ship can fly on. Nothing is shot down, except a large boss after ten seconds. */
void scroller_measure_room (const Project *project, guint index, guint8 *rooms);
