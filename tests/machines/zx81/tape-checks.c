#include "machines/zx81/tape-checks.h"

#include "machines/zx81/verify.h"

#include <string.h>

void
assert_reads (GBytes *(*read) (GBytes *, GError **), GBytes *file, GBytes *program)
{
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) found = read (file, &error);

    g_assert_no_error (error);
    g_assert_true (g_bytes_equal (found, program));
}

void
assert_verifies (GBytes *wav, GBytes *program, GBytes *firmware, const char *complaint)
{
    g_autoptr (GError) error = NULL;
    gboolean verified = zx81_verify_tape (wav, program, firmware, NULL, NULL, &error);

    g_assert_cmpint (verified, ==, !error);
    if (complaint)
        g_assert_nonnull (strstr (error->message, complaint));
    else
        g_assert_no_error (error);
}
