#include "games/scroller/deep.h"
#include "games/scroller/scroller.h"

#include <glib/gi18n-lib.h>

G_STATIC_ASSERT (NO_TYPE == SCROLLER_ENEMY_TYPES &&
                 N_ENEMY_PROPERTIES <= DEFINITION_MAX_PROPERTIES);
G_STATIC_ASSERT (ENEMY_PROPERTY_PATH - ENEMY_PROPERTY_FIRST_PART == BOSS_PARTS);

const TileId scroller_first_type = { LAYER_SPAWNS, 1 };

static const PathKind enemy_path = {
    .help = N_ ("An enemy repeats its path from the top of the screen. The path is flipped for one "
                "placed right of the middle, and moves with the map for one on the ground."),
    .cell_width = TILE_WIDTH / CHARACTER_SIZE,
    .cell_height = TILE_HEIGHT / CHARACTER_SIZE,
    .field_height = (FIELD_BOTTOM - FIELD_TOP) / CHARACTER_SIZE,
    .start_row = SPRITE_SIZE / CHARACTER_SIZE / 2,
    .flips_on_right = TRUE,
};

/* clang-format off */
#define ONE_OF(list) PROPERTY_CHOICE, .most = G_N_ELEMENTS (list) - 1, .choices = list
#define OPTIONAL .is_optional = TRUE
#define ONLY_FOR(habitat) .needs = { ENEMY_PROPERTY_HABITAT, 1U << (habitat) }, OPTIONAL
#define UNLESS(habitat) .needs = { ENEMY_PROPERTY_HABITAT, ~(1U << (habitat)) }
#define FOR_A_GUN .needs = { ENEMY_PROPERTY_GIFT, 1U << GIVES_WEAPON }, OPTIONAL
#define PART(key, name) { key, name, TYPE_OR_NONE, ONLY_FOR (HABITAT_LARGE_BOSS) }

static const Choice crashes[] = { { "fly", N_ ("Flies over it") }, { "crash", N_ ("Crashes into it") } };

static const Choice breakers[] = {
    [BROKEN_BY_NOTHING] = { "nothing", N_ ("Nothing") },
    [BROKEN_BY_SHOTS] = { "shots", N_ ("Shots and bombs") },
    [BROKEN_BY_BOMBS] = { "bombs", N_ ("Only bombs") },
};

const PropertyKind scroller_tile_properties[N_TILE_PROPERTIES] = {
    [TILE_PROPERTY_CRASH] = { "ship", N_ ("The ship"), ONE_OF (crashes) },
    [TILE_PROPERTY_BROKEN_BY] = { "broken-by", N_ ("Destroyed by"), ONE_OF (breakers), OPTIONAL },
    [TILE_PROPERTY_LEAVES] = { "leaves", N_ ("Leaves"), PROPERTY_NUMBER, 0, SCROLLER_TILES - 1, 1,
        .first_tile = &(const TileId){ LAYER_TILES, 0 }, .needs = { TILE_PROPERTY_BROKEN_BY, WHILE_SET }, OPTIONAL },
};

static const Choice habitats[] = {
    [HABITAT_AIR] = { "air", N_ ("Flies") },
    [HABITAT_GROUND] = { "ground", N_ ("Sits on the ground") },
    [HABITAT_BOSS] = { "boss", N_ ("Boss: stays until it is shot down") },
    [HABITAT_POWER_UP] = { "power-up", N_ ("Power-up") },
    [HABITAT_LARGE_BOSS] = { "large-boss", N_ ("Large boss") },
    [HABITAT_PART] = { "part", N_ ("Part of a large boss") },
};

static const Choice gifts[] = {
    [GIVES_POINTS] = { "points", N_ ("Only points") },
    [GIVES_WEAPON] = { "weapon", N_ ("A weapon") },
    [GIVES_SPEED] = { "speed", N_ ("More speed") },
    [GIVES_SHIELD] = { "shield", N_ ("A shield against one hit") },
    [GIVES_LIFE] = { "life", N_ ("An extra life") },
};

static const Choice spreads[] = {
    { "single", N_ ("One shot") }, { "twin", N_ ("Two side by side") }, { "fan", N_ ("Three ways at once") },
};

static const Choice roles[] = {
    [ROLE_BREAKABLE] = { "breakable", N_ ("Can be shot off") },
    [ROLE_ARMOUR] = { "armour", N_ ("Armour: stops shots") },
    [ROLE_WEAK_POINT] = { "weak-point", N_ ("Weak point: hurts the boss") },
};

static const Choice speeds[] = { { "slow", N_ ("Slow") }, { "medium", N_ ("Medium") }, { "fast", N_ ("Fast") } };

static const Choice weapons[] = {
    [WEAPON_NONE] = { "none", N_ ("Never") },
    [WEAPON_DOWN] = { "down", N_ ("Straight down") },
    [WEAPON_AIMED] = { "aimed", N_ ("At the ship") },
    [WEAPON_SPREAD] = { "spread", N_ ("Three ways at once") },
    [WEAPON_AIMED_SPREAD] = { "aimed-spread", N_ ("Three ways, at the ship") },
};

static const Choice harms[] = { { "anything", N_ ("Shots and bombs") }, { "bombs", N_ ("Only bombs") } };
static const Choice hidings[] = { { "no", N_ ("No") }, { "yes", N_ ("Until it is hit") } };

static const Choice cores[] = {
    [CORE_OPEN] = { "open", N_ ("At any time") },
    [CORE_GUARDED] = { "guarded", N_ ("Once its parts are shot off") },
    [CORE_ARMOURED] = { "armoured", N_ ("Only at its weak points") },
};

static const Choice scrolls[] = { { "stop", N_ ("Stops") }, { "slow", N_ ("Slows down") }, { "normal", N_ ("Goes on") } };

const PropertyKind scroller_enemy_properties[N_ENEMY_PROPERTIES] = {
    [ENEMY_PROPERTY_HABITAT] = { "habitat", N_ ("Kind"), ONE_OF (habitats) },
    [ENEMY_PROPERTY_GIFT] = { "gives", N_ ("Gives"), ONE_OF (gifts), ONLY_FOR (HABITAT_POWER_UP) },
    [ENEMY_PROPERTY_GUN_SPREAD] = { "gun-spread", N_ ("Fires"), ONE_OF (spreads), FOR_A_GUN },
    [ENEMY_PROPERTY_GUN_RELOAD] = { "gun-reload", N_ ("Ticks between shots"), PROPERTY_NUMBER, 2, 15, 1, .initial = 3, FOR_A_GUN },
    [ENEMY_PROPERTY_GUN_DAMAGE] = { "gun-damage", N_ ("Damage"), PROPERTY_NUMBER, 1, 9, 1, FOR_A_GUN },
    [ENEMY_PROPERTY_ROLE] = { "role", N_ ("Role"), ONE_OF (roles), ONLY_FOR (HABITAT_PART) },
    [ENEMY_PROPERTY_SPEED] = { "speed", N_ ("Speed"), ONE_OF (speeds), UNLESS (HABITAT_PART) },
    [ENEMY_PROPERTY_WEAPON] = { "weapon", N_ ("Fires"), ONE_OF (weapons), UNLESS (HABITAT_POWER_UP) },
    [ENEMY_PROPERTY_RELOAD] = { "reload", N_ ("Ticks between shots"), PROPERTY_NUMBER, 4, 250, 1, UNLESS (HABITAT_POWER_UP) },
    [ENEMY_PROPERTY_BURST] = { "burst", N_ ("Shots in a burst"), PROPERTY_NUMBER, 1, 4, 1, .needs = { ENEMY_PROPERTY_WEAPON, WHILE_SET }, OPTIONAL },
    [ENEMY_PROPERTY_HIT_POINTS] = { "hit-points", N_ ("Hit points"), PROPERTY_NUMBER, 1, 250, 1, UNLESS (HABITAT_POWER_UP) },
    [ENEMY_PROPERTY_SCORE] = { "score", N_ ("Score"), PROPERTY_NUMBER, 0, 200 * SCROLLER_POINT_UNIT, SCROLLER_POINT_UNIT },
    [ENEMY_PROPERTY_BOMBS_ONLY] = { "hurt-by", N_ ("Hurt by"), ONE_OF (harms), ONLY_FOR (HABITAT_GROUND) },
    [ENEMY_PROPERTY_HIDDEN] = { "hidden", N_ ("Hidden"), ONE_OF (hidings), ONLY_FOR (HABITAT_GROUND) },
    [ENEMY_PROPERTY_LEAVES] = { "leaves", N_ ("Leaves"), TYPE_OR_NONE, UNLESS (HABITAT_POWER_UP), OPTIONAL },
    [ENEMY_PROPERTY_CORE] = { "core", N_ ("Can be hurt"), ONE_OF (cores), ONLY_FOR (HABITAT_LARGE_BOSS), .section = N_ ("Body") },
    [ENEMY_PROPERTY_SCROLL] = { "scroll", N_ ("The map"), ONE_OF (scrolls), ONLY_FOR (HABITAT_LARGE_BOSS) },
    [ENEMY_PROPERTY_ENTRANCE] = { "entrance", N_ ("Steps that it comes down"), PROPERTY_NUMBER, 0, 8, 1, .initial = 1, ONLY_FOR (HABITAT_LARGE_BOSS) },
    [ENEMY_PROPERTY_FIRST_PART] = PART ("part-left", N_ ("Left part")),
    PART ("part-right", N_ ("Right part")),
    PART ("part-front-left", N_ ("Front left part")),
    PART ("part-front", N_ ("Front part")),
    PART ("part-front-right", N_ ("Front right part")),
    [ENEMY_PROPERTY_PATH] = { "path", N_ ("Path"), PROPERTY_PATH, .path = &enemy_path, UNLESS (HABITAT_PART) },
};
/* clang-format on */
