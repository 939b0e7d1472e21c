#include "project/art.h"

Art *
art_new (const ArtKind *kind)
{
    Art *art;
    guint size = sizeof *art + kind->n_sheets * sizeof art->sheets[0];

    for (guint sheet = 0; sheet < kind->n_sheets; sheet++)
        size += sheet_size (&kind->sheets[sheet]);
    art = g_atomic_rc_box_alloc0 (size);
    art->kind = kind;
    art->size = size;
    for (guint sheet = kind->n_sheets; sheet-- > 0;) {
        size -= sheet_size (&kind->sheets[sheet]);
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

const guint8 *
art_frame (const Art *art, guint sheet, guint frame)
{
    const SheetKind *kind = &art->kind->sheets[sheet];

    g_assert (sheet < art->kind->n_sheets && frame < kind->n_frames);
    return (const guint8 *) art + art->sheets[sheet].offset + frame * sheet_frame_size (kind);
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
    return art_frame (art, ink->sheet, 0)[ink->x];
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
    const SheetKind *kind = &art->kind->sheets[sheet];
    guint8 *own = (guint8 *) art_frame (art, sheet, 0);
    gsize size = sheet_size (kind);

    for (gsize i = 0; i < size; i++)
        own[i] = values[i] & kind->value_mask;
}

void
art_set_origin (Art *art, guint sheet, SheetOrigin origin)
{
    art->sheets[sheet].origin = origin;
}
