/* The .tilespool file (docs/formats.md). */
#pragma once

#include "project/level-json.h"
#include "project/project.h"

#define PROJECT_EXTENSION "tilespool"
#define PROJECT_FORMAT 2

/* The schema with this key and @shape, or NULL. Without a shape, it is the kind's usual one. */
typedef const Schema *(*SchemaLookup) (const char *key, const Shape *shape);

/* Sets @format to the file's format number. */
Project *project_from_bytes (GBytes *bytes, SchemaLookup find_schema, guint *format,
                             GError **error);
GBytes *project_to_bytes (const Project *project);

/* The same, with the paths of other files made relative to the project file at @path. */
GBytes *project_to_bytes_at (const Project *project, const char *path);

/* The project without its levels or file paths, for a format that stores levels in its own way.
 * Read the settings only into a new project, which takes their shape. */
GBytes *project_settings_to_bytes (const Project *project);
gboolean project_read_settings (Project *project, GBytes *bytes, SchemaLookup find_schema,
                                GError **error);

/* Atomic. */
gboolean project_save (const Project *project, const char *path, GError **error);

/* Fails if @path holds a project. Call before writing anything else there. */
gboolean project_protect (const char *path, GError **error);
