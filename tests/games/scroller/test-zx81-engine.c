/* The ZX81 scroller as a player meets it: through its keys and its screen. */
#include "games/scroller/zx81/art.h"
#include "games/scroller/zx81/symbols.h"
#include "link/link.h"
#include "machines/zx81/charset.h"
#include "machines/zx81/program.h"
#include "support/add-ons.h"
#include "support/scroller-levels.h"
#include "support/zx81-player.h"

#define FIELD_COLUMNS (SCROLLER_COLUMNS * TILE_COLUMNS)
#define FIELD_ROWS ((FIELD_BOTTOM - FIELD_TOP) / CHARACTER_SIZE)
#define LEAST_ROOM_FOR_STAGES 7000
#define STACK_MARGIN 64

enum {
    EDGE_LEFT = 1,
    EDGE_RIGHT = 2,
    EDGE_TOP = 4,
    EDGE_BOTTOM = 8,
    ALL_EDGES = 15
};

typedef struct {
    guint8 cells[FIELD_ROWS][FIELD_COLUMNS];
    guint edges_crossed; /* by sprites */
} Field;

static ScrollerState
state (Emulator *zx81)
{
    ScrollerState copy = { 0 };

    memcpy (&copy, ram_at (zx81, SCROLLER_ZX81_SCROLLER), offsetof (ScrollerState, events));
    return copy;
}

/* Keeps the ship alive, while letting it blink. */
static void
renew_shield (Emulator *zx81)
{
    guint8 *shield = ram_at (zx81, SCROLLER_ZX81_SCROLLER + offsetof (ScrollerState, shield));

    if (*shield < 10)
        *shield += 20;
}

static void
hold_key (Emulator *zx81, const char *name, guint n_frames)
{
    guint key = 0;

    while (!g_str_equal (zx81->machine->key_names[key], name))
        key++;
    while (n_frames-- > 0)
        machine_run_frame (zx81->machine, zx81->state, (MachineKeys) 1 << key);
}

/* The picture that a state should make */

static void
compose_sheet (Field *field, const Art *art, guint sheet, guint frame, Cell at, guint8 ink)
{
    const SheetKind *kind = &art->kind->sheets[sheet];

    for (guint i = 0; i < sheet_frame_size (kind); i++) {
        int x = (at.x >> 2) - FIELD_LEFT / CHARACTER_SIZE + (int) (i % kind->width);
        int y = (at.y >> 2) - FIELD_TOP / CHARACTER_SIZE + (int) (i / kind->width);
        guint edges = (x < 0) * EDGE_LEFT | (x >= FIELD_COLUMNS) * EDGE_RIGHT | (y < 0) * EDGE_TOP |
                      (y >= FIELD_ROWS) * EDGE_BOTTOM;
        guint8 code = art_frame (art, sheet, frame)[i];

        if (kind->group == GROUP_SPRITES)
            field->edges_crossed |= edges;
        if (!edges && (code != ZX81_SPACE || kind->width != SPRITE_CHARACTERS))
            field->cells[y][x] = code ^ ink;
    }
}

static void
compose_enemies (Field *field, const Project *project, const ScrollerState *now, guint frame,
                 gboolean on_ground)
{
    for (guint n = 0; n < SCROLLER_MAX_ENEMIES; n++) {
        guint i = on_ground ? n : SCROLLER_MAX_ENEMIES - 1 - n;
        const Definition *type =
            definitions_get (project->definitions, LAYER_SPAWNS, now->enemy_type[i] + 1);
        gboolean alive = now->enemy_state[i] == ENEMY_ALIVE;

        if (now->enemy_state[i] != ENEMY_ABSENT &&
            (type->values[ENEMY_PROPERTY_HABITAT] == HABITAT_GROUND) == on_ground)
            compose_sheet (field, project_art (project, ART_ZX81),
                           alive ? SCROLLER_SHEET_FIRST_ENEMY + now->enemy_type[i]
                                 : SCROLLER_SHEET_EXPLOSION,
                           frame, (Cell){ now->enemy_x[i], now->enemy_y[i] },
                           alive && now->enemy_flash[i] ? ZX81_INVERSE : 0);
    }
}

static Field
compose (const Project *project, Emulator *zx81)
{
    const Art *art = project_art (project, ART_ZX81);
    ScrollerState now = state (zx81);
    guint frame = shown_page (zx81) == SCROLLER_ZX81_SECOND_PAGE;
    Field field = { 0 };

    for (int n = 0; n < KEPT_ROWS; n++)
        for (int x = 0; x < SCROLLER_COLUMNS; x++)
            compose_sheet (&field, art, now.rows[(now.newest_row - n) & (KEPT_ROWS - 1)][x], 0,
                           (Cell){ FIELD_LEFT + x * TILE_WIDTH, now.newest_top + n * TILE_HEIGHT },
                           0);
    compose_enemies (&field, project, &now, frame, TRUE);
    compose_enemies (&field, project, &now, frame, FALSE);
    for (guint i = 0; i < SCROLLER_MAX_SHOTS; i++)
        if (now.shot_y[i])
            compose_sheet (&field, art, SCROLLER_GLYPHS_SHOT, frame,
                           (Cell){ now.shot_x[i], now.shot_y[i] }, 0);
    if (now.shield % 4 != 1)
        compose_sheet (&field, art, SCROLLER_SHEET_SHIP, frame, (Cell){ now.ship_x, now.ship_y },
                       0);
    for (guint i = 0; i < SCROLLER_MAX_BULLETS; i++)
        if (now.bullet_y[i])
            compose_sheet (&field, art, SCROLLER_GLYPHS_BULLET, frame,
                           (Cell){ now.bullet_x[i], now.bullet_y[i] }, 0);
    return field;
}

static gboolean
shows_field (Emulator *zx81, const Field *field)
{
    return television_shows (zx81, (Cell){ SCROLLER_ZX81_FIELD_COLUMN, SCROLLER_ZX81_FIELD_ROW },
                             FIELD_COLUMNS, FIELD_ROWS, (const guint8 *) field->cells);
}

/* And that nothing has strayed out of the field since @before, a copy of the emulator. */
static void
assert_pages_well_formed (Emulator *zx81, Emulator *before)
{
    const guint16 pages[] = { SCROLLER_ZX81_FIRST_PAGE, SCROLLER_ZX81_SECOND_PAGE };

    for (guint page = 0; page < G_N_ELEMENTS (pages); page++) {
        const guint8 *code = ram_at (zx81, pages[page]);

        g_assert_cmphex (*code++, ==, ZX81_NEWLINE);
        for (guint y = 0; y < ZX81_ROWS; y++) {
            for (guint x = 0; x < ZX81_COLUMNS; x++, code++) {
                gboolean in_field = x - SCROLLER_ZX81_FIELD_COLUMN < FIELD_COLUMNS &&
                                    y - SCROLLER_ZX81_FIELD_ROW < FIELD_ROWS;

                g_assert_true (zx81_code_is_displayable (*code));
                if (!in_field && y > 0 && y != SCROLLER_ZX81_STATUS_ROW)
                    g_assert_cmphex (*code, ==, screen_row (before, y)[x]);
            }
            g_assert_cmphex (*code++, ==, ZX81_NEWLINE);
        }
    }
}

/* Every frame is wholly the picture of the last tick, or of the one before if it has only just
 * been replaced. */
static void
test_pictures (gconstpointer hz)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (GPOINTER_TO_INT (hz));
    guint edges_crossed = 0;

    for (guint game = 0; game < 4; game++) {
        g_autoptr (Project) project = scroller_random_project (random, 100);
        g_autoptr (Emulator) zx81 = NULL;
        g_autoptr (Emulator) ready = NULL;
        Controls controls = CONTROL_DOWN;
        Field older, newer;

        for (guint sheet = 0; sheet < N_SCROLLER_GLYPH_SHEETS; sheet++)
            if (sheet != SCROLLER_SHEET_TITLE)
                draw_at_random (project, sheet, random);
        zx81 = get_ready (project, GPOINTER_TO_INT (hz));
        ready = emulator_copy (zx81);
        older = newer = compose (project, zx81);
        for (guint tick = 0; tick < 300;) {
            if (machine_run_to (zx81->machine, zx81->state,
                                zx81->machine->keys_for_controls (controls),
                                SCROLLER_ZX81_TICK_BEGINS)) {
                newer = compose (project, zx81);
                edges_crossed |= newer.edges_crossed;
                renew_shield (zx81);
                if (++tick % 8 == 0)
                    controls = g_rand_int_range (random, 0, 2 * CONTROL_ACTION_LEFT);
                continue;
            }
            g_assert_true (shows_field (zx81, &newer) || shows_field (zx81, &older));
            assert_pages_well_formed (zx81, ready);
            older = newer;
        }
    }
    g_assert_cmphex (edges_crossed, ==, ALL_EDGES);
}

static guint
count_present (const guint8 *slots, guint n_slots)
{
    guint n = 0;

    while (n_slots-- > 0)
        n += slots[n_slots] != 0;
    return n;
}

/* Six bosses weave and take aim as fast as they can, while the ship fires between them. */
static void
test_picture_rate (gconstpointer hz)
{
    static const guint8 weave[] = { STEP_DOWN, STEP_LEFT, STEP_UP, STEP_RIGHT };
    g_autoptr (Project) project = scroller_empty_project (200);
    g_autoptr (Emulator) zx81 = NULL;
    guint n_frames = 20 * GPOINTER_TO_INT (hz), n_pictures = 0, n_full = 0;
    double start, rate;

    for (int i = 0; i < SCROLLER_MAX_ENEMIES; i++) {
        Definition *enemy =
            scroller_place_enemy (project, i, i + (i >= 3), FIRST_SCREEN_ROWS, HABITAT_BOSS);

        definition_set_path (enemy, weave, G_N_ELEMENTS (weave));
        enemy->values[ENEMY_PROPERTY_WEAPON] = WEAPON_AIMED;
        enemy->values[ENEMY_PROPERTY_RELOAD] = 4;
    }
    zx81 = get_ready (project, GPOINTER_TO_INT (hz));
    hold (zx81, CONTROL_FIRE, GPOINTER_TO_INT (hz));
    start = zx81->machine->seconds (zx81->state);
    for (guint frame = 0; frame < n_frames; frame++) {
        guint16 page = shown_page (zx81);
        ScrollerState now;

        renew_shield (zx81);
        hold (zx81, CONTROL_FIRE, 1);
        now = state (zx81);
        g_assert_cmpuint (now.n_bosses, ==, SCROLLER_MAX_ENEMIES);
        n_pictures += shown_page (zx81) != page;
        n_full += count_present (now.bullet_y, SCROLLER_MAX_BULLETS) == SCROLLER_MAX_BULLETS &&
                  count_present (now.shot_y, SCROLLER_MAX_SHOTS) == SCROLLER_MAX_SHOTS;
    }
    rate = n_pictures / (zx81->machine->seconds (zx81->state) - start);
    g_test_message ("%d Hz: %.1f pictures a second", GPOINTER_TO_INT (hz), rate);
    g_assert_cmpuint (n_full, >, n_frames / 3);
    g_assert_cmpfloat_with_epsilon (rate, SCROLLER_TICKS_PER_SECOND, 0.3);
}

static void
test_whole_game (gconstpointer hz)
{
    g_autoptr (Project) project = scroller_empty_project (12);
    g_autoptr (Emulator) zx81 = NULL;

    scroller_place_enemy (project, 0, 3, 8, HABITAT_BOSS)->values[ENEMY_PROPERTY_SCORE] = 9950;
    project_insert_level (project, 1, project_level (project, 0), NULL);
    scroller_place_enemy (project, 1, 3, 6, HABITAT_GROUND)->values[ENEMY_PROPERTY_SCORE] = 10000;
    project->lives = 9;
    zx81 = get_ready (project, GPOINTER_TO_INT (hz));
    g_assert_true (shows_status (zx81, 0, 9, 1));
    hold_until (zx81, CONTROL_FIRE, "STAGE CLEAR");
    g_assert_true (shows_status (zx81, 21950, 10, 1));
    hold_until (zx81, 0, READY_MESSAGE);
    g_assert_true (shows_status (zx81, 21950, 10, 2));
    hold_until (zx81, 0, project->title);
    hold_until (zx81, CONTROL_FIRE, "STAGE CLEAR");

    /* Still firing neither dismisses the ending nor starts another game. */
    hold (zx81, CONTROL_FIRE, 600);
    g_assert_true (shows_status (zx81, 33900, 11, 2));
    hold_until (zx81, 0, TITLE_MESSAGE);
    hold_until (zx81, CONTROL_FIRE, READY_MESSAGE);
    g_assert_true (shows_status (zx81, 0, 9, 1));
}

static void
test_score_and_lives_stop (void)
{
    g_autoptr (Project) project = scroller_empty_project (FIRST_SCREEN_ROWS);
    g_autoptr (Emulator) zx81 = NULL;

    project->lives = PROJECT_MAX_LIVES;
    zx81 = get_ready (project, 50);
    memcpy (ram_at (zx81, SCROLLER_ZX81_SCORE), (const guint8[]){ 0x99, 0x85, 0x50 }, 3);
    hold_until (zx81, CONTROL_FIRE, "STAGE CLEAR");
    g_assert_true (shows_status (zx81, 999999, 99, 1));
}

static void
test_waits_for_the_player (void)
{
    g_autoptr (Project) project = scroller_empty_project (40);
    g_autoptr (Emulator) zx81 = switch_on (project, 50);

    hold_until (zx81, 0, TITLE_MESSAGE);
    g_assert_false (emulator_run_to (zx81, CONTROL_START, SCROLLER_ZX81_TICK_BEGINS, 100));
    g_assert_false (emulator_run_to (zx81, 0, SCROLLER_ZX81_TICK_BEGINS, 100));
    g_assert_true (shows (zx81, READY_MESSAGE));
    g_assert_true (emulator_run_to (zx81, CONTROL_START, SCROLLER_ZX81_TICK_BEGINS, 5));
}

static void
test_keys (void)
{
    static const struct {
        const char *name;
        guint8 input;
    } keys[] = {
        { "5", SCROLLER_LEFT }, { "8", SCROLLER_RIGHT },    { "7", SCROLLER_UP },
        { "6", SCROLLER_DOWN }, { "O", SCROLLER_LEFT },     { "P", SCROLLER_RIGHT },
        { "Q", SCROLLER_UP },   { "A", SCROLLER_DOWN },     { "0", SCROLLER_FIRE },
        { "Z", SCROLLER_FIRE }, { "SPACE", SCROLLER_FIRE }, { "M", 0 },
    };
    g_autoptr (Project) project = scroller_empty_project (200);
    g_autoptr (Emulator) zx81 = get_ready (project, 60);

    hold (zx81, CONTROL_DOWN, 10);
    /* A tap of two frames counts, at each phase of the tick. */
    for (guint i = 0; i < 4 * G_N_ELEMENTS (keys); i++) {
        guint8 seen = 0;

        hold (zx81, 0, 8);
        g_assert_true (emulator_run_to (zx81, 0, SCROLLER_ZX81_TICK_BEGINS, 5));
        hold (zx81, 0, 1 + i % 4);
        hold_key (zx81, keys[i / 4].name, 2);
        for (guint frame = 0; frame < 8; frame++) {
            seen |= *ram_at (zx81, SCROLLER_ZX81_TICK_INPUT);
            hold (zx81, 0, 1);
        }
        g_assert_cmphex (seen, ==, keys[i / 4].input);
    }
}

static void
test_pause_crash_and_give_up (void)
{
    g_autoptr (Project) project = scroller_empty_project (80);
    Level *level = project_edit_level (project, 0);
    g_autoptr (Emulator) zx81 = NULL;
    ScrollerState paused;

    level_set (level, LAYER_WALKABILITY, scroller_cell (level, 3, 45), PASSAGE_CRASH);
    project->lives = 3;
    zx81 = get_ready (project, 50);
    hold (zx81, CONTROL_DOWN, 20);
    hold (zx81, CONTROL_PAUSE, 20);
    paused = state (zx81);
    hold (zx81, CONTROL_UP, 60);
    g_assert_true (shows (zx81, "PAUSED"));
    g_assert_cmpmem (ram_at (zx81, SCROLLER_ZX81_SCROLLER), offsetof (ScrollerState, events),
                     &paused, offsetof (ScrollerState, events));
    hold (zx81, CONTROL_PAUSE, 200);
    g_assert_false (shows (zx81, "PAUSED"));

    hold_until (zx81, 0, READY_MESSAGE);
    g_assert_true (shows_status (zx81, 0, 2, 1));
    g_assert_cmpuint (state (zx81).place.row, ==, SCROLLER_CHECKPOINT_ROWS + FIRST_SCREEN_ROWS);
    g_assert_false (emulator_run_to (zx81, 0, SCROLLER_ZX81_TICK_BEGINS, 40));
    g_assert_true (emulator_run_to (zx81, 0, SCROLLER_ZX81_TICK_BEGINS, 20));

    hold (zx81, CONTROL_GIVE_UP, 200);
    g_assert_true (shows_status (zx81, 0, 1, 1));
    hold (zx81, 0, 5);
    hold (zx81, CONTROL_GIVE_UP, 100);
    g_assert_true (shows_status (zx81, 0, 0, 1));
    hold_until (zx81, 0, TITLE_MESSAGE);
}

/* Sweeps from side to side, to shoot the bosses down. */
static void
fly_to_the_end (Emulator *zx81, guint n_rows)
{
    for (guint frame = 0; state (zx81).place.row < n_rows; frame++) {
        renew_shield (zx81);
        hold (zx81, CONTROL_FIRE | (frame / 90 % 2 ? CONTROL_LEFT : CONTROL_RIGHT), 1);
        g_assert_cmpuint (frame, <, 21 * n_rows);
    }
}

/* Short stages are added to one of 600 random rows until no more fit. */
static void
test_full_tape (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (600);
    g_autoptr (Project) project = scroller_random_project (random, 600);
    g_autoptr (Project) filler = scroller_random_project (random, FIRST_SCREEN_ROWS);
    Budget budget = link_budget (project, TARGET_ZX81, NULL, NULL);
    g_autoptr (GBytes) image = NULL;
    g_autoptr (Emulator) zx81 = NULL;
    g_autoptr (Emulator) ready = NULL;
    const guint8 *tape;
    gsize last, end;

    g_test_message ("The engine takes %zu bytes and 600 rows %zu, of %zu", budget.engine,
                    budget.levels, budget.capacity);
    g_assert_cmpuint (budget.capacity - budget.engine, >=, LEAST_ROOM_FOR_STAGES);
    g_assert_cmpuint (budget.n_fitting, ==, 1);
    for (last = 0; link_budget (project, TARGET_ZX81, NULL, NULL).n_fitting > last; last++)
        project_insert_level (project, last + 1, project_level (filler, 0), NULL);
    project_remove_level (project, last);

    image = link_with_extras (project, EXTRAS_NONE);
    tape = g_bytes_get_data (image, &end);
    g_assert_cmpuint (ZX81_PROGRAM_ADDRESS + end, >, SCROLLER_ZX81_FIRST_PAGE - 100);
    g_assert_cmpuint (ZX81_PROGRAM_ADDRESS + end, <=, SCROLLER_ZX81_FIRST_PAGE);
    zx81 = get_ready (project, 50);
    ready = emulator_copy (zx81);
    fly_to_the_end (zx81, 600);
    assert_pages_well_formed (zx81, ready);
    /* The tape that is played has extras, which change only its first instruction for good. */
    g_assert_cmpmem (ram_at (zx81, ZX81_CODE_ADDRESS + 3), end - ZX81_PROGRAM_OVERHEAD - 3,
                     tape + ZX81_CODE_ADDRESS + 3 - ZX81_PROGRAM_ADDRESS,
                     end - ZX81_PROGRAM_OVERHEAD - 3);
    g_assert_cmpmem (ram_at (zx81, SCROLLER_ZX81_BELOW_STACK_FREE), STACK_MARGIN,
                     ram_at (ready, SCROLLER_ZX81_BELOW_STACK_FREE), STACK_MARGIN);
}

static void
test_drawn_title (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (81);
    g_autoptr (Project) project = scroller_empty_project (40);
    g_autoptr (Emulator) zx81 = NULL;
    const guint8 *drawn;

    draw_at_random (project, SCROLLER_SHEET_TITLE, random);
    drawn = art_frame (project_art (project, ART_ZX81), SCROLLER_SHEET_TITLE, 0);
    zx81 = switch_on (project, 50);
    hold (zx81, 0, 30);
    for (gsize row = 0; row < ZX81_ROWS; row++)
        g_assert_cmpmem (screen_row (zx81, row), ZX81_COLUMNS, drawn + row * ZX81_COLUMNS,
                         ZX81_COLUMNS);
    hold_until (zx81, CONTROL_START, READY_MESSAGE);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_at_both_rates ("/scroller/zx81/picture-rate", test_picture_rate);
    add_at_both_rates ("/scroller/zx81/pictures", test_pictures);
    add_at_both_rates ("/scroller/zx81/whole-game", test_whole_game);
    g_test_add_func ("/scroller/zx81/score-and-lives-stop", test_score_and_lives_stop);
    g_test_add_func ("/scroller/zx81/waits-for-the-player", test_waits_for_the_player);
    g_test_add_func ("/scroller/zx81/keys", test_keys);
    g_test_add_func ("/scroller/zx81/pause-crash-and-give-up", test_pause_crash_and_give_up);
    g_test_add_func ("/scroller/zx81/full-tape", test_full_tape);
    g_test_add_func ("/scroller/zx81/drawn-title", test_drawn_title);
    return g_test_run ();
}
