#include "app/music/place-button.h"

#include <glib/gi18n-lib.h>

#define MOST_NAMED 6 /* more would not be seen */

struct _PlaceButton {
    AdwBin parent_instance;
    GtkLabel *label;
    GtkWidget *button;
    GtkBox *list;
    Composer *composer;
};

G_DEFINE_FINAL_TYPE (PlaceButton, place_button, ADW_TYPE_BIN)

char *
dup_tune_places (const Project *project, const GArray *places, Id tune)
{
    g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, g_free, TRUE);

    for (guint i = 0; i < places->len && names->len < MOST_NAMED; i++)
        if (project_tune_given (project, g_array_index (places, TunePlace, i)) == tune)
            g_ptr_array_add (names,
                             tune_place_dup_name (project, g_array_index (places, TunePlace, i)));
    return names->len > 0 ? g_strjoinv (", ", (char **) names->pdata) : NULL;
}

static void
composer_changed_cb (PlaceButton *self)
{
    const Project *project = composer_project (self->composer);
    const Tune *tune = composer_tune (self->composer);
    g_autoptr (GArray) places = NULL;
    g_autofree char *names = NULL;
    g_autofree char *text = NULL;

    if (!tune)
        return;
    places = project_list_tune_places (project);
    names = dup_tune_places (project, places, tune->id);
    text = names ? g_strdup_printf (_ ("Plays at: %s"), names) : g_strdup (_ ("Plays Nowhere"));
    gtk_label_set_text (self->label, text);
    widget_set_accessible_name (self->button, text);
    widget_set_accessible_name (gtk_widget_get_first_child (self->button), text);
}

static void
toggled_cb (PlaceButton *self, GtkCheckButton *check)
{
    const TunePlace *place = g_object_get_data (G_OBJECT (check), "place");

    composer_play_at (self->composer, *place, gtk_check_button_get_active (check));
}

/* A place that has another tune names it, as ticking the place takes it from that tune. */
static GtkWidget *
new_check (PlaceButton *self, TunePlace place)
{
    const Project *project = composer_project (self->composer);
    const Tune *given = project_find_tune (project, project_tune_given (project, place));
    const gboolean is_ours = given && given->id == composer_tune (self->composer)->id;
    g_autofree char *name = tune_place_dup_name (project, place);
    g_autofree char *text =
        given && !is_ours ? g_strdup_printf (_ ("%s (now “%s”)"), name, given->name) : NULL;
    GtkWidget *check = gtk_check_button_new_with_label (text ? text : name);

    gtk_check_button_set_active (GTK_CHECK_BUTTON (check), is_ours);
    widget_set_accessible_name (check, name);
    g_object_set_data_full (G_OBJECT (check), "place", g_memdup2 (&place, sizeof place), g_free);
    g_signal_connect_swapped (check, "toggled", G_CALLBACK (toggled_cb), self);
    return check;
}

static void
open_cb (GtkMenuButton *button, gpointer data)
{
    PlaceButton *self = data;
    g_autoptr (GArray) places = project_list_tune_places (composer_project (self->composer));
    GtkWidget *child;

    while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->list))))
        gtk_box_remove (self->list, child);
    for (guint i = 0; i < places->len; i++) {
        const TunePlace *place = &g_array_index (places, TunePlace, i);

        if (i > 0 && place->owner != NO_ID && place[-1].owner == NO_ID)
            gtk_box_append (self->list, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
        gtk_box_append (self->list, new_check (self, *place));
    }
}

void
place_button_start (PlaceButton *self, Composer *composer)
{
    self->composer = g_object_ref (composer);
    g_signal_connect_object (composer, "changed", G_CALLBACK (composer_changed_cb), self,
                             G_CONNECT_SWAPPED);
    composer_changed_cb (self);
}

static void
place_button_finalize (GObject *object)
{
    g_clear_object (&TILESPOOL_PLACE_BUTTON (object)->composer);
    G_OBJECT_CLASS (place_button_parent_class)->finalize (object);
}

static void
place_button_class_init (PlaceButtonClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = place_button_finalize;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("place-button.ui"));
    gtk_widget_class_bind_template_child (widget_class, PlaceButton, label);
    gtk_widget_class_bind_template_child (widget_class, PlaceButton, button);
    gtk_widget_class_bind_template_child (widget_class, PlaceButton, list);
}

static void
place_button_init (PlaceButton *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
    gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->button), open_cb, self, NULL);
}
