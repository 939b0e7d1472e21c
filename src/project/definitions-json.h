/* Definitions as JSON: for each layer with properties, a list of objects (docs/formats.md). */
#pragma once

#include "project/definitions.h"
#include "project/json-io.h"

/* What a new project starts with. */
Definitions *definitions_new_default (const Schema *schema);

/* Both use the member "definitions" of @root, which a game without any does not have. */
gboolean definitions_read_json (Definitions *definitions, json_object *root, GError **error);
void definitions_write_json (const Definitions *definitions, guint n_layers, json_object *root);

/* A number or a choice. Reading leaves @value alone when @object lacks it. */
gboolean property_read_json (const PropertyKind *property, guint *value, json_object *object,
                             GError **error);
json_object *property_to_json (const PropertyKind *property, guint value);
