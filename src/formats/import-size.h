/* Levels of another size, in a game whose projects may choose theirs (docs/importing.md). */
#pragma once

#include "formats/import.h"

/* Not so for a map, whose readers choose its whole shape themselves. */
gboolean schema_has_choice_of_size (const Schema *schema);

/* Whether the file may be read with levels of that size. Cropping keeps the project's own. */
gboolean import_can_take_size (const Import *import, guint width, guint height);

/* For a reader: makes room for a level of that size. The file's first decides the size,
 * and a later one can only enlarge it. This changes the schema of @import's project. */
gboolean import_take_size (Import *import, guint width, guint height, GError **error);

/* Notes that levels of that size were filled out to the size of @schema. */
void import_note_filling (Import *import, guint width, guint height, const Schema *schema);

/* Gives one size to a project and the copy of it that a file was @read into. Only a new project
 * grows, so larger levels may be cropped or fail with TILESPOOL_ERROR_WRONG_SIZE. */
gboolean import_match_sizes (Import *import, Project *project, Project *read, GError **error);
