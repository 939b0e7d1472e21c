#include "play/emulator.h"

#include "link/viewer-layout.h"

#define PREVIEW_START_LIMIT_FRAMES 600

static StrictFunc strict_func;

void
emulator_make_all_strict (StrictFunc func)
{
    strict_func = func;
}

static void
pass_on_report (const Emulator *emulator)
{
    const Strict *strict = emulator->machine->strict (emulator->state);

    if (strict_func && strict->n_reports > 0)
        strict_func (emulator, &strict->reports[0]);
}

Emulator *
emulator_new (MachineId machine, const MachineSetup *setup, GError **error)
{
    g_autoptr (Emulator) emulator = g_new (Emulator, 1);
    MachineSetup chosen = *setup;

    chosen.strict |= strict_func != NULL;
    emulator->machine = machine_get (machine);
    emulator->target = target_for_machine (machine);
    emulator->state = g_malloc0 (emulator->machine->state_size);
    if (!emulator->machine->boot (emulator->state, &chosen, error))
        return NULL;
    return g_steal_pointer (&emulator);
}

static Emulator *
boot_target (TargetId target, const MachineSetup *setup, GError **error)
{
    Emulator *emulator = emulator_new (target_get (target)->machine, setup, error);

    if (emulator)
        emulator->target = target;
    return emulator;
}

/* @image may be NULL, if linking it has set @error. */
static Emulator *
load_preview (const Project *project, TargetId target, AddOns add_ons, GBytes *image,
              GError **error)
{
    const Engine *engine = game_engine (project, target);
    MachineSetup setup = { .image = image, .ram_seed = 1, .add_ons = add_ons };
    Emulator *emulator = image ? boot_target (target, &setup, error) : NULL;

    if (!emulator)
        return NULL;
    emulator->engine = engine;
    emulator_run_to (emulator, 0, engine->loaded_address, PREVIEW_START_LIMIT_FRAMES);
    return emulator;
}

Emulator *
emulator_new_loaded (const Project *project, TargetId target, AddOns add_ons, guint level,
                     GError **error)
{
    g_autoptr (GBytes) image =
        (add_ons ? link_preview_with_add_ons : link_preview) (project, target, level, error);

    return load_preview (project, target, add_ons, image, error);
}

Emulator *
emulator_new_viewer (const Project *project, TargetId target, guint level, Cell start,
                     gboolean is_still, GError **error)
{
    g_autoptr (GBytes) image = link_viewer_preview (project, target, level, start, is_still, error);
    Emulator *emulator = load_preview (project, target, ADD_ONS_NONE, image, error);

    if (emulator)
        emulator_show_level (emulator, emulator->engine);
    return emulator;
}

void
emulator_show_level (Emulator *emulator, const Engine *engine)
{
    emulator_run_to (emulator, 0, engine->ready_address, PREVIEW_START_LIMIT_FRAMES);
    /* Finish the frame in which the drawing ended, then run a whole one for a complete picture. */
    emulator_run_frame (emulator, 0);
    emulator_run_frame (emulator, 0);
}

Emulator *
emulator_new_preview (const Project *project, TargetId target, guint level, GError **error)
{
    Emulator *emulator = emulator_new_loaded (project, target, ADD_ONS_NONE, level, error);

    if (emulator)
        emulator_show_level (emulator, game_engine (project, target));
    return emulator;
}

Emulator *
emulator_copy (const Emulator *emulator)
{
    Emulator copy = { emulator->machine, g_memdup2 (emulator->state, emulator->machine->state_size),
                      emulator->target, emulator->engine };

    return g_memdup2 (&copy, sizeof copy);
}

void
emulator_free (Emulator *emulator)
{
    pass_on_report (emulator);
    g_free (emulator->state);
    g_free (emulator);
}

void
emulator_run_frame (Emulator *emulator, Controls controls)
{
    emulator_run_frame_with_keys (emulator, emulator->machine->keys_for_controls (controls));
}

void
emulator_run_frame_with_keys (Emulator *emulator, MachineKeys keys)
{
    machine_run_frame (emulator->machine, emulator->state, keys);
    pass_on_report (emulator);
}

gboolean
emulator_run_to (Emulator *emulator, Controls controls, guint16 address, guint max_frames)
{
    MachineKeys keys = emulator->machine->keys_for_controls (controls);
    gboolean reached = FALSE;

    for (guint frame = 0; frame < max_frames && !reached; frame++)
        reached = machine_run_to (emulator->machine, emulator->state, keys, address);
    pass_on_report (emulator);
    return reached;
}

char *
emulator_describe_need (const Emulator *emulator)
{
    return need_describe (emulator->machine->need (emulator->state));
}

double
emulator_read_load (Emulator *emulator)
{
    LoadMeter *meter = emulator->machine->load_meter (emulator->state);

    meter->on = TRUE;
    return load_meter_read (meter);
}
