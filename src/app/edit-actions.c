/* Commands that change the project. Each is one step of the history. */
#include "app/actions.h"

static void
undo (MainWindow *window, const char *target)
{
    editor_undo (main_window_editor (window));
}

static void
redo (MainWindow *window, const char *target)
{
    editor_redo (main_window_editor (window));
}

static gboolean
can_undo (Editor *editor)
{
    return editor_is_painting (editor) && document_can_undo (editor_document (editor));
}

static gboolean
can_redo (Editor *editor)
{
    return editor_is_painting (editor) && document_can_redo (editor_document (editor));
}

static const Action actions[] = {
    { "undo", undo, can_undo, "<Control>z" },
    { "redo", redo, can_redo, "<Control><Shift>z|<Control>y" },
};

void
edit_actions_install (MainWindow *window)
{
    actions_install (window, actions, G_N_ELEMENTS (actions));
}
