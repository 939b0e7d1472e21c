/* A named grid of tiles, in layers. Levels are shared between snapshots of a project, so change
 * only one that project_edit_level() gave you. A level that you hold a reference to never
 * changes, which makes its address a good key for a cache. */
#pragma once

#include "project/ids.h"
#include "project/schema.h"

typedef struct {
    int x;
    int y;
} Cell;

#define BAND_MAX_COLOURS 8
#define BAND_UNCHANGED 0xFF /* no machine has this colour */

/* See bands.h. */
typedef struct {
    guint row;
    guint8 colours[BAND_MAX_COLOURS]; /* in the order of the schema's BandKind */
} Band;

typedef enum {
    SIDE_NORTH,
    SIDE_EAST,
    SIDE_SOUTH,
    SIDE_WEST,
    N_SIDES
} Side;

typedef enum {
    LINK_NEIGHBOUR, /* whichever room lies on that side */
    LINK_NOWHERE,
    LINK_ELSEWHERE,
} LinkKind;

typedef struct {
    LinkKind kind;
    Cell place; /* for LINK_ELSEWHERE, and otherwise zero */
} RoomLink;

#define ROOM_MAX_PROPERTIES 4

/* See rooms.h. In a game without rooms, all but `map` is zero. */
typedef struct {
    Id map; /* a member of schema_tileset_kind(), or NO_ID */
    Cell place;
    RoomLink links[N_SIDES];
    guint values[ROOM_MAX_PROPERTIES]; /* of the schema's RoomKind */
} Room;

typedef struct {
    gatomicrefcount references;
    const Schema *schema;
    Id id;       /* NO_ID until the level is in a project */
    Id *row_ids; /* from the top; NO_ID until the level is in a project */
    char *name;  /* may be empty */
    guint width;
    guint height;
    guint8 *tiles;      /* layer by layer, each in rows from the top */
    GArray *bands;      /* of Band, from the top */
    GPtrArray *objects; /* of Record */
    Room room;
} Level;

/* All empty. */
Level *level_new (const Schema *schema);

/* The same, for a game whose levels differ in height. Fails outside the schema's limits. */
Level *level_new_with_height (const Schema *schema, guint height, GError **error);

/* The same of any size, for a piece of a level: see block.h. */
Level *level_new_block (const Schema *schema, guint width, guint height);

Level *level_copy (const Level *level);
Level *level_ref (const Level *level);
void level_unref (Level *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Level, level_unref)

/* The ids of the levels and their rows are not compared. */
gboolean level_equal (const Level *a, const Level *b);
void level_set_name (Level *level, const char *name);

/* Makes @id the level's, with new ids for all its rows and, if it had an id, for its objects. */
void level_set_id (Level *level, Id id);

/* Gives a new id to each row that has none, or has that of a row above it. */
void level_complete_row_ids (Level *level);

/* Cells in one layer. */
static inline gsize
level_area (const Level *level)
{
    return (gsize) level->width * level->height;
}

gboolean level_contains (const Level *level, Cell cell);
guint8 level_get (const Level *level, guint layer, Cell cell);
void level_set (Level *level, guint layer, Cell cell, guint8 tile);

/* Sets a cell. Placing a unique tile also erases it from its old cell. */
void level_place (Level *level, guint layer, Cell cell, guint8 tile);

/* A row as the tiles' symbols or, in a numbered layer, their numbers. */
char *level_dup_row (const Level *level, guint layer, guint y);

/* The same for any @count tiles of a layer, and how many characters it takes for each. */
char *layer_kind_dup_text (const LayerKind *kind, const guint8 *tiles, guint count);
guint layer_kind_text_width (const LayerKind *kind);

/* Fails, saying that @symbol in @column, from 1, is none of the layer's. */
gboolean layer_kind_refuse_symbol (const LayerKind *kind, gunichar symbol, guint column,
                                   GError **error);

/* Reads a row of symbols; a short one ends in empty cells. The error names the column. */
gboolean level_parse_row (Level *level, guint layer, guint y, const char *row, GError **error);
