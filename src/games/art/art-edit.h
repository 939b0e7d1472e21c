/* Changes to a project's art. Each also brings up to date the other machine's sheets that follow
 * the one changed, so that both are one step of the history. */
#pragma once

#include "project/project.h"

SheetOrigin art_edit_origin (const Project *project, SheetId id);

/* Gives the sheet @values, which are all of its frames. Unless it looked like that already, it is
 * edited from now on, and the sheets that have it as their twin and are not edited are derived. */
void art_edit_draw (Project *project, SheetId id, const guint8 *values);

/* Back to the default, along with what was derived from it. */
void art_edit_revert (Project *project, SheetId id);

/* Derives the sheet from its twin again. Only an edited twin can be followed. */
gboolean art_edit_can_follow (const Project *project, SheetId id);
void art_edit_follow (Project *project, SheetId id);

void art_edit_set_colour (Project *project, guint art, const Ink *ink, guint8 colour);

/* Gives the defined tile @to the art that @from has in @source, and its own colours, on every
 * machine. Both are of one layer. */
void art_edit_copy_tile (Project *project, TileId to, const Project *source, TileId from);
