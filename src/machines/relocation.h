/* Moves assembled code with no assembler. The build assembles it twice, the second time with each
 * section moved by a different distance. So a word that differs between the two is an address, and
 * the difference tells in which section. */
#pragma once

#include <glib.h>

/* Code or variables that move together. */
typedef struct {
    guint16 moved_by; /* in the second assembly */
    guint16 assembled_at;
    guint16 placed_at;
    gboolean is_left_out; /* every address in it becomes `placed_at` */
} Section;

/* Corrects the addresses in @code, which is @size bytes that were copied from @plain. */
void relocate (guint8 *code, const guint8 *plain, const guint8 *moved, gsize size,
               const Section *sections, guint n_sections);
