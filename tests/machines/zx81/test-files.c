/* Characters, programs and tapes. MAME judges the tapes too, in test_zx81_in_mame.py. */
#include "base/error.h"
#include "machines/zx81/charset.h"
#include "machines/zx81/program.h"
#include "machines/zx81/tape.h"

#include <string.h>

static void
assert_text (const char *text, const char *expected, gsize size)
{
    g_autoptr (GByteArray) codes = zx81_codes_from_text (text);

    g_assert_cmpmem (codes->data, codes->len, expected, size);
}

static void
test_text (void)
{
    assert_text ("", "", 0);
    assert_text ("Az 09\"£.", "\x26\x3F\x00\x1C\x25\x0B\x0C\x1B", 8);
    assert_text ("ée\u0301ß", "\x2A\x2A\x38\x38", 4);
    assert_text ("▛█▗\t[!", "\x07\x80\x87\x00\x10\x1B", 6);
    assert_text ("猫@\xFF", "\x0F\x0F\x0F", 3);
}

static void
test_every_character_is_displayable (void)
{
    for (gunichar character = 0; character < 0x3000; character++)
        g_assert_true (zx81_code_is_displayable (zx81_code_from_char (character)));
    for (int code = 0; code < 256; code++)
        g_assert_cmpint (zx81_code_is_displayable (code), ==, code % 128 < 64);
}

static void
test_glyphs (void)
{
    guint8 glyphs[64][ZX81_GLYPH_SIZE];

    for (int quarters = 0; quarters < 16; quarters++) {
        guint8 rows[ZX81_GLYPH_SIZE];

        zx81_glyph (quarters < 8 ? quarters : ZX81_INVERSE + (quarters ^ 15), rows);
        for (int row = 0; row < ZX81_GLYPH_SIZE; row++) {
            int pair = quarters >> (row / 4 * 2);

            g_assert_cmphex (rows[row], ==, (pair & 1 ? 0xF0 : 0) | (pair & 2 ? 0x0F : 0));
        }
    }
    for (int code = 0; code < 64; code++) {
        zx81_glyph (code, glyphs[code]);
        for (int other = 0; other < code; other++)
            g_assert_cmpint (memcmp (glyphs[code], glyphs[other], ZX81_GLYPH_SIZE), !=, 0);
    }
}

static GBytes *
program_of_size (gsize size)
{
    gsize code_size = size - ZX81_PROGRAM_OVERHEAD;
    g_autoptr (GBytes) code = g_bytes_new_take (g_strnfill (code_size, 0x55), code_size);

    return zx81_program_build (code);
}

static const guint8 *
follow (const guint8 *file, int variable)
{
    const guint8 *word = file + (variable - ZX81_PROGRAM_ADDRESS);

    return file + ((word[0] | word[1] << 8) - ZX81_PROGRAM_ADDRESS);
}

static void
test_layout (void)
{
    g_autoptr (GBytes) program = program_of_size (ZX81_PROGRAM_OVERHEAD + 2);
    gsize size;
    const guint8 *file = g_bytes_get_data (program, &size);
    const guint8 *display = follow (file, 0x400C);

    g_assert_cmpuint (size, ==, 933);
    g_assert_cmpmem (file + 116, 8, "\x00\x01\x04\x00\xEA\x55\x55\x76", 8);
    g_assert_true (follow (file, 0x4029) == file + 124);  /* NXTLIN */
    g_assert_true (follow (file, 0x4014) == file + size); /* E_LINE */
    g_assert_true (display + 793 == file + size - 1);
    for (int i = 0; i < 793; i++)
        g_assert_cmphex (display[i], ==, i % 33 ? ZX81_SPACE : ZX81_NEWLINE);
    g_assert_cmphex (display[793], ==, 0x80);
}

static void
assert_refused (GBytes *(*parse) (GBytes *, GError **), GBytes *owned_file, TilespoolError code,
                const char *message)
{
    g_autoptr (GError) error = NULL;

    g_assert_null (parse (owned_file, &error));
    g_assert_error (error, TILESPOOL_ERROR, (int) code);
    g_assert_nonnull (strstr (error->message, message));
    g_bytes_unref (owned_file);
}

static void
test_bad_files (void)
{
    static const guint8 zeros[2000];
    g_autoptr (GBytes) program = program_of_size (1000);

    assert_refused (zx81_program_from_p, g_bytes_new (zeros, 50), TILESPOOL_ERROR_INPUT,
                    "too short");
    assert_refused (zx81_program_from_p, g_bytes_new (zeros, sizeof zeros), TILESPOOL_ERROR_INPUT,
                    "not a ZX81 program");
    assert_refused (zx81_program_from_p, g_bytes_new_from_bytes (program, 0, 999),
                    TILESPOOL_ERROR_INPUT, "1000 but is 999");
    assert_refused (zx81_program_from_p, program_of_size (32800), TILESPOOL_ERROR_TOO_BIG, "32800");
    assert_refused (zx81_program_from_p81, g_bytes_new (zeros, 0), TILESPOOL_ERROR_INPUT, "name");
    assert_refused (zx81_program_from_p81, g_bytes_new (zeros, sizeof zeros), TILESPOOL_ERROR_INPUT,
                    "name");
    assert_refused (zx81_program_from_p81, g_bytes_new ("\xA6", 1), TILESPOOL_ERROR_INPUT,
                    "too short");
}

static void
assert_name (const char *title, const char *expected, gsize size)
{
    g_autoptr (GBytes) program = program_of_size (ZX81_MAX_PROGRAM_SIZE);
    GByteArray *tape = g_bytes_unref_to_array (zx81_tape_p81 (program, title));

    g_assert_cmpmem (tape->data, tape->len - ZX81_MAX_PROGRAM_SIZE, expected, size);
    g_byte_array_append (tape, (const guint8 *) "surplus", 7);

    g_autoptr (GBytes) file = g_byte_array_free_to_bytes (tape);
    g_autoptr (GBytes) read_back = zx81_program_from_p81 (file, NULL);

    g_assert_true (g_bytes_equal (read_back, program));
}

static void
test_names (void)
{
    g_autofree char *long_title = g_strnfill (300, 'a');
    g_autofree char *long_name = g_strnfill (32, 0x26);

    assert_name (" a b\r\n", "\x26\x00\xA7", 3);
    assert_name ("", "\x2C\x26\x32\xAA", 4);
    assert_name ("  ", "\x2C\x26\x32\xAA", 4);
    assert_name ("▟a", "\x01\xA6", 2);
    long_name[31] = '\xA6';
    assert_name (long_title, long_name, 32);
}

static void
test_tzx (void)
{
    static const char header[] = "ZXTape!\x1A\x01\x14\x19\x5A\0\0\0\xB8\x0B\0\0\0\0\0\0"
                                 "\x10\0\0\0\x12\x02\x03\x12\x02\x08\x02";
    g_autoptr (GBytes) program = g_bytes_new ("\x42", 1);
    g_autoptr (GBytes) tzx = zx81_tape_tzx (program, "A");
    gsize size;
    const guint8 *file = g_bytes_get_data (tzx, &size);

    g_assert_cmpuint (size, ==, 15 + 0x5A);
    g_assert_cmpmem (file, sizeof header - 1, header, sizeof header - 1);
    g_assert_cmpmem (file + 44, 4, "\x51\x12\0\0", 4);
    g_assert_cmpmem (file + size - 4, 4, "\x51\x12\xA6\x42", 4);
}

static void
test_wav (void)
{
    g_autoptr (GBytes) program = g_bytes_new ("\x42", 1);
    g_autoptr (GBytes) wav = zx81_tape_wav (program, "A");
    g_autoptr (GString) bursts = g_string_new (NULL);
    gsize size;
    const guint8 *file = g_bytes_get_data (wav, &size);
    int low_run = 0;

    g_assert_cmpmem (file + 20, 8, "\1\0\1\0\x44\xAC\0\0", 8); /* PCM, mono, 44,100 Hz */
    for (gsize i = 44; i < size; i++) {
        g_assert_true (file[i] == 0x00 || file[i] == 0xFF);
        if (file[i] && low_run > 20)
            g_string_append_c (bursts, '1');
        else if (file[i] && low_run > 0)
            bursts->str[bursts->len - 1]++;
        low_run = file[i] ? 0 : low_run + 1;
    }
    g_assert_cmpstr (bursts->str, ==, "9494499449444494"); /* A6h, 42h */
    g_assert_cmpfloat_with_epsilon (zx81_tape_seconds (program, "A"), (size - 44) / 44100.0, 1e-4);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/zx81/charset/text", test_text);
    g_test_add_func ("/zx81/charset/displayable", test_every_character_is_displayable);
    g_test_add_func ("/zx81/charset/glyphs", test_glyphs);
    g_test_add_func ("/zx81/program/layout", test_layout);
    g_test_add_func ("/zx81/program/bad-files", test_bad_files);
    g_test_add_func ("/zx81/tape/names", test_names);
    g_test_add_func ("/zx81/tape/tzx", test_tzx);
    g_test_add_func ("/zx81/tape/wav", test_wav);
    return g_test_run ();
}
