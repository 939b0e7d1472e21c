/* Finds what repeats in a tune's codes, and makes phrases of it, which the player calls as it would
 * subroutines. */
#pragma once

#include <glib.h>

#define MAX_PHRASES 32
#define MAX_CALL_DEPTH 4

/* A code, with any operand. */
typedef guint16 Token;

#define TOKEN_END 0                       /* of a run. No phrase spans one */
#define TOKEN_CALL(phrase) (1 + (phrase)) /* takes one byte */
#define FIRST_PLAIN_TOKEN 0x100           /* from here to 0x1FF, one byte; after that, two */

/* @runs are Tokens, with a TOKEN_END after each run. Returns those runs with calls in them, and
 * then a run for each phrase. It remembers its last answers, and any thread may call it. */
GBytes *repeats_find (GBytes *runs);
