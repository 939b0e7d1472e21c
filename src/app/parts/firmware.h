/* The ROMs that the user has chosen in Preferences, in place of the built-in firmware. */
#pragma once

#include "machines/machine.h"

/* Empty for the built-in firmware. */
char *firmware_dup_path (MachineId machine);

/* Fails, and changes nothing, unless the machine boots with the ROM at @path. */
gboolean firmware_choose (MachineId machine, const char *path, GError **error);

/* On any thread. Sets *@firmware to NULL for an empty @path. */
gboolean firmware_read (const char *path, GBytes **firmware, GError **error);

/* A port's machine has only the built-in firmware. */
gboolean firmware_can_be_chosen (MachineId machine);
