/* Writing a whole file so that nothing is lost. Errors name the file. */
#pragma once

#include <glib.h>

#define STANDARD_OUTPUT_NAME "-"

/* An ordinary file is replaced atomically, and keeps its links, owner and permissions: on failure
 * it is still there, whole. A pipe, a device or standard output is written to. */
gboolean file_write (const char *path, GBytes *contents, GError **error);

/* Whether @path is a pipe, a device or standard output, and so has no folder to put more in. */
gboolean file_is_stream (const char *path);

/* Removes the temporary files that killed writes have left in the folder of @path. */
void file_sweep_beside (const char *path);
