#include "app/dialogs/shape-lists.h"

#include "app/parts/widgets.h"

#include <glib/gi18n-lib.h>

#define SPACING 6
#define FIELD_INDENT 18

/* Rows point into the shape, so they are made again whenever its entries move. The entry for the
 * name at @focused, which may be NULL, takes the focus. */
static void refill (ShapeLists *self, const char *const *focused);

static void
text_changed_cb (GtkEditable *entry, const char **text)
{
    g_autofree char *typed = g_strstrip (g_strdup (gtk_editable_get_text (entry)));

    *text = g_intern_string (typed);
}

static GtkWidget *
entry_new (const char **text, const char *name)
{
    GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", *text, "hexpand", TRUE, "width-chars",
                                     8, "placeholder-text", name, NULL);

    widget_set_accessible_name (entry, name);
    g_signal_connect (entry, "changed", G_CALLBACK (text_changed_cb), text);
    return entry;
}

static GtkBox *
append_row (GtkListBox *list, const char *name)
{
    GtkWidget *box =
        g_object_new (GTK_TYPE_BOX, "spacing", SPACING, "margin-start", SPACING, "margin-end",
                      SPACING, "margin-top", SPACING, "margin-bottom", SPACING, NULL);

    gtk_list_box_append (list, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable",
                                             FALSE, "focusable", FALSE, NULL));
    widget_set_accessible_name (gtk_widget_get_parent (box), name);
    return GTK_BOX (box);
}

/* The number is the one that is exported. */
static void
append_number (GtkBox *row, guint number)
{
    g_autofree char *text = g_strdup_printf ("%u", number);
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "width-chars", 2, NULL);

    gtk_widget_add_css_class (label, "dim-label");
    gtk_box_append (row, label);
}

static void
append_name (GtkBox *row, const char **name, const char *label, const char *const *focused)
{
    GtkWidget *entry = entry_new (name, label);

    gtk_box_append (row, entry);
    if (name == focused) {
        gtk_widget_grab_focus (entry);
        widget_reveal_soon (entry);
    }
}

static GtkWidget *
append_button (GtkBox *row, const char *icon, const char *name, GCallback clicked, ShapeLists *self)
{
    GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                      "tooltip-text", name, NULL);

    widget_set_accessible_name (button, name);
    g_signal_connect (button, "clicked", clicked, self);
    gtk_box_append (row, button);
    return button;
}

/* Entry @index of @count, each of @size bytes. */
typedef struct {
    guint8 *entries;
    gsize size;
    guint *count;
    guint index;
} Place;

static void
remove_cb (GObject *button, ShapeLists *self)
{
    const Place place = *(const Place *) g_object_get_data (button, "place");
    guint8 *entry = place.entries + place.index * place.size;

    if (!self->settle (self->owner))
        return;
    memmove (entry, entry + place.size, (--*place.count - place.index) * place.size);
    refill (self, NULL);
}

static GtkWidget *
append_remover (ShapeLists *self, GtkBox *row, const char *name, Place place)
{
    GtkWidget *button =
        append_button (row, "user-trash-symbolic", name, G_CALLBACK (remove_cb), self);

    g_object_set_data_full (G_OBJECT (button), "place", g_memdup2 (&place, sizeof place), g_free);
    return button;
}

static void
blocks_toggled_cb (GtkCheckButton *button, WalkClass *walk)
{
    walk->blocks = gtk_check_button_get_active (button);
}

static void
append_class (ShapeLists *self, guint index, const char *const *focused)
{
    Shape *shape = self->shape;
    WalkClass *walk = &shape->classes[index];
    GtkBox *row = append_row (self->classes, walk->name);
    GtkWidget *blocks = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Blocks the way"),
                                      "active", walk->blocks, NULL);
    const Place place = { (guint8 *) shape->classes, sizeof *walk, &shape->n_classes, index };

    append_number (row, index);
    append_name (row, &walk->name, _ ("Name of the class"), focused);
    g_signal_connect (blocks, "toggled", G_CALLBACK (blocks_toggled_cb), walk);
    gtk_box_append (row, blocks);
    gtk_widget_set_sensitive (append_remover (self, row, _ ("Remove Class"), place),
                              shape->n_classes > 1);
}

static void
most_changed_cb (GtkSpinButton *button, ObjectField *field)
{
    field->most = gtk_spin_button_get_value_as_int (button);
}

/* What a field of its type needs besides a name. */
static GtkWidget *
detail_new (ObjectField *field)
{
    GtkWidget *most;

    if (field->type == FIELD_TYPE_CHOICE)
        return entry_new (&field->options, _ ("Options, with commas between them"));
    if (field->type != FIELD_TYPE_NUMBER)
        return NULL;
    most = gtk_spin_button_new_with_range (1, SHAPE_MOST_NUMBER, 1);
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (most), field->most);
    gtk_widget_set_tooltip_text (most, _ ("The highest value"));
    widget_set_accessible_name (most, _ ("The highest value"));
    g_signal_connect (most, "value-changed", G_CALLBACK (most_changed_cb), field);
    return most;
}

static void
field_type_changed_cb (GtkWidget *chooser, GParamSpec *spec, ObjectField *field)
{
    object_field_set_type (field, gtk_drop_down_get_selected (GTK_DROP_DOWN (chooser)));
    adw_bin_set_child (ADW_BIN (gtk_widget_get_next_sibling (chooser)), detail_new (field));
}

static void
append_field (ShapeLists *self, GtkListBox *list, ObjectType *type, guint index,
              const char *const *focused)
{
    ObjectField *field = &type->fields[index];
    GtkBox *row = append_row (list, field->name);
    GtkStringList *names = gtk_string_list_new (NULL);
    GtkWidget *chooser;

    for (FieldType each = 0; each < N_FIELD_TYPES; each++)
        gtk_string_list_append (names, _ (field_types[each].name));
    chooser = gtk_drop_down_new (G_LIST_MODEL (names), NULL);
    gtk_drop_down_set_selected (GTK_DROP_DOWN (chooser), field->type);
    gtk_widget_set_size_request (chooser, 120, -1);
    widget_set_accessible_name (chooser, _ ("What the property holds"));
    g_signal_connect (chooser, "notify::selected", G_CALLBACK (field_type_changed_cb), field);
    gtk_widget_set_margin_start (GTK_WIDGET (row), 2 * SPACING + FIELD_INDENT);
    append_name (row, &field->name, _ ("Name of the property"), focused);
    gtk_box_append (row, chooser);
    gtk_box_append (row, g_object_new (ADW_TYPE_BIN, "child", detail_new (field), "width-request",
                                       170, "hexpand", FALSE, NULL));
    append_remover (self, row, _ ("Remove Property"),
                    (Place){ (guint8 *) type->fields, sizeof *field, &type->n_fields, index });
}

static void
add_field_cb (GObject *button, ShapeLists *self)
{
    ObjectType *type = g_object_get_data (button, "type");

    if (self->settle (self->owner))
        refill (self, &object_type_add_field (type, _ ("Value"), FIELD_TYPE_NUMBER)->name);
}

static void
append_type (ShapeLists *self, guint index, const char *const *focused)
{
    Shape *shape = self->shape;
    ObjectType *type = &shape->types[index];
    GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    GtkBox *row = append_row (list, type->name);
    GtkWidget *adder;

    gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
    widget_set_accessible_name (list, type->name);
    gtk_box_append (self->types, GTK_WIDGET (list));
    append_number (row, index);
    append_name (row, &type->name, _ ("Name of the type"), focused);
    adder = append_button (row, "list-add-symbolic", _ ("Add Property"), G_CALLBACK (add_field_cb),
                           self);
    gtk_button_set_label (GTK_BUTTON (adder), _ ("Add Property"));
    g_object_set_data (G_OBJECT (adder), "type", type);
    gtk_widget_set_sensitive (adder, type->n_fields < SHAPE_MOST_FIELDS);
    append_remover (self, row, _ ("Remove Type"),
                    (Place){ (guint8 *) shape->types, sizeof *type, &shape->n_types, index });
    for (guint i = 0; i < type->n_fields; i++)
        append_field (self, list, type, i, focused);
}

static void
refill (ShapeLists *self, const char *const *focused)
{
    GtkWidget *old;

    /* A spin button would write its text to the shape as it lost the focus. */
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self->types)), NULL);
    list_box_clear (self->classes);
    while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->types))))
        gtk_box_remove (self->types, old);
    for (guint i = 0; i < self->shape->n_classes; i++)
        append_class (self, i, focused);
    for (guint i = 0; i < self->shape->n_types; i++)
        append_type (self, i, focused);
    self->settle (self->owner);
}

void
shape_lists_fill (ShapeLists *self)
{
    refill (self, NULL);
}

void
shape_lists_add_class (ShapeLists *self)
{
    if (self->settle (self->owner))
        refill (self, &shape_add_class (self->shape, _ ("Class"), FALSE)->name);
}

void
shape_lists_add_type (ShapeLists *self)
{
    if (self->settle (self->owner))
        refill (self, &shape_add_type (self->shape, _ ("Thing"))->name);
}
