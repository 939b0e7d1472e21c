/* Art as JSON: each sheet is a list of rows, with its frames side by side (docs/formats.md). */
#pragma once

#include "project/art.h"
#include "project/json-io.h"

/* The art that a new project starts with. */
Art *art_new_default (const ArtKind *kind);

/* Replaces each sheet that @object has, and removes that member from @object. */
gboolean art_read_json (Art *art, json_object *object, GError **error);

/* Leaves out the sheets that @is_written refuses, and screens that are composed. */
typedef gboolean (*SheetFilter) (const Art *art, guint sheet, gconstpointer data);
json_object *art_to_json (const Art *art, SheetFilter is_written, gconstpointer data);
