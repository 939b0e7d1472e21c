/* What the dungeon view shows of a world: which rooms are on each named map, and the stairs between
 * rooms. Stairs are any placed objects that have a mutual reference. */
#pragma once

#include "app/canvas/map-picture.h"

/* A tint behind each map's rooms. Draw it first. */
void map_marks_draw_ground (const MapPicture *picture, cairo_t *cr, const Project *project);

/* Each map's name, and the stairs' links. */
void map_marks_draw (const MapPicture *picture, cairo_t *cr, const Project *project,
                     GtkWidget *widget);

void map_marks_draw_handles (const MapPicture *picture, cairo_t *cr, const Project *project);

/* The stairs whose handle is at @point, or NO_ID. */
Id map_marks_find_stairs (const MapPicture *picture, const Project *project,
                          graphene_point_t point);

/* The other links between things in @room and things in other rooms. */
void map_marks_draw_links (const MapPicture *picture, cairo_t *cr, const Project *project,
                           int room);
