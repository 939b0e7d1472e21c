/* An opcode's bits are xxyyyzzz, and the top two of y are p. Each instruction has a template in
 * which a capital letter stands for an operand. */
#include "base/bytes.h"
#include "play/disassembly.h"

enum {
    PREFIX_BITS = 0xCB,
    PREFIX_IX = 0xDD,
    PREFIX_EXTRA = 0xED,
    PREFIX_IY = 0xFD,
    OP_HALT = 0x76,
    IN_MEMORY = 6, /* in place of a register's number */
};

typedef struct {
    const Executed *instruction;
    const Symbols *symbols;
    const char *pair; /* hl, ix or iy */
    gboolean is_indexed;
    gboolean has_cell; /* so h and l are themselves, whatever the prefix */
    guint8 opcode;
    guint next; /* the first byte of the code that has not been used */
    GString *text;
} Decoder;

/* clang-format off */
/* For x = 0 and x = 3: by z, and then by y if they differ. */
static const char *const templates[2][8] = {
    { "nop|ex af,af'|djnz J|jr J|jr nz,J|jr z,J|jr nc,J|jr c,J",
      "ld P,W|add H,P",
      "ld (bc),a|ld a,(bc)|ld (de),a|ld a,(de)|ld (W),H|ld H,(W)|ld (W),a|ld a,(W)",
      "inc P|dec P", "inc Y", "dec Y", "ld Y,N",
      "rlca|rrca|rla|rra|daa|cpl|scf|ccf" },
    { "ret C",
      "pop bc|ret|pop de|exx|pop H|jp (H)|pop af|ld sp,H",
      "jp C,W",
      "jp W|?|out (N),a|in a,(N)|ex (sp),H|ex de,hl|di|ei",
      "call C,W",
      "push bc|call W|push de|?|push H|?|push af|?",
      "AN", "rst R" },
};

/* After ED: for x = 1, and for the block instructions. */
static const char *const extra_templates[2][8] = {
    { "in Y,(c)", "out (c),Y", "sbc hl,P|adc hl,P", "ld (W),P|ld P,(W)", "neg", "retn|reti",
      "im 0|im 0|im 1|im 2", "ld i,a|ld r,a|ld a,i|ld a,r|rrd|rld|?|?" },
    { "ldi|ldd|ldir|lddr", "cpi|cpd|cpir|cpdr", "ini|ind|inir|indr", "outi|outd|otir|otdr" },
};
/* clang-format on */

/* The choices repeat if there are too few for @index. */
static char *
dup_choice (const char *choices, guint index)
{
    g_auto (GStrv) list = g_strsplit (choices, "|", -1);

    return g_strdup (list[index % g_strv_length (list)]);
}

static void
add_taken (Decoder *decoder, char *text)
{
    g_string_append (decoder->text, text);
    g_free (text);
}

static guint8
take_byte (Decoder *decoder)
{
    return decoder->instruction->code[decoder->next++];
}

static void
add_register (Decoder *decoder, guint number)
{
    const char letter = "bcdehl.a"[number];

    if (number == IN_MEMORY && decoder->is_indexed)
        g_string_append_printf (decoder->text, "(%s%+d)", decoder->pair,
                                (gint8) take_byte (decoder));
    else if (number == IN_MEMORY)
        g_string_append (decoder->text, "(hl)");
    else if ((letter == 'h' || letter == 'l') && decoder->is_indexed && !decoder->has_cell)
        g_string_append_printf (decoder->text, "%s%c", decoder->pair, letter);
    else
        g_string_append_c (decoder->text, letter);
}

static void
add_operand (Decoder *decoder, char letter)
{
    const guint y = decoder->opcode >> 3 & 7;
    const guint8 *code = decoder->instruction->code + decoder->next;

    if (letter == 'Y' || letter == 'Z')
        add_register (decoder, letter == 'Y' ? y : decoder->opcode & 7);
    else if (letter == 'H' || (letter == 'P' && y / 2 == 2))
        g_string_append (decoder->text, decoder->pair);
    else if (letter == 'P')
        add_taken (decoder, dup_choice ("bc|de||sp", y / 2));
    else if (letter == 'C')
        add_taken (decoder, dup_choice ("nz|z|nc|c|po|pe|p|m", y));
    else if (letter == 'A')
        add_taken (decoder, dup_choice ("add a,|adc a,|sub |sbc a,|and |xor |or |cp ", y));
    else if (letter == 'S')
        add_taken (decoder, dup_choice ("rlc|rrc|rl|rr|sla|sra|sll|srl", y));
    else if (letter == 'B')
        g_string_append_printf (decoder->text, "%u", y);
    else if (letter == 'N' || letter == 'R')
        g_string_append_printf (decoder->text, "$%02X", letter == 'N' ? *code : 8 * y);
    else if (letter == 'W')
        add_taken (decoder, disassembly_dup_address (decoder->symbols, read_word (code)));
    else if (letter == 'J')
        add_taken (decoder, disassembly_dup_address (decoder->symbols,
                                                     decoder->instruction->address + decoder->next +
                                                         1 + (gint8) *code));
    else
        g_string_append_c (decoder->text, letter);
}

static char *
dup_extra_template (guint8 opcode)
{
    const guint x = opcode >> 6, y = opcode >> 3 & 7, z = opcode & 7;

    if (x == 1)
        return dup_choice (extra_templates[0][z], y);
    return x == 2 && y >= 4 && z < 4 ? dup_choice (extra_templates[1][z], y) : g_strdup ("?");
}

static char *
dup_template (Decoder *decoder)
{
    const guint8 opcode = decoder->opcode;
    const guint x = opcode >> 6, y = opcode >> 3 & 7, z = opcode & 7;

    if (opcode == PREFIX_EXTRA && !decoder->is_indexed)
        return dup_extra_template (decoder->opcode = take_byte (decoder));
    if (opcode == PREFIX_BITS) {
        /* With an index register, the displacement comes before the opcode. */
        decoder->opcode = decoder->is_indexed ? (decoder->instruction->code[3] & ~7) | IN_MEMORY
                                              : take_byte (decoder);
        return dup_choice ("S Z|bit B,Z|res B,Z|set B,Z", decoder->opcode >> 6);
    }
    if (x == 1) {
        decoder->has_cell = y == IN_MEMORY || z == IN_MEMORY;
        return g_strdup (opcode == OP_HALT ? "halt" : "ld Y,Z");
    }
    return x == 2 ? g_strdup ("AZ") : dup_choice (templates[x / 3][z], y);
}

char *
disassemble_z80 (const Executed *instruction, const Symbols *symbols)
{
    const guint8 first = instruction->code[0];
    Decoder decoder = { instruction, symbols, "hl", .text = g_string_new (NULL) };
    g_autofree char *template = NULL;

    if (first == PREFIX_IX || first == PREFIX_IY) {
        decoder.pair = first == PREFIX_IX ? "ix" : "iy";
        decoder.is_indexed = TRUE;
        decoder.next++;
    }
    decoder.opcode = take_byte (&decoder);
    template = dup_template (&decoder);
    for (const char *letter = template; *letter; letter++)
        add_operand (&decoder, *letter);
    return g_string_free (decoder.text, FALSE);
}
