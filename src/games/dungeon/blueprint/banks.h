/* A cell has five bits for its tile, but a tileset with its things has more pieces than that. So
 * rooms are sorted into banks, each of which numbers the pieces that its own rooms need. */
#pragma once

#include "games/dungeon/blueprint/blueprint.h"

/* Fills in each room's palette and bank. */
void banks_assign (Blueprint *blueprint);

const Bank *blueprint_bank (const Blueprint *blueprint, const RoomPlan *room);

/* The tile for @piece, or -1 if the bank does not have it. */
int bank_find_piece (const Bank *bank, guint piece);

/* As quest_trait() gives it. */
guint8 bank_find_trait (const Blueprint *blueprint, const Bank *bank, guint tile);

/* A bit for each picture that the room can show, numbered as by dungeon_picture() and then by the
 * rulebook's own items. */
guint64 room_plan_find_pictures (const Blueprint *blueprint, const RoomPlan *room);

/* How many pictures the room needs, including any that its bank had no place for. An engine can
 * show DUNGEON_TILES. */
guint room_plan_count_pictures (const Blueprint *blueprint, const RoomPlan *room);

/* Fills @values, which are laid out as a tile's sheet, with the tile and what stands on it. */
void bank_draw_tile (const Blueprint *blueprint, const Bank *bank, guint tile, ArtSet art,
                     guint8 *values);
void bank_draw_frame (const Blueprint *blueprint, const Bank *bank, guint tile, guint frame,
                      const Art *tiles, const Art *things, guint8 *values);
