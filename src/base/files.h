/* Reading and comparing whole files, and handling their names. Errors name the file. */
#pragma once

#include "base/file-writing.h"

#define FILE_LIMIT_MIB 64
#define SOUND_FILE_LIMIT_MIB 512

/* Refuses a file over the limit without reading it. */
GBytes *file_read (const char *path, GError **error);
GBytes *file_read_up_to (const char *path, int limit_mib, GError **error);

/* A text that changes whenever the contents do. NULL if there is no ordinary file at @path. */
char *file_dup_version (const char *path);
char *bytes_dup_version (GBytes *bytes);

/* Whether @path leads to an ordinary file that is not empty. */
gboolean file_has_contents (const char *path);

/* Whether both names lead to one file, which exists. */
gboolean file_is_same (const char *path, const char *other);

/* Puts the file's name before the message. Returns FALSE. */
gboolean file_blame (const char *path, GError **error);

/* The name without folder or extension, as UTF-8. */
char *file_dup_stem (const char *path);

/* Whether @path ends in a dot and @extension, in any letter case. */
gboolean file_has_extension (const char *path, const char *extension);

/* Whether a sandbox's file portal has granted this one name, and nothing else in its folder. */
gboolean file_is_alone_in_portal (const char *path);
