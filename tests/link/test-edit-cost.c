/* What a stroke is said to cost, against what the export then takes. */
#include "link/edit-cost.h"
#include "project/area.h"
#include "support/runner-levels.h"

static Project *
copy_with_litter (const Project *project, GRand *random)
{
    Project *copy = project_copy (project);
    Level *level =
        project_edit_level (copy, g_rand_int_range (random, 0, (int) project_n_levels (copy)));

    for (guint i = 0; i < 12; i++)
        level_set (level, 0,
                   area_cell (level_bounds (level),
                              g_rand_int_range (random, 0, (int) level_area (level))),
                   g_rand_int_range (random, 1, 4));
    return copy;
}

static gssize
measure_tape (const Project *project, const Codec *codec)
{
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) tape = link_export (
        project, TARGET_ZX81, &(ExportOptions){ .codec = codec, .unwanted = EXTRAS_ALL }, &error);

    g_assert_no_error (error);
    return (gssize) g_bytes_get_size (tape);
}

static void
test_small_games_are_exact (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);

    for (const Game *const *game = game_list (); *game; game++) {
        g_autoptr (Project) before = game_new_project (*game, "Test");
        g_autoptr (Project) after = copy_with_litter (before, random);

        for (const Codec *const *codec = (*game)->codecs; *codec; codec++) {
            const EditCost cost = link_weigh_edit (before, after, TARGET_ZX81, *codec, before);

            g_assert_false (cost.is_estimate);
            g_assert_cmpint (cost.bytes, ==,
                             measure_tape (after, *codec) - measure_tape (before, *codec));
            g_assert_cmpint (cost.bytes > 0, ==, *codec != &raw_codec);
        }
    }
}

static gssize
measure_stream (const Project *project, guint level)
{
    g_autoptr (GArray) sizes = g_array_new (FALSE, FALSE, sizeof (gsize));

    link_measure (project, TARGET_A5200, &(ExportOptions){ .codec = &model_codec }, sizes);
    return (gssize) g_array_index (sizes, gsize, level);
}

/* Replacing one level by another of the set needs no new tables. Each stream may share some bytes
 * with the next. */
static void
test_a_large_game_keeps_its_tables (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (2);
    g_autoptr (Project) before = game_new_project (&runner_game, "Test");

    while (project_n_levels (before) < 30) {
        g_autoptr (Level) level = runner_random_level (&runner_game.schema, random);

        project_insert_level (before, project_n_levels (before), level, NULL);
    }
    for (guint i = 1; i < project_n_levels (before); i++) {
        g_autoptr (Project) after = project_copy (before);
        EditCost cost;

        project_replace_level (after, 0, project_level (before, i), NULL);
        cost = link_weigh_edit (before, after, TARGET_A5200, &model_codec, before);
        g_assert_true (cost.is_estimate);
        g_assert_cmpint (
            ABS (cost.bytes - (measure_stream (before, i) - measure_stream (before, 0))), <=,
            CODEC_LOOKAHEAD);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/edit-cost/small-games-are-exact", test_small_games_are_exact);
    g_test_add_func ("/edit-cost/a-large-game-keeps-its-tables",
                     test_a_large_game_keeps_its_tables);
    return g_test_run ();
}
