#include "machines/zx81/ula.h"

#include "machines/zx81/charset.h"
#include "machines/zx81/expansion.h"
#include "machines/zx81/needs.h"
#include "machines/zx81/watch.h"

#include <string.h>

#define HSYNC_CLOCKS 16

/* Acknowledging INT restarts the line timer 4 clocks in, and the pulse comes 16 after that. */
#define INT_TO_HSYNC_CLOCKS 20

#define OPCODE_NOP 0x00

#define KEYS_PER_ROW 5
#define ROW_MASK 0x1F
#define PORT_EAR 0x80

void
ula_reset (Zx81 *zx, int hz)
{
    zx->cpu.halted = zx->stopped = zx->nmi_on = zx->nmi_pending = FALSE;
    zx->cpu.clock = zx->hsync_end = 0;
    zx->next_hsync = TV_CLOCKS_PER_LINE;
    zx->need = (Need){ NEED_NOTHING };
    television_init (&zx->tv, hz);
}

/* A14 alone chooses between the ROM and a 16K pack, which gives the echoes. */
void
ula_power_on (Zx81 *zx, const guint8 *rom, gsize ram_size, int hz)
{
    memset (zx, 0, sizeof *zx);
    memcpy (zx->memory, rom, ZX81_ROM_SIZE);
    memcpy (zx->memory + ZX81_ROM_SIZE, rom, ZX81_ROM_SIZE);
    zx->ram_size = ram_size;
    zx->rom_end = ZX81_RAM_ADDRESS;
    for (guint bank = 0; bank < G_N_ELEMENTS (zx->banks); bank++) {
        guint address = bank * ULA_BANK_SIZE;
        gboolean is_echo = address >= ZX81_RAM_ADDRESS + ram_size;

        zx->banks[bank] = zx->fetch_banks[bank] = is_echo ? address & 0x7FFF : address;
    }
    ula_reset (zx, hz);
}

/* Makes the horizontal pulses that start before @now. Nothing else happens unasked. */
static inline void
catch_up (Zx81 *zx, gint64 now)
{
    while (G_UNLIKELY (zx->next_hsync < now)) {
        television_line_pulse (&zx->tv, zx->next_hsync);
        if (!zx->tv.in_sync)
            zx->glyph_row = (zx->glyph_row + 1) % ZX81_GLYPH_SIZE;
        zx->nmi_pending |= zx->nmi_on;
        zx->hsync_end = zx->next_hsync + HSYNC_CLOCKS;
        zx->next_hsync += TV_CLOCKS_PER_LINE;
    }
}

/* NMI drives WAIT too. The CPU looks at WAIT in the second clock of a bus cycle. */
static inline void
begin_bus_cycle (Zx81 *zx)
{
    gint64 sampled = zx->cpu.clock + 1;

    if (!zx->nmi_on)
        return;
    catch_up (zx, sampled + 1);
    if (sampled < zx->hsync_end)
        zx->cpu.clock += zx->hsync_end - sampled;
}

static inline gboolean
is_character_fetch (guint16 address, guint8 opcode)
{
    return (address & 0x8000) && !(opcode & 0x40);
}

static inline guint8
peek_opcode (const Zx81 *zx, guint16 address)
{
    return zx->memory[ula_decode_fetch (zx, address)];
}

/* A WRX driver runs a row of blanks with interrupts off, since it needs R for an address. The ROM's
 * driver ends each row with an interrupt, and an ARX driver's row has every code different. */
static gboolean
is_bitmap_fetch (const Zx81 *zx, guint16 address)
{
    guint8 code = peek_opcode (zx, address);
    guint8 next = peek_opcode (zx, address + 1);

    return (code & ~ZX81_INVERSE) == ZX81_SPACE && !zx->cpu.iff1 &&
           ((next & ~ZX81_INVERSE) == ZX81_SPACE || !is_character_fetch (address, next));
}

static void
draw_with_add_ons (Zx81 *zx, guint16 address)
{
    guint16 refresh = zx->cpu.i << 8 | zx->cpu.r;

    expansion_draw (zx, (CharacterFetch){ address, peek_opcode (zx, address), refresh,
                                          is_bitmap_fetch (zx, address) });
}

static inline void
draw_character (Zx81 *zx, const guint8 *rom_glyphs, guint8 code)
{
    guint8 pixels = ula_glyph_line (rom_glyphs, code);

    television_draw (&zx->tv, zx->cpu.clock, code & ZX81_INVERSE ? ~pixels : pixels);
}

static inline void
note_fetch (Zx81 *zx, guint16 address)
{
    if (address < zx->rom_end && (zx->last_fetch >= zx->rom_end || address == FIRMWARE_LOST_IY ||
                                  address == FIRMWARE_NEEDS_BASIC))
        zx81_needs_enter_rom (zx, address);
    zx->last_fetch = address;
}

/* Some display drivers end a row with a JP in the echo. A Chroma's RAM would answer for its
 * operand, so an owner switches that RAM off for them. Here they simply work, unless colour is on.
 */
static inline gboolean
is_forgiven_operand (const Zx81 *zx, guint16 address)
{
    return G_UNLIKELY (address >= CHROMA_RAM_ADDRESS) &&
           (guint16) (address - zx->last_fetch) <= 2 && !(zx->chroma_mode & CHROMA_ON);
}

static guint8
read_memory (void *data, guint16 address)
{
    Zx81 *zx = data;

    begin_bus_cycle (zx);
    return is_forgiven_operand (zx, address) ? peek_opcode (zx, address) : ula_peek (zx, address);
}

static guint8
fetch_opcode (void *data, guint16 address)
{
    Zx81 *zx = data;
    guint8 value = peek_opcode (zx, address);

    begin_bus_cycle (zx);
    note_fetch (zx, address);
    if (!is_character_fetch (address, value))
        return value;

    guint8 register_i = zx->cpu.i;

    if ((register_i & 0xFE) != ZX81_FONT_PAGE)
        zx81_needs_draw (zx, register_i, is_bitmap_fetch (zx, address));
    if (zx->add_ons & ADD_ONS_OF_DISPLAY)
        draw_with_add_ons (zx, address);
    else
        draw_character (zx, ula_rom_glyphs (zx, register_i), value);
    zx->drawing = TRUE;
    return OPCODE_NOP;
}

static void
write_memory (void *data, guint16 address, guint8 value)
{
    Zx81 *zx = data;

    begin_bus_cycle (zx);
    if (ula_decode (zx, address) >= zx->rom_end)
        zx->memory[ula_decode (zx, address)] = value;
}

static guint8
fetch_watched (void *data, guint16 address)
{
    zx81_watch_read (data, address, TRUE);
    return fetch_opcode (data, address);
}

static guint8
read_watched (void *data, guint16 address)
{
    zx81_watch_read (data, address, FALSE);
    return read_memory (data, address);
}

static void
write_watched (void *data, guint16 address, guint8 value)
{
    zx81_watch_write (data, address, value);
    write_memory (data, address, value);
}

/* Returns the time of the access. */
static gint64
begin_port_cycle (Zx81 *zx)
{
    begin_bus_cycle (zx);
    catch_up (zx, zx->cpu.clock);
    return zx->cpu.clock;
}

gboolean
ula_is_ear_high (Zx81 *zx, gint64 now)
{
    Zx81Ear *ear = &zx->ear;
    gint64 ticks = (now - ear->start_clock) * SIGNAL_TICKS_PER_SECOND / ZX81_CLOCK_HZ;

    while (ear->level_end <= ticks && ear->n_begun < ear->signal->len)
        ear->level_end += g_array_index (ear->signal, guint32, ear->n_begun++);
    return ticks < ear->level_end && ear->n_begun % 2 == 0;
}

static guint8
read_port (void *data, guint16 port)
{
    Zx81 *zx = data;
    gint64 now = begin_port_cycle (zx);
    guint8 held = 0;

    if (port & 1)
        return expansion_read_port (zx, port);
    if (!zx->nmi_on) {
        television_hold_sync (&zx->tv, now);
        zx->glyph_row = 0;
        zx81_needs_read_port (zx, zx->cpu.pc);
    }
    for (int row = 0; row < 8; row++)
        if (!(port & 0x100 << row))
            held |= zx->keys >> row * KEYS_PER_ROW & ROW_MASK;
    if (zx->ear.signal && ula_is_ear_high (zx, now))
        held |= PORT_EAR;
    /* Bit 5 is not connected. */
    return (zx->tv.hz == 50 ? 0x7F : 0x3F) ^ held;
}

static void
write_port (void *data, guint16 port, guint8 value)
{
    Zx81 *zx = data;
    gint64 now = begin_port_cycle (zx);

    television_release_sync (&zx->tv, now);
    if (!(port & 2)) {
        zx->nmi_on = FALSE;
    } else if (!(port & 1)) {
        zx->nmi_on = TRUE;
        zx->nmi_pending |= now < zx->hsync_end;
    } else {
        expansion_write_port (zx, now, port, value);
    }
}

/* INT is wired to A6, so it follows the refresh address: R as it was before the last fetch. */
static inline gboolean
is_int_low (guint8 register_r)
{
    return !((register_r - 1) & 0x40);
}

/* Most of what a ZX81 executes is characters. This runs those that follow one, without the CPU,
 * for as long as no pulse or interrupt can come between them. */
static void
draw_rest_of_row (Zx81 *zx)
{
    Z80 *cpu = &zx->cpu;
    const guint8 *rom_glyphs = ula_rom_glyphs (zx, cpu->i);
    const gboolean has_add_ons = (zx->add_ons & ADD_ONS_OF_DISPLAY) != 0;

    while (!zx->nmi_on && !is_int_low (cpu->r) && cpu->clock + Z80_FETCH_CLOCKS <= zx->next_hsync &&
           is_character_fetch (cpu->pc, peek_opcode (zx, cpu->pc))) {
        if (G_UNLIKELY (has_add_ons))
            draw_with_add_ons (zx, cpu->pc);
        else
            draw_character (zx, rom_glyphs, peek_opcode (zx, cpu->pc));
        z80_count_fetch (cpu);
        cpu->pc++;
    }
    zx->drawing = FALSE;
}

/* Stops a program that has left the code, so that its last picture stays up. */
static inline void
park_if_lost (Zx81 *zx)
{
    if (G_LIKELY (!zx->must_park))
        return;
    zx->cpu.pc = FIRMWARE_IDLE;
    zx->cpu.halted = zx->must_park = FALSE;
    z80_set_pair (&zx->cpu, Z80_IY, ZX81_RAM_ADDRESS);
}

static inline void
take_interrupt (Zx81 *zx, const Z80Bus *bus)
{
    Z80 *cpu = &zx->cpu;
    gboolean is_nmi = zx->nmi_pending && z80_accepts_nmi (cpu);

    if (is_nmi) {
        /* A call that is interrupted before its first opcode would otherwise go unseen. */
        note_fetch (zx, cpu->pc);
        park_if_lost (zx);
        begin_bus_cycle (zx);
        zx->nmi_pending = FALSE;
        z80_enter_nmi (cpu, bus);
    } else if (z80_accepts_int (cpu) && is_int_low (cpu->r)) {
        zx->next_hsync = cpu->clock + INT_TO_HSYNC_CLOCKS;
        z80_enter_int (cpu, bus);
    } else {
        return;
    }
    if (zx81_is_watched (zx))
        zx81_watch_interrupt (zx, is_nmi);
}

int
ula_run (Zx81 *zx, MachineKeys keys, int first_stop, int second_stop)
{
    const gboolean watched = zx81_is_watched (zx);
    const Z80Bus bus = {
        .fetch = watched ? fetch_watched : fetch_opcode,
        .read = watched ? read_watched : read_memory,
        .write = watched ? write_watched : write_memory,
        .in = read_port,
        .out = write_port,
        .context = zx,
    };
    Z80 *cpu = &zx->cpu;

    zx->keys = keys;
    while (!zx->tv.frame_done) {
        zx->stopped =
            (cpu->pc == first_stop || cpu->pc == second_stop) && !zx->stopped && !cpu->halted;
        if (zx->stopped)
            return cpu->pc;
        if (watched)
            zx81_watch_before (zx);
        z80_step (cpu, &bus);
        if (zx->drawing)
            draw_rest_of_row (zx);
        catch_up (zx, cpu->clock);
        if (watched)
            zx81_watch_after (zx);
        park_if_lost (zx);
        take_interrupt (zx, &bus);
    }
    if (watched)
        zx81_watch_frame (zx);
    if (zx->add_ons & ADD_ON_AY)
        ay_end_frame (&zx->ay, cpu->clock);
    zx->n_tape_reads = 0;
    zx->tv.frame_done = FALSE;
    return NO_STOP;
}
