/* A ZX81 program as a .p file holds it: the memory from 4009h up to E_LINE. */
#pragma once

#include <glib.h>

#define ZX81_PROGRAM_ADDRESS 0x4009
#define ZX81_CODE_ADDRESS 0x4082

/* The largest file that is sure to start in 16K, where BASIC needs room below its stack. */
#define ZX81_MAX_PROGRAM_SIZE 16200

/* The bytes of a built file that are not its code. */
#define ZX81_PROGRAM_OVERHEAD 931

/* A .p file that starts @code, at ZX81_CODE_ADDRESS, by itself. The code is a REM in line 1;
 * after it come line 2 and a full, blank display file. The caller keeps the size within the
 * machine's memory, and unrefs the result. */
GBytes *zx81_program_build (GBytes *code);

/* The program at the start of @file, without any surplus bytes; the caller unrefs it. Fails if it
 * is not a ZX81 program, is cut short, or cannot be loaded into 32K. */
GBytes *zx81_program_from_p (GBytes *file, GError **error);

/* The smaller RAM pack, 16 or 32, into which @program can be loaded. */
int zx81_program_ram_kb (GBytes *program);
