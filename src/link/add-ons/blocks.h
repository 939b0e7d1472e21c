/* Lists of packed blocks of memory, as unpack_blocks in machines/zx81/add-ons/setup.asm reads them.
 */
#pragma once

#include <glib.h>

void blocks_add (GByteArray *list, guint16 address, const guint8 *bytes, gsize size);

/* Adds blocks that turn the program @before into @after, which is as long. They may cover a few
 * bytes between two changes, so nothing else must change those. */
void blocks_add_changes (GByteArray *list, const GByteArray *before, const GByteArray *after);

/* Appends @list, and its end, to @code, which is at @origin. Returns its address. */
guint16 blocks_append (const GByteArray *list, guint16 origin, GByteArray *code);
