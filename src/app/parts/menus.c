#include "app/parts/menus.h"

typedef struct {
    GtkMenuButton *button;
    GMenuModel *model;
    GtkWidget *old_focus; /* weak */
    guint idle;
} Menu;

static void
menu_free (gpointer data)
{
    Menu *menu = data;

    g_object_unref (menu->model);
    g_clear_weak_pointer (&menu->old_focus);
    g_clear_handle_id (&menu->idle, g_source_remove);
    g_free (menu);
}

/* After a submenu, GTK 4.8 leaves the focus on a hidden item, where every key is lost. */
static void
return_focus_cb (gpointer data)
{
    Menu *menu = data;
    GtkWidget *button = GTK_WIDGET (menu->button);
    GtkRoot *root = gtk_widget_get_root (button);
    GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

    menu->idle = 0;
    /* The chosen command may have moved the focus on purpose. */
    if (!root || gtk_widget_get_visible (GTK_WIDGET (gtk_menu_button_get_popover (menu->button))) ||
        (focus && !gtk_widget_is_ancestor (focus, button)))
        return;
    gtk_widget_grab_focus (
        menu->old_focus && gtk_widget_get_mapped (menu->old_focus) ? menu->old_focus : button);
}

static void
closed_cb (Menu *menu)
{
    g_clear_handle_id (&menu->idle, g_source_remove);
    menu->idle = g_idle_add_once (return_focus_cb, menu);
}

static void
opening_cb (GtkMenuButton *button, gpointer data)
{
    Menu *menu = data;

    g_set_weak_pointer (&menu->old_focus,
                        gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (button))));
    if (gtk_menu_button_get_popover (button))
        return;
    gtk_menu_button_set_menu_model (button, menu->model);
    g_signal_connect_swapped (gtk_menu_button_get_popover (button), "closed",
                              G_CALLBACK (closed_cb), menu);
}

void
menu_button_set_menu (GtkMenuButton *button, GMenuModel *menu)
{
    gtk_widget_set_focus_on_click (GTK_WIDGET (button), FALSE);
    gtk_menu_button_set_create_popup_func (
        button, opening_cb, g_memdup2 (&(Menu){ button, g_object_ref (menu) }, sizeof (Menu)),
        menu_free);
}
