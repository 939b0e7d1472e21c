/* What a new level holds, and colours that are copied to one. */
#include "games/room-edits.h"
#include "project/art-json.h"
#include "project/bands.h"

static void
test_added_stage_is_empty (void)
{
    const Game *game = game_find ("scroller", NULL);
    g_autoptr (Project) project = game_new_project (game, "");
    g_autoptr (Level) empty = level_new (&game->schema);
    g_autoptr (Level) added = game_new_level_for (project);
    g_autoptr (GPtrArray) problems = game->check (project, added);

    g_assert_true (level_equal (added, empty));
    g_assert_false (level_equal (project_level (project, 0), empty));
    for (guint i = 0; i < problems->len; i++)
        g_assert_cmpint (((Problem *) problems->pdata[i])->severity, ==, SEVERITY_WARNING);
}

static void
test_copied_colours_match_from_the_bottom (void)
{
    const Schema *schema = &game_find ("scroller", NULL)->schema;
    const BandKind *kind = schema->bands;
    g_autoptr (Art) art = art_new_default (schema->art[kind->art]);
    g_autoptr (Art) other_art = art_copy (art);
    g_autoptr (Level) model = level_new_with_height (schema, 20, NULL);

    art_set (other_art, kind->colours[3].sheet, 0, kind->colours[3].x, 0, 0x42);
    for (guint i = 0; i < 3; i++) {
        Band band = band_new (2 + 5 * i);

        band.colours[i] = 0x52 + 0x10 * i;
        level_set_band (model, band);
    }
    for (guint height = 7; height < 30; height++) {
        g_autoptr (Level) level = level_new_with_height (schema, height, NULL);

        level_set_band (level, (Band){ 5 });
        level_copy_colours (level, art, model, other_art);
        for (guint up = 1; up <= height; up++)
            for (guint i = 0; i < kind->n_colours; i++)
                g_assert_cmphex (level_colour_at (level, art, i, height - up), ==,
                                 level_colour_at (model, other_art, i, 20 - MIN (up, 20)));
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/new-levels/stage", test_added_stage_is_empty);
    g_test_add_func ("/new-levels/colours", test_copied_colours_match_from_the_bottom);
    return g_test_run ();
}
