/* Plays an exported game on the emulated ZX81: presses its keys and reads its screen. */
#pragma once

#include "support/player.h"

#define TITLE_MESSAGE "PRESS 0 TO PLAY"
#define READY_MESSAGE "GET READY"

/* The address of the display file that is being shown, and one of its rows. */
guint16 shown_page (Emulator *zx81);
const guint8 *screen_row (Emulator *zx81, guint row);

/* In either ink. */
gboolean shows (Emulator *zx81, const char *text);
gboolean shows_status (Emulator *zx81, guint score, guint lives, guint level);

/* Then lets go for two frames. Ends the program if @text does not appear. */
void hold_until (Emulator *zx81, Controls controls, const char *text);

/* Loads the whole of @project. The second goes on through the title to READY_MESSAGE. */
Emulator *switch_on (const Project *project, int hz);
Emulator *get_ready (const Project *project, int hz);

/* Whether the pixels of the last frame, not the display file, are these rows of characters. */
gboolean television_shows (Emulator *zx81, Cell corner, int width, int height, const guint8 *codes);

/* Fills a ZX81 sheet with characters and spaces. */
void draw_at_random (Project *project, guint sheet, GRand *random);

/* Adds @test below @path for 50 and for 60 Hz, which it is given. */
void add_at_both_rates (const char *path, GTestDataFunc test);
