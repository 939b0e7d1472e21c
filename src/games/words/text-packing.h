/* Packs pages of text by byte-pair encoding (machines/text-codes.h). It is small to decode, and
 * needs no RAM to unpack into. */
#pragma once

#include "machines/text-codes.h"

#include <glib.h>

/* Replaces common pairs in @codes, in place. Returns the two codes that each new one stands for. */
GByteArray *text_pack (GByteArray *codes);

/* Appends what @code stands for to @codes. */
void text_unpack_code (const GByteArray *pairs, guint8 code, GByteArray *codes);
