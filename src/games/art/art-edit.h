/* Changes to a project's art. Each change also updates the other machine's sheets that are derived
 * from the changed sheet, so that both are one undo step. */
#pragma once

#include "project/project.h"

SheetOrigin art_edit_origin (const Project *project, SheetId id);

/* Sets all of the sheet's frames to @values. If that changes it, the sheet is marked as edited, and
 * each unedited sheet that has it as its twin is derived from it again. */
void art_edit_draw (Project *project, SheetId id, const guint8 *values);

/* That takes one frame of a tile, which stops any animation. This takes all that it has now. */
void art_edit_draw_frames (Project *project, SheetId id, const guint8 *values);

/* How many frames project_dup_sheet() gives, and the sheet's kind with that many. */
guint art_edit_n_frames (const Project *project, SheetId id);
SheetKind art_edit_kind (const Project *project, SheetId id);

/* Gives a tile of the first layer 1, 2 or 4 frames on every machine. New ones repeat the old. */
void art_edit_set_n_frames (Project *project, guint tile, guint n_frames);

/* Restores the default art of the sheet, and of the sheets that were derived from it. */
void art_edit_revert (Project *project, SheetId id);

/* Derives the sheet from its twin again. Only an edited twin can be followed. */
gboolean art_edit_can_follow (const Project *project, SheetId id);
void art_edit_follow (Project *project, SheetId id);

void art_edit_set_colour (Project *project, guint art, const Ink *ink, guint8 colour);

/* Copies the art and colours of tile @from in @source to tile @to, for every machine. Both must be
 * defined tiles of the same layer. */
void art_edit_copy_tile (Project *project, TileId to, const Project *source, TileId from);
