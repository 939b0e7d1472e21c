#include "bench.h"

#include <string.h>

#define FONT 0x3000
#define LINE ANTIC_FIRST_LINE

static void
set (int reg, guint8 value)
{
    poke (BOARD_ANTIC + reg, value);
}

/* Glyph 1 has $1B on every row but the last, and the screen starts with @first_byte. */
static void
prepare (guint8 first_byte)
{
    bench_reset ();
    set (ANTIC_CHBASE, FONT >> 8);
    memset (board.memory + FONT + 8, 0x1b, 7);
    board.memory[BENCH_SCREEN] = first_byte;
}

static void
test_color_modes (void)
{
    static const struct {
        guint8 mode, byte;
        int n_lines;
        const char *clocks;
    } cases[] = {
        { 0x4, 0x01, 7, ".012." },
        { 0x4, 0x81, 7, ".013." },
        { 0x5, 0x01, 14, ".012." },
        { 0x6, 0x41, 7, "...11.11." },
        { 0x7, 0xc1, 14, "...33.33." },
        { 0x8, 0x1b, 8, "....000011112222." },
        { 0x9, 0x1b, 4, "......0000..0000." },
        { 0xa, 0x1b, 4, "..001122." },
        { 0xb, 0x1b, 2, "...00.00." },
        { 0xc, 0x1b, 1, "...00.00." },
        { 0xd, 0x1b, 2, ".012." },
        { 0xe, 0x1b, 1, ".012." },
    };

    for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
        prepare (cases[i].byte);
        SHOW_LIST (AT_SCREEN (cases[i].mode));
        finish_frame ();
        for (int row = 0; row < cases[i].n_lines; row++)
            assert_clocks (LINE + row, 48, cases[i].clocks);
        assert_clocks (LINE + cases[i].n_lines, 48, "................");
    }
}

/* The first eight pixels of a high-resolution line, as a byte. */
static guint8
lit_pixels (int line)
{
    guint8 bits = 0;

    for (int i = 0; i < 8; i++) {
        guint8 color = pixels_at (line, 48)[i];

        if (color != BENCH_PF2)
            g_assert_cmphex (color, ==, (BENCH_PF2 & 0xf0) | (BENCH_PF1 & 0x0f));
        bits = bits << 1 | (color != BENCH_PF2);
    }
    return bits;
}

static void
test_hires_modes (void)
{
    static const struct {
        guint8 mode, byte, chactl, row, bits;
    } cases[] = {
        { 0xf, 0xa7, 0, 0, 0xa7 }, { 0x2, 0x01, 3, 0, 0x1b }, { 0x2, 0x81, 2, 0, 0xe4 },
        { 0x2, 0x81, 1, 0, 0x00 }, { 0x2, 0x01, 4, 0, 0x00 }, { 0x2, 0x01, 4, 7, 0x1b },
        { 0x3, 0x01, 0, 8, 0x00 }, { 0x3, 0x60, 0, 0, 0x00 }, { 0x3, 0x60, 0, 8, 0x55 },
    };

    for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
        prepare (cases[i].byte);
        board.memory[FONT + 8 * 0x60] = 0x55;
        set (ANTIC_CHACTL, cases[i].chactl);
        SHOW_LIST (AT_SCREEN (cases[i].mode));
        finish_frame ();
        g_assert_cmphex (lit_pixels (LINE + cases[i].row), ==, cases[i].bits);
    }
}

static void
test_stolen_cycles (void)
{
    static const struct {
        guint8 mode, dmactl, row, stolen;
    } cases[] = {
        { 0x0e, 0x00, 0, 9 },              /* refresh alone */
        { 0x0e, 0x22, 0, 9 + 3 + 40 },     /* the list and a bitmap */
        { 0x0e, 0x2d, 0, 9 + 3 + 32 + 5 }, /* narrow, with objects */
        { 0x0d, 0x22, 1, 9 },              /* a repeated line comes from the buffer */
        { 0x04, 0x22, 0, 1 + 3 + 80 },     /* names and glyphs crowd out refresh */
        { 0x04, 0x22, 1, 9 + 40 },         /* glyphs alone */
        { 0x16, 0x22, 0, 9 + 3 + 48 },     /* scrolling fetches the next width up */
    };

    for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
        int line = LINE + cases[i].row;
        int free_cycles = 0;

        bench_reset ();
        SHOW_LIST (AT_SCREEN (cases[i].mode));
        set (ANTIC_DMACTL, cases[i].dmactl);
        wait_for (line - 1, ANTIC_LINE_CYCLES);
        for (peek (0); board.antic.line == line; peek (0))
            free_cycles++;
        g_assert_cmpint (ANTIC_LINE_CYCLES - free_cycles, ==, cases[i].stolen);
    }
}

static void
test_horizontal_scroll (void)
{
    for (int clocks = 0; clocks < 16; clocks++) {
        prepare (0);
        memset (board.memory + BENCH_SCREEN, 0x55, 4);
        board.memory[BENCH_SCREEN + 4] = 0xb0;
        set (ANTIC_HSCROL, clocks);
        SHOW_LIST (AT_SCREEN (0x1e));
        finish_frame ();
        assert_clocks (LINE, 47, clocks ? ".0" : ".1");
        assert_clocks (LINE, 48 + clocks, "12.");
    }
}

static void
test_vertical_scroll (void)
{
    for (int lines = 0; lines < 8; lines++) {
        prepare (0xff);
        memset (board.memory + BENCH_SCREEN + 10, 0x55, 10);
        set (ANTIC_VSCROL, lines);
        SHOW_LIST (AT_SCREEN (0x28), 0x08);
        finish_frame ();
        for (int row = 0; row < 10; row++)
            assert_clocks (LINE + row, 48, row < 8 - lines ? "2" : row < 9 ? "0" : ".");
    }
}

static void
test_screen_wraps_at_4k (void)
{
    prepare (0xaa);
    board.memory[BENCH_SCREEN + 0xfff] = 0x55;
    SHOW_LIST (0x4e, 0xff, (BENCH_SCREEN + 0xfff) >> 8);
    finish_frame ();
    assert_clocks (LINE, 48, "00001111.");
}

/* Byte 24 is fetched on cycle 68. */
static void
test_write_races_the_beam (void)
{
    for (int cycle = 67; cycle <= 69; cycle += 2) {
        prepare (0);
        SHOW_LIST (AT_SCREEN (0x0e));
        wait_for (LINE, cycle - 1);
        poke (BENCH_SCREEN + 24, 0xff);
        finish_frame ();
        assert_clocks (LINE, 48 + 4 * 24, cycle < 68 ? "2222" : "....");
    }
}

/* The last glyph is due on cycle 106, and its first four pixels are on the screen. */
static void
test_late_fetch_gets_the_cpus_data (void)
{
    prepare (0);
    board.memory[1] = 0xa0;
    set (ANTIC_HSCROL, 2);
    SHOW_LIST (AT_SCREEN (0x17));
    set (ANTIC_DMACTL, 0x23);
    wait_for (LINE + 1, 106);
    peek (1);
    finish_frame ();
    assert_clocks (LINE + 1, 216, "..0.0.");
    assert_clocks (LINE + 2, 216, "......");
}

/* Fetching goes on for 17 more bytes, until the next line's should have begun. */
static void
test_missed_stop (void)
{
    for (int is_missed = 0; is_missed <= 1; is_missed++) {
        prepare (0);
        board.memory[BENCH_SCREEN + 40 + 20] = 0x1b;
        board.memory[BENCH_SCREEN + 40 + 20 + 17] = 0xe4;
        SHOW_LIST (AT_SCREEN (0x1e), 0x1e);
        set (ANTIC_DMACTL, 0x21);
        wait_for (LINE, 70);
        set (ANTIC_HSCROL, is_missed ? 2 : 4);
        wait_for (LINE, 107);
        set (ANTIC_HSCROL, 0);
        finish_frame ();
        if (is_missed)
            assert_clocks (LINE + 1, 48 + 4 * 20, "210.");
        else /* a stop that is late but in step costs one byte */
            assert_clocks (LINE + 1, 48 + 4 * 19, ".012");
    }
}

static void
test_wsync (void)
{
    for (int cycle = 102; cycle <= 105; cycle++) {
        bench_reset ();
        wait_for (20, cycle);
        set (ANTIC_WSYNC, 0);
        peek (0);
        g_assert_cmpint (board.antic.cycle - 1, ==, cycle + 1);
        peek (0);
        g_assert_cmpint (board.antic.cycle - 1, ==, 105);
        g_assert_cmpint (board.antic.line, ==, cycle <= 103 ? 20 : 21);
    }
}

static void
test_vcount (void)
{
    bench_reset ();
    wait_for (261, 110);
    g_assert_cmpint (peek (BOARD_ANTIC + ANTIC_VCOUNT), ==, 130);
    g_assert_cmpint (peek (BOARD_ANTIC + ANTIC_VCOUNT), ==, 131);
    g_assert_cmpint (peek (BOARD_ANTIC + ANTIC_VCOUNT), ==, 0);
}

static void
assert_next_nmi (int line, guint8 status)
{
    for (board.cpu.requests = 0; !board.cpu.requests;)
        peek (0);
    g_assert_cmpint (board.antic.line, ==, line);
    g_assert_cmpint (board.antic.cycle - 1, ==, 8);
    g_assert_cmphex (peek (BOARD_ANTIC + ANTIC_NMIST), ==, status | 0x1f);
}

static void
test_interrupts (void)
{
    bench_reset ();
    SHOW_LIST (0x70, AT_SCREEN (0x84));
    set (ANTIC_NMIEN, 0xc0);
    assert_next_nmi (LINE + 15, 0x80);
    assert_next_nmi (ANTIC_END_LINE, 0x40);
    set (ANTIC_NMIEN, 0x40);
    assert_next_nmi (ANTIC_END_LINE, 0x40);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/antic/color-modes", test_color_modes);
    g_test_add_func ("/antic/hires-modes", test_hires_modes);
    g_test_add_func ("/antic/stolen-cycles", test_stolen_cycles);
    g_test_add_func ("/antic/horizontal-scroll", test_horizontal_scroll);
    g_test_add_func ("/antic/vertical-scroll", test_vertical_scroll);
    g_test_add_func ("/antic/screen-wraps-at-4k", test_screen_wraps_at_4k);
    g_test_add_func ("/antic/write-races-the-beam", test_write_races_the_beam);
    g_test_add_func ("/antic/late-fetch", test_late_fetch_gets_the_cpus_data);
    g_test_add_func ("/antic/missed-stop", test_missed_stop);
    g_test_add_func ("/antic/wsync", test_wsync);
    g_test_add_func ("/antic/vcount", test_vcount);
    g_test_add_func ("/antic/interrupts", test_interrupts);
    return g_test_run ();
}
