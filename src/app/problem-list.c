#include "app/problem-list.h"

struct _ProblemList {
    Pane parent_instance;
    GtkListBox *list;
    GPtrArray *problems; /* one a row */
};

G_DEFINE_FINAL_TYPE (ProblemList, problem_list, pane_get_type ())

static GtkWidget *
problem_row_new (const Problem *problem)
{
    gboolean mild = problem->severity == SEVERITY_WARNING;
    GtkWidget *row = gtk_list_box_row_new ();
    GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *icon =
        gtk_image_new_from_icon_name (mild ? "dialog-warning-symbolic" : "dialog-error-symbolic");

    gtk_widget_add_css_class (icon, mild ? "warning" : "error");
    gtk_box_append (GTK_BOX (box), icon);
    gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", problem->message, "wrap",
                                                 TRUE, "xalign", 0.0, NULL));
    gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row), box);
    widget_set_accessible_name (row, problem->message);
    return row;
}

static void
row_activated_cb (ProblemList *self, GtkListBoxRow *row)
{
    const Problem *problem = self->problems->pdata[gtk_list_box_row_get_index (row)];

    editor_mark_cell (pane_editor (self), problem->cell);
}

static void
problem_list_update (Pane *pane, EditorChange change)
{
    ProblemList *self = TILESPOOL_PROBLEM_LIST (pane);
    Editor *editor = pane_editor (self);
    GtkListBoxRow *old;

    while ((old = gtk_list_box_get_row_at_index (self->list, 0)))
        gtk_list_box_remove (self->list, GTK_WIDGET (old));
    g_ptr_array_unref (self->problems);
    self->problems = game_check_level (editor_project (editor), editor_level_index (editor));
    for (guint i = 0; i < self->problems->len; i++)
        gtk_list_box_append (self->list, problem_row_new (self->problems->pdata[i]));
}

static void
problem_list_finalize (GObject *object)
{
    g_ptr_array_unref (TILESPOOL_PROBLEM_LIST (object)->problems);
    G_OBJECT_CLASS (problem_list_parent_class)->finalize (object);
}

static void
problem_list_class_init (ProblemListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = problem_list_finalize;
    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_PROJECT | CHANGE_LEVEL;
    TILESPOOL_PANE_CLASS (class)->unhurried = TRUE;
    TILESPOOL_PANE_CLASS (class)->update = problem_list_update;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("problem-list.ui"));
    gtk_widget_class_bind_template_child (widget_class, ProblemList, list);
    gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
problem_list_init (ProblemList *self)
{
    self->problems = problems_new ();
    gtk_widget_init_template (GTK_WIDGET (self));
}
