/* The deep rules on the rulebook, their checks, and what the clear check makes of them. */
#include "games/scroller/enemy-types.h"
#include "games/scroller/formations.h"
#include "games/scroller/sheets.h"
#include "games/solving/clear-check.h"
#include "play/replayer.h"
#include "support/scroller-levels.h"

#define SHIP_COLUMN 3
#define FRONT_LEFT (ENEMY_PROPERTY_FIRST_PART + 2)
#define FRONT (ENEMY_PROPERTY_FIRST_PART + 3)
#define FIRST_READY_MADE 20
#define WALL 1
#define CRACKED_WALL 2

static const ClearOptions patient = { G_MAXINT, 2000000 };

/* Makes @type a harmless enemy of one hit point, and returns its values. */
static guint *
define (Project *project, guint type, guint habitat, guint8 step)
{
    Definition *enemy = project_edit_definition (project, LAYER_SPAWNS, type + 1);

    definition_set_path (enemy, &step, 1);
    enemy->values[ENEMY_PROPERTY_HABITAT] = habitat;
    enemy->values[ENEMY_PROPERTY_WEAPON] = WEAPON_NONE;
    enemy->values[ENEMY_PROPERTY_HIT_POINTS] = 1;
    enemy->values[ENEMY_PROPERTY_SCORE] = SCROLLER_POINT_UNIT;
    return enemy->values;
}

static void
paint (Project *project, guint layer, int x, guint row, guint8 tile)
{
    Level *level = project_edit_level (project, 0);

    level_set (level, layer, scroller_cell (level, x, row), tile);
}

/* The same, with one straight ahead of the ship. A power-up drifts down on to it. */
static guint *
place (Project *project, guint type, guint habitat, guint row)
{
    paint (project, LAYER_SPAWNS, SHIP_COLUMN, row, type + 1);
    return define (project, type, habitat, habitat == HABITAT_POWER_UP ? STEP_DOWN : 0);
}

static void
build_wall (Project *project, guint row, guint broken_by, guint8 leaves)
{
    guint *values = project_edit_definition (project, LAYER_TILES, WALL)->values;

    values[TILE_PROPERTY_CRASH] = TRUE;
    values[TILE_PROPERTY_BROKEN_BY] = broken_by;
    values[TILE_PROPERTY_LEAVES] = leaves;
    for (int x = 0; x < SCROLLER_COLUMNS; x++)
        paint (project, LAYER_TILES, x, row, WALL);
}

static void
begin (const Project *project)
{
    scroller_begin (project, project_level (project, 0));
}

typedef struct {
    guint points;
    guint n_bullets; /* ticks in which one was fired */
    guint8 events;
} Tally;

static Tally
play (guint8 input, guint n_ticks)
{
    Tally tally = { 0 };

    while (n_ticks-- > 0 && scroller.outcome == OUTCOME_PLAYING) {
        scroller_tick (input);
        tally.points += scroller.points;
        tally.n_bullets += (scroller.events & SCROLLER_EVENT_BULLET) != 0;
        tally.events |= scroller.events;
    }
    return tally;
}

static void
play_until_sound (guint8 input, guint8 sound)
{
    guint tick = 0;

    do {
        g_assert_cmpuint (tick++, <, 300);
        scroller_tick (input);
    } while (scroller.sound != sound);
}

static guint
count_present (const guint8 *slots, guint n_slots)
{
    guint n = 0;

    while (n_slots-- > 0)
        n += slots[n_slots] != 0;
    return n;
}

/* The rules */

static void
test_guns (void)
{
    for (guint n_shots = GUN_SINGLE; n_shots <= GUN_FAN; n_shots++) {
        g_autoptr (Project) project = scroller_empty_project (100);
        guint *gun = place (project, 0, HABITAT_POWER_UP, 2);
        guint n_ticks = 0;

        gun[ENEMY_PROPERTY_GIFT] = GIVES_WEAPON;
        gun[ENEMY_PROPERTY_GUN_SPREAD] = n_shots - 1;
        gun[ENEMY_PROPERTY_GUN_RELOAD] = 12;
        gun[ENEMY_PROPERTY_GUN_DAMAGE] = 7;
        place (project, 1, HABITAT_BOSS, 12)[ENEMY_PROPERTY_HIT_POINTS] = 100;
        begin (project);
        play_until_sound (0, SOUND_PICKUP);
        play (0, 60);
        play (SCROLLER_FIRE, 1);
        g_assert_cmpuint (count_present (scroller.shot_y, SCROLLER_SHOT_SLOTS), ==, n_shots);
        do
            g_assert_cmpuint (n_ticks++, <, 100);
        while (!(play (SCROLLER_FIRE, 1).events & SCROLLER_EVENT_SHOT));
        g_assert_cmpuint (n_ticks, ==, 12);

        /* A fan's outer shots pass it by. */
        g_assert_cmpuint (scroller.enemy_hit_points[0], ==, n_shots == GUN_TWIN ? 86 : 93);
        scroller_start_life ();
        g_assert_cmpuint (scroller.gun, ==, 0);
    }
}

static void
test_speed_shield_and_life (void)
{
    g_autoptr (Project) project = scroller_empty_project (100);
    guint8 x;

    place (project, 0, HABITAT_POWER_UP, 2)[ENEMY_PROPERTY_GIFT] = GIVES_SPEED;
    place (project, 1, HABITAT_POWER_UP, 3)[ENEMY_PROPERTY_GIFT] = GIVES_SHIELD;
    place (project, 2, HABITAT_POWER_UP, 4)[ENEMY_PROPERTY_GIFT] = GIVES_LIFE;
    build_wall (project, 16, BROKEN_BY_NOTHING, 0);
    build_wall (project, 26, BROKEN_BY_NOTHING, 0);
    begin (project);
    g_assert_cmphex (play (SCROLLER_FIRE, 60).events, ==,
                     SCROLLER_EVENT_SHOT | SCROLLER_EVENT_LIFE);
    x = scroller.ship_x;
    play (SCROLLER_LEFT, 1);
    g_assert_cmpint (x - scroller.ship_x, ==, FAST_SHIP_SPEED);
    play_until_sound (0, SOUND_SHIELD_LOST);
    play (0, SHIELD_TICKS + 5);
    g_assert_cmpuint (scroller.outcome, ==, OUTCOME_PLAYING);
    play (0, 60);
    g_assert_cmpuint (scroller.outcome, ==, OUTCOME_LOST);
}

static void
test_bomb (void)
{
    g_autoptr (Project) project = scroller_empty_project (100);
    guint *bunker = place (project, 0, HABITAT_GROUND, 4);

    begin (project);
    play (SCROLLER_BOMB, 1);
    g_assert_cmpuint (scroller.bomb_timer, ==, 0);

    bunker[ENEMY_PROPERTY_BOMBS_ONLY] = TRUE;
    bunker[ENEMY_PROPERTY_HIT_POINTS] = BOMB_DAMAGE;
    begin (project);
    g_assert_cmpuint (play (SCROLLER_FIRE, 60).points, ==, 0);
    begin (project);
    g_assert_cmpuint (play (SCROLLER_BOMB, 60).points, ==, 1);
}

static guint
fly_at_wall (const Project *project, guint8 input)
{
    begin (project);
    play (input, 400);
    return scroller.outcome;
}

static void
test_breaking_tiles (void)
{
    g_autoptr (Project) project = scroller_empty_project (30);
    guint *cracked;

    build_wall (project, 16, BROKEN_BY_SHOTS, CRACKED_WALL);
    cracked = project_edit_definition (project, LAYER_TILES, CRACKED_WALL)->values;
    cracked[TILE_PROPERTY_CRASH] = TRUE;
    g_assert_cmpuint (fly_at_wall (project, SCROLLER_FIRE), ==, OUTCOME_LOST);
    cracked[TILE_PROPERTY_BROKEN_BY] = BROKEN_BY_SHOTS;
    g_assert_cmpuint (fly_at_wall (project, SCROLLER_FIRE), ==, OUTCOME_WON);
    g_assert_cmpuint (fly_at_wall (project, 0), ==, OUTCOME_LOST);
    build_wall (project, 16, BROKEN_BY_BOMBS, 0);
    g_assert_cmpuint (fly_at_wall (project, SCROLLER_FIRE), ==, OUTCOME_LOST);
}

static void
test_prize_takes_the_whole_wave (void)
{
    for (guint shape = SHAPE_COLUMN; shape <= SHAPE_ROW; shape++) {
        g_autoptr (Project) project = scroller_empty_project (100);
        Record *formation = scroller_place_formation (project, 0, SHIP_COLUMN, 8);

        define (project, 0, HABITAT_AIR, STEP_DOWN);
        define (project, 1, HABITAT_POWER_UP, STEP_DOWN)[ENEMY_PROPERTY_GIFT] = GIVES_SPEED;
        formation->values[FORMATION_SHAPE].number = shape;
        formation->values[FORMATION_PRIZE].number = 1;
        begin (project);
        g_assert_cmpuint (play (SCROLLER_FIRE, 120).points, ==, shape == SHAPE_COLUMN ? 4 + 1 : 1);
        g_assert_cmpuint (scroller.is_fast, ==, shape == SHAPE_COLUMN);
    }
}

static void
test_bursts_and_aimed_spreads (void)
{
    g_autoptr (Project) project = scroller_empty_project (100);
    guint *gunner = scroller_place_enemy (project, 0, 0, 6, HABITAT_BOSS)->values;

    gunner[ENEMY_PROPERTY_WEAPON] = WEAPON_DOWN;
    gunner[ENEMY_PROPERTY_RELOAD] = 40;
    for (guint burst = 1; burst <= 4; burst++) {
        gunner[ENEMY_PROPERTY_BURST] = burst;
        begin (project);
        g_assert_cmpuint (play (0, 80).n_bullets, ==, 2 * burst);
    }
    gunner[ENEMY_PROPERTY_WEAPON] = WEAPON_AIMED_SPREAD;
    gunner[ENEMY_PROPERTY_BURST] = 1;
    begin (project);
    play (0, 30);
    g_assert_cmpuint (count_present (scroller.bullet_y, SCROLLER_MAX_BULLETS), ==, 3);
    for (guint i = 0; i < 3; i++)
        g_assert_cmpint ((gint8) scroller.bullet_dx[i], >, 0);
}

/* Type 0 is a core of 5 hit points, and type 1 is a part of 3 in front of it. */
static Project *
new_boss_stage (guint core, guint role)
{
    Project *project = scroller_empty_project (30);
    guint *values = place (project, 0, HABITAT_LARGE_BOSS, 8);

    values[ENEMY_PROPERTY_HIT_POINTS] = 5;
    values[ENEMY_PROPERTY_CORE] = core;
    values[FRONT] = 1;
    values = define (project, 1, HABITAT_PART, 0);
    values[ENEMY_PROPERTY_HIT_POINTS] = 3;
    values[ENEMY_PROPERTY_ROLE] = role;
    return project;
}

static guint *
edit_type (Project *project, guint type)
{
    return project_edit_definition (project, LAYER_SPAWNS, type + 1)->values;
}

static void
test_boss_holds_the_map (void)
{
    for (guint speed = 0; speed <= SCROLL_SPEED; speed++) {
        g_autoptr (Project) project = new_boss_stage (CORE_OPEN, ROLE_BREAKABLE);
        guint row;

        edit_type (project, 0)[ENEMY_PROPERTY_SCROLL] = speed;
        begin (project);
        play (0, 60);
        g_assert_cmpuint (scroller.boss, ==, BOSS_PRESENT);
        row = scroller.place.row;
        play (0, 2 * TILE_HEIGHT);
        g_assert_cmpuint (scroller.place.row - row, ==, 2 * speed);
        play (SCROLLER_FIRE, 400);
        g_assert_cmpuint (scroller.outcome, ==, OUTCOME_WON);
    }
}

/* Returns how many hits shorten the bar, which must be empty once the boss has gone. */
static guint
count_telling_hits (const Project *project)
{
    guint n_hits = 0;

    begin (project);
    play (0, 60);
    for (guint tick = 0; tick < 200 && scroller.boss == BOSS_PRESENT; tick++) {
        const guint health = scroller.boss_health;

        scroller_tick (SCROLLER_FIRE);
        n_hits += scroller.boss_health < health;
    }
    g_assert_cmpint (scroller.boss == BOSS_NONE, ==, scroller.boss_health >> 8 == 0);
    return n_hits;
}

static void
test_what_hurts_a_boss (void)
{
    static const struct {
        guint core, role, n_hits;
    } cases[] = {
        { CORE_OPEN, ROLE_BREAKABLE, 5 },      { CORE_GUARDED, ROLE_BREAKABLE, 3 + 5 },
        { CORE_ARMOURED, ROLE_BREAKABLE, 0 },  { CORE_OPEN, ROLE_ARMOUR, 0 },
        { CORE_ARMOURED, ROLE_WEAK_POINT, 5 },
    };

    for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
        g_autoptr (Project) project = new_boss_stage (cases[i].core, cases[i].role);
        g_autoptr (GPtrArray) problems = scroller_check (project, project_level (project, 0));

        g_assert_cmpuint (count_telling_hits (project), ==, cases[i].n_hits);
        g_assert_cmpuint (problems->len, ==, cases[i].n_hits == 0);
    }
}

static void
test_guards_and_phases (void)
{
    g_autoptr (Project) project = new_boss_stage (CORE_GUARDED, ROLE_BREAKABLE);

    define (project, 2, HABITAT_LARGE_BOSS, 0)[ENEMY_PROPERTY_HIT_POINTS] = 4;
    edit_type (project, 0)[ENEMY_PROPERTY_LEAVES] = 2;
    g_assert_cmpuint (count_telling_hits (project), ==, 3 + 5 + 4);

    /* The ship does not move, so it never hits this guard. */
    edit_type (project, 0)[FRONT_LEFT] = 1;
    g_assert_cmpuint (count_telling_hits (project), ==, 3);
}

/* The checks */

static void
assert_problems (const Project *project, const char *expected)
{
    g_autoptr (GPtrArray) problems = scroller_check (project, project_level (project, 0));
    g_autoptr (GString) codes = g_string_new ("");

    for (guint i = 0; i < problems->len; i++)
        g_string_append_printf (codes, "%s%s", i ? " " : "",
                                ((const Problem *) problems->pdata[i])->code);
    g_assert_cmpstr (codes->str, ==, expected);
}

static void
test_boss_problems (void)
{
    g_autoptr (Project) project = new_boss_stage (CORE_OPEN, ROLE_BREAKABLE);

    paint (project, LAYER_SPAWNS, 0, 2, 2);
    assert_problems (project, "part-alone");
    paint (project, LAYER_SPAWNS, 0, 2, 0);
    edit_type (project, 0)[ENEMY_PROPERTY_LEAVES] = 0;
    assert_problems (project, "boss-unbeatable");
    edit_type (project, 0)[ENEMY_PROPERTY_LEAVES] = 1;
    assert_problems (project, "wrong-kind");
    edit_type (project, 0)[ENEMY_PROPERTY_LEAVES] = NO_TYPE;
    edit_type (project, 0)[ENEMY_PROPERTY_SCROLL] = SCROLL_SPEED;
    place (project, 2, HABITAT_GROUND, 10);
    assert_problems (project, "behind-boss");
}

static void
test_formation_problems (void)
{
    g_autoptr (Project) project = scroller_empty_project (30);

    define (project, 0, HABITAT_AIR, STEP_DOWN)[ENEMY_PROPERTY_SPEED] = 2;
    define (project, 1, HABITAT_POWER_UP, STEP_DOWN);
    scroller_place_formation (project, 0, 0, 8)->values[FORMATION_PRIZE].number = 1;
    assert_problems (project, "");
    scroller_place_formation (project, 0, 1, 28);
    assert_problems (project, "formation-cut");
    scroller_place_formation (project, 0, 2, 11)->values[FORMATION_PRIZE].number = 1;
    assert_problems (project, "prizes-overlap formation-cut");
}

/* The clear check */

static void
assert_wins_on_machines (const Project *project, const Route *route)
{
    for (TargetId target = 0; target < N_TARGETS; target++) {
        g_autoptr (GError) error = NULL;
        Waypoint end;

        replayer_play (project, target, 0, route, &end, &error);
        g_assert_no_error (error);
        g_assert_cmpuint (end.outcome, ==, OUTCOME_WON);
    }
}

static void
test_bombs_a_way_through (void)
{
    g_autoptr (Project) project = scroller_empty_project (30);
    g_autoptr (Clearance) clearance = NULL;

    build_wall (project, 20, BROKEN_BY_BOMBS, 0);
    clearance = clear_check (project, 0, &patient);
    g_assert_cmpuint (clearance->verdict, ==, VERDICT_WON);
    g_assert_cmpuint (clearance->trace->n_deaths, ==, 0);
    g_clear_pointer (&clearance, clearance_free);
    build_wall (project, 20, BROKEN_BY_BOMBS, WALL);
    clearance = clear_check (project, 0, &patient);
    g_assert_cmpuint (clearance->verdict, ==, VERDICT_UNWINNABLE);
}

/* Only a shield gets the ship through the wall, which comes before the second checkpoint. */
static void
test_checkpoints_get_no_power_ups (void)
{
    g_autoptr (Project) project = scroller_empty_project (50);
    g_autoptr (Clearance) clearance = NULL;

    place (project, 0, HABITAT_POWER_UP, 4)[ENEMY_PROPERTY_GIFT] = GIVES_SHIELD;
    build_wall (project, 20, BROKEN_BY_NOTHING, 0);
    clearance = clear_check (project, 0, &(ClearOptions){ G_MAXINT, 300000 });
    g_assert_cmpuint (clearance->verdict, ==, VERDICT_WON);
    g_assert_cmpuint (clearance->checkpoints->len, ==, 2);
    g_assert_false (g_array_index (clearance->checkpoints, CheckpointProof, 0).is_won);
    g_assert_true (g_array_index (clearance->checkpoints, CheckpointProof, 1).is_won);
    g_assert_false (clearance_is_final (clearance, project));
}

/* A new game */

static void
test_ready_made_types (void)
{
    g_autoptr (Project) project = game_new_project (&scroller_game, "Title");
    g_autoptr (Clearance) clearance = NULL;
    guint32 gifts = 0;

    g_assert_false (scroller_is_deep (project));
    for (guint type = FIRST_READY_MADE; type < SCROLLER_ENEMY_TYPES; type++) {
        const guint habitat = enemy_habitat (project, type);

        if (habitat == HABITAT_LARGE_BOSS)
            paint (project, LAYER_SPAWNS, SHIP_COLUMN, project_level (project, 0)->height - 1,
                   type + 1);
        else if (habitat != HABITAT_PART)
            paint (project, LAYER_SPAWNS, 2, 6 + 9 * (type - FIRST_READY_MADE), type + 1);
        gifts |= 1 << enemy_value (project, type, ENEMY_PROPERTY_GIFT);
    }
    g_assert_cmphex (gifts, ==, (2 << GIVES_LIFE) - 1);
    g_assert_cmphex (scroller_find_types (project, project_level (project, 0)) >> FIRST_READY_MADE,
                     ==, (1U << (NO_TYPE - FIRST_READY_MADE)) - 1);
    assert_problems (project, "");
    clearance = clear_check (project, 0, &patient);
    g_assert_cmpuint (clearance->verdict, ==, VERDICT_WON);
    g_assert_true (clearance_is_final (clearance, project));
    assert_wins_on_machines (project, clearance->route);
}

/* On the 5200 a piece's outer columns overlap its neighbours, so they are usually blank. */
static void
test_pixel_art_of_a_piece_fills_its_place (void)
{
    g_autoptr (Project) project = new_boss_stage (CORE_OPEN, ROLE_BREAKABLE);
    Art *art = project_edit_art (project, ART_A5200);

    for (guint type = 1; type <= 2; type++) {
        const SheetId id = { ART_ZX81_PIXELS, SCROLLER_SHEET_FIRST_ENEMY + type };
        const SheetKind *source = &art->kind->sheets[id.sheet];
        const gsize size = sheet_size (schema_sheet (project->schema, id));
        g_autofree guint8 *block = g_malloc (sheet_size (source));
        g_autofree guint8 *pixels = NULL;

        for (gsize i = 0; i < sheet_size (source); i++)
            block[i] = (i + 1) % source->width > 1;
        art_set_sheet (art, id.sheet, block);
        pixels = project_dup_sheet (project, id);
        g_assert_cmpint (count_present (pixels, size) > size * 95 / 100, ==,
                         enemy_habitat (project, type) == HABITAT_PART);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/scroller/deep/guns", test_guns);
    g_test_add_func ("/scroller/deep/speed-shield-and-life", test_speed_shield_and_life);
    g_test_add_func ("/scroller/deep/bomb", test_bomb);
    g_test_add_func ("/scroller/deep/breaking-tiles", test_breaking_tiles);
    g_test_add_func ("/scroller/deep/prize", test_prize_takes_the_whole_wave);
    g_test_add_func ("/scroller/deep/bursts", test_bursts_and_aimed_spreads);
    g_test_add_func ("/scroller/deep/boss-holds-the-map", test_boss_holds_the_map);
    g_test_add_func ("/scroller/deep/what-hurts-a-boss", test_what_hurts_a_boss);
    g_test_add_func ("/scroller/deep/guards-and-phases", test_guards_and_phases);
    g_test_add_func ("/scroller/deep/boss-problems", test_boss_problems);
    g_test_add_func ("/scroller/deep/formation-problems", test_formation_problems);
    g_test_add_func ("/scroller/deep/bombs-a-way-through", test_bombs_a_way_through);
    g_test_add_func ("/scroller/deep/checkpoints", test_checkpoints_get_no_power_ups);
    g_test_add_func ("/scroller/deep/ready-made", test_ready_made_types);
    g_test_add_func ("/scroller/deep/pixel-art", test_pixel_art_of_a_piece_fills_its_place);
    return g_test_run ();
}
