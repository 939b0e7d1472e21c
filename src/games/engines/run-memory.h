/* Where an engine keeps the game's state, score, lives and level in its machine's RAM. */
#pragma once

#include "machines/machine.h"

typedef enum {
    CODING_PLAIN,
    CODING_DECIMAL_DIGITS,
    CODING_BCD,
    CODING_LOW_FIRST,
} Coding;

/* A number in RAM, high byte first unless its coding says otherwise. One that the game lacks has
 * size 0, and reads as 0. */
typedef struct {
    guint16 address;
    guint size;
    Coding coding;
} Counter;

typedef struct {
    guint16 state; /* the rulebook's, laid out as on the host */
    Counter score;
    Counter lives;
    Counter level; /* its number, where levels are played in turn */
} RunMemory;

/* The base that its bytes are digits in, and where one is. Rank 0 is the most significant. */
guint counter_radix (Counter counter);
guint16 counter_address (Counter counter, guint rank);

guint counter_read (Counter counter, const Machine *machine, void *state);
void counter_write (Counter counter, const Machine *machine, void *state, guint value);
