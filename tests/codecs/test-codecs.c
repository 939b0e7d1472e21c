/* The codecs of whole grids, through the editor's decoder and those that it exports. */
#include "decoders.h"
#include "formats/level-data.h"
#include "support/reference.h"
#include "support/runner-levels.h"

#define AREA (RUNNER_WIDTH * RUNNER_HEIGHT)

static gboolean
unpack_in_editor (const Codec *codec, const guint8 *data, gsize size, const Grids *grids,
                  GByteArray *tiles)
{
    const guint grid_size = grids->width * grids->height;

    if (codec->unpack_set)
        return codec->unpack_set (data, size, grids->width, grids->height, tiles, NULL);
    g_byte_array_set_size (tiles, grids->count * grid_size);
    for (gsize i = 0, used; i < grids->count; i++, data += used, size -= used)
        if (!(used = codec->unpack (data, size, tiles->data + i * grid_size, grids->width,
                                    grids->height, NULL)))
            return FALSE;
    return size == 0;
}

/* It takes the grids from last to first. Compiled for a 6502, a slow decoder needs millions of
 * cycles for each, so it gets only the first unless the run is thorough. */
static void
check_decoder (Decoder decoder, const Codec *codec, const Grids *grids, const PackedSet *set)
{
    const guint area = grids->width * grids->height;
    const guint count =
        decoder == DECODER_CC65 && codec->slow_to_unpack && !g_test_thorough () ? 1 : grids->count;
    guint total = 0, most = 0;

    decoder_load (decoder, codec, set);
    for (guint i = count; i-- > 0;) {
        Unpacked unpacked = decoder_call (packed_set_offset (set, i), area, area);

        g_assert_cmpmem (unpacked.grid, area, grids->tiles + (gsize) i * area, area);
        if (!codec->pack_set)
            g_assert_cmpuint (unpacked.next, ==, packed_set_offset (set, i + 1));
        total += unpacked.clocks;
        most = MAX (most, unpacked.clocks);
    }
    if (most > 0)
        g_test_message ("%s, %s: %u clocks each and %u at most", codec->key, decoder_name (decoder),
                        total / count, most);
}

/* Returns the size of the data. */
static gsize
check_round_trip (const Codec *codec, const Grids *grids)
{
    g_autoptr (PackedSet) set = packed_set_pack (codec, grids);
    g_autoptr (GBytes) bytes = packed_set_to_data (set);
    g_autoptr (GByteArray) tiles = g_byte_array_new ();
    gsize size;
    const guint8 *data = g_bytes_get_data (bytes, &size);

    g_test_message ("%s: %u grids in %zu bytes", codec->key, grids->count, size);
    g_assert_true (unpack_in_editor (codec, data, size, grids, tiles));
    g_assert_cmpmem (tiles->data, tiles->len, grids->tiles,
                     grids->count * grids->width * grids->height);
    g_assert_false (unpack_in_editor (codec, data, size - 1, grids, tiles));
    for (Decoder decoder = 0; decoder < N_DECODERS; decoder++)
        check_decoder (decoder, codec, grids, set);
    return size;
}

static void
check_random_set (const Codec *codec, GRand *random, Grids grids, int n_tiles, int change_percent)
{
    gsize size = (gsize) grids.count * grids.width * grids.height;
    g_autofree guint8 *tiles = g_malloc (size);
    guint8 tile = g_rand_int_range (random, 0, n_tiles);

    for (gsize i = 0; i < size; i++) {
        if (g_rand_int_range (random, 0, 100) < change_percent)
            tile = g_rand_int_range (random, 0, n_tiles);
        else if (i >= grids.width && g_rand_boolean (random))
            tile = tiles[i - grids.width];
        tiles[i] = tile;
    }
    grids.tiles = tiles;
    check_round_trip (codec, &grids);
}

static void
test_round_trip (gconstpointer codec)
{
    static const guint8 empty[3 * AREA];
    const int most_tiles = codec == &rle_codec ? 16 : 32;
    g_autoptr (GRand) random = g_rand_new_with_seed (28);

    check_round_trip (codec, &(Grids){ empty, RUNNER_WIDTH, RUNNER_HEIGHT, 1 });
    check_round_trip (codec, &(Grids){ empty, RUNNER_WIDTH, RUNNER_HEIGHT, 3 });

    /* From one tile to pure noise, alone and in sets. */
    for (int percent = 0; percent <= 100; percent += 10) {
        check_random_set (codec, random, (Grids){ NULL, RUNNER_WIDTH, RUNNER_HEIGHT, 1 },
                          N_RUNNER_TILES, percent);
        check_random_set (codec, random, (Grids){ NULL, RUNNER_WIDTH, RUNNER_HEIGHT, 3 },
                          N_RUNNER_TILES, percent);
        check_random_set (codec, random, (Grids){ NULL, 16, 11, 3 }, most_tiles, percent);
    }

    /* Any shape, with streams of a byte or none. */
    for (guint round = 0; round < 40; round++) {
        Grids grids = { NULL, g_rand_int_range (random, 1, 33), g_rand_int_range (random, 1, 25),
                        g_rand_int_range (random, 1, 12) };
        int n_tiles = g_rand_int_range (random, 1, most_tiles + 1);

        check_random_set (codec, random, grids, n_tiles, g_rand_int_range (random, 0, 6));
    }
}

/* Around the widths at which a strip is added, and past the size that ZX0 parses optimally. */
static void
test_any_grid (gconstpointer codec)
{
    static const Grids shapes[] = {
        { NULL, 1, 1, 2 },  { NULL, 1, 300, 1 }, { NULL, 32, 3, 2 },  { NULL, 33, 2, 2 },
        { NULL, 65, 3, 1 }, { NULL, 40, 24, 2 }, { NULL, 600, 2, 1 }, { NULL, 200, 7, 1 },
    };
    g_autoptr (GRand) random = g_rand_new_with_seed (200);

    for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
        check_random_set (codec, random, shapes[i], i % 2 ? 5 : 3, i % 3 * 4);
}

/* The model asks 32,640 questions here, which is too many for its C on an emulated 6502. */
static void
test_every_tile (gconstpointer codec)
{
    guint8 tiles[256];
    const Grids grids = { tiles, 64, 4, 1 };
    g_autoptr (PackedSet) set = NULL;

    for (guint i = 0; i < sizeof tiles; i++)
        tiles[i] = i;
    set = packed_set_pack (codec, &grids);
    for (Decoder decoder = 0; decoder < DECODER_CC65; decoder++)
        check_decoder (decoder, codec, &grids, set);
}

/* No machine holds such a grid, so only the editor unpacks it. */
static void
test_huge_grid (gconstpointer data)
{
    const Codec *codec = data;
    const guint width = 1024, height = 140;
    g_autoptr (GRand) random = g_rand_new_with_seed (1024);
    g_autofree guint8 *tiles = g_malloc0 ((gsize) width * height);
    const Grids grids = { tiles, width, height, 1 };
    g_autoptr (GByteArray) unpacked = g_byte_array_new ();
    g_autoptr (PackedSet) set = NULL;
    g_autoptr (GBytes) bytes = NULL;

    for (guint i = 0; i < width * height / 2; i++)
        tiles[i] = g_rand_int_range (random, 0, 3);
    set = packed_set_pack (codec, &grids);
    bytes = packed_set_to_data (set);
    g_assert_cmpuint (g_bytes_get_size (bytes), <, width * height * 0.6);
    g_assert_true (unpack_in_editor (codec, g_bytes_get_data (bytes, NULL),
                                     g_bytes_get_size (bytes), &grids, unpacked));
    g_assert_cmpmem (unpacked->data, unpacked->len, tiles, width * height);
}

static void
test_rle_bytes (void)
{
    const guint8 expected[] = { 35, 0x0F, 0x07, 0x0F, 0x0A, 0x50 };
    guint8 tiles[2 * RUNNER_WIDTH] = { TILE_BRICK, TILE_BRICK, TILE_BRICK, TILE_BRICK };
    g_autoptr (GByteArray) stream = g_byte_array_new ();

    tiles[sizeof tiles - 1] = TILE_LADDER;
    rle_codec.pack (tiles, RUNNER_WIDTH, 2, stream);
    g_assert_cmpmem (stream->data, stream->len, expected, sizeof expected);
}

static void
test_rle_run_past_row (void)
{
    g_autoptr (GError) error = NULL;
    guint8 tiles[AREA];

    g_assert_cmpuint (rle_codec.unpack ((const guint8[]){ 0x0F, 0x0F }, 2, tiles, RUNNER_WIDTH,
                                        RUNNER_HEIGHT, &error),
                      ==, 0);
    g_assert_cmpstr (error->message, ==, "A run goes past the end of row 1");
}

static void
test_published_level (void)
{
    g_autoptr (Project) classic = runner_project_from_reference ("runner/classic.txt");
    g_autoptr (GBytes) published = classic ? reference_data ("runner/classic-level1.rle") : NULL;
    g_autoptr (GBytes) packed =
        published ? data_format.write (classic, &(ExportOptions){ NULL, &rle_codec }, NULL) : NULL;
    g_autoptr (GBytes) first = NULL;

    if (!packed)
        return;
    g_assert_cmpuint (g_bytes_get_size (packed), ==, 28380);
    first = g_bytes_new_from_bytes (packed, 0, g_bytes_get_size (published));
    g_assert_true (g_bytes_equal (first, published));
}

/* The distinct grids of a text file in which each row is a line, with their characters as tiles. */
static GByteArray *
read_distinct_grids (const char *name, guint width, guint height)
{
    g_autoptr (GBytes) file = reference_data (name);
    g_autofree char *text = NULL;
    g_auto (GStrv) lines = NULL;
    GByteArray *tiles;
    guint area = width * height;

    if (!file)
        return NULL;
    text = g_strndup (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
    lines = g_strsplit (text, "\n", -1);
    tiles = g_byte_array_new ();
    for (char **line = lines; *line; line++) {
        if (strlen (*line) != width)
            continue;
        g_byte_array_append (tiles, (guint8 *) *line, width);
        for (guint at = 0; tiles->len % area == 0 && at + area < tiles->len; at += area)
            if (memcmp (tiles->data + at, tiles->data + tiles->len - area, area) == 0)
                g_byte_array_set_size (tiles, tiles->len - area);
    }
    return tiles;
}

typedef struct {
    const Codec *codec;
    const char *file;
    Grids grids;
    gsize most_bytes;
} SizeTarget;

/* ZX0's are what the salvador packer makes of them. */
static const SizeTarget size_targets[] = {
    { &model_codec, "runner/classic.txt", { NULL, 28, 16, 150 }, 9000 },
    { &model_codec, "runner/championship.txt", { NULL, 28, 16, 51 }, 3600 },
    { &model_codec, "dungeon/rooms.txt", { NULL, 16, 11, 267 }, 1900 },
    { &zx0_codec, "runner/classic.txt", { NULL, 28, 16, 150 }, 18854 },
    { &zx0_codec, "dungeon/rooms.txt", { NULL, 16, 11, 267 }, 7834 },
};

static void
test_size (gconstpointer data)
{
    const SizeTarget *target = data;
    Grids grids = target->grids;
    g_autoptr (GByteArray) tiles = read_distinct_grids (target->file, grids.width, grids.height);

    if (!tiles)
        return;
    g_assert_cmpuint (tiles->len / (grids.width * grids.height), ==, grids.count);
    grids.tiles = tiles->data;
    g_assert_cmpuint (check_round_trip (target->codec, &grids), <=, target->most_bytes);
}

/* Whatever a file holds, the editor's decoder refuses it or fills whole grids. */
static void
test_damage (gconstpointer data)
{
    const Codec *codec = data;
    g_autoptr (Project) sample = game_new_sample (&runner_game);
    g_autoptr (Playlist) levels = playlist_new_range (0, 2);
    g_autoptr (GBytes) bytes = data_format.write (sample, &(ExportOptions){ levels, codec }, NULL);
    g_autoptr (GRand) random = g_rand_new_with_seed (6);
    const Grids grids = { NULL, RUNNER_WIDTH, RUNNER_HEIGHT, levels->len };
    const int size = (int) g_bytes_get_size (bytes);
    guint n_refused = 0;

    for (guint round = 0; round < 300; round++) {
        g_autofree guint8 *damaged = g_memdup2 (g_bytes_get_data (bytes, NULL), size);
        g_autoptr (GByteArray) tiles = g_byte_array_new ();

        damaged[g_rand_int_range (random, 0, size)] ^= g_rand_int_range (random, 1, 256);
        if (unpack_in_editor (codec, damaged, size, &grids, tiles))
            g_assert_cmpuint (tiles->len, ==, (gsize) grids.count * AREA);
        else
            n_refused++;
    }
    g_assert_cmpuint (n_refused, >, 100);
}

/* Streams that are taken from an earlier set are those that packing would give. */
static void
test_repacking (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (7);
    guint8 tiles[6][4 * 4] = { 0 };
    const guint count = G_N_ELEMENTS (tiles);

    for (guint edit = 0; edit < 50; edit++) {
        g_autoptr (GByteArray) expected = g_byte_array_new ();
        g_autoptr (PackedSet) set = NULL;
        guint8 *grid = tiles[g_rand_int (random) % count];

        memmove (grid, tiles[g_rand_int (random) % count], sizeof tiles[0]);
        grid[g_rand_int (random) % sizeof tiles[0]] = edit % 4;
        for (guint i = 0; i < count; i++)
            zx0_codec.pack (tiles[i], 4, 4, expected);
        set = packed_set_pack (&zx0_codec, &(Grids){ (const guint8 *) tiles, 4, 4, count });
        g_assert_cmpmem (set->streams->data, set->streams->len, expected->data, expected->len);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_data_func ("/codecs/raw/round-trip", &raw_codec, test_round_trip);
    g_test_add_data_func ("/codecs/rle/round-trip", &rle_codec, test_round_trip);
    g_test_add_data_func ("/codecs/zx0/round-trip", &zx0_codec, test_round_trip);
    g_test_add_data_func ("/codecs/model/round-trip", &model_codec, test_round_trip);
    g_test_add_data_func ("/codecs/wide-rle/round-trip", &wide_rle_codec, test_round_trip);
    g_test_add_data_func ("/codecs/wide-rle/any-grid", &wide_rle_codec, test_any_grid);
    g_test_add_data_func ("/codecs/zx0/any-grid", &zx0_codec, test_any_grid);
    g_test_add_data_func ("/codecs/wide-model/any-grid", &wide_model_codec, test_any_grid);
    g_test_add_data_func ("/codecs/wide-rle/every-tile", &wide_rle_codec, test_every_tile);
    g_test_add_data_func ("/codecs/wide-model/every-tile", &wide_model_codec, test_every_tile);
    g_test_add_data_func ("/codecs/wide-rle/huge-grid", &wide_rle_codec, test_huge_grid);
    g_test_add_data_func ("/codecs/zx0/huge-grid", &zx0_codec, test_huge_grid);
    g_test_add_data_func ("/codecs/wide-model/huge-grid", &wide_model_codec, test_huge_grid);
    g_test_add_data_func ("/codecs/wide-model/damage", &wide_model_codec, test_damage);
    g_test_add_data_func ("/codecs/zx0/damage", &zx0_codec, test_damage);
    g_test_add_data_func ("/codecs/model/damage", &model_codec, test_damage);
    for (const SizeTarget *target = size_targets;
         target < size_targets + G_N_ELEMENTS (size_targets); target++) {
        g_autofree char *path = g_strdup_printf ("/codecs/%s/%s", target->codec->key, target->file);

        g_test_add_data_func (path, target, test_size);
    }
    g_test_add_func ("/codecs/rle/bytes", test_rle_bytes);
    g_test_add_func ("/codecs/rle/run-past-row", test_rle_run_past_row);
    g_test_add_func ("/codecs/rle/published-level", test_published_level);
    g_test_add_func ("/codecs/repacking", test_repacking);
    return g_test_run ();
}
