#include "machines/zx81/needs.h"

/* A display driver reads the port a few times a frame, and a loader hundreds of times. */
#define LEAST_TAPE_READS 100

#define UNUSED_BYTE 0xFF /* in our firmware */

enum {
    ROM_INT = 0x0038,
    ROM_NMI = 0x0066,
    ROM_DRAW_ROWS = 0x02B5,
    ROM_SCAN_KEYS = 0x02BB,
    ROM_LOAD = 0x0340, /* Sinclair's LOAD, and the loop in which it reads the tape */
    ROM_LOAD_END = 0x03A2,
};

enum {
    OP_RLCA = 0x07,
    OP_RLA = 0x17,
    OP_ADD_A_A = 0x87,
    OP_RET = 0xC9,
    OP_OUT = 0xD3,
    OP_BIT_7_A = 0x7FCB, /* these two as words */
    OP_AND_80 = 0x80E6,
};

static gboolean
is_in_load (guint16 address)
{
    return address >= ROM_LOAD && address < ROM_LOAD_END;
}

static gboolean
is_return (guint8 opcode)
{
    return opcode == OP_RET || (opcode & 0xC7) == 0xC0; /* with a condition */
}

/* A program may return to any of our code, since interrupts come anywhere. It may call only what is
 * at the same address as Sinclair's. */
static gboolean
firmware_provides (const Zx81 *zx, guint16 address)
{
    if (address == ROM_INT || address == ROM_NMI || address == ROM_SET_MODE ||
        address == ROM_DRAW_ROWS || address == ROM_SCAN_KEYS)
        return TRUE;
    return is_return (ula_peek (zx, zx->last_fetch)) && ula_peek (zx, address) != UNUSED_BYTE;
}

void
zx81_needs_enter_rom (Zx81 *zx, guint16 address)
{
    if (address >= ZX81_ROM_SIZE)
        need_note (&zx->need, NEED_LOW_MEMORY, address);
    if (address == 0)
        need_note (&zx->need, NEED_RESTARTED, address);
    if (!zx->has_our_firmware)
        return;
    if (address == FIRMWARE_LOST_IY) {
        need_note (&zx->need, NEED_DISPLAY_IY, address);
    } else if (address == FIRMWARE_NEEDS_BASIC) {
        need_note (&zx->need, NEED_BASIC, address);
    } else if (!firmware_provides (zx, address)) {
        need_note (&zx->need, is_in_load (address) ? NEED_TAPE : NEED_ROM_ROUTINE, address);
        zx->must_park = TRUE;
    }
}

/* A game that has found RAM at 2000h may try it for characters, and ask whether they show. */
void
zx81_needs_draw (Zx81 *zx, guint8 register_i, gboolean is_bitmap)
{
    guint16 page = register_i << 8;

    if (page < ZX81_ROM_SIZE) {
        if (zx->has_our_firmware)
            need_note (&zx->need, NEED_ROM_PATTERNS, page);
    } else if (!is_bitmap && ula_is_low_page (register_i)) {
        if (!ula_has_low_ram (zx))
            need_note (&zx->need, NEED_OWN_CHARACTERS, page);
    } else if (!(zx->add_ons & ADD_ON_WRX)) {
        need_note (&zx->need, NEED_HIGH_RESOLUTION, page);
    }
}

/* Whether the code at @address looks at bit 7 of A, which is the tape's. */
static gboolean
tests_tape_bit (const Zx81 *zx, guint16 address)
{
    guint16 code = ula_peek_word (zx, address + (ula_peek (zx, address) == OP_OUT ? 2 : 0));
    guint8 opcode = code & 0xFF;

    return opcode == OP_RLCA || opcode == OP_RLA || opcode == OP_ADD_A_A || code == OP_BIT_7_A ||
           code == OP_AND_80;
}

void
zx81_needs_read_port (Zx81 *zx, guint16 next)
{
    if ((is_in_load (next) || tests_tape_bit (zx, next)) && ++zx->n_tape_reads == LEAST_TAPE_READS)
        need_note (&zx->need, NEED_TAPE, next);
}
