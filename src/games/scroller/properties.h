/* What a designer decides about each of a scroller's tiles and enemy types. */
#pragma once

#include "project/schema.h"

enum {
    TILE_PROPERTY_CRASH,
    TILE_PROPERTY_BROKEN_BY,
    TILE_PROPERTY_LEAVES,
    N_TILE_PROPERTIES
};

enum {
    BROKEN_BY_NOTHING,
    BROKEN_BY_SHOTS, /* and bombs */
    BROKEN_BY_BOMBS
};

enum {
    ENEMY_PROPERTY_HABITAT,
    ENEMY_PROPERTY_GIFT,
    ENEMY_PROPERTY_GUN_SPREAD, /* how many shots at once, less one */
    ENEMY_PROPERTY_GUN_RELOAD,
    ENEMY_PROPERTY_GUN_DAMAGE,
    ENEMY_PROPERTY_ROLE,
    ENEMY_PROPERTY_SPEED, /* the speed is 2 to this power */
    ENEMY_PROPERTY_WEAPON,
    ENEMY_PROPERTY_RELOAD,
    ENEMY_PROPERTY_BURST,
    ENEMY_PROPERTY_HIT_POINTS,
    ENEMY_PROPERTY_SCORE,
    ENEMY_PROPERTY_BOMBS_ONLY,
    ENEMY_PROPERTY_HIDDEN,
    ENEMY_PROPERTY_LEAVES,
    ENEMY_PROPERTY_CORE,
    ENEMY_PROPERTY_SCROLL, /* the scroll's speed */
    ENEMY_PROPERTY_ENTRANCE,
    ENEMY_PROPERTY_FIRST_PART, /* in the order of deep.h */
    ENEMY_PROPERTY_PATH = ENEMY_PROPERTY_FIRST_PART + 5,
    N_ENEMY_PROPERTIES
};

enum {
    GIVES_POINTS,
    GIVES_WEAPON,
    GIVES_SPEED,
    GIVES_SHIELD,
    GIVES_LIFE
};

enum {
    ROLE_BREAKABLE,
    ROLE_ARMOUR,
    ROLE_WEAK_POINT
};

enum {
    CORE_OPEN,
    CORE_GUARDED,
    CORE_ARMOURED
};

/* Where a property names an enemy type, the number after the last one. */
#define NO_TYPE 31

/* The rest of a PropertyKind that names an enemy type, or none. */
#define TYPE_OR_NONE                                                                               \
    PROPERTY_NUMBER, 0, NO_TYPE, 1, .first_tile = &scroller_first_type, .initial = NO_TYPE,        \
                                    .most_is_none = TRUE

extern const TileId scroller_first_type;
extern const PropertyKind scroller_tile_properties[N_TILE_PROPERTIES];
extern const PropertyKind scroller_enemy_properties[N_ENEMY_PROPERTIES];
