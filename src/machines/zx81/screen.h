/* Composes a ZX81 screen on the host, and packs it for draw_screen in screens.asm. */
#pragma once

#include "machines/zx81/charset.h"

#define ZX81_BLACK (ZX81_SPACE | ZX81_INVERSE)
#define ZX81_LARGE_TEXT_ROWS 4

typedef struct {
    guint8 cells[ZX81_ROWS][ZX81_COLUMNS];
} Zx81Screen;

void zx81_screen_fill (Zx81Screen *screen, guint first_row, guint n_rows, guint8 code);

/* @ink is 0 or ZX81_INVERSE, and text is UTF-8 that is cut off at the right edge. */
void zx81_screen_write (Zx81Screen *screen, guint row, guint column, const char *text, guint8 ink);

/* Centres @text in these rows, in large letters if it fits. */
void zx81_screen_write_headline (Zx81Screen *screen, guint first_row, guint n_rows,
                                 const char *text, guint8 ink);

/* A title screen's heading and its last line. Rows 10 to 21 are left black, for the game. */
void zx81_screen_start_title (Zx81Screen *screen, const char *title, const char *author,
                              const char *prompt);

/* What a player reads in that heading, and in one row of ordinary letters. The caller frees it. */
char *zx81_dup_shown_heading (const char *title);
char *zx81_dup_shown_line (const char *text);

void zx81_screen_pack (const Zx81Screen *screen, guint first_row, guint n_rows, GByteArray *packed);

/* @text in white on black, leaving the rest of its row as it is. */
void zx81_pack_words (guint row, guint column, const char *text, GByteArray *packed);

/* A @row from @first_column on, with @text in the middle. */
void zx81_pack_message (guint row, guint first_column, const char *text, GByteArray *packed);

/* The same in black, with a byte for each character so that an engine can write on it. */
void zx81_pack_blank_message (guint row, guint first_column, GByteArray *packed);

/* Words across the middle of the screen. Large ones take about a hundred bytes more. */
void zx81_pack_banner (const char *text, gboolean large, GByteArray *packed);
