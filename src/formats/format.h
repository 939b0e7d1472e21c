/* The files that levels come from and go to, one description each (docs/formats.md). */
#pragma once

#include "link/link.h"

typedef struct {
    const char *key;
    const char *name;              /* marked for translation */
    const char *const *extensions; /* NULL-terminated; the first is the usual one */
    gboolean playable;             /* a finished game, for `machine` */
    MachineId machine;
    gboolean needs_codec;    /* whoever reads the file must know which codec packed it */
    const char *usual_table; /* NULL unless it is made of those in link/tables.h */

    /* Appends the file's levels to @project. NULL if the format is only written. */
    gboolean (*read) (Project *project, GBytes *bytes, const Codec *codec, GError **error);
    GBytes *(*write) (const Project *project, const ExportOptions *options, GError **error);
} Format;

/* NULL-terminated. */
const Format *const *format_list (void);

/* The format called @key or, if that is NULL, the one that @path's extension means.
 * Failing is TILESPOOL_ERROR_USAGE. */
const Format *format_choose (const char *key, const char *path, GError **error);

/* Whether ExportOptions' `expanded` means anything to it. */
gboolean format_is_expandable (const Format *format);

/* Appends the file's levels to @project, which is unchanged on failure. */
gboolean format_import (const Format *format, Project *project, const char *path,
                        const Codec *codec, GError **error);

/* The same for a @project with no levels yet, working out the codec: the one that packs the levels
 * back into the same bytes or, failing that, the only one that can read them. */
gboolean format_import_any_codec (const Format *format, Project *project, const char *path,
                                  GError **error);

/* The contents for a file at @path, which must not be the project's own program. */
GBytes *format_prepare (const Format *format, const Project *project, const char *path,
                        const ExportOptions *options, GError **error);

/* Changes @game to the only one that can read the file, if @game cannot. Fails if it sees no levels
 * there and others see faulty ones, with what each of those says. */
gboolean format_guess_game (const Format *format, const char *path, const Game **game,
                            GError **error);

/* Atomic. */
gboolean format_export (const Format *format, const Project *project, const char *path,
                        const ExportOptions *options, GError **error);
