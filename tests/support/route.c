#include "support/route.h"

GByteArray *
route_parse (const Game *game, const char *text)
{
    Route *route = g_byte_array_new ();
    g_autoptr (GError) error = NULL;

    route_append_text (route, text, game->solver->keys, &error);
    g_assert_no_error (error);
    return route;
}

static GByteArray *
read_route (const Game *game, const char *file, guint level)
{
    const char *path = g_test_get_filename (G_TEST_DIST, "games", game->schema.key, file, NULL);
    g_autofree char *text = NULL;
    g_auto (GStrv) lines = NULL;

    g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
    lines = g_strsplit (g_strchomp (text), "\n", 0);
    g_assert_cmpuint (level, <, g_strv_length (lines));
    return route_parse (game, lines[level]);
}

GByteArray *
route_for_sample (const Project *sample, guint level)
{
    return read_route (game_of (sample->schema), "sample-routes.txt", level);
}

GByteArray *
route_for_barrow (void)
{
    return read_route (game_find ("dungeon", NULL), "barrow-route.txt", 0);
}
