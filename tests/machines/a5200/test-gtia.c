#include "bench.h"
#include "machines/a5200/palette.h"

#include <string.h>

#define LINE ANTIC_FIRST_LINE
#define OBJECTS 0x3000

static void
set (int reg, guint8 value)
{
    poke (BOARD_GTIA + reg, value);
}

static guint8
get (int reg)
{
    return peek (BOARD_GTIA + reg);
}

static void
place_player (int player, guint8 clock, guint8 bits)
{
    set (GTIA_HPOSP0 + player, clock);
    set (GTIA_GRAFP0 + player, bits);
}

/* The first line repeats @byte. */
static void
prepare (guint8 mode, guint8 byte)
{
    bench_reset ();
    memset (board.memory + BENCH_SCREEN, byte, 40);
    SHOW_LIST (AT_SCREEN (mode));
}

static void
test_sizes (void)
{
    static const char *const players[] = { ".B.BB.", ".BB..BBBB.", ".B.BB.", ".BBBB....BBBBBBBB." };
    static const char *const missiles[] = { ".CC.", ".CCCC.", ".CC.", ".CCCCCCCC." };

    for (int size = 0; size < 4; size++) {
        bench_reset ();
        place_player (1, 100, 0xb0);
        set (GTIA_SIZEP0 + 1, size);
        set (GTIA_HPOSM0 + 2, 60);
        set (GTIA_GRAFM, 0x30);
        set (GTIA_SIZEM, size << 4);
        finish_frame ();
        assert_clocks (100, 99, players[size]);
        assert_clocks (100, 59, missiles[size]);
    }
}

/* Players 0 and 2 each cover the background and PF0 to PF2. */
static void
test_priority (void)
{
    static const char *const wanted[] = { "AAAACCCC", "AAAAC012", "A012C012", "A01AC01C" };

    for (int bit = 0; bit < 4; bit++) {
        prepare (0x0e, 0x1b);
        place_player (0, 48, 0xf0);
        place_player (2, 48, 0xff);
        set (GTIA_PRIOR, 1 << bit);
        finish_frame ();
        assert_clocks (LINE, 48, wanted[bit]);
    }
}

static void
test_mixed_colors (void)
{
    static const struct {
        guint8 prior, second_player, color;
    } cases[] = {
        { 0x00, 0x00, BENCH_P0 | BENCH_PF1 },
        { 0x05, 0x00, 0 }, /* each switches the other off */
        { 0x01, 0xff, BENCH_P0 },
        { 0x21, 0xff, BENCH_P0 | BENCH_P1 },
    };

    for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
        prepare (0x0e, 0xaa);
        place_player (0, 48, 0xff);
        place_player (1, 48, cases[i].second_player);
        set (GTIA_PRIOR, cases[i].prior);
        finish_frame ();
        g_assert_cmphex (*pixels_at (LINE, 48), ==, cases[i].color);
    }
}

static void
test_fifth_player (void)
{
    prepare (0x0e, 0x55);
    for (int i = 0; i < 4; i++)
        set (GTIA_HPOSM0 + i, 56 - 2 * i);
    set (GTIA_GRAFM, 0xe7);
    place_player (3, 57, 0x80);
    set (GTIA_PRIOR, 0x11);
    finish_frame ();
    assert_clocks (LINE, 49, "03330033D0");
}

static void
test_collisions (void)
{
    prepare (0x0e, 0x1b);
    place_player (0, 48, 0xc0); /* the background and PF0 */
    place_player (1, 49, 0xa0); /* PF0 and PF2 */
    place_player (2, 20, 0xff); /* these two meet in horizontal blank */
    place_player (3, 20, 0xff);
    set (GTIA_HPOSM0 + 3, 50);
    set (GTIA_GRAFM, 0xc0);
    wait_for (LINE, 20);
    g_assert_cmphex (get (GTIA_P0PF), ==, 0);
    wait_for (LINE, 30);
    g_assert_cmphex (get (GTIA_P0PF), ==, 0x01);
    g_assert_cmphex (get (GTIA_P0PF + 1), ==, 0x05);
    g_assert_cmphex (get (GTIA_P0PL), ==, 0x02);
    g_assert_cmphex (get (GTIA_P0PL + 2), ==, 0);
    g_assert_cmphex (get (GTIA_M0PF + 3), ==, 0x06);
    g_assert_cmphex (get (GTIA_M0PL + 3), ==, 0x02);
    set (GTIA_HITCLR, 0);
    g_assert_cmphex (get (GTIA_P0PF), ==, 0);
}

static void
test_changes_within_a_line (void)
{
    bench_reset ();
    place_player (0, 60, 0xc0);
    wait_for (100, 65);
    set (GTIA_COLBK, BENCH_PF0);
    set (GTIA_HPOSP0, 140);
    finish_frame ();
    assert_clocks (100, 59, ".AA.");
    assert_clocks (100, 129, "..00");
    assert_clocks (100, 139, "0AA0");
}

static void
test_object_dma (void)
{
    static const struct {
        guint8 dmactl, gractl, vdelay;
        guint16 offset;
        const char *lines; /* from 100 */
    } cases[] = {
        { 0x18, 2, 0x00, 0x400 + 101, ".A.." }, { 0x08, 2, 0x00, 0x200 + 50, "AA.." },
        { 0x08, 2, 0x10, 0x200 + 50, ".AA." },  { 0x14, 1, 0x00, 0x300 + 102, "..A." },
        { 0x18, 0, 0x00, 0x400 + 101, "...." },
    };

    for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
        bench_reset ();
        board.memory[OBJECTS + cases[i].offset] = 0x82;
        poke (BOARD_ANTIC + ANTIC_PMBASE, OBJECTS >> 8);
        poke (BOARD_ANTIC + ANTIC_DMACTL, cases[i].dmactl);
        set (GTIA_GRACTL, cases[i].gractl);
        set (GTIA_VDELAY, cases[i].vdelay);
        set (GTIA_HPOSP0, 80);
        set (GTIA_HPOSM0, 80);
        finish_frame ();
        for (int line = 0; line < 4; line++)
            assert_clocks (100 + line, 80, (const char[]){ cases[i].lines[line], 0 });
    }
}

/* With GRACTL on and ANTIC's object DMA off, a line that fetches an instruction feeds the players
 * whatever the CPU is reading. */
static void
test_objects_without_dma (void)
{
    prepare (0x0e, 0);
    board.memory[0] = 0xa5;
    set (GTIA_GRACTL, 2);
    set (GTIA_HPOSP0, 80);
    finish_frame ();
    assert_clocks (LINE, 80, "A.A..A.A");
}

static void
test_special_modes (void)
{
    static const guint8 wanted[][2] = { { 0x03, 0x07 }, { BENCH_P1, BENCH_PF1 }, { 0x12, 0x52 } };

    for (int mode = 1; mode <= 3; mode++) {
        prepare (0x0f, 0x15);
        set (GTIA_PRIOR, mode << 6);
        finish_frame ();
        g_assert_cmphex (*pixels_at (LINE, 49), ==, wanted[mode - 1][0]);
        g_assert_cmphex (*pixels_at (LINE, 51), ==, wanted[mode - 1][1]);
    }
}

/* Reading GTIA makes it draw up to the beam, so reading it on every cycle is the plain way. */
static void
test_drawing_late_changes_nothing (void)
{
    static guint8 screens[2][sizeof board.screens[0]];

    for (guint32 seed = 0; seed < 30; seed++) {
        for (int eager = 0; eager <= 1; eager++) {
            g_autoptr (GRand) random = g_rand_new_with_seed (seed);

            bench_reset ();
            for (int i = 0; i < BOARD_RAM_SIZE; i++)
                board.memory[i] = g_rand_int (random);
            for (int i = 0; i < 60; i++)
                board.memory[i] = (board.memory[i] & 0x30) | g_rand_int_range (random, 2, 16);
            poke (BOARD_ANTIC + ANTIC_DMACTL, 0x3d + seed % 3);
            poke (BOARD_ANTIC + ANTIC_HSCROL, seed);
            while (!board.frame_ended) {
                guint32 bits = g_rand_int (random);
                int cycle = board.antic.cycle + board.antic.schedule.stolen_run[board.antic.cycle];
                /* At the ends of a line, what is read could be taken for objects or playfield. */
                gboolean mid_line =
                    board.antic.cycle > ANTIC_QUIET_CYCLE && cycle < ANTIC_LATE_CYCLE;

                if (bits % 64 == 0)
                    set (bits >> 8 & 31, bits >> 16);
                else
                    peek (eager && mid_line ? BOARD_GTIA : 0);
            }
            memcpy (screens[eager], board.screens[board.finished_screen], sizeof screens[0]);
        }
        g_assert_cmpmem (screens[0], sizeof screens[0], screens[1], sizeof screens[1]);
    }
}

static void
test_trigger_latch (void)
{
    for (int latch = 0; latch <= 1; latch++) {
        bench_reset ();
        set (GTIA_GRACTL, latch << 2);
        gtia_set_triggers (&board.gtia, 1);
        g_assert_cmpint (get (GTIA_TRIG0), ==, 0);
        gtia_set_triggers (&board.gtia, 0);
        g_assert_cmpint (get (GTIA_TRIG0), ==, !latch);
    }
}

static int
strongest_primary (guint8 color)
{
    guint32 rgb = a5200_palette ()[color];
    guint8 red = rgb >> 16, green = rgb >> 8, blue = rgb;

    return red > MAX (green, blue) ? 'r' : green > blue ? 'g' : 'b';
}

static void
test_palette (void)
{
    for (int brightness = 0; brightness < 16; brightness++)
        g_assert_cmphex (a5200_palette ()[brightness], ==, 0x111111 * brightness);
    g_assert_cmpint (strongest_primary (0x36), ==, 'r');
    g_assert_cmpint (strongest_primary (0x86), ==, 'b');
    g_assert_cmpint (strongest_primary (0xc6), ==, 'g');
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/gtia/sizes", test_sizes);
    g_test_add_func ("/gtia/priority", test_priority);
    g_test_add_func ("/gtia/mixed-colors", test_mixed_colors);
    g_test_add_func ("/gtia/fifth-player", test_fifth_player);
    g_test_add_func ("/gtia/collisions", test_collisions);
    g_test_add_func ("/gtia/changes-within-a-line", test_changes_within_a_line);
    g_test_add_func ("/gtia/object-dma", test_object_dma);
    g_test_add_func ("/gtia/objects-without-dma", test_objects_without_dma);
    g_test_add_func ("/gtia/special-modes", test_special_modes);
    g_test_add_func ("/gtia/drawing-late-changes-nothing", test_drawing_late_changes_nothing);
    g_test_add_func ("/gtia/trigger-latch", test_trigger_latch);
    g_test_add_func ("/gtia/palette", test_palette);
    return g_test_run ();
}
