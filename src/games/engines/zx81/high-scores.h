/* The host's side of machines/zx81/high-scores.asm. */
#pragma once

#include "games/engines/high-scores.h"
#include "games/engines/zx81/shell.h"

/* clang-format off */
#define ZX81_HIGH_SCORES_PART(prefix) \
    ZX81_HOOKED_PART (high_scores_part, prefix##_HIGH_SCORES, zx81_high_scores_append_screens)
/* clang-format on */

void zx81_high_scores_append_screens (const Project *project, const EngineOptions *options,
                                      GByteArray *program);

/* Sets the element of @is_shown for each character code that the table can show. */
void zx81_high_scores_mark_codes (gboolean *is_shown);
