/* Makes rooms imported from another game playable, by giving them a start and a boss. */
#pragma once

#include "formats/import.h"

/* Moves objects out of walls, and adds the start or boss if missing. Notes each change. */
void start_placement_finish (Import *import, Project *project);
