/* One machine's art for a game: a value for every cell of every sheet in its ArtKind. */
#pragma once

#include "project/schema.h"

typedef enum {
    ORIGIN_DEFAULT,
    ORIGIN_DERIVED, /* from its twin on the other machine */
    ORIGIN_EDITED,
} SheetOrigin;

typedef struct Art {
    const ArtKind *kind;
    guint size; /* in bytes, with the sheets' values, which follow */
    struct {
        SheetOrigin origin;
        guint offset; /* of its values, from the start of the Art */
    } sheets[];
} Art;

/* All zero. */
Art *art_new (const ArtKind *kind);
Art *art_copy (const Art *art);
Art *art_ref (const Art *art);
void art_unref (Art *art);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Art, art_unref)

gboolean art_equal (const Art *a, const Art *b);

/* A frame's values in rows from the top. The sheet's later frames follow it. */
const guint8 *art_frame (const Art *art, guint sheet, guint frame);

SheetOrigin art_origin (const Art *art, guint sheet);

/* Whether the sheet is made from the rest of the project, because nobody has drawn on it. If so,
 * its stored values are unused. */
gboolean art_is_composed (const Art *art, guint sheet);

/* The 5200 colour that @ink stands for. */
guint8 art_ink_colour (const Art *art, const Ink *ink);

/* Only for unshared art. Values are masked to the bits that the machine can show. */
void art_set (Art *art, guint sheet, guint frame, guint x, guint y, guint8 value);
void art_set_sheet (Art *art, guint sheet, const guint8 *values);
void art_set_origin (Art *art, guint sheet, SheetOrigin origin);
