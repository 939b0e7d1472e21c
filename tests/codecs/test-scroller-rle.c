/* The scroller's codec, whose decoders unpack a row at a time. */
#include "decoders.h"

#define N_TILES 32
#define N_ENEMY_TYPES 31
#define STAGE_COLUMNS 7
#define WIDEST 40
#define TALLEST 60
#define END 0xFF

static const Codec *const codec = &scroller_rle_codec;

typedef struct {
    guint width;
    guint height;
    guint8 layers[2 * WIDEST * TALLEST];
} Stage;

static gboolean
happens (GRand *random, int percent)
{
    return g_rand_int_range (random, 0, 100) < percent;
}

static Stage
random_stage (GRand *random, int change_percent, int spawn_percent)
{
    Stage stage = { g_rand_boolean (random) ? STAGE_COLUMNS
                                            : g_rand_int_range (random, 1, WIDEST + 1) };
    guint8 tile = g_rand_int_range (random, 0, N_TILES);
    guint area;

    stage.height = g_rand_int_range (random, 1, TALLEST + 1);
    area = stage.width * stage.height;
    for (guint i = 0; i < area; i++) {
        if (happens (random, change_percent))
            tile = g_rand_int_range (random, 0, N_TILES);
        stage.layers[i] = tile;
        if (happens (random, spawn_percent))
            stage.layers[area + i] = g_rand_int_range (random, 1, N_ENEMY_TYPES + 1);
    }
    return stage;
}

static void
check_editor (const Stage *stage, const GByteArray *stream)
{
    const guint size = 2 * stage->width * stage->height;
    g_autofree guint8 *layers = g_malloc (size);

    g_assert_cmpuint (codec->count_rows (stream->data, stream->len, stage->width), ==,
                      stage->height);
    g_assert_cmpuint (
        codec->unpack (stream->data, stream->len, layers, stage->width, stage->height, NULL), ==,
        stream->len);
    g_assert_cmpmem (layers, size, stage->layers, size);
}

/* As a program does, it finds each row from the one below, until one would begin with END. */
static void
check_decoder (Decoder decoder, const Stage *stage, const PackedSet *set)
{
    const guint width = stage->width;
    guint offset = 0;

    decoder_load (decoder, codec, set);
    for (guint y = stage->height; y-- > 0;) {
        const guint8 *tiles = stage->layers + y * width;
        Unpacked row;

        g_assert_cmphex (set->streams->data[offset], !=, END);
        row = decoder_call (offset, width, 2 * width);
        g_assert_cmpmem (row.grid, width, tiles, width);
        g_assert_cmpmem (row.grid + width, width, tiles + width * stage->height, width);
        offset = row.next;
        g_assert_cmpuint (offset, <, set->streams->len);
    }
    g_assert_cmpuint (offset, ==, set->streams->len - 1);
    g_assert_cmphex (set->streams->data[offset], ==, END);
}

/* From one tile to pure noise, and from no enemies to one in every cell. */
static void
test_round_trip (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (7);

    for (int change_percent = 0; change_percent <= 100; change_percent += 10) {
        for (int spawn_percent = 0; spawn_percent <= 100; spawn_percent += 5) {
            Stage stage = random_stage (random, change_percent, spawn_percent);
            g_autoptr (PackedSet) set = packed_set_new ();

            codec->pack (stage.layers, stage.width, stage.height, set->streams);
            check_editor (&stage, set->streams);
            for (Decoder decoder = 0; decoder < N_DECODERS; decoder++)
                check_decoder (decoder, &stage, set);
        }
    }
}

/* Whatever the editor accepts, though it would not have packed it so, the decoders read alike. */
static void
test_damage (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (8);
    guint n_accepted = 0, n_refused = 0;

    for (guint round = 0; round < 600; round++) {
        Stage stage = random_stage (random, 40, 10);
        g_autoptr (PackedSet) set = packed_set_new ();
        GByteArray *stream = set->streams;
        guint at;

        codec->pack (stage.layers, stage.width, stage.height, stream);
        at = g_rand_int (random) % stream->len;
        stream->data[at] ^= g_rand_int_range (random, 1, 256);
        if (codec->unpack (stream->data, stream->len, stage.layers, stage.width, stage.height,
                           NULL) != stream->len) {
            n_refused++;
            continue;
        }
        n_accepted++;
        for (Decoder decoder = 0; decoder < N_DECODERS; decoder++)
            check_decoder (decoder, &stage, set);
    }
    g_assert_cmpuint (n_accepted, >, 30);
    g_assert_cmpuint (n_refused, >, 400);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/codecs/scroller-rle/round-trip", test_round_trip);
    g_test_add_func ("/codecs/scroller-rle/damage", test_damage);
    return g_test_run ();
}
