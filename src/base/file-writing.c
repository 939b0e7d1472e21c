#include "base/file-writing.h"

#include "base/error.h"
#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

/* A writer locks its temporary file, so one that is not locked has been abandoned. */
#define TEMPORARY_NAME ".tilespool-XXXXXX.tmp"
#define TEMPORARY_PATTERN ".tilespool-??????.tmp"

#define MOST_LINKS 40 /* as in Linux */

static gboolean
is_standard_output (const char *path)
{
    GStatBuf named, output;

    return g_str_equal (path, STANDARD_OUTPUT_NAME) ||
           (g_stat (path, &named) == 0 && fstat (STDOUT_FILENO, &output) == 0 &&
            named.st_dev == output.st_dev && named.st_ino == output.st_ino &&
            g_file_test (path, G_FILE_TEST_IS_SYMLINK));
}

gboolean
file_is_stream (const char *path)
{
    GStatBuf status;

    return is_standard_output (path) ||
           (g_stat (path, &status) == 0 && !S_ISREG (status.st_mode) && !S_ISDIR (status.st_mode));
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *
dup_link_target (const char *path)
{
    char *target = g_strdup (path);

    for (guint i = 0; i < MOST_LINKS; i++) {
        g_autofree char *link = g_file_read_link (target, NULL);
        g_autofree char *folder = g_path_get_dirname (target);

        if (!link)
            break;
        g_free (target);
        target = g_build_filename (g_path_is_absolute (link) ? "/" : folder, link, NULL);
    }
    return target;
}

static void
remove_if_abandoned (const char *path)
{
    int file = g_open (path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0);

    if (file < 0)
        return;
    if (flock (file, LOCK_EX | LOCK_NB) == 0)
        g_unlink (path);
    close (file);
}

void
file_sweep_beside (const char *path)
{
    g_autofree char *target = dup_link_target (path);
    g_autofree char *folder = g_path_get_dirname (target);
    g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

    for (const char *name; entries && (name = g_dir_read_name (entries));) {
        if (name[0] == '.' && g_pattern_match_simple (TEMPORARY_PATTERN, name)) {
            g_autofree char *temporary = g_build_filename (folder, name, NULL);

            remove_if_abandoned (temporary);
        }
    }
}

/* The functions from here on set errno when they fail. */

static gboolean
write_all (int file, GBytes *contents)
{
    gsize size;
    const char *data = g_bytes_get_data (contents, &size);

    for (gsize done = 0; done < size;) {
        ssize_t written = write (file, data + done, size - done);

        if (written < 0 && errno != EINTR)
            return FALSE;
        done += MAX (written, 0);
    }
    return TRUE;
}

static gboolean
write_to_stream (const char *path, GBytes *contents)
{
    int stream = is_standard_output (path) ? dup (STDOUT_FILENO)
                                           : g_open (path, O_WRONLY | O_NOCTTY | O_CLOEXEC, 0);
    gboolean written = stream >= 0 && write_all (stream, contents);

    return stream >= 0 && close (stream) == 0 && written;
}

/* Another writer's file_sweep_beside() can remove the file just before it is locked. */
static int
open_temporary (const char *target, int mode, char **path)
{
    g_autofree char *folder = g_path_get_dirname (target);
    GStatBuf status;

    for (;;) {
        int file;

        g_free (*path);
        *path = g_build_filename (folder, TEMPORARY_NAME, NULL);
        file = g_mkstemp_full (*path, O_WRONLY | O_CLOEXEC, mode);
        if (file < 0 || flock (file, LOCK_EX) != 0 || g_stat (*path, &status) == 0)
            return file;
        close (file);
    }
}

/* Only root can change a file's owner, and some file systems have no permissions. Neither is a
 * reason to fail a save, so errors are ignored. */
static void
copy_permissions (int file, const GStatBuf *old)
{
    if (fchown (file, old->st_uid, old->st_gid) != 0 && fchown (file, -1, old->st_gid) != 0)
        g_debug ("The file's group is not kept");
    fchmod (file, old->st_mode & 0777);
}

static gboolean
replace_file (const char *target, GBytes *contents)
{
    GStatBuf old;
    gboolean exists = g_stat (target, &old) == 0, replaced;
    g_autofree char *temporary = NULL;
    int file, cause;

    if (exists ? g_access (target, W_OK) != 0 : errno != ENOENT)
        return FALSE;
    if ((file = open_temporary (target, exists ? 0600 : 0666, &temporary)) < 0)
        return FALSE;
    if (exists)
        copy_permissions (file, &old);
    replaced = write_all (file, contents) && fsync (file) == 0 && g_rename (temporary, target) == 0;
    cause = errno;
    if (!replaced)
        g_unlink (temporary);
    close (file);
    errno = cause;
    return replaced;
}

gboolean
file_write (const char *path, GBytes *contents, GError **error)
{
    g_autofree char *target = dup_link_target (path);
    gboolean is_stream = file_is_stream (path);

    if (!is_stream)
        file_sweep_beside (target);
    if (is_stream ? write_to_stream (path, contents) : replace_file (target, contents))
        return TRUE;
    fail (error, TILESPOOL_ERROR_INPUT, "%s", g_strerror (errno));
    return file_blame (path, error);
}
