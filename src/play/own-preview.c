/* A twin of the program runs beside it, with other tiles in its levels. The level is showing when
 * their pictures differ, and is all drawn when the difference stops growing. */
#include "play/own-preview.h"

#include "link/own-program.h"

#define FRAMES_BEFORE_KEYS 100
#define FRAMES_APART 25 /* of one key and the next */
#define FRAMES_HELD 8
#define STEADY_FRAMES 25
#define FRAMES_WITHOUT_TWIN 100

/* What might leave a title. On a ZX81, Space would be BREAK. */
static const char *const starting_keys[N_MACHINES][2] = {
    [MACHINE_ZX81] = { "0", "ENTER" },
    [MACHINE_A5200] = { "START", "FIRE" },
};

/* Swaps the commonest two, which leaves each level about as large, and with its hero. */
static void
swap_tiles (Level *level)
{
    guint counts[G_MAXUINT8 + 1] = { 0 };
    guint first = 0, second = 1;

    for (gsize i = 0; i < level_area (level); i++)
        counts[level->tiles[i]]++;
    for (guint tile = 1; tile < G_N_ELEMENTS (counts); tile++) {
        if (counts[tile] > counts[first]) {
            second = first;
            first = tile;
        } else if (counts[tile] > counts[second]) {
            second = tile;
        }
    }
    for (gsize i = 0; i < level_area (level); i++)
        if (level->tiles[i] == first || level->tiles[i] == second)
            level->tiles[i] ^= first ^ second;
}

static Emulator *
boot (const Project *project, TargetId target, guint level, MachineSetup setup, GError **error)
{
    g_autoptr (GBytes) image = own_program_preview (project, target, level, error);

    setup.image = image;
    return image ? emulator_new (target_get (target)->machine, &setup, error) : NULL;
}

/* NULL if those levels cannot go into the program. */
static Emulator *
boot_twin (const Project *project, TargetId target, guint level, MachineSetup setup)
{
    g_autoptr (Project) other = project_copy (project);

    for (guint i = 0; i < project_n_levels (other); i++)
        if (i == level || project->schema->rooms)
            swap_tiles (project_edit_level (other, i));
    return boot (other, target, level, setup, NULL);
}

static guint
count_differences (const Emulator *emulator, const Emulator *twin)
{
    const Picture a = emulator->machine->picture (emulator->state);
    const Picture b = twin->machine->picture (twin->state);
    guint count = 0;

    for (int y = 0; y < a.height; y++) {
        const guint8 *row = a.pixels + (gsize) y * a.stride,
                     *other = b.pixels + (gsize) y * b.stride;

        if (memcmp (row, other, a.width) != 0)
            for (int x = 0; x < a.width; x++)
                count += row[x] != other[x];
    }
    return count;
}

static MachineKeys
choose_keys (const Machine *machine, guint frame)
{
    if (frame < FRAMES_BEFORE_KEYS || frame % FRAMES_APART >= FRAMES_HELD)
        return 0;
    return machine_find_key (machine, starting_keys[machine->id][frame / FRAMES_APART % 2]);
}

static gboolean
run_until_shown (Emulator *emulator, Emulator *twin)
{
    const Machine *machine = emulator->machine;
    guint most = 0, n_steady = 0, n_drawing = 0;

    /* A program that draws slowly, as BASIC does, has longer pauses too. */
    for (guint frame = 0; n_steady < MAX (STEADY_FRAMES, n_drawing / 3); frame++) {
        const MachineKeys keys = most ? 0 : choose_keys (machine, frame);
        guint count;

        if (machine->need (emulator->state)->kind != NEED_NOTHING ||
            machine->seconds (emulator->state) > OWN_PREVIEW_LIMIT_SECONDS)
            return most > 0;
        machine_run_frame (machine, emulator->state, keys);
        machine_run_frame (machine, twin->state, keys);
        count = count_differences (emulator, twin);
        n_steady = count > 0 && count <= most ? n_steady + 1 : 0;
        n_drawing = count > 0 ? n_drawing + 1 : 0;
        most = count > 0 ? MAX (most, count) : 0;
    }
    return TRUE;
}

Emulator *
own_preview_new (const Project *project, TargetId target, guint level, MachineSetup setup,
                 gboolean *is_shown, GError **error)
{
    g_autoptr (Emulator) twin = boot_twin (project, target, level, setup);
    Emulator *emulator;

    setup.strict = TRUE;
    if (!(emulator = boot (project, target, level, setup, error)))
        return NULL;
    *is_shown = !twin || run_until_shown (emulator, twin);
    for (guint frame = 0; !twin && frame < FRAMES_WITHOUT_TWIN; frame++)
        machine_run_frame (emulator->machine, emulator->state, 0);
    return emulator;
}
