/* The painting state for one layer of a level: the tool, stamp and selection, and the drag under
 * way. A drag or a command makes at most one undo step. Any command ends the drag, after which
 * dragging does nothing.
 *
 * Read the fields freely; apart from `mirror` and `crosses_rooms`, change them only through the
 * functions. */
#pragma once

#include "project/document.h"
#include "project/tool.h"

typedef enum {
    DRAG_NONE,
    DRAG_PAINT,
    DRAG_PICK,
    DRAG_SELECT,
    DRAG_MOVE,
} DragKind;

typedef struct {
    Document *document; /* not owned */
    guint level;
    guint layer;

    const Tool *tool;
    const Tool *painting_tool; /* choosing a stamp switches back to this tool */
    Stamp *stamp;
    GPtrArray *shelf; /* each layer's last stamp, or NULL */
    Axes mirror;
    gboolean crosses_rooms; /* strokes go on into the other rooms of the map */
    Level *block;           /* as it was chosen: see painter_block() */

    guint terrain_number; /* as it was chosen: see painter_terrain() */
    Terrain terrain;
    guint n_unmatched; /* cells of the last stroke for which the terrain had no tile */

    Area selection; /* only ever with the select tool */
    Stamp *beneath; /* the tiles that a moved selection covers, or NULL */

    DragKind drag;
    Cell drag_start;
    Cell drag_end;        /* stays after the drag */
    gboolean has_painted; /* in this level, so that a line can go on from `drag_end` */
    Area selection_before_drag;
    Stroke *stroke; /* during DRAG_PAINT */
    Id stroke_seed; /* for the objects that it places */

    void (*changed) (gpointer data);
    gpointer data;
} Painter;

/* @changed, which may be NULL, is called when the tool, stamp, selection or drag has changed. */
Painter *painter_new (void (*changed) (gpointer data), gpointer data);
void painter_free (Painter *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Painter, painter_free)

/* Switches level; call painter_settle() first. A new document resets to tile 1 of layer 0. */
void painter_aim (Painter *self, Document *document, guint level);

/* Each layer has a stamp of its own. The selection keeps its place. */
void painter_choose_layer (Painter *self, guint layer);

/* Ends the drag and drops the selection. Call before changing the document in any other way. */
void painter_settle (Painter *self);

void painter_choose_tool (Painter *self, const Tool *tool);

/* Takes @stamp. */
void painter_choose_stamp (Painter *self, Stamp *stamp);

/* Paints a saved stamp on every layer, until another stamp is chosen. The stamp becomes its first
 * layer. */
void painter_choose_block (Painter *self, const Level *block);

/* The saved stamp that the tools paint, flipped and turned. NULL on any layer but the first. */
const Level *painter_block (const Painter *self);

/* Paints a terrain of the tileset in use, on the first layer, until a stamp is chosen. The stamp
 * becomes its emblem. */
void painter_choose_terrain (Painter *self, guint number);

/* The terrain that the tools paint and erase. It is NO_TERRAIN on another layer, and if the tileset
 * in use no longer has the chosen one. */
guint painter_terrain (const Painter *self);

/* Those of the layer being painted, or NULL. */
const Terrains *painter_terrains (const Painter *self);

/* What a press would paint, or NULL if the tool does not. */
const Stamp *painter_ink (const Painter *self);

/* The area being picked as a stamp, or else the selection. */
Area painter_outlined_area (const Painter *self);

/* Cells may be outside the level. With @from_last, painting starts where it last ended. */
void painter_press (Painter *self, const Tool *tool, Cell cell, gboolean from_last);
void painter_drag (Painter *self, Cell cell);
void painter_release (Painter *self);

/* Cancels the first of these that exists: the drag, the selection, or a stamp of several tiles.
 * Returns FALSE if there was nothing to cancel. */
gboolean painter_cancel (Painter *self);

void painter_select (Painter *self, Area area);
gboolean painter_has_selection (const Painter *self);

/* Without a selection these do nothing. A moving selection stops at the level's edges, and restores
 * the tiles that it had covered. */
void painter_move_selection (Painter *self, Cell offset);
void painter_clear_selection (Painter *self);

/* The selection, or else the whole layer, as text. */
char *painter_dup_text (const Painter *self);

/* Makes @text the stamp, for the brush, on the layer that it names, if any. Fails as
 * stamp_from_text() does, changing nothing. */
gboolean painter_paste (Painter *self, const char *text, GError **error);

/* Flips the selection, or else a stamp of several tiles, or else every layer of the level. */
void painter_flip (Painter *self, Axes axes);

/* Turns the selection, or else the stamp, clockwise. Returns FALSE, changing nothing, if it would
 * no longer fit in the level. */
gboolean painter_turn (Painter *self);

/* Shifts the selection's tiles, or else every layer, wrapping at the edges. */
void painter_shift (Painter *self, Cell offset);
