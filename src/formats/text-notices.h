/* Tells the designer where a machine cannot show a game's words as they were typed. */
#pragma once

#include "games/engines/target.h"
#include "project/project.h"

/* Returns translated sentences, each of which gives the title, the author or a phrase that is cut
 * short as it will look. The array frees them. Capitals and spacing do not count as changes, and no
 * machine shows the levels' names. */
GPtrArray *text_notices_list (const Project *project, TargetId target);
