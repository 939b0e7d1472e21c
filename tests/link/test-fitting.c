#include "link/fitting.h"

#define N_LEVELS 8

static gboolean
fit_up_to (Playlist *levels, gconstpointer most)
{
    return levels->len <= GPOINTER_TO_UINT (most);
}

static void
test_any_guess_finds_the_count (void)
{
    g_autoptr (Playlist) levels = playlist_new_range (0, N_LEVELS);

    for (guint most = 0; most < N_LEVELS; most++)
        for (guint guess = 0; guess < N_LEVELS; guess++)
            g_assert_cmpuint (
                count_fitting_levels (levels, guess, fit_up_to, GUINT_TO_POINTER (most)), ==, most);
    g_assert_cmpuint (levels->len, ==, N_LEVELS);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/fitting/any-guess", test_any_guess_finds_the_count);
    return g_test_run ();
}
