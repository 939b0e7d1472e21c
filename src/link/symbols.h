/* The labels in an assembler's or linker's symbol file: those of ca65 and ld65, DASM, 64tass, MADS,
 * pasmo, sjasmplus, z80asm and z88dk. */
#pragma once

#include <glib.h>

typedef struct {
    char *name;
    guint address;
} Symbol;

typedef GArray Symbols; /* of Symbol, by address */
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Symbols, g_array_unref)

/* Lines that define no label are passed over, but a file must have one that does. */
Symbols *symbols_parse (GBytes *file, GError **error);
Symbols *symbols_load (const char *path, GError **error);

/* Failing the exact @name, one in other letter case, or with the underscore that C compilers add.
 * NULL if there is none. */
const Symbol *symbols_find (const Symbols *symbols, const char *name);

/* As in "draw_row+3". NULL if no label is at @address or shortly before it. @symbols may be NULL.
 */
char *symbols_dup_name (const Symbols *symbols, guint address);

static inline const Symbol *
symbol_at (const Symbols *symbols, guint index)
{
    return &g_array_index (symbols, Symbol, index);
}
