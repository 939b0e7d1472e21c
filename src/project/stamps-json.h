/* A project's saved stamps, as the member "stamps". Nothing is written if there are none. */
#pragma once

#include "project/json-io.h"
#include "project/project.h"

gboolean project_read_stamps (Project *project, json_object *root, GError **error);
void project_write_stamps (const Project *project, json_object *root);
