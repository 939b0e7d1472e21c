/* Commands for the list of levels and the game's settings. Each is one step of the history. */
#include "app/actions.h"
#include "app/dialogs.h"
#include "app/settings-dialog.h"

#include <glib/gi18n-lib.h>

static void
insert_after_current (MainWindow *window, const Level *level)
{
    Editor *editor = main_window_editor (window);
    guint index = editor_level_index (editor);
    g_autoptr (GError) error = NULL;

    if (project_insert_level (editor_edit (editor), index + 1, level, &error))
        index++;
    else
        dialogs_show_error (window, _ ("Could Not Add a Level"), error);
    editor_commit (editor, index);
}

static void
add_level (MainWindow *window, const char *target)
{
    g_autoptr (Level) level = game_new_level (editor_game (main_window_editor (window)));

    insert_after_current (window, level);
}

static void
duplicate_level (MainWindow *window, const char *target)
{
    g_autoptr (Level) level = level_copy (editor_level (main_window_editor (window)));

    insert_after_current (window, level);
}

static void
delete_level (MainWindow *window, const char *target)
{
    Editor *editor = main_window_editor (window);
    guint index = editor_level_index (editor);

    project_remove_level (editor_edit (editor), index);
    editor_commit (editor, index);
}

static void
level_named_cb (gpointer editor, const char *name)
{
    guint index = editor_level_index (editor);

    level_set_name (project_edit_level (editor_edit (editor), index), name);
    editor_commit (editor, index);
}

static void
rename_level (MainWindow *window, const char *target)
{
    Editor *editor = main_window_editor (window);

    dialogs_ask_for_name (window, _ ("Rename Level"), editor_level (editor)->name, level_named_cb,
                          editor);
}

static void
show_settings (MainWindow *window, const char *target)
{
    settings_dialog_show (GTK_WINDOW (window), main_window_editor (window));
}

static gboolean
can_delete_level (Editor *editor)
{
    return editor_is_painting (editor) && project_n_levels (editor_project (editor)) > 1;
}

static const Action actions[] = {
    { "add-level", add_level, editor_is_painting, "<Control>l" },
    { "duplicate-level", duplicate_level, editor_is_painting, "<Control>d" },
    { "delete-level", delete_level, can_delete_level, "<Control>Delete" },
    { "rename-level", rename_level, editor_is_painting, "F2" },
    { "settings", show_settings, editor_is_painting, "<Control>comma" },
};

void
level_actions_install (MainWindow *window)
{
    actions_install (window, actions, G_N_ELEMENTS (actions));
}
