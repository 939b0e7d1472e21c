#include "app/parts/property-control.h"

#include <glib/gi18n-lib.h>

GtkWidget *
property_control_new (const PropertyKind *property, GCallback changed, gpointer data)
{
    GtkWidget *control;

    if (property->type == PROPERTY_NUMBER) {
        control = gtk_spin_button_new_with_range (property->least, property->most, property->step);
        gtk_spin_button_set_snap_to_ticks (GTK_SPIN_BUTTON (control), TRUE);
        g_signal_connect (control, "notify::value", changed, data);
    } else {
        GtkStringList *names = gtk_string_list_new (NULL);

        for (guint i = 0; i <= property->most; i++)
            gtk_string_list_append (names, _ (property->choices[i].name));
        control = gtk_drop_down_new (G_LIST_MODEL (names), NULL);
        g_signal_connect (control, "notify::selected", changed, data);
    }
    return control;
}

guint
property_control_get (GtkWidget *control)
{
    return GTK_IS_SPIN_BUTTON (control)
               ? (guint) gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (control))
               : gtk_drop_down_get_selected (GTK_DROP_DOWN (control));
}

void
property_control_set (GtkWidget *control, guint value, gboolean is_another_thing)
{
    if (!is_another_thing && property_control_get (control) == value)
        return;
    if (GTK_IS_SPIN_BUTTON (control))
        gtk_spin_button_set_value (GTK_SPIN_BUTTON (control), value);
    else
        gtk_drop_down_set_selected (GTK_DROP_DOWN (control), value);
}
