/* The form for any record, placed or in a collection, built from its RecordKind. Its buttons use
 * the actions "win.draw-sheet", "win.edit-record" and, for a placed object, "win.clear". */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (RecordForm, record_form, TILESPOOL, RECORD_FORM, Pane)

/* The form is hidden while no record has @id. Focusing it focuses its first field. */
void record_form_show (RecordForm *self, Id id);

/* Takes in any half-typed number. */
void record_form_flush (RecordForm *self);
