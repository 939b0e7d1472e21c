/* What the editor shows of formations, bosses and moments is what the rulebook does. */
#include "games/scroller/airspace.h"
#include "games/scroller/enemy-types.h"
#include "games/scroller/formations.h"
#include "games/staging.h"
#include "support/scroller-levels.h"

#define N_SEEDS 20
#define TOLERANCE 1e-4

static const Staging *const staging = &scroller_staging;

static void
assert_actor (const Actor *actor, ActorRole role, guint8 tile, double x, double y)
{
    g_assert_cmpint (actor->role, ==, role);
    g_assert_cmpuint (actor->tile, ==, tile);
    g_assert_cmpfloat_with_epsilon (actor->x, x, TOLERANCE);
    g_assert_cmpfloat_with_epsilon (actor->y, y, TOLERANCE);
}

static guint
count_most (const GArray *poses, ActorRole role)
{
    guint most = 0;

    for (guint tick = 0; tick < poses->len; tick++) {
        const Pose *pose = &g_array_index (poses, Pose, tick);
        guint count = 0;

        for (guint i = 0; i < pose->n_actors; i++)
            count += pose->actors[i].role == role;
        most = MAX (most, count);
    }
    return most;
}

static void
test_formation (void)
{
    g_autoptr (Project) project = scroller_empty_project (20);
    Record *formation = scroller_place_formation (project, 0, 1, 10);
    const Act act = { formation->cell, .object = formation };
    g_autoptr (GArray) poses = NULL;
    Pose pose;

    formation->values[FORMATION_SHAPE].number = SHAPE_V;
    formation->values[FORMATION_COUNT].number = 5;
    formation->values[FORMATION_PRIZE].number = 1;
    pose = staging->pose (project, project_level (project, 0), act);
    g_assert_cmpuint (pose.n_actors, ==, 5); /* the fifth enemy would be left of the stage */
    assert_actor (&pose.actors[2], ACTOR_PLAIN, 1, -1, -1);
    assert_actor (&pose.actors[3], ACTOR_PLAIN, 1, 2, -2);
    assert_actor (&pose.actors[4], ACTOR_PRIZE, 2, 2.5, -2.5);
    poses = staging->rehearse_alone (project, project_level (project, 0), act);
    assert_actor (g_array_index (poses, Pose, 0).actors, ACTOR_PLAIN, 1, 0, 0);
    g_assert_cmpuint (count_most (poses, ACTOR_PLAIN), ==, 4);
}

static void
test_turret_stays_in_its_cell (void)
{
    g_autoptr (Project) project = scroller_empty_project (20);
    Definition *turret = scroller_place_enemy (project, 0, 5, 10, HABITAT_GROUND);
    g_autoptr (GArray) poses = NULL;

    turret->values[ENEMY_PROPERTY_WEAPON] = WEAPON_SPREAD;
    turret->values[ENEMY_PROPERTY_RELOAD] = 30;
    poses = staging->rehearse_alone (project, project_level (project, 0), (Act){ { 5, 9 }, 1 });
    assert_actor (g_array_index (poses, Pose, 20).actors, ACTOR_PLAIN, 1, 0, 0);
    g_assert_cmpuint (count_most (poses, ACTOR_BULLET), ==, 3);
}

static void
test_boss (void)
{
    g_autoptr (Project) project = scroller_empty_project (40);
    const PropertyKind *front = &scroller_enemy_properties[ENEMY_PROPERTY_FIRST_PART + 3];
    const Act act = { { 3, 29 }, 1 };
    g_autoptr (GArray) poses = NULL;
    g_autoptr (GArray) later = NULL;
    Pose pose;

    scroller_place_enemy (project, 0, 3, 10, HABITAT_LARGE_BOSS)
        ->values[front - scroller_enemy_properties] = 1;
    project_edit_definition (project, LAYER_SPAWNS, 2)->values[ENEMY_PROPERTY_HABITAT] =
        HABITAT_PART;
    project_edit_definition (project, LAYER_SPAWNS, 2)->values[ENEMY_PROPERTY_ROLE] =
        ROLE_WEAK_POINT;
    pose = staging->pose (project, project_level (project, 0), act);
    g_assert_cmpuint (pose.n_actors, ==, 2);
    assert_actor (&pose.actors[1], ACTOR_WEAK_POINT, 2, 0, 1);

    /* A part plays with its boss. */
    poses = staging->rehearse_alone (project, project_level (project, 0), (Act){ act.cell, 2 });
    assert_actor (&g_array_index (poses, Pose, 30).actors[0], ACTOR_PLAIN, 1, 0, 0);
    assert_actor (&g_array_index (poses, Pose, 30).actors[1], ACTOR_WEAK_POINT, 2, 0, 1);

    /* It stops the map, but the rows above it can still be seen. */
    later = staging->rehearse_until (project, project_level (project, 0), 30, 1);
    g_assert_cmpuint (g_array_index (later, Pose, 0).n_actors, ==, 1);
    g_assert_true (staging->offers (project, front, 1));
    g_assert_false (staging->offers (project, front, 2));
}

static void
assert_shows_rulebook (const Pose *pose)
{
    const Actor *actor = pose->actors;

    for (guint i = 0; i < SCROLLER_MAX_ENEMIES; i++)
        if (scroller.enemy_state[i] == ENEMY_ALIVE)
            assert_actor (actor++, ACTOR_PLAIN, scroller.enemy_type[i] + 1,
                          (scroller.enemy_x[i] + SPRITE_SIZE / 2.0 - FIELD_LEFT) / TILE_WIDTH,
                          (scroller.enemy_y[i] + SPRITE_SIZE / 2.0 - FIELD_TOP) / TILE_HEIGHT);
    for (guint i = 0; i < SCROLLER_MAX_BULLETS; i++)
        if (scroller.bullet_y[i])
            assert_actor (actor++, ACTOR_BULLET, 0,
                          (double) (scroller.bullet_x[i] - FIELD_LEFT) / TILE_WIDTH,
                          (double) (scroller.bullet_y[i] - FIELD_TOP) / TILE_HEIGHT);
    g_assert_cmpint (actor + 1 - pose->actors, ==, pose->n_actors); /* and the ship */
}

static void
test_moments_match_play (void)
{
    for (guint seed = 1; seed <= N_SEEDS; seed++) {
        g_autoptr (GRand) random = g_rand_new_with_seed (seed);
        g_autoptr (Project) project = scroller_random_project (random, 80);
        const guint n_rows_below = 3 * seed;
        g_autoptr (GArray) poses = NULL;

        for (guint type = 0; type < SCROLLER_ENEMY_TYPES; type++)
            if (enemy_is_boss (project, type))
                project_edit_definition (project, LAYER_SPAWNS, type + 1)
                    ->values[ENEMY_PROPERTY_HABITAT] = HABITAT_AIR;
        poses = staging->rehearse_until (project, project_level (project, 0), n_rows_below, 4);
        g_assert_cmpuint (poses->len, ==, 4);
        scroller_begin (project, project_level (project, 0));
        for (guint tick = 0; tick < n_rows_below * TICKS_PER_ROW; tick++) {
            scroller.shield = SHIELD_TICKS;
            scroller_tick (0);
        }
        assert_shows_rulebook (&g_array_index (poses, Pose, 3));
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/scroller/staging/formation", test_formation);
    g_test_add_func ("/scroller/staging/turret", test_turret_stays_in_its_cell);
    g_test_add_func ("/scroller/staging/boss", test_boss);
    g_test_add_func ("/scroller/staging/moments", test_moments_match_play);
    return g_test_run ();
}
