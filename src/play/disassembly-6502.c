#include "base/bytes.h"
#include "machines/a5200/opcodes6502.h"
#include "play/disassembly.h"

/* By Operation. */
static const char names[] =
    "adc alr anc and ane arr bit cmp cpx cpy eor las lax lda ldx ldy nop ora sbc "
    "sbx bcc bcs beq bmi bne bpl bvc bvs brk jsr rti rts pha php pla plp jam "
    "clc cld cli clv sec sed sei dex dey inx iny tax tay tsx txa txs tya "
    "asl dec inc lsr rol ror dcp isc rla rra slo sre "
    "jmp sax sha shx shy sta stx sty tas";

G_STATIC_ASSERT (sizeof names / 4 == TAS + 1);

static const struct {
    const char *before;
    const char *after;
} forms[] = {
    [IMP] = { "", "" },    [IMM] = { " #", "" },    [ZP] = { " ", "" },      [ZPX] = { " ", ",x" },
    [ZPY] = { " ", ",y" }, [ABS] = { " ", "" },     [ABX] = { " ", ",x" },   [ABY] = { " ", ",y" },
    [IND] = { " (", ")" }, [IZX] = { " (", ",x)" }, [IZY] = { " (", "),y" },
};

/* Small numbers are named only exactly, since many labels are constants. */
static char *
dup_zero_page (const Symbols *symbols, guint8 address)
{
    g_autofree char *name = symbols_dup_name (symbols, address);

    return name && !strchr (name, '+') ? g_steal_pointer (&name)
                                       : g_strdup_printf ("$%02X", address);
}

char *
disassemble_6502 (const Executed *instruction, const Symbols *symbols)
{
    const guint8 *code = instruction->code;
    const Operation operation = opcodes[code[0]].operation;
    const gboolean is_branch = operation >= BCC && operation <= BVS;
    Addressing addressing = opcodes[code[0]].addressing;
    g_autofree char *operand = NULL;

    if (is_branch || operation == JSR)
        addressing = ABS;
    if (addressing == IMP || operation == BRK)
        return g_strndup (&names[(gsize) 4 * operation], 3);
    if (addressing == IMM)
        operand = g_strdup_printf ("$%02X", code[1]);
    else if (addressing < ABS || addressing > IND)
        operand = dup_zero_page (symbols, code[1]);
    else
        operand = disassembly_dup_address (
            symbols, is_branch ? instruction->address + 2 + (gint8) code[1] : read_word (code + 1));
    return g_strdup_printf ("%.3s%s%s%s", &names[(gsize) 4 * operation], forms[addressing].before,
                            operand, forms[addressing].after);
}
