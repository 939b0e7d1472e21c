#include "app/preview/preview.h"

#include "app/parts/firmware.h"
#include "app/preview/add-ons-button.h"
#include "app/preview/belongings-button.h"
#include "app/preview/computer-button.h"
#include "app/preview/load-bar.h"
#include "app/preview/memory-bar.h"
#include "app/preview/screen.h"
#include "app/preview/screenshot.h"
#include "app/preview/verdict-card.h"
#include "app/prompts/dialogs.h"
#include "link/own-program.h"

#include <glib/gi18n-lib.h>

/* Boolean properties. All but the last are actions too. */
enum {
    PROP_PAUSED = 1,
    PROP_SLOW,
    PROP_MUTED,
    PROP_LARGE,
    PROP_FULL_SCREEN,
    PROP_ENLARGED,
    N_PROPERTIES
};

static const char *const property_names[N_PROPERTIES] = {
    NULL, "paused", "slow", "muted", "large", "full-screen", "enlarged",
};

struct _Preview {
    Pane parent_instance;
    GtkBox *machines;
    Screen *screen;
    GtkWidget *painting_controls;
    GtkWidget *paused_run;
    GtkWidget *play_button;
    GtkWidget *belongings;
    GtkWidget *playing_controls;
    GtkLabel *help;
    GtkBox *memory_bars;
    GtkEventController *playing_keys;
    gboolean flags[N_PROPERTIES];
    gboolean is_watching;
    gboolean other_large; /* watching and playing each keep their own size */
};

G_DEFINE_FINAL_TYPE (Preview, preview, pane_get_type ())

PictureView *
preview_picture (Preview *self)
{
    return screen_view (self->screen);
}

static void
set_flag (Preview *self, guint property, gboolean value)
{
    if (self->flags[property] != value)
        g_object_set (self, property_names[property], value, NULL);
}

static void
arrange (Preview *self)
{
    gboolean playing = editor_mode (pane_editor (self)) != MODE_PAINT;
    gboolean enlarged = playing && (self->flags[PROP_LARGE] || self->flags[PROP_FULL_SCREEN]);

    set_flag (self, PROP_ENLARGED, enlarged);
    gtk_widget_set_visible (self->painting_controls, !playing);
    gtk_widget_set_visible (self->playing_controls, playing);
    gtk_widget_set_vexpand (GTK_WIDGET (self->screen), enlarged);
    gtk_orientable_set_orientation (GTK_ORIENTABLE (self->playing_controls),
                                    enlarged ? GTK_ORIENTATION_HORIZONTAL
                                             : GTK_ORIENTATION_VERTICAL);
    gtk_event_controller_set_propagation_phase (self->playing_keys,
                                                playing ? GTK_PHASE_BUBBLE : GTK_PHASE_NONE);
}

static void
update_actions (Preview *self)
{
    GtkWidget *widget = GTK_WIDGET (self);
    gboolean painting = editor_is_painting (pane_editor (self));
    gboolean has_run = screen_has_run (self->screen);

    gtk_widget_action_set_enabled (widget, "play.from-here", painting);
    gtk_widget_action_set_enabled (widget, "play.resume", painting && has_run);
    gtk_widget_set_visible (self->paused_run, has_run);
    widget_set_css_class (self->play_button, "suggested-action", !has_run);
}

static void
name_play_button (Preview *self)
{
    int frame = editor_frame (pane_editor (self));
    g_autofree char *from_row = g_strdup_printf (_ ("From Row %d"), frame + 1);
    const char *whole = editor_has_rooms (pane_editor (self)) ? _ ("Play Room") : _ ("Play Level");

    adw_button_content_set_label (
        ADW_BUTTON_CONTENT (gtk_button_get_child (GTK_BUTTON (self->play_button))),
        frame > 0 ? from_row : whole);
}

static char *
dup_image_help (const Machine *machine)
{
    g_autofree char *firmware = firmware_dup_path (machine->id);

    if (*firmware || !firmware_can_be_chosen (machine->id))
        return g_strdup (_ (machine->keyboard_help));
    return g_strdup_printf (_ ("%s · If nothing happens, choose a ROM in Preferences"),
                            _ (machine->keyboard_help));
}

static char *
dup_keys (Preview *self)
{
    const char *keys = _ (editor_game (pane_editor (self))->controls_help);

    if (!gtk_widget_get_visible (self->belongings))
        return g_strdup (keys);
    return g_strdup_printf (_ ("%s · X uses an item · C chooses the next"), keys);
}

static char *
dup_help (Preview *self)
{
    Editor *editor = pane_editor (self);
    g_autofree char *keys = dup_keys (self);
    gboolean has_title;

    if (editor_mode (editor) == MODE_WATCH)
        return g_strdup (_ ("Hold Backspace to rewind"));
    if (editor_mode (editor) == MODE_PLAY_IMAGE ||
        own_program_is_for (editor_project (editor), editor_played_target (editor)))
        return dup_image_help (machine_get (target_get (editor_played_target (editor))->machine));
    has_title = editor_mode (editor) == MODE_PLAY_EXPORT &&
                !game_engine (editor_project (editor), editor_target (editor))->viewer;
    return g_strdup_printf (has_title ? _ ("Enter starts · %s · Backspace rewinds")
                                      : _ ("%s · Backspace rewinds"),
                            keys);
}

static void
show_help (Preview *self)
{
    g_autofree char *help = dup_help (self);

    gtk_label_set_text (self->help, help);
}

static void
follow_watching (Preview *self)
{
    gboolean large = self->other_large;

    if (self->is_watching == (editor_mode (pane_editor (self)) == MODE_WATCH))
        return;
    self->is_watching = !self->is_watching;
    self->other_large = self->flags[PROP_LARGE];
    set_flag (self, PROP_LARGE, large);
}

static void
preview_update (Pane *pane, EditorChange change)
{
    Preview *self = TILESPOOL_PREVIEW (pane);
    Editor *editor = pane_editor (self);

    name_play_button (self);
    if (!(change & CHANGE_MODE))
        return;
    show_help (self);
    follow_watching (self);
    set_flag (self, PROP_PAUSED, FALSE);
    if (editor_is_painting (editor))
        set_flag (self, PROP_FULL_SCREEN, FALSE);
    arrange (self);
}

static void
play_from_here (GtkWidget *widget, const char *name, GVariant *target)
{
    Editor *editor = pane_editor (widget);
    Cell cell = editor_pointed_cell (editor);
    g_autoptr (GError) error = NULL;

    if (!level_contains (editor_level (editor), cell))
        dialogs_toast (widget, "%s", _ ("Point at a cell and press F4 to play from there"));
    else if (!editor_game (editor)->resuming->check_start (editor_project (editor),
                                                           editor_level (editor), cell, &error))
        dialogs_toast (widget, "%s", error->message);
    else
        screen_play_from (TILESPOOL_PREVIEW (widget)->screen, cell);
}

static void
resume (GtkWidget *widget, const char *name, GVariant *target)
{
    screen_resume (TILESPOOL_PREVIEW (widget)->screen);
}

static void
forget_run (GtkWidget *widget, const char *name, GVariant *target)
{
    screen_forget_run (TILESPOOL_PREVIEW (widget)->screen);
}

static void
step (GtkWidget *widget, const char *name, GVariant *target)
{
    set_flag (TILESPOOL_PREVIEW (widget), PROP_PAUSED, TRUE);
    screen_step (TILESPOOL_PREVIEW (widget)->screen);
}

static void
save_screenshot (GtkWidget *widget, const char *name, GVariant *target)
{
    screenshot_save (screen_view (TILESPOOL_PREVIEW (widget)->screen),
                     editor_document (pane_editor (widget)));
}

static void
preview_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    Preview *self = TILESPOOL_PREVIEW (object);
    const gboolean *flags = self->flags;

    self->flags[id] = g_value_get_boolean (value);
    screen_set_options (self->screen,
                        (PlayOptions){ flags[PROP_PAUSED], flags[PROP_SLOW], flags[PROP_MUTED] });
    if (id == PROP_FULL_SCREEN)
        g_object_set (gtk_widget_get_root (GTK_WIDGET (self)), "fullscreened", flags[id], NULL);
    arrange (self);
}

static void
preview_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean (value, TILESPOOL_PREVIEW (object)->flags[id]);
}

/* The project may be closed in the middle of a game. */
static void
preview_unmap (GtkWidget *widget)
{
    set_flag (TILESPOOL_PREVIEW (widget), PROP_FULL_SCREEN, FALSE);
    GTK_WIDGET_CLASS (preview_parent_class)->unmap (widget);
}

static void
install_actions (GtkWidgetClass *class)
{
    for (guint id = 1; id < N_PROPERTIES; id++) {
        g_autofree char *action = g_strconcat ("play.", property_names[id], NULL);

        g_object_class_install_property (
            G_OBJECT_CLASS (class), id,
            g_param_spec_boolean (property_names[id], NULL, NULL, id == PROP_LARGE,
                                  G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
        if (id != PROP_ENLARGED)
            gtk_widget_class_install_property_action (class, action, property_names[id]);
    }
    gtk_widget_class_install_action (class, "play.from-here", NULL, play_from_here);
    gtk_widget_class_install_action (class, "play.resume", NULL, resume);
    gtk_widget_class_install_action (class, "play.forget-run", NULL, forget_run);
    gtk_widget_class_install_action (class, "play.step", NULL, step);
    gtk_widget_class_install_action (class, "play.screenshot", NULL, save_screenshot);
}

static void
preview_class_init (PreviewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->set_property = preview_set_property;
    G_OBJECT_CLASS (class)->get_property = preview_get_property;
    widget_class->unmap = preview_unmap;
    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_MODE | CHANGE_LEVEL | CHANGE_FRAME;
    TILESPOOL_PANE_CLASS (class)->update = preview_update;
    install_actions (widget_class);
    g_type_ensure (add_ons_button_get_type ());
    g_type_ensure (belongings_button_get_type ());
    g_type_ensure (computer_button_get_type ());
    g_type_ensure (load_bar_get_type ());
    g_type_ensure (screen_get_type ());
    g_type_ensure (verdict_card_get_type ());
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("preview.ui"));
    gtk_widget_class_bind_template_child (widget_class, Preview, machines);
    gtk_widget_class_bind_template_child (widget_class, Preview, screen);
    gtk_widget_class_bind_template_child (widget_class, Preview, painting_controls);
    gtk_widget_class_bind_template_child (widget_class, Preview, playing_controls);
    gtk_widget_class_bind_template_child (widget_class, Preview, help);
    gtk_widget_class_bind_template_child (widget_class, Preview, memory_bars);
    gtk_widget_class_bind_template_child (widget_class, Preview, paused_run);
    gtk_widget_class_bind_template_child (widget_class, Preview, play_button);
    gtk_widget_class_bind_template_child (widget_class, Preview, belongings);
    gtk_widget_class_bind_template_child (widget_class, Preview, playing_keys);
    gtk_widget_class_bind_template_callback (widget_class, show_help);
    gtk_widget_class_bind_template_callback (widget_class, screen_choose_belongings);
    gtk_widget_class_bind_template_callback (widget_class, update_actions);
    gtk_widget_class_bind_template_callback (widget_class, load_bar_follow);
}

static void
preview_init (Preview *self)
{
    self->flags[PROP_LARGE] = TRUE;
    gtk_widget_init_template (GTK_WIDGET (self));
    for (TargetId target = 0; target < N_TARGETS; target++) {
        const char *name = target_get (target)->name;
        GtkWidget *button = choice_button_new (name, "win.machine", g_variant_new_int32 (target));
        GtkWidget *bar = memory_bar_new (target);

        gtk_button_set_label (GTK_BUTTON (button), name);
        gtk_box_append (self->machines, button);
        g_object_bind_property (self, "editor", bar, "editor", G_BINDING_DEFAULT);
        gtk_box_append (self->memory_bars, bar);
    }
}
