/* What the editor draws on a cell besides the machine's art. Each that has a @size fills a cell
 * at @cr's origin, and none depends on seeing colour. */
#pragma once

#include "app/pictures/tile-set.h"

extern const GdkRGBA sprite_colour; /* for sprites and their paths */
extern const GdkRGBA frame_colour;
extern const GdkRGBA accent_colour;
extern const GdkRGBA link_colour; /* between placed objects */

/* A tile as its symbol or number, on a square: round if it is unique or above the first layer, and
 * dashed if the game hides it. */
void mark_symbol (cairo_t *cr, CellSize size, const Schema *schema, TileId id, gboolean dark);

/* Around a sprite that stands on the map, so that it is not taken for scenery. */
void mark_sprite (cairo_t *cr, CellSize size);

/* Around a placed object of @whole pixels, dashed if it @is_faint. */
void mark_thing (cairo_t *cr, CellSize size, CellSize whole, gboolean is_faint);

/* For an object with no picture: the first letter of @name or, without one, a bolt of lightning.
 * @in_corner leaves most of the cell clear. */
void mark_badge (cairo_t *cr, CellSize size, gboolean in_corner, const char *name);

/* A cell whose walkability is painted: a corner and, if it @differs from its tile's, a border. */
void mark_painted (cairo_t *cr, CellSize size, gboolean differs);

/* Over the art of a tile that the game hides. */
void mark_hidden (cairo_t *cr, CellSize size);

/* Dims what is beneath, so that the mark shows on any art. */
void mark_walk (cairo_t *cr, CellSize size, const WalkKind *kind);

/* A positive @thickness is outside @box, and a negative one inside. */
void mark_outline (cairo_t *cr, GdkRectangle box, double thickness, const GdkRGBA *colour);

/* A dot to drag, and one with a plus in it to click. */
void mark_handle (cairo_t *cr, graphene_point_t centre, double radius);
void mark_add_button (cairo_t *cr, graphene_point_t centre, double radius);

/* A link between objects, which stops @gap short of each point, and the dot to drag one from. */
void mark_arrow (cairo_t *cr, graphene_point_t from, graphene_point_t to, double gap);
void mark_link_handle (cairo_t *cr, graphene_point_t centre, double radius);

/* A red disc for an error, or else an orange triangle, with an exclamation mark. */
void mark_problem (cairo_t *cr, graphene_point_t centre, Severity severity);

/* A dark number or sign on a light @colour, @side pixels high. A @roundness of 0.5 makes a disc. */
void mark_token (cairo_t *cr, graphene_point_t centre, int side, double roundness, const char *text,
                 const GdkRGBA *colour);

/* Small dark text on a light @colour. @point is the middle of its left or else its right end. */
void mark_label (cairo_t *cr, GtkWidget *widget, const char *text, graphene_point_t point,
                 gboolean ends_at_point, const GdkRGBA *colour);
