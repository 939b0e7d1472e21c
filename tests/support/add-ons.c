#include "support/add-ons.h"

#include "games/solving/clear-check.h"
#include "machines/zx81/television.h"
#include "machines/zx81/zx81.h"
#include "support/route.h"

#define SOLVING_SECONDS 120

GBytes *
link_with_extras (const Project *project, Extras extras)
{
    g_autoptr (GError) error = NULL;
    GBytes *image = link_export (project, TARGET_ZX81,
                                 &(ExportOptions){ .unwanted = EXTRAS_ALL & ~extras }, &error);

    g_assert_no_error (error);
    return image;
}

MachineKeys
find_keys (const char *keys)
{
    g_auto (GStrv) names = g_strsplit (keys, "+", 0);
    MachineKeys found = 0;

    for (char **name = names; *name; name++) {
        g_assert_cmpuint (machine_find_key (&zx81_machine, *name), !=, 0);
        found |= machine_find_key (&zx81_machine, *name);
    }
    return found;
}

void
press_keys (Emulator *zx81, const char *keys, guint n_frames)
{
    for (guint frame = 0; frame < 2 * n_frames; frame++)
        emulator_run_frame_with_keys (zx81, frame < n_frames ? find_keys (keys) : 0);
}

Emulator *
switch_on_with (GBytes *image, AddOns add_ons, int hz)
{
    Emulator *zx81 = emulator_new (MACHINE_ZX81,
                                   &(MachineSetup){ image, NULL, hz, 1, .add_ons = add_ons }, NULL);

    hold (zx81, 0, SETUP_FRAMES / 8);
    press_keys (zx81, add_ons & ADD_ON_UDG ? "Y" : "N", 2);
    hold (zx81, 0, SETUP_FRAMES);
    return zx81;
}

Emulator *
freeze_at (const Emulator *zx81, guint16 address)
{
    static const guint8 endless_loop[] = { 0x18, 0xFE };
    Emulator *frozen = emulator_copy (zx81);

    memcpy (ram_at (frozen, address), endless_loop, sizeof endless_loop);
    hold (frozen, 0, 2);
    return frozen;
}

guint8
pixel_at (const Emulator *zx81, guint x, guint y)
{
    const Picture picture = zx81->machine->picture (zx81->state);

    return picture.pixels[(TV_BORDER_Y + y) * picture.stride + TV_BORDER_X + x];
}

GByteArray *
win_sample (const Project *sample, guint level)
{
    g_autoptr (Clearance) clearance = NULL;

    if (!sample->schema->rooms)
        return route_for_sample (sample, level);
    clearance = clear_check (sample, 0, &(ClearOptions){ SOLVING_SECONDS });
    return g_byte_array_ref (clearance->route);
}
