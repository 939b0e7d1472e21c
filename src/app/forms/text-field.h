/* A record's text, typed in place, and under it as each machine will show it. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (TextField, text_field, TILESPOOL, TEXT_FIELD, Pane)

TextField *text_field_new (Editor *editor, const RecordKind *kind, guint property);

/* Call again whenever the project changes. */
void text_field_show (TextField *self, const Record *record);
