/* Menu buttons that build their menus lazily, and restore the keyboard focus on closing. */
#pragma once

#include <gtk/gtk.h>

/* The menu is built when it is first opened. */
void menu_button_set_menu (GtkMenuButton *button, GMenuModel *menu);
