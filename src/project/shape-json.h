/* The members "grid", "classes" and "types" of a project. */
#pragma once

#include "project/json-io.h"
#include "project/shape.h"

/* @shape begins as @schema's, and keeps whatever the file leaves out. The result is checked. */
gboolean shape_read_json (Shape *shape, const Schema *schema, json_object *root, GError **error);

void shape_write_json (const Shape *shape, const ShapeLimits *limits, json_object *root);
