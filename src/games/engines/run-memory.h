/* Where an engine keeps the game's state, score and lives in its machine's RAM. */
#pragma once

#include "machines/machine.h"

typedef enum {
    CODING_PLAIN,
    CODING_DECIMAL_DIGITS,
    CODING_BCD,
} Coding;

/* A number in RAM, high byte first. One that the game lacks has size 0, and reads as 0. */
typedef struct {
    guint16 address;
    guint size;
    Coding coding;
} Counter;

typedef struct {
    guint16 state; /* the rulebook's, laid out as on the host */
    Counter score;
    Counter lives;
} RunMemory;

guint counter_read (Counter counter, const Machine *machine, void *state);
void counter_write (Counter counter, const Machine *machine, void *state, guint value);
