/* One layer's definitions, each with its picture and its name. */
#pragma once

#include "app/editor/definition-editor.h"
#include "app/parts/widgets.h"

/* It goes in a scrolled window. @editor must outlive it. */
GtkWidget *definition_list_new (DefinitionEditor *editor);
