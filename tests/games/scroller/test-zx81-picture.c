/* What the ZX81 scroller shows in each frame, and how often that changes. */
#include "games/scroller/enemy-types.h"
#include "games/scroller/zx81/symbols.h"
#include "machines/zx81/charset.h"
#include "support/add-ons.h"
#include "support/scroller-levels.h"
#include "support/scroller-zx81.h"

#define MIDDLE (SPRITE_SIZE / 2)
#define BAR_COLUMN 4
#define BAR_COLUMNS 24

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
    guint deep_sheets;   /* a bit for each that is shown, from the sight on */
} Field;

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
        if (sheet >= SCROLLER_GLYPHS_SIGHT)
            field->deep_sheets |= 1 << (sheet - SCROLLER_GLYPHS_SIGHT);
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
        gboolean is_hidden = alive && !now->enemy_flash[i] &&
                             enemy_value (project, now->enemy_type[i], ENEMY_PROPERTY_HIDDEN);

        if (now->enemy_state[i] != ENEMY_ABSENT && !is_hidden &&
            (type->values[ENEMY_PROPERTY_HABITAT] == HABITAT_GROUND) == on_ground)
            compose_sheet (field, project_art (project, ART_ZX81),
                           alive ? SCROLLER_SHEET_FIRST_ENEMY + now->enemy_type[i]
                                 : SCROLLER_SHEET_EXPLOSION,
                           frame, (Cell){ now->enemy_x[i], now->enemy_y[i] },
                           alive && now->enemy_flash[i] ? ZX81_INVERSE : 0);
    }
}

static void
compose_bomb (Field *field, const Art *art, const ScrollerState *now, guint frame)
{
    if (now->bomb_timer > BLAST_TICKS)
        compose_sheet (field, art, SCROLLER_GLYPHS_BOMB, 0,
                       (Cell){ now->bomb_x,
                               now->bomb_y + (now->bomb_timer - BLAST_TICKS - 1) * CHARACTER_SIZE },
                       0);
    else if (now->bomb_timer > 0)
        compose_sheet (field, art, SCROLLER_SHEET_EXPLOSION, frame,
                       (Cell){ now->bomb_x - MIDDLE, now->bomb_y - MIDDLE }, 0);
}

static void
compose_equipment (Field *field, const Project *project, const ScrollerState *now)
{
    const Art *art = project_art (project, ART_ZX81);

    if (scroller_has_bomb (project) && now->ship_y >= FIRST_BOMBING_Y)
        compose_sheet (field, art, SCROLLER_GLYPHS_SIGHT, 0,
                       (Cell){ now->ship_x + MIDDLE, now->ship_y + MIDDLE - SIGHT_DISTANCE }, 0);
    for (int side = 0; side < 2 && now->armour; side++)
        compose_sheet (field, art, SCROLLER_GLYPHS_ARMOUR, side,
                       (Cell){ now->ship_x + 2 * side * CHARACTER_SIZE, now->ship_y }, 0);
}

/* Returns whether there is one. It is within a character of its exact length, and never empty. */
static gboolean
check_health_bar (const Project *project, Emulator *zx81)
{
    const ScrollerState now = scroller_state_in (zx81);
    const guint8 *art = art_frame (project_art (project, ART_ZX81), SCROLLER_GLYPHS_HEALTH_BAR, 0);
    const guint8 *bar = screen_row (zx81, 0) + BAR_COLUMN;
    guint length = 0;

    if (now.boss != BOSS_PRESENT) {
        g_assert_cmphex (bar[0], ==, ZX81_SPACE | ZX81_INVERSE);
        return FALSE;
    }
    while (length < BAR_COLUMNS && bar[length] == art[0])
        length++;
    g_assert_cmpuint (length, >, 0);
    g_assert_cmpfloat_with_epsilon (length, BAR_COLUMNS * now.boss_health / (double) G_MAXUINT16,
                                    1.01);
    for (; length < BAR_COLUMNS; length++)
        g_assert_cmphex (bar[length], ==, art[1]);
    return TRUE;
}

static Field
compose (const Project *project, Emulator *zx81)
{
    const Art *art = project_art (project, ART_ZX81);
    ScrollerState now = scroller_state_in (zx81);
    guint frame = shown_page (zx81) == SCROLLER_ZX81_SECOND_PAGE;
    Field field = { 0 };

    for (int n = 0; n < KEPT_ROWS; n++)
        for (int x = 0; x < SCROLLER_COLUMNS; x++)
            compose_sheet (&field, art, now.rows[(now.newest_row - n) & (KEPT_ROWS - 1)][x], 0,
                           (Cell){ FIELD_LEFT + x * TILE_WIDTH, now.newest_top + n * TILE_HEIGHT },
                           0);
    compose_enemies (&field, project, &now, frame, TRUE);
    compose_enemies (&field, project, &now, frame, FALSE);
    compose_bomb (&field, art, &now, frame);
    for (guint i = 0; i < SCROLLER_SHOT_SLOTS; i++)
        if (now.shot_y[i])
            compose_sheet (&field, art, SCROLLER_GLYPHS_SHOT, frame,
                           (Cell){ now.shot_x[i], now.shot_y[i] }, 0);
    if (now.shield % 4 != 1)
        compose_sheet (&field, art, SCROLLER_SHEET_SHIP, frame, (Cell){ now.ship_x, now.ship_y },
                       0);
    compose_equipment (&field, project, &now);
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

/* Every frame is wholly the picture of the last tick, or of the one before if it has only just
 * been replaced. Adds what was shown to @seen. */
static void
watch_game (Project *project, int hz, GRand *random, Field *seen)
{
    const Engine *engine = game_engine (project, TARGET_ZX81);
    g_autoptr (Emulator) zx81 = NULL;
    g_autoptr (Emulator) ready = NULL;
    guint8 input = 0;
    Field older, newer;

    for (guint sheet = 0; sheet < SCROLLER_GLYPHS_SIGHT; sheet++)
        if (sheet != SCROLLER_SHEET_TITLE)
            draw_at_random (project, sheet, random);
    zx81 = get_ready (project, hz);
    ready = emulator_copy (zx81);
    older = newer = compose (project, zx81);
    for (guint tick = 0; tick < 300;) {
        if (machine_run_to (zx81->machine, zx81->state,
                            zx81->machine->keys_for_controls (CONTROL_DOWN),
                            engine->tick_address)) {
            const ScrollerState now = scroller_state_in (zx81);

            newer = compose (project, zx81);
            seen->edges_crossed |= newer.edges_crossed;
            seen->deep_sheets |= newer.deep_sheets;
            if (tick > 0 && check_health_bar (project, zx81))
                seen->deep_sheets |= 1 << (SCROLLER_GLYPHS_HEALTH_BAR - SCROLLER_GLYPHS_SIGHT);
            renew_shield (zx81);
            if (++tick % 8 == 0)
                input = g_rand_int_range (random, 0, 2 * SCROLLER_BOMB);
            *ram_at (zx81, engine->input_address) =
                scroller_is_deep (project) ? scroller_hunt (&now, input) : input;
            continue;
        }
        g_assert_true (shows_field (zx81, &newer) || shows_field (zx81, &older));
        assert_pages_well_formed (project, zx81, ready);
        older = newer;
        if (scroller_state_in (zx81).outcome == OUTCOME_WON)
            break;
    }
}

static void
test_pictures (gconstpointer hz)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (GPOINTER_TO_INT (hz));
    Field seen = { 0 };

    for (guint game = 0; game < 4; game++) {
        g_autoptr (Project) project = scroller_random_project (random, 100);

        watch_game (project, GPOINTER_TO_INT (hz), random, &seen);
    }
    g_assert_cmphex (seen.edges_crossed, ==, ALL_EDGES);
}

/* A random game, in which the ship has armour and a large boss comes early. */
static void
test_deep_pictures (gconstpointer hz)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (GPOINTER_TO_INT (hz));
    Field seen = { 0 };

    for (guint game = 0; game < (g_test_thorough () ? 50 : 2); game++) {
        g_autoptr (Project) project = scroller_random_deep_project (random, 60);

        scroller_place_enemy (project, 1, SCROLLER_COLUMNS / 2, 1, HABITAT_POWER_UP)
            ->values[ENEMY_PROPERTY_GIFT] = GIVES_SHIELD;
        scroller_place_random_boss (project, 10, random);
        watch_game (project, GPOINTER_TO_INT (hz), random, &seen);
    }
    g_assert_cmphex (seen.deep_sheets, ==,
                     (1 << (N_SCROLLER_GLYPH_SHEETS - SCROLLER_GLYPHS_SIGHT)) - 1);
}

static guint
count_present (const guint8 *slots, guint n_slots)
{
    guint n = 0;

    while (n_slots-- > 0)
        n += slots[n_slots] != 0;
    return n;
}

static const guint8 weave[] = { STEP_DOWN, STEP_LEFT, STEP_UP, STEP_RIGHT };

/* Six bosses weave and fire as fast as they can, and leave the middle free. */
static Project *
new_swarm (guint weapon)
{
    Project *project = scroller_empty_project (200);

    for (int i = 0; i < SCROLLER_MAX_ENEMIES; i++) {
        Definition *enemy =
            scroller_place_enemy (project, i, i + (i >= 3), FIRST_SCREEN_ROWS, HABITAT_BOSS);

        definition_set_path (enemy, weave, G_N_ELEMENTS (weave));
        enemy->values[ENEMY_PROPERTY_WEAPON] = weapon;
        enemy->values[ENEMY_PROPERTY_RELOAD] = 4;
    }
    return project;
}

/* The same as one large boss, with the map still scrolling. */
static Project *
new_large_boss (void)
{
    Project *project = scroller_empty_project (200);
    Definition *core = scroller_place_enemy (project, 0, 3, FIRST_SCREEN_ROWS, HABITAT_LARGE_BOSS);

    definition_set_path (core, weave, G_N_ELEMENTS (weave));
    core->values[ENEMY_PROPERTY_SCROLL] = SCROLL_SPEED;
    for (guint i = 0; i < BOSS_PARTS; i++)
        core->values[ENEMY_PROPERTY_FIRST_PART + i] = i + 1;
    for (guint i = 0; i < SCROLLER_MAX_ENEMIES; i++) {
        Definition *enemy = project_edit_definition (project, LAYER_SPAWNS, i + 1);

        enemy->values[ENEMY_PROPERTY_HABITAT] = i > 0 ? HABITAT_PART : HABITAT_LARGE_BOSS;
        enemy->values[ENEMY_PROPERTY_WEAPON] = WEAPON_AIMED_SPREAD;
        enemy->values[ENEMY_PROPERTY_RELOAD] = 4;
    }
    return project;
}

/* Keeps the ship and its enemies alive. In a deep game the ship has the fastest fan and armour. */
static void
prolong_fight (Emulator *zx81, gboolean is_deep)
{
    guint8 *state = ram_at (zx81, SCROLLER_ZX81_SCROLLER);

    renew_shield (zx81);
    memset (state + offsetof (ScrollerState, enemy_hit_points), 99, SCROLLER_MAX_ENEMIES);
    if (is_deep) {
        state[offsetof (ScrollerState, gun)] = GUN_FAN;
        state[offsetof (ScrollerState, gun_reload)] = 2;
        state[offsetof (ScrollerState, armour)] = 1;
    }
}

/* The ship fires and bombs all the time. */
static void
assert_full_rate (const Project *project, int hz, AddOns add_ons)
{
    const gboolean is_deep = scroller_is_deep (project);
    const guint n_shots = is_deep ? SCROLLER_SHOT_SLOTS - 1 : SCROLLER_MAX_SHOTS;
    g_autoptr (GBytes) image = link_with_extras (project, add_ons ? EXTRAS_ALL : EXTRAS_NONE);
    g_autoptr (Emulator) zx81 = switch_on_with (image, add_ons, hz);
    guint n_frames = 20 * hz, n_pictures = 0, n_full = 0;
    double start = 0, rate;

    hold_until (zx81, CONTROL_START, READY_MESSAGE);
    hold (zx81, 0, hz / 2);
    for (int frame = -3 * hz; frame < (int) n_frames; frame++) {
        guint16 page = shown_page (zx81);
        ScrollerState now;

        prolong_fight (zx81, is_deep);
        hold (zx81, CONTROL_FIRE | CONTROL_ACTION_RIGHT, 1);
        now = scroller_state_in (zx81);
        if (frame < 0) {
            start = zx81->machine->seconds (zx81->state);
            continue;
        }
        g_assert_cmpuint (count_present (now.enemy_state, SCROLLER_MAX_ENEMIES), ==,
                          SCROLLER_MAX_ENEMIES);
        n_pictures += shown_page (zx81) != page;
        n_full += count_present (now.bullet_y, SCROLLER_MAX_BULLETS) == SCROLLER_MAX_BULLETS &&
                  count_present (now.shot_y, SCROLLER_SHOT_SLOTS) >= n_shots;
    }
    rate = n_pictures / (zx81->machine->seconds (zx81->state) - start);
    g_test_message ("%d Hz%s: %.1f pictures a second", hz, add_ons ? " with add-ons" : "", rate);
    g_assert_cmpuint (n_full, >, n_frames / 3);
    g_assert_cmpfloat_with_epsilon (rate, SCROLLER_TICKS_PER_SECOND, 0.3);
}

static void
test_picture_rate (gconstpointer hz)
{
    g_autoptr (Project) project = new_swarm (WEAPON_AIMED);

    assert_full_rate (project, GPOINTER_TO_INT (hz), ADD_ONS_NONE);
}

/* At 60 Hz there is no time for pixel art in such a scene. */
static void
test_deep_picture_rate (gconstpointer hz)
{
    g_autoptr (Project) swarm = new_swarm (WEAPON_AIMED_SPREAD);
    g_autoptr (Project) boss = new_large_boss ();
    Project *projects[] = { swarm, boss };

    for (guint i = 0; i < G_N_ELEMENTS (projects); i++) {
        /* These never appear. They give the game a bomb and a shield. */
        scroller_place_enemy (projects[i], 8, 0, 199, HABITAT_GROUND)
            ->values[ENEMY_PROPERTY_BOMBS_ONLY] = TRUE;
        scroller_place_enemy (projects[i], 9, 1, 199, HABITAT_POWER_UP)
            ->values[ENEMY_PROPERTY_GIFT] = GIVES_SHIELD;
        assert_full_rate (projects[i], GPOINTER_TO_INT (hz), ADD_ONS_NONE);
        assert_full_rate (projects[i], GPOINTER_TO_INT (hz),
                          GPOINTER_TO_INT (hz) == 50 ? ADD_ONS_ALL
                                                     : ADD_ON_CHROMA | ADD_ON_AY | ADD_ON_JOYSTICK);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_at_both_rates ("/scroller/zx81/picture-rate", test_picture_rate);
    add_at_both_rates ("/scroller/zx81/deep-picture-rate", test_deep_picture_rate);
    add_at_both_rates ("/scroller/zx81/pictures", test_pictures);
    add_at_both_rates ("/scroller/zx81/deep-pictures", test_deep_pictures);
    return g_test_run ();
}
