/* Commands that concern the application and not a project. */
#include "app/actions.h"
#include "app/dialogs.h"
#include "app/recent-files.h"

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

static const Action actions[] = {
    { "new-window", new_window, NULL, "<Control><Shift>n" },
    { "clear-recent", clear_recent },
    { "shortcuts", show_shortcuts, NULL, "<Control>question" },
};

void
desktop_actions_install (MainWindow *window)
{
    actions_install (window, actions, G_N_ELEMENTS (actions));
}
