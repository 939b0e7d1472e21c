/* In every test program, each Emulator runs in strict mode and any report ends the test. */
#include "play/emulator.h"

static void
fail_test (const Emulator *emulator, const StrictReport *report)
{
    g_error ("Strict mode on the %s: %s", emulator->machine->name, strict_report_describe (report));
}

__attribute__ ((constructor)) static void
make_strict (void)
{
    emulator_make_all_strict (fail_test);
}
