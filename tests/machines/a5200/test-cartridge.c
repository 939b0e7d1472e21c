#include "base/error.h"
#include "machines/a5200/cartridge.h"

#include <string.h>

#define HEADER_SIZE 16

static guint8 window[A5200_CARTRIDGE_SIZE];

/* Each 4 KB block holds its own number as a digit. With a @type, a header comes first. */
static GByteArray *
make_image (int type, int n_blocks)
{
    GByteArray *image = g_byte_array_new ();
    guint32 header[] = { GUINT32_TO_BE (0x43415254), GUINT32_TO_BE (type), 0, 0 };
    guint32 sum = 0;

    for (int i = 0; i < n_blocks * 0x1000; i++) {
        guint8 digit = '0' + i / 0x1000;

        g_byte_array_append (image, &digit, 1);
        sum += digit;
    }
    header[2] = GUINT32_TO_BE (sum);
    return type ? g_byte_array_prepend (image, (const guint8 *) header, sizeof header) : image;
}

/* Takes @image. */
static gboolean
read_image (GByteArray *image, GError **error)
{
    g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (image);

    return a5200_cartridge_read (bytes, window, error);
}

static void
test_mappings (void)
{
    static const struct {
        int type, n_blocks;
        const char *blocks;
    } cases[] = {
        { 0, 8, "01234567" }, { 0, 4, "01010123" },  { 0, 2, "----0101" },
        { 0, 1, "----0000" }, { 4, 8, "01234567" },  { 16, 4, "----0123" },
        { 6, 4, "01012323" }, { 19, 2, "----0101" }, { 20, 1, "----0000" },
    };

    for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
        g_assert_true (read_image (make_image (cases[i].type, cases[i].n_blocks), NULL));
        for (gsize at = 0; at < sizeof window; at++)
            g_assert_cmpint (window[at] == 0xff ? '-' : window[at], ==, cases[i].blocks[at >> 12]);
    }
}

/* Where the first half of a 16K image may be seen. */
enum {
    AT_4000 = 1,
    AT_8000 = 2
};

/* A bare 16K image, with @code at an @offset and RTS almost everywhere else. */
static void
assert_first_half (guint16 start, guint offset, const char *code, gsize size, int places)
{
    GByteArray *image = g_byte_array_set_size (g_byte_array_new (), 0x4000);

    memset (image->data, 0x60, image->len);
    memset (image->data + 0x100, 0, 0x100);
    memcpy (image->data + offset, code, size);
    image->data[0x3ffe] = start & 0xff;
    image->data[0x3fff] = start >> 8;
    g_assert_true (read_image (image, NULL));
    g_assert_cmpint ((window[0x100] == 0) * AT_4000 + (window[0x4100] == 0) * AT_8000, ==, places);
}

static void
test_bare_16k (void)
{
    assert_first_half (0x4000, 0, "\x78\xd8", 2, AT_4000);
    assert_first_half (0x8000, 0, "\x78\xd8", 2, AT_8000);
    /* It starts where one chip would have zeros. */
    assert_first_half (0x8100, 0x2100, "\x78\xd8", 2, AT_4000);
    /* It starts where both agree, and then calls or reads the lower chip. */
    assert_first_half (0xa000, 0x2000, "\x78\x20\x10\x40", 4, AT_4000);
    assert_first_half (0xa000, 0x2000, "\x78\xbd\x10\x60", 4, AT_4000);
    assert_first_half (0xa000, 0x2000, "\x78\x20\x10\x80", 4, AT_4000 | AT_8000);
    /* Only a pointer, such as a display list's, could lead there. */
    assert_first_half (0xa000, 0x2000, "\x78\xd8", 2, AT_4000 | AT_8000);
}

static void
assert_refused (GByteArray *image, const char *cause)
{
    g_autoptr (GError) error = NULL;

    g_assert_false (read_image (image, &error));
    g_assert_error (error, TILESPOOL_ERROR, TILESPOOL_ERROR_INPUT);
    g_assert_nonnull (strstr (error->message, cause));
}

static void
test_bad_images (void)
{
    GByteArray *damaged = make_image (4, 8);

    damaged->data[HEADER_SIZE + 100]++;
    assert_refused (damaged, "checksum");
    assert_refused (make_image (0, 0), "is 0,");
    assert_refused (make_image (0, 3), "12288");
    assert_refused (make_image (0, 16), "64 KB needs bank switching");
    assert_refused (make_image (71, 16), "type 71");
    assert_refused (make_image (4, 4), "16384");
    assert_refused (g_byte_array_set_size (make_image (4, 8), HEADER_SIZE - 1), "is 15,");

    /* Cut short to just the size of a bare cartridge. */
    assert_refused (g_byte_array_set_size (make_image (4, 8), 0x8000), "32752");
}

static void
test_bare_rom_starting_with_the_magic_word (void)
{
    GByteArray *image = make_image (0, 8);

    memcpy (image->data, "CARTOON", sizeof "CARTOON");
    g_assert_true (read_image (image, NULL));
    g_assert_cmpstr ((const char *) window, ==, "CARTOON");
}

static void
test_writing (void)
{
    g_autoptr (GBytes) rom = g_byte_array_free_to_bytes (make_image (0, 8));
    g_autoptr (GBytes) wanted = g_byte_array_free_to_bytes (make_image (4, 8));
    g_autoptr (GBytes) car = a5200_car_from_rom (rom);

    g_assert_true (g_bytes_equal (car, wanted));
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/cartridge/mappings", test_mappings);
    g_test_add_func ("/cartridge/bad-images", test_bad_images);
    g_test_add_func ("/cartridge/magic-word", test_bare_rom_starting_with_the_magic_word);
    g_test_add_func ("/cartridge/writing", test_writing);
    g_test_add_func ("/cartridge/bare-16k", test_bare_16k);
    return g_test_run ();
}
