/* A row of a list box, with a picture and a line or two of text. */
#pragma once

#include "app/pictures/portrait.h"

typedef struct {
    gint64 value;
    const char *label;
    const char *detail; /* a second line, or NULL */
    Portrait portrait;
} Option;

GtkWidget *option_row_new (Editor *editor);
void option_row_show (GtkWidget *row, const Option *option);
