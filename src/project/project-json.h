/* The .tilespool file (docs/formats.md). */
#pragma once

#include "project/level-json.h"
#include "project/project.h"

#define PROJECT_EXTENSION "tilespool"
#define PROJECT_FORMAT 2

/* The schema with this key, or NULL. */
typedef const Schema *(*SchemaLookup) (const char *key);

/* Sets @format to the file's format number. */
Project *project_from_bytes (GBytes *bytes, SchemaLookup find_schema, guint *format,
                             GError **error);
GBytes *project_to_bytes (const Project *project);

/* The same, for a file at @path: it names other files from its own folder. */
GBytes *project_to_bytes_at (const Project *project, const char *path);

/* All but the levels and the names of other files, for a format that has the levels its own way.
 * Reading is into a new project. */
GBytes *project_settings_to_bytes (const Project *project);
gboolean project_read_settings (Project *project, GBytes *bytes, GError **error);

/* Atomic. */
gboolean project_save (const Project *project, const char *path, GError **error);

/* For whatever is about to write something else to @path: fails if a project is there. */
gboolean project_protect (const char *path, GError **error);
