#include "app/panes/cell-switcher.h"

#include "project/objects.h"

#define N_COLUMNS 3

struct _CellSwitcher {
    Pane parent_instance;
    GtkGrid *grid;
    GtkWidget *order_bar;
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

static gboolean
can_move (CellSwitcher *self, int step)
{
    const Record *selected = editor_selected_thing (pane_editor (self));

    return selected && level_find_twin (editor_level (pane_editor (self)), selected->id, step) >= 0;
}

static void
move (GtkWidget *widget, const char *action, GVariant *target)
{
    Editor *editor = pane_editor (widget);
    const Id id = editor_selected_thing (editor)->id;

    project_reorder_object (editor_edit (editor), id, g_str_equal (action, "thing.up") ? -1 : 1);
    editor_commit (editor, editor_level_index (editor));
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
    gtk_widget_set_visible (self->order_bar, can_move (self, -1) || can_move (self, 1));
    gtk_widget_action_set_enabled (GTK_WIDGET (self), "thing.up", can_move (self, -1));
    gtk_widget_action_set_enabled (GTK_WIDGET (self), "thing.down", can_move (self, 1));
}

static void
cell_switcher_class_init (CellSwitcherClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    TILESPOOL_PANE_CLASS (class)->watches =
        CHANGE_PROJECT | CHANGE_LEVEL | CHANGE_BRUSH | CHANGE_VIEW;
    TILESPOOL_PANE_CLASS (class)->update = cell_switcher_update;
    gtk_widget_class_install_action (widget_class, "thing.up", NULL, move);
    gtk_widget_class_install_action (widget_class, "thing.down", NULL, move);
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("cell-switcher.ui"));
    gtk_widget_class_bind_template_child (widget_class, CellSwitcher, grid);
    gtk_widget_class_bind_template_child (widget_class, CellSwitcher, order_bar);
}

static void
cell_switcher_init (CellSwitcher *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
