/* What json-c does not tell: how much memory a text would take, which line each value is on, and
 * whether a member is there twice. It could tell the last two only through fields of its tokener
 * that it reserves the right to hide, so this makes its own pass over the text. */
#pragma once

#include "project/json-io.h"

/* Lists the values in @text, which may be faulty. Fails if there are too many to parse. */
GArray *json_survey (const char *text, GError **error);

/* Gives each value in @root, which was parsed from that text, its line. */
gboolean json_survey_apply (const GArray *survey, json_object *root, GError **error);

/* From 1. */
guint json_value_line (json_object *value);
