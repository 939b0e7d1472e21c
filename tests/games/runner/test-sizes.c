/* Levels that are not 28 by 16. This is compiled with RUNNER_SIZED, as is what it tests. */
#include "games/runner/a5200/field.h"
#include "games/runner/a5200/sized/symbols.h"
#include "games/runner/carry-over.h"
#include "games/runner/zx81/art.h"
#include "games/runner/zx81/screens.h"
#include "games/runner/zx81/sized/symbols.h"
#include "games/solving/clear-check.h"
#include "games/variants.h"
#include "link/link.h"
#include "play/trial.h"
#include "project/area.h"
#include "project/art-json.h"
#include "project/bands.h"
#include "project/reshape.h"
#include "support/a5200-player.h"
#include "support/lockstep.h"
#include "support/runner-invariants.h"
#include "support/runner-levels.h"
#include "support/zx81-player.h"

#define ALL_EVENTS (2 * EVENT_BURIED - 1)
#define N_SCENERY_COLOURS 4
#define PLAYER_COLOUR 4

/* The largest, KGoldrunner's, an odd number of cells, every height of cell, and the smallest. */
static const Cell sizes[] = { { 32, 22 }, { 28, 20 }, { 31, 17 }, { 30, 19 },
                              { 29, 21 }, { 32, 16 }, { 8, 8 } };

static const Game *
game_of_size (Cell size)
{
    return game_with_size (&runner_game, size.x, size.y, NULL);
}

static const Schema *
random_schema (GRand *random)
{
    const ShapeLimits *limits = runner_game.schema.limits;
    const Cell size = { g_rand_int_range (random, (int) limits->least_width, RUNNER_MAX_WIDTH + 1),
                        g_rand_int_range (random, (int) limits->least_height,
                                          RUNNER_MAX_HEIGHT + 1) };

    return &game_of_size (size)->schema;
}

static void
assert_walls_stand (void)
{
    for (int x = -1; x <= RUNNER_MAX_WIDTH; x++)
        for (int y = 0; y < RUNNER_COLUMN_SIZE; y++)
            if (x < 0 || x >= RUNNER_COLUMNS || y >= RUNNER_ROWS)
                g_assert_cmphex (RUNNER_CELL (runner, x, y) & (CELL_TERRAIN | CELL_GUARD), ==,
                                 TERRAIN_BLOCK);
}

/* Half way through each route, a cell is painted and the run is carried over. */
static void
test_invariants (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (3222);
    guint events = 0;

    for (guint round = 0; round < 400; round++) {
        g_autoptr (Level) level = runner_random_level (random_schema (random), random);
        g_autoptr (GByteArray) route = runner_random_route (level, 500, random);
        g_autoptr (Level) edited = level_copy (level);

        edited->tiles[g_rand_int_range (random, 0, (int) level_area (level))] =
            g_rand_int_range (random, 0, N_RUNNER_TILES);
        runner_load_level (level);
        for (guint tick = 0; tick < route->len; tick++) {
            if (tick == route->len / 2 && runner.outcome == OUTCOME_PLAYING) {
                RunnerState run = runner;

                g_assert_true (runner_carry_over (&run, level, edited));
                runner = run;
            }
            runner_tick (route->data[tick]);
            runner_assert_invariants ();
            events |= runner.events;
        }
        assert_walls_stand ();
    }
    g_assert_cmphex (events, ==, ALL_EVENTS);
}

static RulesReport
start (const Project *project, const Level *level)
{
    runner_load_level (level);
    return (RulesReport){ &runner, runner.outcome };
}

static RulesReport
tick (guint8 input)
{
    runner_tick (input);
    return (RulesReport){ &runner, runner.outcome, runner.events };
}

static const Rulebook rules = { start, tick };

#define LAYOUT(prefix)                                                                             \
    prefix##_RUNNER, prefix##_TICK_INPUT, prefix##_TICK_COUNT, offsetof (RunnerState, events) + 1

static const Rig rigs[] = {
    { "zx81-60hz", &rules, TARGET_ZX81, 60, LAYOUT (ZX81_SIZED) },
    { "5200", &rules, TARGET_A5200, 60, LAYOUT (A5200_SIZED) },
};

static guint
find_events (const Level *level, const GByteArray *route)
{
    guint events = 0;

    runner_load_level (level);
    for (guint i = 0; i < route->len; i++)
        events |= tick (route->data[i]).events;
    return events;
}

/* Plays the first random level whose route has the @wanted events. */
static void
wander (const Rig *rig, const Schema *schema, guint wanted, GRand *random, Coverage *coverage)
{
    g_autoptr (Project) project = project_new (schema, "");

    while (project_n_levels (project) == 0) {
        g_autoptr (Level) level = runner_random_level (schema, random);
        g_autoptr (GByteArray) route = runner_random_route (level, 600, random);

        if ((find_events (level, route) & wanted) == wanted) {
            project_insert_level (project, 0, level, NULL);
            run_in_lockstep (rig, project, 0, route, coverage);
        }
    }
}

static void
test_random_levels (gconstpointer rig)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (22);
    Coverage coverage = { 0 };

    for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
        wander (rig, &game_of_size (sizes[i])->schema, EVENT_RESPAWNED, random, &coverage);
    for (guint i = 0; i < (g_test_thorough () ? 500 : 10); i++) {
        const Schema *schema = random_schema (random);

        if (!runner_is_classic (schema))
            wander (rig, schema, 0, random, &coverage);
    }
    g_test_message ("%u ticks, at worst %.0f ms late", coverage.n_ticks, coverage.lateness * 1000);
    g_assert_cmphex (coverage.events, ==, ALL_EVENTS);
}

/* A buried guard finds no room from row 1 to the bottom, and so comes back in the top row. */
static void
test_respawn_wraps_round (gconstpointer rig)
{
    g_autoptr (Project) project = game_new_project (game_of_size ((Cell){ 31, 21 }), "");
    g_autoptr (GByteArray) route = g_byte_array_set_size (g_byte_array_new (), 240);
    Level *level = project_edit_level (project, 0);
    Coverage coverage = { 0 };

    memset (level->tiles, TILE_BRICK, level_area (level));
    g_assert_true (level_parse_row (level, 0, 0, "$@      &                    0", NULL));
    memset (route->data, 0, route->len);
    memset (route->data, INPUT_DIG_RIGHT, RUNNER_DIG_TICKS);
    run_in_lockstep (rig, project, 0, route, &coverage);
    g_assert_true (coverage.events & EVENT_RESPAWNED);
    g_assert_cmpuint (runner.guards[0].y, ==, 0);
}

static Clearance *
solve (const Project *project, guint level)
{
    return clear_check (project, level, &(ClearOptions){ .seconds = 600, .most_effort = 20000000 });
}

/* Returns how late the latest tick was. */
static double
win (const Rig *rig, const Project *project, guint level)
{
    g_autoptr (Clearance) clearance = solve (project, level);
    Coverage coverage = { 0 };

    g_assert_cmpint (clearance->verdict, ==, VERDICT_WON);
    run_in_lockstep (rig, project, level, clearance->route, &coverage);
    g_assert_cmphex (coverage.outcomes, ==, 1 << OUTCOME_WON);
    return coverage.lateness;
}

static void
test_new_games_are_won (gconstpointer rig)
{
    for (guint i = 0; i < G_N_ELEMENTS (sizes); i++) {
        g_autoptr (Project) project = game_new_project (game_of_size (sizes[i]), "");

        g_assert_cmpfloat (win (rig, project, 0), <, MOST_LATENESS_SECONDS);
    }
}

static void
test_enlarged_sample_is_won (gconstpointer rig)
{
    g_autoptr (Project) sample = game_new_sample (&runner_game);
    const Schema *largest = &game_of_size (sizes[0])->schema;

    g_assert_true (
        project_reshape (sample, largest, schema_usual_offset (RUNNER_WIDTH, largest), NULL));
    for (guint level = 0; level < project_n_levels (sample); level += 4)
        g_assert_cmpfloat (win (rig, sample, level), <, MOST_LATENESS_SECONDS);
}

static void
test_won_with_add_ons (void)
{
    g_autoptr (Project) project = game_new_project (game_of_size (sizes[0]), "");
    g_autoptr (Clearance) clearance = solve (project, 0);
    g_autoptr (Emulator) zx81 = emulator_new_loaded (project, TARGET_ZX81, ADD_ONS_ALL, 0, NULL);
    Coverage coverage = { 0 };

    emulator_show_level (zx81, zx81->engine);
    play_in_lockstep (&rigs[0], zx81, project, 0, clearance->route, &coverage);
    g_assert_cmphex (coverage.outcomes, ==, 1 << OUTCOME_WON);
}

/* The classic size keeps only the lowest 45, which would not reach the top row here. */
static void
test_escape_ladders_are_not_counted (gconstpointer rig)
{
    g_autoptr (Project) project = game_new_project (game_of_size (sizes[1]), "");
    g_autoptr (GPtrArray) problems = NULL;
    Level *level = project_edit_level (project, 0);

    memset (level->tiles + (gsize) 10 * level->width, TILE_ESCAPE_LADDER, (gsize) 2 * level->width);
    problems = game_check_level (project, 0);
    g_assert_cmpuint (problems->len, ==, 0);
    win (rig, project, 0);
}

static void
test_obstacle_in_last_cell (void)
{
    g_autoptr (Project) project = game_new_project (game_of_size (sizes[0]), "");
    g_autoptr (GPtrArray) problems = NULL;
    Level *level = project_edit_level (project, 0);
    const Cell last = { RUNNER_MAX_WIDTH - 1, RUNNER_MAX_HEIGHT - 1 };

    level_set (level, 0, last, TILE_GOLD);
    level_set (level, 0, (Cell){ last.x - 1, last.y - 1 }, TILE_LADDER);
    level_set (level, 0, (Cell){ last.x - 1, last.y - 2 }, TILE_LADDER);
    level_set (level, 0, (Cell){ last.x - 1, last.y }, TILE_BLOCK);
    level_set (level, 0, (Cell){ last.x, last.y - 1 }, TILE_BLOCK);
    problems = game_check_level (project, 0);
    g_assert_cmpuint (problems->len, ==, 1);
    g_assert_cmpstr (((Problem *) problems->pdata[0])->code, ==, "gold-out-of-reach");
    g_assert_true (cell_equal (((Problem *) problems->pdata[0])->cell, last));
}

static guint
resume_at_column (const Trial *trial, const Project *project, TargetId target)
{
    g_autoptr (Emulator) emulator = trial_boot (trial, project, target, ADD_ONS_NONE, 0, NULL);
    g_autoptr (Playlist) levels = playlist_new_range (0, 1);

    return (guint) trial_locate (trial, project, levels, emulator).x;
}

/* A paused run goes on, on either machine, until the size changes. */
static void
test_resuming (void)
{
    g_autoptr (Project) project = game_new_project (game_of_size (sizes[0]), "");
    g_autoptr (Emulator) zx81 = emulator_new_preview (project, TARGET_ZX81, 0, NULL);
    g_auto (Trial) trial = { .start = NO_CELL };
    const guint start_column = resume_at_column (&trial, project, TARGET_A5200);

    hold (zx81, CONTROL_RIGHT, 50);
    trial_pause (&trial, &(Played){ project, 0 }, zx81);
    g_assert_cmpuint (resume_at_column (&trial, project, TARGET_ZX81), >, start_column + 3);
    g_assert_cmpuint (resume_at_column (&trial, project, TARGET_A5200), >, start_column + 3);
    g_assert_true (project_reshape (project, &runner_game.schema,
                                    (Cell){ 0, RUNNER_HEIGHT - RUNNER_MAX_HEIGHT }, NULL));
    g_assert_cmpuint (resume_at_column (&trial, project, TARGET_A5200), ==, start_column);
}

/* Random scenery, with a player in the top left cell if @has_player. */
static Project *
new_scenery (Cell size, gboolean has_player, GRand *random)
{
    static const guint8 shown[] = { TILE_EMPTY, TILE_BLOCK,  TILE_BRICK,
                                    TILE_ROPE,  TILE_LADDER, TILE_GOLD };
    Project *project = game_new_project (game_of_size (size), "Quarry");
    Level *level = project_edit_level (project, 0);

    for (gsize i = 0; i < level_area (level); i++)
        level->tiles[i] = shown[g_rand_int_range (random, 0, G_N_ELEMENTS (shown))];
    level->tiles[0] = has_player ? TILE_PLAYER : TILE_BRICK;
    level->tiles[level->width] = TILE_BLOCK;
    return project;
}

static void
assert_zx81_shows (Emulator *zx81, const Project *project)
{
    const ScreenPlan plan = runner_zx81_plan_screen (project->schema);
    const Level *level = project_level (project, 0);

    for (guint i = 1; i < level_area (level); i++)
        g_assert_cmphex (
            screen_row (zx81,
                        plan.field_row + i / level->width)[plan.field_column + i % level->width],
            ==, runner_zx81_tile_character (project_art (project, ART_ZX81), level->tiles[i]));
}

/* No message, and no clearing of one, spoils the level or the status. Each size has a codec. */
static void
test_zx81_screen (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (81);

    for (guint i = 0; i < G_N_ELEMENTS (sizes); i++) {
        g_autoptr (Project) project = new_scenery (sizes[i], TRUE, random);
        g_autoptr (GBytes) tape =
            link_game (project, TARGET_ZX81, NULL, runner_game.codecs[i % 4], NULL);
        g_autoptr (Emulator) zx81 =
            emulator_new (MACHINE_ZX81, &(MachineSetup){ tape, NULL, 50, i }, NULL);

        hold_until (zx81, 0, TITLE_MESSAGE);
        hold_until (zx81, CONTROL_START, "MOVE TO START");
        assert_zx81_shows (zx81, project);
        hold (zx81, CONTROL_LEFT, 6);
        hold_until (zx81, CONTROL_PAUSE, "PAUSED");
        hold_until (zx81, CONTROL_PAUSE, sizes[i].y < RUNNER_MAX_HEIGHT ? "QUARRY" : "SCORE");
        g_assert_true (shows (zx81, "LIVES") && !shows (zx81, "PAUSED"));
        g_assert_true (shows_status (zx81, 0, project->lives, 1));
        assert_zx81_shows (zx81, project);
    }
}

static void
assert_cell_shows (Emulator *console, const Project *project, Cell cell)
{
    static const Sheet sheets[] = {
        [TILE_EMPTY] = SHEET_BRICK, [TILE_BLOCK] = SHEET_BLOCK,   [TILE_BRICK] = SHEET_BRICK,
        [TILE_ROPE] = SHEET_ROPE,   [TILE_LADDER] = SHEET_LADDER, [TILE_GOLD] = SHEET_GOLD
    };
    const Field field = runner_a5200_plan_field (project->schema);
    const Art *art = project_art (project, ART_A5200);
    const Level *level = project_level (project, 0);
    const guint8 tile = level_get (level, 0, cell);
    guint8 lines[CELL_HEIGHT];

    runner_a5200_choose_lines (art, sheets[tile], field.cell_height, lines);
    for (int y = 0; y < field.cell_height; y++)
        for (int x = 0; x < CELL_WIDTH; x++)
            g_assert_cmphex (
                pixel (console, field.left + cell.x * CELL_WIDTH + x,
                       field.line_of_row[cell.y] + y),
                ==,
                level_colour_at (level, art,
                                 runner_a5200_tile_pixels (art, tile)[lines[y] * CELL_WIDTH + x],
                                 cell.y));
}

/* With a band on every row, of as many colours as draw no warning. */
static void
test_5200_screen (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (5200);

    for (guint i = 0; i < G_N_ELEMENTS (sizes); i++) {
        g_autoptr (Project) project = new_scenery (sizes[i], FALSE, random);
        g_autoptr (Emulator) console = NULL;
        Level *level = project_edit_level (project, 0);

        for (guint row = 0; row < level->height; row++) {
            Band band = band_new (row);

            for (guint colour = 1; colour < N_SCENERY_COLOURS; colour++)
                band.colours[(colour + row) % N_SCENERY_COLOURS] = g_rand_int (random) & 0xFE;
            level_set_band (level, band);
        }
        console = emulator_new_preview (project, TARGET_A5200, 0, NULL);
        for (int cell = 0; cell < (int) level_area (level); cell++)
            assert_cell_shows (console, project, area_cell (level_bounds (level), cell));
    }
}

/* The last register that the band sets is the player's, and he stands at the very left. */
static void
test_late_bands_are_reported (void)
{
    for (int width = 24; width <= RUNNER_MAX_WIDTH; width += 4) {
        for (guint n_scenery = 3; n_scenery <= N_SCENERY_COLOURS; n_scenery++) {
            g_autoptr (Project) project = game_new_project (game_of_size ((Cell){ width, 12 }), "");
            g_autoptr (GPtrArray) problems = problems_new ();
            g_autoptr (Emulator) console = NULL;
            const Field field = runner_a5200_plan_field (project->schema);
            Level *level = project_edit_level (project, 0);
            Band band = band_new (10);

            art_set (project->art->pdata[ART_A5200], SHEET_PLAYER_STANDING, 0,
                     (PLAYER_WIDTH - CELL_WIDTH) / 2, 0, 1);
            g_assert_true (level_parse_row (level, 0, band.row, "&  $", NULL));
            memset (band.colours, 0x22, n_scenery);
            band.colours[PLAYER_COLOUR] = 0x7A;
            level_set_band (level, band);
            runner_a5200_check_bands (level, problems);
            console = emulator_new_preview (project, TARGET_A5200, 0, NULL);
            g_assert_cmpuint (problems->len, ==,
                              pixel (console, field.left, field.line_of_row[band.row]) != 0x7A);
        }
    }
}

/* A rope is one line, and must not be among those that a short cell leaves out. */
static void
test_thin_lines_stay (void)
{
    g_autoptr (Art) art = art_new_default (&runner_a5200_art);

    for (guint rope = 0; rope < CELL_HEIGHT; rope++) {
        guint8 lines[CELL_HEIGHT];

        for (guint i = 0; i < CELL_WIDTH * CELL_HEIGHT; i++)
            art_set (art, SHEET_ROPE, 0, i % CELL_WIDTH, i / CELL_WIDTH, i / CELL_WIDTH == rope);
        runner_a5200_choose_lines (art, SHEET_ROPE, 8, lines);
        g_assert_nonnull (memchr (lines, (int) rope, 8));
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/sizes/invariants", test_invariants);
    g_test_add_func ("/sizes/obstacle-in-last-cell", test_obstacle_in_last_cell);
    g_test_add_func ("/sizes/resuming", test_resuming);
    g_test_add_func ("/sizes/zx81/add-ons", test_won_with_add_ons);
    g_test_add_func ("/sizes/zx81/screen", test_zx81_screen);
    g_test_add_func ("/sizes/5200/late-bands", test_late_bands_are_reported);
    g_test_add_func ("/sizes/5200/screen", test_5200_screen);
    g_test_add_func ("/sizes/5200/thin-lines", test_thin_lines_stay);
    lockstep_add_test (rigs, G_N_ELEMENTS (rigs), "random-levels", test_random_levels);
    lockstep_add_test (rigs, G_N_ELEMENTS (rigs), "respawn", test_respawn_wraps_round);
    lockstep_add_test (rigs, G_N_ELEMENTS (rigs), "new-games", test_new_games_are_won);
    lockstep_add_test (rigs, G_N_ELEMENTS (rigs), "enlarged-sample", test_enlarged_sample_is_won);
    lockstep_add_test (rigs, G_N_ELEMENTS (rigs), "escape-ladders",
                       test_escape_ladders_are_not_counted);
    return g_test_run ();
}
