/* A choice of levels, in order, as people write it: "1-20,31". */
#pragma once

#include <glib.h>

/* Of guint: indices from 0. */
typedef GArray Playlist;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Playlist, g_array_unref)

Playlist *playlist_new_range (guint first, guint count);

/* A copy of @list or, if that is NULL, all @n_levels levels. */
Playlist *playlist_or_all (const Playlist *list, guint n_levels);

/* Bad syntax is TILESPOOL_ERROR_USAGE; a level past @n_levels is TILESPOOL_ERROR_INPUT. */
Playlist *playlist_parse (const char *text, guint n_levels, GError **error);

guint playlist_get (const Playlist *list, guint position);

/* The first @count levels of @list, in the form that playlist_parse() reads. */
char *playlist_to_string (const Playlist *list, guint count);
