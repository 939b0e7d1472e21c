/* Adding, removing and reordering the members of a project's collections. A named map comes and
 * goes with its tileset. */
#pragma once

#include "project/records.h"

/* Adds a member after the last of its collection. @preset may be NULL. A name that another member
 * has is numbered. Returns NO_ID if the project has RECORDS_MAX already. */
Id project_add_member (Project *project, const RecordKind *kind, const char *name,
                       const Preset *preset);

/* Takes @member, whose id must be free. A map gets no tileset. */
void project_insert_member (Project *project, Record *member);

/* References to the member stay, as broken ones, but a map's rooms are left on no map. */
void project_remove_member (Project *project, Id id);

/* Swaps it with the member before it, for a @step of -1, or after it, for 1, if there is one. */
void project_move_member (Project *project, Id id, int step);
