/* Arranges a song as a tune for three voices. */
#pragma once

#include "formats/import.h"
#include "formats/midi/song.h"
#include "project/tune.h"

/* Fills in @tune, which is as tune_init() left it, and notes whatever is dropped or changed. */
gboolean arrangement_make (Import *import, const Song *song, Tune *tune, GError **error);
