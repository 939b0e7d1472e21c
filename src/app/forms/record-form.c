#include "app/forms/record-form.h"

#include "app/forms/picker.h"
#include "app/forms/record-field.h"
#include "app/forms/tune-fields.h"
#include "app/forms/user-list.h"
#include "app/pictures/portrait-view.h"

#include <glib/gi18n-lib.h>

#define PICTURE_SIZE 32

/* The properties from one heading to the next. */
typedef struct {
    guint first;
    guint end;
    Picker *adder;
} Section;

struct _RecordForm {
    Pane parent_instance;
    GtkBox *heading;
    GtkLabel *title;
    GtkWidget *draw_button;
    GtkWidget *delete_button;
    GtkLabel *description;
    GtkBox *body;
    GtkWidget *name_row;
    GtkEditable *name;
    AdwBin *fields_bin;
    UserList *users;
    PortraitView *picture; /* these two are NULL until it has a record */
    TuneFields *tunes;
    Id id;
    const RecordKind *kind; /* that the fields are for, or NULL */
    GPtrArray *fields;      /* of RecordField, one for each property */
    GArray *sections;
    gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (RecordForm, record_form, pane_get_type ())

static const Record *
find_record (RecordForm *self)
{
    return project_find_record (editor_project (pane_editor (self)), self->id, NULL);
}

static void
name_changed_cb (RecordForm *self)
{
    Editor *editor = pane_editor (self);

    if (self->is_updating || !find_record (self))
        return;
    record_set_name (project_edit_record (editor_edit (editor), self->id),
                     gtk_editable_get_text (self->name));
    editor_commit_typing (editor, self->id, self->kind->n_properties);
}

static void
draw_cb (RecordForm *self)
{
    const Project *project = editor_project (pane_editor (self));
    const Portrait portrait = portrait_of_record (find_record (self), project);
    SheetId id;

    if (portrait_find_sheet (&portrait, pane_editor (self), &id))
        gtk_widget_activate_action (GTK_WIDGET (self), "win.draw-sheet", "s",
                                    schema_sheet (project->schema, id)->key);
}

static void
show_adders (RecordForm *self)
{
    for (guint s = 0; s < self->sections->len; s++) {
        const Section *section = &g_array_index (self->sections, Section, s);
        gboolean has_more = FALSE;

        for (guint i = section->first; i < section->end; i++)
            has_more |= record_field_can_be_added (self->fields->pdata[i]);
        gtk_widget_set_visible (GTK_WIDGET (section->adder), has_more);
    }
}

static void
fill_adder_cb (RecordForm *self, Picker *adder)
{
    const Section *section = (const Section *) self->sections->data;

    while (section->adder != adder)
        section++;
    for (guint i = section->first; i < section->end; i++)
        if (record_field_can_be_added (self->fields->pdata[i]))
            picker_add (adder, &(Option){ i, _ (self->kind->properties[i].name) });
}

static void
add_field_cb (RecordForm *self, gint64 property)
{
    record_field_add (self->fields->pdata[property]);
    show_adders (self);
}

static Picker *
adder_new (RecordForm *self, const char *heading)
{
    /* Translators: %s is a heading in a trigger's form: "If" or "Then". */
    g_autofree char *name = heading ? g_strdup_printf (_ ("Add to “%s”"), heading) : NULL;
    Picker *adder = picker_new_for_adding (pane_editor (self), name ? name : _ ("Add"), _ ("Add"));

    gtk_widget_set_halign (GTK_WIDGET (adder), heading ? GTK_ALIGN_END : GTK_ALIGN_START);
    gtk_widget_add_css_class (GTK_WIDGET (adder), "small");
    g_signal_connect_swapped (adder, "fill", G_CALLBACK (fill_adder_cb), self);
    g_signal_connect_swapped (adder, "chosen", G_CALLBACK (add_field_cb), self);
    return adder;
}

/* The Add button is beside the heading or, without one, under the fields. Returns the next
 * section's first property. */
static guint
add_section (RecordForm *self, GtkBox *box, guint first)
{
    const PropertyKind *properties = self->kind->properties;
    const char *heading = properties[first].section ? _ (properties[first].section) : NULL;
    Section section = { first, first, adder_new (self, heading) };

    if (heading) {
        GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

        gtk_widget_add_css_class (GTK_WIDGET (row), "section");
        gtk_box_append (row, heading_new (heading));
        gtk_box_append (row, GTK_WIDGET (section.adder));
        gtk_box_append (box, GTK_WIDGET (row));
    }
    do {
        RecordField *field = record_field_new (pane_editor (self), self->kind, section.end++);

        g_ptr_array_add (self->fields, field);
        gtk_box_append (box, GTK_WIDGET (field));
    } while (section.end < self->kind->n_properties && !properties[section.end].section);
    if (!heading)
        gtk_box_append (box, GTK_WIDGET (section.adder));
    g_array_append_val (self->sections, section);
    return section.end;
}

/* A member of a collection is known by its name, so that comes first. A thing seldom needs one. */
static void
rebuild (RecordForm *self, const RecordKind *kind)
{
    GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 10));

    self->kind = kind;
    g_ptr_array_set_size (self->fields, 0);
    g_array_set_size (self->sections, 0);
    for (guint first = 0; first < kind->n_properties;)
        first = add_section (self, box, first);
    adw_bin_set_child (self->fields_bin, GTK_WIDGET (box));
    gtk_widget_set_visible (GTK_WIDGET (self->fields_bin), kind->n_properties > 0);
    gtk_widget_set_visible (self->delete_button, !kind->plural);
    gtk_label_set_text (self->title, _ (kind->name));
    gtk_label_set_text (self->description, _ (kind->description));
    widget_set_css_class (self->name_row, "section", !kind->plural);
    g_object_set (self->name, "placeholder-text", kind->plural ? "" : _ ("Optional"), NULL);
    if (!self->picture) {
        self->picture = portrait_view_new (pane_editor (self), PICTURE_SIZE);
        gtk_box_prepend (self->heading, GTK_WIDGET (self->picture));
        self->tunes = tune_fields_new (pane_editor (self));
        gtk_box_insert_child_after (self->body, GTK_WIDGET (self->tunes),
                                    GTK_WIDGET (self->fields_bin));
    }
    gtk_box_reorder_child_after (self->body, self->name_row,
                                 kind->plural ? NULL : GTK_WIDGET (self->tunes));
}

/* It borrows its enemy's picture, and its panel is too narrow for another button. */
static gboolean
is_formation (RecordForm *self, const Record *record)
{
    const Game *game = editor_game (pane_editor (self));

    return game->staging && record->kind == game->schema.objects[0];
}

static void
record_form_update (Pane *pane, EditorChange change)
{
    RecordForm *self = TILESPOOL_RECORD_FORM (pane);
    const Record *record = find_record (self);
    Portrait portrait;
    SheetId sheet;

    gtk_widget_set_visible (GTK_WIDGET (self), record != NULL);
    if (!record)
        return;
    if (record->kind != self->kind)
        rebuild (self, record->kind);
    portrait = portrait_of_record (record, editor_project (pane_editor (self)));
    portrait_view_show (self->picture, portrait);
    gtk_widget_set_visible (self->draw_button,
                            !is_formation (self, record) &&
                                portrait_find_sheet (&portrait, pane_editor (self), &sheet));
    self->is_updating = TRUE;
    if (!g_str_equal (record->name, gtk_editable_get_text (self->name)))
        gtk_editable_set_text (self->name, record->name);
    self->is_updating = FALSE;
    for (guint i = 0; i < self->fields->len; i++)
        record_field_show (self->fields->pdata[i], record);
    show_adders (self);
    tune_fields_show (self->tunes, record->id);
    user_list_show (self->users, record->id);
}

void
record_form_show (RecordForm *self, Id id)
{
    if (id == self->id)
        return;
    self->id = id;
    record_form_update (TILESPOOL_PANE (self), CHANGE_PROJECT);
}

void
record_form_flush (RecordForm *self)
{
    for (guint i = 0; i < self->fields->len; i++)
        record_field_flush (self->fields->pdata[i]);
}

static gboolean
record_form_grab_focus (GtkWidget *widget)
{
    RecordForm *self = TILESPOOL_RECORD_FORM (widget);

    for (guint i = 0; i < self->fields->len; i++)
        if (!self->kind->plural && gtk_widget_get_visible (self->fields->pdata[i]))
            return gtk_widget_grab_focus (self->fields->pdata[i]);
    return self->kind && gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

static void
record_form_finalize (GObject *object)
{
    g_ptr_array_unref (TILESPOOL_RECORD_FORM (object)->fields);
    g_array_unref (TILESPOOL_RECORD_FORM (object)->sections);
    G_OBJECT_CLASS (record_form_parent_class)->finalize (object);
}

static void
record_form_class_init (RecordFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = record_form_finalize;
    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_PROJECT | CHANGE_LEVEL;
    TILESPOOL_PANE_CLASS (class)->update = record_form_update;
    widget_class->grab_focus = record_form_grab_focus;
    g_type_ensure (user_list_get_type ());
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("record-form.ui"));
    gtk_widget_class_bind_template_child (widget_class, RecordForm, heading);
    gtk_widget_class_bind_template_child (widget_class, RecordForm, title);
    gtk_widget_class_bind_template_child (widget_class, RecordForm, draw_button);
    gtk_widget_class_bind_template_child (widget_class, RecordForm, delete_button);
    gtk_widget_class_bind_template_child (widget_class, RecordForm, description);
    gtk_widget_class_bind_template_child (widget_class, RecordForm, body);
    gtk_widget_class_bind_template_child (widget_class, RecordForm, name_row);
    gtk_widget_class_bind_template_child (widget_class, RecordForm, name);
    gtk_widget_class_bind_template_child (widget_class, RecordForm, fields_bin);
    gtk_widget_class_bind_template_child (widget_class, RecordForm, users);
    gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
    gtk_widget_class_bind_template_callback (widget_class, draw_cb);
}

static void
record_form_init (RecordForm *self)
{
    self->fields = g_ptr_array_new ();
    self->sections = g_array_new (FALSE, FALSE, sizeof (Section));
    gtk_widget_init_template (GTK_WIDGET (self));
}
