#include "app/forms/record-field.h"

#include "app/forms/reference-picker.h"
#include "app/forms/text-field.h"
#include "app/forms/value-picker.h"
#include "app/parts/property-control.h"
#include "project/references.h"

#include <glib/gi18n-lib.h>

struct _RecordField {
    Pane parent_instance;
    GtkBox *heading;
    GtkLabel *caption;
    GtkWidget *remove_button;
    GtkBox *row;
    GtkWidget *go_button;
    GtkWidget *control;
    const PropertyKind *kind;
    guint property;
    Id id;
    gboolean is_needed;
    gboolean is_added;
    gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (RecordField, record_field, pane_get_type ())

static const Record *
find_record (RecordField *self)
{
    return project_find_record (editor_project (pane_editor (self)), self->id, NULL);
}

/* Text is emptied. The record may have gone while the designer was being asked for a name. */
static void
write_value (gpointer data, Project *project, guint value)
{
    RecordField *self = data;

    if (!find_record (self))
        return;
    if (self->kind->type == PROPERTY_REFERENCE)
        project_set_reference (project, self->id, self->property, value);
    else if (self->kind->type == PROPERTY_TEXT)
        record_set_text (project_edit_record (project, self->id), self->property, "");
    else
        project_edit_record (project, self->id)->values[self->property].number = value;
}

static void
set_value (RecordField *self, gint64 value)
{
    Editor *editor = pane_editor (self);

    write_value (self, editor_edit (editor), value);
    editor_commit (editor, editor_level_index (editor));
}

static void
number_changed_cb (GtkWidget *control, GParamSpec *spec, RecordField *self)
{
    if (!self->is_updating && editor_document (pane_editor (self)))
        set_value (self, property_control_get (control));
}

static void
remove_cb (RecordField *self)
{
    self->is_added = FALSE;
    set_value (self, property_initial_value (self->kind));
}

static void
go_cb (RecordField *self)
{
    gtk_widget_activate_action (
        GTK_WIDGET (self), "win.edit-record", "s",
        id_to_text (record_value (find_record (self), self->property)).text);
}

void
record_field_show (RecordField *self, const Record *record)
{
    const gboolean is_another = record->id != self->id;
    const guint value = record->values[self->property].number;

    self->id = record->id;
    self->is_needed = record_needs_property (record, self->property);
    /* Emptying a field does not take it away from under the designer's hands. */
    self->is_added = record_has_value (record, self->property) ||
                     (self->is_added && self->is_needed && !is_another);
    self->is_updating = TRUE;
    if (self->kind->type == PROPERTY_TEXT)
        text_field_show (TILESPOOL_TEXT_FIELD (self->control), record);
    else if (self->kind->type == PROPERTY_REFERENCE)
        reference_picker_show (TILESPOOL_PICKER (self->control), value, record->id);
    else if (TILESPOOL_IS_PICKER (self->control))
        value_picker_show (TILESPOOL_PICKER (self->control), value);
    else
        property_control_set (self->control, value, is_another);
    self->is_updating = FALSE;
    gtk_widget_set_visible (
        self->go_button,
        self->kind->refers_to &&
            project_find_record (editor_project (pane_editor (self)), value, NULL));
    gtk_widget_set_visible (GTK_WIDGET (self),
                            self->is_needed && (!self->kind->is_optional || self->is_added));
}

gboolean
record_field_can_be_added (RecordField *self)
{
    return self->kind->is_optional && self->is_needed && !self->is_added;
}

static gboolean
is_yes_or_no (const PropertyKind *property)
{
    return property->type == PROPERTY_CHOICE && property->most == 1;
}

static gboolean
open_picker (GtkWidget *control, GdkFrameClock *clock, gpointer unused)
{
    if (gtk_widget_get_mapped (control))
        picker_open (TILESPOOL_PICKER (control));
    return G_SOURCE_REMOVE;
}

/* A list cannot open from off the screen, so it waits for the frame after the scrolling. */
static gboolean
present_when_laid_out (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    RecordField *self = TILESPOOL_RECORD_FIELD (widget);

    if (gtk_widget_get_mapped (widget) && !widget_reveal (widget))
        return G_SOURCE_CONTINUE;
    if (TILESPOOL_IS_PICKER (self->control) && !is_yes_or_no (self->kind))
        gtk_widget_add_tick_callback (self->control, open_picker, NULL, NULL);
    return G_SOURCE_REMOVE;
}

/* Adding a choice of no or yes means yes. */
void
record_field_add (RecordField *self)
{
    self->is_added = TRUE;
    gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
    gtk_widget_grab_focus (self->control);
    gtk_widget_add_tick_callback (GTK_WIDGET (self), present_when_laid_out, NULL, NULL);
    if (is_yes_or_no (self->kind))
        set_value (self, !property_initial_value (self->kind));
}

void
record_field_flush (RecordField *self)
{
    if (GTK_IS_SPIN_BUTTON (self->control))
        gtk_spin_button_update (GTK_SPIN_BUTTON (self->control));
}

static gpointer
control_new (RecordField *self, const RecordKind *kind)
{
    Editor *editor = pane_editor (self);
    gpointer control;

    if (self->kind->type == PROPERTY_TEXT)
        return text_field_new (editor, kind, self->property);
    if (self->kind->type == PROPERTY_REFERENCE)
        return reference_picker_new (editor, _ (self->kind->name), self->kind->refers_to,
                                     write_value, self);
    if (self->kind->type == PROPERTY_CHOICE || self->kind->first_tile) {
        control = value_picker_new (editor, self->kind);
        g_signal_connect_swapped (control, "chosen", G_CALLBACK (set_value), self);
    } else {
        control = property_control_new (self->kind, G_CALLBACK (number_changed_cb), self);
        widget_set_accessible_name (control, _ (self->kind->name));
    }
    return control;
}

RecordField *
record_field_new (Editor *editor, const RecordKind *kind, guint property)
{
    RecordField *self = g_object_new (record_field_get_type (), "editor", editor, NULL);
    const char *name = _ (kind->properties[property].name);
    g_autofree char *remove = g_strdup_printf (_ ("Remove “%s”"), name);

    self->kind = &kind->properties[property];
    self->property = property;
    self->control = control_new (self, kind);
    gtk_label_set_text (self->caption, name);
    g_object_set (self->remove_button, "visible", self->kind->is_optional, "tooltip-text", remove,
                  NULL);
    widget_set_accessible_name (self->remove_button, remove);
    /* A number is narrow enough to share its caption's line. */
    if (GTK_IS_SPIN_BUTTON (self->control))
        gtk_box_insert_child_after (self->heading, self->control, GTK_WIDGET (self->caption));
    else
        gtk_box_prepend (self->row, self->control);
    gtk_widget_set_visible (GTK_WIDGET (self->row), !GTK_IS_SPIN_BUTTON (self->control));
    return self;
}

static gboolean
record_field_grab_focus (GtkWidget *widget)
{
    return gtk_widget_grab_focus (TILESPOOL_RECORD_FIELD (widget)->control);
}

static void
record_field_class_init (RecordFieldClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    widget_class->grab_focus = record_field_grab_focus;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("record-field.ui"));
    gtk_widget_class_bind_template_child (widget_class, RecordField, heading);
    gtk_widget_class_bind_template_child (widget_class, RecordField, caption);
    gtk_widget_class_bind_template_child (widget_class, RecordField, remove_button);
    gtk_widget_class_bind_template_child (widget_class, RecordField, row);
    gtk_widget_class_bind_template_child (widget_class, RecordField, go_button);
    gtk_widget_class_bind_template_callback (widget_class, remove_cb);
    gtk_widget_class_bind_template_callback (widget_class, go_cb);
}

static void
record_field_init (RecordField *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
