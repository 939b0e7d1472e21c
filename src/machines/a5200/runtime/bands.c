/* SPDX-License-Identifier: MIT-0
 *
 * Cartridge code. No loop could store colours fast enough between two lines, so each marker is
 * turned into an interrupt routine of its own in RAM, which ends by pointing at the next. */
#include "machines/a5200/runtime/runtime.h"

#define DLI_BIT 0x80
#define WSYNC 0xD40A

#define OPCODE_PHA 0x48
#define OPCODE_PLA 0x68
#define OPCODE_RTI 0x40
#define OPCODE_LDA_IMMEDIATE 0xA9
#define OPCODE_STA_ABSOLUTE 0x8D
#define EPILOGUE_SIZE 12

/* These are data so that each is a whole address, which the linker can change for a computer. */
extern uint8_t gtia[], dli_vector[];
static uint8_t *const addresses[] = { gtia, dli_vector };
#define GTIA ((uint16_t) (uintptr_t) addresses[0])
#define DLI_VECTOR ((uint16_t) (uintptr_t) addresses[1])

static uint8_t *code;

static void
emit_load (uint8_t value)
{
    *code++ = OPCODE_LDA_IMMEDIATE;
    *code++ = value;
}

static void
emit_store (uint16_t address)
{
    *code++ = OPCODE_STA_ABSOLUTE;
    *code++ = (uint8_t) address;
    *code++ = address >> 8;
}

static void
emit_epilogue (void)
{
    uint16_t next = (uint16_t) (uintptr_t) code + EPILOGUE_SIZE;

    emit_load ((uint8_t) next);
    emit_store (DLI_VECTOR);
    emit_load (next >> 8);
    emit_store (DLI_VECTOR + 1);
    *code++ = OPCODE_PLA;
    *code++ = OPCODE_RTI;
}

void
bands_show (const uint8_t *marker, uint8_t dimming)
{
    uint8_t i;

    code = band_routines;
    for (; marker[MARKER_INSTRUCTION] != 0; marker += MARKER_SIZE (marker[MARKER_COUNT])) {
        *code++ = OPCODE_PHA;
        for (i = 0; i < marker[MARKER_COUNT]; ++i) {
            emit_load (match_color (dim_color (marker[MARKER_SIZE (i) + 1], dimming)));
            if (i == 0)
                emit_store (WSYNC);
            emit_store (GTIA + marker[MARKER_SIZE (i)]);
        }
        emit_epilogue ();
        display_list[marker[MARKER_INSTRUCTION]] |= DLI_BIT;
    }
}

void
bands_hide (const uint8_t *marker)
{
    for (; marker[MARKER_INSTRUCTION] != 0; marker += MARKER_SIZE (marker[MARKER_COUNT]))
        display_list[marker[MARKER_INSTRUCTION]] &= (uint8_t) ~DLI_BIT;
}
