/* Reports on a game in which the player has things to spend and find. Each function adds a member
 * to
 * @report or, without one, prints. For any other game they do nothing. */
#pragma once

#include "project/json-io.h"
#include "project/project.h"

void report_dead_ends (const Project *project, const GPtrArray *dead_ends, json_object *report);
void report_opening (const Project *project, json_object *report);
