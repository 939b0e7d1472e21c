#include "machines/a5200/cartridge.h"

#include "base/bytes.h"
#include "base/error.h"
#include "machines/a5200/code-trace.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define CAR_MAGIC "CART"
#define CAR_START CAR_MAGIC "\0\0\0" /* with the top of the type, as a bare ROM may hold text */
#define TYPE_32K 4
#define BLOCK_SIZE 0x1000
#define NO_ROM 0xff

/* The numbers are big-endian. */
typedef struct {
    char magic[4];
    guint32 type;
    guint32 checksum;
    guint32 unused;
} CarHeader;

typedef struct {
    guint32 type;
    gsize size;
    guint8 blocks[A5200_CARTRIDGE_SIZE / BLOCK_SIZE]; /* which of the ROM's is at each place */
} Mapping;

/* A file with no header gets the mapping of its size that suits its code. */
static const Mapping mappings[] = {
    { TYPE_32K, 0x8000, { 0, 1, 2, 3, 4, 5, 6, 7 } },
    { 16, 0x4000, { NO_ROM, NO_ROM, NO_ROM, NO_ROM, 0, 1, 2, 3 } },
    { 6, 0x4000, { 0, 1, 0, 1, 2, 3, 2, 3 } },
    { 19, 0x2000, { NO_ROM, NO_ROM, NO_ROM, NO_ROM, 0, 1, 0, 1 } },
    { 20, 0x1000, { NO_ROM, NO_ROM, NO_ROM, NO_ROM, 0, 0, 0, 0 } },
};

/* For a bare 16K file whose traced code suits both. It reaches its first half only through
 * pointers, if at all, so that half goes where either kind of cartridge has it. */
static const Mapping undecided_16k = { .size = 0x4000, .blocks = { 0, 1, 0, 1, 0, 1, 2, 3 } };

static guint32
checksum (const guint8 *rom, gsize size)
{
    guint32 sum = 0;

    for (gsize i = 0; i < size; i++)
        sum += rom[i];
    return sum;
}

static gboolean
map_rom (const Mapping *mapping, const guint8 *rom, guint8 *window)
{
    for (gsize i = 0; i < G_N_ELEMENTS (mapping->blocks); i++, window += BLOCK_SIZE) {
        if (mapping->blocks[i] == NO_ROM)
            memset (window, 0xff, BLOCK_SIZE);
        else
            memcpy (window, rom + mapping->blocks[i] * BLOCK_SIZE, BLOCK_SIZE);
    }
    return TRUE;
}

static int
score_mapping (const Mapping *mapping, const guint8 *rom)
{
    g_autofree guint8 *window = g_malloc (A5200_CARTRIDGE_SIZE);
    guint n_empty = 0;

    while (mapping->blocks[n_empty] == NO_ROM)
        n_empty++;
    map_rom (mapping, rom, window);
    return code_trace_score (window, A5200_CARTRIDGE_ADDRESS + n_empty * BLOCK_SIZE);
}

static gboolean
read_bare (const guint8 *rom, gsize size, guint8 *window, GError **error)
{
    const Mapping *best = NULL;

    for (gsize i = 0; i < G_N_ELEMENTS (mappings); i++) {
        const Mapping *mapping = &mappings[i];
        int lead;

        if (mapping->size != size)
            continue;
        lead = best ? score_mapping (mapping, rom) - score_mapping (best, rom) : 1;
        if (lead >= 0)
            best = lead > 0 ? mapping : &undecided_16k;
    }
    if (best)
        return map_rom (best, rom, window);
    if (size > A5200_CARTRIDGE_SIZE && size % BLOCK_SIZE == 0)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("A cartridge of %zu KB needs bank switching, which Tilespool does not "
                        "emulate. Use one of up to 32 KB."),
                     size / 1024);
    return fail (error, TILESPOOL_ERROR_INPUT,
                 _ ("The file's size in bytes is %zu, but a 5200 cartridge is 4, 8, 16 or 32 KB. "
                    "Use a complete image of a cartridge without bank switching."),
                 size);
}

static gboolean
read_car (const CarHeader *header, const guint8 *rom, gsize size, guint8 *window, GError **error)
{
    guint32 type = GUINT32_FROM_BE (header->type);
    const Mapping *mapping = NULL;

    for (gsize i = 0; i < G_N_ELEMENTS (mappings); i++)
        if (mappings[i].type == type)
            mapping = &mappings[i];
    if (!mapping)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The header gives cartridge type %u, which is bank-switched or not for "
                        "the 5200. Use a cartridge of type 4, 6, 16, 19 or 20."),
                     type);
    if (size != mapping->size)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The header gives cartridge type %u, whose size in bytes is %zu, but the "
                        "size of what follows is %zu. Export or copy the file again."),
                     type, mapping->size, size);
    if (checksum (rom, size) != GUINT32_FROM_BE (header->checksum))
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The cartridge does not match the checksum in its header, so the file "
                        "is damaged. Export or copy it again."));
    return map_rom (mapping, rom, window);
}

gboolean
a5200_cartridge_read (GBytes *image, guint8 *window, GError **error)
{
    gsize size;
    const guint8 *data = g_bytes_get_data (image, &size);
    CarHeader header;

    if (size < sizeof header || memcmp (data, CAR_START, sizeof CAR_START - 1) != 0)
        return read_bare (data, size, window, error);
    memcpy (&header, data, sizeof header);
    return read_car (&header, data + sizeof header, size - sizeof header, window, error);
}

GBytes *
a5200_car_from_rom (GBytes *rom)
{
    gsize size;
    const guint8 *data = g_bytes_get_data (rom, &size);

    g_return_val_if_fail (size == A5200_CARTRIDGE_SIZE, NULL);

    CarHeader header = { CAR_MAGIC, GUINT32_TO_BE (TYPE_32K),
                         GUINT32_TO_BE (checksum (data, size)) };
    GByteArray *car = g_byte_array_new ();

    g_byte_array_append (car, (const guint8 *) &header, sizeof header);
    g_byte_array_append (car, data, size);
    return g_byte_array_free_to_bytes (car);
}

guint16
a5200_cartridge_start (const guint8 *window)
{
    return read_word (window + A5200_CARTRIDGE_SIZE - 2);
}
