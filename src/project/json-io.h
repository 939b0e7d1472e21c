/* Reading and writing JSON with json-c, with errors that a person can act on. */
#pragma once

#include "project/ids.h"

#include <json.h>

#define JSON_NESTING_LIMIT 32
#define JSON_MOST_CONTAINERS 200000

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_object, json_object_put)

/* Refuses a member that is there twice, as one would be lost. The error names the line. */
json_object *json_from_bytes (GBytes *bytes, GError **error);

/* After a reader fails, adds a line number to @error: that of the value which this thread last
 * looked at with the functions below. Returns FALSE. */
gboolean json_blame_last_line (GError **error);

/* Makes @value the one whose line json_blame_last_line() reports. */
void json_look_at (json_object *value);

/* One array element or member a line. */
GBytes *json_to_bytes (json_object *root);

/* Makes @object be written with its plain members on its first line, and then a line for each item
 * of its lists. Its keys must need no escapes. */
void json_lay_out_as_record (json_object *object);

/* Checks that @value, which is called @name in messages, exists and has this type. */
gboolean json_expect (json_object *value, const char *name, json_type type, GError **error);

/* Removes a member from @object and returns it; the caller unrefs it. NULL, with an error, if it is
 * missing or of another type. */
json_object *json_take (json_object *object, const char *key, json_type type, GError **error);

/* These leave @value alone when the member is absent. */
gboolean json_take_string (json_object *object, const char *key, char **value, GError **error);
gboolean json_take_uint (json_object *object, const char *key, guint least, guint most,
                         guint *value, GError **error);
gboolean json_take_boolean (json_object *object, const char *key, gboolean *value, GError **error);
gboolean json_take_id (json_object *object, const char *key, Id *id, GError **error);

/* Adds nothing for NO_ID. */
void json_add_id (json_object *object, const char *key, Id id);

/* Fails if a member has not been taken, since saving again would lose it. */
gboolean json_expect_all_taken (json_object *object, GError **error);

/* Removes a member that must be a list of exactly @count strings. */
json_object *json_take_rows (json_object *object, const char *key, guint count, GError **error);
const char *json_row (json_object *rows, guint index);

/* Appends @text to @array and frees it. */
void json_append_take_string (json_object *array, char *text);
