/* Each report of strict mode, from the programs in zx81/mistakes.asm and a5200/mistakes.s. */
#include "base/files.h"
#include "machines/machine.h"
#include "machines/zx81/program.h"
#include "support/reference.h"

#include <string.h>

#define NO_REPORT (-1)
#define N_FRAMES 30

typedef struct {
    MachineId machine;
    const char *name;
    int kind;
    int slack; /* for a report that may name any instruction of a loop this long */
} Mistake;

static const Mistake mistakes[] = {
    { MACHINE_ZX81, "none", NO_REPORT },
    { MACHINE_ZX81, "fast-mode", NO_REPORT },
    { MACHINE_ZX81, "unwritten-read", STRICT_UNWRITTEN_READ },
    { MACHINE_ZX81, "unwritten-shown", STRICT_UNWRITTEN_SHOWN },
    { MACHINE_ZX81, "stack-in-data", STRICT_STACK_IN_DATA },
    { MACHINE_ZX81, "bad-code", STRICT_BAD_CODE },
    { MACHINE_ZX81, "missing-halt", STRICT_MISSING_HALT },
    { MACHINE_ZX81, "ix", STRICT_DAMAGED_IX },
    { MACHINE_ZX81, "iy", STRICT_DAMAGED_IY },
    { MACHINE_ZX81, "af", STRICT_DAMAGED_AF },
    { MACHINE_ZX81, "i", STRICT_DAMAGED_I },
    { MACHINE_ZX81, "interrupts", STRICT_DAMAGED_INTERRUPTS },
    { MACHINE_ZX81, "lost-sync", STRICT_LOST_SYNC, 2 },
    { MACHINE_A5200, "none", NO_REPORT },
    { MACHINE_A5200, "unwritten-read", STRICT_UNWRITTEN_READ },
    { MACHINE_A5200, "unwritten-shown", STRICT_UNWRITTEN_SHOWN },
    { MACHINE_A5200, "stack-in-data", STRICT_STACK_IN_DATA },
    { MACHINE_A5200, "stack-wraps", STRICT_STACK_IN_DATA },
    { MACHINE_A5200, "unpowered-stick", STRICT_UNPOWERED_STICK },
    { MACHINE_A5200, "unpowered-stick-shadow", STRICT_UNPOWERED_STICK },
    { MACHINE_A5200, "debounce", STRICT_KEYPAD_DEBOUNCE },
    { MACHINE_A5200, "list-boundary", STRICT_LIST_BOUNDARY },
    { MACHINE_A5200, "screen-boundary", STRICT_SCREEN_BOUNDARY },
    { MACHINE_A5200, "bios-jump", STRICT_BIOS_CODE },
    { MACHINE_A5200, "bios-read", STRICT_BIOS_CODE },
};

static const struct {
    const char *file;
    guint16 origin;
    GBytes *(*wrap) (GBytes *code);
    const char *other_firmware;
} programs[N_MACHINES] = {
    { "machines/zx81/mistakes.bin", ZX81_CODE_ADDRESS, zx81_program_build, "zx81/zx81a.rom" },
    { "machines/a5200/mistakes.a52", 0x4000, g_bytes_ref, "a5200/altirra.rom" },
};

/* An image that runs @mistake, and the address that it expects to have reported. */
static GBytes *
build_image (const Mistake *mistake, guint16 *address)
{
    const char *path = g_test_get_filename (G_TEST_BUILT, programs[mistake->machine].file, NULL);
    g_autofree char *label = g_strdup_printf ("[%s]", mistake->name);
    gsize size, offset = 0;
    guint8 *code = g_bytes_unref_to_data (file_read (path, NULL), &size);
    g_autoptr (GBytes) bytes = g_bytes_new_take (code, size);

    while (memcmp (code + offset, label, strlen (label)) != 0)
        g_assert_cmpuint (++offset + strlen (label), <, size);
    offset += strlen (label);
    *address = code[offset] | code[offset + 1] << 8;

    guint16 start = programs[mistake->machine].origin + offset + 2;

    code[1] = start & 0xFF;
    code[2] = start >> 8;
    return programs[mistake->machine].wrap (bytes);
}

static void
check_mistake (const Mistake *mistake, GBytes *firmware, int n_frames)
{
    const Machine *machine = machine_get (mistake->machine);
    guint16 address;
    g_autoptr (GBytes) image = build_image (mistake, &address);
    g_autofree void *state = g_malloc (machine->state_size);
    const Strict *strict = machine->strict (state);

    g_assert_true (machine->boot (state, &(MachineSetup){ image, firmware, .strict = TRUE }, NULL));
    for (int frame = 0; frame < n_frames; frame++)
        machine_run_frame (machine, state, 0);

    g_autofree char *line = strict->n_reports ? strict_report_describe (strict->reports) : NULL;
    g_autofree char *hex = g_strdup_printf ("%04X", strict->reports->address);

    g_test_message ("%s", line ? line : "No report");
    g_assert_cmpint (line ? (int) strict->reports->kind : NO_REPORT, ==, mistake->kind);
    if (line) {
        g_assert_cmphex (strict->reports->address, >=, address);
        g_assert_cmphex (strict->reports->address, <=, address + mistake->slack);
        g_assert_nonnull (strstr (line, hex));
    }
}

static void
test_mistake (const void *mistake)
{
    check_mistake (mistake, NULL, N_FRAMES);
}

/* What another ROM does before and around a program is not held against it. */
static void
test_other_firmware (const void *data)
{
    const Mistake *mistake = data;
    g_autoptr (GBytes) firmware = reference_rom (programs[mistake->machine].other_firmware);

    if (firmware)
        check_mistake (mistake, firmware, 10 * N_FRAMES);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_set_nonfatal_assertions ();
    for (const Mistake *mistake = mistakes; mistake < mistakes + G_N_ELEMENTS (mistakes);
         mistake++) {
        const char *machine = machine_get (mistake->machine)->key;
        g_autofree char *path = g_strdup_printf ("/strict/%s/%s", machine, mistake->name);
        g_autofree char *other = g_strconcat (path, "-on-other-firmware", NULL);

        g_test_add_data_func (path, mistake, test_mistake);
        g_test_add_data_func (other, mistake, test_other_firmware);
    }
    return g_test_run ();
}
