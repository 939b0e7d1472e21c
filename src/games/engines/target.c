#include "games/engines/target.h"

#include "machines/a5200/cartridge.h"
#include "machines/zx81/program.h"

static const Target targets[N_TARGETS] = {
    [TARGET_ZX81] = { "zx81", "ZX81", MACHINE_ZX81, CPU_Z80, ART_ZX81, ART_ZX81_PIXELS,
                      ZX81_CODE_ADDRESS, TRUE },
    [TARGET_A5200] = { "5200", "Atari 5200", MACHINE_A5200, CPU_6502, ART_A5200, ART_A5200,
                       A5200_CARTRIDGE_ADDRESS },
};

const Target *
target_get (TargetId id)
{
    g_assert (id < N_TARGETS);
    return &targets[id];
}

TargetId
target_find (const char *key)
{
    TargetId id = 0;

    while (id < N_TARGETS && g_ascii_strcasecmp (key, targets[id].key) != 0)
        id++;
    return id;
}

TargetId
target_for_machine (MachineId machine)
{
    TargetId id = 0;

    while (target_get (id)->machine != machine)
        id++;
    return id;
}

TargetId
target_for_art (ArtSet art)
{
    TargetId id = 0;

    while (target_get (id)->art != art && target_get (id)->add_on_art != art)
        id++;
    return id;
}
