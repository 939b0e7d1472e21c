#include "app/parts/recent-files.h"

#include "app/parts/preferences.h"

#define KEY "recent-files"
#define MAX_FILES 8

static GMenu *menu;

static char *
dup_folder_name (const char *path)
{
    g_autofree char *folder = g_path_get_dirname (path);
    g_autofree char *home = g_strconcat (g_get_home_dir (), "/", NULL);
    g_autofree char *shortened = g_str_has_prefix (path, home)
                                     ? g_strconcat ("~", folder + strlen (home) - 1, NULL)
                                     : g_strdup (folder);

    return g_filename_display_name (shortened);
}

static void
append_item (const char *uri, const char *path)
{
    g_autofree char *name = g_filename_display_basename (path);
    g_autofree char *folder = dup_folder_name (path);
    g_autofree char *parent = g_path_get_basename (folder);
    g_autoptr (GString) label = g_string_new (NULL);
    g_autoptr (GMenuItem) item = NULL;

    g_string_printf (label, "%s – %s", name, parent);
    g_string_replace (label, "_", "__", 0);
    item = g_menu_item_new (label->str, NULL);
    g_menu_item_set_action_and_target (item, "win.open-uri", "s", uri);
    g_menu_item_set_attribute (item, "name", "s", name);
    g_menu_item_set_attribute (item, "folder", "s", folder);
    g_menu_append_item (menu, item);
}

static void
fill_menu (void)
{
    g_auto (GStrv) uris = g_settings_get_strv (preferences (), KEY);

    g_menu_remove_all (menu);
    for (guint i = 0; uris[i] && i < MAX_FILES; i++) {
        g_autofree char *path = g_filename_from_uri (uris[i], NULL, NULL);

        if (path)
            append_item (uris[i], path);
    }
}

GMenuModel *
recent_files_menu (void)
{
    if (!menu) {
        menu = g_menu_new ();
        g_signal_connect (preferences (), "changed::" KEY, fill_menu, NULL);
        fill_menu ();
    }
    return G_MENU_MODEL (menu);
}

static void
update (const char *path, gboolean wanted)
{
    g_auto (GStrv) old = g_settings_get_strv (preferences (), KEY);
    g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
    const char *uris[MAX_FILES + 1] = { wanted ? uri : NULL };
    gsize n_uris = wanted ? 1 : 0;

    if (wanted && g_strcmp0 (old[0], uri) == 0)
        return;
    for (guint i = 0; old[i] && n_uris < MAX_FILES; i++)
        if (!g_str_equal (old[i], uri))
            uris[n_uris++] = old[i];
    g_settings_set_strv (preferences (), KEY, uris);
}

void
recent_files_add (const char *path)
{
    update (path, TRUE);
}

void
recent_files_remove (const char *path)
{
    update (path, FALSE);
}

void
recent_files_clear (void)
{
    g_settings_reset (preferences (), KEY);
}
