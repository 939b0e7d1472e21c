/* Moves a decoder to where an engine needs it. */
#include "base/resource.h"
#include "codecs/codec.h"
#include "machines/relocation.h"

/* As in meson.build. The scratch moves by whole pages, so a decoder may use its high byte alone. */
#define ASSEMBLED_AT 0x1000
#define CODE_MOVED_BY 0x100
#define SCRATCH_MOVED_BY 0x200

void
codec_append_decoder (const Codec *codec, Cpu cpu, guint16 address, guint16 scratch,
                      GByteArray *program)
{
    static const char *const cpus[N_CPUS] = { [CPU_Z80] = "z80", [CPU_6502] = "6502" };
    const Section sections[] = { { CODE_MOVED_BY, ASSEMBLED_AT, address },
                                 { SCRATCH_MOVED_BY, ASSEMBLED_AT, scratch } };
    g_autofree char *name = g_strdup_printf ("codecs/%s-%s.bin", codec->decoder, cpus[cpu]);
    g_autofree char *moved_name =
        g_strdup_printf ("codecs/%s-%s-moved.bin", codec->decoder, cpus[cpu]);
    g_autoptr (GBytes) bytes = resource_bytes (name);
    g_autoptr (GBytes) moved = resource_bytes (moved_name);
    gsize size;
    const guint8 *plain = g_bytes_get_data (bytes, &size);

    g_assert (scratch % 256 == 0);
    g_byte_array_append (program, plain, size);
    relocate (program->data + program->len - size, plain, g_bytes_get_data (moved, NULL), size,
              sections, G_N_ELEMENTS (sections));
}
