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

    NEED_BIOS_ROUTINE,
    NEED_OTHER_MAPPING,
    NEED_JAMMED,
} NeedKind;

typedef struct {
    NeedKind kind;
    guint16 address;
} Need;

static inline void
need_note (Need *need, NeedKind kind, guint16 address)
{
    if (need->kind == NEED_NOTHING)
        *need = (Need){ kind, address };
}

/* A translated message with the cause and any cure, for the caller to free. NULL for nothing. */
char *need_describe (const Need *need);
