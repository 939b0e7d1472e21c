/* Turns a frame of one machine's art into the other's, as nearly as that machine can show it. */
#pragma once

#include "project/art.h"

/* Whether the sheet is drawn over a level's tiles. */
gboolean sheet_is_figure (const SheetKind *kind);

/* Whether the sheet is a picture, in which the ZX81 shows the 5200's dim inks as grey. */
gboolean sheet_is_shaded (const SheetKind *kind);

/* Fills @values, frame @frame of a sheet of kind @kind, from its twin's frame in @twin_art. */
void art_convert_frame (const SheetKind *kind, guint frame, const Art *twin_art, guint8 *values);

/* Fills @codes, a frame of characters, from a picture in which 0 is white and 255 black. */
void art_convert_greys (const guint8 *greys, guint width, guint height, const SheetKind *kind,
                        guint8 *codes);
