/* Commands that concern the application and not a project. */
#include "app/actions.h"
#include "app/dialogs.h"

static void
new_window (MainWindow *window, const char *target)
{
    GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));

    gtk_window_present (GTK_WINDOW (main_window_new (application)));
}

static void
show_shortcuts (MainWindow *window, const char *target)
{
    dialogs_show_shortcuts (window);
}

static const Action actions[] = {
    { "new-window", new_window, NULL, "<Control><Shift>n" },
    { "shortcuts", show_shortcuts, NULL, "<Control>question" },
};

void
desktop_actions_install (MainWindow *window)
{
    actions_install (window, actions, G_N_ELEMENTS (actions));
}
