/* Whole files in and out. Each test has a home directory of its own. */
#include "base/error.h"
#include "base/files.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

static char *
dup_path (const char *name)
{
    g_mkdir_with_parents (g_get_home_dir (), 0700);
    return g_build_filename (g_get_home_dir (), name, NULL);
}

static void
test_writing_keeps_links_and_permissions (void)
{
    g_autofree char *path = dup_path ("game");
    g_autofree char *link = dup_path ("link");
    g_autoptr (GBytes) written = g_bytes_new_static ("new", 3);
    g_autoptr (GBytes) read = NULL;
    GStatBuf status;

    g_assert_true (g_file_set_contents (path, "old", -1, NULL));
    g_assert_no_errno (g_chmod (path, 0664));
    umask (022);
    g_assert_no_errno (symlink (path, link));
    g_assert_true (file_write (link, written, NULL));

    read = file_read (path, NULL);
    g_assert_true (g_bytes_equal (read, written));
    g_assert_true (file_is_same (path, link));
    g_assert_no_errno (g_stat (path, &status));
    g_assert_cmphex (status.st_mode & 0777, ==, 0664);
}

static void
test_writing_through_links_to_a_pipe_and_to_nothing (void)
{
    g_autofree char *pipe = dup_path ("pipe");
    g_autofree char *absent = dup_path ("absent");
    g_autofree char *to_pipe = dup_path ("to-pipe");
    g_autofree char *to_absent = dup_path ("to-absent");
    g_autoptr (GBytes) written = g_bytes_new_static ("new", 3);
    char received[4] = "";
    int reader;

    g_assert_no_errno (mkfifo (pipe, 0600));
    g_assert_no_errno (symlink ("pipe", to_pipe));
    g_assert_no_errno (symlink ("absent", to_absent));
    g_assert_no_errno (reader = open (pipe, O_RDONLY | O_NONBLOCK));
    g_assert_true (file_write (to_pipe, written, NULL));
    g_assert_true (file_write (to_absent, written, NULL));

    g_assert_cmpint (read (reader, received, 3), ==, 3);
    g_assert_cmpstr (received, ==, "new");
    g_assert_true (file_has_contents (absent));
    g_assert_true (g_file_test (to_pipe, G_FILE_TEST_IS_SYMLINK));
    g_assert_true (g_file_test (to_absent, G_FILE_TEST_IS_SYMLINK));
    close (reader);
}

static void
test_only_abandoned_temporary_files_are_swept (void)
{
    g_autofree char *path = dup_path ("game");
    g_autofree char *abandoned = dup_path (".tilespool-AAAAAA.tmp");
    g_autofree char *in_use = dup_path (".tilespool-BBBBBB.tmp");
    g_autofree char *foreign = dup_path (".tilespool-notes.tmp");
    g_autoptr (GBytes) written = g_bytes_new_static ("new", 3);
    int writer = open (in_use, O_WRONLY | O_CREAT, 0600);

    g_assert_no_errno (flock (writer, LOCK_EX));
    g_assert_true (g_file_set_contents (abandoned, "half", -1, NULL));
    g_assert_true (g_file_set_contents (foreign, "mine", -1, NULL));
    g_assert_true (file_write (path, written, NULL));

    g_assert_false (g_file_test (abandoned, G_FILE_TEST_EXISTS));
    g_assert_true (g_file_test (in_use, G_FILE_TEST_EXISTS));
    g_assert_true (g_file_test (foreign, G_FILE_TEST_EXISTS));
    close (writer);
}

static void
test_portal_names (void)
{
    g_assert_true (file_is_alone_in_portal ("/run/user/1000/doc/3fa2/game"));
    g_assert_true (file_is_alone_in_portal ("/run/flatpak/doc/3fa2/game"));
    g_assert_false (file_is_alone_in_portal ("/run/user/1000/doc/3fa2/folder/game"));
    g_assert_false (file_is_alone_in_portal ("/usr/share/doc/tilespool/game"));
}

static void
test_the_limit_is_exact (void)
{
    const off_t mib = 1 << 20;
    g_autofree char *path = dup_path ("big");
    g_autoptr (GBytes) read = NULL;
    g_autoptr (GError) error = NULL;

    g_assert_true (g_file_set_contents (path, "", -1, NULL));
    g_assert_no_errno (truncate (path, mib));
    read = file_read_up_to (path, 1, NULL);
    g_assert_cmpuint (g_bytes_get_size (read), ==, mib);

    g_assert_no_errno (truncate (path, mib + 1));
    g_assert_null (file_read_up_to (path, 1, &error));
    g_assert_error (error, TILESPOOL_ERROR, TILESPOOL_ERROR_TOO_BIG);
    g_assert_true (g_str_has_prefix (error->message, path));
}

static void
test_names (void)
{
    g_autofree char *stem = file_dup_stem ("old.games/deep.space.TMX");
    g_autofree char *hidden = file_dup_stem ("games/.hidden");

    g_assert_cmpstr (stem, ==, "deep.space");
    g_assert_cmpstr (hidden, ==, ".hidden");
    g_assert_true (file_has_extension ("deep.space.TMX", "tmx"));
    g_assert_false (file_has_extension ("game.p81", "p"));
    g_assert_false (file_has_extension ("p", "p"));
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func ("/files/links-and-permissions", test_writing_keeps_links_and_permissions);
    g_test_add_func ("/files/pipes", test_writing_through_links_to_a_pipe_and_to_nothing);
    g_test_add_func ("/files/sweep", test_only_abandoned_temporary_files_are_swept);
    g_test_add_func ("/files/portal", test_portal_names);
    g_test_add_func ("/files/exact-limit", test_the_limit_is_exact);
    g_test_add_func ("/files/names", test_names);
    return g_test_run ();
}
