/* SPDX-License-Identifier: MIT-0
 *
 * The scroller's rulebook (docs/scroller.md), compiled by both gcc and cc65. The 5200 cartridge
 * runs this code, and tests compare the ZX81 engine with it after every tick.
 *
 * Distances are in quarters of a character. Positions are on the screen, not on the map, and start
 * outside the field so that they fit a byte and are never negative. */
#ifndef SCROLLER_RULES_H
#define SCROLLER_RULES_H

#include "games/rulebook.h"

#define SCROLLER_TICKS_PER_SECOND 15
#define SCROLLER_COLUMNS 7
#define SCROLLER_TILES 32
#define SCROLLER_ENEMY_TYPES 31
#define SCROLLER_MAX_ENEMIES 6
#define SCROLLER_MAX_BULLETS 6
#define SCROLLER_MAX_SHOTS 3 /* with the basic gun */
#define SCROLLER_SHOT_SLOTS 6
#define SCROLLER_CHECKPOINT_ROWS 32
#define SCROLLER_POINT_UNIT 50

#define CHARACTER_SIZE 4
#define TILE_WIDTH (4 * CHARACTER_SIZE)
#define TILE_HEIGHT (3 * CHARACTER_SIZE)
#define SPRITE_SIZE (3 * CHARACTER_SIZE)
#define FIELD_LEFT 16
#define FIELD_TOP 16
#define FIELD_RIGHT (FIELD_LEFT + SCROLLER_COLUMNS * TILE_WIDTH)
#define FIELD_BOTTOM (FIELD_TOP + 19 * CHARACTER_SIZE)
#define SCROLL_SPEED 2 /* each tick */
#define FIRST_SCREEN_ROWS 7
#define KEPT_ROWS 8

/* The ship's hitbox: how near to its middle a bullet, or a flyer's middle, must be to hit it. */
#define BULLET_REACH 3
#define FLYER_REACH 7

#define EXPLOSION_TICKS 6
#define SHIELD_TICKS 30

/* The same bits as the machines' Controls. A path's steps use the first four too. */
#define SCROLLER_LEFT 0x01
#define SCROLLER_RIGHT 0x02
#define SCROLLER_UP 0x04
#define SCROLLER_DOWN 0x08
#define SCROLLER_FIRE 0x10
#define SCROLLER_BOMB 0x20

/* A stage is these two words, low byte first, then its map stream and its walkability stream. */
#define STAGE_WALK_OFFSET 0
#define STAGE_SIZE 2
#define STAGE_MAP 4

/* The map stream: a tile or an enemy type in the high five bits. */
#define MAP_COUNT 0x07 /* a run's length less one, or MAP_SPAWN */
#define MAP_SPAWN 0x07
#define MAP_END 0xFF

/* A byte of the walkability stream is one row, with a bit for each column that differs from its
 * tile. With WALK_SKIP set, it is instead the number of rows, less one, with no differences. */
#define WALK_SKIP 0x80

/* The game's definitions: whether each tile is crashed into, each enemy type, and their paths. */
#define DEFINITIONS_TYPES SCROLLER_TILES
#define DEFINITIONS_PATHS (DEFINITIONS_TYPES + SCROLLER_ENEMY_TYPES * TYPE_SIZE)
#define PATH_END 0x80 /* after at least one step, each a character long */

enum {
    TYPE_HABITAT,
    TYPE_HIT_POINTS,
    TYPE_SCORE, /* in SCROLLER_POINT_UNITs */
    TYPE_WEAPON,
    TYPE_RELOAD_TICKS,
    TYPE_SPEED, /* 1, 2 or 4 */
    TYPE_PATH,  /* a word: its offset in the definitions */
    TYPE_SIZE = TYPE_PATH + 2
};

enum {
    HABITAT_AIR,
    HABITAT_GROUND,   /* moves with the map, and is flown over */
    HABITAT_BOSS,     /* flies, and stays until it is shot down */
    HABITAT_POWER_UP, /* this and the rest are in deep.h's rules */
    HABITAT_LARGE_BOSS,
    HABITAT_PART
};

enum {
    WEAPON_NONE,
    WEAPON_DOWN,
    WEAPON_AIMED,
    WEAPON_SPREAD,
    WEAPON_AIMED_SPREAD /* only in a deep game */
};

enum {
    ENEMY_ABSENT,
    ENEMY_ALIVE,
    ENEMY_EXPLODING
};

/* What happened in a tick, for sound effects and checks. */
#define SCROLLER_EVENT_SHOT 0x01
#define SCROLLER_EVENT_HIT 0x02
#define SCROLLER_EVENT_KILL 0x04
#define SCROLLER_EVENT_BULLET 0x08
#define SCROLLER_EVENT_CHECKPOINT 0x10
#define SCROLLER_EVENT_BOSS 0x20
#define SCROLLER_EVENT_CROWDED 0x40 /* an enemy was left out, as no slot was free */
#define SCROLLER_EVENT_LIFE 0x80    /* the engine adds a life */

/* How far a stage has been read. */
typedef struct {
    uint16_t row; /* the next one, from the bottom; it goes on counting past the end */
    uint16_t map; /* offsets in the stage */
    uint16_t walk;
    uint8_t walk_skip;   /* rows left of a WALK_SKIP */
    uint8_t rows_beyond; /* the top row repeats past the end; this counts up to FIRST_SCREEN_ROWS */
} StagePlace;

#define ROW_CRASH_BITS SCROLLER_COLUMNS /* after a row's tiles; bit 0 is the left column */

typedef struct {
    StagePlace checkpoint;
    StagePlace next_checkpoint;
    StagePlace place;
    uint16_t points; /* of the last tick alone, in SCROLLER_POINT_UNITs */

    /* A ring. The row n below the newest is rows[(newest_row - n) & 7], and its top is at
     * newest_top + n * TILE_HEIGHT. */
    uint8_t rows[KEPT_ROWS][SCROLLER_COLUMNS + 1];
    uint8_t newest_row;
    uint8_t newest_top;

    /* Sprites are placed by their top left corner. */
    uint8_t ship_x;
    uint8_t ship_y;
    uint8_t shield; /* ticks of invulnerability left */
    uint8_t reload;

    /* From here to the enemies, everything stays 0 in a plain game. See deep.h. */
    uint16_t boss_health;  /* of this phase; the bar is its high byte */
    uint8_t boss_entrance; /* ticks left of it. The next four bytes are from the boss's body */
    uint8_t scroll_lag;    /* how much less than SCROLL_SPEED the map moves */
    uint8_t boss_guards;   /* parts to destroy before the core can be hit */
    uint8_t boss_step[2];
    uint8_t boss_wound; /* damage to weak points that has yet to reach the core */
    uint8_t boss;
    uint8_t boss_type; /* of the one that is due */

    uint8_t gun; /* 0 for the basic one */
    uint8_t gun_reload;
    uint8_t gun_damage; /* less one */
    uint8_t is_fast;
    uint8_t armour; /* it takes the next hit */

    uint8_t bomb_x; /* where it lands */
    uint8_t bomb_y;
    uint8_t bomb_timer;

    uint8_t wave_type;
    uint8_t wave_to_come;
    uint8_t wave_left; /* to shoot down */
    uint8_t wave_prize;

    uint8_t broken_cell; /* of the last tick alone: its offset in `rows` plus one, or 0 */
    uint8_t sound;       /* the same: one of deep.h's, or 0 */

    uint8_t enemy_state[SCROLLER_MAX_ENEMIES];
    uint8_t enemy_type[SCROLLER_MAX_ENEMIES];
    uint8_t enemy_x[SCROLLER_MAX_ENEMIES];
    uint8_t enemy_y[SCROLLER_MAX_ENEMIES];
    uint8_t enemy_hit_points[SCROLLER_MAX_ENEMIES];
    uint8_t enemy_timer[SCROLLER_MAX_ENEMIES];  /* until it fires, or has exploded */
    uint8_t enemy_age[SCROLLER_MAX_ENEMIES];    /* a flyer's; 0 until it is wholly in view */
    uint8_t enemy_travel[SCROLLER_MAX_ENEMIES]; /* along its path: 4 to a step */
    uint8_t
        enemy_mirrored[SCROLLER_MAX_ENEMIES];   /* it came from the right, so its path is flipped */
    uint8_t enemy_flash[SCROLLER_MAX_ENEMIES];  /* ticks left of showing a hit */
    uint8_t enemy_leaves[SCROLLER_MAX_ENEMIES]; /* as EXTRA_LEAVES */

    /* The ship's shots and the enemies' bullets are points. A y of 0 is a free slot. */
    uint8_t shot_x[SCROLLER_SHOT_SLOTS];
    uint8_t shot_y[SCROLLER_SHOT_SLOTS];
    uint8_t shot_dx[SCROLLER_SHOT_SLOTS];
    uint8_t bullet_x[SCROLLER_MAX_BULLETS];
    uint8_t bullet_y[SCROLLER_MAX_BULLETS];
    uint8_t bullet_dx[SCROLLER_MAX_BULLETS]; /* two's complement */
    uint8_t bullet_dy[SCROLLER_MAX_BULLETS];

    uint8_t n_bosses;
    uint8_t outcome;
    uint8_t events; /* of the last tick alone */
} ScrollerState;

extern RULES_GLOBAL ScrollerState scroller;

/* Set these before starting. They are only read, a row at a time. */
extern RULES_GLOBAL const uint8_t *scroller_stage;
extern RULES_GLOBAL const uint8_t *scroller_definitions;
extern RULES_GLOBAL const uint8_t *scroller_tiles; /* the stage's, as the definitions begin */

void scroller_start_stage (void);

/* From the last checkpoint. */
void scroller_start_life (void);

/* Plays one tick with these controls held. Does nothing once there is an outcome. */
void scroller_tick (uint8_t input);

#endif
