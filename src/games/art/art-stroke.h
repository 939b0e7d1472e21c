/* One use of a drawing tool on a frame of art, from press to release. It changes the document's
 * current undo step, which the caller commits. */
#pragma once

#include "games/art/drawing.h"
#include "project/document.h"

typedef enum {
    ART_TOOL_BRUSH,
    ART_TOOL_LINE,
    ART_TOOL_RECTANGLE,
    ART_TOOL_FILL,
    ART_TOOL_TEXT, /* draws nothing: the keyboard does */
    N_ART_TOOLS
} ArtTool;

typedef struct {
    ArtTool tool;
    guint8 value;
    gboolean in_quarters;
} Pen;

typedef struct ArtStroke ArtStroke;

/* Draws nothing until the first move, which is to the dot that was pressed. */
ArtStroke *art_stroke_new (Document *document, SheetId id, guint frame, Pen pen, Cell start);
void art_stroke_move (ArtStroke *stroke, Cell dot);
void art_stroke_free (ArtStroke *stroke);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ArtStroke, art_stroke_free)
