/* A project as one Tiled map. A rectangle marks each level. */
#pragma once

#include "formats/format.h"
#include "formats/tiled/our-tileset.h"

json_object *tiled_tree_from_project (const Project *project, const ExportOptions *options,
                                      GError **error);

/* Appends @count numbers with commas between, in lines of @width. */
void tiled_append_numbers (GString *text, const int *numbers, gsize count, int width,
                           const char *line_end);
