/* Finished games on disk, ours or other people's. */
#pragma once

#include "machines/machine.h"

/* Reads @path as a MachineSetup's image, and tells from its extension which machine it is for. */
GBytes *image_file_read (const char *path, MachineId *machine, GError **error);

/* Finds the machine from @path's extension, without reading the file. */
gboolean image_file_find_machine (const char *path, MachineId *machine, GError **error);

GStrv image_file_dup_extensions (void);
