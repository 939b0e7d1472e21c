/* Tiled's XML files, as trees shaped like its JSON ones. */
#pragma once

#include "project/json-io.h"

/* A map, tileset or template. Numbers stay strings, and so does a layer's data. No entity is
 * expanded and no other file is opened. */
json_object *tiled_tree_from_xml (GBytes *bytes, GError **error);

/* For the trees that export.c makes. */
GBytes *tiled_tree_to_xml (json_object *map);
