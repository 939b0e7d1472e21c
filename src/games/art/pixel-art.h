/* The art that a ZX81 shows with add-ons: 8 by 8 pixels for each character of the stock art's
 * tiles, sprites and things, in the Chroma 81's colours. A sheet is derived from the 5200's until
 * it is drawn on. Its key is the stock sheet's, and so is its number if it comes before the title.
 */
#pragma once

#include "project/project.h"

#define PIXEL_CLEAR 0
#define PIXEL_BLACK 8

/* Defines the ArtKind @name, which is filled in from @stock as the program starts. */
#define DEFINE_PIXEL_ART(name, stock)                                                              \
    ArtKind name;                                                                                  \
    __attribute__ ((constructor)) static void describe_##name (void)                               \
    {                                                                                              \
        pixel_art_describe (&(name), &(stock));                                                    \
    }

void pixel_art_describe (ArtKind *kind, const ArtKind *stock);

/* For the `derive` of a game in which some sprites join up into a larger one. */
typedef gboolean (*PieceTest) (const Project *project, const SheetKind *kind);
void pixel_art_derive_with_pieces (const Project *project, Art *art, guint first, guint limit,
                                   PieceTest is_piece);

/* For a sheet of this set: the stock sheet that it replaces, and the sheet that it is derived from,
 * which is that one if the 5200 has none. */
SheetId pixel_art_find_stock_sheet (const Schema *schema, const SheetKind *kind);
SheetId pixel_art_find_source (const Schema *schema, const SheetKind *kind);

/* Whether the sheet can have PIXEL_CLEAR, which a tile cannot. */
gboolean pixel_art_has_clear (const SheetKind *kind);

/* A silhouette has one colour in each character. Other sheets have two in each line of one. */
gboolean pixel_art_is_silhouette (const Schema *schema, const SheetKind *kind);

/* Recolours a sheet's @values to keep to that. Colours that were drawn since @before win. */
void pixel_art_limit_colours (const Schema *schema, const SheetKind *kind, const guint8 *before,
                              guint8 *values);
