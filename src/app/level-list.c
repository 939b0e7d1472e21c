#include "app/level-list.h"

#include "app/level-row.h"

struct _LevelList {
    Pane parent_instance;
    GtkWidget *view;
    GtkSingleSelection *selection;
    GtkStringList *slots; /* one blank item a level: rows find their level by position */
    gboolean updating;
};

G_DEFINE_FINAL_TYPE (LevelList, level_list, pane_get_type ())

static void
setup_row_cb (LevelList *self, GtkListItem *item)
{
    gtk_list_item_set_child (
        item, g_object_new (level_row_get_type (), "editor", pane_editor (self), NULL));
}

static void
bind_row_cb (LevelList *self, GtkListItem *item)
{
    level_row_set_index (TILESPOOL_LEVEL_ROW (gtk_list_item_get_child (item)),
                         gtk_list_item_get_position (item));
}

static void
selected_cb (LevelList *self)
{
    if (!self->updating && editor_document (pane_editor (self)))
        editor_show_level (pane_editor (self),
                           (int) gtk_single_selection_get_selected (self->selection));
}

static void
activate_cb (LevelList *self)
{
    gtk_widget_activate_action (GTK_WIDGET (self), "win.rename-level", NULL);
}

static void
set_n_slots (LevelList *self, guint wanted)
{
    guint n_slots = g_list_model_get_n_items (G_LIST_MODEL (self->slots));
    guint n_kept = MIN (n_slots, wanted);
    g_autofree const char **added = g_new0 (const char *, wanted - n_kept + 1);

    for (guint i = 0; i < wanted - n_kept; i++)
        added[i] = "";
    gtk_string_list_splice (self->slots, n_kept, n_slots - n_kept, added);
}

static void
level_list_update (Pane *pane, EditorChange change)
{
    LevelList *self = TILESPOOL_LEVEL_LIST (pane);
    guint current = editor_level_index (pane_editor (self));

    self->updating = TRUE;
    set_n_slots (self, project_n_levels (editor_project (pane_editor (self))));
    gtk_single_selection_set_selected (self->selection, current);
    self->updating = FALSE;
    if (change & CHANGE_LEVEL)
        gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", current);
}

static void
level_list_class_init (LevelListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_PROJECT | CHANGE_LEVEL;
    TILESPOOL_PANE_CLASS (class)->update = level_list_update;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("level-list.ui"));
    gtk_widget_class_bind_template_child (widget_class, LevelList, view);
    gtk_widget_class_bind_template_child (widget_class, LevelList, selection);
    gtk_widget_class_bind_template_child (widget_class, LevelList, slots);
    gtk_widget_class_bind_template_callback (widget_class, setup_row_cb);
    gtk_widget_class_bind_template_callback (widget_class, bind_row_cb);
    gtk_widget_class_bind_template_callback (widget_class, selected_cb);
    gtk_widget_class_bind_template_callback (widget_class, activate_cb);
}

static void
level_list_init (LevelList *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
