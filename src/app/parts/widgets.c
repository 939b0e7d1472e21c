#include "app/parts/widgets.h"

#include <glib/gi18n-lib.h>

#define REVEAL_MARGIN 20

void
widget_set_accessible_name (gpointer widget, const char *name)
{
    gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
widget_set_name_and_tooltip (gpointer widget, const char *name, const char *shortcut)
{
    GdkModifierType modifiers;
    guint key;
    g_autofree char *label = NULL;
    g_autofree char *tooltip = NULL;

    gtk_accelerator_parse (shortcut, &key, &modifiers);
    label = gtk_accelerator_get_label (key, modifiers);
    tooltip = g_strdup_printf ("%s (%s)", name, label);
    widget_set_accessible_name (widget, name);
    gtk_widget_set_tooltip_text (widget, tooltip);
}

void
widget_set_css_class (gpointer widget, const char *css_class, gboolean wanted)
{
    if (wanted)
        gtk_widget_add_css_class (widget, css_class);
    else
        gtk_widget_remove_css_class (widget, css_class);
}

/* GTK 4.10 deprecates this for gtk_widget_get_color(), which 4.8 lacks. */
GdkRGBA
widget_text_colour (gpointer widget)
{
    GdkRGBA colour;

    gtk_style_context_get_color (gtk_widget_get_style_context (widget), &colour);
    return colour;
}

GtkWidget *
choice_button_new (const char *name, const char *action, GVariant *target)
{
    GtkWidget *button = gtk_toggle_button_new ();

    gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), target);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
    gtk_widget_set_focus_on_click (button, FALSE);
    widget_set_accessible_name (button, name);
    return button;
}

GtkWidget *
heading_new (const char *text)
{
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);

    gtk_widget_add_css_class (label, "heading");
    return label;
}

void
label_show_glyph_count (GtkLabel *label, const Engine *engine, const Art *art)
{
    guint count = glyph_set_count (engine->glyph_set, art), most = FONT_GLYPHS;
    g_autofree char *text =
        g_strdup_printf (count > most ? ngettext ("%u of %u glyph: too many to export",
                                                  "%u of %u glyphs: too many to export", most)
                                      : ngettext ("%u of %u glyph", "%u of %u glyphs", most),
                         count, most);

    gtk_label_set_text (label, text);
    widget_set_css_class (label, "error", count > most);
}

void
image_show_problem (GtkImage *image, const Problem *problem)
{
    const gboolean is_mild = problem && problem->severity == SEVERITY_WARNING;

    gtk_widget_set_visible (GTK_WIDGET (image), problem != NULL);
    if (!problem)
        return;
    gtk_image_set_from_icon_name (image,
                                  is_mild ? "dialog-warning-symbolic" : "dialog-error-symbolic");
    gtk_widget_set_tooltip_text (GTK_WIDGET (image), problem->message);
    widget_set_css_class (image, "warning", is_mild);
    widget_set_css_class (image, "error", !is_mild);
}

char *
dup_byte_count (gsize bytes)
{
    return g_strdup_printf (ngettext ("%'zu byte", "%'zu bytes", bytes), bytes);
}

char *
dup_level_title (const Level *level, guint index)
{
    if (*level->name)
        return g_strdup_printf (_ ("%u. %s"), index + 1, level->name);
    return g_strdup_printf (level->schema->rooms ? _ ("Room %u") : _ ("Level %u"), index + 1);
}

static void
bind_whole_item_cb (GtkListItemFactory *factory, GtkListItem *item)
{
    const char *text = gtk_string_object_get_string (gtk_list_item_get_item (item));

    gtk_list_item_set_child (item,
                             g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL));
}

void
combo_row_show_whole_items (AdwComboRow *row)
{
    g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

    g_signal_connect (factory, "bind", G_CALLBACK (bind_whole_item_cb), NULL);
    adw_combo_row_set_list_factory (row, factory);
}

void
list_box_clear (GtkListBox *list)
{
    GtkListBoxRow *row;

    gtk_list_box_select_row (list, NULL);
    while ((row = gtk_list_box_get_row_at_index (list, 0)))
        gtk_list_box_remove (list, GTK_WIDGET (row));
}

gboolean
widget_reveal (GtkWidget *widget)
{
    GtkViewport *viewport = GTK_VIEWPORT (gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT));
    graphene_rect_t place;

    if (gtk_widget_get_height (widget) == 0 ||
        !gtk_widget_compute_bounds (widget, gtk_viewport_get_child (viewport), &place))
        return FALSE;
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               place.origin.y - REVEAL_MARGIN,
                               place.origin.y + place.size.height + REVEAL_MARGIN);
    return TRUE;
}

static gboolean
scroll_to_selection (GtkWidget *list, GdkFrameClock *clock, gpointer unused)
{
    GtkWidget *row = GTK_WIDGET (gtk_list_box_get_selected_row (GTK_LIST_BOX (list)));

    return !row || !gtk_widget_get_child_visible (row) || widget_reveal (row) ? G_SOURCE_REMOVE
                                                                              : G_SOURCE_CONTINUE;
}

static gboolean
scroll_to_widget (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    widget_reveal (widget);
    return G_SOURCE_REMOVE;
}

/* New or newly shown widgets have no place until this frame has laid them out. */
static gboolean
scroll_at_next_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer scroll)
{
    gtk_widget_add_tick_callback (widget, (GtkTickCallback) scroll, NULL, NULL);
    return G_SOURCE_REMOVE;
}

void
widget_reveal_soon (GtkWidget *widget)
{
    gtk_widget_add_tick_callback (widget, scroll_at_next_frame, scroll_to_widget, NULL);
}

void
list_box_reveal_selection (GtkListBox *list)
{
    gtk_widget_add_tick_callback (GTK_WIDGET (list), scroll_at_next_frame, scroll_to_selection,
                                  NULL);
}
