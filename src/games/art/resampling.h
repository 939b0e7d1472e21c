/* Fits a frame of pixels to another size. Values are kept, and never blended. */
#pragma once

#include "project/schema.h"

/* The frame is stretched across. Downwards, it is centred if it is short, and loses its least
 * telling lines if it is tall. */
void resample_frame (const SheetKind *from, const guint8 *values, gboolean mirrored,
                     const SheetKind *to, guint8 *result);

/* The same for a piece of a larger picture, which must touch its neighbours. It is stretched
 * downwards too, and loses the column at each side if no frame in @sheet uses that. */
void resample_piece (const SheetKind *from, const guint8 *sheet, guint frame, const SheetKind *to,
                     guint8 *result);
