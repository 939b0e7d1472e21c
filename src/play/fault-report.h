/* Tells a programmer what strict mode has found, by the labels of their own source code. */
#pragma once

#include "link/symbols.h"
#include "play/emulator.h"

/* Each is empty if there is nothing to say, and otherwise has a line feed before each line.
 * @symbols may be NULL. */
char *fault_report_dup_mistakes (const Emulator *emulator, const Symbols *symbols);

/* The registers and the last instructions, once the program has crashed or lacks something. */
char *fault_report_dup_crash (const Emulator *emulator, const Symbols *symbols);
