/* What the art window is working on, and the edits that it makes to its Editor's document.
 * Emits "changed" with an ArtChange. "tool" is a property, so that it is an action. */
#pragma once

#include "app/editor/editor.h"
#include "games/art/art-stroke.h"

typedef enum {
    ART_CHANGE_MACHINE = 1 << 0, /* comes with every other flag */
    ART_CHANGE_SHEET = 1 << 1,   /* which one; comes with the flags below */
    ART_CHANGE_PROJECT = 1 << 2,
    ART_CHANGE_PEN = 1 << 3,
    ART_CHANGE_CURSOR = 1 << 4,
    ART_CHANGE_NAMES = 1 << 5, /* of the defined tiles */
    ART_CHANGE_ALL = (1 << 6) - 1,
} ArtChange;

G_DECLARE_FINAL_TYPE (ArtEditor, art_editor, TILESPOOL, ART_EDITOR, GObject)

/* It follows @editor's machine, and is of no use once @editor has another document. */
ArtEditor *art_editor_new (Editor *editor);
Editor *art_editor_editor (ArtEditor *self);

/* Calls @update (@owner, change) now, and for each change while @owner lives. */
void art_editor_watch (ArtEditor *self, gpointer owner, void (*update) (gpointer, ArtChange));

SheetId art_editor_sheet (ArtEditor *self);
const SheetKind *art_editor_kind (ArtEditor *self);
const Art *art_editor_art (ArtEditor *self);
void art_editor_show_sheet (ArtEditor *self, guint sheet);

/* What to call a sheet or an ink that has this @name and @owner. */
char *art_editor_dup_name (ArtEditor *self, const char *name, const TileId *owner);

/* One of the sheet's frames, in the pen's dots. Valid until the next change. */
Drawing art_editor_drawing (ArtEditor *self, guint frame);

Pen art_editor_pen (ArtEditor *self);

/* In a sheet of colours or of single characters, choosing a value puts it at the cursor. */
gboolean art_editor_chooses_in_place (ArtEditor *self);
void art_editor_choose (ArtEditor *self, guint8 value, gboolean in_quarters);

/* Gives the pen the value at the cursor. */
void art_editor_pick (ArtEditor *self);

guint art_editor_frame (ArtEditor *self);
Cell art_editor_cursor (ArtEditor *self);

/* A stroke under way follows the cursor, and stays in its own frame. */
void art_editor_move (ArtEditor *self, guint frame, Cell dot);

/* Press starts a stroke at the cursor, and release or cancel ends it. So does any other edit. */
gboolean art_editor_can_draw (ArtEditor *self);
void art_editor_press (ArtEditor *self);
gboolean art_editor_is_pressed (ArtEditor *self);
void art_editor_release (ArtEditor *self);
void art_editor_cancel (ArtEditor *self);

/* Returns the cursor's frame. Change it, then commit, to make one undo step. */
Drawing art_editor_edit (ArtEditor *self);
void art_editor_commit (ArtEditor *self);

/* Whether the Text tool works on this sheet. */
gboolean art_editor_can_type (ArtEditor *self);

/* Puts a character at the cursor, light on dark or dark on light like the one there. */
void art_editor_type (ArtEditor *self, gunichar character);

/* For a sheet of pixels: as typing_press() in the pen's ink, and moves the cursor on. Moving the
 * cursor in any other way ends the run of text. */
void art_editor_type_pixels (ArtEditor *self, gunichar character);

/* Applies a function from games/art/art-edit.h to the current sheet, as one undo step. */
void art_editor_apply (ArtEditor *self, void (*edit) (Project *project, SheetId id));

void art_editor_set_colour (ArtEditor *self, const Ink *ink, guint8 colour);
