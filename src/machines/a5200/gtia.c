/* Priority, collisions and timing follow chapter 6 of the Altirra Hardware Reference Manual. */
#include "machines/a5200/gtia.h"

#include <string.h>

enum {
    PRIOR_FIFTH_PLAYER = 0x10,
    PRIOR_MULTICOLOR = 0x20,
    PRIOR_MODE = 0xc0,
    MODE_16_SHADES = 0x40,
    MODE_9_COLORS = 0x80,
    MODE_16_HUES = 0xc0,

    /* Sets of playfield colours or of players */
    FIRST_PAIR = 0x03,
    SECOND_PAIR = 0x0c,
    PF2 = 0x04,
    PF3 = 0x08,

    /* The resolution for a line is taken from ANTIC until this point of horizontal blank. */
    RESOLUTION_CLOCK = 32,
};

/* The two pixels of a colour clock. */
typedef struct {
    guint8 left, right;
} PixelPair;

/* Where the objects show in a stretch of a line. */
typedef struct {
    guint8 at_clock[GTIA_LINE_CLOCKS];   /* a bit for each object */
    guint8 clocks[GTIA_LINE_CLOCKS + 1]; /* those that have any, in no order */
    int n_clocks;
} Objects;

/* Runs an object's shift register over a stretch and marks where it shows. */
static inline void
shift_object (Gtia *gtia, int object, guint8 image, int size, int end_clock, Objects *objects)
{
    int position = gtia->registers[GTIA_HPOSP0 + object];
    guint8 bits = gtia->shifters[object].bits;
    int phase = gtia->shifters[object].phase;
    int n_clocks = objects->n_clocks;

    for (int clock = gtia->clock; clock < end_clock; clock++) {
        if (!bits) {
            if (position < clock || position >= end_clock)
                break;
            clock = position;
        }
        phase = clock == position ? 0 : (phase + 1) & size;
        if (phase == 0)
            bits <<= 1;
        if (clock == position)
            bits |= image;
        objects->clocks[n_clocks] = clock;
        n_clocks += bits >> 7 & !objects->at_clock[clock];
        objects->at_clock[clock] |= bits >> 7 << object;
    }
    objects->n_clocks = n_clocks;
    gtia->shifters[object].bits = bits;
    gtia->shifters[object].phase = phase;
}

static void
shift_objects (Gtia *gtia, int end_clock, Objects *objects)
{
    const guint8 *registers = gtia->registers;

    for (int i = 0; i < 4; i++) {
        guint8 player = registers[GTIA_GRAFP0 + i];
        guint8 missile = registers[GTIA_GRAFM] >> 2 * i << 6;

        if (player | gtia->shifters[i].bits)
            shift_object (gtia, i, player, registers[GTIA_SIZEP0 + i] & 3, end_clock, objects);
        if (missile | gtia->shifters[4 + i].bits)
            shift_object (gtia, 4 + i, missile, registers[GTIA_SIZEM] >> 2 * i & 3, end_clock,
                          objects);
    }
}

static inline gboolean
has_objects (const Gtia *gtia)
{
    guint8 any = gtia->registers[GTIA_GRAFM];

#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        any |=
            gtia->registers[GTIA_GRAFP0 + i] | gtia->shifters[i].bits | gtia->shifters[4 + i].bits;
    return any;
}

static void
collide (Gtia *gtia, guint8 objects, guint8 playfields)
{
    guint8 players = objects & 0x0f;

    for (int i = 0; i < 4; i++) {
        if (objects & 0x01 << i) {
            gtia->collisions[GTIA_P0PF + i] |= playfields;
            gtia->collisions[GTIA_P0PL + i] |= players & ~(1 << i);
        }
        if (objects & 0x10 << i) {
            gtia->collisions[GTIA_M0PF + i] |= playfields;
            gtia->collisions[GTIA_M0PL + i] |= players;
        }
    }
}

/* Each layer switches others off, as PRIOR says, and the colours of those left are ORed. */
static guint8
mix (const Gtia *gtia, guint8 players, guint8 playfields)
{
    guint8 prior = gtia->registers[GTIA_PRIOR];
    gboolean p01 = players & FIRST_PAIR, p23 = players & SECOND_PAIR;
    gboolean pf01 = playfields & FIRST_PAIR, pf23 = playfields & SECOND_PAIR;
    guint8 color = 0;

    if (!players && !playfields)
        return gtia->registers[GTIA_COLBK];

    if (!(prior & PRIOR_MULTICOLOR))
        players &= ~((players & 0x05) << 1);
    if ((pf01 && prior & 0x0c) || (pf23 && prior & 0x04))
        players &= ~FIRST_PAIR;
    if (p01 || (pf23 && prior & 0x06) || (pf01 && !(prior & 0x01)))
        players &= ~SECOND_PAIR;
    if ((p23 && prior & 0x01) || (p01 && prior & 0x03))
        playfields &= ~FIRST_PAIR;
    if ((p23 && prior & 0x09) || (p01 && !(prior & 0x04)))
        playfields &= ~SECOND_PAIR;
    if (playfields & PF3)
        playfields = PF3;

    for (int layers = players | playfields << 4, i = 0; layers; layers >>= 1, i++)
        if (layers & 1)
            color |= gtia->registers[GTIA_COLPM0 + i];
    return color;
}

/* Missiles take their players' layers, or PF3's as the fifth player. */
static guint8
mix_objects (const Gtia *gtia, guint8 objects, guint8 playfields)
{
    if (gtia->registers[GTIA_PRIOR] & PRIOR_FIFTH_PLAYER)
        return mix (gtia, objects & 0x0f, playfields | (objects >> 4 ? PF3 : 0));
    return mix (gtia, (objects | objects >> 4) & 0x0f, playfields);
}

/* High-resolution pixels bypass priority: they put PF1's brightness on whatever won. */
static inline PixelPair
light_pixels (const Gtia *gtia, guint8 color, guint8 code)
{
    guint8 lit = (color & 0xf0) | (gtia->registers[GTIA_COLPF0 + 1] & 0x0f);

    return (PixelPair){ code & 2 ? lit : color, code & 1 ? lit : color };
}

static PixelPair
draw_object_clock (Gtia *gtia, guint8 code, guint8 objects)
{
    if (gtia->hires && code != GTIA_BACKGROUND) {
        collide (gtia, objects, code & 3 ? PF2 : 0);
        return light_pixels (gtia, mix_objects (gtia, objects, PF2), code);
    }

    guint8 playfields = code == GTIA_BACKGROUND ? 0 : 1 << (code & 3);
    guint8 color = mix_objects (gtia, objects, playfields);

    collide (gtia, objects, playfields);
    return (PixelPair){ color, color };
}

/* A stretch has few different mixtures, and each collides in the same way every time. */
static void
draw_objects (Gtia *gtia, const guint8 *codes, const Objects *objects, PixelPair *row)
{
    guint8 mixed[GTIA_N_CODES] = { 0 }; /* the objects that were last drawn over each code */
    PixelPair mixtures[GTIA_N_CODES];

    for (int i = 0; i < objects->n_clocks; i++) {
        int clock = objects->clocks[i];
        guint8 code = codes[clock];

        if (clock < GTIA_FIRST_CLOCK || clock >= GTIA_END_CLOCK)
            continue;
        if (mixed[code] != objects->at_clock[clock]) {
            mixed[code] = objects->at_clock[clock];
            mixtures[code] = draw_object_clock (gtia, code, mixed[code]);
        }
        row[clock - GTIA_FIRST_CLOCK] = mixtures[code];
    }
}

#if (defined(__SSE2__) || defined(__ARM_NEON)) && __has_builtin(__builtin_shufflevector)
#define VECTOR_SIZE 16

typedef guint8 Vector __attribute__ ((vector_size (VECTOR_SIZE)));

/* @colors has the background's, and then each playfield code's XORed with that. */
static inline Vector
look_up_vector (Vector codes, const Vector *colors)
{
    Vector found = colors[0];

#pragma GCC unroll 4
    for (guint8 i = 0; i < 4; i++)
        found ^= (Vector) (codes == (guint8) (GTIA_PLAYFIELD + i)) & colors[1 + i];
    return found;
}

/* As draw_playfield(), for at least a vector's worth. The last may overlap the one before. */
G_ALWAYS_INLINE static inline void
draw_vectors (const PixelPair *plain, gboolean hires, const guint8 *codes, int n_clocks,
              PixelPair *out)
{
    const guint8 background = plain[GTIA_BACKGROUND].left;
    Vector lefts[5] = { (Vector){ 0 } + background }, rights[5] = { lefts[0] };

#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        lefts[1 + i] = lefts[0] ^ plain[GTIA_PLAYFIELD + i].left;
        rights[1 + i] = lefts[0] ^ plain[GTIA_PLAYFIELD + i].right;
    }
    for (int done = 0; done < n_clocks; done += VECTOR_SIZE) {
        int first = MIN (done, n_clocks - VECTOR_SIZE);
        Vector some;

        memcpy (&some, &codes[first], sizeof some);

        Vector left = look_up_vector (some, lefts);
        Vector right = hires ? look_up_vector (some, rights) : left;
        Vector early = __builtin_shufflevector (left, right, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5,
                                                21, 6, 22, 7, 23);
        Vector late = __builtin_shufflevector (left, right, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28,
                                               13, 29, 14, 30, 15, 31);

        memcpy (&out[first], &early, sizeof early);
        memcpy (&out[first + VECTOR_SIZE / 2], &late, sizeof late);
    }
}
#endif

static void
draw_playfield (const Gtia *gtia, const guint8 *codes, int n_clocks, PixelPair *out)
{
    const guint8 *colors = &gtia->registers[GTIA_COLPF0];
    PixelPair plain[GTIA_N_CODES] = { { colors[4], colors[4] } };

#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        plain[GTIA_PLAYFIELD + i] =
            gtia->hires ? light_pixels (gtia, colors[2], i) : (PixelPair){ colors[i], colors[i] };

#ifdef VECTOR_SIZE
    if (n_clocks >= VECTOR_SIZE) {
        if (gtia->hires)
            draw_vectors (plain, TRUE, codes, n_clocks, out);
        else
            draw_vectors (plain, FALSE, codes, n_clocks, out);
        return;
    }
#endif
#pragma GCC unroll 8
    for (int i = 0; i < n_clocks; i++)
        out[i] = plain[codes[i]];
}

/* In the three special modes, two colour clocks make one four-bit pixel. */
static guint8
draw_special_clock (Gtia *gtia, const GtiaSignal *signal, int clock, guint8 objects)
{
    guint8 prior = gtia->registers[GTIA_PRIOR];
    int mode = prior & PRIOR_MODE;
    const guint8 *codes = &signal->codes[(mode == MODE_9_COLORS ? clock - 1 : clock) & ~1];
    int pixel = (codes[0] & 3) << 2 | (codes[1] & 3);

    if (mode == MODE_9_COLORS) {
        guint8 playfields = pixel & 4 && codes[1] != GTIA_BACKGROUND ? 1 << (pixel & 3) : 0;

        collide (gtia, objects, playfields);
        return mix_objects (gtia, objects | (pixel < 4 ? 1 << pixel : 0), playfields);
    }

    guint8 color = mix_objects (gtia, objects, 0);

    collide (gtia, objects, 0);
    if (objects & (prior & PRIOR_FIFTH_PLAYER ? 0x0f : 0xff))
        return color;
    if (mode == MODE_16_SHADES)
        return color | pixel;
    return pixel ? color | pixel << 4 : color & 0xf0;
}

void
gtia_draw (Gtia *gtia, const GtiaSignal *signal, int end_clock, guint8 *row)
{
    gboolean special = gtia->registers[GTIA_PRIOR] & PRIOR_MODE;
    int first = MAX (gtia->clock, GTIA_FIRST_CLOCK);
    int end = MIN (end_clock, GTIA_END_CLOCK);
    PixelPair *out = (PixelPair *) row;
    Objects objects;

    if (end_clock <= gtia->clock)
        return;
    if (gtia->clock <= RESOLUTION_CLOCK)
        gtia->hires = signal->hires;
    if (special)
        gtia->hires = FALSE;
    objects.n_clocks = 0;
    if (special || has_objects (gtia)) {
        memset (objects.at_clock + gtia->clock, 0, end_clock - gtia->clock);
        shift_objects (gtia, end_clock, &objects);
    }
    gtia->clock = end_clock;

    if (special) {
        for (int clock = first; clock < end; clock++) {
            guint8 color = draw_special_clock (gtia, signal, clock, objects.at_clock[clock]);

            out[clock - GTIA_FIRST_CLOCK] = (PixelPair){ color, color };
        }
    } else if (first < end) {
        int left = MAX (first, signal->first_clock), right = MIN (end, signal->end_clock);

        if (left > first || right < end)
            memset (&out[first - GTIA_FIRST_CLOCK], gtia->registers[GTIA_COLBK],
                    (end - first) * sizeof *out);
        if (left < right)
            draw_playfield (gtia, &signal->codes[left], right - left,
                            &out[left - GTIA_FIRST_CLOCK]);
        draw_objects (gtia, signal->codes, &objects, out);
    }
}

guint8
gtia_read (const Gtia *gtia, int reg)
{
    if (reg < GTIA_TRIG0)
        return gtia->collisions[reg];
    if (reg < GTIA_PAL)
        return !(gtia->latched_triggers & 1 << (reg - GTIA_TRIG0));
    if (reg == GTIA_CONSOL)
        return ~(gtia->registers[GTIA_CONSOL] | gtia->console_keys) & 0x0f;
    return reg == GTIA_PAL && gtia->is_pal ? 0x01 : 0x0f;
}

void
gtia_write (Gtia *gtia, int reg, guint8 value)
{
    gtia->registers[reg] = reg >= GTIA_COLPM0 && reg <= GTIA_COLBK ? value & 0xfe : value;
    if (reg == GTIA_HITCLR)
        memset (gtia->collisions, 0, sizeof gtia->collisions);
    else if (reg == GTIA_GRACTL)
        gtia_set_triggers (gtia, gtia->triggers);
}

int
gtia_write_delay (int reg)
{
    if (reg < GTIA_SIZEP0)
        return 5;
    if (reg <= GTIA_SIZEM)
        return 4;
    if (reg < GTIA_COLPM0)
        return 3;
    return reg == GTIA_PRIOR ? 2 : 1;
}

/* VDELAY works by ignoring the fetches on even lines. */
static inline void
take_player (Gtia *gtia, int player, guint8 bits, guint8 delayed)
{
    if (gtia->registers[GTIA_GRACTL] & GTIA_GRACTL_PLAYERS && !(delayed & 0x10 << player))
        gtia->registers[GTIA_GRAFP0 + player] = bits;
}

static inline void
take_missiles (Gtia *gtia, guint8 bits, guint8 delayed)
{
    guint8 kept = 0;

    if (!(gtia->registers[GTIA_GRACTL] & GTIA_GRACTL_MISSILES))
        return;
    for (int i = 0; delayed && i < 4; i++)
        if (delayed & 1 << i)
            kept |= 3 << 2 * i;
    gtia->registers[GTIA_GRAFM] = (gtia->registers[GTIA_GRAFM] & kept) | (bits & ~kept);
}

/* GTIA assumes that a line's first halt is the missiles' fetch and that the players' follow. If
 * ANTIC has not been told to make them, it takes whatever else is on the bus. */
void
gtia_watch_bus (Gtia *gtia, int line, gboolean halted, guint8 data)
{
    guint8 delayed = line % 2 ? 0 : gtia->registers[GTIA_VDELAY];

    if (!halted && !gtia->cycles_since_halt)
        return;

    int cycle = gtia->cycles_since_halt++;

    if (cycle == 0)
        take_missiles (gtia, data, delayed);
    else if (cycle >= 2 && cycle < 6)
        take_player (gtia, cycle - 2, data, delayed);
}

void
gtia_take_objects (Gtia *gtia, int line, const guint8 *missiles, int stride)
{
    guint8 delayed = line % 2 ? 0 : gtia->registers[GTIA_VDELAY];

    take_missiles (gtia, missiles[0], delayed);
#pragma GCC unroll 4
    for (int player = 0; player < 4; player++)
        take_player (gtia, player, missiles[(player + 1) * stride], delayed);
}

void
gtia_next_line (Gtia *gtia)
{
    gtia->clock = gtia->cycles_since_halt = 0;
}

void
gtia_set_triggers (Gtia *gtia, guint8 down)
{
    if (!(gtia->registers[GTIA_GRACTL] & GTIA_GRACTL_LATCH))
        gtia->latched_triggers = 0;
    gtia->latched_triggers |= down;
    gtia->triggers = down;
}
