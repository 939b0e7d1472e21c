/* Makes an export's files and writes them, without harming a project or one of its inputs. */
#pragma once

#include "formats/format.h"

/* A file's contents, and those of any picture beside it. */
typedef struct {
    char *path;
    GBytes *contents;
    char *picture_path; /* or NULL */
    GBytes *picture;
} ExportFiles;

/* Calls the format's `write`, but first refuses a choice of levels that cannot be played. */
GBytes *export_make (const Format *format, const Project *project, const ExportOptions *options,
                     GError **error);

/* For a file at @path. Errors name the file. */
ExportFiles *export_prepare (const Format *format, const Project *project, const char *path,
                             const ExportOptions *options, GError **error);

/* Where the picture goes for a file at @path, or NULL if the format has none. */
char *export_dup_picture_path (const Format *format, const char *path);

/* Writes all or nothing. */
gboolean export_files_write (const ExportFiles *files, GError **error);
void export_files_free (ExportFiles *files);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ExportFiles, export_files_free)

gboolean export_to_file (const Format *format, const Project *project, const char *path,
                         const ExportOptions *options, GError **error);

/* Whether the first @count of @levels make a game. They may not, if the levels are rooms. */
gboolean export_can_play_first (const Project *project, const Playlist *levels, guint count);
