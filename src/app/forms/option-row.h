/* A row of a list box, with a picture and a line or two of text. */
#pragma once

#include "app/pictures/portrait.h"

typedef struct {
    gint64 value;
    const char *label;
    const char *detail; /* a second line, or NULL */
    Portrait portrait;
    const Problem *problem; /* shown as an icon, or NULL */
} Option;

GtkWidget *option_row_new (Editor *editor);
void option_row_show (GtkWidget *row, const Option *option);

/* For a list that keeps its rows from one update to the next. @index is at most their number. */
GtkListBoxRow *option_list_show (GtkListBox *list, Editor *editor, guint index,
                                 const Option *option);
void option_list_truncate (GtkListBox *list, guint n_rows);
