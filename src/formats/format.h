/* The files that levels come from and go to, one description each (docs/formats.md). */
#pragma once

#include "formats/import.h"
#include "link/link.h"

struct Format {
    const char *key;
    const char *name;              /* marked for translation */
    const char *const *extensions; /* NULL-terminated; the first is the usual one */
    gboolean playable;             /* a finished game, for `machine` */
    MachineId machine;
    gboolean needs_codec;    /* whoever reads the file must know which codec packed it */
    const char *usual_table; /* NULL unless it is made of those in link/tables.h */

    gboolean is_art;                      /* importing it changes art, and adds no levels */
    gboolean lacks_levels;                /* nor does it export any */
    gboolean (*suits) (const Game *game); /* NULL if it suits all */

    /* Whether a file, whatever it is called, is surely one of these. May be NULL. */
    gboolean (*recognises) (GBytes *bytes);

    /* One of these is NULL if the format goes only one way. */
    gboolean (*read) (Import *import, GBytes *bytes, GError **error);
    GBytes *(*write) (const Project *project, const ExportOptions *options, GError **error);

    /* A PNG file that must lie beside it, or NULL if it needs none. */
    GBytes *(*write_picture) (const Project *project, const ExportOptions *options);
};

/* NULL-terminated. */
const Format *const *format_list (void);

/* The format called @key or, if that is NULL, the one that @path's extension means.
 * Failing is TILESPOOL_ERROR_USAGE. */
const Format *format_choose (const char *key, const char *path, GError **error);

/* Whether ExportOptions' `expanded` means anything to it. */
gboolean format_is_expandable (const Format *format);

gboolean format_suits (const Format *format, const Game *game, GError **error);

/* A file's contents, and those of any picture beside it. */
typedef struct ExportFiles ExportFiles;

/* For a file at @path, which must not be the project's own program. */
ExportFiles *format_prepare (const Format *format, const Project *project, const char *path,
                             const ExportOptions *options, GError **error);

/* Writes all or nothing. */
gboolean export_files_write (const ExportFiles *files, GError **error);
void export_files_free (ExportFiles *files);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ExportFiles, export_files_free)

/* Atomic. */
gboolean format_export (const Format *format, const Project *project, const char *path,
                        const ExportOptions *options, GError **error);
