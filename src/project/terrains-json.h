/* The "terrains" member of a project or of a tileset. */
#pragma once

#include "project/json-io.h"
#include "project/terrains.h"

/* Replaces @terrains, with none if the member is absent. */
gboolean terrains_read_json (Terrains *terrains, guint n_tiles, json_object *root, GError **error);

/* Adds nothing if there are none. */
void terrains_write_json (const Terrains *terrains, json_object *root);
