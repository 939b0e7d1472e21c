#include "link/computer.h"

#include "base/bytes.h"
#include "codecs/codec.h"
#include "machines/a5200/board.h"
#include "machines/a5200/cartridge.h"
#include "machines/a800/xex.h"

#define CONSOLE_DLI_VECTOR 0x0206
#define COMPUTER_DLI_VECTOR 0x0200

/* machines/a800/setup.s, which ends each assembly, and itself ends with its size. */
enum {
    SETUP_ADDRESS = 0x3000,
    SETUP_MAKE_ROOM = 0,
    SETUP_START = 3,
    SETUP_LAST_ADDRESS = 6,
};

/* The -moved.bin build has them where a computer does. */
void
computer_place_chips (Section *sections, gboolean is_computer)
{
    static const guint16 addresses[N_CHIP_SECTIONS][2] = {
        { BOARD_GTIA, COMPUTER_GTIA },
        { BOARD_POKEY, COMPUTER_POKEY },
        { CONSOLE_DLI_VECTOR, COMPUTER_DLI_VECTOR },
    };

    for (guint i = 0; i < N_CHIP_SECTIONS; i++)
        sections[i] = (Section){ addresses[i][TRUE] - addresses[i][FALSE], addresses[i][FALSE],
                                 addresses[i][is_computer] };
}

GBytes *
computer_file_new (GBytes *assembly, const GByteArray *program)
{
    const guint8 *end =
        (const guint8 *) g_bytes_get_data (assembly, NULL) + g_bytes_get_size (assembly);
    const gsize setup_size = read_word (end - 2), size = program->len + CODEC_LOOKAHEAD;
    g_autofree guint8 *setup = g_memdup2 (end - setup_size, setup_size);
    g_autofree guint8 *padded = memcpy (g_malloc0 (size), program->data, program->len);
    GByteArray *file = g_byte_array_new ();

    write_word (setup + SETUP_LAST_ADDRESS, A5200_CARTRIDGE_ADDRESS + size - 1);
    xex_append_segment (file, (XexSegment){ SETUP_ADDRESS, setup_size, setup });
    xex_append_word (file, XEX_INITAD, SETUP_ADDRESS + SETUP_MAKE_ROOM);
    xex_append_segment (file, (XexSegment){ A5200_CARTRIDGE_ADDRESS, size, padded });
    xex_append_word (file, XEX_RUNAD, SETUP_ADDRESS + SETUP_START);
    return g_byte_array_free_to_bytes (file);
}
