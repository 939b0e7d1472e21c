#include "link/references.h"

#include "base/bytes.h"

#define N_ADDRESSES 0x10000

/* 6502 code loads a pointer's two bytes separately, with a store between the loads. */
#define MOST_LOADS_APART 5

static gboolean
is_z80_word_load (guint8 opcode)
{
    return opcode == 0x01 || opcode == 0x11 || opcode == 0x21; /* LD BC, DE or HL */
}

static gboolean
is_6502_byte_load (guint8 opcode)
{
    return opcode == 0xA0 || opcode == 0xA2 || opcode == 0xA9; /* LDY, LDX or LDA # */
}

/* Notes what the instruction at @code loads. @size bytes may be read. */
static void
note_loads (guint8 *references, Cpu cpu, const guint8 *code, guint size)
{
    if (cpu == CPU_Z80) {
        if (size > 2 && is_z80_word_load (code[0]))
            references[read_word (code + 1)] = REFERENCE_LOAD;
        return;
    }
    if (!is_6502_byte_load (code[0]))
        return;
    for (guint next = 2; next <= MOST_LOADS_APART && next + 1 < size; next++) {
        if (is_6502_byte_load (code[next])) {
            references[code[1] | code[next + 1] << 8] = REFERENCE_LOAD;
            references[code[1] << 8 | code[next + 1]] = REFERENCE_LOAD;
        }
    }
}

guint8 *
references_find (const ProgramImage *image, guint skip, guint skip_end)
{
    guint8 *references = g_malloc0 (N_ADDRESSES);

    for (guint at = image->origin; at + 1 < image->end; at++) {
        const guint8 *code = program_image_at (image, at);

        if (at + 1 >= skip && at < skip_end)
            continue;
        references[read_word (code)] = MAX (references[read_word (code)], REFERENCE_WORD);
        note_loads (references, image->cpu, code, image->end - at);
    }
    return references;
}

guint
references_measure_table (const ProgramImage *image, const GArray *addresses, guint table)
{
    guint count = 0;

    while (count < addresses->len && table + 2 * count + 1 < image->end &&
           read_word (program_image_at (image, table + 2 * count)) ==
               g_array_index (addresses, guint, count))
        count++;
    return count;
}

guint
references_longest_table (const ProgramImage *image, const GArray *addresses)
{
    guint longest = 0;

    for (guint at = image->origin; at < image->end; at++) {
        guint length = references_measure_table (image, addresses, at);

        longest = MAX (longest, length);
    }
    return longest;
}
