/* The codec `model`: its tables, and the binary range coder that stores the model's answers. */
#include "codecs/model.h"

#include "base/bytes.h"
#include "base/error.h"
#include "codecs/packed-set.h"

#include <glib/gi18n-lib.h>

#define LEAST_RANGE 0x8000
#define MOST_GRIDS 4096
#define MOST_CELLS (1 << 23)

/* The tables. After the tiles come the columns' weights, then the rows'. */
enum {
    TABLE_WIDTH,
    TABLE_LAST_RANK,
    TABLE_MIRROR,
    TABLE_LEARNING = TABLE_MIRROR + 2 * MODEL_MIRROR_CLASSES, /* two to a byte, high bits first */
    TABLE_TILES = TABLE_LEARNING + N_LEARNING_WEIGHTS / 2,
};

static gsize
row_weights_size (const Model *model)
{
    return (gsize) MODEL_PLACED_RANKS * (model->is_tall ? 1 : model->height);
}

static gsize
tables_size (const Model *model)
{
    return TABLE_TILES + model->last_rank + 1 + MODEL_PLACED_RANKS * model->width +
           row_weights_size (model);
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
    g_byte_array_append (tables, weights + WEIGHTS_ROW, row_weights_size (model));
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
    memcpy (model->weights + WEIGHTS_ROW, columns + columns_size, row_weights_size (model));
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

void
model_pack (Model *model, const guint8 *tiles, guint n_grids, PackedSet *set)
{
    g_assert (model->width <= MODEL_MAX_WIDTH &&
              (model->is_tall || model->height <= MODEL_MAX_HEIGHT));
    model_train (model, tiles, n_grids);
    write_tables (model, set->tables);

    /* From the last, since a stream depends on the one after it. */
    g_array_set_size (set->ends, n_grids);
    for (guint i = n_grids; i-- > 0;) {
        g_autoptr (GByteArray) stream = g_byte_array_new ();
        Encoder encoder = { model, tiles + (gsize) i * model->width * model->height, stream,
                            .range = 1 };

        model_ask (model, encode, &encoder, NULL);
        finish_stream (&encoder, set->streams);
        g_byte_array_prepend (set->streams, stream->data, stream->len);
        g_array_index (set->ends, guint, i) = stream->len;
    }
    for (guint i = 0; i < n_grids; i++)
        g_array_index (set->ends, guint, i) += packed_set_offset (set, i);
}

gsize
model_weigh (Model *model, const guint8 *tables, const guint8 *tiles)
{
    g_autoptr (GByteArray) stream = g_byte_array_new ();
    Encoder encoder = { model, tiles, stream, .range = 1 };

    model->last_rank = tables[TABLE_LAST_RANK];
    read_tables (model, tables);
    model_ask (model, encode, &encoder, NULL);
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

gsize
model_measure_tables (Model *model, gsize header_size, const guint8 *data, gsize size)
{
    const gsize start = PACKED_SET_TABLES_OFFSET + header_size;

    if (size < start + TABLE_MIRROR || data[start + TABLE_WIDTH] != model->width)
        return 0;
    model->last_rank = data[start + TABLE_LAST_RANK];
    return header_size + tables_size (model);
}

gboolean
model_unpack (Model *model, gsize header_size, const guint8 *data, gsize size, GByteArray *tiles,
              GError **error)
{
    const gsize all_tables_size = model_measure_tables (model, header_size, data, size);
    const guint most_grids = MIN (MOST_GRIDS, MOST_CELLS / (model->width * model->height));
    g_autoptr (PackedSet) set = NULL;

    if (!all_tables_size)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The data does not start with the tables for levels %u wide"),
                     model->width);
    if (!(set = packed_set_from_data (data, size, all_tables_size, error)))
        return FALSE;
    if (set->ends->len > most_grids)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("The data has more than %u levels"),
                     most_grids);
    read_tables (model, data + PACKED_SET_TABLES_OFFSET + header_size);
    for (guint i = 0; i < set->ends->len; i++) {
        Decoder decoder = { set->streams, 8 * (gsize) packed_set_offset (set, i), .range = 1 };
        gsize end = packed_set_offset (set, i + 1), read;

        model_ask (model, decode, &decoder, tiles);
        read = (decoder.next_bit + 7) / 8;
        if (read < end || read > end + CODEC_LOOKAHEAD)
            return fail (error, TILESPOOL_ERROR_INPUT,
                         _ ("Level %u does not end where the index says, so the data is damaged"),
                         i + 1);
    }
    return TRUE;
}

static void
pack_set (const Grids *grids, PackedSet *set)
{
    model_pack (&(Model){ grids->width, grids->height }, grids->tiles, grids->count, set);
}

static gboolean
unpack_set (const guint8 *data, gsize size, guint width, guint height, GByteArray *tiles,
            GError **error)
{
    return model_unpack (&(Model){ width, height }, 0, data, size, tiles, error);
}

static gsize
measure_tables (const guint8 *data, gsize size, guint width, guint height)
{
    return model_measure_tables (&(Model){ width, height }, 0, data, size);
}

static gsize
weigh (const guint8 *tables, const Grids *grid)
{
    return model_weigh (&(Model){ grid->width, grid->height }, tables, grid->tiles);
}

const Codec model_codec = {
    .key = "model",
    .summary = N_ ("Compresses best, and is the slowest to unpack"),
    .pack_set = pack_set,
    .unpack_set = unpack_set,
    .measure_tables = measure_tables,
    .weigh = weigh,
    .slow_to_pack = TRUE,
    .slow_to_unpack = TRUE,
    .decoder = "model",
};
