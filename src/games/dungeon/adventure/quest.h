/* SPDX-License-Identifier: MIT-0
 *
 * The part of the rulebook that makes a dungeon an adventure (docs/internals/blueprints.md). Both
 * gcc and cc65 compile it.
 *
 * It knows nothing of signs, chests or triggers. The compiler turns each into tiles, and into rules
 * in its room's script. A rule answers one event: something that happened at a place, by a cause.
 */
#ifndef DUNGEON_QUEST_H
#define DUNGEON_QUEST_H

#include "games/dungeon/rules.h"

#include <stddef.h>

#define IS_QUEST() READ_WORD (dungeon_world + WORLD_QUEST)

/* The quest's data. Each word in it is an offset from the start of the world. */
#define QUEST_N_USABLE 0 /* the items that can be chosen have the lowest numbers */
#define QUEST_COMMON_SCRIPT 1
#define QUEST_PASSWORD 3
#define QUEST_ROOMS 5 /* for each room, its script and then its bank */
#define QUEST_ROOM_BANK 2
#define QUEST_ROOM_SIZE 4

/* A bank is the tiles that some rooms are made of: their count, each one's CELL_WALK, each one's
 * trait and then, on the ZX81, their art. */
#define BANK_N_TILES 0
#define BANK_WALKS 1

/* A trait's low five bits, CELL_TILE, are the tile that this one turns into. */
#define TRAIT_KIND 0xE0
#define TRAIT_HURTS 0x20
#define TRAIT_BUSH 0x40  /* turns when it is cut */
#define TRAIT_BLOCK 0x60 /* turns when the block on it is pushed off */
#define TRAIT_FLOOR 0x80 /* turns when a block is pushed onto it */

/* A rule is its size, its place, a mask of causes, and then instructions. In place of a size, these
 * end the script, or go on to the script that all rooms have in common. */
#define SCRIPT_END 0
#define SCRIPT_GOES_ON 1
#define RULE_PLACE 1
#define RULE_CAUSES 2
#define RULE_BODY 3

/* A place is a cell, where only the first rule that runs to its end counts, or else one of these.
 */
#define PLACE_LOOK ROOM_CELLS        /* makes the room match the flags. Its rules never wait */
#define PLACE_CHECK (PLACE_LOOK + 1) /* after anything has changed */
#define PLACE_ENTERED (PLACE_LOOK + 2)
#define PLACE_USED PLACE_ENTERED                        /* plus `chosen` */
#define PLACE_KILLED (PLACE_USED + QUEST_MAX_ITEMS + 1) /* plus the monster's type */
#define PLACE_TAKEN (256 - PICTURE_SHUT) /* plus a drop's tile; that is also its `item` */
#define NOWHERE 0xFF

#define BY_STEP 0x01
#define BY_TOUCH 0x02
#define BY_SWORD 0x04
#define BY_HAND 0x08 /* the chosen item */
#define BY_BOOMERANG 0x10
#define BY_ARROW 0x20
#define BY_BLAST 0x40
#define BY_ANYTHING 0xFF

#define SHOT_BOOMERANG BY_BOOMERANG
#define SHOT_ARROW BY_ARROW
#define SHOT_BOMB BY_BLAST
#define SHOT_RETURNING 0x80
#define SHOT_SMOKE 0x01

/* The instructions and their operands. A variable is a byte of the state: see VARIABLE(). A failed
 * condition skips the rest of its rule. In each pair, the even one wants its test to be true. */
enum {
    OP_IF_SET,        /* flag */
    OP_IF_CLEAR,      /* flag */
    OP_IF_AT_LEAST,   /* variable, number */
    OP_IF_BELOW,      /* variable, number */
    OP_SWAP_IF_SET,   /* flag, cell, the tile that it must have, the tile that it gets */
    OP_SWAP_IF_CLEAR, /* the same */
    OP_SET,           /* flag */
    OP_CLEAR,         /* flag */
    OP_IF_TILE,       /* cell, tile */
    OP_STORE,         /* variable, number */
    OP_GIVE,          /* variable, number, the most that it may reach */
    OP_TAKE,          /* variable, number */
    OP_PICK_UP,       /* ITEM_HEART or ITEM_CONTAINER */
    OP_SAY,           /* page */
    OP_ASK,           /* page, how many bytes a yes skips */
    OP_STOP,
    OP_WARP,   /* room, cell */
    OP_SPAWN,  /* monster, cell, type */
    OP_DROP,   /* chance in 256ths less 1, item */
    OP_GIANT,  /* monster */
    OP_LAUNCH, /* shot, shot_item, shot_power, shot_timer */
    OP_EDGE,   /* a byte of blocked_edges, the bits to keep, the bits to set */
    N_OPS
};

#define VARIABLE(field) (offsetof (DungeonState, field) - offsetof (DungeonState, room))
#define VARIABLES_OF(state) ((uint8_t *) &(state) + offsetof (DungeonState, room))

#define PENDING_LOOK 1
#define PENDING_CHECK 2
#define PENDING_ENTERED 4
#define PENDING_CHANGE (PENDING_LOOK | PENDING_CHECK)

#define ANSWER_YES 1
#define ANSWER_NO 2

#define DUNGEON_MOVES 0x0F
#define DUNGEON_BUTTONS (DUNGEON_ATTACK | DUNGEON_USE)

#define PUSH_TICKS 4
#define TOUCH_DISTANCE 5 /* from the hero's middle, to just inside the next cell */
#define SHOT_SPEED 4
#define SHOT_REACH 6
#define BLAST_REACH 12
#define SMOKE_TICKS 6
#define GIANT_OVERHANG 4 /* how far a large boss reaches beyond the cell at its middle */
#define GIANT_DETOUR_STRIDES 3
#define LONGEST_HEALTH_BAR 12

#define SOUND_OF_CUT (FIRST_EVENT_SOUND + 1)
#define SOUND_OF_BLAST (FIRST_EVENT_SOUND + 2)
#define SOUND_OF_CHOICE (FIRST_EVENT_SOUND + 5)
#define SOUND_OF_CHANGE (FIRST_EVENT_SOUND + 6)

/* The first pages of text are the engines' own. Pages ANSWER_YES and ANSWER_NO mark each answer. */
#define PAGE_PASSWORD 3
#define PAGE_WRONG_PASSWORD 4
#define PAGE_MONEY 5
#define PAGE_OF_ITEM PAGE_MONEY /* plus `chosen` */

/* A password's description: how many letters it has, a seed that differs from game to game, and
 * then pairs up to a pair of zeros. Each is how far the next saved byte of the state is from the
 * last, and a mask of its saved bits. */
#define PASSWORD_LENGTH 0
#define PASSWORD_SEED 1
#define PASSWORD_PAIRS 2
#define PASSWORD_LETTER_BITS 5
#define PASSWORD_LETTERS (1 << PASSWORD_LETTER_BITS)
#define PASSWORD_CHECK_LETTERS 3
#define PASSWORD_LINE 25
#define PASSWORD_MAX_LENGTH (2 * PASSWORD_LINE)

/* The operands of the functions below. */
extern RULES_GLOBAL uint8_t quest_cell;
extern RULES_GLOBAL uint8_t quest_monster;
extern RULES_GLOBAL uint8_t quest_x;
extern RULES_GLOBAL uint8_t quest_y;

/* The loaded room's, as of the last call to quest_choose_tiles(). */
extern RULES_GLOBAL const uint8_t *quest_bank;
extern RULES_GLOBAL const uint8_t *dungeon_tile_walks;

/* clang-format off */
#ifdef __CC65__
#pragma zpsym ("quest_cell")
#pragma zpsym ("quest_monster")
#pragma zpsym ("quest_x")
#pragma zpsym ("quest_y")
#pragma zpsym ("quest_bank")
#pragma zpsym ("dungeon_tile_walks")
#endif
/* clang-format on */

/* The rulebook's user supplies this. quest_cell has just changed. */
void dungeon_show_cell (void);

/* rules.c */

void dungeon_play (uint8_t input); /* a tick of walking and fighting */
uint8_t dungeon_next_random (void);
void dungeon_set_tile (uint8_t tile); /* of quest_cell */
void dungeon_pick_up (uint8_t item);

/* Both are for quest_monster. The first takes a cell and a type, and does nothing if that monster
 * is in the room or has been slain. */
void dungeon_spawn (const uint8_t *pair);
void dungeon_strike (uint8_t extra_damage);

/* Both are from quest_x and quest_y. */
void dungeon_hurt_hero (const uint8_t *monster_type);
uint8_t dungeon_towards_hero (void);

/* script.c */

const uint8_t *quest_data (void);
void quest_choose_tiles (void);

/* Runs the rules for an event, unless a page is being read or the room or life is ending. The first
 * is for quest_cell, and the second for a place that is not a cell. */
void quest_happen (uint8_t cause);
void quest_announce (uint8_t place);

void quest_look (void);
void quest_turn_page (void);
void quest_warp (void);

/* quest.c */

void quest_load_room (void);
void quest_tick (uint8_t input);
void quest_take_drop (uint8_t item);

/* quest_x and quest_y are a point: the top left corner of something that is a cell in size. */
void quest_point_ahead (uint8_t distance); /* of the hero */
void quest_point_at_monster (void);
void quest_move_point (uint8_t direction, uint8_t distance);

/* Sets quest_cell to the cell under the point's middle, or NOWHERE. Returns its CELL_WALK. */
uint8_t quest_find_cell (void);

uint8_t quest_trait (void); /* of quest_cell */

/* The sword or a blast hits quest_cell. */
void quest_cut (uint8_t cause);

/* Whether quest_monster is alive, and within @reach of the point. */
uint8_t quest_reaches (uint8_t reach);

/* shots.c */

void quest_move_shot (void);

/* giants.c */

void quest_place_giant (void); /* which is quest_monster */
void quest_play_giant (void);

/* password.c. Each letter is below PASSWORD_LETTERS. */

extern RULES_GLOBAL uint8_t password_letters[PASSWORD_MAX_LENGTH];

uint8_t password_length (void);
void password_make (void);

/* Returns 0, and changes nothing, if the password is wrong. Otherwise it starts a life with what
 * the password remembers. The game must have just been started. */
uint8_t password_use (void);

#endif
