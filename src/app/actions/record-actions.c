/* Commands for placed objects, collections and named maps. */
#include "app/actions/actions.h"
#include "app/art/art-window.h"
#include "app/collections/collection-window.h"
#include "app/prompts/dialogs.h"
#include "games/room-edits.h"
#include "project/collections.h"
#include "project/rooms.h"

#include <glib/gi18n-lib.h>

static void
duplicate_thing (MainWindow *window, const char *target)
{
    arranger_duplicate (editor_arranger (main_window_editor (window)));
}

static void
edit_thing (MainWindow *window, const char *target)
{
    main_window_focus_form (window);
}

static void
focus_view (MainWindow *window, const char *target)
{
    main_window_focus_view (window);
}

static void
edit_collections (MainWindow *window, const char *target)
{
    collection_window_present (window, NULL);
}

/* A level's id shows that level. */
static void
edit_record (MainWindow *window, const char *id)
{
    Editor *editor = main_window_editor (window);
    int level;
    const Record *record = project_find_record (editor_project (editor), id_parse (id), &level);

    if (record && level == NO_LEVEL)
        collection_window_present (window, record);
    else if (record)
        editor_select_thing (editor, record->id);
    else if ((level = project_find_level (editor_project (editor), id_parse (id))) != NO_LEVEL)
        editor_show_level (editor, level);
}

static void
draw_sheet (MainWindow *window, const char *key)
{
    SheetId id;

    if (editor_find_sheet (main_window_editor (window), key, &id))
        art_window_present_sheet (window, id);
}

static void
map_named_cb (gpointer window, const char *name)
{
    Editor *editor = main_window_editor (window);
    Project *project = editor_edit (editor);
    guint index = project_n_levels (project);
    g_autoptr (GError) error = NULL;

    if (!game_add_room (project, NULL, project_add_member (project, &named_maps, name, NULL),
                        project_find_place_apart (project), &error)) {
        document_restart_edit (editor_document (editor));
        dialogs_show_error (window, _ ("Could Not Add a Room"), error);
        index = editor_level_index (editor);
    }
    editor_commit (editor, index);
    g_object_set (editor, "show-map", TRUE, NULL);
}

static void
add_map (MainWindow *window, const char *target)
{
    dialogs_ask_for_new_name (window, _ ("New Map"), _ (named_maps.description), map_named_cb);
}

static gboolean
has_thing (Editor *editor)
{
    return editor_is_painting (editor) && editor_selected_thing (editor);
}

static gboolean
has_objects (Editor *editor)
{
    return editor_document (editor) && editor_project (editor)->schema->objects &&
           editor_project (editor)->schema->collections;
}

static gboolean
has_only_collections (Editor *editor)
{
    return editor_document (editor) && editor_project (editor)->schema->collections &&
           !has_objects (editor);
}

/* The menu names the collections' window in two ways, so there are two actions that open it. */
static const Action actions[] = {
    { "duplicate-thing", duplicate_thing, has_thing, "<Control>d" },
    { "edit-thing", edit_thing, has_thing, "<Alt>Return" },
    { "focus-view", focus_view, editor_is_painting },
    { "edit-items", edit_collections, has_objects, "<Control>k" },
    { "edit-story", edit_collections, has_only_collections, "<Control>k" },
    { "edit-record", edit_record, actions_have_document, .has_target = TRUE },
    { "draw-sheet", draw_sheet, actions_have_document, .has_target = TRUE },
    { "add-map", add_map, actions_paint_rooms, "<Control><Shift>d" },
};

void
record_actions_install (MainWindow *window)
{
    actions_install (window, actions, G_N_ELEMENTS (actions));
}
