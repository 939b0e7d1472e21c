/* SPDX-License-Identifier: MIT-0
 *
 * The declarations that the dungeon cartridge's source files share. */
#ifndef DUNGEON_A5200_CART_H
#define DUNGEON_A5200_CART_H

#include "games/dungeon/a5200/parameters.h"
#include "games/dungeon/adventure/quest.h"
#include "machines/a5200/runtime/field/field.h"
#include "machines/text-codes.h"

enum {
    OBJECT_HERO,
    OBJECT_SWORD,
    OBJECT_FIRST_MONSTER,
    OBJECT_FIRST_MISSILE = OBJECT_FIRST_MONSTER + DUNGEON_MAX_MONSTERS
};

/* room.c */

/* Draws the doors and items that the last tick changed. */
void update_room (void);
void draw_items (void);
void draw_cell (void);

/* status.c */

void update_status (void);

/* figures.c */

#define MONSTER_Y (scene_y + OBJECT_FIRST_MONSTER)
#define MONSTER_COLOR (scene_color + OBJECT_FIRST_MONSTER)
#define FIFTH_COLOR scene_color[OBJECT_FIRST_MISSILE]

extern uint8_t n_stamps; /* in this scene */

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

/* quest-screen.c. These and the next three files' are optional parts. */

#define SPEECH_TOP 98 /* in the bitmap */

extern uint8_t is_quest;
extern const QuestLooks quest_looks;

/* Gives the room's pictures glyphs, and lists the rest as spare. */
void load_pictures (void);

/* Draws what the last tick changed, and plays its sound. */
void update_quest_screen (void);

/* Shows the story card that the room has asked for. The screen must be hidden. */
void show_card (void);

void stamp_quest_figures (void);

/* While the box is open, this hides the sprites that it would cover. */
void hide_covered_figures (void);

/* The first clears the box, ready for writing. The second shows it. */
void begin_speech (void);
void open_speech_box (void);

/* Puts back whatever a pause has covered. */
void restore_speech (void);

/* shot.c and giant.c */

void stamp_shot (void);
void stamp_giant (void);
void update_health_bar (uint8_t is_erased);

/* password-screens.c */

void start_passwords (void);
void ask_password (void); /* starts a life with it, unless the player gives up */
void show_password_in_box (void);
void draw_final_password (void);

/* speech-box.s */

/* Shows the box in place of the field's last rows and the status, or else puts those back. */
void set_speech_box (uint8_t is_open);

/* objects.s */

extern uint8_t missile_spins[DUNGEON_MAX_MONSTERS];
void widen_missiles (void);
void free_players (void);
uint8_t reserve_player (uint8_t object);

/* characters.s */

#define MOST_SPARE_GLYPHS 64
#define GLYPHS_PER_STAMP 12 /* six characters, in each buffer */

extern uint8_t font[];
extern uint8_t picture_codes[];                                 /* laid out as tile_codes */
extern uint8_t is_shown[N_CELL_PICTURES], is_used[FONT_GLYPHS]; /* scratch, for room.c */
extern uint8_t cell;
void put_picture (uint8_t picture);

extern uint8_t spare_glyphs[MOST_SPARE_GLYPHS];
extern uint8_t n_spare_glyphs;
extern uint8_t stamp_x;
extern uint8_t stamp_y;
void forget_stamps (void);
void erase_stamps (uint8_t buffer);
void stamp (uint8_t shape);
void stamp_from (const uint8_t *shape);

/* room-animation.s */

void start_room_animation (uint8_t room);

#endif
