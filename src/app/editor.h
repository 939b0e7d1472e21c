/* What one window is working on. Panes and actions share this and never refer to each other.
 *
 * Emits "changed" with an EditorChange. "machine", "tool", "tile" and "show-grid" are properties
 * too, so that each is an action. Everything but editor_document() needs a document. */
#pragma once

#include "games/game.h"
#include "project/tool.h"

typedef enum {
    CHANGE_DOCUMENT = 1 << 0, /* another one, or none; comes with every other flag */
    CHANGE_PROJECT = 1 << 1,  /* its contents, history or saved state */
    CHANGE_LEVEL = 1 << 2,    /* which one is current */
    CHANGE_MACHINE = 1 << 3,
    CHANGE_BRUSH = 1 << 4, /* the tool or the tile */
    CHANGE_VIEW = 1 << 5,  /* the grid or the marked cell */
    CHANGE_MODE = 1 << 6,
    CHANGE_ALL = (1 << 7) - 1,
} EditorChange;

typedef enum {
    MODE_PAINT,
    MODE_PLAY_LEVEL,
    MODE_PLAY_EXPORT,
} EditorMode;

G_DECLARE_FINAL_TYPE (Editor, editor, TILESPOOL, EDITOR, GObject)

/* NULL on the welcome page. Setting one takes it. */
Document *editor_document (Editor *self);
void editor_set_document (Editor *self, Document *document);

const Project *editor_project (Editor *self);
const Game *editor_game (Editor *self);

const Level *editor_level (Editor *self);
guint editor_level_index (Editor *self);

/* Stops at the first or last level. */
void editor_show_level (Editor *self, int index);

MachineId editor_machine (Editor *self);
const Tool *editor_tool (Editor *self);
gboolean editor_shows_grid (Editor *self);

/* The layer being painted, and the tile chosen from it. */
guint editor_layer (Editor *self);
const LayerKind *editor_layer_kind (Editor *self);
guint8 editor_tile (Editor *self);

/* The cell that a problem points at, or NO_CELL. Any edit or change of level clears it. */
Cell editor_marked_cell (Editor *self);
void editor_mark_cell (Editor *self, Cell cell);

/* The cell that the pointer or else the keyboard cursor is on, to play from; or NO_CELL. */
Cell editor_pointed_cell (Editor *self);
void editor_point_at (Editor *self, Cell cell);

EditorMode editor_mode (Editor *self);
void editor_set_mode (Editor *self, EditorMode mode);

/* Whether there is a document, and it is not being played. */
gboolean editor_is_painting (Editor *self);

/* A stroke of the current tool. Any command ends it, after which dragging does nothing. */
void editor_press (Editor *self, Cell cell);
void editor_drag (Editor *self, Cell cell);
void editor_release (Editor *self);

/* Chooses the tile at @cell. */
void editor_pick (Editor *self, Cell cell);

/* One step of the history: change the project, then commit, naming the level to show. */
Project *editor_edit (Editor *self);
void editor_commit (Editor *self, guint level);

void editor_undo (Editor *self);
void editor_redo (Editor *self);
