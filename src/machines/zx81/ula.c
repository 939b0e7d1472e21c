#include "machines/zx81/ula.h"

#include "machines/zx81/charset.h"
#include "machines/zx81/expansion.h"
#include "machines/zx81/needs.h"
#include "machines/zx81/watch.h"

#include <string.h>

#define HSYNC_CLOCKS 16

/* Acknowledging INT restarts the line timer 4 clocks in, and the pulse comes 16 after that. */
#define INT_TO_HSYNC_CLOCKS 20

#define NOP_CLOCKS 4
#define LONGEST_INSTRUCTION_CLOCKS 23

/* Only a crashed program runs more prefixes than this in a row, and its frame must end too. */
#define MAX_PREFIXES 256

#define OPCODE_NOP 0x00
#define OPCODE_HALT 0x76

#define KEYS_PER_ROW 5
#define ROW_MASK 0x1F
#define PORT_EAR 0x80

void
ula_reset (Zx81 *zx, int hz)
{
    zx->halted = zx->stopped = zx->nmi_on = zx->nmi_pending = FALSE;
    zx->clock = zx->hsync_end = 0;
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
static void
wait_out_nmi (Zx81 *zx, gint64 cycle_start)
{
    gint64 sampled = cycle_start + 1;

    catch_up (zx, sampled + 1);
    zx->clock += MAX (0, zx->hsync_end - sampled);
}

static inline void
begin_bus_cycle (Zx81 *zx, Z80EX_CONTEXT *cpu)
{
    gboolean near_pulse =
        zx->nmi_pending || zx->clock + LONGEST_INSTRUCTION_CLOCKS >= zx->next_hsync;

    if (near_pulse && zx->nmi_on && !z80ex_doing_halt (cpu))
        wait_out_nmi (zx, zx->clock + z80ex_op_tstate (cpu));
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
is_bitmap_fetch (const Zx81 *zx, Z80EX_CONTEXT *cpu, guint16 address)
{
    guint8 code = peek_opcode (zx, address);
    guint8 next = peek_opcode (zx, address + 1);

    return (code & ~ZX81_INVERSE) == ZX81_SPACE && !z80ex_get_reg (cpu, regIFF1) &&
           ((next & ~ZX81_INVERSE) == ZX81_SPACE || !is_character_fetch (address, next));
}

/* @register_r is as it was before the fetch. */
static void
draw_with_add_ons (Zx81 *zx, Z80EX_CONTEXT *cpu, guint16 address, guint8 register_r)
{
    guint16 refresh =
        z80ex_get_reg (cpu, regI) << 8 | (z80ex_get_reg (cpu, regR7) & 0x80) | (register_r & 0x7F);

    expansion_draw (zx, (CharacterFetch){ address, peek_opcode (zx, address), refresh,
                                          is_bitmap_fetch (zx, cpu, address) });
}

static inline void
draw_character (Zx81 *zx, const guint8 *rom_glyphs, guint8 code)
{
    guint8 pixels = ula_glyph_line (rom_glyphs, code);

    television_draw (&zx->tv, zx->clock, code & ZX81_INVERSE ? ~pixels : pixels);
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

static Z80EX_BYTE
read_memory (Z80EX_CONTEXT *cpu, Z80EX_WORD address, int is_opcode, void *data)
{
    Zx81 *zx = data;

    begin_bus_cycle (zx, cpu);
    if (!is_opcode)
        return is_forgiven_operand (zx, address) ? peek_opcode (zx, address)
                                                 : ula_peek (zx, address);

    guint8 value = peek_opcode (zx, address);

    note_fetch (zx, address);
    if (!is_character_fetch (address, value))
        return value;

    guint8 register_i = z80ex_get_reg (cpu, regI);

    if ((register_i & 0xFE) != ZX81_FONT_PAGE)
        zx81_needs_draw (zx, register_i, is_bitmap_fetch (zx, cpu, address));
    if (zx->add_ons & ADD_ONS_OF_DISPLAY)
        draw_with_add_ons (zx, cpu, address, z80ex_get_reg (cpu, regR));
    else
        draw_character (zx, ula_rom_glyphs (zx, register_i), value);
    zx->drawing = TRUE;
    return OPCODE_NOP;
}

static void
write_memory (Z80EX_CONTEXT *cpu, Z80EX_WORD address, Z80EX_BYTE value, void *data)
{
    Zx81 *zx = data;

    begin_bus_cycle (zx, cpu);
    if (ula_decode (zx, address) >= zx->rom_end)
        zx->memory[ula_decode (zx, address)] = value;
}

static Z80EX_BYTE
read_watched (Z80EX_CONTEXT *cpu, Z80EX_WORD address, int is_opcode, void *data)
{
    zx81_watch_read (data, address, is_opcode);
    return read_memory (cpu, address, is_opcode, data);
}

static void
write_watched (Z80EX_CONTEXT *cpu, Z80EX_WORD address, Z80EX_BYTE value, void *data)
{
    zx81_watch_write (data, address, value);
    write_memory (cpu, address, value, data);
}

/* Returns the time of the access. */
static gint64
begin_port_cycle (Zx81 *zx, Z80EX_CONTEXT *cpu)
{
    begin_bus_cycle (zx, cpu);

    gint64 now = zx->clock + z80ex_op_tstate (cpu);

    catch_up (zx, now);
    return now;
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

static Z80EX_BYTE
read_port (Z80EX_CONTEXT *cpu, Z80EX_WORD port, void *data)
{
    Zx81 *zx = data;
    gint64 now = begin_port_cycle (zx, cpu);
    guint8 held = 0;

    if (port & 1)
        return expansion_read_port (zx, port);
    if (!zx->nmi_on) {
        television_hold_sync (&zx->tv, now);
        zx->glyph_row = 0;
        zx81_needs_read_port (zx, z80ex_get_reg (cpu, regPC));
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
write_port (Z80EX_CONTEXT *cpu, Z80EX_WORD port, Z80EX_BYTE value, void *data)
{
    Zx81 *zx = data;
    gint64 now = begin_port_cycle (zx, cpu);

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

static Z80EX_BYTE
read_interrupt_vector (Z80EX_CONTEXT *cpu, void *data)
{
    return 0xFF;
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
draw_rest_of_row (Zx81 *zx, Z80EX_CONTEXT *cpu)
{
    guint16 pc = z80ex_get_reg (cpu, regPC);
    guint8 r = z80ex_get_reg (cpu, regR);
    const guint8 *rom_glyphs = ula_rom_glyphs (zx, z80ex_get_reg (cpu, regI));
    const gboolean has_add_ons = (zx->add_ons & ADD_ONS_OF_DISPLAY) != 0;

    while (!zx->nmi_on && !is_int_low (r) && zx->clock + NOP_CLOCKS <= zx->next_hsync &&
           is_character_fetch (pc, peek_opcode (zx, pc))) {
        if (G_UNLIKELY (has_add_ons))
            draw_with_add_ons (zx, cpu, pc, r);
        else
            draw_character (zx, rom_glyphs, peek_opcode (zx, pc));
        zx->clock += NOP_CLOCKS;
        pc++;
        r++;
    }
    z80ex_set_reg (cpu, regPC, pc);
    z80ex_set_reg (cpu, regR, r);
    zx->drawing = FALSE;
}

/* Stops a program that has left the code, so that its last picture stays up. */
static inline void
park_if_lost (Zx81 *zx, Z80EX_CONTEXT *cpu)
{
    if (G_LIKELY (!zx->must_park))
        return;
    z80ex_set_reg (cpu, regPC, FIRMWARE_IDLE);
    z80ex_set_reg (cpu, regIY, ZX81_RAM_ADDRESS);
    zx->must_park = FALSE;
}

static void
take_interrupt (Zx81 *zx, Z80EX_CONTEXT *cpu)
{
    gboolean is_nmi = zx->nmi_pending && z80ex_nmi_possible (cpu);
    int clocks;

    if (is_nmi) {
        /* A call that is interrupted before its first opcode would otherwise go unseen. */
        note_fetch (zx, z80ex_get_reg (cpu, regPC));
        park_if_lost (zx, cpu);
        if (zx->nmi_on)
            wait_out_nmi (zx, zx->clock);
        zx->nmi_pending = FALSE;
        clocks = z80ex_nmi (cpu);
    } else if (z80ex_int_possible (cpu) && is_int_low (z80ex_get_reg (cpu, regR))) {
        zx->next_hsync = zx->clock + INT_TO_HSYNC_CLOCKS;
        clocks = z80ex_int (cpu);
    } else {
        return;
    }
    zx->clock += clocks;
    if (zx81_is_watched (zx))
        zx81_watch_interrupt (zx, cpu, is_nmi);
}

static void
run_instruction (Zx81 *zx, Z80EX_CONTEXT *cpu)
{
    int prefixes = 0;

    do {
        int clocks = z80ex_step (cpu); /* its callbacks may move the clock */

        zx->clock += clocks;
    } while (z80ex_last_op_type (cpu) && ++prefixes < MAX_PREFIXES);
    if (zx->drawing)
        draw_rest_of_row (zx, cpu);
    catch_up (zx, zx->clock);
}

static Z80EX_BYTE
read_halt (Z80EX_CONTEXT *cpu, Z80EX_WORD address, int is_opcode, void *data)
{
    return OPCODE_HALT;
}

/* libz80ex's context is opaque and full of pointers, so each run makes its own. */
static Z80EX_CONTEXT *
restore_cpu (Zx81 *zx)
{
    Z80EX_CONTEXT *cpu = z80ex_create (read_halt, NULL, write_memory, zx, read_port, zx, write_port,
                                       zx, read_interrupt_vector, NULL);

    if (zx->halted) /* executing a HALT is the only way to set that state */
        z80ex_step (cpu);
    z80ex_set_memread_callback (cpu, zx81_is_watched (zx) ? read_watched : read_memory, zx);
    if (zx81_is_watched (zx))
        z80ex_set_memwrite_callback (cpu, write_watched, zx);
    for (guint i = 0; i < G_N_ELEMENTS (zx->registers); i++)
        z80ex_set_reg (cpu, i, zx->registers[i]);
    return cpu;
}

static void
save_and_free_cpu (Zx81 *zx, Z80EX_CONTEXT *cpu)
{
    for (guint i = 0; i < G_N_ELEMENTS (zx->registers); i++)
        zx->registers[i] = z80ex_get_reg (cpu, i);
    zx->registers[regR] &= 0x7F; /* libz80ex lets it count on; the true bit 7 is regR7 */
    zx->halted = z80ex_doing_halt (cpu);
    z80ex_destroy (cpu);
}

int
ula_run (Zx81 *zx, MachineKeys keys, int first_stop, int second_stop)
{
    Z80EX_CONTEXT *cpu = restore_cpu (zx);
    gboolean watched = zx81_is_watched (zx);
    int address = NO_STOP;

    zx->keys = keys;
    while (!zx->tv.frame_done) {
        if (first_stop != NO_STOP)
            address = z80ex_get_reg (cpu, regPC);
        zx->stopped = address != NO_STOP && (address == first_stop || address == second_stop) &&
                      !zx->stopped && !z80ex_doing_halt (cpu);
        if (zx->stopped)
            break;
        if (watched)
            zx81_watch_before (zx, cpu);
        run_instruction (zx, cpu);
        if (watched)
            zx81_watch_after (zx, cpu);
        park_if_lost (zx, cpu);
        take_interrupt (zx, cpu);
    }
    if (watched && zx->tv.frame_done)
        zx81_watch_frame (zx);
    if (zx->add_ons & ADD_ON_AY && zx->tv.frame_done)
        ay_end_frame (&zx->ay, zx->clock);
    if (zx->tv.frame_done)
        zx->n_tape_reads = 0;
    zx->tv.frame_done = FALSE;
    save_and_free_cpu (zx, cpu);
    return zx->stopped ? address : NO_STOP;
}
