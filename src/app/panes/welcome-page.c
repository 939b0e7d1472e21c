#include "app/panes/welcome-page.h"

#include "app/parts/recent-files.h"
#include "games/game.h"

#include <glib/gi18n-lib.h>

#define MAX_RECENT_ROWS 4

struct _WelcomePage {
    AdwBin parent_instance;
    GtkListBox *games;
    GtkWidget *recent_group;
    GtkListBox *recent;
};

G_DEFINE_FINAL_TYPE (WelcomePage, welcome_page, ADW_TYPE_BIN)

static GtkWidget *
add_button (AdwActionRow *row, const Game *game, const char *label, const char *action)
{
    GtkWidget *button = gtk_button_new_with_label (label);

    gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", game->schema.key);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    _ (game->schema.name), -1);
    adw_action_row_add_suffix (row, button);
    return button;
}

static GtkWidget *
recent_row_new (int index)
{
    GMenuModel *menu = recent_files_menu ();
    g_autofree char *name = NULL;
    g_autofree char *folder = NULL;
    g_autoptr (GVariant) uri =
        g_menu_model_get_item_attribute_value (menu, index, G_MENU_ATTRIBUTE_TARGET, NULL);
    GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                   "action-target", uri, "action-name", "win.open-uri", NULL);

    g_menu_model_get_item_attribute (menu, index, "name", "s", &name);
    g_menu_model_get_item_attribute (menu, index, "folder", "s", &folder);
    /* Set these after "use-markup" is off, or they would be parsed as markup. */
    g_object_set (row, "title", name, "subtitle", folder, NULL);
    adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                               gtk_image_new_from_icon_name ("go-next-symbolic"));
    return row;
}

static void
list_recent_files (WelcomePage *self)
{
    int n_rows = MIN (g_menu_model_get_n_items (recent_files_menu ()), MAX_RECENT_ROWS);

    if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
        return;
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->recent, 0));)
        gtk_list_box_remove (self->recent, GTK_WIDGET (row));
    for (int i = 0; i < n_rows; i++)
        gtk_list_box_append (self->recent, recent_row_new (i));
    gtk_widget_set_visible (self->recent_group, n_rows > 0);
}

static void
welcome_page_class_init (WelcomePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("welcome-page.ui"));
    gtk_widget_class_bind_template_child (widget_class, WelcomePage, games);
    gtk_widget_class_bind_template_child (widget_class, WelcomePage, recent_group);
    gtk_widget_class_bind_template_child (widget_class, WelcomePage, recent);
}

static void
welcome_page_init (WelcomePage *self)
{
    g_autoptr (GtkSizeGroup) alike = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

    gtk_widget_init_template (GTK_WIDGET (self));
    g_signal_connect_after (self, "map", G_CALLBACK (list_recent_files), NULL);
    g_signal_connect_object (recent_files_menu (), "items-changed", G_CALLBACK (list_recent_files),
                             self, G_CONNECT_SWAPPED);
    for (const Game *const *game = game_list_kinds (); *game; game++) {
        const char *start = game_can_be_won (*game) ? _ ("New Game") : _ ("New Map");
        AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title",
                                          _ ((*game)->schema.name), "subtitle",
                                          _ ((*game)->summary), "focusable", FALSE, NULL);

        add_button (row, *game, _ ("Open Sample"), "win.open-sample");
        gtk_size_group_add_widget (alike, add_button (row, *game, start, "win.new-of-kind"));
        gtk_list_box_append (self->games, GTK_WIDGET (row));
    }
}
