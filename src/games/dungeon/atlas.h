/* A dungeon as regions of connected floor, and the doors between them. Rooms are numbered as in the
 * rulebook. */
#pragma once

#include "games/dungeon/dungeon.h"
#include "games/dungeon/rules.h"

#define NO_REGION G_MAXUINT16

typedef struct {
    guint16 from; /* regions */
    guint16 to;   /* NO_REGION if the room behind has no floor */
    guint8 side;
    guint8 door;     /* the cell */
    guint8 is_plain; /* and not an arrival that takes walking through it askew */
} Passage;

typedef struct {
    DungeonState fresh; /* as it is first entered */
    guint16 regions[ROOM_CELLS];
    guint first_passage; /* of those that leave it */
} AtlasRoom;

typedef struct {
    Playlist *levels; /* each room's */
    AtlasRoom *rooms;
    GByteArray *room_of_region;
    GArray *passages; /* of Passage */
    guint16 start;    /* NO_REGION if the hero starts in a wall */
} Atlas;

/* Of the game that this thread's rulebook has just started in @level, which is left as it was. */
Atlas *atlas_new (const Project *project, guint level);
void atlas_free (Atlas *atlas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Atlas, atlas_free)

guint atlas_n_regions (const Atlas *atlas);
const Passage *atlas_passage (const Atlas *atlas, guint index);

/* The cell in which a walker has its top left corner. */
guint8 walker_cell (const DungeonState *state, guint walker);

const AtlasRoom *atlas_room_of (const Atlas *atlas, guint region);

/* @unlocked has a bit for each side that has been opened, by room. */
gboolean atlas_is_locked (const Atlas *atlas, const Passage *passage, const guint8 *unlocked);
