/* libFuzzer's entry points. FUZZ_TARGET names the target; without it, they are listed. */
#include "fuzz/targets.h"

#include <stdlib.h>

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

static const char *target;

int
LLVMFuzzerInitialize (int *argc, char ***argv) /* NOLINT(readability-non-const-parameter) */
{
    g_auto (GStrv) targets = fuzz_dup_targets ();

    g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    target = g_getenv ("FUZZ_TARGET");
    if (target && g_strv_contains ((const char *const *) targets, target))
        return 0;
    for (char **name = targets; *name; name++)
        g_print ("%s\n", *name);
    exit (target ? EXIT_FAILURE : EXIT_SUCCESS);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
    g_autoptr (GBytes) input = g_bytes_new (data, size);

    fuzz_run (target, input);
    return 0;
}
