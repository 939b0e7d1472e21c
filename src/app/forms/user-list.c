#include "app/forms/user-list.h"

#include "app/forms/option-row.h"
#include "project/references.h"

#include <glib/gi18n-lib.h>

struct _UserList {
    Pane parent_instance;
    GtkListBox *list;
    GArray *ids; /* one for each row */
};

G_DEFINE_FINAL_TYPE (UserList, user_list, pane_get_type ())

static void
row_activated_cb (UserList *self, GtkListBoxRow *row)
{
    gtk_widget_activate_action (
        GTK_WIDGET (self), "win.edit-record", "s",
        id_to_text (g_array_index (self->ids, Id, gtk_list_box_row_get_index (row))).text);
}

static void
add_option (UserList *self, const Option *option)
{
    const Id id = option->value;

    option_list_show (self->list, pane_editor (self), self->ids->len, option);
    g_array_append_val (self->ids, id);
}

static void
add_user (UserList *self, const Project *project, const RecordUse *use)
{
    const char *role = _ (use->record->kind->properties[use->property].name);
    g_autofree char *room = use->level == NO_LEVEL
                                ? NULL
                                : dup_level_title (project_level (project, use->level), use->level);
    g_autofree char *detail = g_strjoin (" · ", role, room, NULL);

    add_option (self, &(Option){ use->record->id, record_title (use->record), detail,
                                 portrait_of_record (use->record, project) });
}

void
user_list_show (UserList *self, Id id)
{
    const Project *project = editor_project (pane_editor (self));
    g_autoptr (GArray) uses = project_list_uses (project, id);

    g_array_set_size (self->ids, 0);
    for (guint i = 0; i < uses->len; i++)
        add_user (self, project, &g_array_index (uses, RecordUse, i));
    for (guint i = 0; i < project_n_levels (project); i++) {
        const Level *level = project_level (project, i);
        g_autofree char *title = level->room.map == id ? dup_level_title (level, i) : NULL;

        if (title)
            add_option (self, &(Option){ level->id, title });
    }
    option_list_truncate (self->list, self->ids->len);
    gtk_widget_set_visible (GTK_WIDGET (self), self->ids->len > 0);
}

static void
user_list_finalize (GObject *object)
{
    g_array_unref (TILESPOOL_USER_LIST (object)->ids);
    G_OBJECT_CLASS (user_list_parent_class)->finalize (object);
}

static void
user_list_class_init (UserListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = user_list_finalize;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("user-list.ui"));
    gtk_widget_class_bind_template_child (widget_class, UserList, list);
    gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
user_list_init (UserList *self)
{
    self->ids = g_array_new (FALSE, FALSE, sizeof (Id));
    gtk_widget_init_template (GTK_WIDGET (self));
}
