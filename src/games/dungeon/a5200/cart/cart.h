/* SPDX-License-Identifier: MIT-0
 *
 * The declarations that the dungeon cartridge's source files share. */
#ifndef DUNGEON_A5200_CART_H
#define DUNGEON_A5200_CART_H

#include "games/dungeon/a5200/parameters.h"
#include "machines/a5200/runtime/field/field.h"

enum {
    OBJECT_HERO,
    OBJECT_SWORD,
    OBJECT_FIRST_MONSTER,
    OBJECT_FIRST_MISSILE = OBJECT_FIRST_MONSTER + DUNGEON_MAX_MONSTERS
};

/* room.c */

/* Draws the doors and items that the last tick changed. */
void update_room (void);

/* status.c */

void update_status (void);

/* figures.c */

void begin_figures (void); /* call after drawing a room */

/* Waits until the next scene may be set, and sets it from the state. */
void set_scene (void);

/* Gives the next scene the hidden character buffer, and erases that buffer's stamps. */
void change_buffer (void);

/* Sets the hero's frame and sword. His position must already be in the scene. */
void pose_hero (uint8_t direction, uint8_t has_sword);

/* shows.c */

void show_fall (void);
void show_triumph (void);

/* sounds.c */

void play_tick_sounds (void);

/* objects.s */

extern uint8_t missile_spins[DUNGEON_MAX_MONSTERS];
void widen_missiles (void);
void free_players (void);
uint8_t reserve_player (uint8_t object);

/* characters.s */

#define MOST_SPARE_GLYPHS 48
#define GLYPHS_PER_STAMP 12 /* six characters, in each buffer */

extern uint8_t cell;
void put_picture (uint8_t picture);

extern uint8_t spare_glyphs[MOST_SPARE_GLYPHS];
extern uint8_t n_spare_glyphs;
extern uint8_t stamp_x;
extern uint8_t stamp_y;
void forget_stamps (void);
void erase_stamps (uint8_t buffer);
void stamp (uint8_t shape);

#endif
