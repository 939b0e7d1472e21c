#include "machines/need.h"

#include <glib/gi18n-lib.h>

/* A message may use the address. */
static const char *const messages[] = {
    [NEED_BASIC] = N_ ("The program needs BASIC, which the built-in firmware lacks. Choose a "
                       "Sinclair ROM as the firmware."),
    [NEED_ROM_ROUTINE] = N_ ("The program calls the ROM routine at %04X, which the built-in "
                             "firmware lacks. Choose a Sinclair ROM as the firmware."),
    [NEED_ROM_PATTERNS] = N_ ("The program draws pseudo high resolution with the ROM’s bytes at "
                              "%04X. Choose a Sinclair ROM as the firmware."),
    [NEED_HIGH_RESOLUTION] =
        N_ ("The program draws high resolution from %04X, which needs the WRX add-on."),
    [NEED_OWN_CHARACTERS] =
        N_ ("The program draws its own characters from %04X, which needs the UDG add-on."),
    [NEED_LOW_MEMORY] = N_ ("The program runs code at %04X. It has crashed, or needs the UDG "
                            "add-on’s RAM, or a ROM that Tilespool lacks."),
    [NEED_TAPE] = N_ ("The program is waiting for a second part from the tape, but Tilespool loads "
                      "only the first."),
    [NEED_DISPLAY_IY] = N_ ("The program has crashed, as it would on a real ZX81: it changed IY, "
                            "which the ROM’s display needs in SLOW mode."),
    [NEED_RESTARTED] =
        N_ ("The program has jumped to 0000, which restarts the ZX81. It has crashed, or ended."),
    [NEED_BIOS_ROUTINE] = N_ ("The cartridge calls BIOS code at %04X, which the built-in firmware "
                              "lacks. Choose another BIOS as the firmware."),
    [NEED_OTHER_MAPPING] = N_ ("The cartridge jumps to %04X, where there is no code. It may need "
                               "bank switching, which Tilespool does not emulate, or be for "
                               "another machine."),
    [NEED_JAMMED] = N_ ("The cartridge has crashed near %04X. It may need bank switching, which "
                        "Tilespool does not emulate, or be for another machine."),
    [NEED_OS_ROUTINE] = N_ ("The program runs code at %04X, which the built-in firmware lacks. It "
                            "may need Atari’s OS, a DOS or 64K of RAM."),
    [NEED_REST_OF_FILE] = N_ ("The program waits at %04X before all of its file is loaded, so "
                              "Tilespool cannot load the rest."),
    [NEED_PROGRAM_JAMMED] = N_ ("The program has crashed near %04X. It may need Atari’s OS, a DOS "
                                "or 64K of RAM."),
};

char *
need_describe (const Need *need)
{
    if (need->kind == NEED_NOTHING)
        return NULL;
    return g_strdup_printf (_ (messages[need->kind]), need->address);
}
