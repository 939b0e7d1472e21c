/* Something that a running program needs and the emulator or our firmware cannot give. It is part
 * of an emulator's state. Only the first is kept, because later ones are usually its effects. */
#pragma once

#include <glib.h>

typedef enum {
    NEED_NOTHING,

    NEED_BASIC,
    NEED_ROM_ROUTINE,
    NEED_ROM_PATTERNS,
    NEED_HIGH_RESOLUTION,
    NEED_OWN_CHARACTERS,
    NEED_LOW_MEMORY,
    NEED_TAPE,
    NEED_DISPLAY_IY,
    NEED_RESTARTED,

    NEED_BIOS_ROUTINE,
    NEED_OTHER_MAPPING,
    NEED_JAMMED,

    NEED_OS_ROUTINE,
    NEED_REST_OF_FILE,
    NEED_PROGRAM_JAMMED,
} NeedKind;

#define NEED_N_RECENT 24
#define NEED_N_REGISTERS 7

typedef struct {
    guint16 address;
    guint8 code[4];
} Executed;

typedef struct {
    NeedKind kind;
    guint16 address;

    /* In strict mode, what led up to it. */
    guint n_executed;
    Executed recent[NEED_N_RECENT];      /* a ring */
    guint16 registers[NEED_N_REGISTERS]; /* AF, BC, DE, HL, IX, IY and SP; or A, X, Y, S and P */
} Need;

static inline void
need_note (Need *need, NeedKind kind, guint16 address)
{
    if (need->kind == NEED_NOTHING) {
        need->kind = kind;
        need->address = address;
    }
}

/* A slide through zeros counts once, so that it does not push out the jump which began it. */
static inline void
need_trace (Need *need, Executed executed, const guint16 registers[NEED_N_REGISTERS])
{
    const Executed *last = &need->recent[(need->n_executed + NEED_N_RECENT - 1) % NEED_N_RECENT];

    if (need->kind != NEED_NOTHING)
        return;
    if (executed.code[0] || last->code[0] || need->n_executed == 0)
        need->recent[need->n_executed++ % NEED_N_RECENT] = executed;
    for (int i = 0; i < NEED_N_REGISTERS; i++)
        need->registers[i] = registers[i];
}

/* A translated message with the cause and any cure, for the caller to free. NULL for nothing. */
char *need_describe (const Need *need);
