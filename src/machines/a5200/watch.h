/* Monitors the 6502 and ANTIC, for strict mode and the load meter. */
#pragma once

#include "machines/a5200/board.h"

static inline gboolean
a5200_is_watched (const Board *board)
{
    return board->watch.strict.on || board->watch.load.on;
}

/* Runs one step of the CPU, as board_step() does. */
void a5200_watch_step (Board *board);

/* In strict mode, once a scan line's fetches have all been made. */
void a5200_watch_line (Board *board);
