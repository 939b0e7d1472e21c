/* SPDX-License-Identifier: MIT-0
 *
 * Uses byte-sized globals in place of arguments and locals, which cc65 makes slow. */
#include "games/runner/rules.h"

#include <string.h>

#define LAST_STEP (RUNNER_STEPS_PER_CELL - 1)
#define HOLE_CLOSING_TICKS 20
#define HOLE_NEARLY_SHUT_TICKS 10
#define SHAKE_FIRST_STEP 12
#define SHAKE_LAST_STEP 7

#define POINTS_GOLD (250 / RUNNER_POINT_UNIT)
#define POINTS_GUARD (75 / RUNNER_POINT_UNIT)
#define POINTS_LEVEL (1500 / RUNNER_POINT_UNIT)

/* A route that ends on the player's row costs its distance, which is less than these. */
#define COST_ABOVE_PLAYER 100
#define COST_BELOW_PLAYER 200
#define COST_NO_ROUTE 255

#define TERRAIN_OF(cell) ((uint8_t) ((cell) &CELL_TERRAIN))

RULES_GLOBAL RunnerState runner;

#if defined(RUNNER_SIZED) && !defined(__CC65__)
RULES_GLOBAL uint8_t runner_columns = RUNNER_WIDTH, runner_rows = RUNNER_HEIGHT;
#endif

/* Pointers are quick on a 6502 only in the zero page. */
/* clang-format off */
#ifdef __CC65__
#pragma bss-name (push, "ZEROPAGE")
#endif
static RULES_GLOBAL Figure *figure;  /* the player or guard being moved */
static RULES_GLOBAL uint8_t *column; /* the cursor: the cell being looked at is column[y] */
#ifdef __CC65__
#pragma bss-name (pop)
#pragma zpsym ("figure")
#pragma zpsym ("column")
#else
#define runner_terrain_changed(x, y) ((void) 0)
#endif
/* clang-format on */

static RULES_GLOBAL uint8_t x;
static RULES_GLOBAL uint8_t y;
static RULES_GLOBAL uint8_t is_guard; /* whether `figure` is one */
static RULES_GLOBAL uint8_t move;     /* the one being tried */

/* The cursor and the map */

static void
seek_column (void)
{
    column = runner.map + RUNNER_COLUMN_SIZE + x * RUNNER_COLUMN_SIZE;
}

static void
seek_figure (void)
{
    x = figure->x;
    y = figure->y;
    seek_column ();
}

static void
seek_left (void)
{
    --x;
    column -= RUNNER_COLUMN_SIZE;
}

static void
seek_right (void)
{
    ++x;
    column += RUNNER_COLUMN_SIZE;
}

static uint8_t
terrain (void)
{
    return TERRAIN_OF (column[y]);
}

static uint8_t
cell_below (void)
{
#ifdef RUNNER_SIZED
    return (column + 1)[y];
#else
    return y == RUNNER_LAST_ROW ? TERRAIN_BLOCK : (column + 1)[y];
#endif
}

static uint8_t
is_hole (void)
{
    return (uint8_t) (terrain () - TERRAIN_HOLE) <= TERRAIN_HOLE_NEARLY_SHUT - TERRAIN_HOLE;
}

static uint8_t
is_player_here (void)
{
    return x == runner.player.x && y == runner.player.y;
}

static void
set_terrain (uint8_t new_terrain)
{
    new_terrain |= column[y] & (uint8_t) ~CELL_TERRAIN;
    column[y] = new_terrain;
    runner_terrain_changed (x, y);
}

static void
flag_side_exits (void)
{
    column -= RUNNER_COLUMN_SIZE;
    column[y] |= CELL_SIDE_EXIT;
    column += 2 * RUNNER_COLUMN_SIZE;
    column[y] |= CELL_SIDE_EXIT;
    column -= RUNNER_COLUMN_SIZE;
}

/* Records what the terrain at the cursor means for guards in the cells around it. */
static void
flag_surroundings (void)
{
    static RULES_GLOBAL uint8_t here;

    here = terrain ();
    if (here == TERRAIN_ROPE || here == TERRAIN_LADDER)
        column[y] |= CELL_FOOTING;
    if (here == TERRAIN_ROPE) {
        flag_side_exits ();
    } else if (y != 0 && (here == TERRAIN_LADDER || here >= TERRAIN_BLOCK)) {
        --y;
        if (here == TERRAIN_LADDER)
            column[y] |= CELL_FOOTING;
        else
            column[y] |= CELL_FOOTING | CELL_ON_FLOOR;
        flag_side_exits ();
        ++y;
    }
}

/* Loading */

static void
place_figure (void)
{
    figure->x = x;
    figure->y = y;
    figure->step_x = RUNNER_CENTRE;
    figure->step_y = RUNNER_CENTRE;
}

void
runner_load (const uint8_t *tiles)
{
    static const uint8_t terrain_of_tile[N_RUNNER_TILES] = {
        TERRAIN_EMPTY, TERRAIN_BLOCK,  TERRAIN_BRICK,         TERRAIN_FALSE_BRICK,
        TERRAIN_ROPE,  TERRAIN_LADDER, TERRAIN_HIDDEN_LADDER, TERRAIN_GOLD,
    };
    static RULES_GLOBAL uint8_t tile;
#ifndef RUNNER_SIZED
    static RULES_GLOBAL uint8_t n_escape_ladders;
#endif
    register const uint8_t *tile_row = tiles + RUNNER_COLUMNS * RUNNER_ROWS;

    memset (&runner, 0, sizeof runner);
#ifdef RUNNER_SIZED
    memset (runner.map, TERRAIN_BLOCK, sizeof runner.map);
    x = 0;
    for (seek_column (); x < RUNNER_COLUMNS; seek_right ())
        memset (column, TERRAIN_EMPTY, RUNNER_ROWS);
#else
    memset (runner.map, TERRAIN_BLOCK, RUNNER_COLUMN_SIZE);
    memset (&RUNNER_CELL (runner, RUNNER_COLUMNS, 0), TERRAIN_BLOCK, RUNNER_COLUMN_SIZE);
#endif
    runner.outcome = OUTCOME_NO_PLAYER;
#ifndef RUNNER_SIZED
    n_escape_ladders = 0;
#endif

    /* Backwards, which decides the guards' order and which surplus tiles are left out. */
    for (y = RUNNER_LAST_ROW; y < RUNNER_ROWS; --y) {
        tile_row -= RUNNER_COLUMNS;
        x = RUNNER_COLUMNS - 1;
        for (seek_column (); x < RUNNER_COLUMNS; seek_left ()) {
            tile = tile_row[x];
            if (y == RUNNER_LAST_ROW)
                column[y] |= CELL_FOOTING | CELL_ON_FLOOR;
            if (tile == TILE_EMPTY)
                continue;
            if (tile == TILE_GOLD) {
                ++runner.gold_left;
#ifndef RUNNER_SIZED
            } else if (tile == TILE_ESCAPE_LADDER) {
                if (n_escape_ladders == RUNNER_MAX_ESCAPE_LADDERS)
                    continue;
                ++n_escape_ladders;
#endif
            } else if (tile == TILE_GUARD && runner.n_guards < RUNNER_MAX_GUARDS) {
                figure = runner.guards + runner.n_guards++;
                place_figure ();
                column[y] |= CELL_GUARD;
            } else if (tile == TILE_PLAYER && runner.outcome == OUTCOME_NO_PLAYER) {
                figure = &runner.player;
                place_figure ();
                runner.outcome = OUTCOME_PLAYING;
            }
            tile = terrain_of_tile[tile];
            tile |= column[y];
            column[y] = tile;
            flag_surroundings ();
        }
    }
}

/* Moving, for the player and guards alike. The cursor is on the figure. */

static void
take_gold (void)
{
    if (figure->step_x != RUNNER_CENTRE || figure->step_y != RUNNER_CENTRE ||
        (uint8_t) (terrain () - TERRAIN_GOLD) > 1 || figure->carrying)
        return;
    set_terrain (terrain () - TERRAIN_GOLD);
    if (is_guard) {
        figure->carrying = runner.cycle + 1;
    } else {
        --runner.gold_left;
        runner.points += POINTS_GOLD;
        runner.events |= EVENT_GOLD;
    }
}

/* Returns whether there was room. */
static uint8_t
drop_gold (void)
{
    if (terrain () >= TERRAIN_GOLD)
        return 0;
    set_terrain (terrain () + TERRAIN_GOLD);
    figure->carrying = 0;
    return 1;
}

/* Gold that is lost with its guard no longer has to be collected. */
static void
lose_gold (void)
{
    if (figure->carrying)
        --runner.gold_left;
    figure->carrying = 0;
}

static uint8_t
toward_centre (uint8_t step)
{
    if (step < RUNNER_CENTRE)
        return step + 1;
    return step > RUNNER_CENTRE ? step - 1 : step;
}

static uint8_t
is_supported (void)
{
    static RULES_GLOBAL uint8_t cell;

    cell = terrain ();
    if (cell == TERRAIN_LADDER || (cell == TERRAIN_ROPE && figure->step_y == RUNNER_CENTRE))
        return 1;
    if (figure->step_y < RUNNER_CENTRE)
        return 0;
    cell = cell_below ();
    if (cell & CELL_GUARD)
        return 1;
    cell &= CELL_TERRAIN;
    return cell >= TERRAIN_BLOCK || cell == TERRAIN_LADDER;
}

static uint8_t
can_move (void)
{
    static RULES_GLOBAL uint8_t next;

    /* Nothing stops a figure that is heading for the middle of its own cell. */
    if (move == MOVE_LEFT) {
        if (figure->step_x > RUNNER_CENTRE)
            return 1;
        next = (column - RUNNER_COLUMN_SIZE)[y];
    } else if (move == MOVE_RIGHT) {
        if (figure->step_x < RUNNER_CENTRE)
            return 1;
        next = (column + RUNNER_COLUMN_SIZE)[y];
    } else if (move == MOVE_UP) {
        if (figure->step_y > RUNNER_CENTRE)
            return 1;
        next = y == 0 ? TERRAIN_BLOCK : (column - 1)[y];
    } else {
        if (figure->step_y < RUNNER_CENTRE)
            return 1;
        next = cell_below ();
    }
    if (is_guard && next & CELL_GUARD)
        return 0;
    next &= CELL_TERRAIN;
    return next < TERRAIN_FALSE_BRICK || (next == TERRAIN_FALSE_BRICK && move == MOVE_DOWN);
}

static void
guard_leave_cell (void)
{
    column[y] &= (uint8_t) ~CELL_GUARD;
    figure->patience = 0;
    if (!figure->carrying)
        return;
    if (move == MOVE_FALL) {
        ++y;
        if (is_hole ()) {
            --y;
            if (!drop_gold ())
                lose_gold ();
        }
    } else if (figure->carrying == 1) {
        drop_gold ();
    } else {
        --figure->carrying;
    }
}

static void
enter_next_cell (void)
{
    if (is_guard)
        guard_leave_cell ();
    if (move == MOVE_LEFT) {
        --figure->x;
        figure->step_x = LAST_STEP;
    } else if (move == MOVE_RIGHT) {
        ++figure->x;
        figure->step_x = 0;
    } else if (move == MOVE_UP) {
        --figure->y;
        figure->step_y = LAST_STEP;
    } else {
        ++figure->y;
        figure->step_y = 0;
    }
    seek_figure ();
    if (is_guard)
        column[y] |= CELL_GUARD;
    if (column[y] & CELL_GUARD && is_player_here ())
        runner.outcome = OUTCOME_LOST;
}

static void
take_step (void)
{
    static RULES_GLOBAL uint8_t step;

    figure->pose = move;
    if (move <= MOVE_RIGHT) {
        step = toward_centre (figure->step_y);
        figure->step_y = step;
        take_gold ();
        step = move == MOVE_LEFT ? --figure->step_x : ++figure->step_x;
    } else {
        step = toward_centre (figure->step_x);
        figure->step_x = step;
        take_gold ();
        step = move == MOVE_UP ? --figure->step_y : ++figure->step_y;
    }
    if (step > LAST_STEP)
        enter_next_cell ();
    else
        take_gold ();
}

static uint8_t
try_move (uint8_t wanted)
{
    move = wanted;
    if (!can_move ())
        return 0;
    take_step ();
    return 1;
}

static void
fall (void)
{
    move = MOVE_FALL;
    take_step ();
}

/* The player */

static void
open_hole (void)
{
    static RULES_GLOBAL uint8_t slot;

    for (slot = 0; runner.hole_ticks[slot]; ++slot)
        ;
    runner.hole_ticks[slot] = RUNNER_HOLE_TICKS;
    runner.hole_x[slot] = x;
    runner.hole_y[slot] = y;
    runner.dig_ticks = 0;
    set_terrain (TERRAIN_HOLE);
}

/* Begins a dig or goes on with one. Returns 0, having ended it, if that cannot be done. */
static uint8_t
dig (uint8_t side)
{
    static RULES_GLOBAL uint8_t clear, stage;

    if (side == MOVE_DIG_LEFT)
        seek_left ();
    else
        seek_right ();
    clear = !(column[y] & CELL_GUARD) && (terrain () < TERRAIN_GOLD || is_hole ());
    if (!clear || TERRAIN_OF (cell_below ()) < TERRAIN_BRICK) {
        ++y;
        if (runner.dig_ticks)
            set_terrain (TERRAIN_BRICK);
        runner.dig_ticks = 0;
        seek_figure ();
        return 0;
    }

    ++y;
    if (runner.dig_ticks == 0)
        runner.events |= EVENT_DIG;
    stage = TERRAIN_BRICK_CHIPPED + (runner.dig_ticks >> 2);
    if (++runner.dig_ticks == RUNNER_DIG_TICKS)
        open_hole ();
    else if (stage != terrain ())
        set_terrain (stage);

    seek_figure ();
    runner.player.pose = side;
    runner.player.step_x = toward_centre (runner.player.step_x);
    runner.player.step_y = toward_centre (runner.player.step_y);
    take_gold ();
    return 1;
}

static uint8_t
player_has_ladder (void)
{
    return terrain () == TERRAIN_LADDER ||
           (runner.player.step_y > RUNNER_CENTRE && TERRAIN_OF (cell_below ()) == TERRAIN_LADDER);
}

static void
move_player (uint8_t input)
{
    figure = &runner.player;
    is_guard = 0;
    seek_figure ();
    if (runner.dig_ticks) {
        dig (runner.player.pose);
        return;
    }
    if (!is_supported ()) {
        fall ();
        return;
    }
    /* Do the first of the requested moves that is possible. */
    if (input & INPUT_DIG_LEFT && dig (MOVE_DIG_LEFT))
        return;
    if (input & INPUT_DIG_RIGHT && dig (MOVE_DIG_RIGHT))
        return;
    if (input & INPUT_UP && player_has_ladder () && try_move (MOVE_UP))
        return;
    if (input & INPUT_DOWN && try_move (MOVE_DOWN))
        return;
    if (input & INPUT_LEFT && try_move (MOVE_LEFT))
        return;
    if (input & INPUT_RIGHT && try_move (MOVE_RIGHT))
        return;
    runner.player.pose = MOVE_NONE;
}

static void
show_ladders (void)
{
    runner.ladders_shown = 1;
    runner.events |= EVENT_LADDERS;
    x = 0;
    for (seek_column (); x < RUNNER_COLUMNS; seek_right ()) {
        for (y = 0; y < RUNNER_ROWS; ++y) {
            if (TERRAIN_OF (column[y]) == TERRAIN_HIDDEN_LADDER) {
                set_terrain (TERRAIN_LADDER);
                flag_surroundings ();
            }
        }
    }
}

/* A guard's choice of move */

static RULES_GLOBAL uint8_t row;      /* where a route ends */
static RULES_GLOBAL uint8_t distance; /* in columns, from the guard to the cursor */
static RULES_GLOBAL uint8_t best_cost;
static RULES_GLOBAL uint8_t best_move;

/* Whether a guard on the player's row has footing all the way to him. Walls are ignored. */
static uint8_t
sees_straight_way (void)
{
    do {
        if (move == MOVE_LEFT)
            seek_left ();
        else
            seek_right ();
        if (!(column[y] & CELL_FOOTING) &&
            (uint8_t) (TERRAIN_OF (cell_below ()) - TERRAIN_GOLD) > TERRAIN_ROPE - TERRAIN_GOLD)
            return 0;
    } while (x != runner.player.x);
    return 1;
}

static void
weigh_route (void)
{
    static RULES_GLOBAL uint8_t cost;

    if (row == runner.player.y)
        cost = distance;
    else if (row < runner.player.y)
        cost = (uint8_t) (runner.player.y - row) + COST_ABOVE_PLAYER;
    else
        cost = (uint8_t) (row - runner.player.y) + COST_BELOW_PLAYER;
    if (cost < best_cost) {
        best_cost = cost;
        best_move = move;
    }
}

/* Scores going down, to the floor or to the first side exit level with the player or below him. */
static void
weigh_descent (void)
{
    for (row = y; !(column[row] & CELL_ON_FLOOR); ++row)
        if (row >= runner.player.y && column[row] & CELL_SIDE_EXIT &&
            TERRAIN_OF (column[row]) >= TERRAIN_GOLD)
            break;
    weigh_route ();
}

/* Scores climbing, to the top or to the first side exit level with the player or above him. */
static void
weigh_climb (void)
{
    row = y;
    do {
        --row;
        if (runner.player.y >= row && column[row] & CELL_SIDE_EXIT)
            break;
    } while (row != 0 && TERRAIN_OF (column[row]) == TERRAIN_LADDER);
    weigh_route ();
}

/* Near to far, so that it can stop once distance alone costs more than the best route. */
static void
weigh_side (uint8_t side)
{
    static RULES_GLOBAL uint8_t cell;

    move = side;
    seek_figure ();
    for (distance = 1; distance < best_cost; ++distance) {
        if (move == MOVE_LEFT)
            column -= RUNNER_COLUMN_SIZE;
        else
            column += RUNNER_COLUMN_SIZE;
        cell = column[y];
        if (TERRAIN_OF (cell) >= TERRAIN_BLOCK)
            return;
        if (!(cell & CELL_ON_FLOOR))
            weigh_descent ();
        if (TERRAIN_OF (cell) == TERRAIN_LADDER && y != 0)
            weigh_climb ();
        if (!(cell & CELL_FOOTING))
            return;
    }
}

/* Moves the cursor. */
static uint8_t
choose_move (void)
{
    if (y == runner.player.y) {
        move = x < runner.player.x ? MOVE_RIGHT : MOVE_LEFT;
        if (sees_straight_way ())
            return move;
        seek_figure ();
    }
    best_cost = COST_NO_ROUTE;
    best_move = MOVE_NONE;
    distance = 0;
    move = MOVE_DOWN;
    if (!(column[y] & CELL_ON_FLOOR))
        weigh_descent ();
    move = MOVE_UP;
    if (terrain () == TERRAIN_LADDER && y != 0)
        weigh_climb ();
    weigh_side (MOVE_LEFT);
    weigh_side (MOVE_RIGHT);
    return best_move;
}

/* Guards */

static void
follow_plan (void)
{
    if (figure->patience == 0) {
        move = choose_move ();
        figure->plan = move;
        figure->patience = RUNNER_STEPS_PER_CELL;
        seek_figure ();
    }
    --figure->patience;
    if (figure->plan != MOVE_NONE)
        try_move (figure->plan);
}

/* A trapped guard lies still, shakes, climbs out, and then cannot fall for a few steps. */
static void
struggle (void)
{
    static const uint8_t shake[SHAKE_FIRST_STEP - SHAKE_LAST_STEP + 1] = { 2, 1, 2, 3, 2, 1 };
    static RULES_GLOBAL uint8_t steps_left;

    steps_left = --figure->trapped;
    if (steps_left > SHAKE_FIRST_STEP)
        return;
    if (steps_left >= SHAKE_LAST_STEP) {
        steps_left -= SHAKE_LAST_STEP;
        figure->step_x = shake[steps_left];
    } else if (!is_hole ()) {
        follow_plan ();
    } else if (!try_move (MOVE_UP)) {
        ++figure->trapped;
    }
}

static void
move_guard (void)
{
    if (figure->respawn)
        return;
    seek_figure ();
    if (figure->trapped) {
        struggle ();
    } else if (is_supported ()) {
        follow_plan ();
    } else {
        fall ();
        if (figure->step_y == RUNNER_CENTRE && is_hole ()) {
            lose_gold ();
            figure->trapped = RUNNER_TRAPPED_STEPS;
            runner.points += POINTS_GUARD;
            runner.events |= EVENT_TRAPPED;
        }
    }
}

/* Every three ticks, the guards share n_guards + 1 steps between them. */
static void
move_guards (void)
{
    is_guard = 1;
    runner.guard_credit += runner.n_guards + 1;
    while (runner.guard_credit >= 3 && runner.outcome == OUTCOME_PLAYING) {
        runner.guard_credit -= 3;
        figure = runner.guards + runner.next_guard;
        if (++runner.next_guard == runner.n_guards)
            runner.next_guard = 0;
        move_guard ();
    }
}

/* Timers */

static void
bury_guard (void)
{
    figure = runner.guards;
    while (figure->respawn || figure->x != x || figure->y != y)
        ++figure;
    column[y] &= (uint8_t) ~CELL_GUARD;
    lose_gold ();
    memset (figure, 0, sizeof *figure);
    x = runner.cycle;
    y = 1;
    place_figure ();
    figure->respawn = RUNNER_RESPAWN_TICKS;
    runner.points += POINTS_GUARD;
    runner.events |= EVENT_BURIED;
}

/* Searches one row a tick, so that a level with no room cannot hang the game. */
static void
respawn_guard (void)
{
    seek_figure ();
    if (figure->respawn == RUNNER_RESPAWN_TICKS) {
        while (x < RUNNER_COLUMNS && terrain () >= TERRAIN_GOLD)
            seek_right ();
        if (x == RUNNER_COLUMNS) {
            figure->x = 0;
#ifdef RUNNER_SIZED
            figure->y = y == RUNNER_LAST_ROW ? 0 : y + 1;
#else
            figure->y = (y + 1) & RUNNER_LAST_ROW;
#endif
            return;
        }
        figure->x = x;
    }
    if (figure->respawn == 1) {
        if (column[y] & CELL_GUARD || is_player_here ())
            return;
        column[y] |= CELL_GUARD;
        runner.events |= EVENT_RESPAWNED;
    }
    --figure->respawn;
}

static void
age_hole (uint8_t ticks_left)
{
    seek_column ();
    if (ticks_left == HOLE_CLOSING_TICKS) {
        set_terrain (TERRAIN_HOLE_CLOSING);
    } else if (ticks_left == HOLE_NEARLY_SHUT_TICKS) {
        set_terrain (TERRAIN_HOLE_NEARLY_SHUT);
    } else if (ticks_left == 0) {
        set_terrain (TERRAIN_BRICK);
        runner.events |= EVENT_HOLE_SHUT;
        if (is_player_here ())
            runner.outcome = OUTCOME_LOST;
        if (column[y] & CELL_GUARD)
            bury_guard ();
    }
}

static void
run_timers (void)
{
    static RULES_GLOBAL uint8_t i;

    figure = runner.guards;
    for (i = runner.n_guards; i != 0; --i, ++figure)
        if (figure->respawn)
            respawn_guard ();
    if (++runner.cycle == RUNNER_COLUMNS)
        runner.cycle = 0;
    for (i = 0; i < RUNNER_MAX_HOLES; ++i) {
        if (runner.hole_ticks[i] && --runner.hole_ticks[i] <= HOLE_CLOSING_TICKS) {
            x = runner.hole_x[i];
            y = runner.hole_y[i];
            age_hole (runner.hole_ticks[i]);
        }
    }
}

#ifndef __CC65__
__attribute__ ((flatten)) /* a search spends half of its time here */
#endif
void
runner_tick (uint8_t input)
{
    runner.points = 0;
    runner.events = 0;
    if (runner.outcome != OUTCOME_PLAYING)
        return;
    move_player (input);
    if (runner.outcome != OUTCOME_PLAYING)
        return;
    if (runner.gold_left == 0) {
        if (!runner.ladders_shown)
            show_ladders ();
        if (runner.player.y == 0 && runner.player.step_y == RUNNER_CENTRE) {
            runner.outcome = OUTCOME_WON;
            runner.points += POINTS_LEVEL;
            return;
        }
    }
    run_timers ();
    if (runner.n_guards)
        move_guards ();
}
