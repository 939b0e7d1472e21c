/* Makes a project, or adds to one, from files in any format that can be read. */
#pragma once

#include "formats/format.h"
#include "project/tune.h"

/* Returns @into with the files added or, if that is NULL, a new project called @title. Appends
 * whatever was dropped to @notes, as strings. The error names the file. */
Project *import_files (const Project *into, const char *title, const char *const *paths,
                       const ImportOptions *options, GPtrArray *notes, GError **error);

/* Whether the files should start a new project rather than join @open: they are for another kind of
 * game, or are a world with its own tileset. */
gboolean import_suits_a_new_project (const Project *open, const char *const *paths);

/* Appends the levels in @bytes, if any, to @project, which is unchanged on failure. @codec may be
 * NULL. */
gboolean import_bytes (const Format *format, Project *project, GBytes *bytes, const Codec *codec,
                       GError **error);

/* Whether, by their names, the files are all pictures or fonts. */
gboolean import_paths_are_art (const char *const *paths);

/* What to compare @after with: @before in its shape or, if that is NULL, an empty project. */
Project *import_dup_base (const Project *before, const Project *after);

gboolean import_changes_sheet (const Project *before, const Project *after, SheetId id);

/* The first tune that is new or changed in @after, or NULL. */
const Tune *import_find_tune (const Project *before, const Project *after);

/* Describes what @after adds to @before, which may be NULL: "3 levels and 12 sheets of art". */
char *import_dup_summary (const Project *before, const Project *after);
