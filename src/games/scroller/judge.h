/* How the solver's beam search ranks the game in this thread's rulebook. */
#pragma once

#include "games/scroller/airspace.h"
#include "games/solving/beam.h"

typedef struct {
    Places *safe;
    guint n_ticks;            /* in the stage, at the map's normal speed */
    guint standoff;           /* how far below a boss the ship tries to stay */
    guint32 power_ups_wanted; /* a bit for each type that is worth fetching */

    /* For each type, the hit points of all that it leaves. Then the same with its own, and with
     * those of the parts that it brings. So destroying anything always counts as progress. */
    guint work_after[SCROLLER_ENEMY_TYPES];
    guint work[SCROLLER_ENEMY_TYPES];
    guint8 tiles[SCROLLER_TILES]; /* their bytes in the definitions */
    gboolean has_breakable_tiles;
} Judge;

void judge_init (Judge *judge, const Project *project, const Level *level);
void judge_clear (Judge *judge);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Judge, judge_clear)

/* A Beam's judge, whose @data is a Judge. */
Judgement judge_game (gpointer data, guint n_ticks);
