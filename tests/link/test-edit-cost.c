/* What a stroke is said to cost, against what the export then takes. */
#include "link/edit-cost.h"
#include "project/area.h"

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
measure_data (const Project *project, const Codec *codec)
{
    const Budget budget = link_budget (project, TARGET_A5200, NULL, codec);

    return (gssize) (budget.engine + budget.levels);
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
test_plain_codecs_are_exact (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);

    for (const Game *const *game = game_list (); *game; game++) {
        g_autoptr (Project) before = game_new_project (*game, "Test");
        g_autoptr (Project) after = copy_with_litter (before, random);

        for (const Codec *const *codec = (*game)->codecs; *codec; codec++) {
            const EditCost cost = link_weigh_edit (before, after, TARGET_ZX81, *codec, before);

            if ((*codec)->pack_set)
                continue;
            g_assert_false (cost.is_estimate);
            g_assert_cmpint (cost.bytes, ==,
                             measure_tape (after, *codec) - measure_tape (before, *codec));
            g_assert_cmpint (cost.bytes > 0, ==, *codec != &raw_codec);
        }
    }
}

/* Training again also makes the new tiles cheaper, which a small set feels most. */
static void
test_a_trained_codec_is_close (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (2);
    g_autoptr (Project) before = game_new_sample (game_find ("runner", NULL));

    for (guint i = 0; i < 3; i++) {
        g_autoptr (Project) after = copy_with_litter (before, random);
        const EditCost cost = link_weigh_edit (before, after, TARGET_A5200, &model_codec, before);
        const gssize real =
            measure_data (after, &model_codec) - measure_data (before, &model_codec);

        g_test_message ("estimate %zd, real %zd", cost.bytes, real);
        g_assert_true (cost.is_estimate);
        g_assert_cmpint (ABS (cost.bytes - real), <=, real / 3);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/edit-cost/plain-codecs-are-exact", test_plain_codecs_are_exact);
    g_test_add_func ("/edit-cost/a-trained-codec-is-close", test_a_trained_codec_is_close);
    return g_test_run ();
}
