/* Reading tapes: by the program that opens them, and by a ROM through the EAR socket. */
#include "base/error.h"
#include "machines/zx81/program.h"
#include "machines/zx81/signal.h"
#include "machines/zx81/sound-file.h"
#include "machines/zx81/tape-checks.h"
#include "machines/zx81/tape.h"
#include "machines/zx81/verify.h"
#include "support/reference.h"

#include <string.h>

#define TZX_HEADER "ZXTape!\x1A\x01\x14"

/* What a cassette recorder and a sound card may do to a tape. */
typedef struct {
    const char *name;
    int rate;
    int n_channels; /* the tape is on the last */
    double gain;    /* negative to turn it over */
    double hiss;
    double speed;
} Dub;

static const Dub dubs[] = {
    { "low-rate", 11025, 1, 1, 0, 1 },          { "quiet-and-noisy", 48000, 1, 0.05, 0.006, 1 },
    { "upside-down", 44100, 1, -0.7, 0.02, 1 }, { "slow-stereo", 22050, 2, 0.5, 0.02, 0.94 },
    { "fast", 96000, 1, 0.5, 0.02, 1.06 },
};

static GBytes *
random_program (gsize code_size, guint32 seed)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    guint8 *code = g_malloc (code_size);
    g_autoptr (GBytes) bytes = g_bytes_new_take (code, code_size);

    for (gsize i = 0; i < code_size; i++)
        code[i] = g_rand_int (random);
    return zx81_program_build (bytes);
}

static GBytes *
dub_tape (GBytes *program, const Dub *dub)
{
    g_autoptr (GBytes) bytes = zx81_tape_samples (program, "DUB");
    g_autoptr (GRand) random = g_rand_new_with_seed (dub->rate);
    g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
    SF_INFO format = { 0, dub->rate, dub->n_channels, SF_FORMAT_WAV | SF_FORMAT_PCM_16 };
    SNDFILE *file = sound_file_open (G_SEEKABLE (stream), SFM_WRITE, &format);
    const guint8 *samples = g_bytes_get_data (bytes, NULL);
    double step = dub->speed * ZX81_TAPE_SAMPLE_RATE / dub->rate;
    gsize n_frames = (g_bytes_get_size (bytes) - 1) / step;
    g_autofree float *frames = g_new0 (float, n_frames * dub->n_channels);

    for (gsize i = 0; i < n_frames; i++)
        frames[(i + 1) * dub->n_channels - 1] = dub->gain * (samples[(gsize) (i * step)] ? 1 : -1) +
                                                dub->hiss * g_rand_double_range (random, -1, 1);
    sf_writef_float (file, frames, n_frames);
    sf_close (file);
    g_output_stream_close (stream, NULL, NULL);
    return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}

/* Takes @file. */
static void
assert_refused (GBytes *(*read) (GBytes *, GError **), GBytes *file, const char *cause)
{
    g_autoptr (GError) error = NULL;

    g_assert_null (read (file, &error));
    g_assert_error (error, TILESPOOL_ERROR, TILESPOOL_ERROR_INPUT);
    g_assert_nonnull (strstr (error->message, cause));
    g_bytes_unref (file);
}

static void
test_round_trips (void)
{
    for (guint seed = 1; seed < 4; seed++) {
        g_autoptr (GBytes) program = random_program (100 * seed, seed);
        g_autoptr (GBytes) tzx = zx81_tape_tzx (program, "A NAME");
        g_autoptr (GBytes) wav = zx81_tape_wav (program, "A NAME");

        assert_reads (zx81_program_from_tzx, tzx, program);
        assert_reads (zx81_program_from_wav, wav, program);
    }
}

static void
test_dub (const void *dub)
{
    g_autoptr (GBytes) program = random_program (200, 1);
    g_autoptr (GBytes) wav = dub_tape (program, dub);

    assert_reads (zx81_program_from_wav, wav, program);
    assert_verifies (wav, program, NULL, NULL);
}

/* Notes, a stray tone and a pause, then ten quiet minutes and the program, one bit a sample. */
static void
test_other_tzx_blocks (void)
{
    static const char start[] = TZX_HEADER "\x30\x02hi\x33\x01\x00\x0C\x01\x21\x01g"
                                           "\x12\x00\x02\x09\x00\x13\x01\x00\x02\x20\xE8\x03\x22"
                                           "\x15\x4F\x00\x00\x00\x08";
    g_autoptr (GBytes) program = random_program (10, 1);
    g_autoptr (GBytes) bytes = zx81_tape_samples (program, "A");
    const guint8 *samples = g_bytes_get_data (bytes, NULL);
    const guint32 quiet = 600 * 44100 / 8, size = quiet + g_bytes_get_size (bytes) / 8;
    GByteArray *file = g_byte_array_new ();

    g_byte_array_append (file, (const guint8 *) start, sizeof start - 1);
    g_byte_array_append (file, (const guint8[]){ size, size >> 8, size >> 16 }, 3);
    for (guint32 i = 0; i < size; i++) {
        guint8 bits = 0;

        for (int bit = 0; bit < 8 && i >= quiet; bit++)
            bits = bits << 1 | (*samples++ & 1);
        g_byte_array_append (file, &bits, 1);
    }

    g_autoptr (GBytes) tzx = g_byte_array_free_to_bytes (file);

    assert_reads (zx81_program_from_tzx, tzx, program);
}

static void
test_bad_files (void)
{
    g_autoptr (GBytes) program = random_program (10, 1);
    g_autoptr (GBytes) tzx = zx81_tape_tzx (program, "A");
    g_autoptr (GBytes) wav = zx81_tape_wav (program, "A");

    assert_refused (zx81_program_from_tzx, g_bytes_ref (program), "ZXTape!");
    assert_refused (zx81_program_from_tzx, g_bytes_new (NULL, 0), "ZXTape!");
    assert_refused (zx81_program_from_tzx, g_bytes_new (TZX_HEADER, 10), "No ZX81 program");
    assert_refused (zx81_program_from_tzx, g_bytes_new (TZX_HEADER "\x10", 11), "Spectrum");
    assert_refused (zx81_program_from_tzx, g_bytes_new_from_bytes (tzx, 0, 500), "cut short");
    assert_refused (zx81_program_from_wav, g_bytes_ref (program), "not a sound file");
    assert_refused (zx81_program_from_wav, g_bytes_new (NULL, 0), "not a sound file");
    assert_refused (zx81_program_from_wav, g_bytes_new_from_bytes (wav, 0, 50000), "No ZX81");
    assert_refused (zx81_program_from_wav, g_bytes_new_from_bytes (wav, 0, 500000), "breaks off");
    assert_refused (zx81_program_from_wav, dub_tape (program, &(Dub){ "", 4000, 1, 1, 0, 1 }),
                    "4000");
}

static void
test_damaged_headers (void)
{
    g_autoptr (GBytes) program = random_program (10, 1);
    g_autoptr (GRand) random = g_rand_new_with_seed (81);

    for (int trial = 0; trial < 200; trial++) {
        gboolean is_wav = trial % 8 == 0;
        gsize size;
        guint8 *data =
            g_bytes_unref_to_data ((is_wav ? zx81_tape_wav : zx81_tape_tzx) (program, "A"), &size);
        g_autoptr (GBytes) file = g_bytes_new_take (data, size);
        g_autoptr (GError) error = NULL;

        data[g_rand_int_range (random, 8, 44)] = g_rand_int (random);

        g_autoptr (GBytes) found =
            (is_wav ? zx81_program_from_wav : zx81_program_from_tzx) (file, &error);

        g_assert_true (!found != !error);
    }
}

static void
test_verify (const void *rom)
{
    g_autoptr (GBytes) firmware = rom ? reference_rom (rom) : NULL;
    g_autoptr (GBytes) program = random_program (200, 1);
    g_autoptr (GBytes) other = random_program (200, 2);
    g_autoptr (GBytes) wav = zx81_tape_wav (program, "A NAME");
    g_autoptr (GBytes) half = g_bytes_new_from_bytes (wav, 0, g_bytes_get_size (wav) / 2);

    if (rom && !firmware)
        return;
    assert_verifies (wav, program, firmware, NULL);
    assert_verifies (wav, other, firmware, "4082");
    assert_verifies (half, program, firmware, "broke off");
}

static void
test_verify_32k (const void *rom)
{
    static const guint8 high_data[100] = { 1, 2, 3 };
    g_autoptr (GBytes) firmware = rom ? reference_rom (rom) : NULL;
    g_autoptr (GBytes) low = random_program (200, 1);
    g_autoptr (GBytes) program =
        zx81_program_add_data (low, ZX81_HIGH_ADDRESS, high_data, sizeof high_data);
    g_autoptr (GBytes) wav = zx81_tape_wav (program, "BIG");

    if (!rom || firmware)
        assert_verifies (wav, program, firmware, NULL);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/tapes/round-trips", test_round_trips);
    for (const Dub *dub = dubs; dub < dubs + G_N_ELEMENTS (dubs); dub++) {
        g_autofree char *path = g_strconcat ("/tapes/dub/", dub->name, NULL);

        g_test_add_data_func (path, dub, test_dub);
    }
    g_test_add_func ("/tapes/other-tzx-blocks", test_other_tzx_blocks);
    g_test_add_func ("/tapes/bad-files", test_bad_files);
    g_test_add_func ("/tapes/damaged-headers", test_damaged_headers);
    g_test_add_data_func ("/tapes/verify/firmware", NULL, test_verify);
    g_test_add_data_func ("/tapes/verify/zx81", "zx81/zx81.rom", test_verify);
    g_test_add_data_func ("/tapes/verify/zx81a", "zx81/zx81a.rom", test_verify);
    g_test_add_data_func ("/tapes/verify/zx81b", "zx81/zx81b.rom", test_verify);
    g_test_add_data_func ("/tapes/verify-32k/firmware", NULL, test_verify_32k);
    g_test_add_data_func ("/tapes/verify-32k/zx81a", "zx81/zx81a.rom", test_verify_32k);
    return g_test_run ();
}
