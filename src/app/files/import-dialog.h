/* Shows what some files would bring and what they would lose, before anything is changed. */
#pragma once

#include "app/window/main-window.h"

typedef struct {
    gboolean as_new;   /* offer a new project first, even if one is open */
    const char *sheet; /* the key of the sheet to offer a picture for, or NULL */
} ImportWish;

/* @parent is @window or one of its companions. */
void import_dialog_show (GtkWindow *parent, MainWindow *window, const char *const *paths,
                         ImportWish wish);
