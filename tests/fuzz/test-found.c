/* Every target on every input that once broke any of them. */
#include "base/files.h"
#include "fuzz/targets.h"

static void
test_found (gconstpointer target)
{
    const char *folder = g_test_get_filename (G_TEST_DIST, "found", NULL);
    g_autoptr (GDir) inputs = g_dir_open (folder, 0, NULL);

    g_assert_nonnull (inputs);
    for (const char *name; (name = g_dir_read_name (inputs));) {
        g_autofree char *path = g_build_filename (folder, name, NULL);
        g_autoptr (GBytes) input = file_read (path, NULL);

        g_assert_nonnull (input);
        g_test_message ("%s", name);
        fuzz_run (target, input);
    }
}

int
main (int argc, char **argv)
{
    g_auto (GStrv) targets = fuzz_dup_targets ();

    g_test_init (&argc, &argv, NULL);
    for (char **target = targets; *target; target++) {
        g_autofree char *path = g_strconcat ("/fuzz/", *target, NULL);

        g_test_add_data_func (path, *target, test_found);
    }
    return g_test_run ();
}
