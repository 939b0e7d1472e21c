/* A dungeon, compiled (docs/internals/blueprints.md). The engines' data is packed from it, and the
 * checks and the solver read it, so that all of them agree on what each thing does.
 *
 * It covers the whole project, and a room's number is the index of its level. So flags, items and
 * tiles have the same numbers whichever rooms a game is made of. */
#pragma once

#include "games/dungeon/blueprint/script.h"
#include "games/dungeon/cell-set.h"
#include "games/dungeon/dungeon.h"
#include "project/rooms.h"

#define NO_PIECE G_MAXUINT
#define MOST_TERMS 8

/* What a cell can be: one of the designer's tiles, with whatever stands on it. */
typedef struct {
    const char *picture; /* the key of a thing's sheet, or NULL */
    Id tileset;
    guint turns_into; /* for a bush or a block */
    guint8 tile;
    guint8 walk;
    guint8 trait; /* its kind. TRAIT_FLOOR is left for the bank to decide */
} Piece;

typedef struct {
    guint flag;
    gboolean is_set;
} Term;

/* The piece that a cell has while all of some flags are as given. */
typedef struct {
    guint cell;
    guint piece;
    guint n_terms;
    Term terms[MOST_TERMS];
} Variant;

typedef struct {
    guint8 cell;
    guint8 type;
    guint flag; /* that spawns it, or NO_FLAG */
} Monster;

typedef struct {
    const Level *level;
    int links[N_SIDES]; /* rooms, or NO_ROOM_INDEX */
    guint8 special;     /* as RECORD_SPECIAL */

    Monster monsters[DUNGEON_MAX_MONSTERS]; /* the hidden ones are last */
    guint n_monsters;
    guint n_hidden; /* of those */
    int giant;      /* its index, or -1 */
    guint8 items[DUNGEON_MAX_ITEMS];
    guint8 item_cells[DUNGEON_MAX_ITEMS];
    guint n_items;

    /* With no flag set. A cell's walk differs from its piece's if it was painted. */
    guint pieces[ROOM_CELLS];
    guint8 walks[ROOM_CELLS];

    /* Places along each side, as in edges.h. The script opens and blocks those that change. */
    guint16 blocked_edges[N_SIDES];
    guint16 changing_edges[N_SIDES];

    GArray *variants; /* of Variant, for each cell that has several, in order of cell */
    GPtrArray *script;

    /* For an adventure. */
    GArray *palette; /* of guint: every piece that the room can show */
    guint bank;
    guint *cracks; /* each cell's flag, or NULL if it has no cracks */
} RoomPlan;

/* The pieces that some rooms are made of. Drops are first. */
typedef struct {
    const Level *level; /* one of those rooms */
    guint pieces[DUNGEON_TILES];
    guint n_pieces;
} Bank;

typedef struct {
    const Project *project;
    gboolean is_adventure;
    Ledger *ledger;
    RoomPlan *rooms;
    guint n_rooms;
    GArray *pieces; /* of Piece */
    GHashTable *piece_numbers;
    GArray *banks;    /* of Bank */
    GPtrArray *texts; /* which OP_SAY and OP_ASK number */
    GPtrArray *common_script;
} Blueprint;

/* Whether the project uses anything that needs the adventure's part of the engines. */
gboolean dungeon_is_adventure (const Project *project);

/* Both borrow @project. The second leaves out everything that makes it an adventure. */
Blueprint *blueprint_new (const Project *project);
Blueprint *blueprint_new_plain (const Project *project);
void blueprint_free (Blueprint *blueprint);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Blueprint, blueprint_free)

/* The room with the start object, or else the first. */
guint blueprint_find_start_room (const Blueprint *blueprint);

/* The room's start object, or else a good place for a test play to begin. */
guint8 room_plan_find_start (const Blueprint *blueprint, const RoomPlan *room);

/* The picture of a large boss, counting from 1, or 0 for a type that is not one. */
guint blueprint_giant_picture (const Blueprint *blueprint, guint type);

/* Takes @text, and returns its number. */
guint blueprint_add_text (Blueprint *blueprint, char *text);

#define FOR_EACH_ROOM(room, blueprint)                                                             \
    for (RoomPlan * (room) = (blueprint)->rooms;                                                   \
         (room) < (blueprint)->rooms + (blueprint)->n_rooms; (room)++)
