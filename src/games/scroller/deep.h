/* SPDX-License-Identifier: MIT-0
 *
 * The deep rules: power-ups, the bomb, breakable terrain, waves and large bosses. Each engine is
 * built with and without them, and a plain game plays the same on both builds. */
#ifndef SCROLLER_DEEP_H
#define SCROLLER_DEEP_H

#include "games/scroller/rules.h"

/* The host has only the deep build. */
#ifndef __CC65__
#define SCROLLER_DEEP
#endif

/* A tile's byte in the definitions. Its high five bits are the tile that it leaves. */
#define TILE_CRASHES 0x01
#define TILE_BREAKS_TO_SHOTS 0x02
#define TILE_BREAKS_TO_BOMBS 0x04
#define TILE_REMAINS_SHIFT 3

/* A deep game has these between its types and their paths. */
#define DEFINITIONS_HAS_BOMB DEFINITIONS_PATHS
#define DEFINITIONS_EXTRAS (DEFINITIONS_HAS_BOMB + 1)
#define DEFINITIONS_DEEP_PATHS (DEFINITIONS_EXTRAS + SCROLLER_ENEMY_TYPES * EXTRA_SIZE)

enum {
    EXTRA_TRAITS,
    EXTRA_LEAVES, /* the type that takes its slot after it explodes, plus one; or 0 */
    EXTRA_SIZE
};

#define TRAIT_WIDE 0x01  /* only for drawing, as is TRAIT_HIDDEN */
#define TRAIT_BURST 0x06 /* it also fires on each even tick of this many before it has reloaded */
#define TRAIT_HIDDEN 0x08
#define TRAIT_BOMBS_ONLY 0x10
#define TRAIT_ARMOURED 0x20
#define TRAIT_WEAK_POINT 0x40
#define TRAIT_LASTS 0x80 /* a boss or a guard that leaves another, so it is not yet beaten */

/* A power-up's TYPE_WEAPON. A gun's number is also how many shots it fires at once. Its
 * TYPE_RELOAD_TICKS is its own, and its TYPE_HIT_POINTS is its damage less one. */
enum {
    GIFT_POINTS,
    GUN_SINGLE,
    GUN_TWIN,
    GUN_FAN,
    GIFT_SPEED,
    GIFT_SHIELD,
    GIFT_LIFE
};

#define FAST_SHIP_SPEED 6
#define GUN_SPACING 4 /* from the middle to each outer shot. A fan's move half that in a tick */
#define POWER_UP_REACH 10

#define SIGHT_DISTANCE (7 * CHARACTER_SIZE) /* ahead of the ship's middle */
#define FIRST_BOMBING_Y (FIELD_TOP + SIGHT_DISTANCE - SPRITE_SIZE / 2) /* of the ship */
#define BOMB_TICKS 10
#define BLAST_TICKS 4 /* a bomb lands when this many of those are left */
#define BOMB_REACH 8
#define BOMB_DAMAGE 3

/* In the walkability stream, before a row's byte: this, a type, how many of it make up the wave,
 * and the prize's type plus one. */
#define WALK_WAVE 0x00
#define WALK_WAVE_SIZE 4
#define LEAVES_IN_WAVE 0x80 /* in enemy_leaves */

/* A large boss's core is in slot 0, and its parts are in the others: left, right, front left,
 * front and front right. */
#define BOSS_PARTS (SCROLLER_MAX_ENEMIES - 1)
#define BOSS_START_X ((FIELD_LEFT + FIELD_RIGHT - SPRITE_SIZE) / 2)
#define BOSS_START_Y (256 + FIELD_TOP - 2 * SPRITE_SIZE) /* above 0, so it wraps round */

/* A large boss's body, which comes just before its path. */
enum {
    BODY_ENTRANCE_TICKS,
    BODY_SCROLL_LAG,
    BODY_GUARDS,
    BODY_STEP,                  /* a word: what a hit point takes from boss_health */
    BODY_PARTS = BODY_STEP + 2, /* each a type plus one, or 0 */
    BODY_SIZE = BODY_PARTS + BOSS_PARTS
};

enum {
    BOSS_NONE,
    BOSS_DUE, /* it waits for the screen to clear */
    BOSS_PRESENT
};

enum {
    SOUND_PICKUP = FIRST_OWN_SOUND,
    SOUND_BOMB,
    SOUND_BLAST,
    SOUND_BREAK,
    SOUND_BOSS_HIT,
    SOUND_CLINK,
    SOUND_SHIELD_LOST
};

#endif
