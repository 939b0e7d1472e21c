/* What is plugged into the ZX81's back: the add-ons' RAM and ports, and their part in the picture.
 * Private to this folder. */
#pragma once

#include "machines/zx81/ula.h"

/* The add-ons with which a character may be drawn differently. */
#define ADD_ONS_OF_DISPLAY (ADD_ON_CHROMA | ADD_ON_UDG | ADD_ON_WRX)

#define CHROMA_RAM_ADDRESS 0xC000
#define CHROMA_ON 0x20 /* in `chroma_mode` */

/* What the CPU holds as it fetches a character. */
typedef struct {
    guint16 address;
    guint8 code;
    guint16 refresh;    /* I and R */
    gboolean is_bitmap; /* the program seems to be drawing WRX, and not characters */
} CharacterFetch;

/* Plugs @add_ons into a machine whose time is 0, and fills their RAM from @noise. */
void expansion_plug_in (Zx81 *zx, AddOns add_ons, GRand *noise);

/* FFh if no add-on answers. */
guint8 expansion_read_port (const Zx81 *zx, guint16 port);
void expansion_write_port (Zx81 *zx, gint64 now, guint16 port, guint8 value);

/* For a machine with any of ADD_ONS_OF_DISPLAY. */
void expansion_draw (Zx81 *zx, CharacterFetch fetch);
