/* A drop-down list with pictures, headings and commands among its options. The list is made each
 * time that it opens, so unlike a GtkDropDown it has no model to keep up with the project. A long
 * one can be searched by typing.
 *
 * Emits "fill" for its options to be added, and "chosen" with an option's gint64 value. */
#pragma once

#include "app/editor/pane.h"
#include "app/forms/option-row.h"

G_DECLARE_FINAL_TYPE (Picker, picker, TILESPOOL, PICKER, Pane)

Picker *picker_new (Editor *editor, const char *name);

/* One that has no current option: it shows a plus and @label, which may be NULL. */
Picker *picker_new_for_adding (Editor *editor, const char *name, const char *label);

/* Shows the current option. */
void picker_show (Picker *self, const Option *option);

/* Only during "fill". A heading covers the options that follow it. */
void picker_add (Picker *self, const Option *option);
void picker_add_heading (Picker *self, const char *heading);

void picker_open (Picker *self);
