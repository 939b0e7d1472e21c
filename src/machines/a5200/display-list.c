#include "machines/a5200/display-list.h"

#include "base/bytes.h"

#include <glib/gi18n-lib.h>

#define MODE_MASK 0x0F
#define MODE_BLANK 0
#define MODE_JUMP 1
#define LOAD_ADDRESS 0x40 /* on a jump: wait for the next frame */

static guint
count_lines (guint8 instruction)
{
    static const guint8 mode_lines[] = { 0, 1, 8, 10, 8, 16, 8, 16, 8, 4, 4, 2, 1, 2, 1, 1 };

    if ((instruction & MODE_MASK) == MODE_BLANK)
        return (instruction >> 4 & 7) + 1;
    return mode_lines[instruction & MODE_MASK];
}

static gboolean
has_address (guint8 instruction)
{
    guint mode = instruction & MODE_MASK;

    return mode == MODE_JUMP || (mode != MODE_BLANK && instruction & LOAD_ADDRESS);
}

GArray *
display_list_read (const guint8 *memory, gsize size, guint16 address)
{
    GArray *runs = g_array_new (FALSE, FALSE, sizeof (ListRun));
    ListRun run = { .address = address };

    while (run.address + sizeof run.bytes <= size) {
        memcpy (run.bytes, memory + run.address, sizeof run.bytes);
        run.n_bytes = has_address (run.bytes[0]) ? 3 : 1;
        run.repeats = 1;
        while (run.n_bytes == 1 && run.address + run.repeats < size &&
               memory[run.address + run.repeats] == run.bytes[0])
            run.repeats++;
        run.n_lines = run.repeats * count_lines (run.bytes[0]);
        g_array_append_val (runs, run);
        if ((run.bytes[0] & MODE_MASK) == MODE_JUMP)
            break;
        run.address += run.repeats * run.n_bytes;
        run.first_line += run.n_lines;
    }
    return runs;
}

gsize
display_list_size (const GArray *runs)
{
    gsize size = 0;

    for (guint i = 0; i < runs->len; i++)
        size += g_array_index (runs, ListRun, i).repeats * g_array_index (runs, ListRun, i).n_bytes;
    return size;
}

char *
list_run_dup_meaning (const ListRun *run)
{
    guint mode = run->bytes[0] & MODE_MASK;
    guint target = read_word (run->bytes + 1);

    if (mode == MODE_BLANK)
        return g_strdup (_ ("Blank"));
    if (mode == MODE_JUMP)
        return g_strdup_printf (run->bytes[0] & LOAD_ADDRESS ? _ ("Wait, then go to $%04X")
                                                             : _ ("Go to $%04X"),
                                target);
    if (run->n_bytes > 1)
        return g_strdup_printf (_ ("Mode %X, from $%04X"), mode, target);
    return g_strdup_printf (_ ("Mode %X"), mode);
}
