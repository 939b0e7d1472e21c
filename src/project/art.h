/* One machine's art for a game: a value for every cell of every sheet in its ArtKind. */
#pragma once

#include "project/schema.h"

typedef struct {
    const ArtKind *kind;
    guint8 values[];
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

/* Only for art that nobody else holds. Drops the bits that the machine cannot show. */
void art_set (Art *art, guint sheet, guint frame, guint x, guint y, guint8 value);
