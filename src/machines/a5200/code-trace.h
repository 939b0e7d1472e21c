/* Judges whether a cartridge makes sense as it is mapped, without running it. */
#pragma once

#include <glib.h>

/* Follows the code in @window from its start address. Each instruction reached adds to the score,
 * and each that a working program would not have takes from it: an undocumented one, or a use of
 * the cartridge's addresses below @first_mapped. */
int code_trace_score (const guint8 *window, guint first_mapped);
