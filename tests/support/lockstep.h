/* Feeds the same input to a rulebook and to an emulated machine, and compares the whole state after
 * every tick. It keeps emulated time on the way, which shows any slowdown. */
#pragma once

#include "games/game.h"
#include "play/emulator.h"

/* How long after its time a tick may begin, and so how late the controls may be answered. */
#define MOST_LATENESS_SECONDS 0.1

/* What the host's rulebook says after starting or ticking. */
typedef struct {
    const void *state;
    guint8 outcome;
    guint8 events;
    gboolean shows_story; /* which waits for the player */
    gboolean shows_page;  /* so that nothing moves, and the time need not be made up for */
} RulesReport;

typedef struct {
    RulesReport (*start) (const Project *project, const Level *level);
    RulesReport (*tick) (guint8 input);
    RulesReport (*next_life) (void); /* NULL if a route ends with its first life */
    guint8 stopping_events;          /* of a tick whose time need not be made up for */
} Rulebook;

/* One engine at one television rate, and where it keeps what the tests look at. */
typedef struct {
    const char *name;
    const Rulebook *rules;
    TargetId target;
    int hz;
    guint16 state;
    guint16 tick_input;
    guint16 tick_count;
    gsize state_size;
    guint16 ending; /* reached once the last level is won, for a test that plays that far */
} Rig;

/* What the runs so far have exercised. */
typedef struct {
    guint8 events;
    guint outcomes; /* a bit for each that a run has ended with */
    guint n_ticks;
    double lateness;
    double longest_stop; /* from the start of such a tick to the start of the next */
} Coverage;

/* @route is the input for each tick. Any difference ends the program. */
void run_in_lockstep (const Rig *rig, const Project *project, guint level, const GByteArray *route,
                      Coverage *coverage);

/* The same on an @emulator that has that level ready, wherever it is in its game. */
void play_in_lockstep (const Rig *rig, Emulator *emulator, const Project *project, guint level,
                       const GByteArray *route, Coverage *coverage);

/* Taps fire until the machine gets to @address. Returns whether it did. */
gboolean run_past_stories (Emulator *emulator, guint16 address);

/* Adds @test as /lockstep/RIG/@name for each rig, which it is given. Some tests also get
 * a PAL Atari computer. */
void lockstep_add_test (const Rig *rigs, guint n_rigs, const char *name, GTestDataFunc test);
