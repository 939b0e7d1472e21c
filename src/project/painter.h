/* Someone painting one layer of a document's level: their tool, stamp and selection, and the drag
 * under way. A drag or a command is at most one step of the history. Any command ends the drag,
 * after which dragging does nothing.
 *
 * Read the fields freely; apart from `mirror`, change them only through the functions. */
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
    const Tool *painting_tool; /* the last that paints, which choosing a stamp returns to */
    Stamp *stamp;
    GPtrArray *shelf; /* by layer: the stamp that it was left with, or NULL */
    Axes mirror;

    Area selection; /* only ever with the select tool */
    Stamp *beneath; /* what the selection has been moved over, or NULL */

    DragKind drag;
    Cell drag_start;
    Cell drag_end;        /* stays after the drag */
    gboolean has_painted; /* in this level, so that a line can go on from `drag_end` */
    Area selection_before_drag;
    Stroke *stroke; /* during DRAG_PAINT */

    void (*changed) (gpointer data);
    gpointer data;
} Painter;

/* @changed, which may be NULL, is called when the tool, stamp, selection or drag has changed. */
Painter *painter_new (void (*changed) (gpointer data), gpointer data);
void painter_free (Painter *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Painter, painter_free)

/* Call after painter_settle(). In another document, it starts with tile 1 of the first layer. */
void painter_aim (Painter *self, Document *document, guint level);

/* Each layer has a stamp of its own. The selection keeps its place. */
void painter_choose_layer (Painter *self, guint layer);

/* Ends the drag and drops the selection. Call before changing the document in any other way. */
void painter_settle (Painter *self);

void painter_choose_tool (Painter *self, const Tool *tool);

/* Takes @stamp. */
void painter_choose_stamp (Painter *self, Stamp *stamp);

/* What a press would paint, or NULL if the tool does not. */
const Stamp *painter_ink (const Painter *self);

/* What is being picked, or else is selected. */
Area painter_outlined_area (const Painter *self);

/* Cells may be outside the level. With @from_last, painting starts where it last ended. */
void painter_press (Painter *self, const Tool *tool, Cell cell, gboolean from_last);
void painter_drag (Painter *self, Cell cell);
void painter_release (Painter *self);

/* Takes back the drag, or else drops the selection, or else a stamp of several tiles.
 * FALSE if there was none of these. */
gboolean painter_cancel (Painter *self);

void painter_select (Painter *self, Area area);
gboolean painter_has_selection (const Painter *self);

/* Without a selection these do nothing. It stops at the level's edges, and uncovers what it has
 * covered. */
void painter_move_selection (Painter *self, Cell offset);
void painter_clear_selection (Painter *self);

/* The selection, or else the whole layer, as text. */
char *painter_dup_text (const Painter *self);

/* Makes @text the stamp, for the brush, on the layer that it names, if any. Fails as
 * stamp_from_text() does, changing nothing. */
gboolean painter_paste (Painter *self, const char *text, GError **error);

/* Flips the selection, or else a stamp of several tiles, or else every layer of the level. */
void painter_flip (Painter *self, Axes axes);

/* Shifts the selection's tiles, or else every layer, wrapping at the edges. */
void painter_shift (Painter *self, Cell offset);
