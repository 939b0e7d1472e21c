/* The warning for things that behave differently but look the same. */
#include "games/art/art-edit.h"
#include "games/dungeon/dungeon.h"
#include "games/runner/runner.h"
#include "games/scroller/scroller.h"
#include "project/tilesets.h"
#include "support/art.h"

#define WARNING(level, a, b, machine)                                                              \
    level ": “" a "” and “" b "” behave differently, but look the same on the " machine            \
          ". Redraw one\n"

static void
append_warnings (GString *text, guint level, const GPtrArray *problems)
{
    for (guint i = 0; i < problems->len; i++) {
        const Problem *problem = problems->pdata[i];

        if (g_str_equal (problem->code, "look-alike") && problem->severity == SEVERITY_WARNING)
            g_string_append_printf (text, "%u: %s\n", level + 1, problem->message);
    }
}

/* The editor checks one level at a time, which must give the same. */
static void
assert_warnings (const Project *project, const char *expected)
{
    g_autoptr (GPtrArray) all = game_check_levels (project);
    g_autoptr (GString) together = g_string_new (NULL);
    g_autoptr (GString) singly = g_string_new (NULL);

    for (guint i = 0; i < all->len; i++) {
        g_autoptr (GPtrArray) own = project->schema->rooms ? g_ptr_array_ref (all->pdata[i])
                                                           : game_check_level (project, i);

        append_warnings (together, i, all->pdata[i]);
        append_warnings (singly, i, own);
    }
    g_assert_cmpstr (together->str, ==, expected);
    g_assert_cmpstr (singly->str, ==, expected);
}

/* Gives the first frame of one sheet the look of another's, on one machine alone. */
static void
copy_look (Project *project, ArtSet set, const char *to, const char *from)
{
    const SheetId id = sheet_by_key (project->schema, set, to);
    g_autofree guint8 *values = project_dup_sheet (project, id);
    g_autofree guint8 *look =
        project_dup_sheet (project, sheet_by_key (project->schema, set, from));

    memcpy (values, look, sheet_frame_size (schema_sheet (project->schema, id)));
    art_set_sheet (project_edit_art (project, set), id.sheet, values);
}

static void
paint (Project *project, guint layer, int x, guint8 tile)
{
    level_set (project_edit_level (project, 0), layer, (Cell){ x, 3 }, tile);
}

static void
test_defaults_and_samples (void)
{
    for (const Game *const *game = game_list (); *game; game++) {
        g_autoptr (Project) sample = game_new_sample (*game);
        g_autoptr (Project) project = game_new_project (*game, "Title");
        const Schema *schema = project->schema;
        Level *level = project_edit_level (project, 0);

        assert_warnings (sample, "");
        for (guint layer = 0; layer < MIN (schema->n_layers, 2); layer++)
            for (guint tile = 0; tile < schema->layers[layer].n_tiles; tile++)
                level->tiles[layer * level_area (level) + tile] = tile;
        assert_warnings (project, "");
    }
}

static void
test_runner (void)
{
    g_autoptr (Project) project = game_new_sample (&runner_game);
    const SheetId gold = sheet_by_key (project->schema, ART_A5200, "gold");
    g_autofree guint8 *blank = g_malloc0 (sheet_size (schema_sheet (project->schema, gold)));

    /* The first guard is in the second level. */
    copy_look (project, ART_ZX81, "guard-fall", "player-stand");
    copy_look (project, ART_ZX81, "guard-hang", "player-stand");
    assert_warnings (project, WARNING ("2", "Player standing", "Guard on a rope", "ZX81"));

    g_clear_pointer (&project, project_free);
    project = game_new_sample (&runner_game);
    art_set (project_edit_art (project, ART_ZX81),
             sheet_by_key (project->schema, ART_ZX81, "block").sheet, 0, 0, 0, 0x88);
    art_set_sheet (project_edit_art (project, ART_A5200), gold.sheet, blank);
    assert_warnings (project, WARNING ("1", "Block", "Brick", "ZX81")
                                  WARNING ("1", "Empty", "Gold", "Atari 5200"));
}

static void
test_scroller (void)
{
    g_autoptr (Project) project = game_new_project (&scroller_game, "Title");
    const Definition bunker = *definitions_get (project->definitions, LAYER_SPAWNS, 21);

    copy_look (project, ART_A5200, "tile-31", "tile-0");
    copy_look (project, ART_A5200, "tile-27", "tile-0");
    paint (project, LAYER_TILES, 1, 27);
    assert_warnings (project, "");
    paint (project, LAYER_TILES, 0, 31);
    assert_warnings (project, WARNING ("1", "0 Sea", "31 Barrier", "Atari 5200"));
    paint (project, LAYER_WALKABILITY, 0, 1);
    assert_warnings (project, "");

    copy_look (project, ART_ZX81, "enemy-21", "enemy-20");
    *project_edit_definition (project, LAYER_SPAWNS, 22) = bunker;
    definition_set_name (project_edit_definition (project, LAYER_SPAWNS, 22), "");
    paint (project, LAYER_SPAWNS, 3, 21);
    paint (project, LAYER_SPAWNS, 2, 22);
    assert_warnings (project, "");
    project_edit_definition (project, LAYER_SPAWNS, 22)->values[ENEMY_PROPERTY_HIT_POINTS]++;
    assert_warnings (project, WARNING ("1", "20 Bunker", "Enemy 21", "ZX81"));
}

static void
test_dungeon (void)
{
    g_autoptr (Project) project = game_new_project (&dungeon_game, "Title");

    copy_look (project, ART_ZX81, "tile-10", "tile-1");
    copy_look (project, ART_ZX81, "tile-2", "tile-0");
    paint (project, ROOM_LAYER_TILES, 4, 10);
    assert_warnings (project, "");
    copy_look (project, ART_ZX81, "tile-1", "tile-0");
    assert_warnings (project, WARNING ("1", "1 Wall", "0 Floor", "ZX81"));
}

static void
test_adventure (void)
{
    g_autoptr (Project) project = game_new_sample (&dungeon_game);
    const Level *last = project_level (project, project_n_levels (project) - 1);

    copy_look (project, ART_ZX81, "person-1", "sign");
    assert_warnings (project, WARNING ("1", "Elder", "Sign", "ZX81"));
    art_edit_revert (project, sheet_by_key (project->schema, ART_ZX81, "person-1"));

    project_use_tileset (project, last->room.map);
    copy_look (project, ART_ZX81, "tile-3", "tile-0");
    project_use_tileset (project, NO_ID);
    assert_warnings (project, WARNING ("27", "0 Floor", "3 Pillar", "ZX81"));
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/look-alikes/defaults-and-samples", test_defaults_and_samples);
    g_test_add_func ("/look-alikes/runner", test_runner);
    g_test_add_func ("/look-alikes/scroller", test_scroller);
    g_test_add_func ("/look-alikes/dungeon", test_dungeon);
    g_test_add_func ("/look-alikes/adventure", test_adventure);
    return g_test_run ();
}
