/* What a tape does with a ZX81's add-ons, apart from the pixel art in test-characters.c. */
#include "games/art/art-edit.h"
#include "games/art/chroma-colours.h"
#include "games/dungeon/dungeon.h"
#include "games/dungeon/rules.h"
#include "games/runner/runner.h"
#include "games/scroller/scroller.h"
#include "machines/zx81/charset.h"
#include "machines/zx81/program.h"
#include "support/add-ons.h"
#include "support/adventures.h"
#include "support/art.h"
#include "support/hearing.h"
#include "support/lockstep.h"
#include "support/runner-levels.h"
#include "support/scroller-levels.h"

#include <math.h>

#define FRAME_LIMIT 600
#define TAP_FRAMES 6
#define WIDTH (ZX81_COLUMNS * ZX81_GLYPH_SIZE)
#define HEIGHT (ZX81_ROWS * ZX81_GLYPH_SIZE)
#define HINT "CHOOSE KEYS K"
#define CLASSIC "runner/classic.txt"
#define LEAST_STATE_SIZE 160 /* of the three rulebooks' */

static const Engine *
engine_of (const Project *project)
{
    return game_engine (project, TARGET_ZX81);
}

static Emulator *
switch_project_on (const Project *project, AddOns add_ons, int hz)
{
    g_autoptr (GBytes) image = link_with_extras (project, EXTRAS_ALL);

    return switch_on_with (image, add_ons, hz);
}

static gboolean
run_with_keys_to (Emulator *zx81, const char *keys, guint16 address, guint n_frames)
{
    while (n_frames--)
        if (machine_run_to (zx81->machine, zx81->state, find_keys (keys), address))
            return TRUE;
    return FALSE;
}

/* What a game that is ready plays its first tick with, or 0 if @keys do not start it. */
static guint8
read_input (const Project *project, const Emulator *ready, const char *keys)
{
    g_autoptr (Emulator) zx81 = emulator_copy (ready);

    hold (zx81, 0, TAP_FRAMES);
    if (!run_with_keys_to (zx81, keys, engine_of (project)->tick_address, 2 * TAP_FRAMES))
        return 0;
    return *ram_at (zx81, engine_of (project)->input_address);
}

static void
test_keys_are_chosen (gconstpointer data)
{
    static const struct {
        const char *prompt, *key;
        Controls control;
    } choices[] = {
        { "LEFT?", "J", CONTROL_LEFT },
        { "RIGHT?", "K", CONTROL_RIGHT },
        { "UP?", "5", CONTROL_UP },
        { "DOWN?", "SHIFT", CONTROL_DOWN },
        { "PAUSE?", "P" },
        { "GIVE UP?", "G" },
    };
    const Game *game = data;
    const gboolean has_two_actions = game != &scroller_game;
    g_autoptr (Project) project = game_new_project (game, "Keys");
    g_autoptr (Emulator) zx81 = switch_project_on (project, ADD_ON_JOYSTICK, 50);

    g_assert_true (shows (zx81, HINT));
    press_keys (zx81, "K", 3 * TAP_FRAMES);
    press_keys (zx81, "H", TAP_FRAMES);
    if (has_two_actions)
        press_keys (zx81, "B", TAP_FRAMES);
    for (guint i = 0; i < G_N_ELEMENTS (choices); i++) {
        press_keys (zx81, "H", TAP_FRAMES); /* which is taken */
        g_assert_true (shows (zx81, choices[i].prompt));
        press_keys (zx81, choices[i].key, TAP_FRAMES);
    }
    hold (zx81, 0, 2 * TAP_FRAMES);
    g_assert_true (shows (zx81, TITLE_MESSAGE) && shows (zx81, HINT));
    g_assert_true (run_with_keys_to (zx81, "0", engine_of (project)->ready_address, FRAME_LIMIT));

    for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
        g_assert_cmphex (read_input (project, zx81, choices[i].key), ==, choices[i].control);
    g_assert_cmphex (read_input (project, zx81, "H"), ==, CONTROL_ACTION_LEFT);
    g_assert_cmphex (read_input (project, zx81, "B"), ==,
                     has_two_actions ? CONTROL_ACTION_RIGHT : 0);
    g_assert_cmphex (read_input (project, zx81, "8+O+Q+A+Z+X+N+SPACE"), ==, 0);
    g_assert_cmphex (read_input (project, zx81, "STICK-UP+J"), ==, CONTROL_UP | CONTROL_LEFT);
    press_keys (zx81, "J", TAP_FRAMES);
    press_keys (zx81, "P", TAP_FRAMES);
    g_assert_true (shows (zx81, "PAUSED"));
    g_assert_true (run_with_keys_to (zx81, "G", engine_of (project)->ready_address, FRAME_LIMIT));
}

/* The game has overwritten the code by then. */
static void
test_keys_are_offered_once (gconstpointer data)
{
    g_autoptr (Project) project = game_new_project (data, "Keys");
    g_autoptr (Emulator) zx81 = NULL;

    project->lives = 1;
    zx81 = switch_project_on (project, ADD_ONS_ALL, 50);
    g_assert_true (run_with_keys_to (zx81, "0", engine_of (project)->ready_address, FRAME_LIMIT));
    hold (zx81, 0, TAP_FRAMES);
    press_keys (zx81, "R", TAP_FRAMES);
    hold_until (zx81, 0, TITLE_MESSAGE);
    press_keys (zx81, "K", 3 * TAP_FRAMES);
    g_assert_true (shows (zx81, TITLE_MESSAGE) && !shows (zx81, HINT));
    g_assert_true (run_with_keys_to (zx81, "0", engine_of (project)->ready_address, FRAME_LIMIT));
}

static void
test_joystick (gconstpointer data)
{
    static const char *const moves[] = { "STICK-LEFT", "STICK-RIGHT", "STICK-UP", "STICK-DOWN" };
    g_autoptr (Project) project = game_new_project (data, "Stick");
    g_autoptr (Emulator) zx81 = switch_project_on (project, ADD_ON_JOYSTICK, 50);

    g_assert_true (
        run_with_keys_to (zx81, "STICK-FIRE", engine_of (project)->ready_address, FRAME_LIMIT));
    for (guint bit = 0; bit < G_N_ELEMENTS (moves); bit++)
        g_assert_cmphex (read_input (project, zx81, moves[bit]), ==, 1 << bit);
    g_assert_cmphex (read_input (project, zx81, "Q"), ==, CONTROL_UP);
    g_assert_cmphex (read_input (project, zx81, "STICK-FIRE+STICK-RIGHT"), ==,
                     data == &runner_game ? CONTROL_ACTION_RIGHT
                                          : CONTROL_ACTION_LEFT | CONTROL_RIGHT);
}

static gboolean
pictures_equal (const Emulator *a, const Emulator *b)
{
    for (guint i = 0; i < WIDTH * HEIGHT; i++)
        if (pixel_at (a, i % WIDTH, i / WIDTH) != pixel_at (b, i % WIDTH, i / WIDTH))
            return FALSE;
    return TRUE;
}

/* Over two seconds, whether the picture stays the same. */
static gboolean
is_steady (Emulator *zx81)
{
    g_autoptr (Emulator) before = emulator_copy (zx81);
    gboolean is_same = TRUE;

    for (guint look = 0; look < 10; look++) {
        hold (zx81, 0, 10);
        is_same &= pictures_equal (before, zx81);
    }
    return is_same;
}

static Emulator *
show_first_level (const Project *project, AddOns add_ons)
{
    g_autoptr (Emulator) zx81 = switch_project_on (project, add_ons, 50);

    g_assert_true (
        emulator_run_to (zx81, CONTROL_START, engine_of (project)->ready_address, TAP_FRAMES) ||
        run_past_stories (zx81, engine_of (project)->ready_address));
    return freeze_at (zx81, engine_of (project)->ready_address);
}

static void
test_question (void)
{
    static const struct {
        AddOns add_ons;
        gboolean is_asked, is_readable;
    } cases[] = {
        { 0 },
        { ADD_ON_CHROMA | ADD_ON_AY },
        { ADD_ON_CHROMA | ADD_ON_UDG },
        { ADD_ON_UDG, TRUE, TRUE },
        { ADD_ON_JOYSTICK, TRUE, FALSE },
        { ADD_ON_JOYSTICK | ADD_ON_CHROMA, TRUE, FALSE },
    };
    g_autoptr (Project) project = game_new_project (&scroller_game, "Asked");
    g_autoptr (GBytes) image = link_with_extras (project, EXTRAS_ALL);
    g_autoptr (Emulator) stock = show_first_level (project, 0);
    g_autoptr (Emulator) refused = show_first_level (project, ADD_ON_JOYSTICK);
    g_autoptr (Emulator) accepted = show_first_level (project, ADD_ON_UDG);

    for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
        g_autoptr (Emulator) zx81 = emulator_new (
            MACHINE_ZX81, &(MachineSetup){ image, .add_ons = cases[i].add_ons }, NULL);

        hold (zx81, 0, SETUP_FRAMES / 2);
        g_assert_cmpint (shows (zx81, TITLE_MESSAGE), !=, cases[i].is_asked);
        g_assert_cmpint (is_steady (zx81), ==, cases[i].is_readable || !cases[i].is_asked);
    }
    g_assert_true (pictures_equal (stock, refused));
    g_assert_false (pictures_equal (stock, accepted));
}

/* Within each character, what was white is lighter than what was black. */
static void
test_colour_keeps_shapes (gconstpointer data)
{
    g_autoptr (Project) project = game_new_sample (data);
    g_autoptr (Emulator) stock = show_first_level (project, 0);
    g_autoptr (Emulator) coloured = show_first_level (project, ADD_ON_CHROMA);
    guint colours = 0;

    for (guint cell = 0; cell < ZX81_COLUMNS * ZX81_ROWS; cell++) {
        int darkest_white = G_MAXINT / 2, lightest_black = G_MININT / 2;

        for (guint i = 0; i < ZX81_GLYPH_SIZE * ZX81_GLYPH_SIZE; i++) {
            const guint x = cell % ZX81_COLUMNS * ZX81_GLYPH_SIZE + i % ZX81_GLYPH_SIZE;
            const guint y = cell / ZX81_COLUMNS * ZX81_GLYPH_SIZE + i / ZX81_GLYPH_SIZE;
            const int lightness = chroma_lightness (pixel_at (coloured, x, y));

            if (pixel_at (stock, x, y))
                lightest_black = MAX (lightest_black, lightness);
            else
                darkest_white = MIN (darkest_white, lightness);
            colours |= 1U << pixel_at (coloured, x, y) % CHROMA_BRIGHT;
        }
        g_assert_cmpint (darkest_white - lightest_black, >=, 20);
    }
    g_assert_cmpint (__builtin_popcount (colours), >=, 4);
}

static guint
count_pixels (const Emulator *zx81, guint8 colour)
{
    guint count = 0;

    for (guint i = 0; i < WIDTH * HEIGHT; i++)
        count += pixel_at (zx81, i % WIDTH, i / WIDTH) == colour;
    return count;
}

static void
test_painted_colour_is_shown (void)
{
    const guint8 magenta = 0xB;
    g_autoptr (Project) project = game_new_sample (&runner_game);
    const SheetId ladder = sheet_by_key (project->schema, ART_ZX81_PIXELS, "ladder");
    g_autofree guint8 *pixels = project_dup_sheet (project, ladder);

    for (guint is_painted = FALSE; is_painted <= TRUE; is_painted++) {
        g_autoptr (Emulator) coloured = show_first_level (project, ADD_ON_CHROMA);
        g_autoptr (Emulator) expanded = show_first_level (project, ADD_ONS_ALL);

        g_assert_cmpint (count_pixels (coloured, magenta) > 0, ==, is_painted);
        g_assert_cmpint (count_pixels (expanded, magenta) > 0, ==, is_painted);
        for (guint i = 0; i < ZX81_GLYPH_SIZE * ZX81_GLYPH_SIZE; i++)
            pixels[i] = pixels[i] % CHROMA_BRIGHT ? magenta : pixels[i];
        art_edit_draw (project, ladder, pixels);
    }
}

/* On a floor that is half of his own colour, the hero is given a dark ground. */
static void
test_hero_stands_out (void)
{
    const guint8 yellow = 0xE, green = 0xC;
    g_autoptr (Project) project = game_new_project (&dungeon_game, "Hidden");
    const SheetId hero = sheet_by_key (project->schema, ART_ZX81_PIXELS, "hero");
    g_autofree guint8 *figure = project_dup_sheet (project, hero);
    g_autoptr (Emulator) zx81 = NULL;
    guint8 floor[4 * ZX81_GLYPH_SIZE * ZX81_GLYPH_SIZE];
    guint n_dark = 0;

    for (gsize i = 0; i < sheet_size (schema_sheet (project->schema, hero)); i++)
        figure[i] = figure[i] ? yellow : 0;
    for (gsize i = 0; i < sizeof floor; i++)
        floor[i] = i % 8 < 3 ? yellow : green;
    art_edit_draw (project, hero, figure);
    for (SheetId id = { ART_ZX81_PIXELS }; id.sheet <= PICTURE_SHUT; id.sheet++)
        art_edit_draw (project, id, floor);
    zx81 = show_first_level (project, ADD_ONS_ALL);
    for (guint i = 0; i < WIDTH * 2 * ROOM_ROWS * ZX81_GLYPH_SIZE; i++)
        n_dark += pixel_at (zx81, i % WIDTH, i / WIDTH) == 0;
    g_assert_cmpuint (n_dark, >, ZX81_GLYPH_SIZE * ZX81_GLYPH_SIZE);
}

/* The scroller's begins with the A of 440 Hz, and lasts 32 beats of 8 sixtieths. */
static void
test_title_tune (gconstpointer hz)
{
    const double semitone = exp2 (1 / 12.0);
    g_autoptr (Project) project = game_new_project (&scroller_game, "Tune");
    g_autoptr (GBytes) image = link_with_extras (project, EXTRAS_ALL);
    g_autoptr (Emulator) zx81 = emulator_new (
        MACHINE_ZX81, &(MachineSetup){ image, NULL, GPOINTER_TO_INT (hz), .add_ons = ADD_ON_AY },
        NULL);
    g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (gint16));
    double start;

    record_machine (zx81, 0, 6, samples);
    start = find_sound (samples, FALSE);
    g_assert_cmpfloat (strength_at (samples, start + 0.05, 0.125, 440), >,
                       4 * strength_at (samples, start + 0.05, 0.125, 440 * semitone));
    g_assert_cmpfloat (strength_at (samples, start + 0.05, 0.125, 440), >,
                       4 * strength_at (samples, start + 0.05, 0.125, 440 / semitone));
    /* The last note lasts 32 sixtieths, and fades away in 18. */
    g_assert_cmpfloat_with_epsilon (find_sound (samples, TRUE) - start, (32 * 8 - 32 + 18) / 60.0,
                                    0.15);
}

static void
test_events_are_heard (gconstpointer data)
{
    g_autoptr (Project) project = game_new_project (data, "Heard");
    g_autoptr (Emulator) zx81 = switch_project_on (project, ADD_ON_AY, 50);
    g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (gint16));

    g_assert_true (
        emulator_run_to (zx81, CONTROL_START, engine_of (project)->ready_address, FRAME_LIMIT));
    record_machine (zx81, 0, 1.2, samples);
    record_machine (zx81, 0, 0.5, g_array_set_size (samples, 0));
    g_assert_cmpfloat (find_sound (samples, FALSE), <, 0);
    record_machine (zx81, CONTROL_ACTION_LEFT, 0.4, samples);
    g_assert_cmpfloat (find_sound (samples, FALSE), >, 0);
}

/* When each tick of a sample's first half minute begins. */
static GArray *
time_ticks (const Project *project, Extras extras, const GByteArray *route)
{
    const Engine *engine = engine_of (project);
    g_autoptr (GBytes) image = link_with_extras (project, extras);
    g_autoptr (Emulator) zx81 = switch_on_with (image, 0, 60);
    GArray *times = g_array_new (FALSE, FALSE, sizeof (double));

    g_assert_true (emulator_run_to (zx81, CONTROL_START, engine->ready_address, FRAME_LIMIT));
    for (guint tick = 0; tick < MIN (route->len, 600); tick++) {
        g_assert_true (emulator_run_to (zx81, CONTROL_DOWN, engine->tick_address, FRAME_LIMIT));
        g_array_append_vals (times, &(double){ zx81->machine->seconds (zx81->state) }, 1);
        *ram_at (zx81, engine->input_address) = route->data[tick];
    }
    return times;
}

/* At 60 Hz, where it has least time to spare. A tick may slip by a frame, but no more. */
static void
test_stock_machine_keeps_its_speed (gconstpointer data)
{
    g_autoptr (Project) project = game_new_sample (data);
    g_autoptr (GByteArray) route = win_sample (project, 0);
    g_autoptr (GArray) bare = time_ticks (project, 0, route);
    g_autoptr (GArray) full = time_ticks (project, EXTRAS_ALL, route);
    const double *before = (double *) bare->data, *after = (double *) full->data;

    for (guint tick = 0; tick < bare->len; tick++)
        g_assert_cmpfloat (after[tick] - after[0], <, before[tick] - before[0] + 1.5 / 60);
}

static Extras
find_left_out (const Project *project, const ExportOptions *options)
{
    return link_measure_export (project, TARGET_ZX81, options).left_out;
}

/* As a game grows it loses extras, and is refused only when it would be without them. */
static void
test_extras_give_way (void)
{
    g_autoptr (Project) project = game_new_project (&runner_game, "Growing");
    const ExportOptions options = { .codec = &raw_codec };
    Extras left_out = 0;

    while (link_budget (project, TARGET_ZX81, NULL, &raw_codec).n_fitting ==
           project_n_levels (project)) {
        const Budget budget = link_budget (project, TARGET_ZX81, NULL, &raw_codec);

        if (budget.capacity - budget.engine - budget.levels < 2000) {
            g_autoptr (GBytes) image = link_export (project, TARGET_ZX81, &options, NULL);
            g_autoptr (Emulator) zx81 = switch_on_with (image, ADD_ONS_ALL, 50);

            g_assert_cmpuint (g_bytes_get_size (image), <=, ZX81_MAX_PROGRAM_SIZE);
            g_assert_true (emulator_run_to (zx81, CONTROL_START, engine_of (project)->ready_address,
                                            FRAME_LIMIT));
            g_assert_cmphex (find_left_out (project, &options) & left_out, ==, left_out);
            left_out |= find_left_out (project, &options) & EXTRA_SOUND;
        }
        project_insert_level (project, 0, project_level (project, 0), NULL);
    }
    g_assert_cmphex (left_out, ==, EXTRA_SOUND);

    /* Left to choose, the export takes a codec that leaves room. */
    project_remove_level (project, 0);
    g_assert_cmphex (find_left_out (project, &(ExportOptions){ 0 }), ==, 0);
}

static void
test_samples_have_room (void)
{
    for (const Game *const *game = game_list (); *game; game++) {
        g_autoptr (Project) sample = game_new_sample (*game);

        g_assert_cmphex (find_left_out (sample, &(ExportOptions){ 0 }), ==,
                         *game == &runner_game ? 0 : EXTRA_SOUND);
    }
}

static void
test_classic_levels_have_room (void)
{
    g_autoptr (Project) project = runner_project_from_reference (CLASSIC);

    if (project)
        g_assert_cmphex (find_left_out (project, &(ExportOptions){ 0 }) & ~EXTRA_SOUND, ==, 0);
}

static Project *
new_random_game (GRand *random, guint kind)
{
    Project *project = kind == 0   ? game_new_sample (&runner_game)
                       : kind == 1 ? scroller_random_project (random, 40)
                       : kind == 2 ? dungeon_random_project (random, 3, 2)
                                   : adventure_new_random (random, 3, 2);
    const ArtKind *art = project->schema->art[ART_ZX81_PIXELS];

    for (SheetId id = { ART_ZX81_PIXELS }; id.sheet < art->n_sheets;
         id.sheet += g_rand_int_range (random, 1, 12)) {
        g_autofree guint8 *pixels = project_dup_sheet (project, id);

        for (gsize i = 0; i < sheet_size (&art->sheets[id.sheet]); i++)
            pixels[i] = g_rand_int_range (random, 0, CHROMA_COLOURS);
        art_edit_draw (project, id, pixels);
    }
    return project;
}

/* Every emulator here is in strict mode. The add-ons must not change how the game goes either. */
static void
test_random_games (void)
{
    for (guint seed = 0; seed < (g_test_thorough () ? 200 : 8); seed++) {
        g_autoptr (GRand) random = g_rand_new_with_seed (seed);
        g_autoptr (Project) project = new_random_game (random, seed % 4);
        const Engine *engine = engine_of (project);
        g_autoptr (GBytes) image = link_preview_with_add_ons (project, TARGET_ZX81, 0, NULL);
        g_autoptr (Emulator) stock = emulator_new (MACHINE_ZX81, &(MachineSetup){ image }, NULL);
        g_autoptr (Emulator) expanded = emulator_new (
            MACHINE_ZX81,
            &(MachineSetup){ image, NULL, seed / 4 % 2 ? 60 : 50, .add_ons = ADD_ONS_ALL }, NULL);
        guint8 input = 0;

        for (guint tick = 0; tick < 150; tick++) {
            g_assert_true (
                emulator_run_to (stock, CONTROL_DOWN, engine->tick_address, FRAME_LIMIT) ||
                run_past_stories (stock, engine->tick_address));
            g_assert_true (
                emulator_run_to (expanded, CONTROL_DOWN, engine->tick_address, FRAME_LIMIT) ||
                run_past_stories (expanded, engine->tick_address));
            g_assert_cmpmem (ram_at (stock, engine->run_memory.state), LEAST_STATE_SIZE,
                             ram_at (expanded, engine->run_memory.state), LEAST_STATE_SIZE);
            input = tick % 8 ? input : g_rand_int_range (random, 0, 0x20);
            *ram_at (stock, engine->input_address) = *ram_at (expanded, engine->input_address) =
                input;
        }
    }
}

/* The extras share BASIC's variables with the levels that lie above 8000h. */
static void
test_32k_game (void)
{
    g_autoptr (Project) project = game_new_sample (&runner_game);
    const ExportOptions options = { .codec = &raw_codec, .expanded = TRUE };
    g_autoptr (GBytes) image = NULL;
    g_autoptr (Emulator) zx81 = NULL;

    while (project_n_levels (project) < 40)
        project_insert_level (project, 0, project_level (project, 0), NULL);
    image = link_export (project, TARGET_ZX81, &options, NULL);
    g_assert_cmpint (zx81_program_ram_kb (image), ==, 32);
    zx81 = switch_on_with (image, ADD_ONS_ALL, 50);
    g_assert_true (shows (zx81, HINT));
    press_keys (zx81, "5", TAP_FRAMES);
    g_assert_true (
        emulator_run_to (zx81, CONTROL_START, engine_of (project)->ready_address, FRAME_LIMIT));
    g_assert_true (shows_status (zx81, 0, project->lives, 40));
}

static void
add_for_each_game (const char *name, GTestDataFunc test)
{
    for (const Game *const *game = game_list (); *game; game++) {
        g_autofree char *path = g_strdup_printf ("/add-ons/%s/%s", name, (*game)->schema.key);

        g_test_add_data_func (path, *game, test);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_for_each_game ("keys", test_keys_are_chosen);
    add_for_each_game ("keys-once", test_keys_are_offered_once);
    add_for_each_game ("joystick", test_joystick);
    add_for_each_game ("colour", test_colour_keeps_shapes);
    add_for_each_game ("events", test_events_are_heard);
    add_at_both_rates ("/add-ons/title-tune", test_title_tune);
    g_test_add_data_func ("/add-ons/speed/runner", &runner_game,
                          test_stock_machine_keeps_its_speed);
    g_test_add_data_func ("/add-ons/speed/scroller", &scroller_game,
                          test_stock_machine_keeps_its_speed);
    g_test_add_func ("/add-ons/random-games", test_random_games);
    g_test_add_func ("/add-ons/32k", test_32k_game);
    g_test_add_func ("/add-ons/hero-stands-out", test_hero_stands_out);
    g_test_add_func ("/add-ons/question", test_question);
    g_test_add_func ("/add-ons/painted-colour", test_painted_colour_is_shown);
    g_test_add_func ("/add-ons/room/giving-way", test_extras_give_way);
    g_test_add_func ("/add-ons/room/samples", test_samples_have_room);
    g_test_add_func ("/add-ons/room/classic", test_classic_levels_have_room);
    return g_test_run ();
}
