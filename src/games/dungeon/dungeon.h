/* The dungeon: a hero with a sword, in rooms joined by doors (docs/dungeon.md). */
#pragma once

#include "games/game.h"

enum {
    ROOM_LAYER_TILES,
    ROOM_LAYER_OBJECTS,
    ROOM_LAYER_WALKABILITY,
    N_ROOM_LAYERS
};

/* The tiles that a new room is made of. */
enum {
    ROOM_TILE_FLOOR,
    ROOM_TILE_WALL,
    ROOM_TILE_DOOR
};

enum {
    OBJECT_NONE,
    OBJECT_START,
    OBJECT_KEY,
    OBJECT_HEART,
    OBJECT_LOCK,
    OBJECT_BOSS /* and the other monster types after it */
};

/* The exported values. The walkability layer holds one plus 1, or 0 to use the tile's footing. */
typedef enum {
    FOOTING_FREE,
    FOOTING_WALL,
    FOOTING_DOOR,
    N_FOOTINGS
} Footing;

typedef enum {
    NATURE_PLAIN,
    NATURE_HURTS,
    NATURE_WATER,
    NATURE_BUSH,
    NATURE_CRACKED
} Nature;

/* A monster's properties are the rulebook's MONSTER_ bytes, and then 0 or its large picture. */
#define MONSTER_PROPERTY_GIANT MONSTER_SIZE

/* The properties of a tile and of a room. */
enum {
    ROOM_TILE_PROPERTY_FOOTING,
    ROOM_TILE_PROPERTY_LOW,
    ROOM_TILE_PROPERTY_NATURE,
    ROOM_TILE_PROPERTY_REMAINS,
    N_ROOM_TILE_PROPERTIES
};

enum {
    ROOM_PROPERTY_SHUT,
    ROOM_PROPERTY_REWARD,
    ROOM_PROPERTY_ANGER,
    ROOM_PROPERTY_CLOSED_EDGES,
    N_ROOM_PROPERTIES
};

#define SPEED_PERCENT_STEP 10

extern const Game dungeon_game;
extern const SoundList dungeon_sounds;
extern const char *const dungeon_phrases[];

extern const Engine dungeon_zx81_engine;
extern const ArtKind dungeon_zx81_art;
extern ArtKind dungeon_pixel_art;
extern const Engine dungeon_a5200_engine;
extern const ArtKind dungeon_a5200_art;
extern const PartKind dungeon_missiles, dungeon_quest, dungeon_shots, dungeon_giants,
    dungeon_password;
extern const Resuming dungeon_resuming;
extern const Solver dungeon_solver;
extern const BandKind dungeon_a5200_bands;
extern const Doorways dungeon_doorways;

/* Returns Problems. */
GPtrArray *dungeon_check (const Project *project, const Level *level);
void dungeon_list_sights (const Project *project, const Level *level, LookAlikes *finder);
void dungeon_check_together (const Project *project, GPtrArray *const *problems);
gboolean dungeon_check_choice (const Project *project, const Playlist *rooms, GError **error);
