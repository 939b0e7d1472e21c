/* Moves a decoder to where an engine needs it. Each is assembled twice: with its code and scratch
 * in page 0x10, then with the code a page higher and the scratch two. So the bytes that differ are
 * the high bytes of addresses, and the difference tells of which kind. */
#include "base/bytes.h"
#include "base/resource.h"
#include "codecs/codec.h"

#define ASSEMBLED_AT 0x1000
#define CODE_MOVED 1
#define SCRATCH_MOVED 2

void
codec_append_decoder (const Codec *codec, Cpu cpu, guint16 address, guint16 scratch,
                      GByteArray *program)
{
    static const char *const cpus[N_CPUS] = { [CPU_Z80] = "z80", [CPU_6502] = "6502" };
    g_autofree char *name = g_strdup_printf ("codecs/%s-%s.bin", codec->decoder, cpus[cpu]);
    g_autofree char *moved_name =
        g_strdup_printf ("codecs/%s-%s-moved.bin", codec->decoder, cpus[cpu]);
    g_autoptr (GBytes) bytes = resource_bytes (name);
    g_autoptr (GBytes) moved_bytes = resource_bytes (moved_name);
    gsize size;
    const guint8 *moved = g_bytes_get_data (moved_bytes, &size);
    guint8 *code;

    g_assert (scratch % 256 == 0);
    g_byte_array_append (program, g_bytes_get_data (bytes, NULL), size);
    code = program->data + program->len - size;
    for (gsize i = 1; i < size; i++) {
        if (moved[i] - code[i] == SCRATCH_MOVED)
            code[i] += (scratch - ASSEMBLED_AT) / 256;
        else if (moved[i] - code[i] == CODE_MOVED)
            write_word (code + i - 1, read_word (code + i - 1) - ASSEMBLED_AT + address);
    }
}
