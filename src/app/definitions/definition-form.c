#include "app/definitions/definition-form.h"

#include "app/forms/value-picker.h"
#include "app/parts/property-control.h"
#include "games/staging.h"

#include <glib/gi18n-lib.h>

struct _DefinitionForm {
    AdwBin parent_instance;
    DefinitionEditor *editor;
    GtkWidget *name;
    GtkWidget *controls[DEFINITION_MAX_PROPERTIES]; /* NULL for a path */
    GtkWidget *headings[DEFINITION_MAX_PROPERTIES]; /* NULL unless it starts a section */
    GtkWidget *hint;
    gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (DefinitionForm, definition_form, ADW_TYPE_BIN)

static void
name_changed_cb (DefinitionForm *self)
{
    Definition definition = definition_editor_get (self->editor);

    if (self->is_updating)
        return;
    definition_set_name (&definition, gtk_editable_get_text (GTK_EDITABLE (self->name)));
    /* The entry must not be set from inside its own signal. */
    self->is_updating = TRUE;
    definition_editor_draft (self->editor, &definition);
    self->is_updating = FALSE;
}

/* A name's limit is in bytes, but an entry can only limit characters. */
static void
insert_text_cb (GtkEditable *entry, const char *text, int length)
{
    gsize added = length < 0 ? strlen (text) : (gsize) length;

    if (strlen (gtk_editable_get_text (entry)) + added >= DEFINITION_NAME_SIZE) {
        gtk_widget_error_bell (GTK_WIDGET (entry));
        g_signal_stop_emission_by_name (entry, "insert-text");
    }
}

static void
set_value (GtkWidget *control, gint64 value, DefinitionForm *self)
{
    Definition definition = definition_editor_get (self->editor);

    if (self->is_updating)
        return;
    for (guint i = 0; i < DEFINITION_MAX_PROPERTIES; i++)
        if (control == self->controls[i])
            definition.values[i] = value;
    definition_editor_set (self->editor, &definition);
}

static void
control_changed_cb (GtkWidget *control, GParamSpec *spec, DefinitionForm *self)
{
    set_value (control, property_control_get (control), self);
}

void
definition_form_flush (DefinitionForm *self)
{
    for (guint i = 0; i < DEFINITION_MAX_PROPERTIES; i++)
        if (GTK_IS_SPIN_BUTTON (self->controls[i]))
            gtk_spin_button_update (GTK_SPIN_BUTTON (self->controls[i]));
    definition_editor_commit (self->editor);
}

static GtkWidget *
name_entry_new (DefinitionForm *self)
{
    GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "enable-undo", FALSE, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new ();

    g_signal_connect_swapped (entry, "changed", G_CALLBACK (name_changed_cb), self);
    g_signal_connect (gtk_editable_get_delegate (GTK_EDITABLE (entry)), "insert-text",
                      G_CALLBACK (insert_text_cb), NULL);
    g_signal_connect_object (entry, "activate", G_CALLBACK (definition_editor_commit), self->editor,
                             G_CONNECT_SWAPPED);
    g_signal_connect_object (focus, "leave", G_CALLBACK (definition_editor_commit), self->editor,
                             G_CONNECT_SWAPPED);
    gtk_widget_add_controller (entry, focus);
    return entry;
}

static GtkWidget *
add_row (GtkGrid *grid, int row, const char *name, GtkWidget *control)
{
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "wrap", TRUE,
                                     "max-width-chars", 12, NULL);

    widget_set_accessible_name (control, name);
    gtk_widget_set_hexpand (control, TRUE);
    gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
    gtk_grid_attach (grid, control, 1, row, 1, 1);
    gtk_grid_attach (grid, label, 0, row, 1, 1);
    return control;
}

static GtkWidget *
control_new (DefinitionForm *self, const PropertyKind *property)
{
    Picker *picker;

    if (!property->is_picture && !property->first_tile)
        return property_control_new (property, G_CALLBACK (control_changed_cb), self);
    picker = value_picker_new (definition_editor_editor (self->editor), property);
    g_signal_connect (picker, "chosen", G_CALLBACK (set_value), self);
    return GTK_WIDGET (picker);
}

/* A control's label is its next sibling. */
static void
show_value (GtkWidget *control, guint value, gboolean is_needed, gboolean is_another_tile)
{
    if (TILESPOOL_IS_PICKER (control))
        value_picker_show (TILESPOOL_PICKER (control), value);
    else
        property_control_set (control, value, is_another_tile);
    gtk_widget_set_visible (control, is_needed);
    gtk_widget_set_visible (gtk_widget_get_next_sibling (control), is_needed);
}

static GtkWidget *
add_wide_row (GtkGrid *grid, int row, GtkWidget *widget)
{
    gtk_grid_attach (grid, widget, 0, row, 2, 1);
    return widget;
}

static GtkWidget *
hint_new (void)
{
    return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 1,
                         "css-classes", (const char *[]){ "caption", "dim-label", NULL }, NULL);
}

/* The hint is below the first property, which says what kind of tile this is. */
static void
rebuild (DefinitionForm *self, const LayerKind *kind)
{
    GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 12, NULL);
    int row = 0;

    memset (self->controls, 0, sizeof self->controls);
    memset (self->headings, 0, sizeof self->headings);
    self->name = add_row (grid, row++, _ ("Name"), name_entry_new (self));
    for (guint i = 0; i < kind->n_properties; i++) {
        const PropertyKind *property = &kind->properties[i];

        if (property->section)
            self->headings[i] = add_wide_row (grid, row++, heading_new (_ (property->section)));
        if (property->type != PROPERTY_PATH)
            self->controls[i] =
                add_row (grid, row++, _ (property->name), control_new (self, property));
        if (i == 0)
            self->hint = add_wide_row (grid, row++, hint_new ());
    }
    adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
}

static void
show_hint (DefinitionForm *self)
{
    Editor *editor = definition_editor_editor (self->editor);
    const Staging *staging = editor_game (editor)->staging;
    const TileId id = definition_editor_tile (self->editor);
    const char *hint = staging && staging->layer == id.layer
                           ? staging->explain (editor_project (editor), id.tile)
                           : NULL;

    g_object_set (self->hint, "label", hint, "visible", hint != NULL, NULL);
}

static void
definition_form_update (gpointer owner, DefinitionChange change)
{
    DefinitionForm *self = owner;
    Definition definition = definition_editor_get (self->editor);
    const char *name = definition_editor_shown_name (self->editor);

    if (self->is_updating)
        return;
    self->is_updating = TRUE;
    if (change & DEFINITION_CHANGE_LAYER)
        rebuild (self, definition_editor_kind (self->editor));
    if (!g_str_equal (name, gtk_editable_get_text (GTK_EDITABLE (self->name))))
        gtk_editable_set_text (GTK_EDITABLE (self->name), name);
    for (guint i = 0; i < DEFINITION_MAX_PROPERTIES; i++)
        if (self->controls[i])
            show_value (
                self->controls[i], definition.values[i],
                definition_needs_property (&definition, definition_editor_kind (self->editor), i),
                (change & DEFINITION_CHANGE_TILE) != 0);
    for (guint i = 0; i < DEFINITION_MAX_PROPERTIES; i++)
        if (self->headings[i])
            gtk_widget_set_visible (self->headings[i], gtk_widget_get_visible (self->controls[i]));
    show_hint (self);
    self->is_updating = FALSE;
}

DefinitionForm *
definition_form_new (DefinitionEditor *editor)
{
    DefinitionForm *self = g_object_new (definition_form_get_type (), NULL);

    self->editor = editor;
    definition_editor_watch (editor, self, definition_form_update);
    return self;
}

static void
definition_form_class_init (DefinitionFormClass *class)
{
}

static void
definition_form_init (DefinitionForm *self)
{
}
