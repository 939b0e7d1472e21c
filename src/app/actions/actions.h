/* The window's commands. Each is a row in a table, and becomes the action "win.NAME". */
#pragma once

#include "app/window/main-window.h"

typedef struct {
    const char *name;
    void (*run) (MainWindow *window, const char *target);
    gboolean (*is_enabled) (Editor *editor); /* NULL for always */
    const char *shortcut;                    /* as in "<Control>z|F5", or NULL */
    gboolean has_target;                     /* takes a string parameter */
    gboolean waits;                          /* deferred while a file is being read or written */
} Action;

/* @actions must be static. */
void actions_install (MainWindow *window, const Action *actions, guint n_actions);

/* Keys reach the focused widget first, so an entry or a game keeps its letters. */
void actions_add_shortcut (MainWindow *window, const char *shortcut, const char *name,
                           GVariant *target);

/* For `is_enabled`. */
gboolean actions_have_document (Editor *editor);
gboolean actions_paint_rooms (Editor *editor);

void desktop_actions_install (MainWindow *window);
void edit_actions_install (MainWindow *window);
void file_actions_install (MainWindow *window);
void find_actions_install (MainWindow *window);
void level_actions_install (MainWindow *window);
void record_actions_install (MainWindow *window);
void room_actions_install (MainWindow *window);
void row_actions_install (MainWindow *window);
void stamp_actions_install (MainWindow *window);
void terrain_actions_install (MainWindow *window);
void view_actions_install (MainWindow *window);
