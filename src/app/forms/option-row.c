#include "app/forms/option-row.h"

#include "app/parts/widgets.h"
#include "app/pictures/portrait-view.h"

#define PICTURE_SIZE 32
#define WIDEST_TEXT 40

static GtkWidget *
line_new (void)
{
    return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                         "max-width-chars", WIDEST_TEXT, NULL);
}

GtkWidget *
option_row_new (Editor *editor)
{
    GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10));
    GtkBox *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                  GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
    GtkWidget *detail = line_new ();

    gtk_widget_set_css_classes (detail, (const char *[]){ "caption", "dim-label", NULL });
    gtk_box_append (lines, line_new ());
    gtk_box_append (lines, detail);
    gtk_box_append (box, GTK_WIDGET (portrait_view_new (editor, PICTURE_SIZE)));
    gtk_box_append (box, GTK_WIDGET (lines));
    gtk_box_append (box, gtk_image_new ());
    return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
}

void
option_row_show (GtkWidget *row, const Option *option)
{
    GtkWidget *box = gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row));
    GtkWidget *lines = gtk_widget_get_next_sibling (gtk_widget_get_first_child (box));

    portrait_view_show (TILESPOOL_PORTRAIT_VIEW (gtk_widget_get_first_child (box)),
                        option->portrait);
    gtk_label_set_label (GTK_LABEL (gtk_widget_get_first_child (lines)), option->label);
    g_object_set (gtk_widget_get_last_child (lines), "label", option->detail, "visible",
                  option->detail != NULL, NULL);
    image_show_problem (GTK_IMAGE (gtk_widget_get_last_child (box)), option->problem);
    widget_set_accessible_name (row, option->label);
}

GtkListBoxRow *
option_list_show (GtkListBox *list, Editor *editor, guint index, const Option *option)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index (list, (int) index);

    if (!row) {
        row = GTK_LIST_BOX_ROW (option_row_new (editor));
        gtk_list_box_append (list, GTK_WIDGET (row));
    }
    option_row_show (GTK_WIDGET (row), option);
    return row;
}

void
option_list_truncate (GtkListBox *list, guint n_rows)
{
    GtkListBoxRow *row;

    while ((row = gtk_list_box_get_row_at_index (list, (int) n_rows)))
        gtk_list_box_remove (list, GTK_WIDGET (row));
}
