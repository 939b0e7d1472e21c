#include "games/runner/reach.h"
#include "support/runner-levels.h"

static char *
dup_codes (const Level *level)
{
    g_autoptr (GPtrArray) problems = runner_check (NULL, level);
    GString *codes = g_string_new (NULL);

    for (guint i = 0; i < problems->len; i++)
        g_string_append_printf (codes, "%s%s", i ? " " : "",
                                ((Problem *) problems->pdata[i])->code);
    return g_string_free (codes, FALSE);
}

static void
test_problems (void)
{
    /* The bottom three rows. The ladder in the last column goes on up to the top. */
    static const struct {
        const char *rows[4];
        const char *codes;
    } cases[] = {
        { { "", "& $", "###" }, "" },
        { { "", "  $", "###" }, "no-player" },
        { { "", "&", "###" }, "no-gold" },
        { { "", "&$@", "@@@" }, "no-way-up" },
        { { "", "&$X", "@@@" }, "no-way-up" },
        { { "", "&$@", "###" }, "no-way-up" },
        { { "", "&$ ", "@#@" }, "" },
        { { "  -", "&$#", "@@@" }, "no-way-up" },
        { { "", "&$&", "###" }, "extra-players" },
        { { "", "&$00000", "###" }, "" },
        { { "0", "&$00000", "###" }, "extra-guards" },
        { { "SSSSSSSSSSSSSSSSSSSSSSS", "&", "SSSSSSSSSSSSSSSSSSSSSSS$" }, "extra-escape-ladders" },
    };

    for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
        g_autoptr (Project) project = runner_project_from_rows (cases[i].rows);
        Level *level = project_edit_level (project, 0);
        g_autofree char *codes = NULL;

        for (int y = 0; y < RUNNER_HEIGHT; y++)
            level_set (level, 0, (Cell){ RUNNER_WIDTH - 1, y }, TILE_LADDER);
        codes = dup_codes (level);
        g_assert_cmpstr (codes, ==, cases[i].codes);
    }
}

static void
test_new_level_is_sound (void)
{
    g_autoptr (Level) level = game_new_level (&runner_game);
    g_autofree char *codes = dup_codes (level);

    g_assert_cmpstr (codes, ==, "");
}

static void
test_real_levels_have_no_errors (gconstpointer name)
{
    g_autoptr (Project) project = runner_project_from_reference (name);

    for (guint i = 0; project && i < project_n_levels (project); i++) {
        g_autoptr (GPtrArray) problems = runner_check (project, project_level (project, i));

        for (guint p = 0; p < problems->len; p++)
            g_assert_cmpint (((Problem *) problems->pdata[p])->severity, ==, SEVERITY_WARNING);
    }
}

static void
test_player_stays_within_reach (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (3);

    for (guint i = 0; i < 1000; i++) {
        g_autoptr (Level) level = runner_random_level (&runner_game.schema, random);
        g_autoptr (GByteArray) route = runner_random_route (level, 1000, random);
        Cells reach = runner_find_reach (level, TRUE);

        runner_load (level->tiles);
        for (guint tick = 0; tick < route->len; tick++) {
            runner_tick (route->data[tick]);
            g_assert_true (cells_have (&reach, (Cell){ runner.player.x, runner.player.y }));
        }
    }
}

static void
test_walkability (void)
{
    g_autoptr (Project) project =
        runner_project_from_rows ((const char *[]){ " H-  ", "&H @$", "#####", NULL });
    const char *const expected[][5] = {
        { "Fall", "Climb", "Hang", "Stand", "Fall" },
        { "Stand", "Climb", "Stand", "Solid", "Stand" },
    };
    guint8 walks[RUNNER_HEIGHT][RUNNER_WIDTH];

    runner_walkability.find (project, project_level (project, 0), (guint8 *) walks);
    for (guint y = 0; y < 2; y++)
        for (guint x = 0; x < 5; x++)
            g_assert_cmpstr (runner_walkability.kinds[walks[13 + y][x]].name, ==, expected[y][x]);
    g_assert_cmpint (runner_walkability.kinds[walks[11][1]].mark, ==, WALK_MARK_CROSS);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/runner/checks/problems", test_problems);
    g_test_add_func ("/runner/checks/new-level", test_new_level_is_sound);
    g_test_add_data_func ("/runner/checks/classic", "runner/classic.txt",
                          test_real_levels_have_no_errors);
    g_test_add_data_func ("/runner/checks/championship", "runner/championship.txt",
                          test_real_levels_have_no_errors);
    g_test_add_func ("/runner/checks/reach", test_player_stays_within_reach);
    g_test_add_func ("/runner/walkability", test_walkability);
    return g_test_run ();
}
