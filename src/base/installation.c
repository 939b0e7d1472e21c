#include "base/installation.h"

#include <libintl.h>
#include <locale.h>

/* Both are relative to the program's folder. */
static char *
dup_folder (const char *when_built, const char *when_installed)
{
    g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname (program);
    g_autofree char *mark = g_build_filename (folder, "meson-info", NULL);

    return g_canonicalize_filename (
        g_file_test (mark, G_FILE_TEST_EXISTS) ? when_built : when_installed, folder);
}

char *
installation_dup_data_folder (void)
{
    return dup_folder ("data", DATA_FOLDER);
}

void
installation_load_translations (void)
{
    g_autofree char *folder = dup_folder ("po", LOCALE_FOLDER);

    setlocale (LC_ALL, "");
    bindtextdomain (GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
    textdomain (GETTEXT_PACKAGE);
}
