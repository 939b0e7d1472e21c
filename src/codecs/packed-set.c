#include "codecs/packed-set.h"

#include "base/bytes.h"
#include "base/error.h"

#include <glib/gi18n-lib.h>

#define INDEX_MORE 255
#define N_REMEMBERED 8

typedef struct {
    const Codec *codec;
    guint width;
    guint height;
    GBytes *tiles;
    PackedSet *set;
} Memory;

PackedSet *
packed_set_new (void)
{
    PackedSet *set = g_atomic_rc_box_new (PackedSet);

    /* Every stream may be empty, and C allows no offset from a null pointer, not even 0. */
    *set = (PackedSet){ g_byte_array_new (), g_byte_array_sized_new (1),
                        g_array_new (FALSE, FALSE, sizeof (guint)) };
    return set;
}

static void
clear_set (gpointer data)
{
    PackedSet *set = data;

    g_byte_array_unref (set->tables);
    g_byte_array_unref (set->streams);
    g_array_unref (set->ends);
}

void
packed_set_unref (PackedSet *set)
{
    g_atomic_rc_box_release_full (set, clear_set);
}

void
packed_set_end_stream (PackedSet *set)
{
    g_array_append_val (set->ends, set->streams->len);
}

/* Maps each of @memory's grids, as GBytes, to its number. */
static GHashTable *
index_grids (const Memory *memory)
{
    GHashTable *numbers =
        g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
    gsize area = (gsize) memory->width * memory->height;

    for (guint i = 0; i < memory->set->ends->len; i++)
        g_hash_table_insert (numbers, g_bytes_new_from_bytes (memory->tiles, i * area, area),
                             GUINT_TO_POINTER (i));
    return numbers;
}

/* Unless the codec is trained, a grid that is in @earlier, which may be NULL, keeps its stream. So
 * a stroke costs one grid. */
static PackedSet *
pack (const Codec *codec, const Grids *grids, const Memory *earlier)
{
    PackedSet *set = packed_set_new ();
    gsize area = (gsize) grids->width * grids->height;
    g_autoptr (GHashTable) numbers = NULL;

    if (codec->pack_set) {
        codec->pack_set (grids, set);
        return set;
    }
    numbers = earlier ? index_grids (earlier) : NULL;
    for (guint i = 0; i < grids->count; i++) {
        g_autoptr (GBytes) grid = g_bytes_new_static (grids->tiles + i * area, area);
        gpointer number;

        if (numbers && g_hash_table_lookup_extended (numbers, grid, NULL, &number))
            g_byte_array_append (set->streams,
                                 earlier->set->streams->data +
                                     packed_set_offset (earlier->set, GPOINTER_TO_UINT (number)),
                                 packed_set_stream_size (earlier->set, GPOINTER_TO_UINT (number)));
        else
            codec->pack (grids->tiles + i * area, grids->width, grids->height, set->streams);
        packed_set_end_stream (set);
    }
    return set;
}

/* The lock is held while packing, since each machine's memory bar asks for the same set at once. */
static PackedSet *
recall_or_pack (const Codec *codec, const Grids *grids)
{
    static GMutex lock;
    static Memory memories[N_REMEMBERED];
    static guint oldest;
    g_autoptr (GBytes) tiles =
        g_bytes_new (grids->tiles, (gsize) grids->count * grids->width * grids->height);
    Memory *memory = NULL, *latest = NULL;
    PackedSet *set;

    g_mutex_lock (&lock);
    for (guint age = 0; age < N_REMEMBERED; age++) {
        Memory *other = &memories[(oldest + age) % N_REMEMBERED];

        if (other->codec != codec || other->width != grids->width || other->height != grids->height)
            continue;
        latest = other;
        if (g_bytes_equal (other->tiles, tiles))
            memory = other;
    }
    if (!memory) {
        set = pack (codec, grids, latest);
        memory = &memories[oldest++ % N_REMEMBERED];
        g_clear_pointer (&memory->tiles, g_bytes_unref);
        g_clear_pointer (&memory->set, packed_set_unref);
        *memory = (Memory){ codec, grids->width, grids->height, g_bytes_ref (tiles), set };
    }
    set = g_atomic_rc_box_acquire (memory->set);
    g_mutex_unlock (&lock);
    return set;
}

PackedSet *
packed_set_pack (const Codec *codec, const Grids *grids)
{
    return codec->slow_to_pack ? recall_or_pack (codec, grids) : pack (codec, grids, NULL);
}

guint
packed_set_offset (const PackedSet *set, guint grid)
{
    return grid > 0 ? g_array_index (set->ends, guint, grid - 1) : 0;
}

guint
packed_set_stream_size (const PackedSet *set, guint grid)
{
    return packed_set_offset (set, grid + 1) - packed_set_offset (set, grid);
}

gsize
index_entry_size (gsize distance)
{
    return distance / INDEX_MORE + 1;
}

void
index_append_entry (GByteArray *index, gsize distance)
{
    for (; distance >= INDEX_MORE; distance -= INDEX_MORE)
        append_byte (index, INDEX_MORE);
    append_byte (index, distance);
}

GBytes *
packed_set_to_data (const PackedSet *set)
{
    GByteArray *data = g_byte_array_new ();
    guint count = set->ends->len;

    if (set->tables->len > 0) {
        append_word (data, count);
        g_byte_array_append (data, set->tables->data, set->tables->len);
        for (guint i = 0; i < count; i++)
            index_append_entry (data, packed_set_stream_size (set, i));
    }
    g_byte_array_append (data, set->streams->data, set->streams->len);
    return g_byte_array_free_to_bytes (data);
}

/* Appends each stream's end to @ends. Returns the size of the whole data, or 0 if that is more than
 * @size. */
static gsize
read_index (const guint8 *data, gsize size, gsize tables_size, GArray *ends)
{
    gsize at = PACKED_SET_TABLES_OFFSET + tables_size;
    guint count = at <= size ? read_word (data) : 0;
    guint end = 0;

    for (; ends->len < count && at < size && end <= size; at++) {
        end += data[at];
        if (data[at] != INDEX_MORE)
            g_array_append_val (ends, end);
    }
    return ends->len == count && at + end <= size ? at + end : 0;
}

gsize
packed_set_measure_data (const guint8 *data, gsize size, gsize tables_size)
{
    g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (guint));

    return read_index (data, size, tables_size, ends);
}

PackedSet *
packed_set_from_data (const guint8 *data, gsize size, gsize tables_size, GError **error)
{
    g_autoptr (PackedSet) set = packed_set_new ();
    guint end;

    if (size == 0 || read_index (data, size, tables_size, set->ends) != size) {
        fail (error, TILESPOOL_ERROR_INPUT,
              _ ("The index does not add up to the size of the data, which may be cut short"));
        return NULL;
    }
    end = packed_set_offset (set, set->ends->len);
    g_byte_array_append (set->tables, data + PACKED_SET_TABLES_OFFSET, tables_size);
    g_byte_array_append (set->streams, data + size - end, end);
    return g_steal_pointer (&set);
}
