#include "games/dungeon/dungeon.h"

#include "games/dungeon/adventure/things.h"
#include "games/dungeon/edges.h"
#include "games/dungeon/footing.h"
#include "games/dungeon/packing.h"
#include "games/dungeon/rules.h"
#include "project/rooms.h"

#include <glib/gi18n-lib.h>

#define WALL_THICKNESS 2

/* clang-format off */
#define TILE(symbol) { symbol, N_ ("Tile"), N_ ("Scenery") }
#define MONSTER(symbol) { symbol, N_ ("Monster"), N_ ("Appears as the hero comes in, until it is killed"), .alias = "enemy" }

/* The first ten are the letters of the Video Game Level Corpus, so that its rooms import as they are. */
static const TileKind tiles[DUNGEON_TILES] = {
    TILE ('F'), TILE ('W'), TILE ('D'), TILE ('B'), TILE ('P'), TILE ('O'), TILE ('I'), TILE ('S'),
    TILE ('M'), TILE ('-'), TILE ('A'), TILE ('C'), TILE ('E'), TILE ('G'), TILE ('H'), TILE ('J'),
    TILE ('K'), TILE ('L'), TILE ('N'), TILE ('Q'), TILE ('R'), TILE ('T'), TILE ('0'), TILE ('1'),
    TILE ('2'), TILE ('3'), TILE ('4'), TILE ('5'), TILE ('6'), TILE ('7'), TILE ('8'), TILE ('9'),
};
/* clang-format on */

static const TileKind objects[OBJECT_BOSS + DUNGEON_MONSTER_TYPES] = {
    [OBJECT_NONE] = { '.', N_ ("No object"), N_ ("Nothing is here") },
    [OBJECT_START] = { '@', N_ ("Start"), N_ ("Where the hero begins"), .alias = "player",
                       .unique = TRUE },
    [OBJECT_KEY] = { 'K', N_ ("Key"), N_ ("Opens any one locked door") },
    [OBJECT_HEART] = { 'H', N_ ("Heart"), N_ ("Heals a heart, and waits until it is needed") },
    [OBJECT_LOCK] = { 'L', N_ ("Locked door"), N_ ("On a door, locks that side of the room"),
                      .alias = "lock" },
    [OBJECT_BOSS] = { 'X', N_ ("Boss"), N_ ("Killing it wins the game") },
    /* clang-format off */
    MONSTER ('1'), MONSTER ('2'), MONSTER ('3'), MONSTER ('4'), MONSTER ('5'), MONSTER ('6'),
    MONSTER ('7'), MONSTER ('8'), MONSTER ('9'), MONSTER ('A'), MONSTER ('B'),
    /* clang-format on */
};

static const TileKind painted_footings[1 + N_FOOTINGS] = {
    { '.', N_ ("As its tile"), N_ ("The tile decides") },
    { 'F', N_ ("Free"), N_ ("Anyone can walk here, whatever the tile") },
    { 'W', N_ ("Wall"), N_ ("Stops everyone, whatever the tile") },
    { 'D', N_ ("Door"), N_ ("Carries the hero through the nearest edge, whatever the tile") },
};

static const Choice footings[] = {
    [FOOTING_FREE] = { "free", N_ ("Free") },
    [FOOTING_WALL] = { "wall", N_ ("Wall") },
    [FOOTING_DOOR] = { "door", N_ ("Door") },
};

static const Choice heights[] = { { "stop", N_ ("Stop at this tile, if it is a wall") },
                                  { "fly", N_ ("Fly over it") } };

static const Choice natures[] = {
    [NATURE_PLAIN] = { "plain", N_ ("Nothing special") },
    [NATURE_HURTS] = { "hurts", N_ ("Hurts the hero") },
    [NATURE_WATER] = { "water", N_ ("Water, which an item crosses") },
    [NATURE_BUSH] = { "bush", N_ ("The sword cuts it") },
    [NATURE_CRACKED] = { "cracked", N_ ("A bomb breaks it") },
};

static const PropertyKind tile_properties[N_ROOM_TILE_PROPERTIES] = {
    [ROOM_TILE_PROPERTY_FOOTING] = { "walkability", N_ ("Walkability"), PROPERTY_CHOICE,
                                     .most = FOOTING_DOOR, .choices = footings },
    [ROOM_TILE_PROPERTY_LOW] = { "missiles", N_ ("Missiles"), PROPERTY_CHOICE, .most = 1,
                                 .choices = heights },
    [ROOM_TILE_PROPERTY_NATURE] = { "nature", N_ ("Nature"), PROPERTY_CHOICE,
                                    .most = NATURE_CRACKED, .choices = natures },
    [ROOM_TILE_PROPERTY_REMAINS] = { "leaves", N_ ("Once cut or broken, it leaves"),
                                     PROPERTY_NUMBER, 0, DUNGEON_TILES - 1, 1,
                                     .first_tile = &(const TileId){ ROOM_LAYER_TILES, 0 },
                                     .needs = { ROOM_TILE_PROPERTY_NATURE,
                                                1 << NATURE_BUSH | 1 << NATURE_CRACKED } },
};

static const Choice behaviours[] = {
    [BEHAVIOUR_WANDER] = { "wander", N_ ("Wanders") },
    [BEHAVIOUR_CHASE] = { "chase", N_ ("Chases") },
    [BEHAVIOUR_SHOOT] = { "shoot", N_ ("Shoots") },
    [BEHAVIOUR_BOOMERANG] = { "boomerang", N_ ("Throws a boomerang") },
};

static const Choice builds[] = {
    { "small", N_ ("One cell") },       { "giant-1", N_ ("Large boss 1") },
    { "giant-2", N_ ("Large boss 2") }, { "giant-3", N_ ("Large boss 3") },
    { "giant-4", N_ ("Large boss 4") },
};

static const PropertyKind monster_properties[] = {
    [MONSTER_HALF_HEARTS] = { "hit-points", N_ ("Hit points, in half hearts"), PROPERTY_NUMBER, 1,
                              99, 1 },
    [MONSTER_DAMAGE] = { "damage", N_ ("Damage, in half hearts"), PROPERTY_NUMBER, 0,
                         HALF_HEARTS_AT_MOST, 1 },
    [MONSTER_SPEED] = { "speed", N_ ("Speed, as a percentage of the hero’s"), PROPERTY_NUMBER, 0,
                        HERO_SPEED *SPEED_PERCENT_STEP, SPEED_PERCENT_STEP },
    [MONSTER_BEHAVIOUR] = { "behaviour", N_ ("Behaviour"), PROPERTY_CHOICE,
                            .most = BEHAVIOUR_BOOMERANG, .choices = behaviours },
    [MONSTER_PROPERTY_GIANT] = { "size", N_ ("Size"), PROPERTY_CHOICE,
                                 .most = G_N_ELEMENTS (builds) - 1, .choices = builds,
                                 .is_picture = TRUE },
};

static const LayerKind layers[N_ROOM_LAYERS] = {
    [ROOM_LAYER_TILES] = { "tiles", tiles, G_N_ELEMENTS (tiles), N_ ("Tiles"), tile_properties,
                           N_ROOM_TILE_PROPERTIES, .definitions_name = N_ ("Tiles") },
    [ROOM_LAYER_OBJECTS] = { "objects", objects, G_N_ELEMENTS (objects), N_ ("Objects"),
                             monster_properties, G_N_ELEMENTS (monster_properties),
                             .first_defined = OBJECT_BOSS, .definitions_name = N_ ("Monsters") },
    [ROOM_LAYER_WALKABILITY] = { "walkability", painted_footings, G_N_ELEMENTS (painted_footings),
                                 N_ ("Walkability") },
};

static const Choice door_rules[] = { { "open", N_ ("Are open") },
                                     { "shut", N_ ("Open once the monsters are dead") } };

static const Choice edge_rules[] = { { "open", N_ ("Lead to the next room") },
                                     { "closed", N_ ("Lead nowhere") } };

static const Choice rewards[] = {
    [ITEM_NONE] = { "none", N_ ("Nothing") },
    [ITEM_KEY] = { "key", N_ ("A key") },
    [ITEM_HEART] = { "heart", N_ ("A heart") },
    [ITEM_CONTAINER] = { "container", N_ ("A heart container") },
};

static const PropertyKind room_properties[N_ROOM_PROPERTIES] = {
    [ROOM_PROPERTY_SHUT] = { "doors", N_ ("Doors"), PROPERTY_CHOICE, .most = 1,
                             .choices = door_rules },
    [ROOM_PROPERTY_REWARD] = { "reward", N_ ("Reward for clearing it"), PROPERTY_CHOICE,
                               .most = ITEM_CONTAINER, .choices = rewards },
    [ROOM_PROPERTY_ANGER] = { "anger", N_ ("Extra speed for each monster killed"), PROPERTY_NUMBER,
                              0, 3, 1 },
    [ROOM_PROPERTY_CLOSED_EDGES] = { "edges", N_ ("Free cells on the edges"), PROPERTY_CHOICE,
                                     .most = 1, .choices = edge_rules },
};

static void
start_level (Level *level)
{
    for (guint i = 0; i < ROOM_CELLS; i++) {
        Cell cell = cell_from_number (i);

        if (MIN (MIN (cell.x, ROOM_COLUMNS - 1 - cell.x), MIN (cell.y, ROOM_ROWS - 1 - cell.y)) <
            WALL_THICKNESS)
            level_set (level, ROOM_LAYER_TILES, cell, ROOM_TILE_WALL);
    }
}

/* A new dungeon has the hero's start, a monster, and a door to the boss's room. */
static void
start_project (Project *project)
{
    g_autoptr (Level) lair = game_new_level (&dungeon_game);
    Level *hall = project_edit_level (project, 0);

    level_set (hall, ROOM_LAYER_OBJECTS, (Cell){ 3, ROOM_ROWS / 2 }, OBJECT_START);
    level_set (hall, ROOM_LAYER_OBJECTS, (Cell){ 11, 3 }, OBJECT_BOSS + 1);
    level_set (lair, ROOM_LAYER_OBJECTS, (Cell){ 11, ROOM_ROWS / 2 }, OBJECT_BOSS);
    dungeon_doorways.add (project, hall, SIDE_EAST);
    dungeon_doorways.add (project, lair, SIDE_WEST);
    lair->room.place.x = 1;
    project_insert_level (project, 1, lair, NULL);
}

/* Format 1 had no natures, so a tile keeps its default one only if it is still the default tile. */
static void
upgrade_format_1 (Project *project)
{
    g_autoptr (Project) fresh = project_new (project->schema, "");

    close_edges_of_format_1 (project);
    for (guint tile = 0; tile < DUNGEON_TILES; tile++) {
        Definition *definition = project_edit_definition (project, ROOM_LAYER_TILES, tile);

        if (!g_str_equal (definition->name,
                          definitions_get (fresh->definitions, ROOM_LAYER_TILES, tile)->name)) {
            definition->values[ROOM_TILE_PROPERTY_NATURE] = NATURE_PLAIN;
            definition->values[ROOM_TILE_PROPERTY_REMAINS] = 0;
        }
    }
}

static const WalkKind walk_kinds[N_FOOTINGS] = {
    [FOOTING_FREE] = { N_ ("Free"), WALK_MARK_NONE },
    [FOOTING_WALL] = { N_ ("Wall"), WALK_MARK_CROSS },
    [FOOTING_DOOR] = { N_ ("Door"), WALK_MARK_VERTICAL },
};

static guint8
walk_of_tile (const Definitions *definitions, guint8 tile)
{
    return footing_of_tile (definitions, tile);
}

static const Walkability walkability = { walk_kinds, N_FOOTINGS, .layer = ROOM_LAYER_WALKABILITY,
                                         .of_tile = walk_of_tile, .follows_raw_tiles = TRUE };

const Game dungeon_game = {
    .schema = {
        .key = "dungeon",
        .name = N_ ("Dungeon"),
        .width = ROOM_COLUMNS,
        .height = ROOM_ROWS,
        .layers = layers,
        .n_layers = N_ROOM_LAYERS,
        .default_definitions = "dungeon/definitions.json",
        .art = {
            [ART_ZX81] = &dungeon_zx81_art,
            [ART_ZX81_PIXELS] = &dungeon_pixel_art,
            [ART_A5200] = &dungeon_a5200_art,
        },
        .bands = &dungeon_a5200_bands,
        .rooms = &(const RoomKind){ room_properties, N_ROOM_PROPERTIES },
        .objects = dungeon_things,
        .collections = dungeon_collections,
        .sounds = &dungeon_sounds,
    },
    .summary = N_ ("Explore the rooms, find the keys, and slay the boss"),
    .controls_help = N_ ("Arrows walk · Space or Z swings the sword · P pauses · R gives up a life"),
    .phrases = dungeon_phrases,
    .sample = "dungeon/sample.tilespool",
    .ticks_per_second = DUNGEON_TICKS_PER_SECOND,
    .start_level = start_level,
    .start_project = start_project,
    .upgrade_format_1 = upgrade_format_1,
    .check = dungeon_check,
    .list_sights = dungeon_list_sights,
    .check_together = dungeon_check_together,
    .check_choice = dungeon_check_choice,
    .doorways = &dungeon_doorways,
    .world = &dungeon_world_kind,
    .walkability = &walkability,
    .resuming = &dungeon_resuming,
    .solver = &dungeon_solver,
    .tables = dungeon_tables,
    .codecs = (const Codec *const[]){ &raw_codec, &zx0_codec, &model_codec, NULL },
    .unpacks_during_play = TRUE,
    .engines = { [TARGET_ZX81] = &dungeon_zx81_engine, [TARGET_A5200] = &dungeon_a5200_engine },
};
