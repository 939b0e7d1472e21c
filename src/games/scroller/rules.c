/* SPDX-License-Identifier: MIT-0
 *
 * Uses byte-sized globals in place of arguments and locals, which cc65 makes slow. The deep
 * rules share them, so they are included as text. */
#include "games/scroller/rules.h"

#include "games/scroller/deep.h"

#include <stddef.h>
#include <string.h>

#define SHIP_START_X (FIELD_LEFT + 12 * CHARACTER_SIZE)
#define SHIP_START_Y (FIELD_BOTTOM - SPRITE_SIZE - CHARACTER_SIZE)
#define SHIP_SPEED CHARACTER_SIZE
#define SHIP_RELOAD_TICKS 3
#define SHOT_SPEED 8
#define BULLET_SPEED 3
#define SPREAD_SPEED 2
#define FLASH_TICKS 2
#define FLYER_LIFE_TICKS 200
#define FLYER_LEAVING_SPEED 4
#define POINTS_STAGE (2000 / SCROLLER_POINT_UNIT)

#define MIDDLE (SPRITE_SIZE / 2)
#define LAST_X (FIELD_RIGHT - SPRITE_SIZE) /* for a sprite that is wholly in view */
#define LAST_Y (FIELD_BOTTOM - SPRITE_SIZE)
#define LAST_FIRING_Y (LAST_Y - 2 * CHARACTER_SIZE)
#define HIDDEN_TOP (FIELD_TOP - TILE_HEIGHT)

/* Not from @low up to but not including @high. cc65 makes slow code for the negation of this. */
#define OUTSIDE(value, low, high)                                                                  \
    ((uint8_t) ((uint8_t) (value) - (low)) >= (uint8_t) ((high) - (low)))
#ifdef __CC65__
#define WORD_AT(bytes, offset) (*(const uint16_t *) ((bytes) + (offset)))
#else
#define WORD_AT(bytes, offset) ((bytes)[offset] | (uint16_t) (bytes)[(offset) + 1] << 8)
#endif

RULES_GLOBAL ScrollerState scroller;
RULES_GLOBAL const uint8_t *scroller_stage;
RULES_GLOBAL const uint8_t *scroller_definitions;
RULES_GLOBAL const uint8_t *scroller_tiles;

/* clang-format off */
#ifdef __CC65__
#pragma bss-name ("ZEROPAGE")
#endif
/* clang-format on */

static RULES_GLOBAL uint8_t enemy;       /* the one being moved */
static RULES_GLOBAL const uint8_t *type; /* and its definition */
static RULES_GLOBAL uint8_t habitat;     /* from that */
static RULES_GLOBAL uint8_t x;
static RULES_GLOBAL uint8_t y;
static RULES_GLOBAL const uint8_t *bytes; /* whichever are being read */

#ifdef SCROLLER_DEEP
static RULES_GLOBAL uint8_t extras; /* the type's offset from DEFINITIONS_EXTRAS */
static RULES_GLOBAL uint8_t traits;
static RULES_GLOBAL uint8_t scroll; /* how far the map moves in this tick */
#define SCROLL_STEP() scroll
#else
#define SCROLL_STEP() SCROLL_SPEED
#endif

static RULES_GLOBAL uint8_t type_number;

/* Sets `type`, and what is copied from it, for type_number. */
static void
find_type (void)
{
    type = scroller_definitions + DEFINITIONS_TYPES;
    type += (uint8_t) (type_number * TYPE_SIZE);
    habitat = type[TYPE_HABITAT];
#ifdef SCROLLER_DEEP
    extras = type_number * EXTRA_SIZE;
    bytes = scroller_definitions + DEFINITIONS_EXTRAS + EXTRA_TRAITS;
    traits = bytes[extras];
#endif
}

static void
hit_ship (void)
{
#ifdef SCROLLER_DEEP
    if (!scroller.shield && scroller.armour) {
        scroller.armour = 0;
        scroller.shield = SHIELD_TICKS;
        scroller.sound = SOUND_SHIELD_LOST;
    }
#endif
    if (!scroller.shield)
        scroller.outcome = OUTCOME_LOST;
}

/* Puts a new enemy of type @number in the current slot, and leaves its position alone. */
static void
begin_enemy (uint8_t number)
{
    type_number = number;
    find_type ();
    scroller.enemy_state[enemy] = ENEMY_ALIVE;
    scroller.enemy_type[enemy] = number;
    scroller.enemy_hit_points[enemy] = type[TYPE_HIT_POINTS];
    scroller.enemy_timer[enemy] = (type[TYPE_RELOAD_TICKS] >> 1) + 1;
    scroller.enemy_age[enemy] = 0;
    scroller.enemy_travel[enemy] = 0;
    scroller.enemy_flash[enemy] = 0;
#ifdef SCROLLER_DEEP
    scroller.enemy_leaves[enemy] = scroller_definitions[DEFINITIONS_EXTRAS + EXTRA_LEAVES + extras];
#endif
}

static void
announce_boss (void)
{
    ++scroller.n_bosses;
    scroller.events |= SCROLLER_EVENT_BOSS;
}

#ifdef SCROLLER_DEEP
#include "games/scroller/rules-arms.inc"
#include "games/scroller/rules-foes.inc"
#endif

/* Reading the stage */

/* Sets `enemy` to a free slot, or returns 0. A boss replaces the first non-boss if it must. */
static uint8_t
find_room (void)
{
    for (enemy = 0; enemy < SCROLLER_MAX_ENEMIES; ++enemy)
        if (scroller.enemy_state[enemy] == ENEMY_ABSENT)
            return 1;
    scroller.events |= SCROLLER_EVENT_CROWDED;
    if (habitat != HABITAT_BOSS)
        return 0;
    for (enemy = 0; enemy < SCROLLER_MAX_ENEMIES; ++enemy) {
        type_number = scroller.enemy_type[enemy];
        find_type ();
        if (habitat != HABITAT_BOSS)
            return 1;
    }
    return 0;
}

/* Spawns an enemy of type @number in column x of the newest row. */
static void
spawn (uint8_t number)
{
#ifdef SCROLLER_DEEP
    static RULES_GLOBAL uint8_t in_wave;

    if (scroller.boss != BOSS_NONE)
        return;
    in_wave = join_wave (number);
#endif
    type_number = number;
    find_type ();
#ifdef SCROLLER_DEEP
    if (habitat == HABITAT_LARGE_BOSS) {
        scroller.boss = BOSS_DUE;
        scroller.boss_type = number;
        announce_boss ();
        return;
    }
#endif
    if (!find_room ())
        return;
    begin_enemy (number);
    scroller.enemy_x[enemy] = FIELD_LEFT + x * TILE_WIDTH + (TILE_WIDTH - SPRITE_SIZE) / 2;
    scroller.enemy_y[enemy] = scroller.newest_top;
    scroller.enemy_mirrored[enemy] = x > SCROLLER_COLUMNS / 2;
#ifdef SCROLLER_DEEP
    scroller.enemy_leaves[enemy] |= in_wave;
#endif
    if (habitat == HABITAT_BOSS)
        announce_boss ();
}

static uint8_t
read_walk_differences (void)
{
    static RULES_GLOBAL uint8_t code;

    if (scroller.place.walk_skip) {
        --scroller.place.walk_skip;
        return 0;
    }
    code = scroller_stage[scroller.place.walk++];
    if (!(code & WALK_SKIP))
        return code;
    scroller.place.walk_skip = code - WALK_SKIP;
    return 0;
}

static void
unpack_row (uint8_t *row)
{
    static RULES_GLOBAL uint8_t code, count, crash_bits;

#ifdef SCROLLER_DEEP
    read_wave ();
#endif
    for (x = 0; x < SCROLLER_COLUMNS;) {
        code = scroller_stage[scroller.place.map++];
        count = code & MAP_COUNT;
        code >>= 3;
        if (count == MAP_SPAWN) {
            spawn (code);
            continue;
        }
        do {
            row[x++] = code;
            crash_bits >>= 1;
            if (scroller_tiles[code] & TILE_CRASHES)
                crash_bits |= 0x80;
        } while (count--);
    }
    crash_bits = (crash_bits >> 1) ^ read_walk_differences ();
    row[ROW_CRASH_BITS] = crash_bits;
}

/* A checkpoint counts once its row is at the bottom of the screen. None is made during a boss's
 * life, or a lost life could skip the boss. */
static void
pass_checkpoints (void)
{
    static RULES_GLOBAL uint8_t phase;

    if (scroller.n_bosses)
        return;
    phase = (uint8_t) scroller.place.row & (SCROLLER_CHECKPOINT_ROWS - 1);
    if (phase == 0) {
        scroller.next_checkpoint = scroller.place;
    } else if (phase == FIRST_SCREEN_ROWS &&
               scroller.checkpoint.row != scroller.next_checkpoint.row) {
        scroller.checkpoint = scroller.next_checkpoint;
        scroller.events |= SCROLLER_EVENT_CHECKPOINT;
    }
}

static void
add_row (void)
{
    uint8_t *previous = scroller.rows[scroller.newest_row];

    scroller.newest_row = (scroller.newest_row + 1) & (KEPT_ROWS - 1);
    if (scroller_stage[scroller.place.map] != MAP_END) {
        pass_checkpoints ();
        unpack_row (scroller.rows[scroller.newest_row]);
    } else {
        memcpy (scroller.rows[scroller.newest_row], previous, sizeof scroller.rows[0]);
        if (scroller.place.rows_beyond < FIRST_SCREEN_ROWS)
            ++scroller.place.rows_beyond;
    }
    ++scroller.place.row;
}

void
scroller_start_life (void)
{
    memset (&scroller.place, 0, offsetof (ScrollerState, events) - offsetof (ScrollerState, place));
    scroller.place = scroller.checkpoint;
    scroller.next_checkpoint = scroller.checkpoint;
    scroller.ship_x = SHIP_START_X;
    scroller.ship_y = SHIP_START_Y;
    scroller.shield = SHIELD_TICKS;
    scroller.events = 0;
    scroller.newest_top = FIELD_BOTTOM;
    do {
        scroller.newest_top -= TILE_HEIGHT;
        add_row ();
    } while (scroller.newest_top > FIELD_TOP);
}

void
scroller_start_stage (void)
{
    memset (&scroller.checkpoint, 0, sizeof scroller.checkpoint);
    scroller.checkpoint.map = STAGE_MAP;
    scroller.checkpoint.walk = WORD_AT (scroller_stage, STAGE_WALK_OFFSET);
    scroller_start_life ();
}

/* The ship */

#ifndef SCROLLER_DEEP
static void
move_ship (uint8_t input)
{
    static RULES_GLOBAL uint8_t i;

    if (input & SCROLLER_LEFT && scroller.ship_x != FIELD_LEFT)
        scroller.ship_x -= SHIP_SPEED;
    if (input & SCROLLER_RIGHT && scroller.ship_x != LAST_X)
        scroller.ship_x += SHIP_SPEED;
    if (input & SCROLLER_UP && scroller.ship_y != FIELD_TOP)
        scroller.ship_y -= SHIP_SPEED;
    if (input & SCROLLER_DOWN && scroller.ship_y != LAST_Y)
        scroller.ship_y += SHIP_SPEED;
    if (scroller.shield)
        --scroller.shield;
    if (scroller.reload)
        --scroller.reload;

    for (i = 0; i < SCROLLER_MAX_SHOTS; ++i) {
        y = scroller.shot_y[i];
        if (y) {
            y -= SHOT_SPEED;
            if (y < FIELD_TOP)
                y = 0;
        } else if (input & SCROLLER_FIRE && !scroller.reload) {
            scroller.shot_x[i] = scroller.ship_x + MIDDLE;
            y = scroller.ship_y;
            scroller.reload = SHIP_RELOAD_TICKS;
            scroller.events |= SCROLLER_EVENT_SHOT;
        }
        scroller.shot_y[i] = y;
    }
}
#endif

/* Only the ship's middle touches the terrain. */
static void
check_terrain (void)
{
    static RULES_GLOBAL uint8_t row;

    row = scroller.newest_row;
    for (y = scroller.ship_y + MIDDLE - scroller.newest_top; y >= TILE_HEIGHT; y -= TILE_HEIGHT)
        --row;
    x = (uint8_t) (scroller.ship_x + MIDDLE - FIELD_LEFT) / TILE_WIDTH;
    if (scroller.rows[row & (KEPT_ROWS - 1)][ROW_CRASH_BITS] >> x & 1)
        hit_ship ();
}

/* Enemies. Throughout, x and y are the current enemy's new position. */

static void
follow_path (void)
{
    static RULES_GLOBAL uint16_t path;
    static RULES_GLOBAL uint8_t travel, step, speed, sideways;

    path = WORD_AT (type, TYPE_PATH);
    bytes = scroller_definitions;
    bytes += path;
    travel = scroller.enemy_travel[enemy];
    step = travel / CHARACTER_SIZE;
    step = bytes[step];
    if (step == PATH_END) {
        travel = 0;
        step = bytes[0];
    }
    speed = type[TYPE_SPEED];
    travel += speed;
    scroller.enemy_travel[enemy] = travel;

    sideways = speed;
    if (scroller.enemy_mirrored[enemy])
        sideways = -speed;
    if (step & SCROLLER_LEFT)
        x -= sideways;
    if (step & SCROLLER_RIGHT)
        x += sideways;
    if (step & SCROLLER_UP)
        y -= speed;
    if (step & SCROLLER_DOWN)
        y += speed;
}

static void
fly (void)
{
#ifdef SCROLLER_DEEP
    if (habitat == HABITAT_PART)
        return;
    if (habitat == HABITAT_LARGE_BOSS) {
        if (scroller.boss_entrance) {
            --scroller.boss_entrance;
            ++y;
        } else {
            follow_path ();
            keep_body_in_view ();
        }
        return;
    }
#endif
    if (scroller.enemy_age[enemy] == 0 && y < FIELD_TOP) {
        y += SCROLL_SPEED;
    } else if (habitat == HABITAT_BOSS) {
        scroller.enemy_age[enemy] = 1;
        follow_path ();
        if (OUTSIDE (x, FIELD_LEFT, LAST_X + 1))
            x = scroller.enemy_x[enemy];
        if (OUTSIDE (y, FIELD_TOP, LAST_Y + 1))
            y = scroller.enemy_y[enemy];
    } else if (scroller.enemy_age[enemy] == FLYER_LIFE_TICKS) {
        y += FLYER_LEAVING_SPEED;
    } else {
        ++scroller.enemy_age[enemy];
        follow_path ();
    }
}

static RULES_GLOBAL uint8_t dx;
static RULES_GLOBAL uint8_t dy;
static RULES_GLOBAL uint8_t n_free_bullets; /* counted in each tick, only to save time */

/* An optional part of the cartridge, which a game whose enemies never fire leaves out. */
/* clang-format off */
#ifdef __CC65__
#pragma code-name (push, "PART_3")
#endif
/* clang-format on */

static void
launch_bullet (void)
{
    static RULES_GLOBAL uint8_t i, middle;

    if (!n_free_bullets)
        return;
    --n_free_bullets;
    for (i = 0; i < SCROLLER_MAX_BULLETS; ++i) {
        if (scroller.bullet_y[i] == 0) {
            middle = x + MIDDLE;
            scroller.bullet_x[i] = middle;
            middle = y + MIDDLE;
            scroller.bullet_y[i] = middle;
            scroller.bullet_dx[i] = dx;
            scroller.bullet_dy[i] = dy;
            scroller.events |= SCROLLER_EVENT_BULLET;
            return;
        }
    }
}

/* The speed along the longer axis is BULLET_SPEED. This is the speed along the shorter one. */
static RULES_GLOBAL uint8_t longer;
static RULES_GLOBAL uint8_t shorter;

static uint8_t
aim_along_shorter (void)
{
    if (shorter == longer)
        return BULLET_SPEED;
    longer >>= 1;
    if (shorter >= longer)
        return BULLET_SPEED - 1;
    longer >>= 2;
    if (longer >= shorter)
        return 0;
    return 1;
}

static void
aim_at_ship (void)
{
    static RULES_GLOBAL uint8_t across, down;

    /* No distance on the screen reaches 128, so the top bit is a sign. */
    across = scroller.ship_x - x;
    down = scroller.ship_y - y;
    longer = across & 0x80 ? x - scroller.ship_x : across;
    shorter = down & 0x80 ? y - scroller.ship_y : down;
    dx = dy = BULLET_SPEED;
    if (longer >= shorter) {
        dy = aim_along_shorter ();
    } else {
        dx = longer;
        longer = shorter;
        shorter = dx;
        dx = aim_along_shorter ();
    }
    if (across & 0x80)
        dx = -dx;
    if (down & 0x80)
        dy = -dy;
}

#ifdef SCROLLER_DEEP
/* Adds a bullet on each side of an aimed one. */
static void
widen_aim (void)
{
    if (dy == BULLET_SPEED || dy == (uint8_t) -BULLET_SPEED) {
        ++dx;
        launch_bullet ();
        dx -= 2;
    } else {
        ++dy;
        launch_bullet ();
        dy -= 2;
    }
    launch_bullet ();
}
#endif

static void
use_weapon (void)
{
    static RULES_GLOBAL uint8_t timer;

    if (type[TYPE_WEAPON] == WEAPON_NONE || OUTSIDE (y, FIELD_TOP, LAST_FIRING_Y) ||
        OUTSIDE (x, FIELD_LEFT, LAST_X + 1))
        return;
    timer = scroller.enemy_timer[enemy] - 1;
    scroller.enemy_timer[enemy] = timer;
    if (timer == 0) {
        timer = type[TYPE_RELOAD_TICKS];
        scroller.enemy_timer[enemy] = timer;
    } else {
#ifdef SCROLLER_DEEP
        static RULES_GLOBAL uint8_t burst;

        burst = traits & TRAIT_BURST;
        if (timer & 1 || burst < timer)
#endif
            return;
    }
    if (!n_free_bullets)
        return;
    dx = 0;
    dy = BULLET_SPEED;
#ifdef SCROLLER_DEEP
    if (type[TYPE_WEAPON] == WEAPON_AIMED_SPREAD) {
        aim_at_ship ();
        launch_bullet ();
        widen_aim ();
        return;
    }
#endif
    if (type[TYPE_WEAPON] == WEAPON_AIMED)
        aim_at_ship ();
    launch_bullet ();
    if (type[TYPE_WEAPON] == WEAPON_SPREAD) {
        dx = SPREAD_SPEED;
        launch_bullet ();
        dx = -dx;
        launch_bullet ();
    }
}

/* clang-format off */
#ifdef __CC65__
#pragma code-name (pop)
#endif
/* clang-format on */

#ifndef SCROLLER_DEEP
/* At most one shot hits the enemy in a tick. Returns whether the enemy was destroyed. */
static uint8_t
take_shots (void)
{
    static RULES_GLOBAL uint8_t i;

    for (i = 0; i < SCROLLER_MAX_SHOTS; ++i) {
        if (scroller.shot_y[i] && (uint8_t) (scroller.shot_x[i] - x) < SPRITE_SIZE &&
            (uint8_t) (scroller.shot_y[i] - y) < SPRITE_SIZE + SCROLL_SPEED) {
            scroller.shot_y[i] = 0;
            scroller.enemy_flash[enemy] = FLASH_TICKS;
            scroller.events |= SCROLLER_EVENT_HIT;
            return --scroller.enemy_hit_points[enemy] == 0;
        }
    }
    return 0;
}
#endif

static void
explode (void)
{
    scroller.enemy_state[enemy] = ENEMY_EXPLODING;
    scroller.enemy_timer[enemy] = EXPLOSION_TICKS;
    scroller.points += type[TYPE_SCORE];
    scroller.events |= SCROLLER_EVENT_KILL;
#ifdef SCROLLER_DEEP
    count_kill ();
#else
    if (habitat == HABITAT_BOSS)
        --scroller.n_bosses;
#endif
}

static void
touch_ship (void)
{
    if (NEAR (x, scroller.ship_x, FLYER_REACH) && NEAR (y, scroller.ship_y, FLYER_REACH))
        hit_ship ();
}

static void
move_enemy (void)
{
    type_number = scroller.enemy_type[enemy];
    find_type ();
    x = scroller.enemy_x[enemy];
    y = scroller.enemy_y[enemy];
    if (scroller.enemy_flash[enemy])
        --scroller.enemy_flash[enemy];
    if (habitat == HABITAT_GROUND)
        y += SCROLL_STEP ();
#ifdef SCROLLER_DEEP
    else if (habitat == HABITAT_PART)
        follow_core ();
#endif

    if (scroller.enemy_state[enemy] == ENEMY_EXPLODING) {
        if (--scroller.enemy_timer[enemy] == 0)
            scroller.enemy_state[enemy] = ENEMY_ABSENT;
    } else if (habitat != HABITAT_GROUND) {
        fly ();
    } else if (y >= FIELD_TOP) {
        follow_path ();
    }
    scroller.enemy_x[enemy] = x;
    scroller.enemy_y[enemy] = y;
#ifdef SCROLLER_DEEP
    if (scroller.enemy_state[enemy] == ENEMY_ABSENT) {
        leave_remains ();
        return;
    }
    if (scroller.boss_entrance) {
        touch_ship ();
        return;
    }
#endif
    if (OUTSIDE (x, FIELD_LEFT - SPRITE_SIZE + 1, FIELD_RIGHT) ||
        OUTSIDE (y, HIDDEN_TOP, FIELD_BOTTOM))
        scroller.enemy_state[enemy] = ENEMY_ABSENT;
    if (scroller.enemy_state[enemy] != ENEMY_ALIVE)
        return;

#ifdef SCROLLER_DEEP
    if (habitat == HABITAT_POWER_UP) {
        offer_power_up ();
        return;
    }
#endif
    if (take_shots ()) {
        explode ();
        return;
    }
    use_weapon ();
    if (habitat != HABITAT_GROUND)
        touch_ship ();
}

static void
move_bullets (void)
{
    static RULES_GLOBAL uint8_t i, ship_x, ship_y;

    ship_x = scroller.ship_x + MIDDLE;
    ship_y = scroller.ship_y + MIDDLE;
    n_free_bullets = 0;
    for (i = 0; i < SCROLLER_MAX_BULLETS; ++i) {
        y = scroller.bullet_y[i];
        if (y == 0) {
            ++n_free_bullets;
            continue;
        }
        x = scroller.bullet_x[i];
        x += scroller.bullet_dx[i];
        y += scroller.bullet_dy[i];
        if (OUTSIDE (x, FIELD_LEFT, FIELD_RIGHT) || OUTSIDE (y, FIELD_TOP, FIELD_BOTTOM)) {
            y = 0;
            ++n_free_bullets;
        } else if (NEAR (x, ship_x, BULLET_REACH) && NEAR (y, ship_y, BULLET_REACH)) {
            hit_ship ();
        }
        scroller.bullet_x[i] = x;
        scroller.bullet_y[i] = y;
    }
}

void
scroller_tick (uint8_t input)
{
    static RULES_GLOBAL uint8_t any_enemies;

    scroller.points = 0;
    scroller.events = 0;
#ifdef SCROLLER_DEEP
    scroller.broken_cell = 0;
    scroller.sound = 0;
    /* A slow scroll ends on an even line, from which the normal one reaches FIELD_TOP. */
    scroll = scroller.newest_top & 1 ? 1 : SCROLL_SPEED - scroller.scroll_lag;
#endif
    if (scroller.outcome != OUTCOME_PLAYING)
        return;
    move_ship (input);
    move_bullets ();
    any_enemies = 0;
    for (enemy = 0; enemy < SCROLLER_MAX_ENEMIES; ++enemy) {
        if (scroller.enemy_state[enemy] != ENEMY_ABSENT) {
            any_enemies = 1;
            move_enemy ();
        }
    }
#ifdef SCROLLER_DEEP
    if (!any_enemies && scroller.boss == BOSS_DUE) {
        any_enemies = 1;
        enter_boss ();
    }
#endif
    scroller.newest_top += SCROLL_STEP ();
    if (scroller.newest_top == FIELD_TOP) {
        scroller.newest_top = HIDDEN_TOP;
        add_row ();
    }
    check_terrain ();
    if (scroller.outcome == OUTCOME_PLAYING && !any_enemies &&
        scroller.place.rows_beyond == FIRST_SCREEN_ROWS) {
        scroller.outcome = OUTCOME_WON;
        scroller.points += POINTS_STAGE;
    }
}
