/* SPDX-License-Identifier: MIT-0
 *
 * The dungeon's rulebook (docs/dungeon.md), compiled by both gcc and cc65. The 5200 cartridge runs
 * this code, and tests compare the ZX81 engine with it after every tick.
 *
 * Distances are in eighths of a cell. Everything is one cell in size, placed by its top left
 * corner. Walkers (the hero and monsters) move in half-cell strides, and turn only between them. */
#ifndef DUNGEON_RULES_H
#define DUNGEON_RULES_H

#include "games/rulebook.h"

#define DUNGEON_TICKS_PER_SECOND 20
#define ROOM_COLUMNS 16
#define ROOM_ROWS 11
#define ROOM_CELLS (ROOM_COLUMNS * ROOM_ROWS) /* a cell's number is row * 16 + column */
#define DUNGEON_TILES 32
#define DUNGEON_MONSTER_TYPES 12
#define DUNGEON_MAX_ROOMS 128
#define DUNGEON_MAX_MONSTERS 6
#define DUNGEON_MAX_ITEMS 5 /* besides the reward */
#define DUNGEON_MAX_KEYS 9
#define QUEST_MAX_ITEMS 24
#define QUEST_MAX_FLAGS 256

#define CELL_SIZE 8
#define STRIDE 4
#define LAST_X ((ROOM_COLUMNS - 1) * CELL_SIZE)
#define LAST_Y ((ROOM_ROWS - 1) * CELL_SIZE)
#define HERO_SPEED 10 /* a speed is in tenths of the hero's, which is two units a tick */

#define HALF_HEARTS_AT_FIRST 6
#define HALF_HEARTS_AT_MOST 16

#define BOSS_TYPE 0
#define HERO DUNGEON_MAX_MONSTERS /* the hero's index in the walker arrays */
#define REWARD DUNGEON_MAX_ITEMS  /* the reward's index in the item arrays */
#define NO_ROOM 0xFF

/* The blade is out while `swing` is above this. */
#define SWING_RECOVERY_TICKS 2

#define BOSS_HURT_TICKS 14

/* Hitboxes: two things touch when they are this close on both axes. */
#define BLADE_REACH 6
#define BODY_REACH 5
#define MISSILE_REACH 3
#define ITEM_REACH 4

/* The same bits as the machines' Controls. */
#define DUNGEON_LEFT 0x01
#define DUNGEON_RIGHT 0x02
#define DUNGEON_UP 0x04
#define DUNGEON_DOWN 0x08
#define DUNGEON_ATTACK 0x10
#define DUNGEON_USE 0x20 /* with DUNGEON_ATTACK, it chooses the next item */

/* A room's side, or the way that a walker faces. In a set of sides, bit 0 is north. */
enum {
    NORTH,
    EAST,
    SOUTH,
    WEST,
    NO_DIRECTION,
    WARPING /* only for `leaving` */
};

/* A cell's low five bits are its tile, and its high three say how it can be walked on. */
#define CELL_TILE 0x1F
#define CELL_WALK 0xE0
#define CELL_FREE 0x00
#define CELL_WALL 0x20
#define CELL_LOW_WALL 0x40 /* missiles fly over it */
#define CELL_WATER 0x60    /* a low wall that the hero may have an item to cross */
#define CELL_DOOR 0x80     /* in a loaded room, with its side in the next two bits */
#define SIDE_OF_DOOR(cell) ((cell) >> 5 & 3)
#define STOPS_MISSILES(cell) ((cell) &CELL_DOOR || ((cell) &CELL_WALK) == CELL_WALL)

/* A room's edge acts as a door, except where a bit is set in DungeonState's `blocked_edges`. That
 * has two bytes for each side, with a bit for each cell along the side. */
#define CELL_OVER_EDGE 0x01 /* added to that door */
#define EDGE_BYTES 8
#define EDGE_BYTE(side, place) ((uint8_t) ((side) << 1) + ((place) < 8))
#define IS_EDGE_BLOCKED(state, side, place)                                                        \
    ((state).blocked_edges[EDGE_BYTE (side, place)] >> ((place) &7) & 1)

/* The world data: the hero's start, each tile's CELL_WALK, the monster types, the room table. An
 * adventure's data follows (adventure/quest.h). */
#define WORLD_START_ROOM 0
#define WORLD_START_CELL 1
#define WORLD_TILES 2
#define WORLD_MONSTERS (WORLD_TILES + DUNGEON_TILES)
#define WORLD_QUEST (WORLD_MONSTERS + DUNGEON_MONSTER_TYPES * MONSTER_SIZE) /* its offset, or 0 */
#define WORLD_ROOMS (WORLD_QUEST + 2)
#ifdef __CC65__
#define READ_WORD(bytes) (*(const uint16_t *) (bytes))
#else
#define READ_WORD(bytes) ((bytes)[0] | (bytes)[1] << 8)
#endif

enum {
    MONSTER_HALF_HEARTS,
    MONSTER_DAMAGE,
    MONSTER_SPEED,
    MONSTER_BEHAVIOUR,
    MONSTER_SIZE
};

enum {
    BEHAVIOUR_WANDER,
    BEHAVIOUR_CHASE,
    BEHAVIOUR_SHOOT,
    BEHAVIOUR_BOOMERANG
};

/* A room's record is this header, then three lists of (cell, value) pairs: monster types, items,
 * and the CELL_WALK of each cell that differs from its tile. In the last list, a cell number of
 * ROOM_CELLS or more stands for a byte of `blocked_edges`. */
enum {
    RECORD_LINKS, /* a room or NO_ROOM, for each side */
    RECORD_SPECIAL = 4,
    RECORD_ANGER,
    RECORD_N_MONSTERS,
    RECORD_N_ITEMS,
    RECORD_N_PAINTED,
    RECORD_PAIRS
};

#define SPECIAL_REWARD 0x07 /* an item, which appears where the first monster began */
#define SPECIAL_SHUT 0x08   /* the doors open once every monster is dead */
#define SPECIAL_LOCKS_SHIFT 4

enum {
    ITEM_NONE,
    ITEM_KEY,
    ITEM_HEART,
    ITEM_CONTAINER
};

enum {
    MONSTER_ABSENT,
    MONSTER_APPEARING,
    MONSTER_ALIVE,
    MONSTER_DYING
};

enum {
    MISSILE_NONE,
    MISSILE_SHOT,
    MISSILE_THROWN,
    MISSILE_RETURNING
};

/* The rules below are used by the checks and the solver too, so that each is stated once. */

#define CELL_AT(x, y) ((uint8_t) (((y) &0xF8) << 1) | (x) >> 3)
#define X_OF(cell) ((uint8_t) (((cell) &15) << 3))
#define Y_OF(cell) (((cell) &0xF0) >> 1)
#define OPPOSITE(direction) ((direction) ^ 2)
#define IS_HORIZONTAL(direction) ((direction) &1)

/* Each takes a room's RECORD_SPECIAL. */
#define LOCKED_SIDES(special, unlocked) ((special) >> SPECIAL_LOCKS_SHIFT & ~(unlocked))
#define IS_SHUT(special, n_alive) ((special) &SPECIAL_SHUT && (n_alive))
#define REWARD_ON_OFFER(special, n_alive) ((n_alive) ? ITEM_NONE : (special) &SPECIAL_REWARD)

/* Arriving opens a lock from behind, so that a door locked on both sides takes one key. */
#define SIDE_UNLOCKED_BY(leaving) OPPOSITE (leaving)

#define WINS_WHEN_KILLED(type) ((type) == BOSS_TYPE)

/* What dungeon_picture() gives besides tiles. */
#define PICTURE_LOCKED DUNGEON_TILES
#define PICTURE_SHUT (DUNGEON_TILES + 1)

/* What happened in a tick. */
#define DUNGEON_EVENT_SWING 0x01
#define DUNGEON_EVENT_HIT 0x02
#define DUNGEON_EVENT_KILL 0x04
#define DUNGEON_EVENT_HURT 0x08
#define DUNGEON_EVENT_ITEM 0x10
#define DUNGEON_EVENT_MISSILE 0x20 /* one was launched, or struck the shield */
#define DUNGEON_EVENT_DOORS 0x40   /* some opened */
#define DUNGEON_EVENT_ROOM 0x80    /* another was entered, and nothing else happened */

/* Only an adventure asks for this. */
#define SOUND_SECRET FIRST_OWN_SOUND

typedef struct {
    uint8_t flags[QUEST_MAX_FLAGS / 8];
    uint8_t cells[ROOM_CELLS];
    uint8_t blocked_edges[EDGE_BYTES];

    /* What each room remembers: a bit for each monster, item and side. */
    uint8_t slain[DUNGEON_MAX_ROOMS];
    uint8_t taken[DUNGEON_MAX_ROOMS];
    uint8_t unlocked[DUNGEON_MAX_ROOMS];

    uint8_t room;
    uint8_t entry_cell; /* where a new life begins */
    uint8_t links[4];
    uint8_t special;
    uint8_t anger;
    uint8_t fury; /* the anger built up by the kills in this room */
    uint8_t n_alive;
    uint8_t locked_sides;
    uint8_t closed_sides; /* for any reason */

    uint8_t keys;
    uint8_t most_half_hearts;
    uint8_t held;        /* the last tick's input */
    uint8_t wanted;      /* the direction pressed last */
    uint8_t swing;       /* ticks until the sword can be swung again */
    uint8_t leaving;     /* the side that the hero has stepped out by, or NO_DIRECTION */
    uint8_t is_crossing; /* he is leaving over the edge, and not by a door */
    uint8_t random;

    /* What the hero of an adventure has. */
    uint8_t carried[QUEST_MAX_ITEMS];
    uint8_t chosen;   /* an item's number from 1, or 0 */
    uint8_t strength; /* the sword's extra damage */
    uint8_t wading;   /* CELL_WATER if he can cross it, or else CELL_FREE */
    uint8_t ignored;  /* buttons that do nothing until they are let go */

    /* The walkers: the monsters, then the hero. */
    uint8_t x[HERO + 1];
    uint8_t y[HERO + 1];
    uint8_t facing[HERO + 1];
    uint8_t heading[HERO + 1]; /* of the stride under way */
    uint8_t half_hearts[HERO + 1];
    uint8_t hurt[HERO + 1];  /* ticks of invulnerability left */
    uint8_t knock[HERO + 1]; /* strides left of being knocked back */

    uint8_t monster_state[DUNGEON_MAX_MONSTERS];
    uint8_t monster_type[DUNGEON_MAX_MONSTERS];
    uint8_t monster_timer[DUNGEON_MAX_MONSTERS]; /* until it has appeared, can fire, or is gone */
    uint8_t monster_aim[DUNGEON_MAX_MONSTERS];   /* ticks left of standing still before it fires */
    uint8_t monster_pace[DUNGEON_MAX_MONSTERS];  /* speed accumulated towards its next step */
    uint8_t monster_strides[DUNGEON_MAX_MONSTERS]; /* until it chooses a direction again */

    /* Missile n belongs to monster n. */
    uint8_t missile_state[DUNGEON_MAX_MONSTERS];
    uint8_t missile_x[DUNGEON_MAX_MONSTERS];
    uint8_t missile_y[DUNGEON_MAX_MONSTERS];
    uint8_t missile_heading[DUNGEON_MAX_MONSTERS];
    uint8_t missile_range[DUNGEON_MAX_MONSTERS]; /* ticks until a boomerang turns */

    uint8_t item[REWARD + 1];
    uint8_t item_cell[REWARD + 1];

    /* An adventure's room. Loading one clears everything from `monster_state` to here. */
    uint8_t giant;   /* the large boss's index plus 1, or 0 */
    uint8_t giant_x; /* where it last stood clear of the walls */
    uint8_t giant_y;
    uint8_t shot; /* the hero's: a SHOT_ kind, or 0 */
    uint8_t shot_item;
    uint8_t shot_power;
    uint8_t shot_timer;
    uint8_t shot_x;
    uint8_t shot_y;
    uint8_t shot_heading;
    uint8_t stood;   /* the cell under the hero's middle */
    uint8_t bumped;  /* the cell that he is walking into, or NOWHERE */
    uint8_t pushing; /* for how many ticks */
    uint8_t pending; /* PENDING_ bits */
    uint8_t page;    /* of text, which stops the game until it is read; or 0 */
    uint8_t answer;  /* the one that is marked, if that page is a question */
    uint8_t place;   /* the event that the script is running for */
    uint8_t cause;
    uint8_t script_at[2]; /* the offset in the world where a waiting script goes on */
    uint8_t rule_left;    /* and how many bytes of its rule remain */
    uint8_t sound;        /* to play after this tick, or 0 */
    uint8_t card;         /* the cue of a story screen to show after this tick, or 0 */

    uint8_t outcome;
    uint8_t events; /* of the last tick alone */
} DungeonState;

extern RULES_GLOBAL DungeonState dungeon;

/* Set this before starting. It is only read. */
extern RULES_GLOBAL const uint8_t *dungeon_world;
/* clang-format off */
#ifdef __CC65__
#pragma zpsym ("dungeon_world")
#endif
/* clang-format on */

/* The rulebook's user supplies this. It fills `cells` with the tiles of `room`. */
void dungeon_unpack_room (void);

void dungeon_start_game (void);

/* Starts a life with full hearts, at the cell where the hero entered the room. */
void dungeon_start_life (void);

/* Plays one tick with these controls held. Does nothing once there is an outcome. */
void dungeon_tick (uint8_t input);

/* What a cell looks like now: its tile, or a closed door. A secret door never shows as shut. */
uint8_t dungeon_picture (uint8_t cell);

/* The side that a door in @cell leads through: the nearest, and of two the first from north. */
uint8_t dungeon_side_of_door (uint8_t cell);

/* Whether the hero would pick @item up now. */
uint8_t dungeon_can_use (uint8_t item);

/* Loads `room` afresh, with the hero at `entry_cell`. */
void dungeon_enter_room (void);

/* The cell of the loaded room where the hero arrives, after leaving by `leaving` at x[HERO] and
 * y[HERO]: the nearest free cell in front of a facing door, or else nearest to the facing edge. */
uint8_t dungeon_find_arrival (void);

#endif
