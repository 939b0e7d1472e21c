/* The member "sound" of a project's file (docs/formats.md). It has the tunes only if they or their
 * places are not the game's own, and only the effects that have been changed. */
#pragma once

#include "project/json-io.h"
#include "project/project.h"

gboolean project_read_soundtrack (Project *project, json_object *root, GError **error);
void project_write_soundtrack (const Project *project, json_object *root);
