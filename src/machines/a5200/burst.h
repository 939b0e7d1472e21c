/* Runs the CPU ahead of the other chips, for as long as neither could notice. The result is exactly
 * that of board_step(), only sooner. */
#pragma once

#include "machines/a5200/board.h"

/* The instructions that a burst must not run. */
typedef struct {
    int first, second;
    guint8 pages[0x100]; /* whether each may hold one */
} BurstStops;

/* Either address may be NO_STOP. */
void burst_set_stops (BurstStops *stops, const Board *board, int first, int second);

/* Runs any number of instructions, perhaps none, and never ends the frame. The next instruction is
 * left for board_step(). */
void burst_run (Board *board, const BurstStops *stops);
