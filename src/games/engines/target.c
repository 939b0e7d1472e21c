#include "games/engines/target.h"

#include "machines/a5200/cartridge.h"
#include "machines/zx81/program.h"

static const Target targets[TARGETS_END] = {
    [TARGET_ZX81] = { "zx81", "ZX81", MACHINE_ZX81, CPU_Z80, ART_ZX81, ART_ZX81_PIXELS,
                      ZX81_CODE_ADDRESS, TRUE, TARGET_ZX81 },
    [TARGET_A5200] = { "5200", "Atari 5200", MACHINE_A5200, CPU_6502, ART_A5200, ART_A5200,
                       A5200_CARTRIDGE_ADDRESS, .base = TARGET_A5200 },
    [TARGET_A800] = { "xex", "Atari 400/800/XL/XE", MACHINE_A800, CPU_6502, ART_A5200, ART_A5200,
                      A5200_CARTRIDGE_ADDRESS, .base = TARGET_A5200 },
};

const Target *
target_get (TargetId id)
{
    g_assert (id < TARGETS_END && id != N_TARGETS);
    return &targets[id];
}

TargetId
target_next (TargetId id)
{
    return id + 1 == N_TARGETS ? id + 2 : id + 1;
}

TargetId
target_find_with_ports (const char *key)
{
    for (TargetId id = 0; id < TARGETS_END; id = target_next (id))
        if (g_ascii_strcasecmp (key, targets[id].key) == 0)
            return id;
    return N_TARGETS;
}

TargetId
target_find (const char *key)
{
    const TargetId id = target_find_with_ports (key);

    return MIN (id, N_TARGETS);
}

TargetId
target_find_port (TargetId base)
{
    for (TargetId id = N_TARGETS + 1; id < TARGETS_END; id++)
        if (targets[id].base == base)
            return id;
    return base;
}

TargetId
target_for_machine (MachineId machine)
{
    TargetId id = 0;

    while (target_get (id)->machine != machine)
        id = target_next (id);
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
