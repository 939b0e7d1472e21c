/* Commands that go to the uses of a tile, a type of thing or a record. */
#include "app/actions/actions.h"
#include "app/dialogs/find-dialog.h"
#include "app/prompts/dialogs.h"

#include <glib/gi18n-lib.h>

/* Object data key: a Document keeps its latest Finding here. */
#define SEARCH "search"

typedef struct {
    Sought sought;
    Use last;
} Finding;

static void
go_to_use (GtkWindow *window, const Sought *sought, const Use *use)
{
    Editor *editor = main_window_editor (TILESPOOL_MAIN_WINDOW (window));
    const Finding search = { *sought, *use };

    g_object_set_data_full (G_OBJECT (editor_document (editor)), SEARCH,
                            g_memdup2 (&search, sizeof search), g_free);
    if (use->level != NO_LEVEL)
        editor_show_level (editor, use->level);
    if (use->record != NO_ID)
        gtk_widget_activate_action (GTK_WIDGET (window), "win.edit-record", "s",
                                    id_to_text (use->record).text);
    else if (sought->record == NO_ID)
        g_object_set (editor, "show-palette", TRUE, "layer", sought->tile.layer, NULL);
    editor_mark_cell (editor, use->cell);
}

static void
find (MainWindow *window, const char *target)
{
    find_dialog_show (GTK_WINDOW (window), main_window_editor (window), go_to_use);
}

/* Searches afresh each time, since the user may have changed the last use. */
static void
step_search (MainWindow *window, int step)
{
    Document *document = main_window_document (window);
    const Finding *kept = g_object_get_data (G_OBJECT (document), SEARCH);
    g_autoptr (GArray) uses = NULL;
    Finding search;

    if (!kept) {
        find (window, NULL);
        return;
    }
    search = *kept;
    uses = project_find_uses (document_project (document), &search.sought);
    if (uses->len == 0)
        dialogs_toast (window, "%s", _ ("Nothing uses this"));
    else
        go_to_use (GTK_WINDOW (window), &search.sought,
                   &g_array_index (uses, Use, uses_step (uses, &search.last, step)));
}

static void
find_next (MainWindow *window, const char *target)
{
    step_search (window, 1);
}

static void
find_previous (MainWindow *window, const char *target)
{
    step_search (window, -1);
}

static const Action actions[] = {
    { "find", find, editor_is_painting, "<Control>f" },
    { "find-next", find_next, editor_is_painting, "F3" },
    { "find-previous", find_previous, editor_is_painting, "<Shift>F3" },
};

void
find_actions_install (MainWindow *window)
{
    actions_install (window, actions, G_N_ELEMENTS (actions));
}
