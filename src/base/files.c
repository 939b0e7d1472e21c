#include "base/files.h"

#include "base/error.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

gboolean
file_blame (const char *path, GError **error)
{
    g_autofree char *name = g_filename_display_name (path);

    g_prefix_error (error, "%s: ", name);
    return FALSE;
}

gboolean
file_has_contents (const char *path)
{
    GStatBuf status;

    return g_stat (path, &status) == 0 && S_ISREG (status.st_mode) && status.st_size > 0;
}

gboolean
file_is_same (const char *path, const char *other)
{
    GStatBuf a, b;

    return g_stat (path, &a) == 0 && g_stat (other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

static gboolean
refuse (const char *path, TilespoolError code, const char *reason, GError **error)
{
    fail (error, code, "%s", reason);
    return file_blame (path, error);
}

GBytes *
file_read (const char *path, GError **error)
{
    return file_read_up_to (path, FILE_LIMIT_MIB, error);
}

GBytes *
file_read_up_to (const char *path, int limit_mib, GError **error)
{
    GStatBuf status;
    char *contents;
    gsize size;

    if (g_stat (path, &status) != 0) {
        refuse (path, TILESPOOL_ERROR_INPUT, g_strerror (errno), error);
    } else if (S_ISDIR (status.st_mode) || S_ISCHR (status.st_mode)) {
        refuse (path, TILESPOOL_ERROR_INPUT, _ ("This is not an ordinary file"), error);
    } else if (status.st_size > limit_mib << 20) {
        fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("The file is larger than the limit of %d MiB"),
              limit_mib);
        file_blame (path, error);
    } else if (g_file_get_contents (path, &contents, &size, error)) {
        return g_bytes_new_take (contents, size);
    }
    return NULL;
}

char *
bytes_dup_version (GBytes *bytes)
{
    return g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
}

char *
file_dup_version (const char *path)
{
    g_autoptr (GBytes) bytes = NULL;

    if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
        return NULL;
    bytes = file_read (path, NULL);
    return bytes ? bytes_dup_version (bytes) : g_strdup ("unreadable");
}

char *
file_dup_stem (const char *path)
{
    char *name = g_filename_display_basename (path);
    char *dot = strrchr (name, '.');

    if (dot && dot != name)
        *dot = '\0';
    return name;
}

gboolean
file_has_extension (const char *path, const char *extension)
{
    const char *dot = strrchr (path, '.');

    return dot && g_ascii_strcasecmp (dot + 1, extension) == 0;
}

gboolean
file_is_alone_in_portal (const char *path)
{
    g_autofree char *runtime = g_regex_escape_string (g_get_user_runtime_dir (), -1);
    g_autofree char *pattern =
        g_strdup_printf ("^(%s|/run/user/\\d+|/run/flatpak)/+doc/[^/]+/[^/]+$", runtime);

    return g_regex_match_simple (pattern, path, G_REGEX_RAW, 0);
}
