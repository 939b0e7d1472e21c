#include "app/forms/picker.h"

#include "app/pictures/portrait-view.h"

#define CURRENT_PICTURE_SIZE 24
#define MOST_WITHOUT_SEARCH 11
#define NO_VALUE G_MININT64

struct _Picker {
    Pane parent_instance;
    GtkMenuButton *button;
    GtkBox *face;
    GtkWidget *plus;
    GtkLabel *label;
    GtkWidget *arrow;
    GtkEditable *search;
    GtkListBox *list;
    PortraitView *picture;
    GArray *values; /* of gint64, one for each row */
    gint64 current;
    char *heading; /* for the rows being added, or NULL */
};

G_DEFINE_FINAL_TYPE (Picker, picker, pane_get_type ())

static guint fill_signal, chosen_signal;

void
picker_show (Picker *self, const Option *option)
{
    self->current = option->value;
    portrait_view_show (self->picture, option->portrait);
    if (g_str_equal (gtk_label_get_text (self->label), option->label))
        return;
    gtk_label_set_text (self->label, option->label);
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, option->label, -1);
}

void
picker_add (Picker *self, const Option *option)
{
    GtkWidget *row = option_row_new (pane_editor (self));

    option_row_show (row, option);
    g_object_set_data_full (G_OBJECT (row), "text",
                            g_strjoin (" ", option->label, option->detail, NULL), g_free);
    g_object_set_data_full (G_OBJECT (row), "heading", g_strdup (self->heading), g_free);
    g_array_append_val (self->values, option->value);
    gtk_list_box_append (self->list, row);
    if (option->value == self->current)
        gtk_list_box_select_row (self->list, GTK_LIST_BOX_ROW (row));
}

void
picker_add_heading (Picker *self, const char *heading)
{
    g_free (self->heading);
    self->heading = g_strdup (heading);
}

static void
show_heading (GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused)
{
    const char *heading = g_object_get_data (G_OBJECT (row), "heading");

    if (!heading ||
        (before && g_strcmp0 (heading, g_object_get_data (G_OBJECT (before), "heading")) == 0))
        gtk_list_box_row_set_header (row, NULL);
    else if (!gtk_list_box_row_get_header (row))
        gtk_list_box_row_set_header (row, heading_new (heading));
}

static gboolean
matches_search (GtkListBoxRow *row, gpointer self)
{
    return g_str_match_string (gtk_editable_get_text (TILESPOOL_PICKER (self)->search),
                               g_object_get_data (G_OBJECT (row), "text"), TRUE);
}

static GtkListBoxRow *
find_first_match (Picker *self)
{
    GtkListBoxRow *row;

    for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)); i++)
        if (matches_search (row, self))
            break;
    return row;
}

/* Typing in the list comes here too, and Enter must then choose what was found. */
static void
search_changed_cb (Picker *self)
{
    if (!gtk_widget_get_mapped (GTK_WIDGET (self->search)))
        return;
    if (!gtk_widget_get_focus_child (GTK_WIDGET (self->search)))
        gtk_text_grab_focus_without_selecting (GTK_TEXT (gtk_editable_get_delegate (self->search)));
    gtk_list_box_invalidate_filter (self->list);
    gtk_list_box_select_row (self->list, find_first_match (self));
}

static void
search_activated_cb (Picker *self)
{
    GtkListBoxRow *row = find_first_match (self);

    if (row)
        gtk_widget_activate (GTK_WIDGET (row));
}

static void
opening_cb (GtkMenuButton *button, gpointer data)
{
    Picker *self = data;
    gboolean is_long;

    list_box_clear (self->list);
    g_array_set_size (self->values, 0);
    gtk_editable_set_text (self->search, "");
    g_signal_emit (self, fill_signal, 0);
    g_clear_pointer (&self->heading, g_free);
    is_long = self->values->len > MOST_WITHOUT_SEARCH;
    gtk_widget_set_visible (GTK_WIDGET (self->search), is_long);
    gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search),
                                             is_long ? GTK_WIDGET (self->list) : NULL);
}

static void
opened_cb (Picker *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

    gtk_widget_grab_focus (GTK_WIDGET (row ? row : gtk_list_box_get_row_at_index (self->list, 0)));
    list_box_reveal_selection (self->list);
}

static void
closed_cb (Picker *self)
{
    gtk_widget_grab_focus (GTK_WIDGET (self->button));
}

static void
row_activated_cb (Picker *self, GtkListBoxRow *row)
{
    const gint64 value = g_array_index (self->values, gint64, gtk_list_box_row_get_index (row));

    gtk_menu_button_popdown (self->button);
    g_signal_emit (self, chosen_signal, 0, value);
}

void
picker_open (Picker *self)
{
    gtk_menu_button_popup (self->button);
}

Picker *
picker_new (Editor *editor, const char *name)
{
    Picker *self = g_object_new (picker_get_type (), "editor", editor, "hexpand", TRUE, NULL);

    self->picture = portrait_view_new (editor, CURRENT_PICTURE_SIZE);
    gtk_widget_set_visible (GTK_WIDGET (self->picture), FALSE);
    gtk_box_prepend (self->face, GTK_WIDGET (self->picture));
    widget_set_accessible_name (self->button, name);
    widget_set_accessible_name (self->list, name);
    return self;
}

Picker *
picker_new_for_adding (Editor *editor, const char *name, const char *label)
{
    Picker *self = picker_new (editor, name);

    g_object_set (self->label, "label", label, "visible", label != NULL, "wrap", FALSE, NULL);
    gtk_widget_set_halign (GTK_WIDGET (self->face), GTK_ALIGN_CENTER);
    gtk_widget_set_visible (self->plus, TRUE);
    gtk_widget_set_visible (self->arrow, FALSE);
    gtk_widget_set_tooltip_text (GTK_WIDGET (self->button), name);
    return self;
}

static gboolean
picker_grab_focus (GtkWidget *widget)
{
    return gtk_widget_grab_focus (GTK_WIDGET (TILESPOOL_PICKER (widget)->button));
}

static void
picker_finalize (GObject *object)
{
    g_array_unref (TILESPOOL_PICKER (object)->values);
    G_OBJECT_CLASS (picker_parent_class)->finalize (object);
}

static void
picker_class_init (PickerClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = picker_finalize;
    widget_class->grab_focus = picker_grab_focus;
    gtk_widget_class_set_css_name (widget_class, "picker");
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("picker.ui"));
    gtk_widget_class_bind_template_child (widget_class, Picker, button);
    gtk_widget_class_bind_template_child (widget_class, Picker, face);
    gtk_widget_class_bind_template_child (widget_class, Picker, plus);
    gtk_widget_class_bind_template_child (widget_class, Picker, label);
    gtk_widget_class_bind_template_child (widget_class, Picker, arrow);
    gtk_widget_class_bind_template_child (widget_class, Picker, search);
    gtk_widget_class_bind_template_child (widget_class, Picker, list);
    gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
    gtk_widget_class_bind_template_callback (widget_class, search_activated_cb);
    gtk_widget_class_bind_template_callback (widget_class, gtk_menu_button_popdown);
    gtk_widget_class_bind_template_callback (widget_class, opened_cb);
    gtk_widget_class_bind_template_callback (widget_class, closed_cb);
    gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
    fill_signal = g_signal_new ("fill", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
    chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT64);
}

static void
picker_init (Picker *self)
{
    self->values = g_array_new (FALSE, FALSE, sizeof (gint64));
    self->current = NO_VALUE;
    gtk_widget_init_template (GTK_WIDGET (self));
    gtk_widget_set_halign (gtk_widget_get_parent (GTK_WIDGET (self->face)), GTK_ALIGN_FILL);
    gtk_menu_button_set_create_popup_func (self->button, opening_cb, self, NULL);
    gtk_list_box_set_header_func (self->list, show_heading, NULL, NULL);
    gtk_list_box_set_filter_func (self->list, matches_search, self, NULL);
}
