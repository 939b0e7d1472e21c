/* Works out what each cell of a room can be, from its tile, the things on it and their flags. */
#pragma once

#include "games/dungeon/blueprint/blueprint.h"

GHashTable *pieces_new_index (void);

/* Fills in every room's pieces, walks and variants. */
void pieces_fill_rooms (Blueprint *blueprint);

const Piece *blueprint_piece (const Blueprint *blueprint, guint piece);

/* What is left once every bush on @piece is cut. The second also pushes off any block. */
guint piece_when_cut (const Blueprint *blueprint, guint piece);
guint piece_when_cleared (const Blueprint *blueprint, guint piece);

/* @piece with a block on it, or NO_PIECE if no block can go there. The first never adds a piece. */
guint piece_find_under_block (const Blueprint *blueprint, guint piece);
guint piece_under_block (Blueprint *blueprint, guint piece);

/* The floor of the room's tileset, with @item lying on it. */
guint piece_of_drop (Blueprint *blueprint, const RoomPlan *room, const Item *item);

/* The CELL_WALK of a tile in a game that is not an adventure. */
guint8 plain_walk_of_tile (const Definitions *definitions, guint8 tile);

/* The thing that is seen on @cell, or NULL. */
const Record *room_plan_find_thing (const RoomPlan *room, guint cell);

guint room_plan_count_things (const RoomPlan *room, const RecordKind *kind);

/* Returns how many variants @cell has, which is at least 1. If it has just one, that is put in
 * @only. */
guint room_plan_list_variants (const RoomPlan *room, guint cell, Variant *only,
                               const Variant **variants);

/* The CELL_WALK of a variant of one of the room's cells, once it is cleared. */
guint8 room_plan_cleared_walk (const Blueprint *blueprint, const RoomPlan *room,
                               const Variant *variant);
