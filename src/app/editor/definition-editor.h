/* Which definition its window is working on, and the edits that it makes to an Editor's document.
 * Emits "changed" with a DefinitionChange. "layer" is a property, so that it is an action. */
#pragma once

#include "app/editor/editor.h"

typedef enum {
    DEFINITION_CHANGE_LAYER = 1 << 0,   /* comes with every other flag */
    DEFINITION_CHANGE_TILE = 1 << 1,    /* which one; comes with the flag below */
    DEFINITION_CHANGE_PROJECT = 1 << 2, /* or the machine or level on show */
    DEFINITION_CHANGE_ALL = (1 << 3) - 1,
} DefinitionChange;

G_DECLARE_FINAL_TYPE (DefinitionEditor, definition_editor, TILESPOOL, DEFINITION_EDITOR, GObject)

/* @editor's game must have definitions. Once @editor has another document, edits do nothing. */
DefinitionEditor *definition_editor_new (Editor *editor);
Editor *definition_editor_editor (DefinitionEditor *self);

/* Calls @update (@owner, change) now, and for each change while @owner lives. */
void definition_editor_watch (DefinitionEditor *self, gpointer owner,
                              void (*update) (gpointer, DefinitionChange));

TileId definition_editor_tile (DefinitionEditor *self);
const LayerKind *definition_editor_kind (DefinitionEditor *self);
Definition definition_editor_get (DefinitionEditor *self);
const char *definition_editor_shown_name (DefinitionEditor *self);

/* Whether its layer has paths, and its other properties make its own matter. */
gboolean definition_editor_needs_path (DefinitionEditor *self);

/* Shows the nearest tile that has a definition. An undo or redo shows the one that it changed. */
void definition_editor_show (DefinitionEditor *self, TileId id);

/* All the drafts up to the next commit make one undo step. */
void definition_editor_draft (DefinitionEditor *self, const Definition *definition);
gboolean definition_editor_is_drafting (DefinitionEditor *self);
void definition_editor_commit (DefinitionEditor *self);

/* Sets the definition as an undo step of its own. */
void definition_editor_set (DefinitionEditor *self, const Definition *definition);

/* A definition is copied with its art, and can be pasted over any other of its layer. */
void definition_editor_copy (DefinitionEditor *self);
gboolean definition_editor_can_paste (DefinitionEditor *self);
void definition_editor_paste (DefinitionEditor *self);
