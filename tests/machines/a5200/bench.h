/* A 5200 board with the test in the CPU's place, reading and writing on cycles of its choice. */
#pragma once

#include "machines/a5200/board.h"

enum {
    BENCH_LIST = 0x1000,
    BENCH_SCREEN = 0x2000,

    /* What bench_reset() puts in the colour registers. No two share a bit of hue. */
    BENCH_BACKGROUND = 0x02,
    BENCH_PF0 = 0x14,
    BENCH_PF1 = 0x26,
    BENCH_PF2 = 0x48,
    BENCH_PF3 = 0x8a,
    BENCH_P0 = 0x30,
    BENCH_P1 = 0x5c,
    BENCH_P2 = 0x9c,
    BENCH_P3 = 0xce,
};

extern Board board;

/* Powers on with cleared RAM. */
void bench_reset (void);

/* Each takes the CPU's next cycle. */
guint8 peek (guint16 address);
void poke (guint16 address, guint8 value);

/* Spends cycles until the next access will be at or, if DMA is in the way, after this place. */
void wait_for (int line, int cycle);

void wait_cycles (int n_cycles);
void finish_frame (void);

/* Starts a display list of @instructions, adding the jump that ends it, at normal width. */
void show_list (const guint8 *instructions, gsize size);

#define SHOW_LIST(...)                                                                             \
    show_list ((const guint8[]){ __VA_ARGS__ }, sizeof ((const guint8[]){ __VA_ARGS__ }))

/* An instruction that also loads the screen address with BENCH_SCREEN. */
#define AT_SCREEN(instruction) (0x40 | (instruction)), 0, BENCH_SCREEN >> 8

/* The two pixels of a colour clock in the last whole frame. */
const guint8 *pixels_at (int line, int clock);

/* Checks colour clocks from @clock on. In @wanted, '.' is the background, 0-3 are the playfield
 * colours and A-D the players'. */
void assert_clocks (int line, int clock, const char *wanted);
