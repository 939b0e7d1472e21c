#include "machines/zx81/expansion.h"

#include "machines/zx81/charset.h"

#define ADD_ONS_WITH_LOW_RAM (ADD_ON_UDG | ADD_ON_JOYSTICK | ADD_ON_WRX)

#define CHROMA_RAM_SIZE 0x4000

enum {
    PORT_CHROMA = 0x7FEF,
    CHROMA_ABSENT = 0x20,  /* when read */
    CHROMA_BY_CELL = 0x10, /* these two when written */
    CHROMA_BORDER = 0x0F,

    /* Boards differ over A4, so programs also use DF and 1F. */
    PORT_AY_MASK = 0xEF,
    PORT_AY_SELECT = 0xCF,
    PORT_AY_WRITE = 0x0F,

    PORT_ZXPAND = 0xE007,
    ZXPAND_PING = 0xAA,
    ZXPAND_PONG = 0x55,
    ZXPAND_READ_STICK = 0xA0,
    ZXPAND_STICK_AT_REST = 0xF9,
};

static void
add_ram (Zx81 *zx, guint address, guint size, GRand *noise)
{
    for (guint i = address; i < address + size; i++) {
        zx->memory[i] = g_rand_int (noise);
        zx->banks[i / ULA_BANK_SIZE] = i - i % ULA_BANK_SIZE;
    }
}

void
expansion_plug_in (Zx81 *zx, AddOns add_ons, GRand *noise)
{
    zx->add_ons = add_ons;
    if (add_ons & ADD_ONS_WITH_LOW_RAM) {
        add_ram (zx, ZX81_ROM_SIZE, ZX81_RAM_ADDRESS - ZX81_ROM_SIZE, noise);
        zx->rom_end = ZX81_ROM_SIZE;
    }
    if (add_ons & ADD_ON_CHROMA) {
        add_ram (zx, CHROMA_RAM_ADDRESS, CHROMA_RAM_SIZE, noise);
        television_use_colour (&zx->tv);
    }
    /* A Chroma's character RAM is the upper half of its colour RAM. */
    if (add_ons & ADD_ON_CHROMA && add_ons & ADD_ON_UDG)
        zx->banks[G_N_ELEMENTS (zx->banks) - 1] = ZX81_ROM_SIZE;
    zx->zxpand_answer = 0xFF;
    ay_init (&zx->ay);
}

guint8
expansion_read_port (const Zx81 *zx, guint16 port)
{
    if (zx->add_ons & ADD_ON_CHROMA && port == PORT_CHROMA)
        return 0xFF ^ CHROMA_ABSENT;
    if (zx->add_ons & ADD_ON_JOYSTICK && port == PORT_ZXPAND)
        return zx->zxpand_answer;
    return 0xFF;
}

static guint8
ask_zxpand (guint8 command, MachineKeys keys)
{
    /* The stick's keys are in the order of the answer's bits 3 to 7. */
    guint8 pushed = keys >> ZX81_N_KEYBOARD_KEYS << 3;

    switch (command) {
    case ZXPAND_PING:
        return 0xF0;
    case ZXPAND_PONG:
        return 0x0F;
    case ZXPAND_READ_STICK:
        return ZXPAND_STICK_AT_REST & ~pushed;
    default:
        return 0xFF;
    }
}

void
expansion_write_port (Zx81 *zx, gint64 now, guint16 port, guint8 value)
{
    if (zx->add_ons & ADD_ON_CHROMA && port == PORT_CHROMA) {
        zx->chroma_mode = value;
        zx->tv.border = value & CHROMA_ON ? value & CHROMA_BORDER : CHROMA_WHITE;
    } else if (zx->add_ons & ADD_ON_JOYSTICK && port == PORT_ZXPAND) {
        zx->zxpand_answer = ask_zxpand (value, zx->keys);
    } else if (zx->add_ons & ADD_ON_AY && (port & PORT_AY_MASK) == PORT_AY_SELECT) {
        zx->ay.selected = value;
    } else if (zx->add_ons & ADD_ON_AY && (port & PORT_AY_MASK) == PORT_AY_WRITE) {
        ay_write (&zx->ay, now, value);
    }
}

/* A byte that becomes part of the picture. */
static inline guint8
show (Zx81 *zx, guint16 address)
{
    guint16 decoded = ula_decode (zx, address);

    if (zx->watch.strict.on && decoded >= zx->rom_end)
        strict_show_table (&zx->watch.strict, decoded, decoded - decoded % ULA_BANK_SIZE);
    return zx->memory[decoded];
}

/* Where this line of @code lies in a table of 128 glyphs, of which the last 64 are the inverses. */
static inline guint
offset_among_128 (const Zx81 *zx, guint8 code)
{
    return ((code & ZX81_INVERSE) >> 1 | (code & 0x3F)) * ZX81_GLYPH_SIZE + zx->glyph_row;
}

/* Real RAM at 2000h is wired either for glyphs or for a bitmap. With both add-ons ours is whichever
 * the program is drawing. */
static inline guint8
fetch_pixels (Zx81 *zx, CharacterFetch fetch)
{
    gboolean has_wrx = (zx->add_ons & ADD_ON_WRX) != 0;
    guint8 register_i = fetch.refresh >> 8;

    if (zx->add_ons & ADD_ON_UDG && ula_is_low_page (register_i) && !(has_wrx && fetch.is_bitmap)) {
        guint8 code = register_i & 1 ? fetch.code : fetch.code & ~ZX81_INVERSE;

        return show (zx, (register_i & 0xFE) << 8 | offset_among_128 (zx, code));
    }
    if (!has_wrx || ula_decode (zx, fetch.refresh) < zx->rom_end)
        return ula_glyph_line (ula_rom_glyphs (zx, register_i), fetch.code);
    /* Text comes out as rubbish, which is no mistake in a game that is asking whether it does. */
    return fetch.is_bitmap ? show (zx, fetch.refresh) : ula_peek (zx, fetch.refresh);
}

static inline guint8
fetch_attribute (Zx81 *zx, CharacterFetch fetch)
{
    if (!(zx->chroma_mode & CHROMA_ON))
        return CHROMA_WHITE << 4;
    return show (zx, CHROMA_RAM_ADDRESS |
                         (zx->chroma_mode & CHROMA_BY_CELL ? fetch.address
                                                           : offset_among_128 (zx, fetch.code)));
}

void
expansion_draw (Zx81 *zx, CharacterFetch fetch)
{
    guint8 pixels = fetch_pixels (zx, fetch);

    television_draw (&zx->tv, zx->cpu.clock, fetch.code & ZX81_INVERSE ? ~pixels : pixels);
    if (zx->add_ons & ADD_ON_CHROMA)
        television_colour (&zx->tv, zx->cpu.clock, fetch_attribute (zx, fetch));
}
