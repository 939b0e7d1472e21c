/* Reads TZX 1.20: the blocks that describe any waveform, and not those for the Spectrum's ROM. */
#include "base/error.h"
#include "machines/zx81/signal.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define SIGNATURE "ZXTape!\x1A"
#define HEADER_SIZE 10
#define TICKS_PER_MS (SIGNAL_TICKS_PER_SECOND / 1000)

/* A few bytes can ask for billions of pulses. A program needs 152 at most for each of its own,
 * and the longest takes under half of MAX_PULSES. */
#define PULSES_PER_BYTE 256
#define SPARE_PULSES (1 << 19)
#define MAX_PULSES (1 << 24)

enum {
    BLOCK_TONE = 0x12,
    BLOCK_PULSES = 0x13,
    BLOCK_DIRECT = 0x15,
    BLOCK_GENERALIZED = 0x19,
    BLOCK_PAUSE = 0x20,
};

/* How a symbol's first pulse follows the last. */
enum {
    START_OPPOSITE,
    START_SAME,
    START_LOW,
    START_HIGH
};

/* Reading past the end gives zeros, and sets `cut_short`. */
typedef struct {
    const guint8 *data;
    gsize size;
    gboolean cut_short;
} Reader;

typedef struct {
    Zx81Signal *signal;
    gboolean high; /* the latest pulse */
    guint n_pulses;
    guint most_pulses;
} Player;

static Reader
take (Reader *reader, guint64 size)
{
    Reader part = { reader->data, MIN (size, reader->size) };

    reader->cut_short |= size > reader->size;
    reader->data += part.size;
    reader->size -= part.size;
    return part;
}

static guint32
take_number (Reader *reader, int size)
{
    Reader part = take (reader, size);
    guint32 number = 0;

    while (part.size > 0)
        number = number << 8 | part.data[--part.size];
    return number;
}

static gboolean
has_room (const Player *player)
{
    return player->n_pulses < player->most_pulses;
}

static void
play (Player *player, gboolean high, guint32 ticks)
{
    player->high = high;
    player->n_pulses++;
    zx81_signal_append (player->signal, high, ticks);
}

static void
play_pause (Player *player, guint milliseconds)
{
    if (milliseconds > 0)
        play (player, FALSE, milliseconds * TICKS_PER_MS);
}

static int
bit_at (Reader bits, guint64 index)
{
    return bits.data[index / 8] >> (7 - index % 8) & 1;
}

static void
play_tone (Player *player, Reader *block)
{
    guint ticks = take_number (block, 2);

    for (guint n = take_number (block, 2); n > 0; n--)
        play (player, !player->high, ticks);
}

static void
play_pulses (Player *player, Reader *block)
{
    for (guint n = take_number (block, 1); n > 0; n--)
        play (player, !player->high, take_number (block, 2));
}

static void
play_direct (Player *player, Reader *block)
{
    guint ticks = take_number (block, 2);
    guint pause = take_number (block, 2);
    guint n_last_bits = take_number (block, 1);
    Reader samples = take (block, take_number (block, 3));
    gsize n_samples = samples.size > 0 ? 8 * (samples.size - 1) + MIN (n_last_bits, 8) : 0;

    for (gsize start = 0, end = 0; start < n_samples && has_room (player); start = end) {
        gsize limit = MIN (n_samples, start + G_MAXUINT16);
        int level = bit_at (samples, start);

        while (end < limit && bit_at (samples, end) == level)
            end++;
        play (player, level, ticks * (end - start));
    }
    play_pause (player, pause);
}

typedef struct {
    guint32 n_played;
    guint max_pulses;
    guint n_symbols;
    Reader table;
} Alphabet;

static Alphabet
take_alphabet (Reader *block)
{
    Alphabet alphabet = { take_number (block, 4) };

    alphabet.max_pulses = take_number (block, 1);
    alphabet.n_symbols = (guint8) (take_number (block, 1) - 1) + 1;
    return alphabet;
}

static void
take_table (Reader *block, Alphabet *alphabet)
{
    if (alphabet->n_played > 0)
        alphabet->table =
            take (block, alphabet->n_symbols * (1 + 2 * (gsize) alphabet->max_pulses));
}

static void
play_symbol (Player *player, const Alphabet *alphabet, guint index)
{
    Reader symbol = alphabet->table;

    take (&symbol, index * (1 + 2 * (gsize) alphabet->max_pulses));

    int start = take_number (&symbol, 1) & 3;
    gboolean high =
        start >= START_LOW ? start == START_HIGH : player->high == (start == START_SAME);

    player->n_pulses++;
    for (guint i = 0, ticks; i < alphabet->max_pulses && (ticks = take_number (&symbol, 2)); i++)
        play (player, high ^ (int) (i % 2), ticks);
}

static void
play_generalized (Player *player, Reader *file)
{
    Reader block = take (file, take_number (file, 4));
    guint pause = take_number (&block, 2);
    Alphabet pilot = take_alphabet (&block);
    Alphabet data = take_alphabet (&block);
    guint symbol_bits = data.n_symbols > 1 ? g_bit_storage (data.n_symbols - 1) : 0;

    take_table (&block, &pilot);
    for (guint32 i = 0; i < pilot.n_played && !block.cut_short; i++) {
        guint symbol = take_number (&block, 1);

        for (guint n = take_number (&block, 2); n > 0 && has_room (player); n--)
            play_symbol (player, &pilot, symbol);
    }
    take_table (&block, &data);

    Reader bits = take (&block, ((guint64) data.n_played * symbol_bits + 7) / 8);

    for (guint64 i = 0; i < data.n_played && !block.cut_short && has_room (player); i++) {
        guint symbol = 0;

        for (guint bit = 0; bit < symbol_bits; bit++)
            symbol = symbol << 1 | bit_at (bits, i * symbol_bits + bit);
        play_symbol (player, &data, symbol);
    }
    play_pause (player, pause);
    file->cut_short |= block.cut_short;
}

/* Skips a block that makes no sound. Returns FALSE for any other type of block. */
static gboolean
skip_note (Reader *file, guint8 type)
{
    static const struct {
        guint8 type, fixed_size, count_size, item_size;
    } notes[] = {
        { 0x21, 0, 1, 1 },  /* group start */
        { 0x22, 0, 0, 0 },  /* group end */
        { 0x2A, 0, 4, 1 },  /* stop in 48K mode */
        { 0x30, 0, 1, 1 },  /* description */
        { 0x31, 1, 1, 1 },  /* message */
        { 0x32, 0, 2, 1 },  /* archive information */
        { 0x33, 0, 1, 3 },  /* hardware */
        { 0x35, 16, 4, 1 }, /* custom information */
        { 0x5A, 9, 0, 0 },  /* the header of a joined file */
    };

    for (gsize i = 0; i < G_N_ELEMENTS (notes); i++) {
        if (notes[i].type == type) {
            take (file, notes[i].fixed_size);
            take (file, (guint64) take_number (file, notes[i].count_size) * notes[i].item_size);
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean
play_block (Player *player, Reader *file, GError **error)
{
    guint8 type = take_number (file, 1);

    if (type == BLOCK_TONE)
        play_tone (player, file);
    else if (type == BLOCK_PULSES)
        play_pulses (player, file);
    else if (type == BLOCK_DIRECT)
        play_direct (player, file);
    else if (type == BLOCK_GENERALIZED)
        play_generalized (player, file);
    else if (type == BLOCK_PAUSE)
        play_pause (player, take_number (file, 2));
    else if (!skip_note (file, type))
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The tape has a block of type %02X, which ZX81 tapes do not use. It may be "
                        "for a ZX Spectrum."),
                     type);
    return !file->cut_short ||
           fail (error, TILESPOOL_ERROR_INPUT,
                 _ ("The tape’s block of type %02X is cut short. Export or copy the file again."),
                 type);
}

Zx81Signal *
zx81_signal_from_tzx (GBytes *file, GError **error)
{
    Reader reader = { g_bytes_get_data (file, NULL), g_bytes_get_size (file) };
    g_autoptr (Zx81Signal) signal = zx81_signal_new ();
    Player player = { signal,
                      .most_pulses = MIN (SPARE_PULSES + (guint64) reader.size * PULSES_PER_BYTE,
                                          MAX_PULSES) };

    if (reader.size < HEADER_SIZE || memcmp (reader.data, SIGNATURE, strlen (SIGNATURE)) != 0) {
        fail (error, TILESPOOL_ERROR_INPUT,
              _ ("The file does not start with “ZXTape!”, so it is not a TZX tape image."));
        return NULL;
    }
    take (&reader, HEADER_SIZE);
    while (reader.size > 0 && has_room (&player))
        if (!play_block (&player, &reader, error))
            return NULL;
    return g_steal_pointer (&signal);
}
