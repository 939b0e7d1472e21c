/* SPDX-License-Identifier: MIT-0
 *
 * The runner's rulebook (docs/runner.md), compiled by both gcc and cc65. The 5200 cartridge runs
 * this code, and tests compare the ZX81 engine with it. A Figure is the player or a guard. */
#ifndef RUNNER_RULES_H
#define RUNNER_RULES_H

#include "games/runner/builds.h"

/* The classic size, and the largest. */
#define RUNNER_WIDTH 28
#define RUNNER_HEIGHT 16
#define RUNNER_CELLS (RUNNER_WIDTH * RUNNER_HEIGHT)
#define RUNNER_MAX_WIDTH 32
#define RUNNER_MAX_HEIGHT 22

/* The room for a level in this build. A column of the map takes a power of two bytes. */
#ifdef RUNNER_SIZED
#define RUNNER_MOST_COLUMNS RUNNER_MAX_WIDTH
#define RUNNER_MOST_ROWS RUNNER_MAX_HEIGHT
#define RUNNER_COLUMN_SIZE 32
#else
#define RUNNER_MOST_COLUMNS RUNNER_WIDTH
#define RUNNER_MOST_ROWS RUNNER_HEIGHT
#define RUNNER_COLUMN_SIZE RUNNER_HEIGHT
#endif
#define RUNNER_MOST_CELLS (RUNNER_MOST_COLUMNS * RUNNER_MOST_ROWS)
#define RUNNER_MAP_SIZE ((RUNNER_MOST_COLUMNS + 2) * RUNNER_COLUMN_SIZE)

#define RUNNER_MAX_GUARDS 5
#define RUNNER_MAX_ESCAPE_LADDERS 45 /* only in the classic build, as in the original */
#define RUNNER_MAX_HOLES 14          /* no more can be dug before the first closes */
#define RUNNER_TICKS_PER_SECOND 30
#define RUNNER_STEPS_PER_CELL 5
#define RUNNER_CENTRE 2 /* the middle step of a cell */
#define RUNNER_DIG_TICKS 13
#define RUNNER_HOLE_TICKS 180
#define RUNNER_RESPAWN_TICKS 20
#define RUNNER_TRAPPED_STEPS 38
#define RUNNER_POINT_UNIT 25

/* The codes in a level, which are also the exported ones. */
enum {
    TILE_EMPTY,
    TILE_BLOCK,
    TILE_BRICK,
    TILE_FALSE_BRICK,
    TILE_ROPE,
    TILE_LADDER,
    TILE_ESCAPE_LADDER,
    TILE_GOLD,
    TILE_GUARD,
    TILE_PLAYER,
    N_RUNNER_TILES
};

/* The low four bits of a map cell, in an order that makes most rules one comparison. */
enum {
    TERRAIN_EMPTY,
    TERRAIN_HIDDEN_LADDER,
    TERRAIN_GOLD, /* gold adds this much to either of the two above */
    TERRAIN_GOLD_ON_HIDDEN_LADDER,
    TERRAIN_ROPE,
    TERRAIN_LADDER,
    TERRAIN_HOLE,
    TERRAIN_HOLE_CLOSING,
    TERRAIN_HOLE_NEARLY_SHUT,
    TERRAIN_FALSE_BRICK, /* from here on, no way in from the side or from below */
    TERRAIN_BLOCK,       /* from here on, none from above either */
    TERRAIN_BRICK,
    TERRAIN_BRICK_CHIPPED, /* the three stages of being dug */
    TERRAIN_BRICK_HALF_DUG,
    TERRAIN_BRICK_NEARLY_DUG,
    N_TERRAINS
};
#define CELL_TERRAIN 0x0F

/* The high four bits. The last three describe the undug level, which is how guards see it. */
#define CELL_GUARD 0x10
#define CELL_SIDE_EXIT 0x20 /* there is a rope or footing in a column next to it */
#define CELL_ON_FLOOR 0x40  /* above brick, block or the bottom edge */
#define CELL_FOOTING 0x80   /* on a floor, a ladder or a rope */

/* The same bits as the machines' Controls. */
#define INPUT_LEFT 0x01
#define INPUT_RIGHT 0x02
#define INPUT_UP 0x04
#define INPUT_DOWN 0x08
#define INPUT_DIG_LEFT 0x10
#define INPUT_DIG_RIGHT 0x20

enum {
    MOVE_NONE,
    MOVE_LEFT,
    MOVE_RIGHT,
    MOVE_UP,
    MOVE_DOWN,
    MOVE_FALL,
    MOVE_DIG_LEFT,
    MOVE_DIG_RIGHT
};

/* What happened in a tick. Where two sounds share a voice, the later event's is heard. */
#define EVENT_GOLD 0x01
#define EVENT_DIG 0x02 /* a dig began */
#define EVENT_LADDERS 0x04
#define EVENT_HOLE_SHUT 0x08
#define EVENT_RESPAWNED 0x10
#define EVENT_TRAPPED 0x20
#define EVENT_BURIED 0x40

/* The sounds that an engine chooses by looking at the state. */
enum {
    SOUND_FOOTSTEP = FIRST_OWN_SOUND,
    SOUND_RUNG,
    SOUND_FALLING,
    SOUND_LANDING,
    SOUND_BONUS
};

typedef struct {
    uint8_t x;
    uint8_t y;
    uint8_t step_x; /* 0 to 4 within the cell */
    uint8_t step_y;
    uint8_t pose; /* its last move */

    /* Guards only. */
    uint8_t plan;     /* the move it chose for this cell */
    uint8_t patience; /* its steps until it chooses again */
    uint8_t carrying; /* cells until it drops its gold; 0 with none */
    uint8_t trapped;  /* its steps until it is out of its hole */
    uint8_t respawn;  /* ticks until it is back; RUNNER_RESPAWN_TICKS while it has no place yet */
} Figure;

typedef struct {
    /* By column: see RUNNER_CELL. All that is outside the level is block. */
    uint8_t map[RUNNER_MAP_SIZE];
    Figure player;
    Figure guards[RUNNER_MAX_GUARDS];
    uint8_t hole_ticks[RUNNER_MAX_HOLES]; /* 0 for a free slot */
    uint8_t hole_x[RUNNER_MAX_HOLES];
    uint8_t hole_y[RUNNER_MAX_HOLES];
    uint16_t gold_left; /* carried gold included */
    uint8_t n_guards;
    uint8_t next_guard;
    uint8_t guard_credit; /* thirds of a step */
    uint8_t cycle;        /* counts the columns, in place of a random number */
    uint8_t dig_ticks;    /* so far; 0 when not digging */
    uint8_t ladders_shown;
    uint8_t outcome;

    /* Of the last tick alone. */
    uint8_t points; /* in RUNNER_POINT_UNITs */
    uint8_t events;
} RunnerState;

#define RUNNER_CELL(state, x, y) ((state).map[((x) + 1) * RUNNER_COLUMN_SIZE + (y)])

extern RULES_GLOBAL RunnerState runner;

/* Starts a level from its tiles, in rows from the top. */
void runner_load (const uint8_t *tiles);

/* Plays one tick with these INPUT bits held. Does nothing once there is an outcome. */
void runner_tick (uint8_t input);

#ifdef __CC65__
/* The engine supplies this. A tick calls it for each cell whose terrain has changed. */
void runner_terrain_changed (uint8_t x, uint8_t y);
#endif

#endif
