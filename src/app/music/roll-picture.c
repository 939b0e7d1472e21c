#include "app/music/roll-picture.h"

#include "app/pictures/tune-picture.h"

#include <math.h>

#define OCTAVE 12
#define BLACK_KEY_WIDTH 22
#define HATCH_SPACING 8
#define LABEL_PIXELS 10
#define OTHER_VOICE_ALPHA 0.38

static const Scale white_keys = { SCALE_MAJOR, 0 };

int
roll_picture_y (guint pitch)
{
    return (int) (NOTE_HIGHEST - pitch) * ROLL_ROW_HEIGHT;
}

int
roll_picture_pitch_at (double y)
{
    return NOTE_HIGHEST - (int) floor (y / ROLL_ROW_HEIGHT);
}

static double
step_width (GtkWidget *widget, const Tune *tune)
{
    return (double) MAX (gtk_widget_get_width (widget) - ROLL_KEYS_WIDTH, 1) / tune->n_steps;
}

int
roll_picture_step_at (GtkWidget *widget, const Tune *tune, double x)
{
    return (int) floor ((x - ROLL_KEYS_WIDTH) / step_width (widget, tune));
}

static double
x_of (const RollScene *scene, guint step)
{
    return ROLL_KEYS_WIDTH + round (step * step_width (scene->widget, scene->tune));
}

static void
add_cells (cairo_t *cr, const RollScene *scene, HeldNote note, double inset)
{
    const double left = x_of (scene, note.step), right = x_of (scene, note.step + note.n_steps);

    cairo_rectangle (cr, left + inset, roll_picture_y (note.pitch) + inset,
                     right - left - 2 * inset + 1, ROLL_ROW_HEIGHT - 2 * inset + 1);
}

static void
use_ink (cairo_t *cr, const RollScene *scene, double alpha)
{
    const GdkRGBA ink = widget_text_colour (scene->widget);

    cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, alpha);
}

static gboolean
is_reached (const RollScene *scene, Voice voice, guint pitch)
{
    return chip_reach (scene->chip, scene->tune, voice, pitch) != REACH_NONE;
}

/* Rows outside the scale are shaded. Without a scale, those of the black keys are, more lightly. */
static void
draw_rows (cairo_t *cr, const RollScene *scene)
{
    const Scale scale = scene->view->scale;
    const double width = x_of (scene, scene->tune->n_steps) - ROLL_KEYS_WIDTH;

    for (guint pitch = NOTE_LOWEST; pitch <= NOTE_HIGHEST; pitch++)
        if (!scale_has (scale.kind == SCALE_ANY ? white_keys : scale, pitch))
            cairo_rectangle (cr, ROLL_KEYS_WIDTH, roll_picture_y (pitch), width, ROLL_ROW_HEIGHT);
    use_ink (cr, scene, scale.kind == SCALE_ANY ? 0.05 : 0.12);
    cairo_fill (cr);
    for (guint pitch = NOTE_LOWEST + scale.tonic; pitch <= NOTE_HIGHEST; pitch += OCTAVE)
        cairo_rectangle (cr, ROLL_KEYS_WIDTH, roll_picture_y (pitch) + ROLL_ROW_HEIGHT, width, 1);
    use_ink (cr, scene, 0.18);
    cairo_fill (cr);
    for (guint step = 0; step < scene->tune->n_steps; step++) {
        use_ink (cr, scene, step % scene->tune->steps_per_beat == 0 ? 0.22 : 0.07);
        cairo_rectangle (cr, x_of (scene, step), 0, 1, ROLL_HEIGHT);
        cairo_fill (cr);
    }
}

static void
hatch_rows_out_of_reach (cairo_t *cr, const RollScene *scene)
{
    const int width = gtk_widget_get_width (scene->widget);

    use_ink (cr, scene, 0.16);
    cairo_set_line_width (cr, 1);
    for (guint pitch = NOTE_LOWEST; pitch <= NOTE_HIGHEST; pitch++) {
        const int y = roll_picture_y (pitch);

        if (is_reached (scene, scene->view->voice, pitch))
            continue;
        for (int x = ROLL_KEYS_WIDTH + y % HATCH_SPACING; x < width; x += HATCH_SPACING) {
            cairo_move_to (cr, x, y);
            cairo_rel_line_to (cr, ROLL_ROW_HEIGHT, ROLL_ROW_HEIGHT);
        }
        cairo_stroke (cr);
    }
}

static void
draw_keys (cairo_t *cr, const RollScene *scene)
{
    g_autoptr (PangoLayout) label = gtk_widget_create_pango_layout (scene->widget, NULL);
    g_autoptr (PangoAttrList) small = pango_attr_list_new ();

    pango_attr_list_insert (small, pango_attr_size_new_absolute (LABEL_PIXELS * PANGO_SCALE));
    pango_layout_set_attributes (label, small);
    cairo_set_source_rgb (cr, 0.93, 0.93, 0.92);
    cairo_rectangle (cr, 0, 0, ROLL_KEYS_WIDTH, ROLL_HEIGHT);
    cairo_fill (cr);
    for (guint pitch = NOTE_LOWEST; pitch <= NOTE_HIGHEST; pitch++) {
        const gboolean is_black = !scale_has (white_keys, pitch);
        const int y = roll_picture_y (pitch);
        int width, height;

        cairo_set_source_rgb (cr, 0.7, 0.7, 0.7);
        if (is_black || scale_has (white_keys, pitch + 1))
            cairo_rectangle (cr, 0, is_black ? y + ROLL_ROW_HEIGHT / 2 : y, ROLL_KEYS_WIDTH, 1);
        cairo_fill (cr);
        cairo_set_source_rgb (cr, 0.2, 0.2, 0.22);
        if (is_black)
            cairo_rectangle (cr, 0, y, BLACK_KEY_WIDTH, ROLL_ROW_HEIGHT);
        cairo_fill (cr);
        if (pitch % OCTAVE != 0)
            continue;
        pango_layout_set_text (label, note_to_text (pitch).text, -1);
        pango_layout_get_pixel_size (label, &width, &height);
        cairo_move_to (cr, ROLL_KEYS_WIDTH - width - 2, y + (ROLL_ROW_HEIGHT - height) / 2.0 - 1);
        pango_cairo_show_layout (cr, label);
        cairo_new_path (cr);
    }
}

/* A note that is out of reach is red and hollow, and a thin bar shows where it is heard. */
static void
draw_note (cairo_t *cr, const RollScene *scene, Voice voice, HeldNote note)
{
    const double alpha = voice == scene->view->voice ? 1 : OTHER_VOICE_ALPHA;
    double inset = 1;

    if (!is_reached (scene, voice, note.pitch)) {
        cairo_set_source_rgba (cr, 0.93, 0.2, 0.23, alpha);
        cairo_set_line_width (cr, 2);
        add_cells (cr, scene, note, 2);
        cairo_stroke (cr);
        note.pitch = chip_note_played (scene->chip, scene->tune, voice, note.pitch);
        inset = 4;
    }
    tune_picture_set_colour (cr, voice, alpha);
    add_cells (cr, scene, note, inset);
    cairo_fill (cr);
}

static void
draw_voice (cairo_t *cr, const RollScene *scene, Voice voice)
{
    HeldNote note;

    for (guint step = 0; step < scene->tune->n_steps; step = note.step + note.n_steps) {
        note = tune_find_note (scene->tune, scene->view->position, voice, step);
        if (note.pitch != NOTE_REST)
            draw_note (cr, scene, voice, note);
    }
}

void
roll_picture_draw (cairo_t *cr, const RollScene *scene)
{
    const ComposerView *view = scene->view;

    draw_rows (cr, scene);
    hatch_rows_out_of_reach (cr, scene);
    draw_keys (cr, scene);
    for (Voice voice = 0; voice < N_VOICES; voice++)
        if (voice != view->voice)
            draw_voice (cr, scene, voice);
    draw_voice (cr, scene, view->voice);
    if (scene->playhead >= 0) {
        const double left = x_of (scene, scene->playhead);

        use_ink (cr, scene, 0.15);
        cairo_rectangle (cr, left, 0, x_of (scene, scene->playhead + 1) - left, ROLL_HEIGHT);
        cairo_fill (cr);
        use_ink (cr, scene, 0.8);
        cairo_rectangle (cr, left, 0, 2, ROLL_HEIGHT);
        cairo_fill (cr);
    }
    if (scene->has_cursor) {
        tune_picture_set_colour (cr, view->voice, 0.6);
        cairo_rectangle (cr, 0, roll_picture_y (view->pitch), ROLL_KEYS_WIDTH, ROLL_ROW_HEIGHT);
        cairo_fill (cr);
        use_ink (cr, scene, 0.9);
        cairo_set_line_width (cr, 2);
        add_cells (cr, scene, (HeldNote){ view->step, 1, view->pitch }, 0);
        cairo_stroke (cr);
    }
}
