/* The projects opened or saved lately. Listing them never touches the files themselves. */
#pragma once

#include <gio/gio.h>

/* Newest first, and shared by all windows. Each item activates "win.open-uri", and has the plain
 * text attributes "name" and "folder". */
GMenuModel *recent_files_menu (void);

/* @path is absolute. */
void recent_files_add (const char *path);
void recent_files_remove (const char *path);
void recent_files_clear (void);
