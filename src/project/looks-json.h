/* A project's definitions, art and tilesets as JSON (docs/formats.md). */
#pragma once

#include "project/json-io.h"
#include "project/project.h"

/* Both use the members "definitions", "art" and "tilesets" of @root. */
gboolean project_read_looks (Project *project, json_object *root, GError **error);
void project_write_looks (const Project *project, gboolean with_things, json_object *root);
