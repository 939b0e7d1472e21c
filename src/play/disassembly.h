/* Writes one instruction as an assembler would take it. */
#pragma once

#include "link/symbols.h"
#include "machines/need.h"

/* @symbols, which may be NULL, name the addresses. */
char *disassemble_z80 (const Executed *instruction, const Symbols *symbols);
char *disassemble_6502 (const Executed *instruction, const Symbols *symbols);

/* A label, or else a number. */
static inline char *
disassembly_dup_address (const Symbols *symbols, guint16 address)
{
    char *name = symbols_dup_name (symbols, address);

    return name ? name : g_strdup_printf ("$%04X", address);
}
