/* Gives a project the designer's own program for a machine, working out what was left unsaid. */
#pragma once

#include "games/game.h"

/* Checks @wanted, and puts it in place of any program for its machine, which it sets. All but its
 * file may be empty or NULL. The symbol file is then looked for beside the program, the place is
 * the marker's or the usual label's, and the codec is that of the levels which are there. */
gboolean program_choose (Project *project, const OwnProgram *wanted, MachineId *machine,
                         GError **error);

/* Goes back to Tilespool's own engine for @target. */
void program_forget (Project *project, TargetId target);

/* Reads a number that is in decimal, or in hexadecimal as assemblers and C write it. */
gboolean program_parse_number (const char *text, guint *number, GError **error);
