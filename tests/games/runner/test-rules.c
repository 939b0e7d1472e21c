/* The rulebook, rule by rule, on small levels. They are drawn in the top left corner of a level
 * that is otherwise solid block. In what is expected, _ is a hole and % a brick being dug. */
#include "games/runner/rules.h"
#include "games/runner/runner.h"
#include "support/route.h"

#define PATIENCE_TICKS 1000

#define ROWS(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define START(...) start (ROWS (__VA_ARGS__))
#define EXPECT(...) expect (ROWS (__VA_ARGS__), __LINE__)
#define EXPECT_CHOICE(move, ...) g_assert_cmpuint (first_choice (ROWS (__VA_ARGS__)), ==, move)

static guint8 tiles[RUNNER_HEIGHT][RUNNER_WIDTH];
static guint score; /* since the start */

static void
restart (void)
{
    runner_load (&tiles[0][0]);
    score = 0;
}

/* A drawing with no gold gets some out of reach, so that it is not won by accident. */
static void
start (const char *const *rows)
{
    static const char symbols[] = " @#X-HS$0&";

    memset (tiles, TILE_BLOCK, sizeof tiles);
    for (guint y = 0; rows[y]; y++)
        for (guint x = 0; rows[y][x]; x++)
            tiles[y][x] = strchr (symbols, rows[y][x]) - symbols;
    if (!memchr (tiles, TILE_GOLD, sizeof tiles))
        tiles[RUNNER_HEIGHT - 1][RUNNER_WIDTH - 1] = TILE_GOLD;
    restart ();
}

static guint
terrain_at (guint x, guint y)
{
    return RUNNER_CELL (runner, x, y) & CELL_TERRAIN;
}

static char
symbol_at (guint x, guint y)
{
    if (x == runner.player.x && y == runner.player.y)
        return '&';
    return RUNNER_CELL (runner, x, y) & CELL_GUARD ? '0' : " S$$-H___X@#%%%"[terrain_at (x, y)];
}

static void
expect (const char *const *rows, int line)
{
    for (guint y = 0; rows[y]; y++) {
        char row[RUNNER_WIDTH + 1] = "";

        for (guint x = 0; rows[y][x]; x++)
            row[x] = symbol_at (x, y);
        if (!g_str_equal (row, rows[y]))
            g_test_fail_printf ("line %d: row %u is \"%s\", not \"%s\"", line, y, row, rows[y]);
    }
}

static void
tick (guint8 input)
{
    runner_tick (input);
    score += runner.points * RUNNER_POINT_UNIT;
}

static void
play (const char *text)
{
    g_autoptr (GByteArray) route = route_parse (&runner_game, text);

    for (guint i = 0; i < route->len; i++)
        tick (route->data[i]);
}

/* Returns the ticks that it took. */
static guint
wait_for (guint8 event)
{
    guint ticks = 0;

    do {
        g_assert_cmpuint (ticks++, <, PATIENCE_TICKS);
        tick (0);
    } while (!(runner.events & event));
    return ticks;
}

static void
put_player (guint x, guint y)
{
    runner.player.x = x;
    runner.player.y = y;
}

static guint
steps_from_left (const Figure *figure)
{
    return figure->x * RUNNER_STEPS_PER_CELL + figure->step_x - RUNNER_CENTRE;
}

static guint
steps_from_top (const Figure *figure)
{
    return figure->y * RUNNER_STEPS_PER_CELL + figure->step_y - RUNNER_CENTRE;
}

/* The drawings keep their rows one above another. */
/* clang-format off */

/* Board and time */

static void
test_edges (void)
{
    memset (tiles, TILE_EMPTY, sizeof tiles);
    tiles[1][5] = TILE_PLAYER;
    restart ();
    play ("200D 200R 1Z 1X");
    g_assert_cmpuint (steps_from_top (&runner.player), ==, 15 * 5);
    g_assert_cmpuint (steps_from_left (&runner.player), ==, 27 * 5);
    play ("200L");
    g_assert_cmpuint (steps_from_left (&runner.player), ==, 0);
}

static void
test_loading (void)
{
    START ("&0 0 0",
           "0 0&0&");
    EXPECT ("   0 0",
            "0 0 0&");
    g_assert_cmpuint (runner.n_guards, ==, 5);
    g_assert_cmpuint (runner.guards[0].x, ==, 4);
    g_assert_cmpuint (runner.guards[4].x, ==, 3);

    START ("SSSSSSSSSSSSSSSSSSSSSSSS",
           "SSSSSSSSSSSSSSSSSSSSSSSS&");
#ifdef RUNNER_SIZED
    EXPECT ("SSSSSSSSSSSSSSSSSSSSSSSS",
            "SSSSSSSSSSSSSSSSSSSSSSSS&");
#else
    EXPECT ("   SSSSSSSSSSSSSSSSSSSSS",
            "SSSSSSSSSSSSSSSSSSSSSSSS&");
#endif

    START ("0",
           " ");
    play ("30.");
    g_assert_cmpuint (runner.outcome, ==, OUTCOME_NO_PLAYER);
    g_assert_cmpuint (runner.guards[0].y, ==, 0);
}

static void
test_player_speed (void)
{
    START ("   ",
           "&H ",
           "@@ ",
           "@@ ");
    play ("2R");
    g_assert_cmpuint (runner.player.x, ==, 0);
    play ("1R");
    g_assert_cmpuint (runner.player.x, ==, 1);
    play ("2R 4U");
    g_assert_cmpuint (steps_from_left (&runner.player), ==, 5);
    g_assert_cmpuint (steps_from_top (&runner.player), ==, 1);
    play ("1U 3R 7.");
    g_assert_cmpuint (steps_from_top (&runner.player), ==, 7);
}

static void
test_guard_speed (void)
{
    static const char *const levels[] = {
        "&                 0", "&               0 0", "&             0 0 0",
        "&           0 0 0 0", "&         0 0 0 0 0",
    };
    /* In 33 ticks. The steps left over go to the guards that were loaded first. */
    static const guint steps[][RUNNER_MAX_GUARDS] = {
        { 22 }, { 17, 16 }, { 15, 15, 14 }, { 14, 14, 14, 13 }, { 14, 13, 13, 13, 13 },
    };

    for (guint n = 0; n < RUNNER_MAX_GUARDS; n++) {
        START (levels[n]);
        play ("33.");
        for (guint i = 0; i <= n; i++)
            g_assert_cmpuint (steps_from_left (&runner.guards[i]), ==,
                              (18 - 2 * i) * 5 - steps[n][i]);
    }
}

/* Moving and falling */

static void
test_walls (void)
{
    for (const char *wall = "#@X"; *wall; wall++) {
        const char roof[] = { ' ', *wall, ' ', '\0' };
        const char room[] = { *wall, 'H', *wall, '\0' };

        START (roof, room, " & ");
        put_player (1, 1);
        play ("9L 9U");
        g_assert_cmpuint (steps_from_left (&runner.player), ==, 5);
        g_assert_cmpuint (steps_from_top (&runner.player), ==, 5);
        play ("9R");
        g_assert_cmpuint (steps_from_left (&runner.player), ==, 5);
    }
}

static void
test_support (void)
{
    START ("&   ",
           "#@H ",
           "    ",
           "    ");
    play ("9D 5R 9D 5R 9.");
    EXPECT ("  & ");
    play ("3R 15L"); /* no steering in the air */
    EXPECT ("    ",
            "#@H ",
            "    ",
            "   &");
    g_assert_cmpuint (runner.outcome, ==, OUTCOME_PLAYING);
}

static void
test_false_brick (void)
{
    START ("&  ",
           "#X#",
           "   ");
    play ("3R 10.");
    EXPECT ("   ",
            "#X#",
            " & ");
}

static void
test_ladders (void)
{
    START ("  ",
           " H",
           "& ");
    play ("9U 5R 9U"); /* it must be in his own cell */
    EXPECT ("  ",
            " H",
            " &");

    START ("  ",
           " H",
           "&H");
    play ("3R 1U");
    g_assert_cmpuint (runner.player.step_x, ==, 1); /* drawn toward the middle */
    play ("4U 20.");
    EXPECT ("  ",
            " &",
            " H");
    play ("20U");
    g_assert_cmpuint (steps_from_top (&runner.player), ==, 0);
    play ("20D");
    EXPECT ("  ",
            " H",
            " &");
}

static void
test_falls_when_above_centre (void)
{
    START ("   ",
           "&H ");
    play ("7R");
    runner.player.step_y = 0;
    play ("1R 1R");
    g_assert_cmpuint (runner.player.pose, ==, MOVE_FALL);
}

static void
test_ropes (void)
{
    START ("&   ",
           "    ",
           "----",
           "    ");
    play ("30.");
    EXPECT ("    ",
            "    ",
            "&---");
    play ("10R 9U");
    EXPECT ("    ",
            "    ",
            "--&-");
    play ("1D 4.");
    EXPECT ("    ",
            "    ",
            "----",
            "  & ");
}

static void
test_blocked_climb_gives_way (void)
{
    START (" & ");
    tick (INPUT_UP | INPUT_LEFT);
    tick (INPUT_DOWN | INPUT_LEFT);
    g_assert_cmpuint (steps_from_left (&runner.player), ==, 3);

    START (" & ",
           "#H#");
    tick (INPUT_DOWN | INPUT_LEFT);
    g_assert_cmpuint (runner.player.pose, ==, MOVE_DOWN);
}

static void
test_taking_gold (void)
{
    START ("&$ ",
           "@@$",
           "@@ ");
    play ("4R");
    g_assert_cmpuint (runner.gold_left, ==, 2);
    play ("1R");
    g_assert_cmpuint (runner.gold_left, ==, 1);
    g_assert_cmpuint (runner.events, ==, EVENT_GOLD);
    play ("3R 10.");
    EXPECT ("   ",
            "@@ ",
            "@@&");
    g_assert_cmpuint (score, ==, 2 * 250);
}

static void
test_touching_guards (void)
{
    START ("&0");
    play ("4.");
    g_assert_cmpuint (runner.outcome, ==, OUTCOME_PLAYING);
    play ("1.");
    g_assert_cmpuint (runner.outcome, ==, OUTCOME_LOST);

    START ("&",
           " ",
           "0");
    play ("60.");
    EXPECT (" ",
            "&",
            "0");
    g_assert_cmpuint (runner.outcome, ==, OUTCOME_PLAYING);
    play ("3D");
    g_assert_cmpuint (runner.outcome, ==, OUTCOME_LOST);
}

/* Digging */

static void
test_digging (void)
{
    START (" & ",
           "###");
    play ("1Z");
    g_assert_cmpuint (runner.events, ==, EVENT_DIG);
    play ("11R");
    EXPECT (" & ",
            "%##");
    play ("1R");
    EXPECT (" & ",
            "_##");
    g_assert_cmpuint (steps_from_left (&runner.player), ==, 5);
    play ("1X 12.");
    EXPECT (" & ",
            "_#_");
}

static gboolean
can_dig (char beside, char target)
{
    const char upper[] = { '&', beside, '\0' };
    const char lower[] = { '#', target, '\0' };

    START (upper, lower);
    play ("1X");
    return runner.dig_ticks > 0;
}

static void
test_what_can_be_dug (void)
{
    for (const char *tile = " @#X-HS$0"; *tile; tile++) {
        g_assert_cmpint (can_dig (' ', *tile), ==, *tile == '#');
        g_assert_cmpint (can_dig (*tile, '#'), ==, *tile == ' ' || *tile == 'S');
    }
}

static void
test_where_he_can_dig_from (void)
{
    START ("& ",
           "H#",
           "H#");
    play ("1X 12. 5D 1X 12.");
    EXPECT ("  ",
            "&_",
            "H_");

    START ("& ",
           "- ",
           " #");
    play ("5. 1X 12.");
    EXPECT ("  ",
            "& ",
            " _");

    START ("& ",
           " #",
           "  ");
    play ("2X");
    EXPECT ("& ",
            " #");
}

static void
test_guard_cancels_dig (void)
{
    START ("& 0",
           "###");
    play ("1X 4.");
    EXPECT ("&0 ",
            "#%#");
    play ("1.");
    EXPECT ("&0 ",
            "###");
    g_assert_cmpuint (runner.dig_ticks, ==, 0);
}

static void
test_hole_closes (void)
{
    START ("& ",
           "##");
    play ("1X 11.");
    for (guint left = 179; left > 0; left--) {
        tick (0);
        g_assert_cmpuint (terrain_at (1, 1), ==, TERRAIN_HOLE + (left <= 20) + (left <= 10));
    }
    tick (0);
    EXPECT ("& ",
            "##");
    g_assert_cmpuint (runner.events, ==, EVENT_HOLE_SHUT);
}

static void
test_player_in_hole (void)
{
    START ("& ",
           "##");
    play ("1X 12. 3R 175U");
    EXPECT ("  ",
            "#&");
    g_assert_cmpuint (runner.outcome, ==, OUTCOME_PLAYING);
    play ("1.");
    g_assert_cmpuint (runner.outcome, ==, OUTCOME_LOST);

    START ("& ",
           "##",
           "  ");
    play ("1X 12. 3R 10.");
    EXPECT ("  ",
            "#_",
            " &");
}

static void
test_most_holes_at_once (void)
{
    START ("&                           ",
           "############################");
    for (guint x = RUNNER_WIDTH - 2; x > 0; x--) {
        put_player (x, 0);
        play ("13X");
    }
    EXPECT (" &",
            "##______________############");
}

/* Guards */

static void
test_guards_keep_apart (void)
{
    START ("&@0 0 0",
           "@@@@@@ ",
           "@@@@@@0");
    play ("99.");
    EXPECT ("&@00   ",
            "@@@@@@0",
            "@@@@@@0");
}

static guint
first_choice (const char *const *rows)
{
    start (rows);
    play ("2.");
    return runner.guards[0].plan;
}

/* The wall leaves the guard no other reason to move. */
static void
test_guard_heads_straight (void)
{
    EXPECT_CHOICE (MOVE_LEFT,
                   "& @0",
                   "####");
    EXPECT_CHOICE (MOVE_RIGHT,
                   "0@ &",
                   "####");
    EXPECT_CHOICE (MOVE_LEFT,
                   "&-H@0",
                   "#  ##");
    EXPECT_CHOICE (MOVE_LEFT,
                   "&   @0",
                   "#H-$##");
    EXPECT_CHOICE (MOVE_NONE,
                   "& @0",
                   "# ##");
    EXPECT_CHOICE (MOVE_NONE,
                   "& @0",
                   "#X##");
}

static void
test_guard_weighs_routes (void)
{
    /* None at all. */
    EXPECT_CHOICE (MOVE_NONE,
                   "  0  ",
                   "#####",
                   "&    ");
    /* The nearest way to the player's row, wherever in it he is, short of walls. */
    EXPECT_CHOICE (MOVE_RIGHT,
                   "    0  ",
                   " ##### ",
                   "&      ");
    EXPECT_CHOICE (MOVE_LEFT,
                   "    0@ ",
                   " ##### ",
                   "      &");
    EXPECT_CHOICE (MOVE_RIGHT,
                   "&   ",
                   "###H",
                   " 0 H");
    /* It looks no further than one cell past the end of its footing. */
    EXPECT_CHOICE (MOVE_RIGHT,
                   "   0   ",
                   " # ### ",
                   " @@@@@ ",
                   "&      ");
    /* Ending above him beats ending below him. */
    EXPECT_CHOICE (MOVE_RIGHT,
                   "  0  ",
                   " ### ",
                   " @@@@",
                   " @@@@",
                   " @&@@",
                   " @@@@");
    /* Then the fewest rows from him. */
    EXPECT_CHOICE (MOVE_RIGHT,
                   "  0  ",
                   " ### ",
                   "@@@@ ",
                   "@@@@@",
                   "&    ");
    EXPECT_CHOICE (MOVE_RIGHT,
                   "&@  0  ",
                   "@@ ### ",
                   "@@ @@@@");
}

static void
test_guard_finds_side_exits (void)
{
    /* A ladder can be left at the player's row, but a fall cannot. */
    EXPECT_CHOICE (MOVE_LEFT,
                   "    0  ",
                   "H##### ",
                   "H  &   ",
                   "H##### ",
                   "H      ");
    EXPECT_CHOICE (MOVE_RIGHT,
                   "    0  ",
                   "H#####H",
                   "H  &  H",
                   "H#####H",
                   "H     H");
    /* A climb goes on past exits that are below him. */
    EXPECT_CHOICE (MOVE_RIGHT,
                   "  &    ",
                   " @@@@@ ",
                   "     H ",
                   " H  -H ",
                   " H 0 H ");
    /* That takes footing or a rope beside it. */
    EXPECT_CHOICE (MOVE_LEFT,
                   "        ",
                   "H     H ",
                   "H &   H ",
                   "H###  H ",
                   "H   0 H ");
    EXPECT_CHOICE (MOVE_RIGHT,
                   "        ",
                   "H     H ",
                   "H &  -H ",
                   "H###  H ",
                   "H   0 H ");
}

static void
test_guard_breaks_ties (void)
{
    EXPECT_CHOICE (MOVE_LEFT,
                   "  0  ",
                   " ### ",
                   "    &");
    EXPECT_CHOICE (MOVE_DOWN,
                   " 0 ",
                   " H ",
                   "@@@",
                   "&  ");

    EXPECT_CHOICE (MOVE_LEFT,
                   "&  ",
                   "@@@",
                   "   ",
                   "HH ",
                   "HH0");
    play ("6.");
    g_assert_cmpuint (runner.guards[0].plan, ==, MOVE_UP);
}

/* It chooses on ticks 2, 9 and 17. A hole is no wall to it, and no trap from the side. */
static void
test_guard_keeps_its_choice (void)
{
    START ("&  ",
           "##0",
           "@ @");
    play ("1X 15.");
    g_assert_cmpuint (runner.guards[0].plan, ==, MOVE_NONE);
    play ("1.");
    g_assert_cmpuint (runner.guards[0].plan, ==, MOVE_LEFT);
    play ("20.");
    EXPECT ("&  ",
            "#_ ",
            "@0@");
    g_assert_cmpuint (score, ==, 0);
}

/* Carrying gold */

/* It picks up on tick 8, so it drops in the ninth cell that it leaves, or the next empty one. */
static void
test_carrying (void)
{
    START ("&         $ $0");
    play ("8.");
    g_assert_cmpuint (runner.guards[0].carrying, ==, 9);
    g_assert_cmpuint (runner.gold_left, ==, 2);
    play ("67.");
    EXPECT ("&  0$     $   ");

    START ("&   -       $0");
    play ("83.");
    EXPECT ("& 0$-         ");
}

static void
test_trapped_carrier_leaves_gold (void)
{
    START ("&   $0",
           "######");
    play ("1X");
    wait_for (EVENT_TRAPPED);
    EXPECT ("&$    ",
            "#0####");
    g_assert_cmpuint (runner.gold_left, ==, 1);
}

static void
test_gold_with_no_room_is_lost (void)
{
    START ("&      ",
           "H#   $0",
           "H######");
    play ("1X 12. 5D 1X");
    wait_for (EVENT_TRAPPED);
    EXPECT ("       ",
            "&_     ",
            "H0#####");
    g_assert_cmpuint (runner.gold_left, ==, 0);
}

static void
test_buried_gold_is_lost (void)
{
    START ("   &   ",
           " @#H $0");
    play ("1Z 12.");
    put_player (0, 1);
    play ("178.");
    EXPECT ("       ",
            "&@0H   ");
    g_assert_cmpuint (runner.gold_left, ==, 1);
    play ("1.");
    g_assert_cmpuint (runner.gold_left, ==, 0);
}

/* Trapped guards */

static void
test_trapped_guard_is_a_bridge (void)
{
    START ("&    0",
           "######",
           "      ");
    play ("1X");
    wait_for (EVENT_TRAPPED);
    g_assert_cmpuint (score, ==, 75);
    play ("15R");
    EXPECT ("   &  ",
            "#0####",
            "      ");
}

static void
test_trapped_guard_climbs_out (void)
{
    const Figure *guard = &runner.guards[0];
    g_autoptr (GString) across = g_string_new (NULL);
    g_autoptr (GString) down = g_string_new (NULL);

    START ("  &    0",
           "########");
    play ("1X 12. 10L");
    wait_for (EVENT_TRAPPED);
    for (guint left = 38; left > 0; left--) {
        g_assert_cmpuint (guard->trapped, ==, left);
        tick (0);
        if (guard->trapped == left) /* one tick in three is not its turn */
            tick (0);
        g_string_append_printf (across, "%u", guard->step_x);
        g_string_append_printf (down, "%u", guard->step_y);
    }
    g_assert_cmpstr (across->str, ==, "22222222222222222222222221232122221043");
    g_assert_cmpstr (down->str, ==, "22222222222222222222222222222221043222");
    EXPECT ("& 0     ",
            "###_####");
}

static guint
ticks_in_hole (const char *other_guards)
{
    guint ticks = 0;

    START ("&    0", "######", "@@@@@@", other_guards);
    play ("1X");
    wait_for (EVENT_TRAPPED);
    for (; symbol_at (1, 1) == '0'; ticks++)
        tick (0);
    return ticks;
}

static void
test_more_guards_stay_trapped_longer (void)
{
    g_assert_cmpuint (ticks_in_hole (""), ==, 34 * 3 / 2);
    g_assert_cmpuint (ticks_in_hole ("0"), ==, 34 * 2);
}

/* One guard is kept in a hole by another, and buried when the cycle is at @column. */
static const Figure *
bury_guard (guint column)
{
    START ("@@@@@@@@@@",
           "  H- @@@@@",
           "@ @@@@@@@@",
           "@@@@@@@@@@",
           "  @ &  0 0",
           "##########");
    play ("1Z 12.");
    put_player (0, 4);
    play ("178.");
    g_assert_cmpuint (runner.guards[1].trapped, ==, 7); /* it cannot begin to climb */
    runner.cycle = column - 1;
    play ("1.");
    g_assert_cmpuint (runner.events, ==, EVENT_HOLE_SHUT | EVENT_BURIED);
    g_assert_cmpuint (score, ==, 75 + 75);
    g_assert_cmpint (symbol_at (3, 5), ==, '#');
    return &runner.guards[1];
}

static void
test_respawn (void)
{
    const Figure *guard = bury_guard (2);

    g_assert_cmpuint (wait_for (EVENT_RESPAWNED), ==, 20);
    EXPECT ("@@@@@",
            "  H-0");

    /* With no room to the right, each further row takes a tick. */
    bury_guard (5);
    g_assert_cmpuint (wait_for (EVENT_RESPAWNED), ==, 21);
    EXPECT ("@@@@@",
            "  H- ",
            "@0@@@");

    bury_guard (4);
    put_player (4, 1);
    play ("60.");
    g_assert_cmpuint (guard->respawn, >, 0);
    g_assert_cmpuint (runner.outcome, ==, OUTCOME_PLAYING);
    put_player (0, 4);
    g_assert_cmpuint (wait_for (EVENT_RESPAWNED), ==, 1);
}

/* Finishing */

static void
test_escape_ladders (void)
{
    START (" S ",
           "&S$");
    play ("5R 9U 4R");
    EXPECT (" S ",
            " S&");
    play ("1R");
    EXPECT (" H ",
            " H&");
    g_assert_cmpuint (runner.events, ==, EVENT_GOLD | EVENT_LADDERS);
    play ("5L 4U");
    g_assert_cmpuint (runner.outcome, ==, OUTCOME_PLAYING);
    play ("1U");
    g_assert_cmpuint (runner.outcome, ==, OUTCOME_WON);
    play ("9D");
    EXPECT (" & ");
    g_assert_cmpuint (score, ==, 250 + 1500);
}

static void
test_guards_use_escape_ladders (void)
{
    START ("     ",
           "@@@@@",
           "&$   ",
           "@@@S@",
           "0  S ");
    play ("4R");
    g_assert_cmpuint (runner.guards[0].plan, ==, MOVE_NONE);
    play ("1R 60.");
    g_assert_cmpuint (runner.outcome, ==, OUTCOME_LOST);

    /* The top of one is footing. */
    START ("     ",
           "&$ @0",
           "##S##");
    play ("4R");
    g_assert_cmpuint (runner.guards[0].plan, ==, MOVE_NONE);
    play ("1R 4.");
    g_assert_cmpuint (runner.guards[0].plan, ==, MOVE_LEFT);
}

static void
test_top_row_wins_only_without_gold (void)
{
    START ("&  $");
    play ("14R");
    g_assert_cmpuint (runner.outcome, ==, OUTCOME_PLAYING);
    play ("1R");
    g_assert_cmpuint (runner.outcome, ==, OUTCOME_WON);

    START ("S&@ $0");
    play ("60.");
    EXPECT ("S&@0  ");
    g_assert_cmpuint (runner.outcome, ==, OUTCOME_PLAYING);
}

static void
test_player_acts_before_guards (void)
{
    START ("&$ 0");
    play ("7. 5R"); /* the guard's eighth step, on this tick, would have caught him */
    g_assert_cmpuint (runner.outcome, ==, OUTCOME_WON);
    restart ();
    play ("8. 5R");
    g_assert_cmpuint (runner.outcome, ==, OUTCOME_LOST);
}

/* clang-format on */

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/runner/rules/edges", test_edges);
    g_test_add_func ("/runner/rules/loading", test_loading);
    g_test_add_func ("/runner/rules/player-speed", test_player_speed);
    g_test_add_func ("/runner/rules/guard-speed", test_guard_speed);
    g_test_add_func ("/runner/rules/walls", test_walls);
    g_test_add_func ("/runner/rules/support", test_support);
    g_test_add_func ("/runner/rules/false-brick", test_false_brick);
    g_test_add_func ("/runner/rules/ladders", test_ladders);
    g_test_add_func ("/runner/rules/falls-when-above-centre", test_falls_when_above_centre);
    g_test_add_func ("/runner/rules/ropes", test_ropes);
    g_test_add_func ("/runner/rules/blocked-climb-gives-way", test_blocked_climb_gives_way);
    g_test_add_func ("/runner/rules/taking-gold", test_taking_gold);
    g_test_add_func ("/runner/rules/touching-guards", test_touching_guards);
    g_test_add_func ("/runner/rules/digging", test_digging);
    g_test_add_func ("/runner/rules/what-can-be-dug", test_what_can_be_dug);
    g_test_add_func ("/runner/rules/where-he-can-dig-from", test_where_he_can_dig_from);
    g_test_add_func ("/runner/rules/guard-cancels-dig", test_guard_cancels_dig);
    g_test_add_func ("/runner/rules/hole-closes", test_hole_closes);
    g_test_add_func ("/runner/rules/player-in-hole", test_player_in_hole);
    g_test_add_func ("/runner/rules/most-holes-at-once", test_most_holes_at_once);
    g_test_add_func ("/runner/rules/guards-keep-apart", test_guards_keep_apart);
    g_test_add_func ("/runner/rules/guard-heads-straight", test_guard_heads_straight);
    g_test_add_func ("/runner/rules/guard-weighs-routes", test_guard_weighs_routes);
    g_test_add_func ("/runner/rules/guard-finds-side-exits", test_guard_finds_side_exits);
    g_test_add_func ("/runner/rules/guard-breaks-ties", test_guard_breaks_ties);
    g_test_add_func ("/runner/rules/guard-keeps-its-choice", test_guard_keeps_its_choice);
    g_test_add_func ("/runner/rules/carrying", test_carrying);
    g_test_add_func ("/runner/rules/trapped-carrier-leaves-gold", test_trapped_carrier_leaves_gold);
    g_test_add_func ("/runner/rules/gold-with-no-room-is-lost", test_gold_with_no_room_is_lost);
    g_test_add_func ("/runner/rules/buried-gold-is-lost", test_buried_gold_is_lost);
    g_test_add_func ("/runner/rules/trapped-guard-is-a-bridge", test_trapped_guard_is_a_bridge);
    g_test_add_func ("/runner/rules/trapped-guard-climbs-out", test_trapped_guard_climbs_out);
    g_test_add_func ("/runner/rules/more-guards-stay-trapped-longer",
                     test_more_guards_stay_trapped_longer);
    g_test_add_func ("/runner/rules/respawn", test_respawn);
    g_test_add_func ("/runner/rules/escape-ladders", test_escape_ladders);
    g_test_add_func ("/runner/rules/guards-use-escape-ladders", test_guards_use_escape_ladders);
    g_test_add_func ("/runner/rules/top-row-wins-only-without-gold",
                     test_top_row_wins_only_without_gold);
    g_test_add_func ("/runner/rules/player-acts-before-guards", test_player_acts_before_guards);
    return g_test_run ();
}
