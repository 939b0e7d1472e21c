/* The compiler fault that -fno-dse, in meson.build, works round. */
#include <glib.h>

/* The fault shows only where such a struct is returned by a block move, from a function that keeps
 * the address for it in one register. So check that a change to this file still fails without the
 * flag, with GCC 12 at -O2 on x86-64. */
typedef struct {
    guint counts[256];
    guint n_zeros;
    gboolean is_all_even;
    guint key;
    int furthest;
} Tally;

#ifdef __clang__
#define OPAQUE G_GNUC_NO_INLINE
#else
#define OPAQUE __attribute__ ((noipa))
#endif

OPAQUE static guint
byte_at (const guint8 *bytes, guint index)
{
    return bytes[index];
}

OPAQUE static int
distance (guint a, guint b)
{
    return (int) (a ^ b);
}

OPAQUE static Tally
tally_bytes (const guint8 *bytes, guint count)
{
    Tally tally = { .is_all_even = TRUE };
    guint seen[256] = { 0 }, first = 0;

    for (guint i = 0; i < count; i++) {
        guint byte = byte_at (bytes, i);

        first = i == 0 ? byte : first;
        tally.n_zeros += byte == 0;
        if (byte == 0)
            continue;
        tally.counts[(guint8) byte]++;
        seen[(guint8) byte] = byte;
        tally.is_all_even &= byte % 2 == 0;
    }
    if (tally.n_zeros <= tally.counts[2])
        tally.key = first + seen[2];
    for (guint byte = 0; byte < 256; byte++)
        if (seen[byte])
            tally.furthest = MAX (tally.furthest, distance (seen[byte], tally.key));
    return tally;
}

static void
test_stores_reach_a_copied_struct (void)
{
    Tally tally = tally_bytes ((const guint8[]){ 2, 0, 4, 2, 6 }, 5);

    g_assert_true (tally.is_all_even);
    g_assert_cmpuint (tally.n_zeros, ==, 1);
    g_assert_cmpint (tally.furthest, ==, 6);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/compiler/stores-reach-a-copied-struct", test_stores_reach_a_copied_struct);
    return g_test_run ();
}
