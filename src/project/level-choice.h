/* A choice of levels as a project remembers it: by their ids, so that it means the same levels
 * after others have been added, deleted or moved. */
#pragma once

#include "project/playlist.h"
#include "project/project.h"

/* Ids separated by spaces, or by commas if @levels have an order of their own to keep. Choosing
 * every level gives "", which also covers levels that are added later. */
char *level_choice_dup (const Project *project, const Playlist *levels);

/* Leaves out the levels that have been deleted, which may be all of them. */
Playlist *level_choice_find (const Project *project, const char *choice);

/* Converts the exports' level numbers (from format 1, or typed by hand) into ids. */
void level_choice_pin (Project *project);
