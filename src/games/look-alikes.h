/* Finds things that behave differently but look the same on some machine. */
#pragma once

#include "games/problem.h"
#include "project/project.h"

#define NO_SHEET (-1)    /* the machine draws it in a way that cannot be edited */
#define BLANK_SHEET (-2) /* the machine draws only its background */

/* Something that the player sees. */
typedef struct {
    int sheets[N_STOCK_ART_SETS];
    guint behaviour;      /* the game's own number, which is equal for things that play alike */
    const TileId *tile;   /* the defined tile that it is, or NULL */
    gboolean is_creature; /* the whole of that tile's definition is part of its behaviour */
    guint layer;
    Cell cell; /* or NO_CELL */
} Sight;

typedef struct LookAlikes LookAlikes;

/* A game's function that passes everything in @level to look_alikes_add(), but for disguises. */
typedef void (*SightLister) (const Project *project, const Level *level, LookAlikes *finder);

void look_alikes_add (LookAlikes *self, const Sight *sight);

/* For a game whose machines' sheets are in the same order. */
void look_alikes_add_sheet (LookAlikes *self, guint sheet, guint behaviour, guint layer, Cell cell);

/* For a defined tile. One of the first layer is scenery, and any other is a creature. */
void look_alikes_add_tile (LookAlikes *self, TileId id, guint behaviour, Cell cell);

/* Adds a warning for each pair to the first level by which both have been seen. @problems has an
 * array for each of the @count levels from @first. */
void check_look_alikes (const Project *project, SightLister list_sights, guint first, guint count,
                        GPtrArray *const *problems);
