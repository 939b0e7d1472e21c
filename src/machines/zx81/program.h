/* A ZX81 program as a .p file holds it: the memory from 4009h up to E_LINE. */
#pragma once

#include <glib.h>

#define ZX81_PROGRAM_ADDRESS 0x4009
#define ZX81_FIRST_LINE_ADDRESS 0x407D /* after the system variables */
#define ZX81_CODE_ADDRESS 0x4082

/* The largest file that is sure to start in 16K, where BASIC needs room below its stack. */
#define ZX81_MAX_PROGRAM_SIZE 16200

/* Anything longer would be loaded over the stack that LOAD and the display are using. */
#define ZX81_MAX_16K_LOAD (0x8000 - 32 - ZX81_PROGRAM_ADDRESS)

/* The bytes of a built file that are not its code. */
#define ZX81_PROGRAM_OVERHEAD 931

/* A .p file that starts @code, at ZX81_CODE_ADDRESS, by itself. The code is a REM in line 1;
 * after it come line 2 and a full, blank display file. The caller keeps the size within the
 * machine's memory, and unrefs the result. */
GBytes *zx81_program_build (GBytes *code);

/* The same with a display file of empty rows, which is 768 bytes shorter. */
GBytes *zx81_program_build_collapsed (GBytes *code);

/* A 32K machine has room for data from here, once its owner has moved RAMTOP. */
#define ZX81_HIGH_ADDRESS 0x8000
#define ZX81_HIGH_CAPACITY (ZX81_MAX_PROGRAM_SIZE + ZX81_PROGRAM_ADDRESS - 0x4000)
#define ZX81_RAMTOP_POKE "POKE 16389,192"

/* A built @program with data at @address, which is beyond its end, in a string variable. */
GBytes *zx81_program_add_data (GBytes *program, guint16 address, const guint8 *data, gsize size);

/* The lowest such address, for a program that has no data yet. */
guint16 zx81_program_data_address (gsize code_size, gboolean is_collapsed);

/* The program at the start of @file, without any surplus bytes; the caller unrefs it. Fails if it
 * is not a ZX81 program, is cut short, or cannot be loaded into 32K. */
GBytes *zx81_program_from_p (GBytes *file, GError **error);

/* The smaller RAM pack, 16 or 32, into which @program can be loaded. */
int zx81_program_ram_kb (GBytes *program);
