/* The maps of the editor Tiled (docs/importing.md).
 *
 * In: xml.c or json-c makes a tree shaped like a TMJ file, map.c a TiledMap of that, and levels.c
 * levels of that. csv.c makes a TiledMap directly. Out: export.c makes such a tree. */
#pragma once

#include "formats/format.h"

extern const Format tmx_format;
extern const Format tmj_format;
extern const Format csv_format;

/* Whether it is a tileset or a template, or a picture that only a map could want. */
gboolean tiled_is_part_of_map (const char *path);
