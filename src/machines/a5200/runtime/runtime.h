/* SPDX-License-Identifier: MIT-0
 *
 * What the runtime offers the C code in a cartridge. */
#ifndef A5200_RUNTIME_H
#define A5200_RUNTIME_H

#include <stdint.h>

/* The main loop, in session.c, which never returns. The engine supplies the assembly routine
 * game_vblank, which is called in every vertical blank. */
void game_main (void);

/* Sounds and pauses are timed in jiffies, so that they last as long on PAL as on NTSC. */
#define JIFFIES_PER_SECOND 60

/* The sprite coordinates of the top left pixel of a normal-width screen. */
#define SPRITE_LEFT 48
#define SPRITE_TOP 32

/* Four players, four playfield colours (the missiles take the last), then the background. */
#define N_COLORS 9

/* These two take effect in the next vertical blank. The CPU is faster with the screen hidden. */
extern uint8_t colors[N_COLORS];
extern uint8_t screen_shown;

extern volatile uint8_t frame_count;
extern uint8_t frames_per_second; /* 60 or 50 */
void wait_frame (void);

/* On PAL, every sixth call returns at once. jiffy_count counts the calls. */
void wait_jiffy (void);
extern uint8_t jiffy_count;

/* Lowers a colour's brightness by an even amount, from 0 to 14. */
uint8_t dim_color (uint8_t color, uint8_t amount);

/* The colour to store in a register. Those in `colors` need no matching. */
uint8_t match_color (uint8_t color);

/* Colour bands. A screen's markers follow one another, from the top, up to a zero. Each is the
 * offset of the display list instruction that is to interrupt, a count, and that many pairs of a
 * GTIA register and a colour. */

#define MARKER_INSTRUCTION 0
#define MARKER_COUNT 1
#define MARKER_SIZE(count) (2 + 2 * (count))

extern uint8_t display_list[];
extern uint8_t band_routines[];

/* Before showing new bands, hide the screen and call bands_hide() on the old ones. */
void bands_show (const uint8_t *marker, uint8_t dimming);
void bands_hide (const uint8_t *marker);

/* Controls */

#define STICK_LEFT 0x01
#define STICK_RIGHT 0x02
#define STICK_UP 0x04
#define STICK_DOWN 0x08
#define BUTTON_LOWER 0x10
#define BUTTON_TOP 0x20
#define EITHER_BUTTON (BUTTON_LOWER | BUTTON_TOP)

/* Those that leave a title: the lower one, unless a computer's one button may be either. */
extern const uint8_t start_buttons;

enum {
    KEY_HASH = 1,
    KEY_STAR = 3,
    KEY_RESET = 4,
    KEY_PAUSE = 8,
    KEY_START = 12
};

/* Every direction and button that has been held since the last call, however briefly. */
uint8_t controls_take (void);

/* The key pressed since the last call, or 0. Holding a key does not repeat it. */
uint8_t key_take (void);
extern volatile uint8_t key_pressed; /* what key_take() would return */

/* The mode E screen */

extern uint8_t bitmap_column; /* in bytes */
extern uint8_t bitmap_line;

void bitmap_start (void);
void bitmap_clear (void);

/* Copies a strip one byte wide to bitmap_column and bitmap_line, and advances the column. */
void bitmap_put (const uint8_t *strip, uint8_t height);

void picture_unpack (const uint8_t *picture);

/* Text, which is an optional part. It is written from text_x and bitmap_line on. */

extern uint8_t text_x;
extern uint8_t text_ink; /* in all four pixels of a byte */

void write_page (uint8_t page);
void write_character (uint8_t code);

/* Clears lines from bitmap_line on, and puts text_x at the margin. */
void clear_lines (uint8_t count);

/* Unpacks any level, counting from 0. The Engine gives the address of the decoder's scratch RAM. */
void unpack_level (uint8_t *grid, uint16_t level);
extern const uint8_t decoder_is_slow; /* so slow that the game should show something meanwhile */

#endif
