/* The codec `model`: its tables, and the binary range coder that stores the model's answers. */
#include "codecs/model.h"

#include "base/bytes.h"
#include "base/error.h"
#include "codecs/packed-set.h"

#include <glib/gi18n-lib.h>

#define LEAST_RANGE 0x8000
#define MOST_GRIDS 4096

/* The tables. After the tiles come the columns' weights, then the rows'. */
enum {
    TABLE_WIDTH,
    TABLE_LAST_RANK,
    TABLE_MIRROR,
    TABLE_LEARNING = TABLE_MIRROR + 2 * MODEL_MIRROR_CLASSES, /* two to a byte, high bits first */
    TABLE_TILES = TABLE_LEARNING + N_LEARNING_WEIGHTS / 2,
};

static gsize
tables_size (const Model *model)
{
    return TABLE_TILES + model->last_rank + 1 + MODEL_PLACED_RANKS * (model->width + model->height);
}

static void
write_tables (const Model *model, GByteArray *tables)
{
    const guint8 *weights = model->weights;

    g_byte_array_append (tables, (guint8[]){ model->width, model->last_rank }, TABLE_MIRROR);
    g_byte_array_append (tables, weights + WEIGHTS_MIRROR, TABLE_LEARNING - TABLE_MIRROR);
    for (guint i = 0; i < N_LEARNING_WEIGHTS; i += 2)
        append_byte (tables, weights[i] | weights[i + 1] >> 4);
    g_byte_array_append (tables, model->tiles, model->last_rank + 1);
    g_byte_array_append (tables, weights + WEIGHTS_COLUMN, MODEL_PLACED_RANKS * model->width);
    g_byte_array_append (tables, weights + WEIGHTS_ROW, MODEL_PLACED_RANKS * model->height);
}

static void
read_tables (Model *model, const guint8 *tables)
{
    const guint8 *columns = tables + TABLE_TILES + model->last_rank + 1;
    gsize columns_size = (gsize) MODEL_PLACED_RANKS * model->width;

    memcpy (model->weights + WEIGHTS_MIRROR, tables + TABLE_MIRROR, TABLE_LEARNING - TABLE_MIRROR);
    for (guint i = 0; i < N_LEARNING_WEIGHTS; i++)
        model->weights[i] = tables[TABLE_LEARNING + i / 2] << i % 2 * 4 & MODEL_STORED_BITS;
    memcpy (model->tiles, tables + TABLE_TILES, model->last_rank + 1);
    memcpy (model->weights + WEIGHTS_COLUMN, columns, columns_size);
    memcpy (model->weights + WEIGHTS_ROW, columns + columns_size,
            (gsize) MODEL_PLACED_RANKS * model->height);
}

/* The bottom of @range that stands for the less likely answer. Four bits of it are enough. */
static guint
surprise_share (guint range, const Question *question)
{
    return question->surprise * (range / MODEL_CERTAIN | 1);
}

/* The answers so far are any number from `low`, which has `n_bits`, up to `range` above it. */
typedef struct {
    const Model *model;
    const guint8 *tiles;
    GByteArray *low;
    guint n_bits;
    guint range;
} Encoder;

static void
add_at_end (GByteArray *number, guint64 addend)
{
    for (guint i = number->len; addend != 0; addend >>= 8) {
        addend += number->data[--i];
        number->data[i] = addend & 0xFF;
    }
}

/* @units of the range, as a number to add to the last byte. */
static guint64
in_last_byte (const Encoder *encoder, guint units)
{
    return (guint64) units << (8 * encoder->low->len - encoder->n_bits);
}

static gboolean
encode (const Question *question, gpointer data)
{
    Encoder *encoder = data;
    gboolean answer = encoder->tiles[question->cell] == encoder->model->tiles[question->rank];
    guint share;

    for (; encoder->range < LEAST_RANGE; encoder->range *= 2)
        if (encoder->n_bits++ % 8 == 0)
            append_byte (encoder->low, 0);
    share = surprise_share (encoder->range, question);
    if (answer == question->likely) {
        add_at_end (encoder->low, in_last_byte (encoder, share));
        encoder->range -= share;
    } else {
        encoder->range = share;
    }
    return answer;
}

static guint64
read_number (const guint8 *bytes, guint count)
{
    guint64 number = 0;

    for (guint i = 0; i < count; i++)
        number = number << 8 | bytes[i];
    return number;
}

/* Picks a number in the range that ends as @following starts, and leaves those bytes out. */
static void
finish_stream (Encoder *encoder, const GByteArray *following)
{
    GByteArray *low = encoder->low;

    for (guint shared = MIN (MIN (low->len, following->len), CODEC_LOOKAHEAD); shared > 0;
         shared--) {
        guint64 rise = read_number (following->data, shared) -
                       read_number (low->data + low->len - shared, shared);

        rise %= (guint64) 1 << 8 * shared;
        if (rise < in_last_byte (encoder, encoder->range)) {
            add_at_end (low, rise);
            g_byte_array_set_size (low, low->len - shared);
            return;
        }
    }
}

static void
model_pack_set (const Grids *grids, PackedSet *set)
{
    Model model;

    g_assert (grids->width <= MODEL_MAX_WIDTH && grids->height <= MODEL_MAX_HEIGHT);
    model_train (&model, grids);
    write_tables (&model, set->tables);

    /* From the last, since a stream depends on the one after it. */
    g_array_set_size (set->ends, grids->count);
    for (guint i = grids->count; i-- > 0;) {
        g_autoptr (GByteArray) stream = g_byte_array_new ();
        Encoder encoder = { &model, grids->tiles + (gsize) i * grids->width * grids->height, stream,
                            .range = 1 };

        model_ask (&model, encode, &encoder, NULL);
        finish_stream (&encoder, set->streams);
        g_byte_array_prepend (set->streams, stream->data, stream->len);
        g_array_index (set->ends, guint, i) = stream->len;
    }
    for (guint i = 0; i < grids->count; i++)
        g_array_index (set->ends, guint, i) += packed_set_offset (set, i);
}

static gsize
model_weigh (const guint8 *tables, const Grids *grid)
{
    Model model = { grid->width, grid->height, tables[TABLE_LAST_RANK] };
    g_autoptr (GByteArray) stream = g_byte_array_new ();
    Encoder encoder = { &model, grid->tiles, stream, .range = 1 };

    read_tables (&model, tables);
    model_ask (&model, encode, &encoder, NULL);
    return stream->len;
}

typedef struct {
    const GByteArray *streams;
    gsize next_bit;
    guint range;
    guint value; /* above the bottom of the range */
} Decoder;

static gboolean
decode (const Question *question, gpointer data)
{
    Decoder *decoder = data;
    guint share;

    for (; decoder->range < LEAST_RANGE; decoder->range *= 2, decoder->next_bit++) {
        gsize at = decoder->next_bit / 8;
        guint8 byte = at < decoder->streams->len ? decoder->streams->data[at] : 0;

        decoder->value = decoder->value << 1 | (byte >> (7 - decoder->next_bit % 8) & 1);
    }
    share = surprise_share (decoder->range, question);
    if (decoder->value < share) {
        decoder->range = share;
        return !question->likely;
    }
    decoder->value -= share;
    decoder->range -= share;
    return question->likely;
}

static gsize
model_measure_tables (const guint8 *data, gsize size, guint width, guint height)
{
    const guint8 *tables = data + PACKED_SET_TABLES_OFFSET;

    if (size < PACKED_SET_TABLES_OFFSET + TABLE_MIRROR || tables[TABLE_WIDTH] != width)
        return 0;
    return tables_size (&(Model){ width, height, tables[TABLE_LAST_RANK] });
}

static gboolean
model_unpack_set (const guint8 *data, gsize size, guint width, guint height, GByteArray *tiles,
                  GError **error)
{
    const guint8 *tables = data + PACKED_SET_TABLES_OFFSET;
    g_autoptr (PackedSet) set = NULL;
    Model model = { width, height };

    if (!model_measure_tables (data, size, width, height))
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The data does not start with the tables for levels %u wide"), width);
    model.last_rank = tables[TABLE_LAST_RANK];
    if (!(set = packed_set_from_data (data, size, tables_size (&model), error)))
        return FALSE;
    if (set->ends->len > MOST_GRIDS)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("The data has more than %u levels"),
                     MOST_GRIDS);
    read_tables (&model, tables);
    for (guint i = 0; i < set->ends->len; i++) {
        Decoder decoder = { set->streams, 8 * (gsize) packed_set_offset (set, i), .range = 1 };
        gsize end = packed_set_offset (set, i + 1), read;

        model_ask (&model, decode, &decoder, tiles);
        read = (decoder.next_bit + 7) / 8;
        if (read < end || read > end + CODEC_LOOKAHEAD)
            return fail (error, TILESPOOL_ERROR_INPUT,
                         _ ("Level %u does not end where the index says, so the data is damaged"),
                         i + 1);
    }
    return TRUE;
}

const Codec model_codec = {
    .key = "model",
    .summary = N_ ("Compresses best, and is the slowest to unpack"),
    .pack_set = model_pack_set,
    .unpack_set = model_unpack_set,
    .measure_tables = model_measure_tables,
    .weigh = model_weigh,
    .slow_to_pack = TRUE,
    .slow_to_unpack = TRUE,
    .decoder = "model",
};
