/* What the designer should know about an export that succeeds. */
#pragma once

#include "formats/format.h"

/* Returns translated sentences, which the array frees: a game's errors and any words that its
 * machine cannot spell, or else what the format leaves out. @levels is NULL for all. */
GPtrArray *export_notes_list (const Format *format, const Project *project, const Playlist *levels);
