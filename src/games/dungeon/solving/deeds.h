/* A deed is one thing that the hero does on purpose: he goes to a cell and acts. It can be
 * imagined, which skips the walk and freezes the monsters, or played for real. Both use this
 * thread's rulebook, so the planner needs no idea of what things do. */
#pragma once

#include "games/dungeon/solving/walks.h"

typedef enum {
    DEED_WALK, /* onto the next cell, or out of the room */
    DEED_TOUCH,
    DEED_SWING,
    DEED_USE,
    DEED_PUSH,
    DEED_TAKE,  /* the item that lies on the cell */
    DEED_FIGHT, /* with `item` too, if that is not 0. It has no cell */
} DeedKind;

typedef struct {
    guint8 kind;
    guint8 cell; /* where he stands */
    guint8 direction;
    guint8 item;     /* as `chosen` */
    guint8 monsters; /* a bit for each */
    guint8 declines; /* he answers no to any question */
} Deed;

typedef struct {
    Search *search;
    const Blueprint *blueprint;
    const Playlist *rooms;
    Route *route; /* NULL to imagine */
    guint beam_width;
    gboolean was_asked; /* set by each question */
} Actor;

const RoomPlan *actor_room (const Actor *actor);

/* Reads any pages, and waits until nothing more is about to happen. */
void actor_settle (Actor *actor, gboolean declines);

/* Returns FALSE if he did not get as far as acting. */
gboolean actor_do (Actor *actor, Deed deed);
