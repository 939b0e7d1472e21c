/* Moves a project to another Schema of its kind: another size, other tiles, classes or types. */
#pragma once

#include "project/project.h"

/* Each level's top left cell lands on @offset. Whatever falls outside is cut, and new cells have
 * the schema's padding. Art that was drawn is stretched to fit. Types, properties, options and
 * classes keep their values by name, or by position if one has been renamed, and the objects of a
 * type that has gone are removed. Fails, changing nothing, at PROJECT_MAX_CELLS or if a tile in use
 * would go. */
gboolean project_reshape (Project *project, const Schema *schema, Cell offset, GError **error);

/* Where a level @width wide goes in one of @schema, unless the user says. Padding is solid, so the
 * level goes in the middle and keeps its top row, which is its way out. */
Cell schema_usual_offset (guint width, const Schema *schema);

/* How many objects, and cells that are not empty, a grid of that size would cut. */
gsize project_count_cut (const Project *project, guint width, guint height, Cell offset);
