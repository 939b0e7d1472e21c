#include "app/preview/belongings-form.h"

#include "project/records.h"

#include <glib/gi18n-lib.h>

#define MOST_NAME_CHARACTERS 22

struct _BelongingsForm {
    AdwBin parent_instance;
    GtkBox *rows;
    GtkWidget *reset_button;
    GPtrArray *controls; /* in those rows */
    const GArray *usual;
    GArray *chosen;
    gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (BelongingsForm, belongings_form, ADW_TYPE_BIN)

static guint changed_signal;

int
belongings_find (const GArray *belongings, Id id)
{
    for (guint i = 0; i < belongings->len; i++)
        if (g_array_index (belongings, Belonging, i).id == id)
            return (int) i;
    return -1;
}

static const Belonging *
usual_for (BelongingsForm *self, GtkWidget *control)
{
    return &g_array_index (self->usual, Belonging,
                           GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (control), "index")));
}

static void
show_values (BelongingsForm *self)
{
    self->is_updating = TRUE;
    for (guint i = 0; i < self->controls->len; i++) {
        GtkWidget *control = self->controls->pdata[i], *row = gtk_widget_get_parent (control);
        const Belonging *usual = usual_for (self, control);
        const int index = belongings_find (self->chosen, usual->id);
        const guint amount =
            index < 0 ? usual->amount : g_array_index (self->chosen, Belonging, index).amount;

        if (GTK_IS_SPIN_BUTTON (control))
            gtk_spin_button_set_value (GTK_SPIN_BUTTON (control), amount);
        else
            gtk_check_button_set_active (GTK_CHECK_BUTTON (control), amount > 0);
        widget_set_css_class (gtk_widget_get_first_child (row), "changed", index >= 0);
    }
    gtk_widget_set_sensitive (self->reset_button, self->chosen->len > 0);
    self->is_updating = FALSE;
}

static void
control_changed_cb (BelongingsForm *self, GtkWidget *control)
{
    const Belonging *usual = usual_for (self, control);
    const int index = belongings_find (self->chosen, usual->id);
    Belonging wanted = *usual;

    if (self->is_updating)
        return;
    wanted.amount = GTK_IS_SPIN_BUTTON (control)
                        ? gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (control))
                        : gtk_check_button_get_active (GTK_CHECK_BUTTON (control));
    if (index >= 0)
        g_array_remove_index (self->chosen, index);
    if (wanted.amount != usual->amount)
        g_array_append_val (self->chosen, wanted);
    show_values (self);
    g_signal_emit (self, changed_signal, 0);
}

static void
reset_cb (BelongingsForm *self)
{
    gtk_widget_grab_focus (self->controls->pdata[0]); /* since the button is about to be disabled */
    g_array_set_size (self->chosen, 0);
    show_values (self);
    g_signal_emit (self, changed_signal, 0);
}

static void
add_row (BelongingsForm *self, guint index, const char *name)
{
    const Belonging *usual = &g_array_index (self->usual, Belonging, index);
    const gboolean is_counted = usual->most > 1;
    GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *control =
        is_counted ? gtk_spin_button_new_with_range (0, usual->most, 1) : gtk_check_button_new ();

    gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0,
                                                 "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                                                 "max-width-chars", MOST_NAME_CHARACTERS, NULL));
    gtk_box_append (GTK_BOX (row), control);
    gtk_box_append (self->rows, row);
    widget_set_accessible_name (control, name);
    g_object_set_data (G_OBJECT (control), "index", GUINT_TO_POINTER (index));
    g_signal_connect_swapped (control, is_counted ? "value-changed" : "toggled",
                              G_CALLBACK (control_changed_cb), self);
    g_ptr_array_add (self->controls, control);
}

void
belongings_form_show (BelongingsForm *self, const Project *project, const GArray *usual,
                      GArray *chosen)
{
    const RecordKind *section = NULL;
    GtkWidget *child;

    for (guint i = 0; i < self->controls->len; i++)
        g_signal_handlers_disconnect_by_data (self->controls->pdata[i], self);
    g_ptr_array_set_size (self->controls, 0);
    while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->rows))))
        gtk_box_remove (self->rows, child);
    self->usual = usual;
    self->chosen = chosen;
    for (guint i = 0; i < usual->len; i++) {
        const Record *record =
            project_find_record (project, g_array_index (usual, Belonging, i).id, NULL);

        if (!record)
            continue;
        if (record->kind != section)
            gtk_box_append (self->rows, heading_new (_ (record->kind->plural)));
        section = record->kind;
        add_row (self, i, record_title (record));
    }
    show_values (self);
}

static void
belongings_form_finalize (GObject *object)
{
    g_ptr_array_unref (TILESPOOL_BELONGINGS_FORM (object)->controls);
    G_OBJECT_CLASS (belongings_form_parent_class)->finalize (object);
}

static void
belongings_form_class_init (BelongingsFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = belongings_form_finalize;
    changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("belongings-form.ui"));
    gtk_widget_class_bind_template_child (widget_class, BelongingsForm, rows);
    gtk_widget_class_bind_template_child (widget_class, BelongingsForm, reset_button);
    gtk_widget_class_bind_template_callback (widget_class, reset_cb);
}

static void
belongings_form_init (BelongingsForm *self)
{
    self->controls = g_ptr_array_new ();
    gtk_widget_init_template (GTK_WIDGET (self));
}
