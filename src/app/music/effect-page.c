#include "app/music/effect-page.h"

#include "app/pictures/tune-picture.h"
#include "project/effect-presets.h"
#include "project/soundtrack.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define SLIDER_FIELD 3000 /* and on: for joining a slider's moves in one undo step */
#define LEAST_SHOWN_JIFFIES 45
#define JIFFIES_PER_SECOND 60
#define PICTURE_MARGIN 16
#define PRESET_COLUMNS 5

struct _EffectPage {
    Pane parent_instance;
    GtkLabel *title;
    GtkLabel *remark;
    GtkWidget *reset;
    GtkWidget *vary;
    GtkDrawingArea *picture;
    GtkGrid *presets;
    GtkGrid *sliders;
    GtkAdjustment *values[N_SLIDERS];
    Speaker *speaker;
    GRand *random;
    guint event;
    gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (EffectPage, effect_page, pane_get_type ())

gboolean
project_replaces_effect (const Project *project, guint event)
{
    const SoundEffect usual = schema_default_effect (project->schema, event);

    return !sound_effect_equal (project_effect (project, event), &usual);
}

static const SoundEffect *
current_effect (EffectPage *self)
{
    return project_effect (editor_project (pane_editor (self)), self->event);
}

static guint
count_jiffies (const SoundEffect *effect)
{
    guint jiffies = 0;

    for (guint i = 0; i < effect->n_steps; i++)
        jiffies += effect->steps[i].jiffies;
    return jiffies;
}

/* Time goes across and pitch goes up. A bar is as thick as the sound is loud. */
static void
draw_effect (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
    const SoundEffect effect = sound_effect_flatten (current_effect (self));
    const double across =
        (width - 2.0 * PICTURE_MARGIN) / MAX (count_jiffies (&effect), LEAST_SHOWN_JIFFIES);
    double x = PICTURE_MARGIN;

    for (const SoundStep *step = effect.steps; step < effect.steps + effect.n_steps; step++) {
        for (int jiffy = 0; jiffy < (int) step->jiffies; jiffy++) {
            const int volume = (int) step->volume - (step->fades ? jiffy / 2 : 0);
            const int period = MAX ((int) step->period + step->slide * jiffy, 1);
            const double y = PICTURE_MARGIN +
                             (height - 2 * PICTURE_MARGIN) * log2 (period) / log2 (STEP_MAX_PERIOD);

            if (volume > 0)
                cairo_rectangle (cr, x, y - volume, MAX (across - 1, 1), 2 * volume);
            x += across;
        }

        /* The three waves borrow the three voices' colours. */
        tune_picture_set_colour (cr, (Voice) step->wave, 1);
        cairo_fill (cr);
    }
}

static void
update (Pane *pane, EditorChange change)
{
    EffectPage *self = TILESPOOL_EFFECT_PAGE (pane);
    const Project *project = editor_project (pane_editor (self));
    const SoundEvent *event;
    SoundEffect heard;
    g_autofree char *remark = NULL;

    /* Another document may have fewer events. The window is closing. */
    if (self->event >= project->schema->sounds->n_events)
        return;
    event = &project->schema->sounds->events[self->event];
    heard = sound_effect_flatten (current_effect (self));
    remark =
        g_strdup_printf (event->is_5200_only ? _ ("%.2f s, on the Atari 5200 only") : _ ("%.2f s"),
                         (double) count_jiffies (&heard) / JIFFIES_PER_SECOND);
    self->is_showing = TRUE;
    gtk_label_set_text (self->title, _ (event->name));
    gtk_label_set_text (self->remark, remark);
    for (Slider slider = 0; slider < N_SLIDERS; slider++)
        gtk_adjustment_set_value (self->values[slider], current_effect (self)->sliders[slider]);
    gtk_widget_set_sensitive (self->reset, project_replaces_effect (project, self->event));
    gtk_widget_set_sensitive (self->vary, heard.n_steps > 0);
    gtk_widget_queue_draw (GTK_WIDGET (self->picture));
    self->is_showing = FALSE;
}

void
effect_page_show (EffectPage *self, guint event)
{
    self->event = event;
    update (TILESPOOL_PANE (self), CHANGE_PROJECT);
}

void
effect_page_play (EffectPage *self)
{
    speaker_play_effect (self->speaker, current_effect (self));
}

static void
set_effect (EffectPage *self, SoundEffect effect, guint field)
{
    Editor *editor = pane_editor (self);

    project_set_effect (editor_edit (editor), self->event, &effect);
    if (field)
        editor_commit_typing (editor, NO_ID, field);
    else
        editor_commit (editor, editor_level_index (editor));
    effect_page_play (self);
}

static void
preset_cb (EffectPage *self, GtkWidget *button)
{
    const guint preset = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "preset"));

    set_effect (self, effect_preset_get (preset), 0);
}

static void
vary_cb (EffectPage *self)
{
    SoundEffect effect = *current_effect (self);

    sound_effect_vary (&effect, self->random);
    set_effect (self, effect, 0);
}

static void
reset_cb (EffectPage *self)
{
    const Schema *schema = editor_project (pane_editor (self))->schema;

    set_effect (self, schema_default_effect (schema, self->event), 0);
}

static void
slid_cb (EffectPage *self, GtkAdjustment *value)
{
    SoundEffect effect = *current_effect (self);

    for (Slider slider = 0; slider < N_SLIDERS && !self->is_showing; slider++) {
        if (value != self->values[slider])
            continue;
        effect.sliders[slider] = (int) lround (gtk_adjustment_get_value (value));
        set_effect (self, effect, SLIDER_FIELD + self->event * N_SLIDERS + slider);
    }
}

void
effect_page_start (EffectPage *self, Editor *editor, Speaker *speaker)
{
    self->speaker = g_object_ref (speaker);
    g_object_set (self, "editor", editor, NULL);
}

static void
effect_page_finalize (GObject *object)
{
    EffectPage *self = TILESPOOL_EFFECT_PAGE (object);

    g_clear_object (&self->speaker);
    g_rand_free (self->random);
    G_OBJECT_CLASS (effect_page_parent_class)->finalize (object);
}

static void
effect_page_class_init (EffectPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = effect_page_finalize;
    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_PROJECT;
    TILESPOOL_PANE_CLASS (class)->update = update;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("effect-page.ui"));
    gtk_widget_class_bind_template_child (widget_class, EffectPage, title);
    gtk_widget_class_bind_template_child (widget_class, EffectPage, remark);
    gtk_widget_class_bind_template_child (widget_class, EffectPage, reset);
    gtk_widget_class_bind_template_child (widget_class, EffectPage, vary);
    gtk_widget_class_bind_template_child (widget_class, EffectPage, picture);
    gtk_widget_class_bind_template_child (widget_class, EffectPage, presets);
    gtk_widget_class_bind_template_child (widget_class, EffectPage, sliders);
    gtk_widget_class_bind_template_callback (widget_class, effect_page_play);
    gtk_widget_class_bind_template_callback (widget_class, vary_cb);
    gtk_widget_class_bind_template_callback (widget_class, reset_cb);
}

static void
add_slider (EffectPage *self, Slider slider)
{
    const SliderKind *kind = &slider_kinds[slider];
    GtkWidget *scale =
        gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, -kind->most, kind->most, 1);

    g_object_set (scale, "hexpand", TRUE, "has-origin", FALSE, "round-digits", 0, NULL);
    gtk_scale_add_mark (GTK_SCALE (scale), 0, GTK_POS_BOTTOM, NULL);
    widget_set_accessible_name (scale, _ (kind->name));
    self->values[slider] = gtk_range_get_adjustment (GTK_RANGE (scale));
    g_signal_connect_swapped (self->values[slider], "value-changed", G_CALLBACK (slid_cb), self);
    gtk_grid_attach (self->sliders,
                     g_object_new (GTK_TYPE_LABEL, "label", _ (kind->name), "xalign", 0.0, NULL), 0,
                     (int) slider, 1, 1);
    gtk_grid_attach (self->sliders, scale, 1, (int) slider, 1, 1);
}

static void
effect_page_init (EffectPage *self)
{
    self->random = g_rand_new ();
    gtk_widget_init_template (GTK_WIDGET (self));
    gtk_drawing_area_set_draw_func (self->picture, draw_effect, self, NULL);
    for (guint i = 0; i < n_effect_presets; i++) {
        GtkWidget *button = gtk_button_new_with_label (
            g_dpgettext2 (GETTEXT_PACKAGE, "sound", effect_presets[i].name));

        g_signal_connect_swapped (button, "clicked", G_CALLBACK (preset_cb), self);
        g_object_set_data (G_OBJECT (button), "preset", GUINT_TO_POINTER (i));
        gtk_grid_attach (self->presets, button, (int) i % PRESET_COLUMNS, (int) i / PRESET_COLUMNS,
                         1, 1);
    }
    for (Slider slider = 0; slider < N_SLIDERS; slider++)
        add_slider (self, slider);
}
