/* The painting tools, one description each. They work in cells, not pointer coordinates. */
#pragma once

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
    Level *level; /* as it was at the press */
    guint layer;
    const Stamp *stamp;
    Cell start; /* where the stamp's pattern begins */
    Cell last;
    guint8 *covered;                  /* TRUE or FALSE for each cell, in rows from the top */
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

/* @stamp must outlive it. */
Stroke *stroke_new (const Tool *tool, const Level *level, guint layer, const Stamp *stamp,
                    Cell start);
void stroke_free (Stroke *stroke);

/* Makes a fill treat the variants of a tile as one. */
void stroke_join_variants (Stroke *stroke, const Terrains *terrains);

void stroke_move (Stroke *stroke, Cell cell);

/* Paints the covered cells and their images in @mirror. A unique tile is neither repeated nor
 * mirrored, and leaves its old place. @terrains is as for tile_mirror(). */
void stroke_paint (const Stroke *stroke, Axes mirror, const Terrains *terrains, Level *level);
