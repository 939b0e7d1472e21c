/* Commands that concern the application and not a project. */
#include "app/actions/actions.h"
#include "app/dialogs/preferences-dialog.h"
#include "app/parts/recent-files.h"
#include "app/prompts/dialogs.h"
#include "base/installation.h"

static void
new_window (MainWindow *window, const char *target)
{
    main_window_present_another (window);
}

static void
clear_recent (MainWindow *window, const char *target)
{
    recent_files_clear ();
}

static void
show_shortcuts (MainWindow *window, const char *target)
{
    dialogs_show_shortcuts (window);
}

static void
show_manual (MainWindow *window, const char *target)
{
    g_autofree char *folder = installation_dup_data_folder ();
    g_autofree char *path = g_build_filename (folder, "manual.html", NULL);
    g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

    gtk_show_uri (GTK_WINDOW (window), uri, GDK_CURRENT_TIME);
}

static void
show_preferences (MainWindow *window, const char *target)
{
    preferences_dialog_show (GTK_WINDOW (window));
}

static const Action actions[] = {
    { "new-window", new_window, NULL, "<Control><Shift>n" },
    { "clear-recent", clear_recent },
    { "preferences", show_preferences, NULL, "<Control><Alt>comma" },
    { "help", show_manual, NULL, "F1" },
    { "shortcuts", show_shortcuts, NULL, "<Control>question" },
};

void
desktop_actions_install (MainWindow *window)
{
    actions_install (window, actions, G_N_ELEMENTS (actions));
}
