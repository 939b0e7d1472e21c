/* The spin button or drop-down list for a property that is a number or a choice. */
#pragma once

#include "project/schema.h"

#include <gtk/gtk.h>

/* @changed is a "notify" handler, and gets @data. */
GtkWidget *property_control_new (const PropertyKind *property, GCallback changed, gpointer data);

guint property_control_get (GtkWidget *control);

/* Keeps a half-typed number, unless @value has changed or the control now edits another thing. */
void property_control_set (GtkWidget *control, guint value, gboolean is_another_thing);
