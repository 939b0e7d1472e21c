#include "app/panes/cell-switcher.h"

#include <glib/gi18n-lib.h>

#define N_COLUMNS 3

struct _CellSwitcher {
    Pane parent_instance;
    GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE (CellSwitcher, cell_switcher, pane_get_type ())

static void
clicked_cb (CellSwitcher *self, GObject *button)
{
    arranger_select (editor_arranger (pane_editor (self)),
                     GPOINTER_TO_UINT (g_object_get_data (button, "id")));
}

static GtkWidget *
button_at (CellSwitcher *self, int index)
{
    return gtk_grid_get_child_at (self->grid, index % N_COLUMNS, index / N_COLUMNS);
}

static void
show_thing (CellSwitcher *self, int index, const Record *thing, gboolean is_selected)
{
    GtkWidget *button = button_at (self, index);

    if (!button) {
        button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", " ", "hexpand", TRUE,
                               "focus-on-click", FALSE, NULL);
        gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                                 PANGO_ELLIPSIZE_END);
        g_signal_connect_swapped (button, "clicked", G_CALLBACK (clicked_cb), self);
        gtk_grid_attach (self->grid, button, index % N_COLUMNS, index / N_COLUMNS, 1, 1);
    }
    g_object_set_data (G_OBJECT (button), "id", GUINT_TO_POINTER (thing->id));
    g_object_set (button, "label", record_title (thing), "active", is_selected, "visible", TRUE,
                  NULL);
}

static void
cell_switcher_update (Pane *pane, EditorChange change)
{
    CellSwitcher *self = TILESPOOL_CELL_SWITCHER (pane);
    const Record *selected = editor_selected_thing (pane_editor (self));
    const GPtrArray *things = editor_level (pane_editor (self))->objects;
    int count = 0;

    for (guint i = 0; selected && i < things->len; i++) {
        const Record *thing = things->pdata[i];

        if (cell_equal (thing->cell, selected->cell))
            show_thing (self, count++, thing, thing == selected);
    }
    for (int i = count; button_at (self, i); i++)
        gtk_widget_set_visible (button_at (self, i), FALSE);
    gtk_widget_set_visible (GTK_WIDGET (self), count > 1);
}

static void
cell_switcher_class_init (CellSwitcherClass *class)
{
    TILESPOOL_PANE_CLASS (class)->watches =
        CHANGE_PROJECT | CHANGE_LEVEL | CHANGE_BRUSH | CHANGE_VIEW;
    TILESPOOL_PANE_CLASS (class)->update = cell_switcher_update;
}

static void
cell_switcher_init (CellSwitcher *self)
{
    self->grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "accessible-role",
                               GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    gtk_widget_add_css_class (GTK_WIDGET (self->grid), "cell-mates");
    widget_set_accessible_name (self->grid, _ ("Things on This Cell"));
    adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->grid));
}
