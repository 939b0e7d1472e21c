#include "games/dungeon/footing.h"
#include "support/dungeon-levels.h"

#define MIDDLE_ROW 5
#define TILE_BLOCK 3
#define TILE_WATER 4
#define SECOND DUNGEON_TICKS_PER_SECOND

/* Returns the events. */
static guint8
hold (guint8 input, guint n_ticks)
{
    guint8 events = 0;

    while (n_ticks--) {
        dungeon_tick (input);
        events |= dungeon.events;
    }
    return events;
}

/* Returns how many ticks it took. */
static guint
hold_until (guint8 input, guint8 event)
{
    guint n_ticks = 1;

    for (; !(hold (input, 1) & event); n_ticks++)
        g_assert_cmpuint (n_ticks, <, 1000);
    return n_ticks;
}

static void
assert_hero_at (int x, int y)
{
    g_assert_cmpint (dungeon.x[HERO], ==, (gint64) x * CELL_SIZE);
    g_assert_cmpint (dungeon.y[HERO], ==, (gint64) y * CELL_SIZE);
}

/* Side by side, with the hero in the west of the first, in line with their doors. */
static Project *
two_rooms (void)
{
    Project *project = dungeon_plain_project (2, 1);

    dungeon_put (project, 0, (Cell){ 3, MIDDLE_ROW }, OBJECT_START);
    return project;
}

static void
put_monster (Project *project, Cell cell, guint half_hearts, guint speed, guint behaviour)
{
    dungeon_define_monster (project, 1, half_hearts, 1, speed, behaviour);
    dungeon_put (project, 0, cell, OBJECT_BOSS + 1);
}

static void
set_cell (Project *project, guint room, guint layer, Cell cell, guint8 value)
{
    level_set (project_edit_level (project, room), layer, cell, value);
}

static void
test_walking (void)
{
    g_autoptr (Project) project = two_rooms ();

    dungeon_begin (project, -1);
    hold (DUNGEON_RIGHT, SECOND);
    assert_hero_at (8, MIDDLE_ROW);
    hold (DUNGEON_RIGHT | DUNGEON_UP, SECOND); /* the later key wins */
    assert_hero_at (8, 2);
    hold (DUNGEON_RIGHT, 4);
    assert_hero_at (9, 2);
    hold (DUNGEON_LEFT, 1); /* a stride is always finished */
    hold (0, 5);
    g_assert_cmpuint (dungeon.x[HERO], ==, 9 * CELL_SIZE - STRIDE);
}

static void
test_sliding_into_line (void)
{
    g_autoptr (Project) project = two_rooms ();

    dungeon_begin (project, -1);
    hold (DUNGEON_UP, 2);
    hold_until (DUNGEON_RIGHT, DUNGEON_EVENT_ROOM);
    assert_hero_at (2, MIDDLE_ROW);
    g_assert_cmpuint (dungeon.room, ==, 1);
}

static void
test_painted_walkability (void)
{
    g_autoptr (Project) project = two_rooms ();
    const Cell secret = { 5, 9 };

    set_cell (project, 0, ROOM_LAYER_TILES, (Cell){ 4, MIDDLE_ROW }, TILE_BLOCK);
    set_cell (project, 0, ROOM_LAYER_WALKABILITY, (Cell){ 4, MIDDLE_ROW }, 1 + FOOTING_FREE);
    set_cell (project, 0, ROOM_LAYER_WALKABILITY, (Cell){ 6, MIDDLE_ROW }, 1 + FOOTING_WALL);
    set_cell (project, 0, ROOM_LAYER_WALKABILITY, secret, 1 + FOOTING_DOOR);
    project_edit_level (project, 0)->room.links[SIDE_SOUTH] =
        (RoomLink){ LINK_ELSEWHERE, { 1, 0 } };
    dungeon_begin (project, -1);
    hold (DUNGEON_RIGHT, SECOND);
    assert_hero_at (5, MIDDLE_ROW);
    g_assert_cmpuint (dungeon_picture (cell_number (secret)), ==, ROOM_TILE_WALL);
    hold_until (DUNGEON_DOWN, DUNGEON_EVENT_ROOM);
    assert_hero_at (5, 2); /* it has no facing door */
}

static void
test_arrival_by_nearest_door (void)
{
    g_autoptr (Project) project = two_rooms ();

    set_cell (project, 1, ROOM_LAYER_TILES, (Cell){ 1, MIDDLE_ROW }, ROOM_TILE_WALL);
    set_cell (project, 1, ROOM_LAYER_TILES, (Cell){ 1, 2 }, ROOM_TILE_DOOR);
    set_cell (project, 1, ROOM_LAYER_TILES, (Cell){ 1, 7 }, ROOM_TILE_DOOR);
    dungeon_begin (project, -1);
    hold_until (DUNGEON_RIGHT, DUNGEON_EVENT_ROOM);
    assert_hero_at (2, 7);
    hold_until (DUNGEON_LEFT, DUNGEON_EVENT_ROOM);
    assert_hero_at (13, MIDDLE_ROW);
}

static void
test_one_way (void)
{
    g_autoptr (Project) project = two_rooms ();

    project_edit_level (project, 1)->room.links[SIDE_WEST].kind = LINK_NOWHERE;
    dungeon_begin (project, -1);
    hold_until (DUNGEON_RIGHT, DUNGEON_EVENT_ROOM);
    g_assert_false (hold (DUNGEON_LEFT, SECOND));
    g_assert_cmpuint (dungeon_picture (cell_number ((Cell){ 1, MIDDLE_ROW })), ==, PICTURE_SHUT);
}

static void
test_locks (void)
{
    g_autoptr (Project) project = two_rooms ();
    const Cell door = { 14, MIDDLE_ROW };

    dungeon_put (project, 0, door, OBJECT_LOCK);
    dungeon_put (project, 1, (Cell){ 1, MIDDLE_ROW }, OBJECT_LOCK);
    dungeon_put (project, 0, (Cell){ 2, MIDDLE_ROW }, OBJECT_KEY);
    dungeon_begin (project, -1);
    g_assert_false (hold (DUNGEON_RIGHT, 4 * SECOND));
    g_assert_cmpuint (dungeon_picture (cell_number (door)), ==, PICTURE_LOCKED);
    hold_until (DUNGEON_LEFT, DUNGEON_EVENT_ITEM);
    g_assert_cmpuint (dungeon.keys, ==, 1);
    hold_until (DUNGEON_RIGHT, DUNGEON_EVENT_ROOM);
    g_assert_cmpuint (dungeon.keys, ==, 0);
    hold_until (DUNGEON_LEFT, DUNGEON_EVENT_ROOM);
    g_assert_cmpuint (dungeon_picture (cell_number (door)), ==, ROOM_TILE_DOOR);
    g_assert_false (hold (DUNGEON_LEFT, 4 * SECOND)); /* the key stays taken */
}

static void
test_sword_and_knock_back (void)
{
    g_autoptr (Project) project = two_rooms ();

    put_monster (project, (Cell){ 4, MIDDLE_ROW }, 2, 0, BEHAVIOUR_WANDER);
    dungeon_begin (project, -1);
    g_assert_cmphex (hold (DUNGEON_ATTACK, 2 * SECOND), ==, DUNGEON_EVENT_SWING); /* southwards */
    hold (0, 4);
    hold_until (DUNGEON_RIGHT | DUNGEON_ATTACK, DUNGEON_EVENT_HIT);
    hold (0, SECOND);
    g_assert_cmpuint (dungeon.half_hearts[0], ==, 1);
    g_assert_cmpuint (dungeon.x[0], ==, 4 * CELL_SIZE + 3 * STRIDE);

    hold_until (DUNGEON_RIGHT, DUNGEON_EVENT_HURT);
    g_assert_cmpuint (dungeon.half_hearts[HERO], ==, HALF_HEARTS_AT_FIRST - 1);
    hold (DUNGEON_RIGHT, 3);
    g_assert_cmpuint (dungeon.x[HERO], ==, dungeon.x[0] - 4 * STRIDE);
}

static void
test_clearing_a_room (void)
{
    g_autoptr (Project) project = two_rooms ();
    guint *values = project_edit_level (project, 0)->room.values;

    values[ROOM_PROPERTY_SHUT] = TRUE;
    values[ROOM_PROPERTY_REWARD] = ITEM_CONTAINER;
    put_monster (project, (Cell){ 13, 3 }, 1, 0, BEHAVIOUR_WANDER);
    dungeon_begin (project, -1);
    g_assert_false (hold (DUNGEON_RIGHT, 4 * SECOND));
    hold (DUNGEON_UP, 2);
    g_assert_true (hold (DUNGEON_ATTACK, 1) & DUNGEON_EVENT_DOORS);
    hold_until (DUNGEON_RIGHT, DUNGEON_EVENT_ROOM);
    hold_until (DUNGEON_LEFT, DUNGEON_EVENT_ROOM);
    g_assert_cmpuint (dungeon.n_alive, ==, 0);
    hold_until (DUNGEON_UP, DUNGEON_EVENT_ITEM); /* the reward has waited */
    g_assert_cmpuint (dungeon.half_hearts[HERO], ==, HALF_HEARTS_AT_FIRST + 2);
    dungeon_start_life ();
    g_assert_cmpuint (dungeon.item[REWARD], ==, ITEM_NONE);
}

static void
test_hearts_wait (void)
{
    g_autoptr (Project) project = two_rooms ();

    dungeon_put (project, 0, (Cell){ 3, 2 }, OBJECT_HEART);
    dungeon_begin (project, -1);
    g_assert_false (hold (DUNGEON_UP, SECOND));
    dungeon.half_hearts[HERO] = 3;
    g_assert_cmphex (hold (0, 1), ==, DUNGEON_EVENT_ITEM);
    g_assert_cmpuint (dungeon.half_hearts[HERO], ==, 5);
}

/* How far the second monster walks in ten seconds, once the first is dead. */
static guint
measure_survivor (guint anger)
{
    g_autoptr (Project) project = two_rooms ();
    guint distance = 0;

    project_edit_level (project, 0)->room.values[ROOM_PROPERTY_ANGER] = anger;
    put_monster (project, (Cell){ 3, 6 }, 1, 0, BEHAVIOUR_WANDER);
    dungeon_define_monster (project, 2, 9, 0, 20, BEHAVIOUR_WANDER);
    dungeon_put (project, 0, (Cell){ 11, 7 }, OBJECT_BOSS + 2);
    dungeon_begin (project, -1);
    hold_until (DUNGEON_ATTACK, DUNGEON_EVENT_KILL);
    for (guint tick = 0; tick < 10 * SECOND; tick++) {
        int before = dungeon.x[1] + dungeon.y[1];

        hold (0, 1);
        distance += ABS (dungeon.x[1] + dungeon.y[1] - before);
    }
    return distance;
}

static void
test_anger (void)
{
    g_assert_cmpuint (measure_survivor (0), <=, 80);
    g_assert_cmpuint (measure_survivor (3), >, 160);
}

static void
test_chasers_arrive (void)
{
    g_autoptr (Project) project = two_rooms ();

    put_monster (project, (Cell){ 12, MIDDLE_ROW }, 1, 50, BEHAVIOUR_CHASE);
    set_cell (project, 0, ROOM_LAYER_TILES, (Cell){ 8, MIDDLE_ROW }, TILE_BLOCK);
    dungeon_begin (project, -1);
    g_assert_cmpuint (hold_until (0, DUNGEON_EVENT_HURT), <, 20L * SECOND);
}

static gboolean
is_shot_through (guint8 tile, guint8 input)
{
    g_autoptr (Project) project = two_rooms ();

    put_monster (project, (Cell){ 12, MIDDLE_ROW }, 1, 0, BEHAVIOUR_SHOOT);
    set_cell (project, 0, ROOM_LAYER_TILES, (Cell){ 8, MIDDLE_ROW }, tile);
    dungeon_begin (project, -1);
    hold (input, 1);
    hold_until (0, DUNGEON_EVENT_MISSILE);
    return (hold (0, 2 * SECOND) & DUNGEON_EVENT_HURT) != 0;
}

static void
test_shots (void)
{
    g_assert_true (is_shot_through (ROOM_TILE_FLOOR, 0));
    g_assert_true (is_shot_through (TILE_WATER, 0));
    g_assert_false (is_shot_through (TILE_BLOCK, 0));
    g_assert_false (is_shot_through (ROOM_TILE_FLOOR, DUNGEON_RIGHT)); /* the shield */
}

static void
test_boomerang_returns (void)
{
    g_autoptr (Project) project = two_rooms ();
    guint least_x = G_MAXUINT;

    put_monster (project, (Cell){ 12, MIDDLE_ROW }, 1, 0, BEHAVIOUR_BOOMERANG);
    dungeon_begin (project, -1);
    hold_until (0, DUNGEON_EVENT_MISSILE);
    while (dungeon.missile_state[0]) {
        g_assert_false (hold (0, 1));
        least_x = MIN (least_x, dungeon.missile_x[0]);
    }
    g_assert_cmpuint (least_x / CELL_SIZE, ==, 7);
    g_assert_cmpuint (dungeon.missile_x[0], ==, dungeon.x[0]);
}

static void
test_death_and_victory (void)
{
    g_autoptr (Project) project = two_rooms ();

    dungeon_define_monster (project, BOSS_TYPE, 2, HALF_HEARTS_AT_FIRST, 0, BEHAVIOUR_WANDER);
    dungeon_put (project, 1, (Cell){ 3, MIDDLE_ROW }, OBJECT_BOSS);
    dungeon_begin (project, -1);
    hold_until (DUNGEON_RIGHT, DUNGEON_EVENT_ROOM);
    hold (0, SECOND);
    hold_until (DUNGEON_RIGHT, DUNGEON_EVENT_HURT);
    g_assert_cmpuint (dungeon.outcome, ==, OUTCOME_LOST);
    dungeon_start_life ();
    assert_hero_at (2, MIDDLE_ROW);
    g_assert_cmpuint (dungeon.half_hearts[HERO], ==, HALF_HEARTS_AT_FIRST);
    hold_until (DUNGEON_ATTACK, DUNGEON_EVENT_KILL);
    g_assert_cmpuint (dungeon.outcome, ==, OUTCOME_WON);
}

static gboolean
is_clear (guint walker)
{
    for (guint corner = 0; corner < 4; corner++) {
        guint x = dungeon.x[walker] + corner % 2 * (CELL_SIZE - 1);
        guint y = dungeon.y[walker] + corner / 2 * (CELL_SIZE - 1);

        g_assert_true (x < ROOM_COLUMNS * CELL_SIZE && y < ROOM_ROWS * CELL_SIZE);
        if (dungeon.cells[y / CELL_SIZE * ROOM_COLUMNS + x / CELL_SIZE] & CELL_WALK)
            return FALSE;
    }
    return TRUE;
}

/* Someone who was placed in a wall may walk out, and be knocked back the half stride. */
static void
test_nobody_enters_a_wall (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    guint8 events = 0;

    for (guint i = 0; i < 100; i++) {
        g_autoptr (Project) project = dungeon_random_project (random, 3, 2);
        g_autoptr (GByteArray) route = dungeon_random_route (project, 2000, random);

        dungeon_begin (project, 0);
        for (guint tick = 0; tick < route->len; tick++) {
            gboolean was_clear[HERO + 1];

            if (dungeon.outcome == OUTCOME_LOST)
                dungeon_start_life ();
            for (guint walker = 0; walker <= HERO; walker++)
                was_clear[walker] = is_clear (walker);
            events |= hold (route->data[tick], 1);
            if (dungeon.events & DUNGEON_EVENT_ROOM || dungeon.leaving != NO_DIRECTION)
                continue;
            for (guint walker = 0; walker <= HERO; walker++)
                g_assert_true (is_clear (walker) || !was_clear[walker]);
        }
    }
    g_assert_cmphex (events, ==, 0xFF);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/dungeon/rules/walking", test_walking);
    g_test_add_func ("/dungeon/rules/sliding-into-line", test_sliding_into_line);
    g_test_add_func ("/dungeon/rules/painted-walkability", test_painted_walkability);
    g_test_add_func ("/dungeon/rules/arrival", test_arrival_by_nearest_door);
    g_test_add_func ("/dungeon/rules/one-way", test_one_way);
    g_test_add_func ("/dungeon/rules/locks", test_locks);
    g_test_add_func ("/dungeon/rules/sword", test_sword_and_knock_back);
    g_test_add_func ("/dungeon/rules/clearing", test_clearing_a_room);
    g_test_add_func ("/dungeon/rules/hearts", test_hearts_wait);
    g_test_add_func ("/dungeon/rules/anger", test_anger);
    g_test_add_func ("/dungeon/rules/chasers", test_chasers_arrive);
    g_test_add_func ("/dungeon/rules/shots", test_shots);
    g_test_add_func ("/dungeon/rules/boomerang", test_boomerang_returns);
    g_test_add_func ("/dungeon/rules/death-and-victory", test_death_and_victory);
    g_test_add_func ("/dungeon/rules/walls", test_nobody_enters_a_wall);
    return g_test_run ();
}
