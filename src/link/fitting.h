/* Works out how many levels would fit, when they do not all fit in memory. */
#pragma once

#include "project/playlist.h"

typedef gboolean (*FitFunc) (Playlist *levels, gconstpointer data);

/* How many of @levels, from the first, pass @fit. The whole list must already have failed. Each
 * trial may train a codec, which is slow, so the search starts at @guess. */
guint count_fitting_levels (const Playlist *levels, guint guess, FitFunc fit, gconstpointer data);

/* Sets @error to @cause, followed by a sentence that says which of @levels would fit. */
void refuse_levels (const char *cause, const Playlist *levels, guint n_fitting, GError **error);
