/* Painting tools, one description each. They speak in cells and know nothing of the pointer. */
#pragma once

#include "project/document.h"

typedef struct Stroke Stroke;

typedef struct {
    const char *key;
    const char *name;     /* marked for translation */
    const char *shortcut; /* a letter */
    gboolean erases;      /* it paints the empty tile, whichever is chosen */

    /* Called with the cell that was pressed, then with each that the pointer is seen in.
     * The cell may be outside the level. */
    void (*move) (const Stroke *stroke, Cell cell);
} Tool;

/* One use of a tool, from press to release: one step of the history. */
struct Stroke {
    const Tool *tool;
    Document *document;
    guint level;
    guint layer;
    guint8 tile;
    Cell last; /* set by stroke_begin() and stroke_move() */
};

extern const Tool brush_tool;
extern const Tool eraser_tool;

/* NULL-terminated. */
const Tool *const *tool_list (void);

/* What @tool paints while @chosen is the chosen tile. */
guint8 tool_tile (const Tool *tool, guint8 chosen);

void stroke_begin (Stroke *stroke, Cell cell);
void stroke_move (Stroke *stroke, Cell cell);
void stroke_end (Stroke *stroke);

/* For tools. Cells outside the level are ignored, and a unique tile leaves its old place. */
void stroke_paint (const Stroke *stroke, Cell cell);
gboolean stroke_is_unique (const Stroke *stroke);
