/* Menu buttons that cost nothing at start-up and give the keyboard back afterwards. */
#pragma once

#include <gtk/gtk.h>

/* The menu is built when it is first opened. */
void menu_button_set_menu (GtkMenuButton *button, GMenuModel *menu);
