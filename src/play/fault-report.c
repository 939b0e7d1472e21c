#include "play/fault-report.h"

#include "play/disassembly.h"

#include <glib/gi18n-lib.h>

static const struct {
    char *(*disassemble) (const Executed *instruction, const Symbols *symbols);
    int n_digits;
    const char *registers[NEED_N_REGISTERS];
} cpus[N_CPUS] = {
    [CPU_Z80] = { disassemble_z80, 4, { "AF", "BC", "DE", "HL", "IX", "IY", "SP" } },
    [CPU_6502] = { disassemble_6502, 2, { "A", "X", "Y", "S", "P" } },
};

static void
add_label (GString *text, const Symbols *symbols, guint16 address)
{
    g_autofree char *name = address ? symbols_dup_name (symbols, address) : NULL;

    if (!name)
        return;
    g_string_append_c (text, ' ');
    /* Translators: an address, and its label in the program. */
    g_string_append_printf (text, _ ("%04X is %s."), address, name);
}

char *
fault_report_dup_mistakes (const Emulator *emulator, const Symbols *symbols)
{
    const Strict *strict = emulator->machine->strict (emulator->state);
    GString *text = g_string_new (NULL);

    for (guint i = 0; i < strict->n_reports; i++) {
        const StrictReport *report = &strict->reports[i];
        g_autofree char *line = strict_report_describe (report);

        g_string_append_printf (text, "\n%s", line);
        add_label (text, symbols, report->address);
        if (report->instruction != report->address)
            add_label (text, symbols, report->instruction);
    }
    return g_string_free (text, FALSE);
}

char *
fault_report_dup_crash (const Emulator *emulator, const Symbols *symbols)
{
    const Need *need = emulator->machine->need (emulator->state);
    const Cpu cpu = target_get (emulator->target)->cpu;
    GString *text;

    if (need->kind == NEED_NOTHING || need->n_executed == 0)
        return g_strdup ("");
    text = g_string_new (NULL);
    for (guint i = 0; i < NEED_N_REGISTERS && cpus[cpu].registers[i]; i++)
        g_string_append_printf (text, "%s%s=%0*X", i ? " " : "\n", cpus[cpu].registers[i],
                                cpus[cpu].n_digits, need->registers[i]);
    g_string_append_printf (text, "\n%s", _ ("The last instructions, ending with the latest:"));
    for (guint i = need->n_executed - MIN (need->n_executed, NEED_N_RECENT); i < need->n_executed;
         i++) {
        const Executed *executed = &need->recent[i % NEED_N_RECENT];
        g_autofree char *name = symbols_dup_name (symbols, executed->address);
        g_autofree char *instruction = cpus[cpu].disassemble (executed, symbols);

        g_string_append_printf (text, "\n%04X  %-*s %s", executed->address, symbols ? 20 : 0,
                                name ? name : "", instruction);
    }
    return g_string_free (text, FALSE);
}
