#include "app/panes/tool-bar.h"

#include "app/panes/stamp-shelf.h"
#include "app/parts/menus.h"

#include <glib/gi18n-lib.h>

struct _ToolBar {
    Pane parent_instance;
    GtkBox *tools;
    GtkWidget *across_rooms;
    GtkMenuButton *edit_button;
    GtkMenuButton *view_button;
    GMenuModel *edit_menu;
    GMenuModel *view_menu;
};

G_DEFINE_FINAL_TYPE (ToolBar, tool_bar, pane_get_type ())

static void
tool_bar_update (Pane *pane, EditorChange change)
{
    gtk_widget_set_visible (TILESPOOL_TOOL_BAR (pane)->across_rooms,
                            editor_has_rooms (pane_editor (pane)));
}

static void
tool_bar_class_init (ToolBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_DOCUMENT;
    TILESPOOL_PANE_CLASS (class)->update = tool_bar_update;
    g_type_ensure (stamp_shelf_get_type ());
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("tool-bar.ui"));
    gtk_widget_class_bind_template_child (widget_class, ToolBar, tools);
    gtk_widget_class_bind_template_child (widget_class, ToolBar, across_rooms);
    gtk_widget_class_bind_template_child (widget_class, ToolBar, edit_button);
    gtk_widget_class_bind_template_child (widget_class, ToolBar, view_button);
    gtk_widget_class_bind_template_child (widget_class, ToolBar, edit_menu);
    gtk_widget_class_bind_template_child (widget_class, ToolBar, view_menu);
}

static GtkWidget *
tool_button_new (const Tool *tool)
{
    GtkWidget *button =
        choice_button_new (_ (tool->name), "win.tool", g_variant_new_string (tool->key));
    g_autofree char *icon = g_strdup_printf ("tool-%s-symbolic", tool->key);
    g_autofree char *tooltip = g_strdup_printf ("%s (%c)", _ (tool->name), tool->shortcut[0]);

    gtk_button_set_icon_name (GTK_BUTTON (button), icon);
    gtk_widget_set_tooltip_text (button, tooltip);
    return button;
}

static void
tool_bar_init (ToolBar *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
    menu_button_set_menu (self->edit_button, self->edit_menu);
    menu_button_set_menu (self->view_button, self->view_menu);
    for (const Tool *const *tool = tool_list (); *tool; tool++)
        gtk_box_append (self->tools, tool_button_new (*tool));
}
