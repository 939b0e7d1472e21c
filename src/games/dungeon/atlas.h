/* A dungeon as regions of connected floor, and the doors and open edges between them. The rulebook
 * loads each room and says where each door leads, so its rules are not repeated here. */
#pragma once

#include "games/dungeon/dungeon.h"
#include "games/dungeon/rules.h"

#define NO_REGION G_MAXUINT32

typedef struct {
    guint32 from; /* regions */
    guint32 to;   /* NO_REGION if the room behind has no floor */
    guint8 side;
    guint8 cell;       /* the door, or the first of the free cells on the edge */
    guint8 is_plain;   /* false if the hero must go through the door off-centre */
    guint16 crossings; /* the places along the edge (see edges.h), or 0 for a door */
} Passage;

typedef struct {
    guint number;       /* in the atlas */
    int links[N_SIDES]; /* room numbers in the atlas, or NO_ROOM_INDEX */
    DungeonState fresh; /* the state on first entry, except for its room number and links */
    guint32 regions[ROOM_CELLS];
    guint first_passage; /* of those that leave it */
} AtlasRoom;

typedef struct {
    Playlist *levels; /* each room's */
    AtlasRoom *rooms;
    GArray *room_of_region; /* of guint */
    GArray *passages;       /* of Passage */
    guint32 start;          /* NO_REGION if the hero starts in a wall */
} Atlas;

/* Maps the rooms that links lead to from @level, nearest first, up to @most_rooms. They are
 * numbered as in a game that begins in @level. This thread's rulebook is left as it was. */
Atlas *atlas_new (const Project *project, guint level, guint most_rooms);
void atlas_free (Atlas *atlas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Atlas, atlas_free)

guint atlas_n_regions (const Atlas *atlas);
const Passage *atlas_passage (const Atlas *atlas, guint index);

/* The cell in which a walker has its top left corner. */
guint8 walker_cell (const DungeonState *state, guint walker);

const AtlasRoom *atlas_room_of (const Atlas *atlas, guint region);

/* @unlocked has a bit for each side that has been opened, by room. */
gboolean atlas_is_locked (const Atlas *atlas, const Passage *passage, const guint8 *unlocked);
