/* Follows the atlas from one piece of gold to the next. When a guard spoils that, it goes back a
 * little way, does something else, and goes on. */
#pragma once

#include "games/runner/burst.h"

typedef struct Pursuit Pursuit;

/* Free it with g_free(). */
Pursuit *pursuit_new (void);

/* From the game in this thread's rulebook, until it has failed too often. */
void pursuit_play (Pursuit *self, Burst *burst);
