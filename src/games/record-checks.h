/* What can be wrong with a record of any game: a broken reference, or text that cannot be shown. */
#pragma once

#include "games/problem.h"
#include "project/records.h"

/* Checks a level's objects and, with the first level, the project's collections. @ids comes from
 * project_index_ids(). */
void check_records_of_level (const Project *project, guint level, GHashTable *ids,
                             GPtrArray *problems);

/* Adds a problem that is marked at @record, and whose message begins with its title. */
void problems_add_for_record (GPtrArray *problems, const Record *record, Severity severity,
                              const char *code, const char *format, ...) G_GNUC_PRINTF (5, 6);

/* Warns if some machine cannot show @text, which is part of @record. */
void check_record_text (const Record *record, const char *text, GPtrArray *problems);
