#include "project/art.h"

#define HUE_BITS 0xF0

gboolean
sheet_can_animate (const SheetKind *kind)
{
    return kind->owner && kind->owner->layer == 0;
}

static gsize
room_for (const SheetKind *kind)
{
    return sheet_size (kind) * (sheet_can_animate (kind) ? TILE_MOST_FRAMES : 1);
}

Art *
art_new (const ArtKind *kind)
{
    Art *art;
    guint size = sizeof *art + kind->n_sheets * sizeof art->sheets[0];

    for (guint sheet = 0; sheet < kind->n_sheets; sheet++)
        size += room_for (&kind->sheets[sheet]);
    art = g_atomic_rc_box_alloc0 (size);
    art->kind = kind;
    art->size = size;
    for (guint sheet = kind->n_sheets; sheet-- > 0;) {
        size -= room_for (&kind->sheets[sheet]);
        art->sheets[sheet].n_frames = kind->sheets[sheet].n_frames;
        art->sheets[sheet].offset = size;
    }
    return art;
}

Art *
art_copy (const Art *art)
{
    return g_atomic_rc_box_dup (art->size, (Art *) art);
}

Art *
art_ref (const Art *art)
{
    return g_atomic_rc_box_acquire ((Art *) art);
}

void
art_unref (Art *art)
{
    g_atomic_rc_box_release (art);
}

gboolean
art_equal (const Art *a, const Art *b)
{
    return a == b || (a->kind == b->kind && memcmp (a, b, a->size) == 0);
}

guint
art_n_frames (const Art *art, guint sheet)
{
    return art->sheets[sheet].n_frames;
}

SheetKind
art_sheet_kind (const Art *art, guint sheet)
{
    SheetKind kind = art->kind->sheets[sheet];

    kind.n_frames = art_n_frames (art, sheet);
    return kind;
}

const guint8 *
art_frame (const Art *art, guint sheet, guint frame)
{
    const SheetKind *kind = &art->kind->sheets[sheet];

    g_assert (sheet < art->kind->n_sheets);
    g_assert (frame < kind->n_frames || (frame < TILE_MOST_FRAMES && sheet_can_animate (kind)));
    return (const guint8 *) art + art->sheets[sheet].offset +
           frame % art_n_frames (art, sheet) * sheet_frame_size (kind);
}

gboolean
art_sheets_equal (const Art *a, guint a_sheet, const Art *b, guint b_sheet)
{
    const SheetKind kind = art_sheet_kind (a, a_sheet);

    return kind.n_frames == art_n_frames (b, b_sheet) &&
           memcmp (art_frame (a, a_sheet, 0), art_frame (b, b_sheet, 0), sheet_size (&kind)) == 0;
}

guint
art_count_different_frames (const Art *art, guint sheet)
{
    const gsize size = sheet_frame_size (&art->kind->sheets[sheet]);
    guint count = art_n_frames (art, sheet);

    while (count > 1 && memcmp (art_frame (art, sheet, 0), art_frame (art, sheet, count / 2),
                                count / 2 * size) == 0)
        count /= 2;
    return count;
}

SheetOrigin
art_origin (const Art *art, guint sheet)
{
    return art->sheets[sheet].origin;
}

gboolean
art_is_composed (const Art *art, guint sheet)
{
    return (art->kind->derive || art->kind->sheets[sheet].screen) &&
           art_origin (art, sheet) == ORIGIN_DEFAULT;
}

guint8
art_ink_colour (const Art *art, const Ink *ink)
{
    const guint8 *colours = art_frame (art, ink->sheet, 0);

    return ink->has_background_hue ? (colours[0] & HUE_BITS) | (colours[ink->x] & ~HUE_BITS)
                                   : colours[ink->x];
}

void
art_set (Art *art, guint sheet, guint frame, guint x, guint y, guint8 value)
{
    const SheetKind *kind = &art->kind->sheets[sheet];
    guint8 *values = (guint8 *) art_frame (art, sheet, frame);

    g_assert (x < kind->width && y < kind->height);
    values[y * kind->width + x] = value & kind->value_mask;
}

void
art_set_sheet (Art *art, guint sheet, const guint8 *values)
{
    art_set_frames (art, sheet, values, art->kind->sheets[sheet].n_frames);
}

/* Unused frames are zero, so that two sets of art can be compared as bytes. */
void
art_set_frames (Art *art, guint sheet, const guint8 *values, guint n_frames)
{
    const SheetKind *kind = &art->kind->sheets[sheet];
    guint8 *own = (guint8 *) art_frame (art, sheet, 0);
    const gsize size = n_frames * sheet_frame_size (kind);

    g_assert (n_frames == kind->n_frames ||
              (sheet_can_animate (kind) && TILE_MOST_FRAMES % n_frames == 0));
    for (gsize i = 0; i < size; i++)
        own[i] = values[i] & kind->value_mask;
    memset (own + size, 0, room_for (kind) - size);
    art->sheets[sheet].n_frames = n_frames;
}

void
art_set_origin (Art *art, guint sheet, SheetOrigin origin)
{
    art->sheets[sheet].origin = origin;
}
