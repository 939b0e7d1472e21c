/* A run of text that is being typed onto a sheet of pixels, in the project's 5200 lettering. It
 * keeps what was beneath the letters, so that they can be taken back. */
#pragma once

#include "project/area.h"
#include "project/project.h"

typedef struct Typing Typing;

/* Whether the sheet is of pixels, and large enough for words. */
gboolean typing_suits (const SheetKind *kind);

/* @values is the sheet as it is now. @start is the top left corner of the first letter, and gives
 * the margin for further lines. */
Typing *typing_new (const SheetKind *kind, const guint8 *values, Cell start);
void typing_free (Typing *typing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Typing, typing_free)

/* Adds a printable character or a newline. '\b' takes back the last. A letter that would pass the
 * right edge begins a new line, and a line that would pass the bottom is not begun. */
void typing_press (Typing *typing, const Project *project, gunichar character, guint8 ink);

/* Where the next letter goes. */
Cell typing_cursor (const Typing *typing);

/* Fills @values with the sheet and the text. */
void typing_draw (const Typing *typing, guint8 *values);

/* After an undo or a redo, returns to the text that gives @values. FALSE if none that was typed
 * does. */
gboolean typing_follow (Typing *typing, const guint8 *values);
