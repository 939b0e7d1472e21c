/* Turns a TiledMap into levels. */
#pragma once

#include "formats/tiled/map.h"
#include "project/records.h"
#include "project/shape.h"

gboolean tiled_map_add_levels (TiledMap *map, GError **error);

/* kind.c. @key is the kind that the map says it is, or "". */
const Game *tiled_map_choose_game (TiledMap *map, const char *key, GError **error);

/* Gives the import's project the size of the map's levels, in a game that has the choice.
 * @settings is the map's OUR_SETTINGS_PROPERTY, or "". */
gboolean tiled_map_choose_size (TiledMap *map, const char *settings, GError **error);
gboolean tiled_map_fits_exactly (const TiledMap *map, const Schema *schema);

/* The rest is shared by the steps that make levels. */

#define NO_NUMBER (-1)

/* Kinds of walkability, as files number them. A Grid says which are the game's free and wall. */
#define WALK_FREE 0
#define WALK_WALL 1
#define WALK_DOOR 2
#define MOST_WALK_KINDS SHAPE_MOST_CLASSES
#define WALK_UNKNOWN 0xFF

/* One distinct cell appearance, with all layers composited. Cells that look alike share a Look. */
typedef struct {
    TiledTile tile;    /* the topmost; none for an image layer alone */
    gboolean is_plain; /* it is that tile, unflipped and with nothing under it */
    gboolean is_ours;
    Cutout picture;    /* owned. It has no surface where the tileset has no picture */
    TileFrames frames; /* that, and any later ones, which are owned too */
    char *checksum;    /* of those, or NULL */
    guint count;
    guint n_walls;          /* how many of its cells the map says are walls */
    gboolean is_wall_twin;  /* a wall copy of a look that is walkable elsewhere */
    int number;             /* the game's tile for it */
    gboolean keeps_meaning; /* the game's definition of that tile applies to it */
} Look;

/* The whole map as one large level. */
typedef struct {
    TiledMap *map;
    Import *import;
    const Game *game;
    gsize n_cells;
    guint8 *tiles;  /* layer by layer, as in a Level */
    guint8 *filled; /* whether the map has anything in each cell */

    GPtrArray *looks;    /* of Look. The first is that of empty cells */
    guint32 *cell_looks; /* an index into those for each cell */
    guint8 *is_kept;     /* whether each cell ends up in a level */
    guint n_padding;     /* cells of the levels that are outside the map */
    Look *padding;       /* what they show, or NULL for tile 0 */
    gboolean keeps_ids;  /* Tiled's tile ids are used as the game's tile numbers */

    guint8 *walks; /* each cell's kind of walkability, or NULL if the game works them out */
    gboolean has_walk_layer;               /* if so, cells that it omits are walkable */
    gboolean redrawn[G_MAXUINT8 + 1];      /* the tiles that have been given the map's art */
    gboolean is_redefined[G_MAXUINT8 + 1]; /* those whose walkability is the map's to decide */
    TiledTile sources[G_MAXUINT8 + 1];     /* for each tile that is one of the map's, unflipped */
    GHashTable *named_tiles;               /* a cache of the tile for each object name */
    GArray *things;        /* of TiledObject: placed objects. One that is in a level has no tree */
    Project *theirs;       /* what a map that we wrote says of its project, or NULL */
    const Schema *written; /* by which our tileset is numbered */
    guint8 free_kind;
    guint8 wall_kind;
} Grid;

/* Lists each of the members of @properties as dropped. */
void tiled_note_properties (Import *import, json_object *properties);

gboolean look_is_blank (const Look *look);
gboolean look_is_wall (const Look *look);

gboolean grid_takes_art (const Grid *grid);
gboolean grid_draws_look (const Grid *grid, const Look *look);

/* Whether the game's tiles are the designer's to draw and define, rather than fixed in meaning. */
gboolean grid_tiles_are_drawn (const Grid *grid);
void grid_put (Grid *grid, gsize cell, TileId id);
Look *grid_look_at (const Grid *grid, gsize cell);

/* Whether the tile is from a tileset that we wrote, and if so which it is. */
gboolean grid_find_our_tile (Grid *grid, TiledTile tile, TileId *id);

/* scenery.c: fills `looks` and `cell_looks`. */
gboolean grid_read_scenery (Grid *grid, GError **error);
gboolean grid_object_is_scenery (Grid *grid, const TiledObject *object);

/* tiles.c: assigns a tile number to each look in use, and gives the project their art. */
gboolean grid_number_looks (Grid *grid, GError **error);
gboolean grid_can_keep_ids (const Grid *grid);

/* Whether the look is, as far as the project will show, just its topmost tile. */
gboolean grid_look_is_its_tile (const Grid *grid, const Look *look);

/* In a game whose tiles have fixed meanings: the one that @tile stands for, or NO_NUMBER. */
int tiled_tile_meaning (TiledMap *map, const Project *project, TiledTile tile);

/* tile-art.c. @owners has, for each number, the look that this map was the first to give it. */
void grid_draw_tiles (Grid *grid, Look *const *owners, const gboolean *taken, gboolean is_first);

/* For a tile with no picture: copies the art of a tile in @original whose walkability is @walk. */
void grid_borrow_art (Grid *grid, const Project *original, guint tile, guint8 walk);
guint tiled_count_drawn_pixels (const Project *project, guint tile);

/* obstacles.c: fills `walks` as far as the map tells. */
void grid_read_obstacles (Grid *grid);
gboolean grid_object_is_wall (Grid *grid, const TiledObject *object);
gboolean tiled_object_is_solid (const TiledObject *object);

/* Whether a walkability layer's tiles 0, 1 and so on are the kinds in order. */
gboolean grid_layer_is_numbered (Grid *grid, const TiledLayer *layer);

/* fences.c: for a map that says nothing about walls. Returns whether it found any. */
gboolean grid_guess_fences (Grid *grid);

/* walks.c. Call the first before grid_number_looks(), and the second after it. */
void grid_settle_walks (Grid *grid);
void grid_paint_walks (Grid *grid);

/* Makes all of @level blank and, in a game of rooms, wall. */
void grid_fill_with_padding (const Grid *grid, Level *level);

/* things.c. The first moves them from the map's objects to `things`. */
void grid_set_things_aside (Grid *grid);
gboolean grid_place_things (Grid *grid, Level *level, Area area, GError **error);
void grid_note_unplaced_things (Grid *grid);

/* map-shape.c, for a project whose schema is free. It changes that schema. */
gboolean grid_choose_shape (Grid *grid, GError **error);

/* own-types.c, for the same. The last sets the id and values of @thing. */
gboolean grid_object_is_own_thing (Grid *grid, const TiledObject *object);
void grid_add_types (Grid *grid, Shape *shape);
const RecordKind *grid_find_own_kind (Grid *grid, const TiledObject *object);
void grid_read_own_values (Grid *grid, const TiledObject *object, Record *thing);

/* objects.c */
const char *tiled_object_title (const TiledObject *object);
void grid_read_objects (Grid *grid);
gboolean grid_identify_object (Grid *grid, const TiledObject *object, TileId *id);

/* The tile of @layer that goes by @name, however that is spaced or capitalised; or -1. */
int tiled_find_tile_named (const Project *project, guint layer, const char *name);
