#include "games/engines/a5200/field.h"

#define SPRITE_PIXELS 8

/* Each pair of frames becomes one of sprites.s's figures: a sprite with two shapes. */
void
field_patch_figures (const FieldArt *field, const Art *art, GByteArray *program)
{
    const guint n_lines = art->kind->sheets[field->first_figure].height;
    const guint n_shapes = (field->figure_colors - field->shape_art) / n_lines;
    guint shape = 0;

    for (guint sheet = field->first_figure; sheet <= field->last_figure; sheet++) {
        const SheetKind *kind = &art->kind->sheets[sheet];
        const guint8 color = art_ink_colour (art, &kind->inks[1]);
        const guint8 *pixels = art_frame (art, sheet, 0);

        for (guint frame = 0; frame < kind->n_frames; frame++, shape++) {
            for (guint y = 0; y < n_lines; y++) {
                guint8 bits = 0;

                for (guint x = 0; x < SPRITE_PIXELS; x++)
                    bits = bits << 1 | *pixels++;
                a5200_patch (program, field->shape_art + y * n_shapes + shape, &bits, 1);
            }
            a5200_patch (program, field->figure_colors + shape / 2, &color, 1);
        }
    }
    g_assert (shape == n_shapes);
}
