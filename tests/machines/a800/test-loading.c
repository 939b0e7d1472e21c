/* .xex files, and the firmware that they run on. */
#include "machines/a800/xex.h"
#include "support/player.h"

#define BYTES(...)                                                                                 \
    (const guint8[]){ __VA_ARGS__ }, sizeof (const guint8[])                                       \
    {                                                                                              \
        __VA_ARGS__                                                                                \
    }
#define WORD(word) (word) & 0xFF, (word) >> 8
#define SEGMENT(address, size) WORD (address), WORD ((address) + (size) -1)
#define SIGNATURE 0xFF, 0xFF
#define INC(address) 0xEE, WORD (address)
#define LDA(address) 0xAD, WORD (address)
#define STA(address) 0x8D, WORD (address)
#define JSR(address) 0x20, WORD (address)
#define JMP(address) 0x4C, WORD (address)
#define RTS 0x60

static Emulator *
boot (const guint8 *data, gsize size, GError **error)
{
    g_autoptr (GBytes) file = g_bytes_new (data, size);

    return emulator_new (MACHINE_A800, &(MachineSetup){ file, .ram_seed = 1 }, error);
}

static NeedKind
find_need (const guint8 *data, gsize size)
{
    g_autoptr (Emulator) computer = boot (data, size, NULL);

    hold (computer, 0, 2);
    return computer->machine->need (computer->state)->kind;
}

/* The routine is called before the next segment replaces it, and only once. */
static void
test_order (void)
{
    g_autoptr (Emulator) computer = boot (
        BYTES (SIGNATURE, SEGMENT (0x2000, 4), INC (0x80), RTS, SEGMENT (XEX_INITAD, 2),
               WORD (0x2000), SIGNATURE, SEGMENT (XEX_RUNAD, 2), WORD (0x2003), SEGMENT (0x2000, 9),
               INC (0x82), INC (0x81), JMP (0x2006), 0x1A, 0x1A, 0x1A, 0x1A, 0x1A),
        NULL);

    hold (computer, 0, 2);
    g_assert_cmpmem (ram_at (computer, 0x80), 3, "\1\1\0", 3);
}

static void
test_shadows (void)
{
    g_autoptr (Emulator) computer =
        boot (BYTES (SIGNATURE, SEGMENT (0x2000, 9), LDA (0xD01F), STA (0x80), JMP (0x2000)), NULL);
    const Machine *machine = computer->machine;
    const MachineKeys keys = machine_find_key (machine, "left") |
                             machine_find_key (machine, "fire") | machine_find_key (machine, "p") |
                             machine_find_key (machine, "shift") |
                             machine_find_key (machine, "select");

    for (int i = 0; i < 3; i++)
        emulator_run_frame_with_keys (computer, keys);
    g_assert_cmphex (*ram_at (computer, 0x278), ==, 0x0B); /* STICK0 */
    g_assert_cmphex (*ram_at (computer, 0x284), ==, 0);    /* STRIG0 */
    g_assert_cmphex (*ram_at (computer, 0x2FC), ==, 0x4A); /* CH */
    g_assert_cmphex (*ram_at (computer, 0x80), ==, 0x05);
    g_assert_cmpuint (*ram_at (computer, 0x14), >=, 2); /* RTCLOK */
}

static void
test_needs (void)
{
    g_assert_cmpint (find_need (BYTES (SIGNATURE, SEGMENT (0x2000, 6), JSR (0xE456), JMP (0x2003))),
                     ==, NEED_OS_ROUTINE);
    g_assert_cmpint (find_need (BYTES (SIGNATURE, SEGMENT (0x2000, 1), 0x02)), ==,
                     NEED_PROGRAM_JAMMED);
    g_assert_cmpint (
        find_need (BYTES (SIGNATURE, SEGMENT (0x2000, 3), JMP (0x2000), SEGMENT (XEX_INITAD, 2),
                          WORD (0x2000), SEGMENT (0x3000, 1), RTS)),
        ==, NEED_REST_OF_FILE);
}

static void
assert_refused (const guint8 *data, gsize size, const char *words)
{
    g_autoptr (GError) error = NULL;

    g_assert_null (boot (data, size, &error));
    g_assert_nonnull (strstr (error->message, words));
}

static void
test_bad_files (void)
{
    assert_refused (NULL, 0, "not an Atari executable");
    assert_refused (BYTES ('h', 'e', 'l', 'l', 'o'), "not an Atari executable");
    assert_refused (BYTES (SIGNATURE, SIGNATURE), "no program");
    assert_refused (BYTES (SIGNATURE, SEGMENT (0x2000, 2), RTS), "cut short");
    assert_refused (BYTES (SIGNATURE, WORD (0x2000), 0x10), "cut short");
    assert_refused (BYTES (SIGNATURE, WORD (0x2000), WORD (0x1FFF), RTS), "damaged");
}

/* Whatever is written is read back, and no part of it is read beyond its end. */
static void
test_round_trip (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (800);
    g_autoptr (GByteArray) file = g_byte_array_new ();
    XexSegment written[20];
    guint8 noise[64];

    for (gsize i = 0; i < sizeof noise; i++)
        noise[i] = g_rand_int (random);
    for (gsize i = 0; i < G_N_ELEMENTS (written); i++) {
        written[i] = (XexSegment){ g_rand_int_range (random, 1, 0xFF00),
                                   g_rand_int_range (random, 1, 32), noise + i };
        xex_append_segment (file, written[i]);
    }
    for (gsize size = 0; size <= file->len; size++) {
        g_autoptr (GBytes) bytes = g_bytes_new (file->data, size);
        g_autoptr (GArray) read = xex_list_segments (bytes, NULL);

        g_assert_true (size < file->len || read->len == G_N_ELEMENTS (written));
        for (guint i = 0; read && i < read->len; i++) {
            const XexSegment *segment = &g_array_index (read, XexSegment, i);

            g_assert_cmphex (segment->address, ==, written[i].address);
            g_assert_cmpmem (segment->data, segment->size, written[i].data, written[i].size);
        }
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/a800/loading/order", test_order);
    g_test_add_func ("/a800/loading/shadows", test_shadows);
    g_test_add_func ("/a800/loading/needs", test_needs);
    g_test_add_func ("/a800/loading/bad-files", test_bad_files);
    g_test_add_func ("/a800/loading/round-trip", test_round_trip);
    return g_test_run ();
}
