#include "app/dialogs/replace-dialog.h"

#include "project/replace.h"

#include <glib/gi18n-lib.h>

struct _ReplaceDialog {
    AdwWindow parent_instance;
    GtkDropDown *old_tile;
    GtkDropDown *new_tile;
    GtkLabel *count;
    GtkWidget *replace_button;
    Editor *editor;
};

G_DEFINE_FINAL_TYPE (ReplaceDialog, replace_dialog, ADW_TYPE_WINDOW)

static Replacement
chosen_replacement (ReplaceDialog *self)
{
    return (Replacement){ editor_layer (self->editor), gtk_drop_down_get_selected (self->old_tile),
                          gtk_drop_down_get_selected (self->new_tile) };
}

static void
show_count (ReplaceDialog *self)
{
    Replacement replacement = chosen_replacement (self);
    ReplacementCount count = replacement_count (replacement, editor_project (self->editor));
    g_autofree char *levels = g_strdup_printf (
        ngettext ("in %'u level", "in %'u levels", count.n_levels), count.n_levels);
    g_autofree char *text = g_strdup_printf (
        /* Translators: %s is "in 3 levels". */
        ngettext ("%'u tile will change, %s", "%'u tiles will change, %s", count.n_cells),
        count.n_cells, levels);
    const char *none = replacement.old_tile == replacement.new_tile
                           ? _ ("Choose two different tiles")
                           : _ ("No level has this tile");

    gtk_label_set_text (self->count, count.n_cells > 0 ? text : none);
    gtk_widget_set_sensitive (self->replace_button, count.n_cells > 0);
}

static void
replace_cb (ReplaceDialog *self)
{
    replacement_apply (chosen_replacement (self), editor_edit (self->editor));
    editor_commit (self->editor, editor_level_index (self->editor));
    gtk_window_close (GTK_WINDOW (self));
}

static void
offer_tiles (GtkDropDown *menu, Editor *editor, guint chosen)
{
    g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

    for (guint tile = 0; tile < editor_layer_kind (editor)->n_tiles; tile++)
        gtk_string_list_take (names, definitions_dup_name (editor_project (editor)->definitions,
                                                           editor_layer (editor), tile));
    gtk_drop_down_set_model (menu, G_LIST_MODEL (names));
    gtk_drop_down_set_selected (menu, chosen);
}

void
replace_dialog_show (GtkWindow *parent, Editor *editor)
{
    ReplaceDialog *self = g_object_new (replace_dialog_get_type (), "transient-for", parent, NULL);

    self->editor = editor;
    offer_tiles (self->old_tile, editor, editor_painter (editor)->stamp->tiles[0]);
    offer_tiles (self->new_tile, editor, 0);
    g_signal_connect_swapped (self->old_tile, "notify::selected", G_CALLBACK (show_count), self);
    g_signal_connect_swapped (self->new_tile, "notify::selected", G_CALLBACK (show_count), self);
    show_count (self);
    gtk_window_present (GTK_WINDOW (self));
    gtk_widget_grab_focus (GTK_WIDGET (self->old_tile));
}

static void
replace_dialog_class_init (ReplaceDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("replace-dialog.ui"));
    gtk_widget_class_bind_template_child (widget_class, ReplaceDialog, old_tile);
    gtk_widget_class_bind_template_child (widget_class, ReplaceDialog, new_tile);
    gtk_widget_class_bind_template_child (widget_class, ReplaceDialog, count);
    gtk_widget_class_bind_template_child (widget_class, ReplaceDialog, replace_button);
    gtk_widget_class_bind_template_callback (widget_class, replace_cb);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
replace_dialog_init (ReplaceDialog *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
