#include "machines/a800/xex.h"

#include "base/bytes.h"
#include "base/error.h"

#include <glib/gi18n-lib.h>

#define SIGNATURE 0xFFFF /* which may also come between segments */
#define HEADER_SIZE 4

/* Files that were sent by XMODEM or copied from a disk may be padded with one of these. */
static gboolean
is_padding (const guint8 *data, gsize size)
{
    for (gsize i = 0; i < size; i++)
        if (data[i] != data[0])
            return FALSE;
    return size < HEADER_SIZE || *data == 0 || *data == 0x1A;
}

static gboolean
refuse_segment (gsize offset, GError **error)
{
    return fail (error, TILESPOOL_ERROR_INPUT,
                 _ ("The file is damaged or cut short, in the segment at byte %zu"), offset);
}

static gboolean
read_segments (const guint8 *data, gsize size, GArray *segments, GError **error)
{
    if (size < 2 || read_word (data) != SIGNATURE)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("This is not an Atari executable, which begins with the bytes FF FF"));
    for (gsize at = 2; !is_padding (data + at, size - at);) {
        guint first, last;

        if (size - at < HEADER_SIZE)
            return refuse_segment (at, error);
        first = read_word (data + at);
        last = read_word (data + at + 2);
        if (first == SIGNATURE) {
            at += 2;
            continue;
        }
        if (last < first || last - first >= size - at - HEADER_SIZE)
            return refuse_segment (at, error);
        g_array_append_vals (segments,
                             &(XexSegment){ first, last - first + 1, data + at + HEADER_SIZE }, 1);
        at += HEADER_SIZE + last - first + 1;
    }
    return segments->len > 0 ||
           fail (error, TILESPOOL_ERROR_INPUT, _ ("The file has no program in it"));
}

GArray *
xex_list_segments (GBytes *file, GError **error)
{
    g_autoptr (GArray) segments = g_array_new (FALSE, FALSE, sizeof (XexSegment));
    gsize size;
    const guint8 *data = g_bytes_get_data (file, &size);

    return read_segments (data, size, segments, error) ? g_steal_pointer (&segments) : NULL;
}

void
xex_append_segment (GByteArray *file, XexSegment segment)
{
    if (file->len == 0)
        append_word (file, SIGNATURE);
    append_word (file, segment.address);
    append_word (file, segment.address + segment.size - 1);
    g_byte_array_append (file, segment.data, segment.size);
}

void
xex_append_word (GByteArray *file, guint16 address, guint16 word)
{
    guint8 bytes[2];

    write_word (bytes, word);
    xex_append_segment (file, (XexSegment){ address, sizeof bytes, bytes });
}
