/* One property in a RecordForm: its caption and control. It hides itself while the record does not
 * need it, and an optional one also until it has a value or has been added. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (RecordField, record_field, TILESPOOL, RECORD_FIELD, Pane)

RecordField *record_field_new (Editor *editor, const RecordKind *kind, guint property);

/* Call again whenever the project changes. */
void record_field_show (RecordField *self, const Record *record);

/* Whether it is optional, needed and hidden. */
gboolean record_field_can_be_added (RecordField *self);

/* Shows it, ready to be filled in. */
void record_field_add (RecordField *self);

/* Takes in a half-typed number. */
void record_field_flush (RecordField *self);
