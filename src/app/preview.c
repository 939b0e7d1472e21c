#include "app/preview.h"

#include "app/memory-bar.h"
#include "app/screen.h"

#include <glib/gi18n-lib.h>

struct _Preview {
    Pane parent_instance;
    GtkBox *machines;
    GtkWidget *screen;
    GtkWidget *painting_controls;
    GtkWidget *playing_controls;
    GtkLabel *help;
    GtkBox *memory_bars;
};

G_DEFINE_FINAL_TYPE (Preview, preview, pane_get_type ())

static void
preview_update (Pane *pane, EditorChange change)
{
    Preview *self = TILESPOOL_PREVIEW (pane);
    Editor *editor = pane_editor (self);
    gboolean painting = editor_is_painting (editor);
    const char *keys = _ (editor_game (editor)->controls_help);
    g_autofree char *help = editor_mode (editor) == MODE_PLAY_EXPORT
                                ? g_strdup_printf (_ ("Enter starts · %s"), keys)
                                : g_strdup (keys);

    gtk_label_set_text (self->help, help);
    gtk_widget_set_visible (self->painting_controls, painting);
    gtk_widget_set_visible (self->playing_controls, !painting);
    gtk_widget_set_vexpand (self->screen, !painting);
}

static void
preview_class_init (PreviewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_MODE;
    TILESPOOL_PANE_CLASS (class)->update = preview_update;
    g_type_ensure (screen_get_type ());
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("preview.ui"));
    gtk_widget_class_bind_template_child (widget_class, Preview, machines);
    gtk_widget_class_bind_template_child (widget_class, Preview, screen);
    gtk_widget_class_bind_template_child (widget_class, Preview, painting_controls);
    gtk_widget_class_bind_template_child (widget_class, Preview, playing_controls);
    gtk_widget_class_bind_template_child (widget_class, Preview, help);
    gtk_widget_class_bind_template_child (widget_class, Preview, memory_bars);
}

static void
preview_init (Preview *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
    for (MachineId machine = 0; machine < N_MACHINES; machine++) {
        const char *name = machine_get (machine)->name;
        GtkWidget *button = choice_button_new (name, "win.machine", g_variant_new_int32 (machine));
        GtkWidget *bar = memory_bar_new (machine);

        gtk_button_set_label (GTK_BUTTON (button), name);
        gtk_box_append (self->machines, button);
        g_object_bind_property (self, "editor", bar, "editor", G_BINDING_DEFAULT);
        gtk_box_append (self->memory_bars, bar);
    }
}
