#include "project/art.h"

static gsize
sheet_offset (const ArtKind *kind, guint sheet)
{
    gsize offset = kind->n_sheets;

    for (const SheetKind *before = kind->sheets; before < kind->sheets + sheet; before++)
        offset += sheet_size (before);
    return offset;
}

static gsize
art_size (const ArtKind *kind)
{
    return sizeof (Art) + sheet_offset (kind, kind->n_sheets);
}

Art *
art_new (const ArtKind *kind)
{
    Art *art = g_atomic_rc_box_alloc0 (art_size (kind));

    art->kind = kind;
    return art;
}

Art *
art_copy (const Art *art)
{
    return g_atomic_rc_box_dup (art_size (art->kind), (Art *) art);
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
    return a == b || (a->kind == b->kind && memcmp (a, b, art_size (a->kind)) == 0);
}

const guint8 *
art_frame (const Art *art, guint sheet, guint frame)
{
    const SheetKind *kind = &art->kind->sheets[sheet];

    g_assert (sheet < art->kind->n_sheets && frame < kind->n_frames);
    return art->bytes + sheet_offset (art->kind, sheet) + frame * sheet_frame_size (kind);
}

SheetOrigin
art_origin (const Art *art, guint sheet)
{
    return art->bytes[sheet];
}

gboolean
art_is_composed (const Art *art, guint sheet)
{
    return art->kind->sheets[sheet].screen && art_origin (art, sheet) == ORIGIN_DEFAULT;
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
    art->bytes[sheet] = origin;
}
