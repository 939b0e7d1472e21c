/* The ZX81's character codes, and their shapes in our firmware's font. */
#pragma once

#include <glib.h>

#define ZX81_COLUMNS 32
#define ZX81_ROWS 24
#define ZX81_GLYPH_SIZE 8

#define ZX81_SPACE 0x00
#define ZX81_GREY 0x08
#define ZX81_GREY_BELOW 0x09 /* under a white half */
#define ZX81_GREY_ABOVE 0x0A
#define ZX81_NEWLINE 0x76
#define ZX81_INVERSE 0x80 /* added to a code, swaps black and white */

/* Whether @code may be put in a display file. The CPU would execute any other. */
gboolean zx81_code_is_displayable (guint8 code);

/* Whether @code is a letter, digit or sign, and not a space, block graphic or grey. */
gboolean zx81_code_is_text (guint8 code);

/* What a text code shows, inverse or not, for the caller to free. NULL for any other code. */
char *zx81_code_dup_text (guint8 code);

/* The code for a letter of either case, a digit, a sign or a Unicode quadrant block. A sign the
 * ZX81 lacks becomes a similar one, and anything else a question mark. */
guint8 zx81_code_from_char (gunichar character);

/* The block graphic with these quarters black: 1 top left, 2 top right, 4 and 8 below them. */
guint8 zx81_code_from_quarters (guint quarters);

/* The black quarters of @code, as above. Greys and text count as their background. */
guint zx81_code_to_quarters (guint8 code);

/* What a code from zx81_code_from_char() shows. */
gunichar zx81_code_to_char (guint8 code);

/* @text in ASCII, but for the pound sign and the blocks. The caller frees it. */
char *zx81_spell (const char *text);

/* One code for each character of zx81_spell()'s. The caller unrefs the result. */
GByteArray *zx81_codes_from_text (const char *text);

/* Fills @rows with the displayable @code's shape: top row first, bit 7 leftmost, 1 for black. */
void zx81_glyph (guint8 code, guint8 rows[ZX81_GLYPH_SIZE]);
