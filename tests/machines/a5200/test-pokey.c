#include "bench.h"

#include <math.h>

#define FRAME_CYCLES (ANTIC_LINE_CYCLES * ANTIC_NTSC_LINES)
#define KEY(name) ((MachineKeys) 1 << A5200_KEY_##name)

static void
set (int reg, guint8 value)
{
    poke (BOARD_POKEY + reg, value);
}

static guint8
get (int reg)
{
    return peek (BOARD_POKEY + reg);
}

static void
prepare (guint8 skctl, guint8 consol, MachineKeys keys)
{
    bench_reset ();
    board.controller.keys = keys;
    poke (BOARD_GTIA + GTIA_CONSOL, consol);
    set (POKEY_SKCTL, skctl);
}

static void
test_pots (void)
{
    prepare (2, 4, KEY (LEFT) | KEY (DOWN));
    set (POKEY_POTGO, 0);
    wait_cycles (50 * ANTIC_LINE_CYCLES);
    g_assert_cmphex (get (POKEY_ALLPOT), ==, 0xfe);
    g_assert_cmpint (get (POKEY_POT0 + 1), ==, 50);
    finish_frame ();
    g_assert_cmphex (get (POKEY_ALLPOT), ==, 0);
    g_assert_cmpint (get (POKEY_POT0), ==, 14);
    g_assert_cmpint (get (POKEY_POT0 + 1), ==, 214);
    g_assert_cmpint (get (POKEY_POT0 + 2), ==, 228);
}

static void
test_unpowered_stick (void)
{
    prepare (2, 0, KEY (LEFT));
    set (POKEY_POTGO, 0);
    finish_frame ();
    g_assert_cmpint (get (POKEY_POT0), ==, 228);
}

static void
test_scan_restarted_early (void)
{
    prepare (2, 4, 0);
    set (POKEY_POTGO, 0);
    wait_cycles (64 * ANTIC_LINE_CYCLES);
    set (POKEY_POTGO, 0);
    wait_cycles (FRAME_CYCLES);
    g_assert_cmpint (get (POKEY_POT0), ==, 114 - 64);
}

/* Acknowledges each as it reaches the CPU. */
static int
count_irqs (guint8 irqen, int n_cycles)
{
    guint64 end = antic_time (&board.antic) + n_cycles;
    int count = 0;

    set (POKEY_IRQEN, irqen);
    while (antic_time (&board.antic) < end) {
        peek (0);
        if (board.cpu.requests & CPU6502_IRQ) {
            g_assert_cmphex (get (POKEY_IRQST) & irqen, ==, 0);
            set (POKEY_IRQEN, 0);
            set (POKEY_IRQEN, irqen);
            count++;
        }
    }
    return count;
}

static void
test_keypad (void)
{
    static const struct {
        guint8 skctl, consol;
        int n_reports;
    } cases[] = {
        { 2, 0, 8 }, /* again every 32 lines */
        { 3, 0, 0 }, /* debounce hides every key */
        { 2, 1, 0 }, /* so does choosing another socket */
        { 0, 0, 0 },
    };

    for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
        prepare (cases[i].skctl, cases[i].consol, KEY (START));
        g_assert_cmpint (count_irqs (POKEY_IRQ_KEY, 256 * ANTIC_LINE_CYCLES), ==,
                         cases[i].n_reports);
        g_assert_cmpint ((get (POKEY_KBCODE) >> 1 & 15) == 12, ==, cases[i].n_reports > 0);
    }
}

static void
test_top_button (void)
{
    prepare (2, 0, KEY (TOP) | KEY (HASH));
    g_assert_cmphex (get (POKEY_SKSTAT) & 0x08, ==, 0x08);
    g_assert_cmpint (count_irqs (POKEY_IRQ_BREAK, FRAME_CYCLES), ==, 1);
    g_assert_cmphex (get (POKEY_SKSTAT) & 0x08, ==, 0);
    g_assert_cmphex (get (POKEY_KBCODE) & 0xde, ==, 0xc2);
}

static void
test_timers (void)
{
    static const struct {
        guint8 audctl, irqen;
        int period;
    } cases[] = {
        { 0x00, 0x01, 100 * 28 }, { 0x01, 0x02, 2 * 114 },  { 0x40, 0x01, 99 + 4 },
        { 0x50, 0x02, 355 + 7 },  { 0x10, 0x02, 356 * 28 }, { 0x28, 0x04, 355 + 7 },
    };

    for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
        prepare (2, 0, 0);
        set (POKEY_AUDCTL, cases[i].audctl);
        for (int channel = 0; channel < POKEY_N_CHANNELS; channel++)
            set (POKEY_AUDF1 + 2 * channel, channel % 2 ? 1 : 99);
        set (POKEY_STIMER, 0);
        g_assert_cmpint (count_irqs (cases[i].irqen, 400 * cases[i].period + 20), ==, 400);
    }
}

/* The values that the Altirra Hardware Reference Manual gives for a console. */
static void
test_random (void)
{
    static const guint8 line_by_line[] = { 0xdf, 0xee, 0x16, 0xb9 };

    prepare (0, 0, 0);
    set (POKEY_AUDCTL, 0x80);
    wait_for (0, 60);
    g_assert_cmphex (get (POKEY_RANDOM), ==, 0xff);
    set (POKEY_SKCTL, 2);
    wait_cycles (3);
    g_assert_cmphex (get (POKEY_RANDOM), ==, 0x1f);

    guint64 time = board.pokey.time;

    while (pokey_read (&board.pokey, time, POKEY_RANDOM) != 0 ||
           pokey_read (&board.pokey, time += ANTIC_LINE_CYCLES, POKEY_RANDOM) != line_by_line[0]) {
        time++;
        g_assert_cmpuint (time, <, FRAME_CYCLES);
    }
    for (gsize i = 1; i < sizeof line_by_line; i++)
        g_assert_cmphex (pokey_read (&board.pokey, time += ANTIC_LINE_CYCLES, POKEY_RANDOM), ==,
                         line_by_line[i]);
}

typedef struct {
    double mean, rms;
    int rising_crossings;
} Sound;

/* A second of channel 1, once it has settled. */
static Sound
listen (guint8 audctl, guint8 audf, guint8 audc)
{
    const Speaker *speaker = &board.pokey.speaker;
    Sound sound = { 0 };
    int previous = 0;

    prepare (2, 0, 0);
    set (POKEY_AUDCTL, audctl);
    set (POKEY_AUDF1, audf);
    set (POKEY_AUDC1, audc);
    for (int frame = 0; frame < 10; frame++)
        finish_frame ();
    for (int n = 0; n < MACHINE_SAMPLE_RATE;) {
        finish_frame ();
        for (gsize i = 0; i < speaker->n_samples && n < MACHINE_SAMPLE_RATE; i++, n++) {
            int sample = speaker->samples[i];

            sound.mean += (double) sample / MACHINE_SAMPLE_RATE;
            sound.rms += (double) sample * sample / MACHINE_SAMPLE_RATE;
            sound.rising_crossings += n > 0 && previous < 0 && sample >= 0;
            previous = sample;
        }
    }
    sound.rms = sqrt (sound.rms);
    return sound;
}

static void
test_tone (void)
{
    Sound loud = listen (0, 72, 0xaf);

    g_assert_cmpfloat_with_epsilon (loud.rising_crossings, 437.8, 1);
    g_assert_cmpfloat (loud.rms, >, 5000);
    g_assert_cmpfloat (fabs (loud.mean), <, 20);
    g_assert_cmpfloat (listen (0, 72, 0xa4).rms, <, loud.rms / 2);
}

static void
test_noise (void)
{
    /* Half of the samples change the output, and half of those changes rise. */
    g_assert_cmpfloat_with_epsilon (listen (0, 9, 0x8f).rising_crossings, 6392 / 4.0, 100);

    /* A period that is a multiple of the 4-bit generator's samples the same bit for ever. */
    g_assert_cmpfloat (listen (0, 13, 0xcf).rms, >, 3000);
    g_assert_cmpfloat (listen (0, 14, 0xcf).rms, ==, 0);
}

static void
test_inaudible (void)
{
    /* Tones of 32 kHz and 47 kHz would fold back to 16 kHz and 1 kHz. */
    g_assert_cmpfloat (listen (0, 0, 0xaf).rms, <, 25);
    g_assert_cmpfloat (listen (0x40, 15, 0xaf).rms, <, 25);
    g_assert_cmpfloat (listen (0, 0, 0x1f).rms, ==, 0);
}

/* A long run leaves out firings that nobody hears, and must end as one made of short steps does. */
static void
test_long_runs (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (5200);

    for (int trial = 0; trial < 200; trial++) {
        static Pokey stepped, leapt;
        guint64 end = g_rand_int_range (random, 1000, 30000);

        pokey_reset (&stepped);
        pokey_write (&stepped, 1, POKEY_SKCTL, 2);
        pokey_write (&stepped, 2, POKEY_AUDCTL, g_rand_int (random) & 0xe1);
        for (int reg = 0; reg < POKEY_AUDCTL; reg++)
            pokey_write (&stepped, 3 + reg, reg, g_rand_int (random) & (reg % 2 ? 0xe0 : 0x03));
        leapt = stepped;
        for (guint64 time = 20; time < end; time += 20)
            pokey_run (&stepped, time);
        pokey_run (&stepped, end);
        pokey_run (&leapt, end);
        g_assert_cmpmem (leapt.channels, sizeof leapt.channels, stepped.channels,
                         sizeof stepped.channels);
    }
}

/* Timer 4 fires on each line, so a bit takes two. */
static void
test_serial_output (void)
{
    enum {
        IDLE = 0x08,
        READY = 0x10
    };

    prepare (0x23, 0, 0);
    set (POKEY_AUDCTL, 0x01);
    set (POKEY_STIMER, 0);
    set (POKEY_IRQEN, IDLE | READY);
    set (POKEY_SEROUT, 0x55);
    g_assert_cmphex (~get (POKEY_IRQST) & 0xff, ==, IDLE);
    wait_cycles (2 * ANTIC_LINE_CYCLES);
    g_assert_cmphex (~get (POKEY_IRQST) & 0xff, ==, READY);
    set (POKEY_IRQEN, IDLE);
    wait_cycles (17 * ANTIC_LINE_CYCLES);
    g_assert_false (board.cpu.requests & CPU6502_IRQ);
    wait_cycles (3 * ANTIC_LINE_CYCLES);
    g_assert_true (board.cpu.requests & CPU6502_IRQ);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/pokey/pots", test_pots);
    g_test_add_func ("/pokey/unpowered-stick", test_unpowered_stick);
    g_test_add_func ("/pokey/scan-restarted-early", test_scan_restarted_early);
    g_test_add_func ("/pokey/keypad", test_keypad);
    g_test_add_func ("/pokey/top-button", test_top_button);
    g_test_add_func ("/pokey/timers", test_timers);
    g_test_add_func ("/pokey/random", test_random);
    g_test_add_func ("/pokey/tone", test_tone);
    g_test_add_func ("/pokey/noise", test_noise);
    g_test_add_func ("/pokey/inaudible", test_inaudible);
    g_test_add_func ("/pokey/long-runs", test_long_runs);
    g_test_add_func ("/pokey/serial-output", test_serial_output);
    return g_test_run ();
}
