#include "games/scroller/enemy-types.h"
#include "support/scroller-levels.h"
#include "support/scroller-lockstep.h"

enum {
    EVERY_EVENT = 2 * SCROLLER_EVENT_CROWDED - 1,
    MOST_STAGES = 200
};

/* Stages are drawn until everything that the rulebook reports has happened at least once. */
static void
test_random_stages (gconstpointer data)
{
    const Rig *rig = data;
    g_autoptr (GRand) random = g_rand_new_with_seed (1 + rig->target + rig->hz);
    Coverage coverage = { 0 };
    guint least_stages = g_test_thorough () ? MOST_STAGES : 12;

    for (guint i = 0; i < least_stages || (coverage.events != EVERY_EVENT && i < MOST_STAGES);
         i++) {
        g_autoptr (Project) project =
            scroller_random_project (random, i % 2 ? FIRST_SCREEN_ROWS + i : 140 + i / 2);
        g_autoptr (GByteArray) route = scroller_random_route (project, 600, random);

        run_in_lockstep (rig, project, 0, route, &coverage);
    }
    g_test_message ("%u ticks, at worst %.0f ms late", coverage.n_ticks, coverage.lateness * 1000);
    g_assert_cmphex (coverage.events, ==, EVERY_EVENT);
    g_assert_true (coverage.outcomes & 1 << OUTCOME_WON);
}

/* Nothing fires, and a large boss comes early, so that the ship lives to meet every phase. */
static void
stage_boss_fight (Project *project, GRand *random)
{
    scroller_place_random_boss (project, 10, random);
    for (guint type = 0; type < SCROLLER_ENEMY_TYPES; type++)
        project_edit_definition (project, LAYER_SPAWNS, type + 1)->values[ENEMY_PROPERTY_WEAPON] =
            WEAPON_NONE;
}

/* Whether a large boss is beaten, and has had more than one phase. */
static gboolean
beats_phases (const Project *project, const GByteArray *route)
{
    scroller_begin (project, project_level (project, 0));
    for (guint tick = 0; tick < route->len; tick++) {
        gboolean is_in_later_phase;

        if (scroller.outcome == OUTCOME_LOST)
            scroller_start_life ();
        is_in_later_phase =
            scroller.boss == BOSS_PRESENT && scroller.enemy_type[0] != scroller.boss_type;
        scroller_tick (route->data[tick]);
        if (is_in_later_phase && scroller.boss != BOSS_PRESENT)
            return TRUE;
    }
    return FALSE;
}

static void
test_deep_stages (gconstpointer data)
{
    const Rig *rig = data;
    const guint every_sound = (2 << (SOUND_SHIELD_LOST - FIRST_OWN_SOUND)) - 1;
    const guint least_stages = g_test_thorough () ? MOST_STAGES : 4;
    g_autoptr (GRand) random = g_rand_new_with_seed (1 + rig->target + rig->hz);
    Coverage coverage = { 0 };
    guint sounds = 0, n_played = 0;
    gboolean has_beaten_boss = FALSE;

    /* After the first few, a stage is played only if something new happens in it. */
    for (guint i = 0;
         i < least_stages || (i < MOST_STAGES && (sounds != every_sound || !has_beaten_boss));
         i++) {
        g_autoptr (Project) project = scroller_random_deep_project (random, 20 + i % 3 * 20);
        g_autoptr (GByteArray) route = NULL;
        const guint old_sounds = sounds;
        gboolean beats_boss;

        if (i % 2)
            stage_boss_fight (project, random);
        route = scroller_hunting_route (project, 500, random, &sounds);
        beats_boss = beats_phases (project, route);
        if (i < least_stages || sounds != old_sounds || beats_boss > has_beaten_boss) {
            run_in_lockstep (rig, project, 0, route, &coverage);
            n_played++;
        }
        has_beaten_boss |= beats_boss;
    }
    g_test_message ("%u stages and %u ticks, at worst %.0f ms late", n_played, coverage.n_ticks,
                    coverage.lateness * 1000);
    g_assert_cmphex (sounds, ==, every_sound);
    g_assert_true (has_beaten_boss);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    scroller_lockstep_add_test ("random-stages", test_random_stages);
    scroller_lockstep_add_deep_test ("deep-stages", test_deep_stages);
    return g_test_run ();
}
