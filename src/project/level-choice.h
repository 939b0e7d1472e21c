/* A choice of levels as a project remembers it: by their ids, so that it means the same levels
 * after others have been added, deleted or moved. */
#pragma once

#include "project/playlist.h"
#include "project/project.h"

/* Ids with spaces between. They have commas instead if @levels are not in the project's order, and
 * then that order is kept. All the levels give an empty choice, which takes in later ones too. */
char *level_choice_dup (const Project *project, const Playlist *levels);

/* Leaves out the levels that have been deleted, which may be all of them. */
Playlist *level_choice_find (const Project *project, const char *choice);

/* Turns a last export's numbers, as format 1 has them or a person types them, into ids. */
void level_choice_pin (Project *project);
