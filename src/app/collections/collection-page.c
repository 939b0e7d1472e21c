#include "app/collections/collection-page.h"

#include "app/forms/record-form.h"
#include "app/forms/reference-picker.h"
#include "app/forms/value-picker.h"
#include "project/collections.h"

#include <glib/gi18n-lib.h>

struct _CollectionPage {
    Pane parent_instance;
    GtkStack *stack;
    AdwStatusPage *empty;
    GtkListBox *list;
    GtkBox *buttons;
    RecordForm *form;
    GtkImage *problem_icon;
    GtkLabel *problem_label;
    const RecordKind *kind;
    Id chosen;
    int position; /* of the chosen member, whose neighbour takes over if it goes */
    gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (CollectionPage, collection_page, pane_get_type ())

/* What the first property says, if that is a choice or a reference; or NULL. */
static char *
dup_summary (const Project *project, const Record *member)
{
    const PropertyKind *first = member->kind->properties;
    const Record *target;

    if (first && first->type == PROPERTY_CHOICE)
        return dup_value_name (project, first, record_value (member, 0));
    if (first && first->refers_to &&
        (target = project_find_record (project, record_value (member, 0), NULL)))
        return g_strdup (record_title (target));
    return NULL;
}

static void
show_members (CollectionPage *self, const GPtrArray *members)
{
    const Project *project = editor_project (pane_editor (self));
    const Overview *overview = editor_overview (pane_editor (self));

    gtk_list_box_select_row (self->list, NULL);
    option_list_truncate (self->list, members->len);
    for (int i = 0; i < (int) members->len; i++) {
        const Record *member = members->pdata[i];
        g_autofree char *summary = dup_summary (project, member);
        const Option option = { member->id, record_title (member), summary,
                                portrait_of_record (member, project),
                                overview_record_problem (overview, member->id) };
        GtkListBoxRow *row = option_list_show (self->list, pane_editor (self), i, &option);

        if (i == self->position)
            gtk_list_box_select_row (self->list, row);
    }
}

static void
show_problem (CollectionPage *self)
{
    const Problem *problem =
        overview_record_problem (editor_overview (pane_editor (self)), self->chosen);

    image_show_problem (self->problem_icon, problem);
    gtk_label_set_text (self->problem_label, problem ? problem->message : "");
}

static GPtrArray *
list_members (CollectionPage *self)
{
    return project_list_collection (editor_project (pane_editor (self)), self->kind);
}

static void
collection_page_update (Pane *pane, EditorChange change)
{
    CollectionPage *self = TILESPOOL_COLLECTION_PAGE (pane);
    g_autoptr (GPtrArray) members = list_members (self);
    const int found = records_find (members, self->chosen), last = (int) members->len - 1;

    self->position = found >= 0 ? found : CLAMP (self->position, 0, MAX (last, 0));
    self->chosen = last < 0 ? NO_ID : ((const Record *) members->pdata[self->position])->id;
    self->is_updating = TRUE;
    show_members (self, members);
    self->is_updating = FALSE;
    record_form_show (self->form, self->chosen);
    show_problem (self);
    gtk_stack_set_visible_child_name (self->stack, last < 0 ? "empty" : "members");
    gtk_widget_action_set_enabled (GTK_WIDGET (self), "member.delete", last >= 0);
    gtk_widget_action_set_enabled (GTK_WIDGET (self), "member.up", self->position > 0);
    gtk_widget_action_set_enabled (GTK_WIDGET (self), "member.down", self->position < last);
}

void
collection_page_flush (CollectionPage *self)
{
    record_form_flush (self->form);
}

void
collection_page_show (CollectionPage *self, Id id)
{
    self->chosen = id;
    collection_page_update (TILESPOOL_PANE (self), CHANGE_PROJECT);
    list_box_reveal_selection (self->list);
    gtk_widget_grab_focus (GTK_WIDGET (self->form));
}

static void
row_selected_cb (CollectionPage *self, GtkListBoxRow *row)
{
    if (self->is_updating || !row)
        return;
    self->chosen = NO_ID;
    self->position = gtk_list_box_row_get_index (row);
    collection_page_update (TILESPOOL_PANE (self), CHANGE_PROJECT);
}

static void
commit (CollectionPage *self)
{
    editor_commit (pane_editor (self), editor_level_index (pane_editor (self)));
}

static void
finish_adding (CollectionPage *self, Id id)
{
    commit (self);
    collection_page_show (self, id);
}

static void
add_cb (CollectionPage *self)
{
    finish_adding (self,
                   project_add_member (editor_edit (pane_editor (self)), self->kind, "", NULL));
}

static void
fill_presets_cb (CollectionPage *self, Picker *picker)
{
    picker_add_presets (picker, self->kind);
}

static void
preset_chosen_cb (CollectionPage *self, gint64 value)
{
    finish_adding (self,
                   project_add_chosen_preset (editor_edit (pane_editor (self)), self->kind, value));
}

static GtkWidget *
add_button_new (CollectionPage *self, gboolean is_labelled)
{
    g_autofree char *name = dup_new_member_title (self->kind);
    GtkWidget *button;

    if (self->kind->presets) {
        button = GTK_WIDGET (
            picker_new_for_adding (pane_editor (self), name, is_labelled ? name : NULL));
        g_signal_connect_swapped (button, "fill", G_CALLBACK (fill_presets_cb), self);
        g_signal_connect_swapped (button, "chosen", G_CALLBACK (preset_chosen_cb), self);
    } else {
        button =
            g_object_new (GTK_TYPE_BUTTON, "tooltip-text", name, "child",
                          g_object_new (ADW_TYPE_BUTTON_CONTENT, "icon-name", "list-add-symbolic",
                                        "label", is_labelled ? name : "", NULL),
                          NULL);
        widget_set_accessible_name (button, name);
        g_signal_connect_swapped (button, "clicked", G_CALLBACK (add_cb), self);
    }
    gtk_widget_set_halign (button, is_labelled ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
    return button;
}

static void
delete_member (GtkWidget *widget, const char *action, GVariant *target)
{
    CollectionPage *self = TILESPOOL_COLLECTION_PAGE (widget);

    project_remove_member (editor_edit (pane_editor (self)), self->chosen);
    commit (self);
}

static void
move_member (GtkWidget *widget, const char *action, GVariant *target)
{
    CollectionPage *self = TILESPOOL_COLLECTION_PAGE (widget);

    project_move_member (editor_edit (pane_editor (self)), self->chosen,
                         g_str_equal (action, "member.up") ? -1 : 1);
    commit (self);
    list_box_reveal_selection (self->list);
    if (gtk_widget_get_focus_child (GTK_WIDGET (self->list)))
        gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_selected_row (self->list)));
}

GtkWidget *
collection_page_new (Editor *editor, const RecordKind *kind)
{
    CollectionPage *self = g_object_new (collection_page_get_type (), NULL);

    self->kind = kind;
    g_object_set (self->form, "editor", editor, NULL);
    g_object_set (self, "editor", editor, NULL);
    g_object_set (self->empty, "title", _ (kind->plural), "description", _ (kind->description),
                  "child", add_button_new (self, TRUE), NULL);
    gtk_box_prepend (self->buttons, add_button_new (self, FALSE));
    widget_set_accessible_name (self->list, _ (kind->plural));
    return GTK_WIDGET (self);
}

static void
collection_page_class_init (CollectionPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_PROJECT | CHANGE_OVERVIEW;
    TILESPOOL_PANE_CLASS (class)->update = collection_page_update;
    gtk_widget_class_install_action (widget_class, "member.delete", NULL, delete_member);
    gtk_widget_class_install_action (widget_class, "member.up", NULL, move_member);
    gtk_widget_class_install_action (widget_class, "member.down", NULL, move_member);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Up, GDK_ALT_MASK, "member.up",
                                         NULL);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Down, GDK_ALT_MASK,
                                         "member.down", NULL);
    g_type_ensure (record_form_get_type ());
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("collection-page.ui"));
    gtk_widget_class_bind_template_child (widget_class, CollectionPage, stack);
    gtk_widget_class_bind_template_child (widget_class, CollectionPage, empty);
    gtk_widget_class_bind_template_child (widget_class, CollectionPage, list);
    gtk_widget_class_bind_template_child (widget_class, CollectionPage, buttons);
    gtk_widget_class_bind_template_child (widget_class, CollectionPage, form);
    gtk_widget_class_bind_template_child (widget_class, CollectionPage, problem_icon);
    gtk_widget_class_bind_template_child (widget_class, CollectionPage, problem_label);
    gtk_widget_class_bind_template_callback (widget_class, row_selected_cb);
}

static void
collection_page_init (CollectionPage *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
