/* Saving stamps in the project, and choosing among them. */
#include "app/actions/actions.h"
#include "app/prompts/dialogs.h"
#include "project/block.h"

#include <glib/gi18n-lib.h>

static void
save_stamp (MainWindow *window, const char *target)
{
    Editor *editor = main_window_editor (window);
    const Area area = editor_painter (editor)->selection;
    g_autoptr (GError) error = NULL;
    const Level *block =
        project_save_stamp (editor_edit (editor), editor_level_index (editor), area, &error);

    editor_commit (editor, editor_level_index (editor));
    if (block)
        editor_choose_block (editor, block);
    else
        dialogs_show_error (window, _ ("Could Not Save the Stamp"), error);
}

static void
next_stamp (MainWindow *window, const char *target)
{
    Editor *editor = main_window_editor (window);
    const Level *chosen = painter_block (editor_painter (editor));
    g_autoptr (GPtrArray) stamps = project_list_stamps (editor_project (editor));
    guint next = 0;

    for (guint i = 0; chosen && i < stamps->len; i++)
        if (((const Level *) stamps->pdata[i])->id == chosen->id)
            next = (i + 1) % stamps->len;
    if (stamps->len > 0)
        editor_choose_block (editor, stamps->pdata[next]);
}

static gboolean
has_selection (Editor *editor)
{
    return editor_is_painting (editor) && painter_has_selection (editor_painter (editor));
}

static const Action actions[] = {
    { "save-stamp", save_stamp, has_selection, "<Shift>k" },
    { "next-stamp", next_stamp, editor_is_painting, "k" },
};

void
stamp_actions_install (MainWindow *window)
{
    actions_install (window, actions, G_N_ELEMENTS (actions));
}
