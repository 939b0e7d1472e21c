/* The painting tools, one description each. They work in cells, not pointer coordinates. */
#pragma once

#include "project/room-grid.h"
#include "project/stamp.h"

typedef struct Stroke Stroke;

typedef enum {
    TOOL_PAINTS,
    TOOL_ERASES,
    TOOL_PICKS,
    TOOL_SELECTS,
} ToolEffect;

typedef struct {
    const char *key;
    const char *name;     /* marked for translation */
    const char *shortcut; /* letters, as in "F|G" */
    ToolEffect effect;

    /* For those that paint or erase: brings the stroke's covered cells up to date now that it has
     * reached @cell, which may be outside the level. */
    void (*cover) (Stroke *stroke, Cell cell);
} Tool;

/* The cells that one use of a tool has covered, from press to release. */
struct Stroke {
    const Tool *tool;
    RoomGrid *grid; /* as it was at the press */
    guint layer;
    const Stamp *stamp;
    Cell start; /* where the stamp's pattern begins */
    Cell last;
    guint8 *covered;                  /* TRUE or FALSE for each cell of the grid's bounds */
    guint8 fills_as[TERRAIN_N_TILES]; /* a fill spreads over tiles that have the same entry */
};

extern const Tool brush_tool;
extern const Tool eraser_tool;
extern const Tool line_tool;
extern const Tool rectangle_tool;
extern const Tool outline_tool;
extern const Tool fill_tool;
extern const Tool pick_tool;
extern const Tool select_tool;

/* NULL-terminated. */
const Tool *const *tool_list (void);

/* Takes @grid. @stamp must outlive it. */
Stroke *stroke_new (const Tool *tool, RoomGrid *grid, guint layer, const Stamp *stamp, Cell start);
void stroke_free (Stroke *stroke);

/* Makes a fill treat the variants of a tile as one. */
void stroke_join_variants (Stroke *stroke, const Terrains *terrains);

void stroke_move (Stroke *stroke, Cell cell);

gboolean stroke_covers_any (const Stroke *stroke, Area area);

/* Steps through the covered cells. *@position begins at 0. Returns FALSE after the last. */
gboolean stroke_next_cell (const Stroke *stroke, gsize *position, Cell *cell);

/* Paints the covered cells and their images in @mirror with @stamp, on @layer of the levels that
 * the stroke's grid was made from. A unique tile is neither repeated nor mirrored, and leaves its
 * old place. */
void stroke_paint (const Stroke *stroke, guint layer, const Stamp *stamp, Axes mirror,
                   Project *project);
