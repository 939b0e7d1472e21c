/* Timing follows chapter 5 of the Altirra Hardware Reference Manual. A timer is kept as the cycle
 * on which it will next fire, so the work done is per firing and not per cycle. */
#include "machines/a5200/pokey.h"

enum {
    AUDCTL_15_KHZ = 0x01,
    AUDCTL_HIGH_PASS_1 = 0x04, /* channel 2's is the next bit down */
    AUDCTL_LINK_1_2 = 0x10,    /* likewise for 3 and 4 */
    AUDCTL_FAST_1 = 0x40,      /* likewise for 3 */
    AUDCTL_9_BIT = 0x80,

    AUDC_VOLUME = 0x0f,
    AUDC_VOLUME_ONLY = 0x10,
    AUDC_TONE = 0x20,
    AUDC_4_BIT = 0x40,
    AUDC_UNGATED = 0x80,

    SKCTL_DEBOUNCE = 0x01,
    SKCTL_SCAN_KEYS = 0x02,
    SKCTL_TWO_TONE = 0x08,
    SKCTL_ASYNC_RECEIVE = 0x10,
    SKCTL_SEND_CLOCK = 0x60, /* from outside if neither bit is set, and timer 2 if both are */
    SKCTL_FORCE_BREAK = 0x80,

    SKSTAT_KEY = 0x04,
    SKSTAT_SHIFT = 0x08,
    SKSTAT_OVERRUN = 0x40,

    IRQ_SERIAL_IDLE = 0x08,
    IRQ_SERIAL_READY = 0x10,

    /* Cycles between the slow clocks' ticks, and from their release to the first one */
    PERIOD_64_KHZ = 28,
    FIRST_64_KHZ = 24,
    PERIOD_15_KHZ = 114,
    FIRST_15_KHZ = 83,

    BORROW_CYCLES = 3, /* for an underflow to pass through a counter */
    STIMER_CYCLES = 4,
    RESYNC_CYCLES = 2,
    IRQ_CYCLES = 1, /* from IRQST to the CPU's pin */

    PERIOD_4_BIT = 15,
    PERIOD_5_BIT = 31,
    PERIOD_9_BIT = 511,
    PERIOD_17_BIT = 131071,
};

static const guint8 timer_irqs[POKEY_N_CHANNELS] = { 0x01, 0x02, 0, 0x04 };

/* Noise: each table holds the top eight bits of a shift register, cycle by cycle. */

typedef struct {
    guint8 bits_4[PERIOD_4_BIT];
    guint8 bits_5[PERIOD_5_BIT];
    guint8 bits_9[PERIOD_9_BIT];
    guint8 bits_17[PERIOD_17_BIT / 8 + 2]; /* every eighth cycle, to spare the cache */
} Noise;

static void
fill_noise (guint8 *table, gsize size, int stride, int n_bits, int tap)
{
    guint32 state = 0;

    for (gsize i = 0; i < size; i++) {
        table[i] = state << 8 >> n_bits;
        for (int cycle = 0; cycle < stride; cycle++)
            state = state >> 1 | (~(state ^ state >> tap) & 1) << (n_bits - 1);
    }
}

static inline const Noise *
noise (void)
{
    static Noise tables;
    static gsize ready;

    if (g_once_init_enter (&ready)) {
        fill_noise (tables.bits_4, sizeof tables.bits_4, 1, 4, 1);
        fill_noise (tables.bits_5, sizeof tables.bits_5, 1, 5, 2);
        fill_noise (tables.bits_9, sizeof tables.bits_9, 1, 9, 5);
        fill_noise (tables.bits_17, sizeof tables.bits_17, 8, 17, 5);
        g_once_init_leave (&ready, TRUE);
    }
    return &tables;
}

static gboolean
is_running (const Pokey *pokey)
{
    return pokey->registers[POKEY_SKCTL] & (SKCTL_DEBOUNCE | SKCTL_SCAN_KEYS);
}

/* The steps that the noise registers have made by @time. */
static guint64
noise_age (const Pokey *pokey, guint64 time)
{
    return time > pokey->start_time ? time - pokey->start_time - 1 : 0;
}

static guint8
long_noise (const Pokey *pokey, guint64 age)
{
    if (pokey->registers[POKEY_AUDCTL] & AUDCTL_9_BIT)
        return noise ()->bits_9[age % PERIOD_9_BIT];

    guint step = age % PERIOD_17_BIT;
    const guint8 *bytes = &noise ()->bits_17[step / 8];

    return (bytes[0] | bytes[1] << 8) >> step % 8;
}

/* Once held, the register empties a bit at a time. */
static guint8
read_random (const Pokey *pokey, guint64 time)
{
    if (is_running (pokey))
        return ~long_noise (pokey, noise_age (pokey, time));

    guint8 last = long_noise (pokey, noise_age (pokey, pokey->stop_time + 1));

    return ~(last >> MIN (time - pokey->stop_time - 1, 8));
}

/* Sound */

static guint8
channel_control (const Pokey *pokey, int channel)
{
    return pokey->registers[POKEY_AUDC1 + 2 * channel];
}

/* The noise reaches each channel a cycle after the one before. Returns whether the 5-bit
 * gate was open. */
static inline gboolean
clock_output (Pokey *pokey, int channel, guint64 time)
{
    guint8 control = channel_control (pokey, channel);
    guint64 age = is_running (pokey) ? noise_age (pokey, time - channel) : 0;
    guint8 *output = &pokey->channels[channel].output;

    if (!(control & AUDC_UNGATED) && noise ()->bits_5[age % PERIOD_5_BIT] >> 7)
        return FALSE;
    if (control & AUDC_TONE)
        *output ^= 1;
    else if (control & AUDC_4_BIT)
        *output = noise ()->bits_4[age % PERIOD_4_BIT] >> 7;
    else
        *output = long_noise (pokey, age) & 1;
    return TRUE;
}

static gboolean
has_high_pass (const Pokey *pokey, int channel)
{
    return channel < 2 && pokey->registers[POKEY_AUDCTL] & AUDCTL_HIGH_PASS_1 >> channel;
}

/* The output stage saturates: all four channels at full volume are about twice as loud as one. */
static void
update_level (Pokey *pokey)
{
    int volume = 0;

    for (int i = 0; i < POKEY_N_CHANNELS; i++) {
        guint8 control = channel_control (pokey, i);
        int mask = has_high_pass (pokey, i) ? pokey->channels[i].high_pass : i < 2;

        if (control & AUDC_VOLUME_ONLY || pokey->channels[i].output != mask)
            volume += control & AUDC_VOLUME;
    }
    speaker_set_level (&pokey->speaker, pokey->time, 1.6F * volume / (volume + 36));
}

/* Interrupts */

/* The serial port's idle bit is not latched. */
static guint8
irq_status (const Pokey *pokey)
{
    return pokey->pending | (pokey->serial.n_bits ? 0 : IRQ_SERIAL_IDLE);
}

static void
update_irq (Pokey *pokey)
{
    if (!(irq_status (pokey) & pokey->registers[POKEY_IRQEN]))
        pokey->irq_time = POKEY_NEVER;
    else if (pokey->irq_time == POKEY_NEVER)
        pokey->irq_time = pokey->time + IRQ_CYCLES;
}

static void
request_irq (Pokey *pokey, guint8 interrupts)
{
    interrupts &= pokey->registers[POKEY_IRQEN];
    if (!interrupts)
        return;
    if (interrupts & pokey->pending & POKEY_IRQ_KEY)
        pokey->overrun = TRUE;
    pokey->pending |= interrupts;
    update_irq (pokey);
}

/* The serial port */

static gboolean
clocks_serial (const Pokey *pokey, int channel)
{
    int source = pokey->registers[POKEY_SKCTL] & SKCTL_SEND_CLOCK;

    return source && channel == (source == SKCTL_SEND_CLOCK ? 1 : 3);
}

static void
step_serial (Pokey *pokey)
{
    if (pokey_serial_step (&pokey->serial))
        request_irq (pokey, IRQ_SERIAL_READY);
    update_irq (pokey);
}

/* Timers */

static gboolean
is_linked (const Pokey *pokey, int channel)
{
    return pokey->registers[POKEY_AUDCTL] & AUDCTL_LINK_1_2 >> channel / 2;
}

static gboolean
is_fast (const Pokey *pokey, int channel)
{
    return channel % 2 == 0 && pokey->registers[POKEY_AUDCTL] & AUDCTL_FAST_1 >> channel / 2;
}

static int
tick_cycles (const Pokey *pokey, int channel)
{
    if (is_fast (pokey, channel))
        return 1;
    return pokey->registers[POKEY_AUDCTL] & AUDCTL_15_KHZ ? PERIOD_15_KHZ : PERIOD_64_KHZ;
}

/* The first tick after the present of a clock that first ticked, or will, at @first. */
static inline guint64
next_tick (const Pokey *pokey, guint64 first, int period)
{
    return pokey->time < first ? first : pokey->time + period - (pokey->time - first) % period;
}

/* Asynchronous receiving holds timers 3 and 4 until a start bit, which never comes. */
static gboolean
is_held (const Pokey *pokey, int channel)
{
    return channel >= 2 && pokey->registers[POKEY_SKCTL] & SKCTL_ASYNC_RECEIVE;
}

static void
schedule (Pokey *pokey, int channel, int ticks)
{
    PokeyChannel *timer = &pokey->channels[channel];
    int period = tick_cycles (pokey, channel);

    timer->count = ticks;
    if (period == 1 && !is_held (pokey, channel))
        timer->fire_time = pokey->time + ticks;
    else if (is_held (pokey, channel) || !is_running (pokey) ||
             (channel % 2 && is_linked (pokey, channel)))
        timer->fire_time = POKEY_NEVER;
    else if (period == PERIOD_15_KHZ)
        timer->fire_time = next_tick (pokey, pokey->start_time + FIRST_15_KHZ, PERIOD_15_KHZ) +
                           (ticks - 1) * period;
    else
        timer->fire_time = next_tick (pokey, pokey->start_time + FIRST_64_KHZ, PERIOD_64_KHZ) +
                           (ticks - 1) * period;
}

static int
reload_ticks (const Pokey *pokey, int channel)
{
    return pokey->registers[POKEY_AUDF1 + 2 * channel] + 1 +
           (is_fast (pokey, channel) ? BORROW_CYCLES : 0);
}

static void
reload (Pokey *pokey, int channel)
{
    schedule (pokey, channel, reload_ticks (pokey, channel));
}

/* In two-tone mode timer 2 restarts both itself and timer 1. So does timer 1 while the serial
 * output is high, as an idle one is. */
static void
resync_tones (Pokey *pokey, int channel)
{
    guint8 skctl = pokey->registers[POKEY_SKCTL];
    gboolean is_low = skctl & SKCTL_FORCE_BREAK || pokey_serial_line_is_low (&pokey->serial);

    if (!(skctl & SKCTL_TWO_TONE) || channel > 1 || (channel == 0 && is_low))
        return;
    reload (pokey, 0);
    reload (pokey, 1);
    if (is_fast (pokey, 0))
        pokey->channels[0].fire_time += RESYNC_CYCLES;
}

/* In a linked pair the low timer wraps round, clocking the high one, which reloads both. */
static void
fire (Pokey *pokey, int channel)
{
    if (!is_linked (pokey, channel)) {
        reload (pokey, channel);
    } else if (channel % 2) {
        reload (pokey, channel - 1);
        reload (pokey, channel);
    } else {
        schedule (pokey, channel, 256);
        if (--pokey->channels[channel + 1].count == 0)
            pokey->channels[channel + 1].fire_time = pokey->time + BORROW_CYCLES;
    }
    resync_tones (pokey, channel);
    request_irq (pokey, timer_irqs[channel]);
    if (clocks_serial (pokey, channel))
        step_serial (pokey);
    clock_output (pokey, channel, pokey->time);
    if (channel >= 2)
        pokey->channels[channel - 2].high_pass = pokey->channels[channel - 2].output;
    if (channel_control (pokey, channel) & AUDC_VOLUME ||
        (channel >= 2 && has_high_pass (pokey, channel - 2)))
        update_level (pokey);
}

/* Sets AUDCTL or SKCTL. The timers keep their counts and go on with their new clocks. */
static void
change_clocks (Pokey *pokey, int reg, guint8 value)
{
    gboolean was_running = is_running (pokey);

    for (int i = 0; i < POKEY_N_CHANNELS; i++) {
        PokeyChannel *timer = &pokey->channels[i];
        int period = tick_cycles (pokey, i);

        if (timer->fire_time != POKEY_NEVER)
            timer->count = (timer->fire_time - pokey->time + period - 1) / period;
    }
    pokey->registers[reg] = value;
    if (is_running (pokey) && !was_running) {
        pokey->start_time = pokey->time;
        pokey->scan_time = pokey->time + FIRST_15_KHZ;
    } else if (was_running && !is_running (pokey)) {
        pokey->stop_time = pokey->time;
        pokey->scan_time = POKEY_NEVER;
    }
    for (int i = 0; i < POKEY_N_CHANNELS; i++) {
        gboolean borrowing = i % 2 && is_linked (pokey, i) &&
                             pokey->channels[i].fire_time <= pokey->time + BORROW_CYCLES;

        if (is_held (pokey, i))
            reload (pokey, i);
        else if (!borrowing)
            schedule (pokey, i, pokey->channels[i].count);
    }
}

static void
step_scan (Pokey *pokey)
{
    guint8 skctl = pokey->registers[POKEY_SKCTL];

    pokey_scan_step_pots (&pokey->scan, 1);
    if (skctl & SKCTL_SCAN_KEYS)
        request_irq (pokey, pokey_scan_step_keys (&pokey->scan, skctl & SKCTL_DEBOUNCE));
    pokey->scan_time += PERIOD_15_KHZ;
}

void
pokey_reset (Pokey *pokey)
{
    *pokey = (Pokey){ .scan_time = POKEY_NEVER, .irq_time = POKEY_NEVER, .scan.key_code = 0xff };
    for (int i = 0; i < POKEY_N_CHANNELS; i++)
        reload (pokey, i);
}

static guint64
period_cycles (const Pokey *pokey, int channel)
{
    return (guint64) reload_ticks (pokey, channel) * tick_cycles (pokey, channel);
}

static gboolean
is_unnoticed (const Pokey *pokey, int channel)
{
    return !(channel_control (pokey, channel) & AUDC_VOLUME) && !is_linked (pokey, channel) &&
           !is_linked (pokey, channel | 2) && !clocks_serial (pokey, channel) &&
           !(timer_irqs[channel] & pokey->registers[POKEY_IRQEN]) &&
           !has_high_pass (pokey, channel % 2) && !(pokey->registers[POKEY_SKCTL] & SKCTL_TWO_TONE);
}

/* A silent channel may fire a thousand times a frame. This makes its firings before @end_time all
 * at once. In two turns of the 5-bit gate a tone comes back to where it was, and noise depends only
 * on the last firing that the gate let through. */
static void
skip_firings (Pokey *pokey, int channel, guint64 end_time)
{
    PokeyChannel *timer = &pokey->channels[channel];
    guint8 control = channel_control (pokey, channel);
    guint64 period = period_cycles (pokey, channel);

    if (timer->fire_time >= end_time)
        return;

    guint64 n_firings = (end_time - timer->fire_time + period - 1) / period;

    timer->fire_time += n_firings * period;
    if (control & AUDC_TONE)
        n_firings %= control & AUDC_UNGATED ? 2 : 2 * PERIOD_5_BIT;
    else
        n_firings = MIN (n_firings, PERIOD_5_BIT);
    for (guint64 back = 1; back <= n_firings; back++)
        if (clock_output (pokey, channel, timer->fire_time - back * period) &&
            !(control & AUDC_TONE))
            break;
}

/* Channels 3 and 4 sample 1 and 2 for the high-pass filters, so their last firing keeps its turn.
 */
static void
skip_unnoticed_firings (Pokey *pokey, int channel, guint64 time)
{
    if (pokey->channels[channel].fire_time >= time || !is_unnoticed (pokey, channel))
        return;
    if (channel < 2)
        skip_firings (pokey, channel, MIN (time, pokey->channels[channel + 2].fire_time));
    else
        skip_firings (pokey, channel, time + 1 - period_cycles (pokey, channel));
}

static void
skip_idle_scan (Pokey *pokey, guint64 time)
{
    gboolean scans_keys = pokey->registers[POKEY_SKCTL] & SKCTL_SCAN_KEYS;

    if (pokey->scan_time > time || (scans_keys && !pokey_scan_keys_are_idle (&pokey->scan)))
        return;

    guint64 n_steps = (time - pokey->scan_time) / PERIOD_15_KHZ + 1;

    pokey_scan_step_pots (&pokey->scan, n_steps);
    if (scans_keys)
        pokey_scan_skip_keys (&pokey->scan, n_steps);
    pokey->scan_time += n_steps * PERIOD_15_KHZ;
}

void
pokey_run (Pokey *pokey, guint64 time)
{
    if (time <= pokey->time)
        return;
    skip_idle_scan (pokey, time);
    for (;;) {
        guint64 next = pokey->scan_time;

#pragma GCC unroll 4
        for (int i = 0; i < POKEY_N_CHANNELS; i++)
            next = MIN (next, pokey->channels[i].fire_time);
        if (next > time)
            break;
        pokey->time = next;
        /* From the top, since a high-pass filter samples its channel before that changes. */
        for (int i = POKEY_N_CHANNELS - 1; i >= 0; i--) {
            if (pokey->channels[i].fire_time == next) {
                fire (pokey, i);
                skip_unnoticed_firings (pokey, i, time);
            }
        }
        if (pokey->scan_time == next)
            step_scan (pokey);
    }
    pokey->time = time;
}

/* The high timer of a linked pair gets its time only when the low one fires. */
static guint64
next_firing_chance (const Pokey *pokey, int channel)
{
    guint64 own = pokey->channels[channel].fire_time;

    return is_linked (pokey, channel) ? MIN (own, pokey->channels[channel & ~1].fire_time) : own;
}

guint64
pokey_next_serial_step (const Pokey *pokey)
{
    for (int i = 0; pokey_serial_has_work (&pokey->serial) && i < POKEY_N_CHANNELS; i++)
        if (clocks_serial (pokey, i))
            return next_firing_chance (pokey, i);
    return POKEY_NEVER;
}

guint64
pokey_next_irq_chance (const Pokey *pokey)
{
    guint8 open = pokey->registers[POKEY_IRQEN] & ~pokey->pending;
    gboolean awaits_key =
        open & (POKEY_IRQ_KEY | POKEY_IRQ_BREAK) && !pokey_scan_keys_are_idle (&pokey->scan);
    guint64 next = awaits_key ? pokey->scan_time : POKEY_NEVER;

    for (int i = 0; i < POKEY_N_CHANNELS; i++)
        if (open & timer_irqs[i])
            next = MIN (next, next_firing_chance (pokey, i));
    return MIN (next, pokey_next_serial_step (pokey));
}

guint8
pokey_read (Pokey *pokey, guint64 time, int reg)
{
    const PokeyScan *scan = &pokey->scan;

    pokey_run (pokey, time);
    switch (reg) {
    case POKEY_ALLPOT:
        return scan->counting;
    case POKEY_KBCODE:
        return scan->key_code;
    case POKEY_RANDOM:
        return read_random (pokey, time);
    case POKEY_IRQST:
        return ~irq_status (pokey);
    case POKEY_SKSTAT:
        return ~((scan->key_state >= POKEY_KEY_DOWN ? SKSTAT_KEY : 0) |
                 (scan->shift ? SKSTAT_SHIFT : 0) | (pokey->overrun ? SKSTAT_OVERRUN : 0));
    default:
        return reg < POKEY_N_POTS ? scan->pots[reg] : 0xff;
    }
}

/* Underflows already on their way through the counters still fire. */
static void
restart_timers (Pokey *pokey, guint64 time)
{
    pokey_run (pokey, time + STIMER_CYCLES - 1);
    pokey->time = time + STIMER_CYCLES;
    for (int i = 0; i < POKEY_N_CHANNELS; i++) {
        reload (pokey, i);
        pokey->channels[i].output = 1;
    }
    if (pokey->scan_time == pokey->time)
        step_scan (pokey);
}

void
pokey_write (Pokey *pokey, guint64 time, int reg, guint8 value)
{
    /* A timer reloads from AUDF in the cycle before it fires. */
    pokey_run (pokey, reg < POKEY_AUDCTL && reg % 2 == 0 ? time + 1 : time);

    switch (reg) {
    case POKEY_AUDCTL:
        change_clocks (pokey, reg, value);
        break;
    case POKEY_SKCTL:
        change_clocks (pokey, reg, value);
        if (!(value & SKCTL_SCAN_KEYS))
            pokey_scan_stop_keys (&pokey->scan);
        if (!(value & (SKCTL_SEND_CLOCK | SKCTL_ASYNC_RECEIVE)))
            pokey->serial.clock = 0;
        if (!is_running (pokey)) {
            pokey->serial = (PokeySerial){ .clock = pokey->serial.clock };
            update_irq (pokey);
        }
        break;
    case POKEY_SEROUT:
        pokey->serial.next_byte = value;
        pokey->serial.has_next_byte = TRUE;
        break;
    case POKEY_STIMER:
        restart_timers (pokey, time);
        break;
    case POKEY_SKRES:
        pokey->overrun = FALSE;
        break;
    case POKEY_POTGO:
        pokey_scan_start_pots (&pokey->scan);
        break;
    case POKEY_IRQEN:
        pokey->registers[reg] = value;
        pokey->pending &= value;
        update_irq (pokey);
        break;
    default:
        pokey->registers[reg] = value;
        break;
    }
    update_level (pokey);
}
