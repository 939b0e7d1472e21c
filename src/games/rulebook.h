/* SPDX-License-Identifier: MIT-0
 *
 * What every rulebook (a game's rules, in portable C) shares. The state is a global because cc65
 * makes good code only for globals. On the host each thread has its own state. It holds no
 * pointers, so an assignment saves or restores a game. */
#ifndef RULEBOOK_H
#define RULEBOOK_H

#include "machines/sound-numbers.h"

#include <stdint.h>

#ifdef __CC65__
#define RULES_GLOBAL
#else
/* The default model, for position-independent code, makes a tick a fifth slower. */
#define RULES_GLOBAL _Thread_local __attribute__ ((tls_model ("initial-exec")))
#endif

/* Whether two bytes differ by no more than @reach. */
#define NEAR(a, b, reach) ((uint8_t) ((uint8_t) ((a) - (b)) + (reach)) <= 2 * (reach))

enum {
    OUTCOME_PLAYING,
    OUTCOME_WON,
    OUTCOME_LOST,
    OUTCOME_NO_PLAYER /* the level can be shown, but ticks do nothing */
};

#endif
