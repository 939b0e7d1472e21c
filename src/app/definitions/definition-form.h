/* The current definition's name, numbers and choices. */
#pragma once

#include "app/editor/definition-editor.h"
#include "app/parts/widgets.h"

G_DECLARE_FINAL_TYPE (DefinitionForm, definition_form, TILESPOOL, DEFINITION_FORM, AdwBin)

/* @editor must outlive it. */
DefinitionForm *definition_form_new (DefinitionEditor *editor);

/* Accepts whatever has been typed and not yet entered. */
void definition_form_flush (DefinitionForm *self);
