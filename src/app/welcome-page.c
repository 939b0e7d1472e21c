#include "app/welcome-page.h"

#include "games/game.h"

#include <glib/gi18n-lib.h>

struct _WelcomePage {
    AdwBin parent_instance;
    GtkListBox *games;
};

G_DEFINE_FINAL_TYPE (WelcomePage, welcome_page, ADW_TYPE_BIN)

static void
add_button (AdwActionRow *row, const Game *game, const char *label, const char *action)
{
    GtkWidget *button = gtk_button_new_with_label (label);

    gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", game->schema.key);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    _ (game->schema.name), -1);
    adw_action_row_add_suffix (row, button);
}

static void
welcome_page_class_init (WelcomePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("welcome-page.ui"));
    gtk_widget_class_bind_template_child (widget_class, WelcomePage, games);
}

static void
welcome_page_init (WelcomePage *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
    for (const Game *const *game = game_list (); *game; game++) {
        AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title",
                                          _ ((*game)->schema.name), "subtitle",
                                          _ ((*game)->summary), "focusable", FALSE, NULL);

        add_button (row, *game, _ ("Open Sample"), "win.open-sample");
        add_button (row, *game, _ ("New Game"), "win.new-of-kind");
        gtk_list_box_append (self->games, GTK_WIDGET (row));
    }
}
