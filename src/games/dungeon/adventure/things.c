#include "games/dungeon/adventure/things.h"

#include "games/dungeon/sheets.h"
#include "games/words/stories.h"
#include "games/words/wording.h"
#include "project/rooms.h"

#define LARGEST_PATCH 8

/* clang-format off */
#define PROPERTIES(list) list, G_N_ELEMENTS (list)
#define ONE_OF(list) PROPERTY_CHOICE, .most = G_N_ELEMENTS (list) - 1, .choices = list
#define REFERENCE(kind) PROPERTY_REFERENCE, .refers_to = &(kind)
#define AMOUNT PROPERTY_NUMBER, 1, MOST_CARRIED, 1
#define MONSTER_TYPE PROPERTY_NUMBER, 0, DUNGEON_MONSTER_TYPES - 1, 1, \
    .first_tile = &(const TileId){ ROOM_LAYER_OBJECTS, OBJECT_BOSS }, .initial = 1
#define OPTIONAL .is_optional = TRUE
#define PICTURE_CHOICE(constant, key, name) { key, name },

static const Choice effects[] = {
    [EFFECT_NONE] = { "none", N_ ("None: a quest item") },
    [EFFECT_MONEY] = { "money", N_ ("Money") },
    [EFFECT_SWORD] = { "sword", N_ ("A stronger sword") },
    [EFFECT_BOOMERANG] = { "boomerang", N_ ("Flies out and returns") },
    [EFFECT_BOW] = { "bow", N_ ("Shoots arrows") },
    [EFFECT_BOMBS] = { "bombs", N_ ("Explodes") },
    [EFFECT_WADING] = { "crosses-water", N_ ("Crosses water") },
    [EFFECT_KEY] = { "key", N_ ("Opens any locked door") },
    [EFFECT_HEART] = { "heart", N_ ("Heals a heart") },
    [EFFECT_CONTAINER] = { "container", N_ ("Adds a heart") },
};

static const Choice item_pictures[] = {
    FOR_EACH_ITEM_PICTURE (PICTURE_CHOICE)
    { "key", N_ ("Key") }, { "heart", N_ ("Heart") }, { "container", N_ ("One more heart") },
};

#define WEAPONS (1 << EFFECT_SWORD | 1 << EFFECT_BOOMERANG | 1 << EFFECT_BOW | 1 << EFFECT_BOMBS)
#define CARRIED ((1 << EFFECT_KEY) - 1)

static const PropertyKind item_properties[] = {
    [ITEM_EFFECT] = { "effect", N_ ("Effect"), ONE_OF (effects) },
    [ITEM_PICTURE] = { "picture", N_ ("Picture"), ONE_OF (item_pictures), .is_picture = TRUE },
    [ITEM_MOST] = { "most", N_ ("Most that can be carried"), AMOUNT, .needs = { ITEM_EFFECT, CARRIED } },
    [ITEM_POWER] = { "damage", N_ ("Damage, in half hearts"), PROPERTY_NUMBER, 1, 99, 1, .needs = { ITEM_EFFECT, WEAPONS } },
    [ITEM_AT_START] = { "at-start", N_ ("The hero starts with"), PROPERTY_NUMBER, 0, MOST_CARRIED, 1, .needs = { ITEM_EFFECT, CARRIED } },
    [ITEM_AMMUNITION] = { "spends", N_ ("Each arrow spends"), REFERENCE (item_kind), .needs = { ITEM_EFFECT, 1 << EFFECT_BOW } },
};

#define PICTURE(sheet) (THING_SHEET_ ## sheet - THING_SHEET_GEM)

static const Preset item_presets[] = {
    { N_ ("Gem"), { EFFECT_NONE, PICTURE (GEM), 1, 1 } },
    { N_ ("Coins"), { EFFECT_MONEY, PICTURE (COIN), MOST_CARRIED, 1 } },
    { N_ ("Boomerang"), { EFFECT_BOOMERANG, PICTURE (BOOMERANG), 1, 1 } },
    { N_ ("Bombs"), { EFFECT_BOMBS, PICTURE (BOMB), 9, 4 } },
    { N_ ("Bow"), { EFFECT_BOW, PICTURE (BOW), 1, 2 } },
    { N_ ("Boots"), { EFFECT_WADING, PICTURE (BOOTS), 1, 1 } },
    { N_ ("Great Sword"), { EFFECT_SWORD, PICTURE (BLADE), 1, 2 } },
    { N_ ("Great Key"), { EFFECT_NONE, PICTURE (GREAT_KEY), 1, 1 } },
    { N_ ("Key"), { EFFECT_KEY, G_N_ELEMENTS (item_pictures) - 3, 1, 1 } },
    { N_ ("Heart"), { EFFECT_HEART, G_N_ELEMENTS (item_pictures) - 2, 1, 1 } },
    { N_ ("One more heart"), { EFFECT_CONTAINER, G_N_ELEMENTS (item_pictures) - 1, 1, 1 } },
    { NULL },
};

const RecordKind item_kind = { "items", N_ ("Item"), PROPERTIES (item_properties),
    N_ ("Something that the hero can find, buy or be given"), N_ ("Items"), .presets = item_presets };

const RecordKind flag_kind = { "flags", N_ ("Flag"), NULL, 0,
    N_ ("Remembers that something has happened, so that a trigger can ask"), N_ ("Flags") };

static const PropertyKind drop_properties[] = {
    [DROP_ITEM] = { "item", N_ ("Item"), REFERENCE (item_kind) },
    [DROP_AMOUNT] = { "amount", N_ ("How many"), AMOUNT },
    [DROP_MONSTER] = { "monster", N_ ("Dropped by"), MONSTER_TYPE },
    [DROP_CHANCE] = { "chance", N_ ("Chance, as a percentage"), PROPERTY_NUMBER, 5, 100, 5, .initial = 50 },
};

const RecordKind drop_kind = { "drops", N_ ("Drop"), PROPERTIES (drop_properties),
    N_ ("An item that a type of monster may leave when it is killed"), N_ ("Drops") };

static const PropertyKind sign_properties[] = {
    [SIGN_SAYS] = { "says", N_ ("Says"), PROPERTY_TEXT },
};

const RecordKind sign_kind = { "sign", N_ ("Sign"), PROPERTIES (sign_properties),
    N_ ("The hero reads it by walking up to it"), .sheet = "sign" };

static const Choice person_pictures[] = { FOR_EACH_PERSON_PICTURE (PICTURE_CHOICE) };

static const PropertyKind person_properties[] = {
    [PERSON_SAYS] = { "says", N_ ("Says"), PROPERTY_TEXT },
    [PERSON_PICTURE] = { "picture", N_ ("Picture"), ONE_OF (person_pictures), .is_picture = TRUE },
};

const RecordKind person_kind = { "person", N_ ("Person"), PROPERTIES (person_properties),
    N_ ("Talks when the hero walks up. Triggers on the same cell give other lines") };

#define GIFT_PROPERTIES(flag_name) \
    [GIFT_ITEM] = { "item", N_ ("Item"), REFERENCE (item_kind) }, \
    [GIFT_AMOUNT] = { "amount", N_ ("How many"), AMOUNT, .needs = { GIFT_ITEM, WHILE_SET } }, \
    [GIFT_SAYS] = { "says", N_ ("Says"), PROPERTY_TEXT, OPTIONAL }, \
    [GIFT_FLAG] = { "flag", flag_name, REFERENCE (flag_kind), OPTIONAL }

static const PropertyKind gift_properties[] = { GIFT_PROPERTIES (N_ ("Flag for being taken")) };

const RecordKind chest_kind = { "chest", N_ ("Chest"), PROPERTIES (gift_properties),
    N_ ("Gives an item when the hero walks up to it"), .sheet = "chest" };

const RecordKind treasure_kind = { "treasure", N_ ("Treasure"), PROPERTIES (gift_properties),
    N_ ("An item that lies on the ground"), .emblem = "item-1" };

static const Choice stocks[] = { { "one", N_ ("Can be bought once") }, { "endless", N_ ("Never sells out") } };

static const PropertyKind ware_properties[] = {
    GIFT_PROPERTIES (N_ ("Flag for being bought")),
    [WARE_PRICE] = { "price", N_ ("Price"), AMOUNT, .initial = 10 },
    [WARE_IS_ENDLESS] = { "stock", N_ ("Stock"), ONE_OF (stocks) },
};

const RecordKind ware_kind = { "ware", N_ ("For Sale"), PROPERTIES (ware_properties),
    N_ ("An item that the hero can buy with money"), .emblem = "item-2" };

const RecordKind block_kind = { "block", N_ ("Block"), NULL, 0,
    N_ ("The hero can push it. It goes back when he leaves the room"), .sheet = "block" };

#define CONTROL_PROPERTIES \
    [CONTROL_OPENS] = { "opens", N_ ("Opens or reveals"), REFERENCE (any_object) }, \
    [CONTROL_FLAG] = { "flag", N_ ("Flag for being on"), REFERENCE (flag_kind), OPTIONAL }

static const Choice switchings[] = { { "stays", N_ ("Stays on") }, { "toggles", N_ ("Can be turned off again") } };

static const PropertyKind switch_properties[] = {
    CONTROL_PROPERTIES,
    [SWITCH_TOGGLES] = { "once-on", N_ ("Once it is on"), ONE_OF (switchings) },
};

const RecordKind switch_kind = { "switch", N_ ("Switch"), PROPERTIES (switch_properties),
    N_ ("A touch, the sword or any other weapon turns it on"), .sheet = "switch-off" };

static const Choice weights[] = { { "anything", N_ ("The hero or a block") }, { "block", N_ ("Only a block") } };

static const PropertyKind plate_properties[] = {
    CONTROL_PROPERTIES,
    [PLATE_NEEDS_BLOCK] = { "pressed-by", N_ ("Pressed by"), ONE_OF (weights) },
};

const RecordKind plate_kind = { "plate", N_ ("Plate"), PROPERTIES (plate_properties),
    N_ ("Plates in one room that open the same thing must all be pressed at once"), .sheet = "plate" };

static const Choice gate_states[] = { { "shut", N_ ("Shut") }, { "open", N_ ("Open, and its switch shuts it") } };

static const PropertyKind gate_properties[] = {
    [GATE_STARTS_OPEN] = { "starts", N_ ("At first it is"), ONE_OF (gate_states) },
    [GATE_FLAG] = { "flag", N_ ("Flag that moves it"), REFERENCE (flag_kind), OPTIONAL },
};

const RecordKind gate_kind = { "gate", N_ ("Gate"), PROPERTIES (gate_properties),
    N_ ("Bars the way until a switch, a plate or a trigger opens it"), .sheet = "gate" };

static const Choice key_fates[] = { { "spent", N_ ("Is used up") }, { "kept", N_ ("Is kept") } };

static const PropertyKind lock_properties[] = {
    [LOCK_KEY] = { "key", N_ ("Opened by"), REFERENCE (item_kind) },
    [LOCK_KEEPS_KEY] = { "key-is", N_ ("The key"), ONE_OF (key_fates) },
    [LOCK_SAYS] = { "says", N_ ("Says while locked"), PROPERTY_TEXT, OPTIONAL },
    [LOCK_FLAG] = { "flag", N_ ("Flag for being open"), REFERENCE (flag_kind), OPTIONAL },
};

const RecordKind lock_kind = { "lock", N_ ("Lock"), PROPERTIES (lock_properties),
    N_ ("Bars the way until the hero brings one particular item"), .sheet = "lock" };

static const Choice stairs_pictures[] = {
    { "stairs", N_ ("Stairs") }, { "cave", N_ ("Cave mouth") }, { "none", N_ ("Nothing") },
};

static const PropertyKind stairs_properties[] = {
    [STAIRS_LEAD_TO] = { "leads-to", N_ ("Leads to"), REFERENCE (stairs_kind), .is_mutual = TRUE },
    [STAIRS_PICTURE] = { "picture", N_ ("Picture"), ONE_OF (stairs_pictures), .is_picture = TRUE },
};

const RecordKind stairs_kind = { "stairs", N_ ("Stairs"), PROPERTIES (stairs_properties),
    N_ ("Stairs or a cave mouth, which lead to others in any room") };

static const PropertyKind patch_properties[] = {
    [PATCH_TILE] = { "tile", N_ ("Changes to"), PROPERTY_NUMBER, 0, DUNGEON_TILES - 1, 1,
                     .first_tile = &(const TileId){ ROOM_LAYER_TILES, 0 } },
    [PATCH_WIDTH] = { "width", N_ ("Width"), PROPERTY_NUMBER, 1, LARGEST_PATCH, 1, .extent = EXTENT_WIDTH },
    [PATCH_HEIGHT] = { "height", N_ ("Height"), PROPERTY_NUMBER, 1, LARGEST_PATCH, 1, .extent = EXTENT_HEIGHT },
    [PATCH_FLAG] = { "flag", N_ ("Flag that changes them"), REFERENCE (flag_kind), OPTIONAL },
};

const RecordKind patch_kind = { "patch", N_ ("Changing Tiles"), PROPERTIES (patch_properties),
    N_ ("Tiles that a switch, a plate or a trigger changes, such as a bridge that appears"), .emblem = "tile-1" };

static const PropertyKind ambush_properties[] = {
    [AMBUSH_MONSTER] = { "monster", N_ ("Monster"), MONSTER_TYPE },
    [AMBUSH_FLAG] = { "flag", N_ ("Flag that spawns it"), REFERENCE (flag_kind), OPTIONAL },
};

const RecordKind ambush_kind = { "ambush", N_ ("Hidden Monster"), PROPERTIES (ambush_properties),
    N_ ("A monster that waits for a switch, a plate or a trigger to spawn it") };

static const Choice whens[] = {
    [WHEN_TALKS] = { "talks", N_ ("The hero talks to this") },
    [WHEN_STEPS] = { "steps", N_ ("The hero steps here") },
    [WHEN_USES] = { "uses", N_ ("The hero uses an item on this") },
    [WHEN_ENTERS] = { "enters", N_ ("The hero enters the room") },
    [WHEN_CLEARED] = { "cleared", N_ ("The room is cleared") },
    [WHEN_BLOCK] = { "block", N_ ("A block is on this cell") },
};

static const Choice repeats[] = { { "once", N_ ("Only once") }, { "always", N_ ("Every time") } };

static const Choice sounds[] = {
    { "none", N_ ("Nothing") }, { "swing", N_ ("Swing") }, { "hit", N_ ("Hit") },
    { "kill", N_ ("Explosion") }, { "hurt", N_ ("Wound") }, { "item", N_ ("Pick-up") },
    { "missile", N_ ("Shot") }, { "doors", N_ ("Doors") }, { "footsteps", N_ ("Footsteps") },
    [PLAYS_SECRET] = { "secret", N_ ("Secret") }, [PLAYS_FANFARE] = { "fanfare", N_ ("Fanfare") },
};

static const Choice endings[] = { { "no", N_ ("No") }, { "yes", N_ ("Yes, with a win") } };

static const PropertyKind trigger_properties[] = {
    [TRIGGER_WHEN] = { "when", N_ ("Cause"), ONE_OF (whens), .section = N_ ("When") },
    [TRIGGER_TOOL] = { "uses", N_ ("Item used"), REFERENCE (item_kind), .needs = { TRIGGER_WHEN, 1 << WHEN_USES } },
    [TRIGGER_REPEATS] = { "happens", N_ ("Happens"), ONE_OF (repeats), .needs = { TRIGGER_WHEN, (1 << WHEN_CLEARED) - 1 } },

    [TRIGGER_HAS] = { "has", N_ ("Has the item"), REFERENCE (item_kind), OPTIONAL, .section = N_ ("If") },
    [TRIGGER_HAS_AMOUNT] = { "has-amount", N_ ("At least"), AMOUNT, .needs = { TRIGGER_HAS, WHILE_SET } },
    [TRIGGER_LACKS] = { "lacks", N_ ("Lacks the item"), REFERENCE (item_kind), OPTIONAL },
    [TRIGGER_IF_SET] = { "if-set", N_ ("This flag is set"), REFERENCE (flag_kind), OPTIONAL },
    [TRIGGER_IF_ALSO_SET] = { "if-also-set", N_ ("This flag is set too"), REFERENCE (flag_kind), OPTIONAL, .needs = { TRIGGER_IF_SET, WHILE_SET } },
    [TRIGGER_IF_CLEAR] = { "if-not-set", N_ ("This flag is not set"), REFERENCE (flag_kind), OPTIONAL },
    [TRIGGER_ASKS] = { "asks", N_ ("Answers yes to"), PROPERTY_TEXT, OPTIONAL, .is_question = TRUE },
    [TRIGGER_SAYS_IF_NO] = { "says-if-no", N_ ("Reply to a no"), PROPERTY_TEXT, OPTIONAL, .needs = { TRIGGER_ASKS, WHILE_SET } },

    [TRIGGER_SAYS] = { "says", N_ ("Say"), PROPERTY_TEXT, OPTIONAL, .section = N_ ("Then") },
    [TRIGGER_TAKES] = { "takes", N_ ("Take"), REFERENCE (item_kind), OPTIONAL },
    [TRIGGER_TAKES_AMOUNT] = { "takes-amount", N_ ("How many to take"), AMOUNT, .needs = { TRIGGER_TAKES, WHILE_SET } },
    [TRIGGER_GIVES] = { "gives", N_ ("Give"), REFERENCE (item_kind), OPTIONAL },
    [TRIGGER_GIVES_AMOUNT] = { "gives-amount", N_ ("How many to give"), AMOUNT, .needs = { TRIGGER_GIVES, WHILE_SET } },
    [TRIGGER_SETS] = { "sets", N_ ("Set a flag"), REFERENCE (flag_kind), OPTIONAL },
    [TRIGGER_CLEARS] = { "clears", N_ ("Clear a flag"), REFERENCE (flag_kind), OPTIONAL },
    [TRIGGER_OPENS] = { "opens", N_ ("Open or remove"), REFERENCE (any_object), OPTIONAL },
    [TRIGGER_CHANGES] = { "changes", N_ ("Change tiles"), REFERENCE (patch_kind), OPTIONAL },
    [TRIGGER_SPAWNS] = { "spawns", N_ ("Spawn"), REFERENCE (any_object), OPTIONAL },
    [TRIGGER_PLAYS] = { "plays", N_ ("Play a sound"), ONE_OF (sounds), OPTIONAL },
    [TRIGGER_WARPS] = { "warps", N_ ("Warp to"), REFERENCE (stairs_kind), OPTIONAL },
    [TRIGGER_ENDS_GAME] = { "ends-game", N_ ("End the game"), ONE_OF (endings), OPTIONAL },
};

const RecordKind trigger_kind = { "trigger", N_ ("Trigger"), PROPERTIES (trigger_properties),
    N_ ("When something happens, and if all is right, then it does what you choose"), .shares_cell = TRUE };

const RecordKind *const dungeon_things[] = {
    &sign_kind, &person_kind, &chest_kind, &treasure_kind, &ware_kind, &stairs_kind, &lock_kind,
    &gate_kind, &switch_kind, &plate_kind, &block_kind, &patch_kind, &ambush_kind, &trigger_kind, NULL,
};

const RecordKind *const dungeon_collections[] = {
    &item_kind, &drop_kind, &flag_kind, &named_maps, &story_kind, &wording_kind, NULL,
};
/* clang-format on */
