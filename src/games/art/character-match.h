/* Chooses the ZX81 characters that show a grey picture best: block graphics and greys before
 * letters. */
#pragma once

#include "project/schema.h"

/* The blackness that each flat tone of a tile stands for. */
#define TONE_WHITE 0
#define TONE_PALE 0x28 /* dots on white */
#define TONE_GREY 0x80
#define TONE_BLACK 0xFF

typedef struct {
    const guint8 *tones; /* in rows from the top */
    guint width;
    guint height;
    gboolean is_on_black;
} GreyPicture;

/* Whether the sheet is drawn over a level's tiles. */
gboolean sheet_is_figure (const SheetKind *kind);

/* Whether the sheet is a picture, in which the ZX81 shows the 5200's dim inks as grey. */
gboolean sheet_is_shaded (const SheetKind *kind);

/* Fills @codes, a frame of @kind. @taken is NULL, or holds frames of that size. If the best match
 * looks like one of those, the character that matters least is changed. */
void characters_match (const GreyPicture *picture, const SheetKind *kind, const GPtrArray *taken,
                       guint8 *codes);

/* The ZX81's two greys are different codes, but nobody can tell them apart. */
gboolean characters_look_alike (const guint8 *a, const guint8 *b, gsize count);
