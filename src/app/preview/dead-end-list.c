#include "app/preview/dead-end-list.h"

#include <glib/gi18n-lib.h>

struct _DeadEndList {
    Pane parent_instance;
    GtkWidget *opener;
    GtkLabel *heading;
    GtkImage *arrow;
    GtkWidget *next_button;
    GtkWidget *details;
    GtkLabel *summary;
    GtkListBox *steps;
    char *shown_steps; /* their texts, so that the rows are made again only if those change */
};

G_DEFINE_FINAL_TYPE (DeadEndList, dead_end_list, pane_get_type ())

static guint
count_dead_ends (Editor *editor)
{
    return editor_clearance (editor) ? editor_clearance (editor)->dead_ends->len : 0;
}

/* An edit may have left fewer than there were when one was chosen. */
static guint
find_open (Editor *editor)
{
    return MIN ((guint) editor_view (editor)->dead_end, count_dead_ends (editor) - 1);
}

static void
opener_clicked_cb (DeadEndList *self)
{
    Editor *editor = pane_editor (self);

    editor_show_dead_end (editor, editor_dead_end (editor) ? NO_DEAD_END : 0);
}

static void
next_clicked_cb (DeadEndList *self)
{
    Editor *editor = pane_editor (self);
    const guint next = find_open (editor) + 1;

    editor_show_dead_end (editor, next < count_dead_ends (editor) ? (int) next : 0);
}

static void
step_activated_cb (DeadEndList *self, GtkListBoxRow *row)
{
    Editor *editor = pane_editor (self);
    const DeadEnd *dead_end = editor_dead_end (editor);
    const guint index = gtk_list_box_row_get_index (row);
    LevelCell place;

    if (!dead_end || index >= dead_end->steps->len)
        return;
    place = g_array_index (dead_end->steps, DeadEndStep, index).place;
    editor_show_level (editor, (int) place.level);
    editor_mark_cell (editor, place.cell);
}

static GtkWidget *
step_row_new (guint index, const char *text)
{
    g_autofree char *number = g_strdup_printf ("%u", index + 1);
    GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *token =
        g_object_new (GTK_TYPE_LABEL, "label", number, "valign", GTK_ALIGN_START, NULL);
    GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

    gtk_widget_add_css_class (token, "step-number");
    gtk_box_append (GTK_BOX (box), token);
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "hexpand", TRUE, NULL));
    widget_set_accessible_name (row, text);
    return row;
}

static void
show_steps (DeadEndList *self, const GArray *steps)
{
    g_autoptr (GString) texts = g_string_new (NULL);

    for (guint i = 0; i < steps->len; i++)
        g_string_append_printf (texts, "%s\n", g_array_index (steps, DeadEndStep, i).text);
    if (g_strcmp0 (texts->str, self->shown_steps) == 0)
        return;
    g_free (self->shown_steps);
    self->shown_steps = g_strdup (texts->str);
    list_box_clear (self->steps);
    for (guint i = 0; i < steps->len; i++)
        gtk_list_box_append (self->steps,
                             step_row_new (i, g_array_index (steps, DeadEndStep, i).text));
}

static char *
dup_heading (Editor *editor)
{
    const guint count = count_dead_ends (editor);

    if (editor_dead_end (editor) && count > 1)
        return g_strdup_printf (_ ("Dead end %u of %u"), find_open (editor) + 1, count);
    return g_strdup_printf (ngettext ("%u dead end", "%u dead ends", count), count);
}

static void
dead_end_list_update (Pane *pane, EditorChange change)
{
    DeadEndList *self = TILESPOOL_DEAD_END_LIST (pane);
    Editor *editor = pane_editor (self);
    const DeadEnd *open = editor_dead_end (editor);
    g_autofree char *heading = NULL;

    gtk_widget_set_visible (GTK_WIDGET (self), count_dead_ends (editor) > 0);
    if (count_dead_ends (editor) == 0)
        return;
    heading = dup_heading (editor);
    gtk_label_set_text (self->heading, heading);
    widget_set_accessible_name (self->opener, heading);
    gtk_accessible_update_state (GTK_ACCESSIBLE (self->opener), GTK_ACCESSIBLE_STATE_EXPANDED,
                                 open != NULL, -1);
    gtk_image_set_from_icon_name (self->arrow, open ? "pan-up-symbolic" : "pan-down-symbolic");
    gtk_widget_set_visible (self->next_button, open && count_dead_ends (editor) > 1);
    gtk_widget_set_visible (self->details, open != NULL);
    if (!open)
        return;
    gtk_label_set_text (self->summary, open->summary);
    show_steps (self, open->steps);
}

static void
dead_end_list_finalize (GObject *object)
{
    g_free (TILESPOOL_DEAD_END_LIST (object)->shown_steps);
    G_OBJECT_CLASS (dead_end_list_parent_class)->finalize (object);
}

static void
dead_end_list_class_init (DeadEndListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = dead_end_list_finalize;
    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_VERDICTS | CHANGE_LEVEL | CHANGE_VIEW;
    TILESPOOL_PANE_CLASS (class)->unhurried = TRUE;
    TILESPOOL_PANE_CLASS (class)->update = dead_end_list_update;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("dead-end-list.ui"));
    gtk_widget_class_bind_template_child (widget_class, DeadEndList, opener);
    gtk_widget_class_bind_template_child (widget_class, DeadEndList, heading);
    gtk_widget_class_bind_template_child (widget_class, DeadEndList, arrow);
    gtk_widget_class_bind_template_child (widget_class, DeadEndList, next_button);
    gtk_widget_class_bind_template_child (widget_class, DeadEndList, details);
    gtk_widget_class_bind_template_child (widget_class, DeadEndList, summary);
    gtk_widget_class_bind_template_child (widget_class, DeadEndList, steps);
    gtk_widget_class_bind_template_callback (widget_class, opener_clicked_cb);
    gtk_widget_class_bind_template_callback (widget_class, next_clicked_cb);
    gtk_widget_class_bind_template_callback (widget_class, step_activated_cb);
}

static void
dead_end_list_init (DeadEndList *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
