#include "formats/exporter.h"
#include "formats/importer.h"
#include "formats/level-data.h"
#include "support/runner-levels.h"

#include <glib/gstdio.h>

/* Packed raw, a level of nothing but tile 1 is also two empty levels in run lengths. */
static void
test_the_codec_is_worked_out (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
    g_autofree char *path = g_build_filename (folder, "levels.data", NULL);

    for (guint round = 0; round < 20; round++) {
        g_autoptr (Project) project = project_new (&runner_game.schema, "");
        g_autoptr (Level) level = runner_random_level (&runner_game.schema, random);

        if (round < level->schema->layers[0].n_tiles)
            memset (level->tiles, (int) round, level_area (level));
        project_insert_level (project, 0, level, NULL);
        for (const Codec *const *codec = runner_game.codecs; *codec; codec++) {
            g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
            g_autoptr (Project) read = NULL;

            g_assert_true (export_to_file (&data_format, project, path,
                                           &(ExportOptions){ NULL, *codec }, NULL));
            read = import_files (NULL, "", (const char *const[]){ path, NULL },
                                 &(ImportOptions){ .any_codec = TRUE }, notes, NULL);
            g_assert_nonnull (read);
            g_assert_cmpuint (project_n_levels (read), ==, 1);
            g_assert_cmpmem (project_level (read, 0)->tiles, level_area (level), level->tiles,
                             level_area (level));
        }
    }
    g_remove (path);
    g_rmdir (folder);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/level-data/codec-worked-out", test_the_codec_is_worked_out);
    return g_test_run ();
}
