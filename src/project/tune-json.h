/* A tune as JSON, with a line for each voice of each pattern (docs/formats.md). */
#pragma once

#include "project/json-io.h"
#include "project/tune.h"

/* Takes the members out of @object. A missing id is left as NO_ID. */
gboolean tune_read_json (Tune *tune, json_object *object, GError **error);
json_object *tune_to_json (const Tune *tune);
