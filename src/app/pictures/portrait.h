/* The small picture that stands for a record, a type of record, or a property's value. */
#pragma once

#include "app/pictures/tile-set.h"

/* It shows the first of these that it has: a sheet, a tile, or a badge. All zero is no picture. */
typedef struct {
    const char *sheet; /* a key, which may be one that no sheet has */
    const TileId *first_tile;
    guint number;           /* of the tile, counted from that one */
    const RecordKind *kind; /* for the badge */
    gboolean is_faint;      /* for what the game does not show, or not at first */
} Portrait;

Portrait portrait_of_record (const Record *record, const Project *project);
Portrait portrait_of_kind (const RecordKind *kind, const Project *project);
Portrait portrait_of_value (const PropertyKind *property, guint value);

/* The sheet in which to draw it. Returns FALSE if there is none. */
gboolean portrait_find_sheet (const Portrait *portrait, Editor *editor, SheetId *id);

/* Draws it over @cells of @level, whose top left corner is at @cr's origin. */
void portrait_paint (const Portrait *portrait, TileSet *tiles, cairo_t *cr, const Level *level,
                     Area cells);

/* Draws @level with its placed objects, as tile_set_paint_level() does without them. */
void portraits_paint_level (TileSet *tiles, cairo_t *cr, const Level *level, int x, int y);
