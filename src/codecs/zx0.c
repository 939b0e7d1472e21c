/* Einar Saukas's ZX0, version 2. A stream is blocks of three kinds, told apart by one bit:
 * literals, a copy from the last offset (only after literals), and a copy from a new offset.
 * Numbers are interlaced Elias gamma codes, whose bits share bytes that lie between the literals.
 */
#include "codecs/codec.h"

#include "base/bytes.h"
#include "base/error.h"
#include "codecs/zx0-parse.h"

#include <glib/gi18n-lib.h>

#define MOST_OPTIMAL_CELLS 1024 /* the optimal parse takes time and memory by their square */
#define LARGEST_NUMBER (1 << 21)
#define NONE G_MAXUINT

/* The last copy of a way to pack the bytes up to `end`. Any between two copies are literals. */
typedef struct {
    guint bits;
    guint previous;
    guint end;
    guint length;
    guint offset;
} Copy;

/* A way to pack the bytes up to some place: a copy, then literals from its end. */
typedef struct {
    guint bits;
    guint copy;
} Way;

/* What is known of one offset, at the place that the parse has reached. */
typedef struct {
    guint matched; /* how many bytes before here repeat those at this offset */
    guint copy;    /* the latest copy that used it */
    Way before;    /* to the start of those bytes, ending in literals that follow such a copy */
} Offset;

typedef struct {
    GArray *copies;
    Way *best;          /* for each place */
    guint *best_length; /* for a new copy of at most each length, that ends here */
    guint n_lengths;    /* known so far */
} Parse;

static const Copy *
copy_at (const Parse *parse, guint index)
{
    return &g_array_index (parse->copies, Copy, index);
}

static guint
bits_with_length (const Parse *parse, guint end, guint length)
{
    return parse->best[end - length].bits + zx0_gamma_bits (length - 1);
}

static guint
choose_length (Parse *parse, guint end, guint most)
{
    for (; parse->n_lengths < most; parse->n_lengths++) {
        guint shorter = parse->best_length[parse->n_lengths], length = parse->n_lengths + 1;

        parse->best_length[length] =
            bits_with_length (parse, end, length) <= bits_with_length (parse, end, shorter)
                ? length
                : shorter;
    }
    return parse->best_length[most];
}

/* The best way to @end whose last block is a copy from @offset. */
static Way
end_with_copy (Parse *parse, Offset *state, guint offset, guint end)
{
    Copy copy = { NONE, state->before.copy, end, ++state->matched, offset };

    if (state->before.bits != NONE)
        copy.bits = state->before.bits + 1 + zx0_gamma_bits (state->matched);
    if (state->matched > 1) {
        guint length = choose_length (parse, end, state->matched);
        guint bits = bits_with_length (parse, end, length) + 1 +
                     zx0_gamma_bits (zx0_offset_steps (offset)) + 7;

        if (bits < copy.bits)
            copy = (Copy){ bits, parse->best[end - length].copy, end, length, offset };
    }
    if (copy.bits != NONE) {
        state->copy = parse->copies->len;
        g_array_append_val (parse->copies, copy);
    }
    return (Way){ copy.bits, state->copy };
}

static Way
end_with_literals (const Parse *parse, Offset *state, guint end)
{
    state->matched = 0;
    if (state->copy != NONE) {
        const Copy *copy = copy_at (parse, state->copy);
        guint length = end - copy->end;

        state->before = (Way){ copy->bits + 1 + zx0_gamma_bits (length) + 8 * length, state->copy };
    }
    return state->before;
}

/* What follows a place depends only on the last offset, so keep the best way with each. */
static void
find_best_ways (Parse *parse, const guint8 *bytes, guint size)
{
    g_autofree Offset *states = g_new (Offset, size + 1);
    const Copy start = { .previous = NONE, .offset = 1 };

    for (guint offset = 1; offset <= size; offset++)
        states[offset] = (Offset){ 0, offset == 1 ? 0 : NONE, { NONE } };
    g_array_append_val (parse->copies, start);
    for (guint end = 1; end <= size; end++) {
        Way best = { NONE };

        parse->n_lengths = parse->best_length[2] = 2;
        for (guint offset = 1; offset <= CLAMP (end - 1, 1, ZX0_MAX_OFFSET); offset++) {
            Way way = end > 1 && bytes[end - 1] == bytes[end - 1 - offset]
                          ? end_with_copy (parse, &states[offset], offset, end)
                          : end_with_literals (parse, &states[offset], end);

            if (way.bits < best.bits)
                best = way;
        }
        parse->best[end] = best;
    }
}

typedef struct {
    GByteArray *stream;
    guint bits_at;
    guint8 next_bit;
    gboolean shares_offset_byte; /* the next bit goes at the bottom of the last byte */
} Writer;

static void
write_bit (Writer *writer, gboolean bit)
{
    GByteArray *stream = writer->stream;

    if (writer->shares_offset_byte) {
        writer->shares_offset_byte = FALSE;
        stream->data[stream->len - 1] |= bit;
        return;
    }
    if (!writer->next_bit) {
        writer->bits_at = stream->len;
        writer->next_bit = 0x80;
        append_byte (stream, 0);
    }
    stream->data[writer->bits_at] |= bit ? writer->next_bit : 0;
    writer->next_bit >>= 1;
}

static void
write_gamma (Writer *writer, guint number, gboolean inverted)
{
    for (guint bit = g_bit_storage (number) - 1; bit-- > 0;) {
        write_bit (writer, FALSE);
        write_bit (writer, (gboolean) (number >> bit & 1) != inverted);
    }
    write_bit (writer, TRUE);
}

static void
write_literals (Writer *writer, const guint8 *bytes, guint start, guint end)
{
    if (start == end)
        return;
    if (start > 0)
        write_bit (writer, FALSE);
    write_gamma (writer, end - start, FALSE);
    g_byte_array_append (writer->stream, bytes + start, end - start);
}

static void
write_copy (Writer *writer, const Zx0Copy *copy, const Zx0Copy *previous)
{
    gboolean is_new = copy->offset != previous->offset || copy->end - copy->length == previous->end;
    guint steps = zx0_offset_steps (copy->offset);

    write_bit (writer, is_new);
    if (is_new) {
        write_gamma (writer, steps, TRUE);
        append_byte (writer->stream, (steps * ZX0_OFFSET_STEP - copy->offset) << 1);
        writer->shares_offset_byte = TRUE;
    }
    write_gamma (writer, copy->length - is_new, FALSE);
}

/* Returns Zx0Copies, from the last to the first. */
static GArray *
parse_optimally (const guint8 *bytes, guint size)
{
    g_autoptr (GArray) copies = g_array_new (FALSE, FALSE, sizeof (Copy));
    g_autofree Way *best = g_new0 (Way, size + 1);
    g_autofree guint *best_length = g_new0 (guint, size + 2);
    Parse parse = { copies, best, best_length };
    GArray *chosen = g_array_new (FALSE, FALSE, sizeof (Zx0Copy));

    find_best_ways (&parse, bytes, size);
    for (guint i = best[size].copy; i != 0; i = copy_at (&parse, i)->previous) {
        const Copy *copy = copy_at (&parse, i);

        g_array_append_val (chosen, ((Zx0Copy){ copy->end, copy->length, copy->offset }));
    }
    return chosen;
}

static void
zx0_pack (const guint8 *tiles, guint width, guint height, GByteArray *stream)
{
    const guint size = width * height;
    g_autoptr (GArray) copies = size <= MOST_OPTIMAL_CELLS ? parse_optimally (tiles, size)
                                                           : zx0_parse_quickly (tiles, size, width);
    Zx0Copy previous = { .offset = 1 };
    Writer writer = { stream };

    for (guint i = copies->len; i-- > 0;) {
        const Zx0Copy *copy = &g_array_index (copies, Zx0Copy, i);

        write_literals (&writer, tiles, previous.end, copy->end - copy->length);
        write_copy (&writer, copy, &previous);
        previous = *copy;
    }
    write_literals (&writer, tiles, previous.end, size);
    write_bit (&writer, TRUE);
    write_gamma (&writer, ZX0_END_MARK, TRUE);
}

typedef struct {
    const guint8 *stream;
    gsize size;
    gsize used; /* passes `size` if the data is cut short */
    guint8 bits;
    guint8 next_bit;
} Reader;

/* Past the end, ones stop every loop. */
static guint8
read_byte (Reader *reader)
{
    return reader->used++ < reader->size ? reader->stream[reader->used - 1] : 0xFF;
}

static gboolean
read_bit (Reader *reader)
{
    if (!(reader->next_bit >>= 1)) {
        reader->bits = read_byte (reader);
        reader->next_bit = 0x80;
    }
    return (reader->bits & reader->next_bit) != 0;
}

static guint
read_gamma (Reader *reader, gboolean first_bit, gboolean inverted)
{
    guint number = 1;

    for (gboolean ended = first_bit; !ended && number <= LARGEST_NUMBER; ended = read_bit (reader))
        number = number << 1 | (read_bit (reader) != inverted);
    return number;
}

static gsize
zx0_unpack (const guint8 *stream, gsize size, guint8 *tiles, guint width, guint height,
            GError **error)
{
    enum {
        LITERALS,
        LAST_OFFSET,
        NEW_OFFSET
    } block = LITERALS;
    Reader reader = { stream, size };
    guint cell = 0, offset = 1;

    while (reader.used <= size) {
        guint length = read_gamma (&reader, read_bit (&reader), block == NEW_OFFSET);

        if (block == NEW_OFFSET && length == ZX0_END_MARK)
            break;
        if (block == NEW_OFFSET) {
            guint8 low = read_byte (&reader);

            offset = length * ZX0_OFFSET_STEP - (low >> 1);
            length = read_gamma (&reader, low & 1, FALSE) + 1;
        }
        if (reader.used > size)
            break;
        if (length > width * height - cell)
            return fail (error, TILESPOOL_ERROR_INPUT, _ ("The data goes on after the last row"));
        if (block != LITERALS && offset > cell)
            return fail (error, TILESPOOL_ERROR_INPUT, _ ("Row %u copies from before the first"),
                         cell / width + 1);
        for (; length > 0; length--, cell++)
            tiles[cell] = block == LITERALS ? read_byte (&reader) : tiles[cell - offset];
        if (read_bit (&reader))
            block = NEW_OFFSET;
        else
            block = block == LITERALS ? LAST_OFFSET : LITERALS;
    }
    if (reader.used > size || cell < width * height)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("The data ends in row %u of %u"),
                     MIN (cell / width + 1, height), height);
    return reader.used;
}

const Codec zx0_codec = {
    .key = "zx0",
    .summary = N_ ("LZ compression that any ZX0 decoder reads"),
    .pack = zx0_pack,
    .unpack = zx0_unpack,
    .slow_to_pack = TRUE,
    .decoder = "zx0",
};
