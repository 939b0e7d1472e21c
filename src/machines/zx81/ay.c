/* The chip is run from one audible change to the next, so silence costs almost nothing. */
#include "machines/zx81/ay.h"

#include <string.h>

/* The counters step once in eight of the chip's clocks. */
#define TICK_CLOCKS 16

#define RAMP_STEPS 16
#define LOUDEST 15

/* One channel at full volume is about as loud as one of the 5200's, and three do not clip. */
#define CHANNEL_LEVEL 0.4F

enum {
    REGISTER_NOISE_PERIOD = 6,
    REGISTER_MIXER = 7, /* a set bit turns off a channel's tone (0-2) or its noise (3-5) */
    REGISTER_VOLUMES = 8,
    REGISTER_ENVELOPE_PERIOD = 11,
    REGISTER_SHAPE = 13,

    VOLUME_FROM_ENVELOPE = 0x10,

    SHAPE_HOLD = 1,
    SHAPE_ALTERNATE = 2,
    SHAPE_ATTACK = 4,
    SHAPE_CONTINUE = 8,

    COUNTER_NOISE = AY_N_CHANNELS,
    COUNTER_ENVELOPE,
};

void
ay_init (Ay *ay)
{
    memset (ay, 0, sizeof *ay);
    ay->noise = 1;
    ay->speaker.clock = SPEAKER_ZX81;
}

static guint
register_pair (const Ay *ay, int first)
{
    return ay->registers[first] | ay->registers[first + 1] << 8;
}

/* A period of 0 acts as 1. */
static guint
period_ticks (const Ay *ay, int counter)
{
    if (counter == COUNTER_NOISE)
        return 2 * MAX (1, ay->registers[REGISTER_NOISE_PERIOD]);
    if (counter == COUNTER_ENVELOPE)
        return 2 * MAX (1, register_pair (ay, REGISTER_ENVELOPE_PERIOD));
    return MAX (1, register_pair (ay, 2 * counter));
}

/* A counter that is already past a new, shorter period fires on the next tick. */
static guint
ticks_to_fire (const Ay *ay, int counter)
{
    guint period = period_ticks (ay, counter);

    return ay->counts[counter] < period ? period - ay->counts[counter] : 1;
}

/* Returns how many times the counter fires. */
static guint
count_ticks (Ay *ay, int counter, guint n_ticks)
{
    guint period = period_ticks (ay, counter);
    guint count = period - ticks_to_fire (ay, counter) + n_ticks;

    ay->counts[counter] = count % period;
    return count / period;
}

static int
envelope_volume (const Ay *ay)
{
    guint8 shape = ay->registers[REGISTER_SHAPE];
    guint ramp = ay->envelope_step / RAMP_STEPS;
    int step = ay->envelope_step % RAMP_STEPS;
    gboolean is_held = ramp > 0 && shape & SHAPE_HOLD;
    gboolean is_reversed = shape & SHAPE_ALTERNATE && (is_held || ramp % 2);
    gboolean rises = ((shape & SHAPE_ATTACK) != 0) != is_reversed;

    if (ramp > 0 && !(shape & SHAPE_CONTINUE))
        return 0;
    if (is_held)
        return rises ? LOUDEST : 0;
    return rises ? step : LOUDEST - step;
}

/* Each step of volume is 3 dB. */
static float
amplitude (int volume)
{
    return volume == 0 ? 0 : (volume % 2 ? 1 : (float) G_SQRT2 / 2) / (1 << (LOUDEST - volume) / 2);
}

/* A channel with both its tone and its noise off stays high, which is how samples are played. */
static void
update_level (Ay *ay)
{
    guint8 mixer = ay->registers[REGISTER_MIXER];
    guint8 high = (ay->tones | mixer) & (ay->noise & 1 ? 0xFF : mixer >> AY_N_CHANNELS);
    float level = 0;

    for (int channel = 0; channel < AY_N_CHANNELS; channel++) {
        guint8 volume = ay->registers[REGISTER_VOLUMES + channel];

        if (high >> channel & 1)
            level += amplitude (volume & VOLUME_FROM_ENVELOPE ? envelope_volume (ay) : volume);
    }
    speaker_set_level (&ay->speaker, ay->tick * TICK_CLOCKS, CHANNEL_LEVEL * level);
}

/* A bit for each counter that can change the level. */
static guint
audible_counters (const Ay *ay)
{
    guint8 enabled = ~ay->registers[REGISTER_MIXER];
    guint counters = 0;

    for (int channel = 0; channel < AY_N_CHANNELS; channel++) {
        guint8 volume = ay->registers[REGISTER_VOLUMES + channel];

        if (volume == 0)
            continue;
        counters |= enabled & 1 << channel;
        if (enabled >> (AY_N_CHANNELS + channel) & 1)
            counters |= 1 << COUNTER_NOISE;
        if (volume & VOLUME_FROM_ENVELOPE)
            counters |= 1 << COUNTER_ENVELOPE;
    }
    return counters;
}

static void
advance (Ay *ay, guint n_ticks)
{
    for (int channel = 0; channel < AY_N_CHANNELS; channel++)
        ay->tones ^= count_ticks (ay, channel, n_ticks) % 2 << channel;
    /* It fires more than once only while nobody hears it, and then one shift is as good. */
    if (count_ticks (ay, COUNTER_NOISE, n_ticks))
        ay->noise = ay->noise >> 1 | ((ay->noise ^ ay->noise >> 3) & 1) << 16;
    /* After its first ramp, every shape repeats itself in two. */
    ay->envelope_step += count_ticks (ay, COUNTER_ENVELOPE, n_ticks);
    if (ay->envelope_step >= RAMP_STEPS)
        ay->envelope_step = RAMP_STEPS + (ay->envelope_step - RAMP_STEPS) % (2 * RAMP_STEPS);
    ay->tick += n_ticks;
}

static void
run_until (Ay *ay, gint64 now)
{
    guint audible = audible_counters (ay);

    while (ay->tick < now / TICK_CLOCKS) {
        guint n_ticks = now / TICK_CLOCKS - ay->tick;

        for (int counter = 0; counter < AY_N_COUNTERS; counter++)
            if (audible >> counter & 1)
                n_ticks = MIN (n_ticks, ticks_to_fire (ay, counter));
        advance (ay, n_ticks);
        update_level (ay);
    }
}

void
ay_write (Ay *ay, gint64 now, guint8 value)
{
    static const guint8 masks[AY_N_REGISTERS] = { 0xFF, 0x0F, 0xFF, 0x0F, 0xFF, 0x0F, 0x1F, 0xFF,
                                                  0x1F, 0x1F, 0x1F, 0xFF, 0xFF, 0x0F, 0xFF, 0xFF };

    if (ay->selected >= AY_N_REGISTERS)
        return;
    run_until (ay, now);
    ay->registers[ay->selected] = value & masks[ay->selected];
    if (ay->selected == REGISTER_SHAPE)
        ay->envelope_step = ay->counts[COUNTER_ENVELOPE] = 0;
    update_level (ay);
}

void
ay_end_frame (Ay *ay, gint64 now)
{
    run_until (ay, now);
    speaker_flush (&ay->speaker, ay->tick * TICK_CLOCKS);
}
