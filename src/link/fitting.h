/* For levels that do not all fit: which would. */
#pragma once

#include "project/playlist.h"

typedef gboolean (*FitFunc) (Playlist *levels, gconstpointer data);

/* How many of @levels, from the first, pass @fit. All of them must have failed it. Each trial may
 * train a codec, so it works outwards from @guess. */
guint count_fitting_levels (const Playlist *levels, guint guess, FitFunc fit, gconstpointer data);

/* Fails with @cause, and then which of @levels would fit. */
void refuse_levels (const char *cause, const Playlist *levels, guint n_fitting, GError **error);
