/* One machine's art for a game: a value for every cell of every sheet in its ArtKind. */
#pragma once

#include "project/schema.h"

/* A tile that can be animated has 1, 2 or this many frames, though its SheetKind says one. So code
 * that knows nothing of animation sees its first frame. */
#define TILE_MOST_FRAMES 4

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
        guint n_frames;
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

gboolean sheet_can_animate (const SheetKind *kind);
guint art_n_frames (const Art *art, guint sheet);

/* The sheet's kind, with as many frames as it has in @art. */
SheetKind art_sheet_kind (const Art *art, guint sheet);

/* A frame's values in rows from the top. The sheet's later frames follow it. A tile's frames repeat
 * up to TILE_MOST_FRAMES. */
const guint8 *art_frame (const Art *art, guint sheet, guint frame);

/* Compares the frames, and not the origins. */
gboolean art_sheets_equal (const Art *a, guint a_sheet, const Art *b, guint b_sheet);

/* The fewest frames that show all of a tile's animation. It is 1 if they are all the same. */
guint art_count_different_frames (const Art *art, guint sheet);

SheetOrigin art_origin (const Art *art, guint sheet);

/* Whether the sheet is made from the rest of the project, because nobody has drawn on it. If so,
 * its stored values are unused. */
gboolean art_is_composed (const Art *art, guint sheet);

/* The 5200 colour that @ink stands for. */
guint8 art_ink_colour (const Art *art, const Ink *ink);

/* Only for unshared art. Values are masked to the bits that the machine can show. */
void art_set (Art *art, guint sheet, guint frame, guint x, guint y, guint8 value);
void art_set_sheet (Art *art, guint sheet, const guint8 *values); /* a tile becomes still */
void art_set_frames (Art *art, guint sheet, const guint8 *values, guint n_frames);
void art_set_origin (Art *art, guint sheet, SheetOrigin origin);
