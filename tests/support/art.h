/* Finding and editing art in tests. */
#pragma once

#include "project/document.h"

SheetId sheet_by_key (const Schema *schema, guint art, const char *key);

/* One step of the history: any of the art editor's edits, on any sheet, and often a title. */
void edit_art_at_random (Document *document, GRand *random);
