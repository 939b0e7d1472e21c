/* Small helpers for building and filling widgets. */
#pragma once

#include "games/engines/engine.h"
#include "games/problem.h"

#include <adwaita.h>

#define UI_RESOURCE(name) "/app/tilespool/ui/" name

void widget_set_accessible_name (gpointer widget, const char *name);

/* The tooltip adds the key. @shortcut is as in "<Control>l". */
void widget_set_name_and_tooltip (gpointer widget, const char *name, const char *shortcut);

void widget_set_css_class (gpointer widget, const char *css_class, gboolean wanted);

GdkRGBA widget_text_colour (gpointer widget);

/* A button that is down while the action called @action has the state @target. */
GtkWidget *choice_button_new (const char *name, const char *action, GVariant *target);

/* A label that starts a section. */
GtkWidget *heading_new (const char *text);

/* As in "96 of 128 glyphs", for an engine that counts them. */
void label_show_glyph_count (GtkLabel *label, const Engine *engine, const Art *art);

/* The icon for its severity, with its message as the tooltip. Hides @image for NULL. */
void image_show_problem (GtkImage *image, const Problem *problem);

/* As in "1,024 bytes". */
char *dup_byte_count (gsize bytes);

/* The level's name or, without one, "Level 3". */
char *dup_level_title (const Level *level, guint index);

/* By default an AdwComboRow cuts each item short at 20 characters. */
void combo_row_show_whole_items (AdwComboRow *row);

void list_box_clear (GtkListBox *list);

/* Scrolls the viewport around @widget to show it. Returns FALSE if it has not been laid out yet. */
gboolean widget_reveal (GtkWidget *widget);

/* The same, once the changes made so far have been laid out. */
void widget_reveal_soon (GtkWidget *widget);

/* @list is in a scrolled window, and always has a selected row. */
void list_box_reveal_selection (GtkListBox *list);
