/* Replays of format 2, as a web page writes them. */
#include "games/rulebook.h"
#include "games/solving/place-bytes.h"
#include "games/solving/trace.h"
#include "play/replay.h"

#define N_TICKS 600

static void
append_heading (GString *text, const Project *project, const Playlist *levels,
                const GArray *offsets)
{
    g_string_append_printf (text, "replay 2\ngame %s\nlevels", project->schema->key);
    for (guint i = 0; i < levels->len; i++)
        g_string_append_printf (
            text, " %s", id_to_text (project_level (project, playlist_get (levels, i))->id).text);
    g_string_append_printf (text, "\nstate %zu", game_of (project->schema)->resuming->state_size);
    for (guint i = 0; i < offsets->len; i++)
        g_string_append_printf (text, " %u", g_array_index (offsets, guint, i));
}

/* One life of random play on the rulebook. Adds its inputs to @route. */
static char *
record (const Project *project, guint puzzle, Route *route)
{
    const Solver *solver = game_of (project->schema)->solver;
    g_autoptr (GRand) rand = g_rand_new_with_seed (21);
    g_autoptr (Playlist) levels = game_list_played_levels (project, puzzle);
    g_autoptr (GByteArray) data = solver->start (project, puzzle);
    g_autoptr (GByteArray) places = g_byte_array_new ();
    guint outcome = 0;
    g_autoptr (GArray) offsets = place_bytes_find (project, levels, &outcome);
    const guint8 *state = solver->state ();
    GString *text = g_string_new (NULL);

    for (guint8 input = 0; route->len < N_TICKS && state[outcome] == OUTCOME_PLAYING;) {
        if (route->len % 20 == 0)
            input = g_rand_int_range (rand, 0, 16);
        for (guint i = 0; i < offsets->len; i++)
            g_byte_array_append (places, state + g_array_index (offsets, guint, i), 1);
        route_hold (route, input, 1);
        solver->tick (input);
    }

    g_autofree char *moves = route_to_text (route, solver->keys);
    g_autofree char *coded = g_base64_encode (places->data, places->len);

    append_heading (text, project, levels, offsets);
    g_string_append_printf (text, "\r\n\nlife 1\n%splaces %s\nend lost\n", moves, coded);
    return g_string_free (text, FALSE);
}

static GArray *
read_text (const char *text, const Project *project, GError **error)
{
    g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

    return replay_list_lives (bytes, project, error);
}

/* The levels are reversed between recording and reading. */
static void
test_places_are_the_rulebooks (gconstpointer game)
{
    g_autoptr (Project) project = game_new_sample (game);
    g_autoptr (Project) moved = project_copy (project);
    g_autoptr (Route) route = g_byte_array_new ();
    g_autofree char *text = record (project, puzzle_of_level (project, 0), route);
    g_autoptr (Trace) trace = trace_route (project, 0, route);
    const guint last = project_n_levels (project) - 1;

    g_ptr_array_set_size (moved->levels, 0);
    for (guint i = 0; i <= last; i++)
        g_ptr_array_add (moved->levels, level_ref (project_level (project, last - i)));

    g_autoptr (GArray) lives = read_text (text, moved, NULL);
    const Life *life = &g_array_index (lives, Life, 0);

    g_assert_cmpuint (lives->len, ==, 1);
    g_assert_true (route_equal (life->route, route));
    g_assert_cmpuint (life->places->len, ==, route->len);
    for (guint tick = 0; tick < route->len; tick++) {
        Waypoint read = g_array_index (life->places, Waypoint, tick);
        Waypoint played = g_array_index (trace->waypoints, Waypoint, tick);

        g_assert_cmpuint (read.level, ==, last - played.level);
        g_assert_cmpfloat (read.x, ==, played.x);
        g_assert_cmpfloat (read.y, ==, played.y);
        g_assert_cmpuint (read.outcome, ==, tick + 1 < route->len ? OUTCOME_PLAYING : OUTCOME_LOST);
    }
}

static void
test_damage_is_read_or_refused (gconstpointer game)
{
    static const char strays[] = "0123456789 \nlife";
    g_autoptr (Project) project = game_new_sample (game);
    g_autoptr (Route) route = g_byte_array_new ();
    g_autofree char *text = record (project, puzzle_of_level (project, 0), route);
    g_autoptr (GRand) rand = g_rand_new_with_seed (2);
    guint n_refused = 0;

    for (int round = 0; round < 300; round++) {
        g_autofree char *damaged = g_strdup (text);
        g_autoptr (GError) error = NULL;
        g_autoptr (GArray) lives = NULL;

        damaged[g_rand_int_range (rand, 0, strstr (text, "places") - text + 20)] =
            strays[g_rand_int_range (rand, 0, sizeof strays)];
        lives = read_text (damaged, project, &error);
        g_assert_true (lives ? lives->len > 0 && !error : error != NULL);
        n_refused += !lives;
    }
    g_assert_cmpuint (n_refused, >, 0);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    for (const Game *const *game = game_list (); *game; game++) {
        g_autofree char *places = g_strconcat ("/play-test/places/", (*game)->schema.key, NULL);
        g_autofree char *damage = g_strconcat ("/play-test/damage/", (*game)->schema.key, NULL);

        g_test_add_data_func (places, *game, test_places_are_the_rulebooks);
        g_test_add_data_func (damage, *game, test_damage_is_read_or_refused);
    }
    return g_test_run ();
}
