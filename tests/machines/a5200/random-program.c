#include "random-program.h"

#include "machines/a5200/board.h"

#include <string.h>

enum {
    FRAME_COUNT = 0x80,
    IRQ_VECTOR = 0x0200,
    VBI_VECTOR = 0x0202,
    DLI_VECTOR = 0x0206,
    SCREEN = 0x0480,
    OBJECTS = 0x0800, /* and the font */
    LIST = 0x1000,
    CARTRIDGE = 0x4000,
    DLI_HANDLER = 0x7000,
    VBI_HANDLER = 0x7200,
    IRQ_HANDLER = 0x7400,
    LIST_SOURCE = 0x8000,
    CARTRIDGE_SIZE = 0x8000,
    LIST_SIZE = 0x80,
};

typedef struct {
    GRand *random;
    guint8 *rom;
    int address;
} Writer;

#define WORD(address) (guint8) (address), (guint8) ((address) >> 8)
#define EMIT(writer, ...)                                                                          \
    emit (writer, (const guint8[]){ __VA_ARGS__ }, sizeof ((const guint8[]){ __VA_ARGS__ }))

static int
below (Writer *writer, int end)
{
    return g_rand_int_range (writer->random, 0, end);
}

static void
emit (Writer *writer, const guint8 *bytes, gsize size)
{
    memcpy (&writer->rom[writer->address - CARTRIDGE], bytes, size);
    writer->address += size;
}

static void
emit_poke (Writer *writer, int address, guint8 value)
{
    EMIT (writer, 0xa9, value, 0x8d, WORD (address)); /* LDA #, STA */
}

static void
emit_word_poke (Writer *writer, int address, int value)
{
    emit_poke (writer, address, value);
    emit_poke (writer, address + 1, value >> 8);
}

/* Mostly something that ANTIC reads. */
static int
choose_ram (Writer *writer)
{
    static const struct {
        int start, size;
    } areas[] = { { LIST, LIST_SIZE }, { SCREEN, 0x100 }, { OBJECTS, 0x700 }, { 0x2000, 0x1000 } };
    int area = below (writer, G_N_ELEMENTS (areas));

    return areas[area].start + below (writer, areas[area].size);
}

static void
emit_chip_write (Writer *writer)
{
    static const guint16 chips[] = { BOARD_GTIA, BOARD_GTIA + 16, BOARD_ANTIC, BOARD_POKEY };
    int address = chips[below (writer, G_N_ELEMENTS (chips))] + below (writer, 16);
    guint8 value = below (writer, 0x100);

    if (address == BOARD_ANTIC + ANTIC_NMIEN)
        value |= 0x40; /* the waiting loops need vertical blank */
    else if (address == BOARD_ANTIC + ANTIC_DMACTL && below (writer, 4))
        value = (value & 0x1c) | (0x21 + below (writer, 2));
    emit_poke (writer, address, value);
}

/* These may be anywhere, and leave Y alone. */
static void
emit_instruction (Writer *writer)
{
    static const guint16 readable[] = { BOARD_GTIA, BOARD_POKEY, BOARD_ANTIC };
    static const guint8 with_byte[] = {
        0x69, 0xe9, 0x49, 0xa2, 0x65, 0xb5, 0xb1, 0xa1, 0x24, 0x6b
    };
    static const guint8 with_word[] = { 0x8d, 0x9d, 0x99, 0xee, 0x1e, 0x6e, 0x7d, 0xf9, 0xdf };
    int ram = choose_ram (writer);
    int chip = readable[below (writer, G_N_ELEMENTS (readable))];
    int choice = below (writer, 0x100);

    chip += below (writer, 16);
    switch (below (writer, 12)) {
    case 0:
        emit_chip_write (writer);
        break;
    case 1:
        EMIT (writer, 0xad, WORD (chip), 0x8d, WORD (ram)); /* LDA, STA */
        break;
    case 2:
        EMIT (writer, choice % 2 ? 0x8d : 0xee, WORD (BOARD_ANTIC + ANTIC_WSYNC)); /* STA or INC */
        break;
    case 3:
        EMIT (writer, (choice & 0xe0) | 0x10, 1, 0xe8); /* any branch, over INX */
        break;
    case 4:
    case 5:
        EMIT (writer, with_byte[choice % sizeof with_byte], ram);
        break;
    default:
        EMIT (writer, with_word[choice % sizeof with_word], WORD (ram));
        break;
    }
}

static void
emit_main_piece (Writer *writer)
{
    int ram = choose_ram (writer);
    int count = below (writer, 0x100);

    switch (below (writer, 60)) {
    case 0: /* LDA, CMP, BEQ */
        EMIT (writer, 0xa5, FRAME_COUNT, 0xc5, FRAME_COUNT, 0xf0, -4);
        break;
    case 1: /* the same, but counting with INC */
        EMIT (writer, 0xa5, FRAME_COUNT, 0xee, WORD (ram), 0xc5, FRAME_COUNT, 0xf0, -7);
        break;
    case 2: /* LDA, CMP #, BCC */
        EMIT (writer, 0xad, WORD (BOARD_ANTIC + ANTIC_VCOUNT), 0xc9, count / 2, 0x90, -7);
        break;
    case 3:
    case 4:
    case 5:
    case 6: /* LDX #, INC,X, DEX, BNE */
        EMIT (writer, 0xa2, count, 0xfe, WORD (ram), 0xca, 0xd0, -6);
        break;
    case 7: /* CLI or SEI */
        EMIT (writer, count % 2 ? 0x58 : 0x78);
        break;
    case 8: /* a change of DMA on the line's last cycles: STA, BIT, and perhaps NOP */
        EMIT (writer, 0x8d, WORD (BOARD_ANTIC + ANTIC_WSYNC), 0x2c, 0, 0);
        if (count % 2)
            EMIT (writer, 0xea);
        emit_poke (writer, BOARD_ANTIC + ANTIC_DMACTL, count & 2 ? 0x3e : 0x22);
        break;
    case 9: /* a change to a player's byte as it is fetched: LDA, ASL, TAX, STA, BIT, INC,X */
        EMIT (writer, 0xad, WORD (BOARD_ANTIC + ANTIC_VCOUNT), 0x0a, 0xaa);
        EMIT (writer, 0x8d, WORD (BOARD_ANTIC + ANTIC_WSYNC), 0x2c, 0, 0);
        EMIT (writer, 0xfe, WORD (OBJECTS + 0x401 + count % 4 * 0x100));
        break;
    default:
        emit_instruction (writer);
        break;
    }
}

static void
emit_handler_body (Writer *writer)
{
    EMIT (writer, 0x8a, 0x48); /* TXA, PHA */
    for (int i = below (writer, 8); i > 0; i--)
        emit_instruction (writer);
    EMIT (writer, 0x68, 0xaa, 0x68, 0x40); /* PLA, TAX, PLA, RTI */
}

static void
emit_handlers (Writer *writer)
{
    writer->address = DLI_HANDLER;
    EMIT (writer, 0x48); /* PHA */
    emit_handler_body (writer);

    writer->address = IRQ_HANDLER;
    EMIT (writer, 0x48);
    emit_poke (writer, BOARD_POKEY + POKEY_IRQEN, 0);
    emit_poke (writer, BOARD_POKEY + POKEY_IRQEN, below (writer, 0x100) & 0xd4);
    emit_handler_body (writer);

    writer->address = VBI_HANDLER;
    EMIT (writer, 0x48, 0xe6, FRAME_COUNT); /* PHA, INC */
    emit_word_poke (writer, BOARD_ANTIC + ANTIC_DLISTL, LIST);
    emit_handler_body (writer);
}

static void
emit_list (Writer *writer)
{
    writer->address = LIST_SOURCE;
    while (writer->address < LIST_SOURCE + LIST_SIZE) {
        guint8 instruction = below (writer, 0x100);

        instruction &= below (writer, 0x100) | 0x4f;
        EMIT (writer, (instruction & 0x0f) == 1 ? instruction + 3 : instruction);
        if (instruction & 0x40 && instruction & 0x0f)
            EMIT (writer, WORD (SCREEN));
    }
}

static void
emit_setup (Writer *writer)
{
    static const guint8 dma[] = { 0x21, 0x22, 0x2e, 0x3d, 0x3e, 0x3e, 0x3f, 0x26 };

    writer->address = CARTRIDGE;
    EMIT (writer, 0x78, 0xa2, 0xff, 0x9a); /* SEI, LDX #, TXS */
    /* LDX #, LDA,X, STA,X, DEX, BPL */
    EMIT (writer, 0xa2, LIST_SIZE - 1, 0xbd, WORD (LIST_SOURCE), 0x9d, WORD (LIST), 0xca, 0x10, -9);
    emit_word_poke (writer, IRQ_VECTOR, IRQ_HANDLER);
    emit_word_poke (writer, VBI_VECTOR, VBI_HANDLER);
    emit_word_poke (writer, DLI_VECTOR, DLI_HANDLER);
    for (int reg = 0; reg < GTIA_CONSOL; reg++)
        emit_poke (writer, BOARD_GTIA + reg, below (writer, reg == GTIA_PRIOR ? 0x40 : 0x100));
    for (int reg = 0; reg < POKEY_AUDCTL; reg++)
        emit_poke (writer, BOARD_POKEY + reg, below (writer, 0x100));
    emit_poke (writer, BOARD_POKEY + POKEY_SKCTL, 0x22);
    emit_poke (writer, BOARD_POKEY + POKEY_IRQEN, below (writer, 0x100) & 0xc4);
    emit_poke (writer, BOARD_ANTIC + ANTIC_PMBASE, OBJECTS >> 8);
    emit_poke (writer, BOARD_ANTIC + ANTIC_CHBASE, OBJECTS >> 8);
    emit_word_poke (writer, BOARD_ANTIC + ANTIC_DLISTL, LIST);
    emit_poke (writer, BOARD_ANTIC + ANTIC_DMACTL, dma[below (writer, sizeof dma)]);
    emit_poke (writer, BOARD_ANTIC + ANTIC_NMIEN, 0xc0);
}

GBytes *
random_program_new (guint32 seed)
{
    static const guint8 quick_start[] = { 0xff, WORD (CARTRIDGE) };
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    Writer writer = { random, g_malloc0 (CARTRIDGE_SIZE) };

    emit_list (&writer);
    emit_handlers (&writer);
    emit_setup (&writer);

    int loop = writer.address;

    for (int i = below (&writer, 200); i > 0; i--)
        emit_main_piece (&writer);
    EMIT (&writer, 0x4c, WORD (loop)); /* JMP */
    writer.address = CARTRIDGE + CARTRIDGE_SIZE - sizeof quick_start;
    emit (&writer, quick_start, sizeof quick_start);
    return g_bytes_new_take (writer.rom, CARTRIDGE_SIZE);
}
