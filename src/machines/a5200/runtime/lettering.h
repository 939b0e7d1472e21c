/* Proportional capitals on a canvas. Text is any UTF-8: it is spelled in ASCII where that can
 * be done, and what the font still lacks becomes a question mark. */
#pragma once

#include "machines/a5200/runtime/canvas.h"

#define A5200_GLYPH_HEIGHT 7
#define A5200_LETTER_WIDTH 5 /* punctuation marks too; blank side columns are trimmed */
#define A5200_DIGIT_WIDTH 3  /* so that a digit and its gap are one byte of the screen */
#define A5200_MARKS "?!.,:;'\"-+=/()&#*"
#define A5200_ELLIPSIS "..."

/* The resource that has the sheets "letters", "digits" and "marks". */
#define A5200_LETTERING_DEFAULTS "a5200/lettering.json"

/* Each array holds one glyph after another, in rows from the top, with 0 for a blank pixel. */
typedef struct {
    const guint8 *letters;
    const guint8 *digits;
    const guint8 *marks; /* in the order of A5200_MARKS */
} A5200Font;

typedef struct {
    const A5200Font *font;
    guint8 color;
    guint8 shadow; /* a colour, or 0 for none */
    int scale_x;
    int scale_y;
} A5200Pen;

/* Draws one line of text, with its top left corner at @x, @y. */
void a5200_write (A5200Canvas *canvas, const A5200Pen *pen, int x, int y, const char *text);

/* The width of @text as a5200_write() draws it. */
int a5200_measure (const A5200Pen *pen, const char *text);

/* Draws @text wrapped and centred in the @height lines from @y. The text is scaled down until it
 * fits; if it does not fit at any size, it is cut short with an ellipsis. */
void a5200_write_centred (A5200Canvas *canvas, const A5200Pen *pen, int y, int height,
                          const char *text);

/* @text as a5200_write_centred() shows it in @height lines. The caller frees it. */
char *a5200_dup_shown_text (const A5200Font *font, int height, const char *text);

/* As much of @text as a5200_write() draws within @width, spelled. The caller frees it. */
char *a5200_dup_fitting_text (const A5200Font *font, int width, const char *text);

/* Fills @strips with the ten digits, for the runtime's digit_art. */
void a5200_pack_digits (const A5200Font *font, guint8 color, guint8 *strips);

/* Fills @columns with a character from a5200_spell(), for the runtime's text.s: the top pixel is
 * bit 0, and the last column has bit 7 set. Returns how many there are, which is at least 1. */
guint a5200_pack_glyph (const A5200Font *font, char c, guint8 columns[A5200_LETTER_WIDTH]);

/* @text in the font's characters, with single spaces between words. The caller frees it. */
char *a5200_spell (const char *text);
