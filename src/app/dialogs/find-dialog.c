#include "app/dialogs/find-dialog.h"

#include <glib/gi18n-lib.h>

/* More rows than this would be slow to make. Find Next reaches the other uses. */
#define MOST_ROWS 500

struct _FindDialog {
    AdwWindow parent_instance;
    GtkDropDown *choice;
    GtkStringList *names;
    GtkListBox *list;
    GtkLabel *count;
    Editor *editor;
    UseFunc chosen;
    GArray *offered; /* a Sought for each name */
    GArray *listed;  /* a Use for each row */
};

G_DEFINE_FINAL_TYPE (FindDialog, find_dialog, ADW_TYPE_WINDOW)

static const Sought *
chosen_sought (FindDialog *self)
{
    return &g_array_index (self->offered, Sought, gtk_drop_down_get_selected (self->choice));
}

/* A level's painted tiles share a row, which leads to the first of them. */
static guint
count_cells (const GArray *uses, guint first)
{
    const Use *all = &g_array_index (uses, Use, 0);
    guint count = 0;

    for (guint i = first; i < uses->len && all[i].level == all[first].level; i++)
        count += all[i].record == NO_ID && !cell_equal (all[i].cell, NO_CELL);
    return count;
}

static void
add_row (FindDialog *self, const Use *use, guint n_cells)
{
    const Project *project = editor_project (self->editor);
    const Record *record =
        use->record != NO_ID ? project_find_record (project, use->record, NULL) : NULL;
    g_autofree char *level =
        use->level == NO_LEVEL ? NULL
                               : dup_level_title (project_level (project, use->level), use->level);
    g_autofree char *cells =
        n_cells ? g_strdup_printf (ngettext ("%'u cell", "%'u cells", n_cells), n_cells) : NULL;
    g_autofree char *text = g_strjoin (" · ", record && !level ? _ (record->kind->name) : level,
                                       record ? record_title (record) : cells, NULL);
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                     PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, NULL);

    widget_set_accessible_name (row, text);
    gtk_list_box_append (self->list, row);
    g_array_append_val (self->listed, *use);
}

static void
list_uses (FindDialog *self)
{
    g_autoptr (GArray) uses =
        project_find_uses (editor_project (self->editor), chosen_sought (self));
    g_autofree char *count = g_strdup_printf (
        ngettext ("%'u use", "%'u uses. F3 goes from one to the next", uses->len), uses->len);
    int painted_level = NO_LEVEL;

    list_box_clear (self->list);
    g_array_set_size (self->listed, 0);
    for (guint i = 0; i < uses->len && self->listed->len < MOST_ROWS; i++) {
        const Use *use = &g_array_index (uses, Use, i);

        if (use->record != NO_ID) {
            add_row (self, use, 0);
        } else if (use->level != painted_level) {
            add_row (self, use, count_cells (uses, i));
            painted_level = use->level;
        }
    }
    gtk_label_set_text (self->count, uses->len ? count : _ ("Nothing uses this"));
}

static void
row_activated_cb (FindDialog *self, GtkListBoxRow *row)
{
    GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
    const Use use = g_array_index (self->listed, Use, gtk_list_box_row_get_index (row));
    const Sought sought = *chosen_sought (self);
    const UseFunc chosen = self->chosen;

    gtk_window_close (GTK_WINDOW (self));
    chosen (parent, &sought, &use);
}

static void
offer (FindDialog *self, Sought sought, const char *name, const char *group, gboolean is_chosen)
{
    g_array_append_val (self->offered, sought);
    gtk_string_list_take (self->names, g_strdup_printf ("%s (%s)", name, group));
    if (is_chosen)
        gtk_drop_down_set_selected (self->choice, self->offered->len - 1);
}

static void
offer_tiles (FindDialog *self)
{
    const Project *project = editor_project (self->editor);
    const guint painted = editor_painter (self->editor)->stamp->tiles[0];

    for (guint layer = 0; layer < project->schema->n_layers; layer++) {
        const LayerKind *kind = &project->schema->layers[layer];

        /* On an upper layer, tile 0 is nothing at all. */
        for (guint tile = layer > 0; tile < kind->n_tiles; tile++) {
            g_autofree char *name = definitions_dup_name (project->definitions, layer, tile);

            offer (self, (Sought){ .tile = { layer, tile }, .tileset = project->tileset }, name,
                   _ (kind->name), layer == editor_layer (self->editor) && tile == painted);
        }
    }
}

static void
offer_records (FindDialog *self)
{
    const Project *project = editor_project (self->editor);
    const Record *selected = editor_selected_thing (self->editor);
    const RecordKind *placed = selected ? selected->kind : editor_arranger (self->editor)->kind;

    for (const RecordKind *const *kind = project->schema->objects; kind && *kind; kind++)
        offer (self, (Sought){ .kind = *kind }, _ ((*kind)->name), _ ("Things"),
               editor_shows_things (self->editor) && *kind == placed);
    /* Only things refer to the members of collections. */
    for (guint i = 0; project->schema->objects && i < project->collections->len; i++) {
        const Record *member = project->collections->pdata[i];

        if (*member->name)
            offer (self, (Sought){ member->id }, member->name, _ (member->kind->plural), FALSE);
    }
}

void
find_dialog_show (GtkWindow *parent, Editor *editor, UseFunc chosen)
{
    FindDialog *self = g_object_new (find_dialog_get_type (), "transient-for", parent, NULL);
    GtkWidget *first;

    self->editor = editor;
    self->chosen = chosen;
    offer_tiles (self);
    offer_records (self);
    g_signal_connect_swapped (self->choice, "notify::selected", G_CALLBACK (list_uses), self);
    list_uses (self);
    gtk_window_present (GTK_WINDOW (self));
    first = GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, 0));
    gtk_widget_grab_focus (first ? first : GTK_WIDGET (self->choice));
}

static void
find_dialog_finalize (GObject *object)
{
    g_array_unref (TILESPOOL_FIND_DIALOG (object)->offered);
    g_array_unref (TILESPOOL_FIND_DIALOG (object)->listed);
    G_OBJECT_CLASS (find_dialog_parent_class)->finalize (object);
}

static void
find_dialog_class_init (FindDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = find_dialog_finalize;
    g_type_ensure (GTK_TYPE_STRING_OBJECT);
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("find-dialog.ui"));
    gtk_widget_class_bind_template_child (widget_class, FindDialog, choice);
    gtk_widget_class_bind_template_child (widget_class, FindDialog, names);
    gtk_widget_class_bind_template_child (widget_class, FindDialog, list);
    gtk_widget_class_bind_template_child (widget_class, FindDialog, count);
    gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
find_dialog_init (FindDialog *self)
{
    self->offered = g_array_new (FALSE, FALSE, sizeof (Sought));
    self->listed = g_array_new (FALSE, FALSE, sizeof (Use));
    gtk_widget_init_template (GTK_WIDGET (self));
}
