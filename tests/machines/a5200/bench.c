#include "bench.h"

#include <string.h>

Board board;

static const char color_letters[] = "ABCD0123.";
static const guint8 colors[] = { BENCH_P0,  BENCH_P1,  BENCH_P2,  BENCH_P3,        BENCH_PF0,
                                 BENCH_PF1, BENCH_PF2, BENCH_PF3, BENCH_BACKGROUND };

void
bench_reset (void)
{
    board_reset (&board);
    memset (board.memory, 0, BOARD_RAM_SIZE);
    for (gsize i = 0; i < sizeof colors; i++)
        poke (BOARD_GTIA + GTIA_COLPM0 + i, colors[i]);
}

guint8
peek (guint16 address)
{
    return board_bus (&board).read (&board, address);
}

void
poke (guint16 address, guint8 value)
{
    board_bus (&board).write (&board, address, value);
}

void
wait_for (int line, int cycle)
{
    while (board.antic.line != line || board.antic.cycle < cycle)
        peek (0);
}

void
wait_cycles (int n_cycles)
{
    for (guint64 end = antic_time (&board.antic) + n_cycles; antic_time (&board.antic) < end;)
        peek (0);
}

void
finish_frame (void)
{
    for (board.frame_ended = FALSE; !board.frame_ended;)
        peek (0);
}

void
show_list (const guint8 *instructions, gsize size)
{
    static const guint8 end[] = { 0x41, 0, BENCH_LIST >> 8 };

    memcpy (board.memory + BENCH_LIST, instructions, size);
    memcpy (board.memory + BENCH_LIST + size, end, sizeof end);
    poke (BOARD_ANTIC + ANTIC_DLISTL, 0);
    poke (BOARD_ANTIC + ANTIC_DLISTH, BENCH_LIST >> 8);
    poke (BOARD_ANTIC + ANTIC_DMACTL, 0x22);
}

const guint8 *
pixels_at (int line, int clock)
{
    const guint8 *row = board.screens[board.finished_screen][line - ANTIC_FIRST_LINE];

    return &row[2 * (clock - GTIA_FIRST_CLOCK)];
}

void
assert_clocks (int line, int clock, const char *wanted)
{
    g_autofree char *got = g_strdup (wanted);

    for (int i = 0; got[i]; i++) {
        const guint8 *pair = pixels_at (line, clock + i);
        const guint8 *color = pair[0] == pair[1] ? memchr (colors, pair[0], sizeof colors) : NULL;

        got[i] = color ? color_letters[color - colors] : '?';
    }
    g_assert_cmpstr (got, ==, wanted);
}
