#include "games/engines/a5200/field.h"

#define SPRITE_PIXELS 8

/* Each pair of frames becomes one of sprites.s's figures: a sprite with two shapes. Returns the
 * next shape. */
static guint
patch_sheet (const FieldArt *field, const Art *art, guint sheet, guint shape, GByteArray *program)
{
    const SheetKind *kind = &art->kind->sheets[sheet];
    const guint n_shapes = (field->figure_colors - field->shape_art) / kind->height;
    const guint8 color = art_ink_colour (art, &kind->inks[1]);
    const guint8 *pixels = art_frame (art, sheet, 0);

    g_assert (shape + kind->n_frames <= n_shapes);
    for (guint frame = 0; frame < kind->n_frames; frame++, shape++) {
        for (guint y = 0; y < kind->height; y++) {
            guint8 bits = 0;

            for (guint x = 0; x < SPRITE_PIXELS; x++)
                bits = bits << 1 | *pixels++;
            a5200_patch (program, field->shape_art + y * n_shapes + shape, &bits, 1);
        }
        a5200_patch (program, field->figure_colors + shape / 2, &color, 1);
    }
    return shape;
}

void
field_patch_figures (const FieldArt *field, const Art *art, GByteArray *program)
{
    guint shape = 0;

    for (guint sheet = field->first_figure; sheet <= field->last_figure; sheet++)
        shape = patch_sheet (field, art, sheet, shape, program);
    if (field->extra_figure)
        patch_sheet (field, art, field->extra_figure, shape, program);
}
