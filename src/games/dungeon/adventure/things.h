/* What a designer makes an adventure of (docs/adventures.md): the things that are placed in rooms,
 * and the collections that they refer to. Each enum numbers the properties of one RecordKind. */
#pragma once

#include "project/records.h"

#define MOST_CARRIED 250

enum {
    ITEM_EFFECT,
    ITEM_PICTURE,
    ITEM_MOST,
    ITEM_POWER,
    ITEM_AT_START,
    ITEM_AMMUNITION
};

typedef enum {
    EFFECT_NONE,
    EFFECT_MONEY,
    EFFECT_SWORD,
    EFFECT_BOOMERANG,
    EFFECT_BOW,
    EFFECT_BOMBS,
    EFFECT_WADING,
    EFFECT_KEY, /* this and the rest are the rulebook's own items, in its order */
    EFFECT_HEART,
    EFFECT_CONTAINER
} Effect;

enum {
    DROP_ITEM,
    DROP_AMOUNT,
    DROP_MONSTER,
    DROP_CHANCE
};

enum {
    SIGN_SAYS
};

enum {
    PERSON_SAYS,
    PERSON_PICTURE
};

/* For a chest, a treasure and a ware. Only a ware has the last two. */
enum {
    GIFT_ITEM,
    GIFT_AMOUNT,
    GIFT_SAYS,
    GIFT_FLAG,
    WARE_PRICE,
    WARE_IS_ENDLESS
};

/* For a switch and a plate. */
enum {
    CONTROL_OPENS,
    CONTROL_FLAG,
    SWITCH_TOGGLES,
    PLATE_NEEDS_BLOCK = SWITCH_TOGGLES
};

enum {
    GATE_STARTS_OPEN,
    GATE_FLAG
};

enum {
    LOCK_KEY,
    LOCK_KEEPS_KEY,
    LOCK_SAYS,
    LOCK_FLAG
};

enum {
    STAIRS_LEAD_TO,
    STAIRS_PICTURE
};

enum {
    PATCH_TILE,
    PATCH_WIDTH,
    PATCH_HEIGHT,
    PATCH_FLAG
};

enum {
    AMBUSH_MONSTER,
    AMBUSH_FLAG
};

enum {
    TRIGGER_WHEN,
    TRIGGER_TOOL,
    TRIGGER_REPEATS,

    TRIGGER_HAS,
    TRIGGER_HAS_AMOUNT,
    TRIGGER_LACKS,
    TRIGGER_IF_SET,
    TRIGGER_IF_ALSO_SET,
    TRIGGER_IF_CLEAR,
    TRIGGER_ASKS,
    TRIGGER_SAYS_IF_NO,

    TRIGGER_SAYS,
    TRIGGER_TAKES,
    TRIGGER_TAKES_AMOUNT,
    TRIGGER_GIVES,
    TRIGGER_GIVES_AMOUNT,
    TRIGGER_SETS,
    TRIGGER_CLEARS,
    TRIGGER_OPENS,
    TRIGGER_CHANGES,
    TRIGGER_SPAWNS,
    TRIGGER_PLAYS,
    TRIGGER_WARPS,
    TRIGGER_ENDS_GAME
};

typedef enum {
    WHEN_TALKS,
    WHEN_STEPS,
    WHEN_USES,
    WHEN_ENTERS,
    WHEN_CLEARED,
    WHEN_BLOCK
} When;

/* What a trigger can play: nothing, the sound of each of the rulebook's events, and then these. */
enum {
    PLAYS_SECRET = 9,
    PLAYS_FANFARE
};

extern const RecordKind item_kind, flag_kind, drop_kind;

extern const RecordKind sign_kind, person_kind, chest_kind, treasure_kind, ware_kind, block_kind,
    switch_kind, plate_kind, gate_kind, lock_kind, stairs_kind, patch_kind, ambush_kind,
    trigger_kind;

/* For the Schema. */
extern const RecordKind *const dungeon_things[];
extern const RecordKind *const dungeon_collections[];
