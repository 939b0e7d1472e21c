/* Usage: write-tapes CODE P P81 TZX WAV. Makes the files that the tests load in MAME. */
#include "machines/zx81/program.h"
#include "machines/zx81/tape.h"

#include <gio/gio.h>

#define NAME "Próbe 1"

int
main (int argc, char **argv)
{
    g_assert_cmpint (argc, ==, 6);

    g_autoptr (GError) error = NULL;
    g_autoptr (GFile) input = g_file_new_for_path (argv[1]);
    g_autoptr (GBytes) code = g_file_load_bytes (input, NULL, NULL, &error);

    g_assert_no_error (error);

    GBytes *program = zx81_program_build (code);
    GBytes *files[] = {
        program,
        zx81_tape_p81 (program, NAME),
        zx81_tape_tzx (program, NAME),
        zx81_tape_wav (program, NAME),
    };

    for (guint i = 0; i < G_N_ELEMENTS (files); i++) {
        g_file_set_contents (argv[2 + i], g_bytes_get_data (files[i], NULL),
                             g_bytes_get_size (files[i]), &error);
        g_assert_no_error (error);
        g_bytes_unref (files[i]);
    }
    return 0;
}
