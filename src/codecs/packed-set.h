/* The grids of one export, packed. It is shared, and does not change once it has been made. */
#pragma once

#include "codecs/codec.h"

struct PackedSet {
    GByteArray *tables; /* empty unless the codec is trained */
    GByteArray *streams;
    GArray *ends; /* of guint: where each stream ends */
};

PackedSet *packed_set_new (void);
void packed_set_unref (PackedSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PackedSet, packed_set_unref)

/* What has been appended to `streams` since the last call is the next grid's stream. */
void packed_set_end_stream (PackedSet *set);

/* Any thread. The last few sets that were slow to pack are remembered. */
PackedSet *packed_set_pack (const Codec *codec, const Grids *grids);

/* Where a grid's stream starts in `streams`. One past the last grid gives their end. */
guint packed_set_offset (const PackedSet *set, guint grid);
guint packed_set_stream_size (const PackedSet *set, guint grid);

/* An index has an entry for each stream: bytes that add up to the distance to the next stream,
 * of which all but the last are 255. */
gsize index_entry_size (gsize distance);
void index_append_entry (GByteArray *index, gsize distance);

/* The streams. If there are tables: a word that counts the grids, the tables and the index first.
 */
GBytes *packed_set_to_data (const PackedSet *set);

/* The reverse, for a set with @tables_size bytes of tables. */
PackedSet *packed_set_from_data (const guint8 *data, gsize size, gsize tables_size, GError **error);
#define PACKED_SET_TABLES_OFFSET 2

/* How many of @size bytes such data takes, by its index; 0 if it would take more. */
gsize packed_set_measure_data (const guint8 *data, gsize size, gsize tables_size);
