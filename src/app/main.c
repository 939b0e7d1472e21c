#include "app/actions/actions.h"
#include "app/files/recovery.h"
#include "app/parts/preferences.h"
#include "app/window/layout.h"
#include "base/installation.h"

#include <glib/gi18n-lib.h>
#include <signal.h>

static gboolean wants_sample;
static gboolean wants_version;

static int
handle_options_cb (GApplication *application, GVariantDict *options)
{
    if (!wants_version)
        return -1;
    g_print ("tilespool %s\n", TILESPOOL_VERSION);
    return EXIT_SUCCESS;
}

static void
read_icon_theme (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
    gtk_icon_theme_has_icon (theme, APPLICATION_ID);
}

static void
startup_cb (GtkApplication *application)
{
    g_autoptr (GTask) task =
        g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

    /* GTK dropped its preloaded icon theme when the application added icons, so load it again. */
    g_task_run_in_thread (task, read_icon_theme);
    gtk_window_set_default_icon_name (APPLICATION_ID);
    layout_install_style (application);
}

/* The window knows its commands only by name. */
static void
window_added_cb (GtkApplication *application, gpointer window)
{
    if (!TILESPOOL_IS_MAIN_WINDOW (window))
        return;
    file_actions_install (window);
    desktop_actions_install (window);
    edit_actions_install (window);
    find_actions_install (window);
    level_actions_install (window);
    room_actions_install (window);
    row_actions_install (window);
    stamp_actions_install (window);
    terrain_actions_install (window);
    view_actions_install (window);
    record_actions_install (window); /* last, so that a selected thing has first call on a key */
}

static void
activate_cb (GtkApplication *application)
{
    MainWindow *window = main_window_new (application);

    if (wants_sample)
        g_action_group_activate_action (G_ACTION_GROUP (window), "open-sample",
                                        g_variant_new_string (game_list ()[0]->schema.key));
    gtk_window_present (GTK_WINDOW (window));
    recovery_offer (window);
}

static void
open_cb (GtkApplication *application, GFile **files, int n_files)
{
    for (int i = 0; i < n_files; i++) {
        MainWindow *window = main_window_new (application);

        g_action_group_activate_action (G_ACTION_GROUP (window), "open-uri",
                                        g_variant_new_take_string (g_file_get_uri (files[i])));
        gtk_window_present (GTK_WINDOW (window));
        if (i == n_files - 1)
            recovery_offer (window);
    }
}

int
main (int argc, char **argv)
{
    const GOptionEntry options[] = {
        { "sample", 0, 0, G_OPTION_ARG_NONE, &wants_sample, N_ ("Open the sample game") },
        { "version", 0, 0, G_OPTION_ARG_NONE, &wants_version, N_ ("Show the version") },
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr (GApplication) application = NULL;

    /* Exceeding a file size limit then fails the write, like a full disk, and does not crash. */
    (void) signal (SIGXFSZ, SIG_IGN);
    installation_load_translations ();
    g_set_application_name (_ ("Tilespool"));
    application = G_APPLICATION (adw_application_new (
        APPLICATION_ID, G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE));
    g_application_set_resource_base_path (application, UI_RESOURCE (""));
    g_application_add_main_option_entries (application, options);
    g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
    g_signal_connect (application, "handle-local-options", G_CALLBACK (handle_options_cb), NULL);
    g_signal_connect (application, "startup", G_CALLBACK (startup_cb), NULL);
    g_signal_connect (application, "window-added", G_CALLBACK (window_added_cb), NULL);
    g_signal_connect (application, "activate", G_CALLBACK (activate_cb), NULL);
    g_signal_connect (application, "open", G_CALLBACK (open_cb), NULL);
    return g_application_run (application, argc, argv);
}
