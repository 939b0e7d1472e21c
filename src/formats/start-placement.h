/* Makes a game of rooms that were drawn for another: it needs a start, and a boss to win against.
 */
#pragma once

#include "formats/import.h"

/* Moves objects out of walls, and places whichever of the two the rooms lack, noting each. */
void start_placement_finish (Import *import, Project *project);
