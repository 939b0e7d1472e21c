/* Files that come with the programs. They are found from the program's own path, so that it runs
 * from the build folder, and an installed tree can be moved. */
#pragma once

#include <glib.h>

/* The folder with the manual and the compiled settings schema. */
char *installation_dup_data_folder (void);

/* Sets the locale, and finds the translations. */
void installation_load_translations (void);
