#include "app/preferences.h"

static char *
dup_path (void)
{
    return g_build_filename (g_get_user_state_dir (), "tilespool", "state.ini", NULL);
}

GKeyFile *
preferences_load (void)
{
    g_autofree char *path = dup_path ();
    GKeyFile *preferences = g_key_file_new ();

    g_key_file_load_from_file (preferences, path, G_KEY_FILE_NONE, NULL);
    return preferences;
}

void
preferences_save (GKeyFile *preferences)
{
    g_autofree char *path = dup_path ();
    g_autofree char *folder = g_path_get_dirname (path);
    g_autoptr (GError) error = NULL;

    g_mkdir_with_parents (folder, 0700);
    /* No work is at stake, so this is not worth a dialog. */
    if (!g_key_file_save_to_file (preferences, path, &error))
        g_message ("%s", error->message);
}
