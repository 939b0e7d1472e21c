#include "play/listening.h"

#include "base/bytes.h"
#include "base/resource.h"
#include "games/engines/sound/packing.h"
#include "machines/a5200/runtime/rom.h"
#include "machines/zx81/program.h"
#include "play/emulator.h"

#include <math.h>

#define MOST_BOOT_FRAMES 600
#define TAIL_JIFFIES 4 /* the player starts, and the speaker comes to rest */
#define NOTE_STEPS 3
#define NOTE_TEMPO 120
#define ROOM_FOR_TUNE 14000 /* in a 16K ZX81 */

struct Listener {
    Emulator *emulator;
    guint n_jiffies; /* so far */
    double length;   /* in jiffies; infinite for a loop */
    double steps_per_jiffy;
    guint first_step;
    guint loop_step;
    guint n_steps;
};

static guint16
origin_of (SoundChip chip)
{
    return target_get (chip == CHIP_AY ? TARGET_ZX81 : TARGET_A5200)->origin;
}

/* It ends with a table of one sound. */
static GByteArray *
load_program (SoundChip chip)
{
    return g_bytes_unref_to_array (
        resource_bytes (chip == CHIP_AY ? "zx81/listener.bin" : "a5200/listener.bin"));
}

static Listener *
listener_new (SoundChip chip, const GByteArray *program, double length)
{
    g_autoptr (GBytes) code = g_bytes_new (program->data, program->len);
    g_autoptr (GBytes) image =
        chip == CHIP_AY ? zx81_program_build (code) : a5200_rom_new (code, "");
    const MachineSetup setup = { image, .hz = JIFFIES_PER_SECOND,
                                 .add_ons = chip == CHIP_AY ? ADD_ON_AY : ADD_ONS_NONE };
    Listener *listener = g_new0 (Listener, 1);
    g_autoptr (GError) error = NULL;

    listener->emulator =
        emulator_new (chip == CHIP_AY ? MACHINE_ZX81 : MACHINE_A5200, &setup, &error);
    g_assert_no_error (error);
    emulator_run_to (listener->emulator, CONTROL_NONE, origin_of (chip), MOST_BOOT_FRAMES);
    listener->length = length + TAIL_JIFFIES;
    listener->n_steps = 1;
    return listener;
}

/* A tune that no machine has room for is heard as far as it fits. */
Listener *
listener_new_for_tune (SoundChip chip, const Tune *tune, guint first_step)
{
    g_autoptr (GByteArray) program = load_program (chip);
    g_autofree Tune *heard = g_memdup2 (tune, sizeof *tune);
    const double jiffies_per_step = tune_step_seconds (tune) * JIFFIES_PER_SECOND;
    const guint size = program->len;
    Listener *listener;

    first_step = MIN (first_step, tune_length (tune) - 1);
    do {
        const guint16 address = tune_pack (chip, heard, first_step, origin_of (chip),
                                           g_byte_array_set_size (program, size));

        write_word (program->data + size - sizeof address, address);
        if (program->len > ROOM_FOR_TUNE) {
            heard->order_length -= (heard->order_length - first_step / tune->n_steps) / 2;
            heard->loop = TUNE_PLAYS_ONCE;
        }
    } while (program->len > ROOM_FOR_TUNE);
    listener = listener_new (chip, program,
                             heard->loop == TUNE_PLAYS_ONCE
                                 ? (tune_length (heard) - first_step) * jiffies_per_step
                                 : INFINITY);
    listener->steps_per_jiffy = 1 / jiffies_per_step;
    listener->first_step = first_step;
    listener->n_steps = tune_length (heard);
    listener->loop_step =
        heard->loop == TUNE_PLAYS_ONCE ? listener->n_steps - 1 : heard->loop * tune->n_steps;
    return listener;
}

Listener *
listener_new_for_note (SoundChip chip, const Tune *tune, Voice voice, guint note)
{
    g_autofree Tune *single = g_new (Tune, 1);

    tune_init (single, "");
    single->tempo = NOTE_TEMPO;
    single->n_steps = NOTE_STEPS;
    single->loop = TUNE_PLAYS_ONCE;
    single->instruments[voice] = tune->instruments[voice];
    single->volumes[voice] = tune->volumes[voice];
    memset (single->patterns->notes[voice], NOTE_HOLD, NOTE_STEPS);
    single->patterns->notes[voice][0] = chip_note_played (chip, tune, voice, note);
    return listener_new_for_tune (chip, single, 0);
}

Listener *
listener_new_for_effect (SoundChip chip, const SoundEffect *effect)
{
    g_autoptr (GByteArray) program = load_program (chip);
    const SoundEffect flat = sound_effect_flatten (effect);
    const guint size = program->len;
    const guint16 address = effect_pack (chip, effect, SPARE_CHANNEL, origin_of (chip), program);
    guint length = 0;

    write_word (program->data + size - sizeof address, address);
    for (guint i = 0; i < flat.n_steps; i++)
        length += flat.steps[i].jiffies;
    return listener_new (chip, program, length);
}

void
listener_free (Listener *listener)
{
    emulator_free (listener->emulator);
    g_free (listener);
}

const gint16 *
listener_next (Listener *listener, gsize *n_samples)
{
    *n_samples = 0;
    while (*n_samples == 0 && listener->n_jiffies < listener->length) {
        const gint16 *samples;

        listener->n_jiffies++;
        emulator_run_frame (listener->emulator, CONTROL_NONE);
        samples = listener->emulator->machine->sound (listener->emulator->state, n_samples);
        if (*n_samples > 0)
            return samples;
    }
    return NULL;
}

guint
listener_step (const Listener *listener)
{
    const guint step = listener->first_step +
                       (guint) ((MAX (listener->n_jiffies, 1) - 1) * listener->steps_per_jiffy);

    if (step < listener->n_steps)
        return step;
    return listener->loop_step +
           (step - listener->n_steps) % (listener->n_steps - listener->loop_step);
}
