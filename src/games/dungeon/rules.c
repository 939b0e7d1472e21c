/* SPDX-License-Identifier: MIT-0
 *
 * Uses byte-sized globals in place of arguments and locals, which cc65 makes slow. */
#include "games/dungeon/rules.h"

#include "games/dungeon/adventure/quest.h"

#include <stddef.h>
#include <string.h>

#define SWING_TICKS 6
#define KNOCK_STRIDES 3
#define HERO_HURT_TICKS 24
#define MONSTER_HURT_TICKS 6
#define APPEARING_TICKS 14
#define DYING_TICKS 6
#define AIMING_TICKS 7
#define RELOAD_TICKS 40
#define MISSILE_SPEED 3
#define BOOMERANG_TICKS 14
#define MOST_FURY 15
#define CHASERS_URGE 12 /* how often a monster heads for the hero, in sixteenths like fury */

#define NO_FACING_DOOR_COST 32

#define IS_MID_STRIDE(walker) ((dungeon.x[walker] | dungeon.y[walker]) & (STRIDE - 1))
#define DISTANCE(a, b) ((uint8_t) ((a) > (b) ? (a) - (b) : (b) - (a)))

RULES_GLOBAL DungeonState dungeon;

/* The other variables are in the zero page, which makes the code smaller and quicker. */
/* clang-format off */
#ifdef __CC65__
#pragma bss-name ("ZEROPAGE")
#endif
/* clang-format on */

RULES_GLOBAL const uint8_t *dungeon_world;
RULES_GLOBAL const uint8_t *dungeon_tile_walks;

static const uint8_t bits[] = { 1, 2, 4, 8, 16, 32 };
static const uint8_t controls[] = { DUNGEON_UP, DUNGEON_RIGHT, DUNGEON_DOWN, DUNGEON_LEFT, 0 };

/* For each direction, in two's complement. */
static const uint8_t unit_x[] = { 0, 1, 0, 0xFF };
static const uint8_t unit_y[] = { 0xFF, 0, 1, 0 };
static const uint8_t unit_cell[] = { 0x100 - ROOM_COLUMNS, 1, ROOM_COLUMNS, 0xFF };

static RULES_GLOBAL uint8_t walker;      /* the monster or hero being moved */
static RULES_GLOBAL const uint8_t *type; /* and, for a monster, its definition */
static RULES_GLOBAL const uint8_t *record;
static RULES_GLOBAL uint8_t x;
static RULES_GLOBAL uint8_t y;
static RULES_GLOBAL uint8_t nth;

uint8_t
dungeon_next_random (void)
{
    return dungeon.random += (uint8_t) (dungeon.random << 2) + 1;
}

static void
find_type (void)
{
    type = dungeon_world + WORLD_MONSTERS + (uint8_t) (dungeon.monster_type[walker] * MONSTER_SIZE);
}

static void
add_fury (uint8_t amount)
{
    dungeon.fury += amount;
    if (dungeon.fury > MOST_FURY)
        dungeon.fury = MOST_FURY;
}

/* Rooms */

/* How many cells lie between a cell and a side. */
static uint8_t
depth_from (uint8_t side, uint8_t cell)
{
    cell = IS_HORIZONTAL (side) ? cell & 15 : cell >> 4;
    if (side == EAST)
        return ROOM_COLUMNS - 1 - cell;
    return side == SOUTH ? ROOM_ROWS - 1 - cell : cell;
}

uint8_t
dungeon_side_of_door (uint8_t cell)
{
    static RULES_GLOBAL uint8_t side, nearest;

    nearest = NORTH;
    for (side = EAST; side != NO_DIRECTION; ++side)
        if (depth_from (side, cell) < depth_from (nearest, cell))
            nearest = side;
    return nearest;
}

static void
set_walk (uint8_t walk)
{
    if (walk == CELL_DOOR)
        walk |= dungeon_side_of_door (nth) << 5;
    dungeon.cells[nth] = (dungeon.cells[nth] & CELL_TILE) | walk;
}

static void
update_doors (void)
{
    static RULES_GLOBAL uint8_t side;

    dungeon.locked_sides = LOCKED_SIDES (dungeon.special, dungeon.unlocked[dungeon.room]);
    dungeon.closed_sides = IS_SHUT (dungeon.special, dungeon.n_alive) ? 15 : dungeon.locked_sides;
    for (side = NORTH; side != NO_DIRECTION; ++side)
        if (dungeon.links[side] == NO_ROOM)
            dungeon.closed_sides |= bits[side];
}

static void
offer_reward (void)
{
    if (!(dungeon.taken[dungeon.room] & 1 << REWARD))
        dungeon.item[REWARD] = REWARD_ON_OFFER (dungeon.special, dungeon.n_alive);
}

static void
place_walker (uint8_t cell)
{
    dungeon.x[walker] = X_OF (cell);
    dungeon.y[walker] = Y_OF (cell);
    dungeon.knock[walker] = 0;
    dungeon.hurt[walker] = 0;
}

static void
load_monster (void)
{
    if (dungeon.slain[dungeon.room] & bits[walker]) {
        add_fury (dungeon.anger);
        return;
    }
    place_walker (record[0]);
    dungeon.monster_type[walker] = record[1];
    find_type ();
    dungeon.half_hearts[walker] = type[MONSTER_HALF_HEARTS];
    dungeon.facing[walker] = dungeon.heading[walker] = SOUTH;
    dungeon.monster_state[walker] = MONSTER_APPEARING;
    dungeon.monster_timer[walker] = APPEARING_TICKS + walker;
    ++dungeon.n_alive;
}

static void
load_room (void)
{
    static RULES_GLOBAL const uint8_t *header;
    static RULES_GLOBAL uint8_t count;

    header = dungeon_world + WORLD_ROOMS;
    for (count = dungeon.room; count; --count)
        header += RECORD_PAIRS + 2 * (header[RECORD_N_MONSTERS] + header[RECORD_N_ITEMS] +
                                      header[RECORD_N_PAINTED]);
    memcpy (dungeon.links, header + RECORD_LINKS, sizeof dungeon.links);
    dungeon.special = header[RECORD_SPECIAL];
    dungeon.anger = header[RECORD_ANGER];
    dungeon.fury = dungeon.n_alive = 0;
    memset (dungeon.monster_state, 0,
            offsetof (DungeonState, outcome) - offsetof (DungeonState, monster_state));

    record = header + RECORD_PAIRS;
    if (header[RECORD_N_MONSTERS])
        dungeon.item_cell[REWARD] = record[0];
    for (walker = 0; walker < header[RECORD_N_MONSTERS]; ++walker, record += 2)
        load_monster ();
    for (count = 0; count < header[RECORD_N_ITEMS]; ++count, record += 2) {
        dungeon.item_cell[count] = record[0];
        if (!(dungeon.taken[dungeon.room] & bits[count]))
            dungeon.item[count] = record[1];
    }
    offer_reward ();

    dungeon_unpack_room ();
    dungeon_tile_walks = dungeon_world + WORLD_TILES;
    if (IS_QUEST ())
        quest_choose_tiles ();
    for (nth = 0; nth < ROOM_CELLS; ++nth)
        set_walk (dungeon_tile_walks[dungeon.cells[nth]]);
    memset (dungeon.blocked_edges, 0, EDGE_BYTES);
    for (count = header[RECORD_N_PAINTED]; count; --count, record += 2) {
        nth = record[0];
        if (nth < ROOM_CELLS)
            set_walk (record[1]);
        else
            dungeon.blocked_edges[(uint8_t) (nth - ROOM_CELLS)] = record[1];
    }
    if (IS_QUEST ())
        quest_load_room ();
}

uint8_t
dungeon_find_arrival (void)
{
    static RULES_GLOBAL uint8_t side, door, along, depth, cost, least, best;

    side = OPPOSITE (dungeon.leaving);
    door = CELL_DOOR | side << 5;
    best = CELL_AT (dungeon.x[HERO], dungeon.y[HERO]);
    along = IS_HORIZONTAL (side) ? best >> 4 : best & 15;
    least = 0xFF;
    for (nth = 0; nth < ROOM_CELLS; ++nth) {
        if (dungeon.cells[nth] & CELL_WALK)
            continue;
        cost = IS_HORIZONTAL (side) ? nth >> 4 : nth & 15;
        depth = depth_from (side, nth);
        cost = DISTANCE (cost, along) + depth;
        if (!depth || (dungeon.cells[(uint8_t) (nth + unit_cell[side])] & CELL_WALK) != door)
            cost += NO_FACING_DOOR_COST;
        if (cost < least) {
            least = cost;
            best = nth;
        }
    }
    return best;
}

static void
admit_hero (void)
{
    walker = HERO;
    place_walker (dungeon.entry_cell);
    dungeon.swing = 0;
    dungeon.leaving = NO_DIRECTION;
    dungeon.is_crossing = 0;
    update_doors ();
}

void
dungeon_enter_room (void)
{
    load_room ();
    admit_hero ();
}

/* The hero comes in at the facing edge, just as far along it. */
static void
cross_edge (void)
{
    x = dungeon.x[HERO];
    y = dungeon.y[HERO];
    if (IS_HORIZONTAL (dungeon.leaving))
        x = LAST_X - x;
    else
        y = LAST_Y - y;
    dungeon.entry_cell = CELL_AT (x, y);
    admit_hero ();
    dungeon.x[HERO] = x;
    dungeon.y[HERO] = y;
}

static void
go_through_door (void)
{
    dungeon.room = dungeon.links[dungeon.leaving];
    dungeon.unlocked[dungeon.room] |= bits[SIDE_UNLOCKED_BY (dungeon.leaving)];
    load_room ();
    dungeon.facing[HERO] = dungeon.leaving;
    if (dungeon.is_crossing) {
        cross_edge ();
    } else {
        dungeon.entry_cell = dungeon_find_arrival ();
        admit_hero ();
    }
}

uint8_t
dungeon_picture (uint8_t cell)
{
    static RULES_GLOBAL uint8_t tile, side;

    cell = dungeon.cells[cell];
    tile = cell & CELL_TILE;
    if (!(cell & CELL_DOOR))
        return tile;
    side = bits[SIDE_OF_DOOR (cell)];
    if (dungeon.locked_sides & side)
        return PICTURE_LOCKED;
    if (dungeon.closed_sides & side && dungeon_tile_walks[tile] == CELL_DOOR)
        return PICTURE_SHUT;
    return tile;
}

/* Walking */

/* The CELL_WALK of the two cells that the walker's next stride enters, upper or left cell first.
 * They are the same cell when the walker is aligned with the grid. */
static RULES_GLOBAL uint8_t first_ahead;
static RULES_GLOBAL uint8_t second_ahead;

static uint8_t
walk_over_edge (uint8_t side, uint8_t place)
{
    if (IS_EDGE_BLOCKED (dungeon, side, place))
        return CELL_WALL;
    return CELL_DOOR | CELL_OVER_EDGE | side << 5;
}

/* Returns whether anything but free cells lies ahead. */
static uint8_t
look_ahead (void)
{
    static RULES_GLOBAL uint8_t heading, cell;

    heading = dungeon.heading[walker];
    x = dungeon.x[walker];
    y = dungeon.y[walker];
    if ((IS_HORIZONTAL (heading) ? x : y) & STRIDE)
        return first_ahead = second_ahead = CELL_FREE;
    cell = CELL_AT (x, y);
    if (!depth_from (heading, cell)) {
        cell = IS_HORIZONTAL (heading) ? y : x;
        first_ahead = walk_over_edge (heading, cell >> 3);
        return second_ahead = walk_over_edge (heading, (uint8_t) (cell + STRIDE) >> 3);
    }
    cell += unit_cell[heading];
    first_ahead = dungeon.cells[cell] & CELL_WALK;
    if (x & STRIDE)
        ++cell;
    else if (y & STRIDE)
        cell += ROOM_COLUMNS;
    second_ahead = dungeon.cells[cell] & CELL_WALK;
    return first_ahead | second_ahead;
}

static void
step (void)
{
    dungeon.x[walker] += unit_x[dungeon.heading[walker]];
    dungeon.y[walker] += unit_y[dungeon.heading[walker]];
}

/* Starts a knockback. Both ends of a stride are free, so the walker can snap to the nearer. */
static void
start_knock (uint8_t direction)
{
    dungeon.x[walker] = (dungeon.x[walker] + STRIDE / 2) & (uint8_t) -STRIDE;
    dungeon.y[walker] = (dungeon.y[walker] + STRIDE / 2) & (uint8_t) -STRIDE;
    dungeon.heading[walker] = direction;
    dungeon.knock[walker] = KNOCK_STRIDES;
}

static void
knock_back (void)
{
    --dungeon.knock[walker];
    if (!look_ahead ())
        for (nth = 0; nth < STRIDE; ++nth)
            step ();
}

/* The hero */

static void
read_direction (uint8_t input)
{
    static RULES_GLOBAL uint8_t choices;

    choices = input & ~dungeon.held & 15;
    dungeon.held = input;
    if (!choices) {
        if (input & controls[dungeon.wanted])
            return;
        choices = input;
    }
    for (dungeon.wanted = NORTH; dungeon.wanted != NO_DIRECTION; ++dungeon.wanted)
        if (choices & controls[dungeon.wanted])
            return;
}

/* A locked door takes a key, and lets the hero through from then on. */
static uint8_t
try_to_enter (uint8_t walk)
{
    static RULES_GLOBAL uint8_t side;

    if (!(walk & CELL_DOOR))
        return walk == CELL_FREE;
    side = SIDE_OF_DOOR (walk);
    if (dungeon.locked_sides & bits[side] && dungeon.keys && dungeon.links[side] != NO_ROOM) {
        --dungeon.keys;
        dungeon.unlocked[dungeon.room] |= bits[side];
        update_doors ();
        dungeon.events |= DUNGEON_EVENT_DOORS;
    }
    return !(dungeon.closed_sides & bits[side]);
}

/* A hero who is half in line with a gap slides into line. Returns whether he steps on. */
static uint8_t
start_stride (void)
{
    static RULES_GLOBAL uint8_t first_open, second_open;

    dungeon.heading[HERO] = dungeon.wanted;
    look_ahead ();
    if (first_ahead == dungeon.wading)
        first_ahead = CELL_FREE;
    if (second_ahead == dungeon.wading)
        second_ahead = CELL_FREE;
    first_open = try_to_enter (first_ahead);
    second_open = try_to_enter (second_ahead);
    if (first_open != second_open) {
        dungeon.heading[HERO] = IS_HORIZONTAL (dungeon.wanted) ? NORTH : WEST;
        if (second_open)
            dungeon.heading[HERO] = OPPOSITE (dungeon.heading[HERO]);
    } else if (first_open && (first_ahead | second_ahead)) {
        dungeon.leaving = SIDE_OF_DOOR (first_ahead ? first_ahead : second_ahead);
        dungeon.is_crossing = first_ahead & CELL_OVER_EDGE;
        return !dungeon.is_crossing;
    }
    return first_open | second_open;
}

static void
move_hero (void)
{
    walker = HERO;
    if (dungeon.hurt[HERO])
        --dungeon.hurt[HERO];
    if (dungeon.swing)
        --dungeon.swing;
    if (dungeon.knock[HERO]) {
        knock_back ();
        return;
    }
    if (dungeon.swing > SWING_RECOVERY_TICKS)
        return;
    if (dungeon.wanted != NO_DIRECTION)
        dungeon.facing[HERO] = dungeon.wanted;
    if (dungeon.held & DUNGEON_ATTACK && !dungeon.swing) {
        dungeon.swing = SWING_TICKS;
        dungeon.events |= DUNGEON_EVENT_SWING;
    } else if (IS_MID_STRIDE (HERO) || (dungeon.wanted != NO_DIRECTION && start_stride ())) {
        step ();
        step ();
    }
}

uint8_t
dungeon_can_use (uint8_t item)
{
    if (item == ITEM_KEY)
        return dungeon.keys != DUNGEON_MAX_KEYS;
    return item == ITEM_HEART ? dungeon.half_hearts[HERO] != dungeon.most_half_hearts : item;
}

static void
use_item (uint8_t item)
{
    if (item == ITEM_KEY) {
        ++dungeon.keys;
    } else if (item == ITEM_HEART) {
        if (++dungeon.half_hearts[HERO] < dungeon.most_half_hearts)
            ++dungeon.half_hearts[HERO];
    } else if (item != ITEM_CONTAINER) {
        quest_take_drop (item);
    } else {
        if (dungeon.most_half_hearts < HALF_HEARTS_AT_MOST)
            dungeon.most_half_hearts += 2;
        dungeon.half_hearts[HERO] = dungeon.most_half_hearts;
    }
}

static void
take_items (void)
{
    for (nth = 0; nth <= REWARD; ++nth) {
        if (dungeon.item[nth] &&
            NEAR (dungeon.x[HERO], X_OF (dungeon.item_cell[nth]), ITEM_REACH) &&
            NEAR (dungeon.y[HERO], Y_OF (dungeon.item_cell[nth]), ITEM_REACH) &&
            dungeon_can_use (dungeon.item[nth])) {
            use_item (dungeon.item[nth]);
            dungeon.item[nth] = ITEM_NONE;
            dungeon.taken[dungeon.room] |= bits[nth];
            dungeon.events |= DUNGEON_EVENT_ITEM;
        }
    }
}

/* Monsters */

/* The direction from x and y to the hero, along the axis on which he is further away. */
static uint8_t
towards_hero (void)
{
    if (DISTANCE (dungeon.x[HERO], x) > DISTANCE (dungeon.y[HERO], y))
        return dungeon.x[HERO] > x ? EAST : WEST;
    return dungeon.y[HERO] < y ? NORTH : SOUTH;
}

static void
stand_at_walker (void)
{
    x = dungeon.x[walker];
    y = dungeon.y[walker];
}

/* The current monster or its missile hurts the hero, and knocks him away from x and y. */
static void
hurt_hero (void)
{
    static RULES_GLOBAL uint8_t monster;

    if (dungeon.hurt[HERO] || !type[MONSTER_DAMAGE] || dungeon.outcome)
        return;
    dungeon.events |= DUNGEON_EVENT_HURT;
    if (dungeon.half_hearts[HERO] <= type[MONSTER_DAMAGE]) {
        dungeon.half_hearts[HERO] = 0;
        dungeon.outcome = OUTCOME_LOST;
        return;
    }
    dungeon.half_hearts[HERO] -= type[MONSTER_DAMAGE];
    dungeon.hurt[HERO] = HERO_HURT_TICKS;
    dungeon.swing = 0;
    monster = walker;
    walker = HERO;
    start_knock (towards_hero ());
    walker = monster;
}

static void
kill_monster (void)
{
    dungeon.monster_state[walker] = MONSTER_DYING;
    dungeon.monster_timer[walker] = DYING_TICKS;
    dungeon.missile_state[walker] = MISSILE_NONE;
    dungeon.slain[dungeon.room] |= bits[walker];
    dungeon.events |= DUNGEON_EVENT_KILL;
    add_fury (dungeon.anger);
    if (WINS_WHEN_KILLED (dungeon.monster_type[walker]) && !dungeon.outcome)
        dungeon.outcome = OUTCOME_WON;
    if (--dungeon.n_alive)
        return;
    offer_reward ();
    if (dungeon.special & SPECIAL_SHUT) {
        update_doors ();
        dungeon.events |= DUNGEON_EVENT_DOORS;
    }
}

/* The boss is not knocked back, and in a room with anger each hit on it adds to the fury. */
static void
strike_monster (uint8_t extra_damage)
{
    nth = dungeon.half_hearts[walker] - 1;
    if (nth <= extra_damage) {
        dungeon.half_hearts[walker] = 0;
        kill_monster ();
        return;
    }
    nth -= extra_damage;
    dungeon.half_hearts[walker] = nth;
    dungeon.events |= DUNGEON_EVENT_HIT;
    if (dungeon.monster_type[walker] == BOSS_TYPE) {
        dungeon.hurt[walker] = BOSS_HURT_TICKS;
        add_fury (dungeon.anger != 0);
    } else {
        dungeon.hurt[walker] = MONSTER_HURT_TICKS;
        dungeon.monster_aim[walker] = 0;
        dungeon.monster_strides[walker] = 0;
        start_knock (dungeon.facing[HERO]);
    }
}

static void
choose_heading (void)
{
    static RULES_GLOBAL uint8_t urge;

    urge = dungeon.fury;
    if (type[MONSTER_BEHAVIOUR] == BEHAVIOUR_CHASE || dungeon.monster_type[walker] == BOSS_TYPE)
        urge += CHASERS_URGE;
    if (dungeon_next_random () >> 4 < urge) {
        stand_at_walker ();
        dungeon.heading[walker] = towards_hero ();
        dungeon.monster_strides[walker] = 2;
    } else {
        dungeon.heading[walker] = dungeon_next_random () >> 6;
        dungeon.monster_strides[walker] = (dungeon.random >> 3 & 6) + 2;
    }
}

/* A monster that is blocked tries one other way, which gets a chaser round a corner. */
static uint8_t
start_monster_stride (void)
{
    if (!dungeon.monster_strides[walker])
        choose_heading ();
    if (look_ahead ()) {
        dungeon.heading[walker] = dungeon_next_random () >> 6;
        dungeon.monster_strides[walker] = 4;
        if (look_ahead ())
            return 0;
    }
    --dungeon.monster_strides[walker];
    return 1;
}

static void
walk_monster (void)
{
    static RULES_GLOBAL uint8_t pace;

    pace = type[MONSTER_SPEED];
    if (!pace)
        return;
    pace += dungeon.fury;
    if (pace > HERO_SPEED)
        pace = HERO_SPEED;
    for (pace += dungeon.monster_pace[walker]; pace >= HERO_SPEED / 2; pace -= HERO_SPEED / 2)
        if (IS_MID_STRIDE (walker) || start_monster_stride ())
            step ();
    dungeon.monster_pace[walker] = pace;
    dungeon.facing[walker] = dungeon.heading[walker];
}

/* An optional part of the cartridge, which a game with no missiles leaves out. */
/* clang-format off */
#ifdef __CC65__
#pragma code-name (push, "PART_3")
#endif
/* clang-format on */

/* A monster stands still for a moment before it fires, to warn the player. */
static void
take_aim (void)
{
    if (type[MONSTER_BEHAVIOUR] < BEHAVIOUR_SHOOT || dungeon.missile_state[walker])
        return;
    stand_at_walker ();
    if (dungeon.monster_timer[walker]) {
        --dungeon.monster_timer[walker];
    } else if (NEAR (dungeon.x[HERO], x, MISSILE_REACH) ||
               NEAR (dungeon.y[HERO], y, MISSILE_REACH)) {
        dungeon.facing[walker] = towards_hero ();
        dungeon.monster_aim[walker] = AIMING_TICKS;
    }
}

static void
launch_missile (void)
{
    dungeon.missile_state[walker] =
        type[MONSTER_BEHAVIOUR] == BEHAVIOUR_SHOOT ? MISSILE_SHOT : MISSILE_THROWN;
    dungeon.missile_x[walker] = dungeon.x[walker];
    dungeon.missile_y[walker] = dungeon.y[walker];
    dungeon.missile_heading[walker] = dungeon.facing[walker];
    dungeon.missile_range[walker] = BOOMERANG_TICKS;
    dungeon.monster_timer[walker] = RELOAD_TICKS - 2 * dungeon.fury;
    dungeon.events |= DUNGEON_EVENT_MISSILE;
}

static void
stop_missile (void)
{
    dungeon.missile_state[walker] =
        dungeon.missile_state[walker] == MISSILE_SHOT ? MISSILE_NONE : MISSILE_RETURNING;
}

static uint8_t
approach (uint8_t from, uint8_t to)
{
    if (NEAR (from, to, MISSILE_SPEED))
        return to;
    return from < to ? from + MISSILE_SPEED : from - MISSILE_SPEED;
}

/* Moves the missile at x and y. Returns 0 at a wall, the room's edge or the end of its range. */
static uint8_t
fly_out (void)
{
    static RULES_GLOBAL uint8_t walk;

    for (nth = 0; nth < MISSILE_SPEED; ++nth) {
        x += unit_x[dungeon.missile_heading[walker]];
        y += unit_y[dungeon.missile_heading[walker]];
    }
    if (x > LAST_X || y > LAST_Y)
        return 0;
    walk = dungeon.cells[CELL_AT (x + STRIDE, y + STRIDE)];
    if (STOPS_MISSILES (walk))
        return 0;
    return dungeon.missile_state[walker] == MISSILE_SHOT || --dungeon.missile_range[walker];
}

/* The shield stops a missile that the hero faces while not swinging, unless the boss fired it. */
static uint8_t
is_shielded (void)
{
    return dungeon.missile_state[walker] != MISSILE_RETURNING && !dungeon.swing &&
           dungeon.facing[HERO] == OPPOSITE (dungeon.missile_heading[walker]) &&
           dungeon.monster_type[walker] != BOSS_TYPE;
}

static void
move_missile (void)
{
    x = dungeon.missile_x[walker];
    y = dungeon.missile_y[walker];
    if (dungeon.missile_state[walker] == MISSILE_RETURNING) {
        x = approach (x, dungeon.x[walker]);
        y = approach (y, dungeon.y[walker]);
        if (x == dungeon.x[walker] && y == dungeon.y[walker])
            dungeon.missile_state[walker] = MISSILE_NONE;
    } else if (!fly_out ()) {
        stop_missile ();
        return;
    }
    dungeon.missile_x[walker] = x;
    dungeon.missile_y[walker] = y;
    if (!dungeon.missile_state[walker] || !NEAR (dungeon.x[HERO], x, MISSILE_REACH) ||
        !NEAR (dungeon.y[HERO], y, MISSILE_REACH))
        return;
    if (is_shielded ()) {
        dungeon.events |= DUNGEON_EVENT_MISSILE;
    } else {
        /* Knock him away from the monster, because the missile may already be past his middle. */
        x = dungeon.x[walker];
        y = dungeon.y[walker];
        hurt_hero ();
    }
    stop_missile ();
}

/* clang-format off */
#ifdef __CC65__
#pragma code-name (pop)
#endif
/* clang-format on */

static uint8_t
is_under_blade (void)
{
    return dungeon.swing > SWING_RECOVERY_TICKS && !dungeon.hurt[walker] &&
           NEAR (dungeon.x[HERO] + (uint8_t) (unit_x[dungeon.facing[HERO]] << 3), x, BLADE_REACH) &&
           NEAR (dungeon.y[HERO] + (uint8_t) (unit_y[dungeon.facing[HERO]] << 3), y, BLADE_REACH);
}

static void
play_monster (void)
{
    find_type ();
    if (dungeon.hurt[walker])
        --dungeon.hurt[walker];
    if (dungeon.knock[walker]) {
        knock_back ();
    } else if (dungeon.monster_aim[walker]) {
        if (!--dungeon.monster_aim[walker])
            launch_missile ();
    } else if (dungeon.missile_state[walker] < MISSILE_THROWN) {
        walk_monster ();
        take_aim ();
    }
    stand_at_walker ();
    if (is_under_blade ())
        strike_monster (dungeon.strength);
    else if (!dungeon.knock[walker] && NEAR (dungeon.x[HERO], x, BODY_REACH) &&
             NEAR (dungeon.y[HERO], y, BODY_REACH))
        hurt_hero ();
    if (dungeon.missile_state[walker])
        move_missile ();
}

static void
play_monsters (void)
{
    for (walker = 0; walker < DUNGEON_MAX_MONSTERS; ++walker) {
        if (dungeon.monster_state[walker] == MONSTER_ALIVE) {
            play_monster ();
        } else if (dungeon.monster_state[walker] && !--dungeon.monster_timer[walker]) {
            dungeon.monster_state[walker] =
                dungeon.monster_state[walker] == MONSTER_APPEARING ? MONSTER_ALIVE : MONSTER_ABSENT;
            dungeon.monster_timer[walker] = RELOAD_TICKS / 2;
        }
    }
}

/* The game */

void
dungeon_start_life (void)
{
    dungeon_enter_room ();
    dungeon.half_hearts[HERO] = dungeon.most_half_hearts;
    dungeon.held = 0;
    dungeon.wanted = NO_DIRECTION;
    dungeon.outcome = OUTCOME_PLAYING;
    dungeon.events = 0;
}

void
dungeon_start_game (void)
{
    memset (&dungeon, 0, sizeof dungeon);
    dungeon.room = dungeon_world[WORLD_START_ROOM];
    dungeon.entry_cell = dungeon_world[WORLD_START_CELL];
    dungeon.most_half_hearts = HALF_HEARTS_AT_FIRST;
    dungeon.facing[HERO] = SOUTH;
    dungeon_start_life ();
}

void
dungeon_play (uint8_t input)
{
    read_direction (input);
    move_hero ();
    if (dungeon.leaving != NO_DIRECTION)
        return;
    take_items ();
    play_monsters ();
}

void
dungeon_tick (uint8_t input)
{
    dungeon.events = 0;
    if (dungeon.outcome)
        return;
    if (dungeon.leaving != NO_DIRECTION) {
        if (dungeon.leaving == WARPING)
            quest_warp ();
        else
            go_through_door ();
        dungeon.events = DUNGEON_EVENT_ROOM;
    } else if (IS_QUEST ()) {
        quest_tick (input);
    } else {
        dungeon_play (input);
    }
}

/* What an adventure's rules ask of these. */

/* clang-format off */
#ifdef __CC65__
#pragma code-name (push, "PART_4")
#pragma codesize (100)
#endif
/* clang-format on */

void
dungeon_set_tile (uint8_t tile)
{
    nth = quest_cell;
    dungeon.cells[nth] = tile;
    set_walk (dungeon_tile_walks[tile]);
    dungeon_show_cell ();
}

void
dungeon_pick_up (uint8_t item)
{
    if (dungeon_can_use (item))
        use_item (item);
}

void
dungeon_spawn (const uint8_t *pair)
{
    record = pair;
    walker = quest_monster;
    if (dungeon.monster_state[walker] || dungeon.slain[dungeon.room] & bits[walker])
        return;
    load_monster ();
    update_doors ();
    dungeon.events |= DUNGEON_EVENT_DOORS;
}

void
dungeon_strike (uint8_t extra_damage)
{
    walker = quest_monster;
    strike_monster (extra_damage);
}

void
dungeon_hurt_hero (const uint8_t *monster_type)
{
    type = monster_type;
    x = quest_x;
    y = quest_y;
    hurt_hero ();
}

uint8_t
dungeon_towards_hero (void)
{
    x = quest_x;
    y = quest_y;
    return towards_hero ();
}

/* clang-format off */
#ifdef __CC65__
#pragma code-name (pop)
#endif
/* clang-format on */
