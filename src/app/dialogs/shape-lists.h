/* The rows in which a map's classes and types of thing are named, added and removed. */
#pragma once

#include "project/shape.h"

#include <gtk/gtk.h>

typedef struct {
    Shape *shape; /* which the rows change as they are typed in */
    GtkListBox *classes;
    GtkBox *types;

    /* Called before and after an entry is added or removed. If it fails before, nothing is. */
    gboolean (*settle) (gpointer owner);
    gpointer owner;
} ShapeLists;

void shape_lists_fill (ShapeLists *self);
void shape_lists_add_class (ShapeLists *self);
void shape_lists_add_type (ShapeLists *self);
