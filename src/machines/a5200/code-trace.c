#include "machines/a5200/code-trace.h"

#include "base/bytes.h"
#include "machines/a5200/cartridge.h"
#include "machines/a5200/opcodes6502.h"

#define WINDOW_END (A5200_CARTRIDGE_ADDRESS + A5200_CARTRIDGE_SIZE)
#define OPCODE_NOP 0xEA

/* Random bytes run for a few instructions before they go wrong. */
#define PENALTY 16

typedef struct {
    const guint8 *window;
    guint first_mapped;
    GArray *pending; /* of guint: addresses still to be followed */
    guint8 *seen;
    int score;
} Trace;

/* BRK counts too, since it is what a run of zeros decodes as. */
static gboolean
is_unlikely (guint8 opcode)
{
    Operation operation = opcodes[opcode].operation;

    return opcode % 4 == 3 || operation == BRK || operation == JAM || operation == SHX ||
           operation == SHY || (operation == NOP && opcode != OPCODE_NOP);
}

static gboolean
is_unmapped (const Trace *trace, guint address)
{
    return address >= A5200_CARTRIDGE_ADDRESS && address < trace->first_mapped;
}

static void
follow (Trace *trace, guint address)
{
    if (is_unmapped (trace, address))
        trace->score -= PENALTY;
    else if (address >= A5200_CARTRIDGE_ADDRESS && address + 3 <= WINDOW_END &&
             !trace->seen[address - A5200_CARTRIDGE_ADDRESS]) {
        trace->seen[address - A5200_CARTRIDGE_ADDRESS] = TRUE;
        g_array_append_val (trace->pending, address);
    }
}

static void
trace_instruction (Trace *trace, guint address)
{
    const guint8 *code = trace->window + (address - A5200_CARTRIDGE_ADDRESS);
    Operation operation = opcodes[*code].operation;
    Addressing addressing = opcodes[*code].addressing;
    gboolean has_word = operation == JSR || (addressing >= ABS && addressing <= IND);

    if (is_unlikely (*code)) {
        trace->score -= PENALTY;
        return;
    }
    trace->score++;
    if (operation == JSR || (operation == JMP && addressing == ABS))
        follow (trace, read_word (code + 1));
    else if (operation >= BCC && operation <= BVS)
        follow (trace, address + 2 + (gint8) code[1]);
    else if (has_word && operation < FIRST_MODIFYING && is_unmapped (trace, read_word (code + 1)))
        trace->score -= PENALTY;
    if (operation != JMP && operation != RTS && operation != RTI)
        follow (trace, address + (has_word ? 3 : addressing == IMP ? 1 : 2));
}

int
code_trace_score (const guint8 *window, guint first_mapped)
{
    g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (guint));
    g_autofree guint8 *seen = g_malloc0 (A5200_CARTRIDGE_SIZE);
    Trace trace = { window, first_mapped, pending, seen };

    follow (&trace, a5200_cartridge_start (window));
    for (guint i = 0; i < pending->len; i++)
        trace_instruction (&trace, g_array_index (pending, guint, i));
    return trace.score;
}
