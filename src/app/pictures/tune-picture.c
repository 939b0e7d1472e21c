#include "app/pictures/tune-picture.h"

#include <math.h>

#define LOWEST_SHOWN 44 /* notes beyond these are rare, and are drawn at the edge */
#define HIGHEST_SHOWN 90
#define PICTURE_WIDTH 512
#define PICTURE_HEIGHT 190
#define PICTURE_STEPS 256

/* Each shows on both light and dark, and is in ui/style.css too. */
void
tune_picture_set_colour (cairo_t *cr, Voice voice, double alpha)
{
    static const guint8 colours[N_VOICES][3] = { { 0x35, 0x84, 0xE4 },
                                                 { 0xE5, 0x8E, 0x0A },
                                                 { 0x26, 0xA2, 0x69 } };
    const guint8 *colour = colours[voice];

    cairo_set_source_rgba (cr, colour[0] / 255.0, colour[1] / 255.0, colour[2] / 255.0, alpha);
}

void
tune_picture_draw (cairo_t *cr, const Tune *tune, guint first, guint n_steps, double width,
                   double height)
{
    const double across = width / n_steps;
    const double thickness = MAX (2, floor (height / (HIGHEST_SHOWN - LOWEST_SHOWN)));

    for (Voice voice = N_VOICES; voice-- > 0;) {
        guint pitch = NOTE_REST;

        for (guint step = 0; step < n_steps; step++) {
            const guint note = tune_note_at (tune, voice, first + step);
            double depth;

            pitch = note == NOTE_HOLD ? pitch : note;
            depth = (double) (HIGHEST_SHOWN - CLAMP (pitch, LOWEST_SHOWN, HIGHEST_SHOWN)) /
                    (HIGHEST_SHOWN - LOWEST_SHOWN);
            if (pitch != NOTE_REST)
                cairo_rectangle (cr, step * across, round (depth * (height - thickness)), across,
                                 thickness);
        }
        tune_picture_set_colour (cr, voice, 1);
        cairo_fill (cr);
    }
}

cairo_surface_t *
tune_picture_new (const Tune *tune)
{
    cairo_surface_t *picture =
        cairo_image_surface_create (CAIRO_FORMAT_ARGB32, PICTURE_WIDTH, PICTURE_HEIGHT);
    cairo_t *cr = cairo_create (picture);

    tune_picture_draw (cr, tune, 0, MIN (tune_length (tune), PICTURE_STEPS), PICTURE_WIDTH,
                       PICTURE_HEIGHT);
    cairo_destroy (cr);
    return picture;
}
