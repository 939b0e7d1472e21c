/* What the editor draws on a cell besides the machine's art. Each fills a cell of @size at @cr's
 * origin, and none depends on seeing colour. */
#pragma once

#include "app/tile-set.h"

/* A tile as its symbol, on a square: round if it is unique, and dashed if the game hides it. */
void mark_symbol (cairo_t *cr, CellSize size, const LayerKind *layer, guint tile, gboolean dark);

/* Over the art of a tile that the game hides. */
void mark_hidden (cairo_t *cr, CellSize size);

/* Dims what is beneath, so that the mark shows on any art. */
void mark_walk (cairo_t *cr, CellSize size, WalkMark mark);
