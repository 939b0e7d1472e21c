/* Fills in an assembled engine, whose @code starts at ZX81_CODE_ADDRESS. */
#pragma once

#include <glib.h>

/* Valid until @code grows. */
guint8 *zx81_code_at (GByteArray *code, guint16 address);

/* Makes the word at @pointer point to whatever is appended next. Returns @code. */
GByteArray *zx81_point_at_end (GByteArray *code, guint16 pointer);

/* The last 2 * @n_bytes digits of @number, high byte first. */
void zx81_write_bcd (GByteArray *code, guint16 address, guint n_bytes, guint number);
