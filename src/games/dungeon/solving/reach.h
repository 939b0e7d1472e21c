/* All that the hero might get to, have and bring about. The estimate errs only towards too much, so
 * what lies outside it is truly impossible. He wins every fight, solves every block puzzle, can go
 * back to wherever he has been, and can give a flag any value that it has ever had. */
#pragma once

#include "games/dungeon/solving/survey.h"

#define UNLIMITED 0x10000000U

typedef enum {
    REACH_SPENDS_NOTHING = 1 << 0, /* he must have what a move costs, but keeps it */
    REACH_LAZILY = 1 << 1,         /* even moves that cost nothing are left to the caller */
    REACH_FARMS = 1 << 2,          /* monsters come back, as they do after a password */
    REACH_THROUGH_SHUT = 1 << 3,
    REACH_PLAINLY = 1 << 4, /* he takes doors only by their middles, so this may be too little */
} ReachOptions;

#define MAY_BE_CLEAR 1
#define MAY_BE_SET 2

typedef struct {
    CellSet cells;
    guint8 killed; /* these four have a bit for each monster, item or side */
    guint8 looted;
    guint8 taken;
    guint8 unlocked;
    guint8 is_stale; /* it has to be explored again */
} RoomReach;

typedef struct {
    const Survey *survey;
    ReachOptions options;
    gboolean wins;
    guint gains[N_SUPPLIES];
    guint spent[N_SUPPLIES];
    guint n_containers;
    guint32 withheld; /* a bit for each supply that he is never to have */
    RoomReach *rooms;
    guint8 *flags; /* MAY_BE_ bits */
    guint8 *fired; /* for each rule */
    guint8 *made;  /* how often, for each move */
} Reach;

/* The first has the hero at his start. The second has him in @cell, as in the rulebook's @state of
 * a game of these @rooms. Neither has explored yet. Free a Reach with g_free(). */
Reach *reach_new (const Survey *survey, ReachOptions options);
Reach *reach_new_in_game (const Survey *survey, const DungeonState *state, guint cell,
                          const Playlist *rooms);
Reach *reach_copy (const Reach *reach);

/* Has the hero be in @cells of @room too. */
void reach_enter (Reach *reach, guint room, CellSet cells);

void reach_grant_flag (Reach *reach, guint flag);
void reach_grant_supply (Reach *reach, guint supply);

/* Walks and fights as far as he can, without taking or changing anything. */
void reach_explore (Reach *reach);

/* Does in @reach all that could be done in @before, which may be the same, except for moves that
 * could leave too little for others. Returns whether there was anything to do. */
gboolean reach_act (Reach *reach, const Reach *before);

/* Explores and acts until nothing changes. Returns @reach. */
Reach *reach_settle (Reach *reach);

/* How much of a supply he might have now. */
guint reach_count (const Reach *reach, guint supply);

gboolean reach_has_room (const Reach *reach, guint room);

/* The first disregards what the move costs. */
gboolean reach_is_at_move (const Reach *reach, guint move);
gboolean reach_can_make_move (const Reach *reach, guint move);
void reach_make_move (Reach *reach, guint move);

/* Whether he can get to the item or monster that begins in @cell. */
gboolean reach_gets_to (const Reach *reach, guint room, guint cell);

/* The first monster that keeps the room's doors shut, or -1. */
int reach_find_jailer (const Reach *reach, guint room);

/* Whether he has got to a door or an open edge on that side. */
gboolean reach_is_at_side (const Reach *reach, guint room, Side side);
