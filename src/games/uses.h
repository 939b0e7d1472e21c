/* Finds everywhere that a project uses a tile, a type of object or a record. */
#pragma once

#include "project/records.h"

/* A record if `record` is set, or else a type if `kind` is, or else a tile. */
typedef struct {
    Id record;
    const RecordKind *kind;
    TileId tile;
    Id tileset; /* for layer 0, since in another tileset the same number is another tile */
} Sought;

typedef struct {
    int level; /* NO_LEVEL for a member of a collection */
    Cell cell; /* NO_CELL for that, and for a room that is on the sought map */
    Id record; /* the object or member; NO_ID for a painted tile */
} Use;

/* Returns the Uses in the order of use_compare(): by level, and then in rows from the top. */
GArray *project_find_uses (const Project *project, const Sought *sought);
int use_compare (gconstpointer a, gconstpointer b);

/* The use after @from, or before it for a @step of -1, wrapping at the ends. @from need not be one
 * of @uses, which must not be empty. */
guint uses_step (const GArray *uses, const Use *from, int step);
