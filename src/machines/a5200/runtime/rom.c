#include "machines/a5200/runtime/rom.h"

#include "machines/a5200/cartridge.h"
#include "machines/a5200/runtime/lettering.h"

#include <string.h>

#define ERASED 0xFF
#define RUNS_ON_PAL 0x02
#define SKIP_LOGO 0xFF

typedef struct {
    guint8 television;
    guint8 title[20]; /* in screen codes */
    guint8 year[2];
    guint8 start[2];
} Tail;

G_STATIC_ASSERT (A5200_ROM_CAPACITY + sizeof (Tail) == A5200_CARTRIDGE_SIZE);

void
a5200_patch (GByteArray *program, guint address, gconstpointer data, gsize size)
{
    memcpy (program->data + address - A5200_CARTRIDGE_ADDRESS, data, size);
}

guint16
a5200_end_address (const GByteArray *program)
{
    return GUINT16_TO_LE (A5200_CARTRIDGE_ADDRESS + program->len);
}

GBytes *
a5200_rom_new (GBytes *program, const char *title)
{
    g_autofree char *spelled = a5200_spell (title);
    gsize size;
    const guint8 *data = g_bytes_get_data (program, &size);
    guint8 *rom = g_malloc (A5200_CARTRIDGE_SIZE);
    Tail tail = {
        .television = RUNS_ON_PAL,
        .year = { 0, SKIP_LOGO },
        .start = { A5200_CARTRIDGE_ADDRESS & 0xFF, A5200_CARTRIDGE_ADDRESS >> 8 },
    };

    g_assert (size <= A5200_ROM_CAPACITY);
    for (gsize i = 0; i < sizeof tail.title && spelled[i]; i++)
        tail.title[i] = spelled[i] - ' ';
    memset (rom, ERASED, A5200_ROM_CAPACITY);
    memcpy (rom, data, size);
    memcpy (rom + A5200_ROM_CAPACITY, &tail, sizeof tail);
    return g_bytes_new_take (rom, A5200_CARTRIDGE_SIZE);
}
