#include "app/music/speaker.h"

#include "machines/machine.h"
#include "play/sound-output.h"

#define TICK_MILLISECONDS 10
#define MOST_LAG_MICROSECONDS 100000 /* after a longer stall, the sound does not catch up */

struct _Speaker {
    GObject parent_instance;
    SoundChip chip;
    SoundOutput *output;
    Listener *listener; /* NULL in silence */
    gint64 due;         /* when the next samples are needed */
    guint timer;
    int step;
};

G_DEFINE_FINAL_TYPE (Speaker, speaker, G_TYPE_OBJECT)

static guint changed_signal, moved_signal;

Speaker *
speaker_new (void)
{
    return g_object_new (speaker_get_type (), NULL);
}

SoundChip
speaker_chip (Speaker *self)
{
    return self->chip;
}

void
speaker_set_chip (Speaker *self, SoundChip chip)
{
    if (chip == self->chip)
        return;
    self->chip = chip;
    g_signal_emit (self, changed_signal, 0);
}

int
speaker_step (Speaker *self)
{
    return self->step;
}

static void
move_to (Speaker *self, int step)
{
    if (step == self->step)
        return;
    self->step = step;
    g_signal_emit (self, moved_signal, 0);
}

static void
silence (Speaker *self)
{
    g_clear_handle_id (&self->timer, g_source_remove);
    g_clear_pointer (&self->listener, listener_free);
}

void
speaker_stop (Speaker *self)
{
    silence (self);
    move_to (self, NOT_PLAYING);
}

static gboolean
feed (gpointer data)
{
    Speaker *self = data;
    const gint64 now = g_get_monotonic_time ();

    self->due = MAX (self->due, now - MOST_LAG_MICROSECONDS);
    while (self->due <= now) {
        gsize n_samples;
        const gint16 *samples = listener_next (self->listener, &n_samples);

        if (!samples) {
            speaker_stop (self);
            return G_SOURCE_REMOVE;
        }
        sound_output_play (self->output, samples, n_samples);
        self->due += (gint64) n_samples * G_USEC_PER_SEC / MACHINE_SAMPLE_RATE;
    }
    if (self->step != NOT_PLAYING)
        move_to (self, (int) listener_step (self->listener));
    return G_SOURCE_CONTINUE;
}

static void
play (Speaker *self, Listener *listener, int step)
{
    if (!self->listener)
        self->due = g_get_monotonic_time ();
    silence (self);
    self->listener = listener;
    self->timer = g_timeout_add (TICK_MILLISECONDS, feed, self);
    move_to (self, step);
}

void
speaker_play_tune (Speaker *self, const Tune *tune, guint first_step)
{
    play (self, listener_new_for_tune (self->chip, tune, first_step), (int) first_step);
}

void
speaker_play_note (Speaker *self, const Tune *tune, Voice voice, guint note)
{
    play (self, listener_new_for_note (self->chip, tune, voice, note), NOT_PLAYING);
}

void
speaker_play_effect (Speaker *self, const SoundEffect *effect)
{
    play (self, listener_new_for_effect (self->chip, effect), NOT_PLAYING);
}

static void
speaker_finalize (GObject *object)
{
    Speaker *self = TILESPOOL_SPEAKER (object);

    silence (self);
    sound_output_free (self->output);
    G_OBJECT_CLASS (speaker_parent_class)->finalize (object);
}

static void
speaker_class_init (SpeakerClass *class)
{
    const GType type = G_TYPE_FROM_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = speaker_finalize;
    changed_signal =
        g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    moved_signal =
        g_signal_new ("moved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
speaker_init (Speaker *self)
{
    self->output = sound_output_new ();
    self->step = NOT_PLAYING;
}
