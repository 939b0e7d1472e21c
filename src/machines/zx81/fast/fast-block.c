#include "machines/zx81/fast/fast-block.h"

#include "base/bytes.h"
#include "base/error.h"
#include "base/resource.h"
#include "machines/zx81/fast/symbols.h"
#include "machines/zx81/program.h"
#include "machines/zx81/zx81.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define LOADER_RESOURCE "zx81/fast/loader.p"
#define OFFSET(address) ((address) -ZX81_PROGRAM_ADDRESS)

/* The part of a program that belongs where the loader runs, and the system variables below it. */
#define HEAD_SIZE OFFSET (ZX81_FAST_BLOCK)
#define BELOW_HEAD_SIZE 3

#define MAX_SIZE(ram_size)                                                                         \
    (OFFSET (ZX81_RAM_ADDRESS + (ram_size)) - HEAD_SIZE - BELOW_HEAD_SIZE - ZX81_FAST_STACK_SIZE)

G_STATIC_ASSERT (MAX_SIZE (ZX81_RAM_SIZE) >= ZX81_MAX_PROGRAM_SIZE);

gboolean
zx81_fast_check (GBytes *program, GError **error)
{
    int ram_kb = zx81_program_ram_kb (program);
    gsize size = g_bytes_get_size (program), most = MAX_SIZE (ram_kb * 1024);

    return size <= most ||
           fail (error, TILESPOOL_ERROR_TOO_BIG,
                 _ ("The program’s size is %zu, but a fast tape holds at most %zu bytes for a %dK "
                    "ZX81. Use the ordinary speed."),
                 size, most, ram_kb);
}

int
zx81_fast_period (guint8 byte, int index)
{
    static const int periods[] = { ZX81_FAST_PERIOD_00, ZX81_FAST_PERIOD_01, ZX81_FAST_PERIOD_10,
                                   ZX81_FAST_PERIOD_11 };

    return periods[byte >> (6 - 2 * index) & 3];
}

/* The program with its head last. The three bytes before the head are explained at hand_over. */
static GByteArray *
arrange (GBytes *program, const guint8 *loader)
{
    gsize size;
    const guint8 *data = g_bytes_get_data (program, &size);
    guint8 head[HEAD_SIZE] = { 0 };
    GByteArray *block = g_byte_array_new ();

    memcpy (head, data, MIN (size, HEAD_SIZE));
    if (size > HEAD_SIZE)
        g_byte_array_append (block, data + HEAD_SIZE, size - HEAD_SIZE);
    append_byte (block, 0);
    g_byte_array_append (block, loader + OFFSET (ZX81_FAST_RESIDENT) + 1, BELOW_HEAD_SIZE - 1);
    return g_byte_array_append (block, head, HEAD_SIZE);
}

/* The byte to XOR @block with that makes it play soonest. Over all keys, each period comes equally
 * often, so the best key is never worse than the mean period. */
static guint8
choose_key (const GByteArray *block)
{
    guint counts[256] = { 0 }, best_key = 0, best_length = G_MAXUINT;

    for (guint i = 0; i < block->len; i++)
        counts[block->data[i]]++;
    for (guint key = 0; key < G_N_ELEMENTS (counts); key++) {
        guint length = 0;

        for (guint byte = 0; byte < G_N_ELEMENTS (counts); byte++)
            for (int i = 0; i < ZX81_FAST_PULSES_PER_BYTE; i++)
                length += counts[byte] * zx81_fast_period (byte ^ key, i);
        if (length < best_length) {
            best_length = length;
            best_key = key;
        }
    }
    return best_key;
}

static guint16
find_crc (const GByteArray *block)
{
    guint16 crc = ZX81_FAST_CRC_START;

    for (guint i = 0; i < 8 * block->len; i++) {
        int bit = block->data[i / 8] >> (7 - i % 8) & 1;

        crc = (crc << 1 | bit) ^ (crc & 0x8000 ? ZX81_FAST_CRC_TAPS : 0);
    }
    return crc;
}

FastParts
zx81_fast_parts (GBytes *program)
{
    gsize loader_size;
    guint8 *loader = g_bytes_unref_to_data (resource_bytes (LOADER_RESOURCE), &loader_size);
    GByteArray *block = arrange (program, loader);
    guint8 key = choose_key (block);
    guint16 end = ZX81_FAST_BLOCK + block->len;

    for (guint i = 0; i < block->len; i++)
        block->data[i] ^= key;
    loader[OFFSET (ZX81_FAST_KEY)] = key;
    loader[OFFSET (ZX81_FAST_END_LOW)] = end & 0xFF;
    loader[OFFSET (ZX81_FAST_END_HIGH)] = end >> 8;
    write_word (loader + OFFSET (ZX81_FAST_CRC), find_crc (block));
    write_word (loader + OFFSET (ZX81_FAST_LEAST_RAMTOP), end + ZX81_FAST_STACK_SIZE);
    return (FastParts){ g_bytes_new_take (loader, loader_size),
                        g_byte_array_free_to_bytes (block) };
}

void
zx81_fast_parts_clear (FastParts *parts)
{
    g_bytes_unref (parts->loader);
    g_bytes_unref (parts->block);
}

gboolean
zx81_is_fast_loader (const guint8 *program, gsize size)
{
    g_autoptr (GBytes) bytes = resource_bytes (LOADER_RESOURCE);
    const guint8 *loader = g_bytes_get_data (bytes, NULL);
    gsize start = OFFSET (ZX81_FAST_SIGNATURE), end = OFFSET (ZX81_FAST_SIGNATURE_END);

    return size >= end && memcmp (program + start, loader + start, end - start) == 0;
}
