/* Records as JSON, each on one line (docs/formats.md). Nothing is written for an empty list. */
#pragma once

#include "project/json-io.h"
#include "project/records.h"

/* A record's properties alone, as members of @object. Reading takes them out of it. */
gboolean record_read_values (Record *record, json_object *object, GError **error);
void record_write_values (const Record *record, json_object *object);

/* Both use the member "placed" of a level's @object. */
gboolean level_read_objects (Level *level, json_object *object, GError **error);
void level_write_objects (const Level *level, json_object *object);

/* Both use the member "collections" of @root. */
gboolean project_read_collections (Project *project, json_object *root, GError **error);
void project_write_collections (const Project *project, json_object *root);
