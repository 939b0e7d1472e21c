/* Draws a whole dungeon: its rooms in their places, and where their doors lead. */
#pragma once

#include "app/pictures/tile-set.h"

/* Begins all zero. */
typedef struct {
    CellSize cell;
    CellSize room;
    CellSize pitch;          /* from one room to the next */
    graphene_point_t origin; /* the middle of the place 0,0, in the widget */
    TileSet *tiles;
    GHashTable *images; /* of the rooms last drawn, by Level */
} MapPicture;

void map_picture_clear (MapPicture *self);

/* Sizes the rooms so that all fit @widget, times the editor's zoom. Returns the point of the map,
 * in places, that is in the middle of them. */
graphene_point_t map_picture_fit (MapPicture *self, Editor *editor, GtkWidget *widget);

Cell map_picture_place_at (const MapPicture *self, graphene_point_t point);
GdkRectangle map_picture_find_room (const MapPicture *self, Cell place);

/* The middle of that side of the room at @place. */
graphene_point_t map_picture_find_side (const MapPicture *self, Cell place, Side side);

/* The middle of a cell of the room at @place, and the nearest cell to @point in its place. */
graphene_point_t map_picture_find_cell (const MapPicture *self, Cell place, Cell cell);
Cell map_picture_cell_at (const MapPicture *self, graphene_point_t point);

void map_picture_draw (MapPicture *self, cairo_t *cr, Editor *editor, GtkWidget *widget);

/* These draw one room or one link, to show a drag. A link leaves @side heading outwards. */
void map_picture_draw_room (MapPicture *self, cairo_t *cr, const Level *room, GdkRectangle at,
                            double alpha, GtkWidget *widget);
void map_picture_draw_link (const MapPicture *self, cairo_t *cr, graphene_point_t from, Side side,
                            graphene_point_t to);
