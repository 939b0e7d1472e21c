/* Errors that many parts of a project's file share. Each sets @error and returns FALSE. */
#pragma once

#include <glib.h>

gboolean refuse_unknown_word (const char *word, GError **error);
gboolean refuse_long_list (guint most, GError **error);
