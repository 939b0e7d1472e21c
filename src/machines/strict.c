#include "machines/strict.h"

#include <glib/gi18n-lib.h>

/* A push over data is no mistake by itself, since programs clear all of RAM and reuse buffers. It
 * becomes one when the data is wanted again. */
typedef enum {
    UNWRITTEN,
    IN_STACK, /* or above it, where it will not grow */
    DATA,
    USED_DATA,
    BURIED_DATA,
    BURIED_USED_DATA,
} History;

/* Each format takes the report's address, and some then take the instruction's address. */
static const char *const messages[] = {
    [STRICT_UNWRITTEN_READ] = N_ ("RAM at %04X was never written, but is read by the instruction "
                                  "at %04X. Clear it first."),
    [STRICT_UNWRITTEN_SHOWN] =
        N_ ("RAM at %04X was never written, but is part of the picture. Clear it first."),
    [STRICT_STACK_IN_DATA] = N_ ("The stack has run into data at %04X, found at the instruction at "
                                 "%04X. Give the stack more room."),
    [STRICT_BAD_CODE] = N_ ("The display file has a bad code at %04X, which the CPU will execute. "
                            "Use only 00-3F and 80-BF."),
    [STRICT_MISSING_HALT] =
        N_ ("The display file has a missing HALT at %04X. End every row with 76."),
    [STRICT_DAMAGED_IX] =
        N_ ("The instruction at %04X damages the display’s register IX. Leave it alone."),
    [STRICT_DAMAGED_IY] = N_ ("The instruction at %04X damages the display’s register IY. The "
                              "ROM’s driver needs it to be 4000."),
    [STRICT_DAMAGED_AF] =
        N_ ("The instruction at %04X damages the display’s register AF'. Leave it alone."),
    [STRICT_DAMAGED_I] = N_ ("The instruction at %04X damages the display’s register I. Text needs "
                             "it to be 1E."),
    [STRICT_MISSING_GLYPH_RAM] = N_ ("The instruction at %04X points register I at character RAM "
                                     "that this ZX81 lacks. Test for the RAM first."),
    [STRICT_DAMAGED_INTERRUPTS] = N_ ("The instruction at %04X damages the display’s interrupt "
                                      "registers. Do not use EI or IM in SLOW mode."),
    [STRICT_LOST_SYNC] = N_ ("The television has lost sync, with the program at %04X. Keep each "
                             "frame to its usual length."),
    [STRICT_UNPOWERED_STICK] = N_ ("An unpowered stick is read at %04X by the instruction at %04X. "
                                   "Set bit 2 of CONSOL first."),
    [STRICT_KEYPAD_DEBOUNCE] = N_ ("Keypad debounce, which hides every key, is turned on at %04X "
                                   "by the instruction at %04X. Set SKCTL to 2."),
    [STRICT_LIST_BOUNDARY] = N_ ("The display list crosses a 1 KB boundary after %04X, and wraps "
                                 "round. Move it, or jump across."),
    [STRICT_SCREEN_BOUNDARY] = N_ ("The screen crosses a 4 KB boundary after %04X, and wraps "
                                   "round. End a line there, and give the next its own address."),
    [STRICT_BIOS_CODE] = N_ ("BIOS code at %04X is used by the instruction at %04X, but the 2-port "
                             "and 4-port BIOS differ. Keep out of FC00-FFF9."),
};

void
strict_start (Strict *strict)
{
    *strict = (Strict){ .on = TRUE };
}

void
strict_blame (Strict *strict, StrictKind kind, guint16 address, guint16 instruction)
{
    for (const StrictReport *old = strict->reports; old < strict->reports + strict->n_reports;
         old++)
        if (old->kind == kind && (old->address == address || old->instruction == instruction))
            return;
    if (strict->n_reports < STRICT_MAX_REPORTS)
        strict->reports[strict->n_reports++] =
            (StrictReport){ kind, address, instruction, strict->n_frames + 1 };
}

void
strict_report (Strict *strict, StrictKind kind, guint16 address)
{
    strict_blame (strict, kind, address, strict->instruction);
}

static History
get_history (const Strict *strict, guint16 address)
{
    return strict->history[address / 2] >> address % 2 * 4 & 0x0F;
}

static void
set_history (Strict *strict, guint16 address, History history)
{
    strict->history[address / 2] ^= (get_history (strict, address) ^ history) << address % 2 * 4;
}

void
strict_write (Strict *strict, guint16 address)
{
    if (get_history (strict, address) != USED_DATA)
        set_history (strict, address, address >= strict->stack ? IN_STACK : DATA);
}

static void
use (Strict *strict, guint16 address, StrictKind if_unwritten, guint16 culprit,
     gboolean may_be_in_stack)
{
    History history = get_history (strict, address);

    if (history == USED_DATA || history == IN_STACK || (history == BURIED_DATA && may_be_in_stack))
        return;
    if (history == UNWRITTEN)
        strict_blame (strict, if_unwritten, address, culprit);
    else if (history >= BURIED_DATA)
        strict_report (strict, STRICT_STACK_IN_DATA, address);
    set_history (strict, address, USED_DATA);
}

/* Programs look into their own stacks, for arguments. */
void
strict_read (Strict *strict, guint16 address)
{
    use (strict, address, STRICT_UNWRITTEN_READ, strict->instruction, address >= strict->stack);
}

void
strict_execute (Strict *strict, guint16 address)
{
    use (strict, address, STRICT_UNWRITTEN_READ, strict->instruction, FALSE);
}

void
strict_show (Strict *strict, guint16 address)
{
    use (strict, address, STRICT_UNWRITTEN_SHOWN, strict->instruction, FALSE);
}

void
strict_show_table (Strict *strict, guint16 address, guint16 table)
{
    use (strict, address, STRICT_UNWRITTEN_SHOWN, table, FALSE);
}

void
strict_push (Strict *strict, guint16 address)
{
    History history = get_history (strict, address);

    if (history == UNWRITTEN)
        set_history (strict, address, IN_STACK);
    else if (history == DATA)
        set_history (strict, address, BURIED_DATA);
    else if (history == USED_DATA)
        set_history (strict, address, BURIED_USED_DATA);
}

void
strict_pop (Strict *strict, guint16 address)
{
    if (get_history (strict, address) == UNWRITTEN)
        strict_read (strict, address);
}

char *
strict_report_describe (const StrictReport *report)
{
    g_autofree char *message =
        g_strdup_printf (_ (messages[report->kind]), report->address, report->instruction);

    return g_strdup_printf (_ ("Frame %u: %s"), report->frame, message);
}
