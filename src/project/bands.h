/* A level's colour bands: from a row down, some of one machine's colours are replaced. */
#pragma once

#include "project/art.h"
#include "project/level.h"

/* A band that changes nothing yet. */
Band band_new (guint row);

/* The band that begins at @row, or NULL. Valid until the level's bands change. */
const Band *level_find_band (const Level *level, guint row);

/* Adds it, or replaces the one on its row. */
void level_set_band (Level *level, Band band);
void level_remove_band (Level *level, guint row);

/* Replaces the bands of @level, whose art is @art, so that it has the colours that @model has in
 * @model_art. Levels of different heights are matched from the bottom. */
void level_copy_colours (Level *level, const Art *art, const Level *model, const Art *model_art);

/* The colour on @row of entry @colour in the schema's BandKind, with the bands applied. */
guint8 level_colour_at (const Level *level, const Art *art, guint colour, guint row);

/* @art with the band colours of @row, or @art itself on a machine without bands. Unref it. */
Art *level_dup_art_at (const Level *level, const Art *art, guint row);
