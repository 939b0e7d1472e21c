/* Drop-down lists for the tunes of a level, a named map or a trigger. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (TuneFields, tune_fields, TILESPOOL, TUNE_FIELDS, Pane)

TuneFields *tune_fields_new (Editor *editor);

/* It is hidden if @owner is nothing that can have a tune. */
void tune_fields_show (TuneFields *self, Id owner);
