/* A game pays only for the engine parts that it uses. */
#include "link/parts.h"
#include "machines/relocation.h"
#include "support/dungeon-levels.h"
#include "support/dungeon-lockstep.h"
#include "support/scroller-levels.h"
#include "support/scroller-lockstep.h"

static guint
find_part (const Project *project, TargetId target, const char *key)
{
    guint part = 0;

    while (!g_str_equal (game_engine (project, target)->parts[part].kind->key, key))
        part++;
    return part;
}

/* @edited differs from @project only in using the part with @key. */
static void
assert_pays_for_part (const Project *project, const Project *edited, TargetId target,
                      const char *key)
{
    const Budget without = link_budget (project, target, NULL, NULL),
                 with = link_budget (edited, target, NULL, NULL);
    const guint part = find_part (project, target, key);

    g_assert_cmpuint (without.parts[part], ==, 0);
    g_assert_cmpuint (with.parts[part], >, 100);
    g_assert_cmpuint (with.engine - without.engine, ==, with.parts[part]);
}

static void
test_dungeon_without_missiles (gconstpointer data)
{
    const Rig *rig = data;
    g_autoptr (GRand) random = g_rand_new_with_seed (rig->hz);
    g_autoptr (Project) project = dungeon_plain_project (2, 1);
    g_autoptr (Project) armed = NULL;
    g_autoptr (GByteArray) route = NULL;
    Coverage coverage = { 0 };

    dungeon_put (project, 0, (Cell){ 3, 5 }, OBJECT_START);
    dungeon_put (project, 0, (Cell){ 9, 5 }, OBJECT_BOSS + 1);
    dungeon_define_monster (project, 1, 3, 1, 50, BEHAVIOUR_CHASE);
    dungeon_define_monster (project, 2, 3, 1, 50, BEHAVIOUR_SHOOT);
    armed = project_copy (project);
    dungeon_put (armed, 0, (Cell){ 9, 5 }, OBJECT_BOSS + 2);
    assert_pays_for_part (project, armed, rig->target, "missiles");
    route = dungeon_random_route (project, 200, random);
    run_in_lockstep (rig, project, 0, route, &coverage);
    g_assert_true (coverage.events & (DUNGEON_EVENT_HURT | DUNGEON_EVENT_HIT));
}

static void
test_scroller_without_weapons (gconstpointer data)
{
    const Rig *rig = data;
    g_autoptr (GRand) random = g_rand_new_with_seed (rig->hz);
    g_autoptr (Project) project = scroller_empty_project (20);
    g_autoptr (Project) armed = NULL;
    g_autoptr (GByteArray) route = NULL;
    Coverage coverage = { 0 };

    scroller_place_enemy (project, 0, 0, 8, HABITAT_GROUND);
    armed = project_copy (project);
    project_edit_definition (armed, LAYER_SPAWNS, 1)->values[ENEMY_PROPERTY_WEAPON] = WEAPON_AIMED;
    assert_pays_for_part (project, armed, rig->target, "weapons");
    route = scroller_random_route (project, 200, random);
    run_in_lockstep (rig, project, 0, route, &coverage);
    g_assert_cmphex (coverage.outcomes, ==, 1 << OUTCOME_WON);
}

static void
test_runner_parts (void)
{
    g_autoptr (Project) project = game_new_sample (game_find ("runner", NULL));

    for (guint i = 0; i < 4; i++) {
        const gboolean has_two_levels = i % 2, is_slow = i / 2;
        g_autoptr (Playlist) levels = playlist_new_range (0, 1 + has_two_levels);
        const Budget budget =
            link_budget (project, TARGET_ZX81, levels, is_slow ? &model_codec : &rle_codec);

        g_assert_cmpint (budget.parts[find_part (project, TARGET_ZX81, "chooser")] > 0, ==,
                         has_two_levels);
        g_assert_cmpint (budget.parts[find_part (project, TARGET_ZX81, "level-card")] > 0, ==,
                         is_slow);
    }
}

static void
test_relocation (void)
{
    /* CALL 50FFh; LD A,(0002h); CALL 6000h; JP 4082h */
    static const guint8 plain[] = { 0xCD, 0xFF, 0x50, 0x3A, 0x02, 0x00,
                                    0xCD, 0x00, 0x60, 0xC3, 0x82, 0x40 };
    static const guint8 moved[] = { 0xCD, 0x00, 0x52, 0x3A, 0x43, 0x41,
                                    0xCD, 0x02, 0x62, 0xC3, 0x82, 0x40 };
    static const guint8 right[] = { 0xCD, 0x0F, 0x56, 0x3A, 0x52, 0x40,
                                    0xCD, 0x99, 0x41, 0xC3, 0x82, 0x40 };
    static const Section sections[] = { { 0x101, 0x5000, 0x5510 },
                                        { 0x4141, 0, 0x4050 },
                                        { 0x202, 0x5F00, 0x4199, TRUE } };
    g_autofree guint8 *code = g_memdup2 (plain, sizeof plain);

    relocate (code, plain, moved, sizeof plain, sections, G_N_ELEMENTS (sections));
    g_assert_cmpmem (code, sizeof plain, right, sizeof right);
}

static void
test_regions (void)
{
    Region regions[ENGINE_MAX_REGIONS] = { { "a", "A", 100, 110, 120 },
                                           { "b", "B", 200, 200, 300 } };

    g_assert_cmpuint (regions_take (regions, 6), ==, 110);
    g_assert_cmpuint (regions_take (regions, 5), ==, 200);
    g_assert_cmpuint (regions_take (regions, 4), ==, 116);
    g_assert_cmpuint (regions[1].free, ==, 205);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    dungeon_lockstep_add_test ("without-missiles", test_dungeon_without_missiles);
    scroller_lockstep_add_test ("without-weapons", test_scroller_without_weapons);
    g_test_add_func ("/parts/runner", test_runner_parts);
    g_test_add_func ("/parts/relocation", test_relocation);
    g_test_add_func ("/parts/regions", test_regions);
    return g_test_run ();
}
