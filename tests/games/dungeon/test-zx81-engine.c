/* The ZX81 dungeon as a player meets it: through its keys and its screen. */
#include "games/dungeon/footing.h"
#include "games/dungeon/zx81/art.h"
#include "games/dungeon/zx81/screens.h"
#include "games/dungeon/zx81/symbols.h"
#include "link/link.h"
#include "machines/zx81/program.h"
#include "project/rooms.h"
#include "support/add-ons.h"
#include "support/adventures.h"
#include "support/dungeon-levels.h"
#include "support/zx81-player.h"

#define FIELD_ROWS (ROOM_ROWS * CELL_CHARACTERS)
#define STATE_SIZE offsetof (DungeonState, events)
#define STACK_MARGIN 64
#define MIDDLE_ROW 5
#define RECENT_TICKS 4 /* the one under way, and three that may still be on the television */

typedef struct {
    guint8 cells[FIELD_ROWS][ZX81_COLUMNS];
} Field;

/* Its events are not the game's. */
static DungeonState *
state (Emulator *zx81)
{
    return (DungeonState *) ram_at (zx81, DUNGEON_ZX81_DUNGEON);
}

/* The picture that the rulebook's state should make */

typedef struct {
    Field field;
    const Project *project;
    guint tick;
    gboolean is_first_room;
} Scene;

typedef enum {
    BLEND_OPAQUE,
    BLEND_INVERSE,
    BLEND_FIGURE
} Blend;

/* At the character nearest to @corner, which is in the rulebook's units. */
static void
compose_sheet (Scene *scene, guint sheet, guint frame, Cell corner, Blend blend)
{
    const Art *art = project_art (scene->project, ART_ZX81);
    const SheetKind *kind = &art->kind->sheets[sheet];

    if ((guint) corner.x > (ROOM_COLUMNS - 1) * CELL_SIZE ||
        (guint) corner.y > (ROOM_ROWS - 1) * CELL_SIZE)
        return;
    for (guint i = 0; i < sheet_frame_size (kind); i++) {
        guint rounding = kind->width == 1 ? STRIDE : STRIDE / 2;
        guint8 code = art_frame (art, sheet, frame)[i];

        if (blend != BLEND_FIGURE || code != ZX81_SPACE)
            scene->field.cells[(corner.y + rounding) / STRIDE + i / kind->width]
                              [(corner.x + rounding) / STRIDE + i % kind->width] =
                code ^ (blend == BLEND_INVERSE ? ZX81_INVERSE : 0);
    }
}

static Cell
corner_of (guint cell)
{
    return (Cell){ cell_from_number (cell).x * CELL_SIZE, cell_from_number (cell).y * CELL_SIZE };
}

static Cell
in_front_of (guint walker, int distance)
{
    Cell unit = cell_beside ((Cell){ 0, 0 }, dungeon.facing[walker]);

    return (Cell){ dungeon.x[walker] + unit.x * distance, dungeon.y[walker] + unit.y * distance };
}

static Blend
blend_of (guint walker)
{
    return dungeon.hurt[walker] & 2 || (walker != HERO && dungeon.monster_aim[walker])
               ? BLEND_INVERSE
               : BLEND_FIGURE;
}

static void
compose_monster (Scene *scene, guint i)
{
    if (dungeon.monster_state[i] == MONSTER_ALIVE ||
        (dungeon.monster_state[i] == MONSTER_APPEARING && scene->is_first_room))
        compose_sheet (scene, DUNGEON_SHEET_FIRST_MONSTER + dungeon.monster_type[i],
                       scene->tick / 4 % 2, in_front_of (i, 0), blend_of (i));
    else if (dungeon.monster_state[i] != MONSTER_ABSENT)
        compose_sheet (scene, DUNGEON_SHEET_PUFF, scene->tick / 4 % 2, in_front_of (i, 0),
                       BLEND_FIGURE);
}

static void
compose_missile (Scene *scene, guint i)
{
    const Definition *type = definitions_get (scene->project->definitions, ROOM_LAYER_OBJECTS,
                                              OBJECT_BOSS + dungeon.monster_type[i]);
    guint sheet = type->values[MONSTER_BEHAVIOUR] == BEHAVIOUR_SHOOT ? DUNGEON_GLYPHS_SHOT
                                                                     : DUNGEON_GLYPHS_BOOMERANG;

    if (dungeon.missile_state[i])
        compose_sheet (scene, sheet, scene->tick / 2 % 2,
                       (Cell){ dungeon.missile_x[i], dungeon.missile_y[i] }, BLEND_OPAQUE);
    else if (dungeon.monster_state[i] == MONSTER_ALIVE && dungeon.monster_aim[i])
        compose_sheet (scene, sheet, scene->tick / 2 % 2, in_front_of (i, CELL_SIZE - STRIDE / 2),
                       BLEND_OPAQUE);
}

static Field
compose (Scene scene)
{
    guint stride = (dungeon.x[HERO] + dungeon.y[HERO] + STRIDE / 2) / STRIDE;

    for (guint i = 0; i < ROOM_CELLS; i++)
        compose_sheet (&scene, dungeon_picture (i), 0, corner_of (i), BLEND_OPAQUE);
    for (guint i = 0; i <= REWARD; i++)
        if (dungeon.item[i])
            compose_sheet (&scene, DUNGEON_SHEET_KEY + dungeon.item[i] - ITEM_KEY, 0,
                           corner_of (dungeon.item_cell[i]), BLEND_OPAQUE);
    for (guint i = 0; i < DUNGEON_MAX_MONSTERS; i++)
        compose_monster (&scene, i);
    if (dungeon.swing > SWING_RECOVERY_TICKS)
        compose_sheet (&scene, DUNGEON_SHEET_SWORD, dungeon.facing[HERO],
                       in_front_of (HERO, CELL_SIZE), BLEND_FIGURE);
    compose_sheet (&scene, DUNGEON_SHEET_HERO, dungeon.facing[HERO] * WALKING_FRAMES + stride % 2,
                   in_front_of (HERO, 0), blend_of (HERO));
    for (guint i = 0; i < DUNGEON_MAX_MONSTERS; i++)
        compose_missile (&scene, i);
    return scene.field;
}

static gboolean
shows_any (Emulator *zx81, const Field *fields)
{
    for (guint i = 0; i < RECENT_TICKS; i++)
        if (television_shows (zx81, (Cell){ 0, 0 }, ZX81_COLUMNS, FIELD_ROWS,
                              (const guint8 *) fields[i].cells))
            return TRUE;
    return FALSE;
}

/* Stops at the end of the first life. Returns the events on the way. */
static guint8
watch_route (const Project *project, const GByteArray *route, int hz)
{
    g_autoptr (Emulator) zx81 = get_ready (project, hz);
    MachineKeys keys = zx81->machine->keys_for_controls (CONTROL_DOWN);
    Scene scene = { .project = project, .is_first_room = TRUE };
    Field recent[RECENT_TICKS] = { 0 };
    guint8 events = 0;

    dungeon_begin (project, -1);
    recent[0] = compose (scene);
    while (scene.tick < route->len && dungeon.outcome == OUTCOME_PLAYING) {
        if (!machine_run_to (zx81->machine, zx81->state, keys, DUNGEON_ZX81_TICK_BEGINS)) {
            g_assert_true (shows_any (zx81, recent));
            continue;
        }
        *ram_at (zx81, DUNGEON_ZX81_TICK_INPUT) = route->data[scene.tick];
        dungeon_tick (route->data[scene.tick++]);
        events |= dungeon.events;
        scene.is_first_room = !(events & DUNGEON_EVENT_ROOM);
        recent[scene.tick % RECENT_TICKS] = compose (scene);
    }
    return events;
}

/* Every frame is wholly the picture of one of the last ticks, in games that have every event. */
static void
test_pictures (gconstpointer hz)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (GPOINTER_TO_INT (hz));
    guint8 events = 0;

    for (guint game = 0; game < 8 || events != G_MAXUINT8; game++) {
        g_autoptr (Project) project = dungeon_random_project (random, 2, 1);
        g_autoptr (GByteArray) route = dungeon_random_route (project, 400, random);

        g_assert_cmpuint (game, <, 40);
        for (guint sheet = 0; sheet < DUNGEON_GLYPHS_FIRST_THING; sheet++)
            if (sheet != DUNGEON_SHEET_TITLE)
                draw_at_random (project, sheet, random);
        events |= watch_route (project, route, GPOINTER_TO_INT (hz));
    }
}

/* Six monsters as fast as the hero shoot at him among five hearts, while he walks and swings. */
static double
measure_picture_rate (Project *project, gconstpointer hz)
{
    g_autoptr (Emulator) zx81 = NULL;
    guint n_frames = 20 * GPOINTER_TO_INT (hz), n_pictures = 0, n_ticks = 0, n_under_fire = 0;
    double start, seconds;

    dungeon_define_monster (project, 1, 99, 0, 100, BEHAVIOUR_SHOOT);
    dungeon_put (project, 0, (Cell){ 7, MIDDLE_ROW }, OBJECT_START);
    for (int i = 0; i < DUNGEON_MAX_MONSTERS; i++)
        dungeon_put (project, 0, (Cell){ 2 + 2 * i, 2 }, OBJECT_BOSS + 1);
    for (int i = 0; i < DUNGEON_MAX_ITEMS; i++)
        dungeon_put (project, 0, (Cell){ 3 + 2 * i, 8 }, OBJECT_HEART);
    zx81 = get_ready (project, GPOINTER_TO_INT (hz));
    hold (zx81, CONTROL_FIRE, GPOINTER_TO_INT (hz));
    start = zx81->machine->seconds (zx81->state);
    for (guint frame = 0; frame < n_frames; frame++) {
        guint16 page = shown_page (zx81);
        guint8 count = *ram_at (zx81, DUNGEON_ZX81_TICK_COUNT);

        hold (zx81, CONTROL_FIRE | (frame / 150 % 2 ? CONTROL_LEFT : CONTROL_RIGHT), 1);
        g_assert_cmpuint (state (zx81)->n_alive, ==, DUNGEON_MAX_MONSTERS);
        n_under_fire += !!memchr (state (zx81)->missile_state, MISSILE_SHOT, DUNGEON_MAX_MONSTERS);
        n_pictures += shown_page (zx81) != page;
        n_ticks += (guint8) (*ram_at (zx81, DUNGEON_ZX81_TICK_COUNT) - count);
    }
    seconds = zx81->machine->seconds (zx81->state) - start;
    g_test_message ("%d Hz: %.1f pictures a second, of %.1f ticks", GPOINTER_TO_INT (hz),
                    n_pictures / seconds, n_ticks / seconds);
    g_assert_cmpuint (n_under_fire, >, n_frames / 3);
    g_assert_cmpfloat_with_epsilon (n_ticks / seconds, DUNGEON_TICKS_PER_SECOND, 0.4);
    return n_pictures / seconds;
}

static void
test_picture_rate (gconstpointer hz)
{
    g_autoptr (Project) project = dungeon_plain_project (1, 1);
    const double rate = measure_picture_rate (project, hz);

    g_assert_cmpfloat_with_epsilon (rate, DUNGEON_TICKS_PER_SECOND, 0.4);
}

/* At 60 Hz the game keeps its speed, but misses some pictures: see docs/performance.md. */
static void
test_picture_rate_of_an_adventure (gconstpointer hz)
{
    g_autoptr (Project) project = adventure_new (1);
    double rate;

    adventure_place_chest (project, 0, 13, 8, adventure_add_item (project, "Bow", EFFECT_BOW, 9),
                           1);
    adventure_place (project, 0, &plate_kind, 5, MIDDLE_ROW);
    adventure_place (project, 0, &block_kind, 2, 8);
    rate = measure_picture_rate (project, hz);
    if (GPOINTER_TO_INT (hz) == 50)
        g_assert_cmpfloat_with_epsilon (rate, DUNGEON_TICKS_PER_SECOND, 0.4);
}

static void
assert_status (Emulator *zx81, guint half_hearts, guint n_hearts, guint keys, guint lives)
{
    g_autofree char *numbers = g_strdup_printf ("KEYS%2u  LIVES%2u", keys, lives);
    guint8 gauge[3][CELL_CHARACTERS][CELL_CHARACTERS];

    dungeon_zx81_compose_gauge ((guint8 *) gauge);
    g_assert_true (shows (zx81, numbers));
    for (guint y = 0; y < CELL_CHARACTERS; y++) {
        for (guint x = 0; x < HALF_HEARTS_AT_MOST; x++) {
            int halves = CLAMP ((int) half_hearts - (int) (x & ~1U), 0, 2);

            g_assert_cmphex (screen_row (zx81, DUNGEON_ZX81_STATUS_ROW + y)[x], ==,
                             x / 2 < n_hearts ? gauge[halves][y][x % 2] : ZX81_BLACK);
        }
    }
}

/* From west to east: a key, a monster that leaves a heart for good, a lock, and the boss. */
static Project *
short_quest (void)
{
    Project *project = dungeon_plain_project (2, 1);

    dungeon_define_monster (project, BOSS_TYPE, 1, 1, 0, BEHAVIOUR_WANDER);
    dungeon_define_monster (project, 1, 1, 1, 0, BEHAVIOUR_WANDER);
    dungeon_put (project, 0, (Cell){ 2, MIDDLE_ROW }, OBJECT_START);
    dungeon_put (project, 0, (Cell){ 4, MIDDLE_ROW }, OBJECT_KEY);
    dungeon_put (project, 0, (Cell){ 8, MIDDLE_ROW }, OBJECT_BOSS + 1);
    dungeon_put (project, 0, find_door (project, project_level (project, 0), SIDE_EAST),
                 OBJECT_LOCK);
    dungeon_put (project, 1, (Cell){ 8, MIDDLE_ROW }, OBJECT_BOSS);
    project_edit_level (project, 0)->room.values[ROOM_PROPERTY_REWARD] = ITEM_CONTAINER;
    project->lives = 12;
    return project;
}

static void
test_whole_game (gconstpointer hz)
{
    g_autoptr (Project) project = short_quest ();
    g_autoptr (Emulator) zx81 = get_ready (project, GPOINTER_TO_INT (hz));

    assert_status (zx81, 6, 3, 0, 12);
    hold (zx81, CONTROL_RIGHT, 75);
    g_assert_true (shows (zx81, project->title));
    assert_status (zx81, 5, 3, 1, 12);
    g_assert_true (
        emulator_run_to (zx81, CONTROL_RIGHT | CONTROL_FIRE, DUNGEON_ZX81_GAME_WON, 1000));

    /* Still swinging neither dismisses the ending nor starts another game. */
    hold (zx81, CONTROL_FIRE, 600);
    assert_status (zx81, 8, 4, 0, 12);
    hold_until (zx81, 0, TITLE_MESSAGE);
    hold_until (zx81, CONTROL_FIRE, READY_MESSAGE);
    assert_status (zx81, 6, 3, 0, 12);
    g_assert_cmpuint (state (zx81)->n_alive, ==, 1);
}

static void
test_pause_die_and_give_up (void)
{
    g_autoptr (Project) project = short_quest ();
    g_autoptr (Emulator) zx81 = NULL;
    g_autoptr (Emulator) paused = NULL;

    dungeon_define_monster (project, 1, 1, HALF_HEARTS_AT_MOST, 0, BEHAVIOUR_WANDER);
    project->lives = 3;
    zx81 = get_ready (project, 50);
    g_assert_false (emulator_run_to (zx81, 0, DUNGEON_ZX81_TICK_BEGINS, 100));
    hold (zx81, CONTROL_RIGHT, 10);
    hold (zx81, CONTROL_PAUSE, 20);
    paused = emulator_copy (zx81);
    hold (zx81, CONTROL_UP, 60);
    g_assert_true (shows (zx81, "PAUSED"));
    g_assert_cmpmem (state (zx81), STATE_SIZE, state (paused), STATE_SIZE);
    hold (zx81, CONTROL_PAUSE, 20);
    g_assert_false (shows (zx81, "PAUSED"));

    hold_until (zx81, CONTROL_RIGHT, READY_MESSAGE);
    assert_status (zx81, 6, 3, 1, 2);
    hold (zx81, 0, 10);
    hold (zx81, CONTROL_GIVE_UP, 200);
    assert_status (zx81, 6, 3, 1, 1);
    hold (zx81, 0, 5);
    hold (zx81, CONTROL_GIVE_UP, 100);
    g_assert_true (shows (zx81, "LIVES 0"));
    hold_until (zx81, 0, TITLE_MESSAGE);
}

/* A tap of four frames counts, wherever it falls in a room change. */
static void
test_taps_outlast_a_room_change (void)
{
    g_autoptr (Project) project = dungeon_plain_project (2, 1);
    g_autoptr (Emulator) leaving = NULL;

    dungeon_put (project, 0, (Cell){ 12, MIDDLE_ROW }, OBJECT_START);
    leaving = get_ready (project, 60);
    while (state (leaving)->leaving == NO_DIRECTION)
        g_assert_true (emulator_run_to (leaving, CONTROL_RIGHT, DUNGEON_ZX81_TICK_BEGINS, 10));
    for (guint wait = 0; wait < 20; wait++) {
        g_autoptr (Emulator) zx81 = emulator_copy (leaving);

        hold (zx81, 0, wait);
        hold (zx81, CONTROL_PAUSE, 4);
        hold (zx81, 0, 40);
        g_assert_true (shows (zx81, "PAUSED"));
    }
}

/* Raw rooms, as many as fit. Nothing that the game writes reaches them, or the stack its notes. */
static void
test_full_tape (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (16);
    g_autoptr (Project) project = dungeon_random_project (random, 8, 8);
    g_autoptr (GByteArray) route = NULL;
    g_autoptr (GBytes) image = NULL;
    g_autoptr (Emulator) zx81 = NULL;
    g_autoptr (GBytes) with_extras = NULL;
    g_autoptr (Emulator) loaded = NULL;
    const guint16 below_stack = DUNGEON_ZX81_SECOND_PAGE + DUNGEON_ZX81_NOTES_END;
    const guint8 *tape;
    gsize size;

    while (link_budget (project, TARGET_ZX81, NULL, NULL).codec != &raw_codec)
        project_remove_level (project, project_n_levels (project) - 1);
    route = dungeon_random_route (project, 1000, random);
    image = link_with_extras (project, EXTRAS_NONE);
    with_extras = link_game (project, TARGET_ZX81, NULL, &raw_codec, NULL);
    tape = g_bytes_get_data (image, &size);
    size -= ZX81_PROGRAM_OVERHEAD;
    g_assert_cmpuint (ZX81_CODE_ADDRESS + size + 2UL * ROOM_CELLS, >, DUNGEON_ZX81_DUNGEON);
    zx81 = switch_on_with (with_extras, ADD_ONS_NONE, 50);
    loaded = emulator_copy (zx81);
    hold_until (zx81, CONTROL_START, READY_MESSAGE);
    for (guint tick = 0; tick < route->len; tick++) {
        g_assert_true (emulator_run_to (zx81, CONTROL_DOWN, DUNGEON_ZX81_TICK_BEGINS, 200));
        *ram_at (zx81, DUNGEON_ZX81_TICK_INPUT) = route->data[tick];
    }
    /* The extras change only the first instruction for good. */
    g_assert_cmpmem (ram_at (zx81, ZX81_CODE_ADDRESS + 3), size - 3,
                     tape + ZX81_CODE_ADDRESS + 3 - ZX81_PROGRAM_ADDRESS, size - 3);
    g_assert_cmpmem (ram_at (zx81, below_stack), STACK_MARGIN, ram_at (loaded, below_stack),
                     STACK_MARGIN);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_at_both_rates ("/dungeon/zx81/picture-rate", test_picture_rate);
    add_at_both_rates ("/dungeon/zx81/adventure-picture-rate", test_picture_rate_of_an_adventure);
    add_at_both_rates ("/dungeon/zx81/pictures", test_pictures);
    add_at_both_rates ("/dungeon/zx81/whole-game", test_whole_game);
    g_test_add_func ("/dungeon/zx81/pause-die-and-give-up", test_pause_die_and_give_up);
    g_test_add_func ("/dungeon/zx81/taps", test_taps_outlast_a_room_change);
    g_test_add_func ("/dungeon/zx81/full-tape", test_full_tape);
    return g_test_run ();
}
