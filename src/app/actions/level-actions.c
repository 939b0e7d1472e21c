/* Commands for the list of levels and the game's settings. Each is one undo step. */
#include "app/actions/actions.h"
#include "app/dialogs/difficulty-dialog.h"
#include "app/dialogs/program-dialog.h"
#include "app/dialogs/settings-dialog.h"
#include "app/dialogs/shape-dialog.h"
#include "app/forms/tune-fields.h"
#include "app/prompts/dialogs.h"
#include "games/room-edits.h"
#include "games/solving/difficulty.h"
#include "project/bands.h"
#include "project/rooms.h"
#include "project/shape.h"
#include "project/soundtrack.h"

#include <glib/gi18n-lib.h>

/* What Copy Colours took, for any window to paste. */
static struct {
    Level *level;
    Art *art;
} copied_colours;

static Level *
new_level (Editor *editor)
{
    return editor_has_rooms (editor)
               ? game_new_room_like (editor_project (editor), editor_level (editor))
               : game_new_level_for (editor_project (editor));
}

/* Inserts a copy of @model, or a new level if that is NULL. */
static void
insert_after_current (MainWindow *window, const Level *model)
{
    Editor *editor = main_window_editor (window);
    guint index = editor_level_index (editor);
    g_autoptr (Level) level = model ? game_copy_level (model) : new_level (editor);
    g_autoptr (GError) error = NULL;
    Project *project;

    level->room.map = editor_level (editor)->room.map;
    level->room.place = editor_level (editor)->room.place;
    project = editor_edit (editor);
    if (project_insert_level (project, index + 1, level, &error))
        index++;
    else
        dialogs_show_error (window, _ ("Could Not Add a Level"), error);
    if (model && !error)
        project_copy_tunes_of_level (project, model, project_level (project, index));
    editor_commit (editor, index);
}

static void
add_level (MainWindow *window, const char *target)
{
    insert_after_current (window, NULL);
}

static void
duplicate_level (MainWindow *window, const char *target)
{
    insert_after_current (window, editor_level (main_window_editor (window)));
}

static void
delete_level (MainWindow *window, const char *target)
{
    Editor *editor = main_window_editor (window);
    guint index = editor_level_index (editor);
    g_autofree char *title = dup_level_title (editor_level (editor), index);
    g_autofree char *text = g_strdup_printf (_ ("Deleted “%s”"), title);
    Project *project = editor_edit (editor);

    project_forget_place (project, project_level (project, index)->room.place);
    project_remove_level (project, index);
    editor_commit (editor, index);
    dialogs_offer_undo (window, editor, text);
}

static void
move_current_level (Editor *editor, guint to)
{
    g_autoptr (Level) level = level_ref (editor_level (editor));
    Project *project = editor_edit (editor);

    project_remove_level (project, editor_level_index (editor));
    to = MIN (to, project_n_levels (project));
    project_insert_level (project, to, level, NULL);
    editor_commit (editor, to);
}

/* @target is the index that the level is to have. */
static void
move_level (MainWindow *window, const char *target)
{
    move_current_level (main_window_editor (window), g_ascii_strtoull (target, NULL, 10));
}

static void
move_level_up (MainWindow *window, const char *target)
{
    Editor *editor = main_window_editor (window);

    move_current_level (editor, editor_level_index (editor) - 1);
}

static void
move_level_down (MainWindow *window, const char *target)
{
    Editor *editor = main_window_editor (window);

    move_current_level (editor, editor_level_index (editor) + 1);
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

    dialogs_ask_for_name (window,
                          editor_has_rooms (editor) ? _ ("Rename Room") : _ ("Rename Level"),
                          editor_level (editor)->name, level_named_cb, editor);
}

static const Art *
band_art (Editor *editor)
{
    return project_art (editor_project (editor), editor_project (editor)->schema->bands->art);
}

static void
copy_colours (MainWindow *window, const char *target)
{
    Editor *editor = main_window_editor (window);

    g_clear_pointer (&copied_colours.level, level_unref);
    g_clear_pointer (&copied_colours.art, art_unref);
    copied_colours.level = level_ref (editor_level (editor));
    copied_colours.art = art_ref (band_art (editor));
}

static void
paste_colours (MainWindow *window, const char *target)
{
    Editor *editor = main_window_editor (window);
    const guint index = editor_level_index (editor);
    Level *level;

    if (!copied_colours.level || copied_colours.level->schema != editor_level (editor)->schema) {
        dialogs_toast (window, "%s", _ ("First copy the colours of another level"));
        return;
    }
    level = project_edit_level (editor_edit (editor), index);
    level_copy_colours (level, band_art (editor), copied_colours.level, copied_colours.art);
    editor_commit (editor, index);
    if (editor_art (editor) != editor_project (editor)->schema->bands->art)
        dialogs_toast (window, "%s", _ ("Pasted the colours. Switch machine to see them"));
}

static void
choose_level_tune (MainWindow *window, const char *target)
{
    Editor *editor = main_window_editor (window);
    g_autofree char *title = dup_level_title (editor_level (editor), editor_level_index (editor));
    TuneFields *fields = tune_fields_new (editor);

    tune_fields_show (fields, editor_level (editor)->id);
    dialogs_show_form (window, title, GTK_WIDGET (fields));
}

static void
show_difficulty (MainWindow *window, const char *target)
{
    difficulty_dialog_show (GTK_WINDOW (window), main_window_editor (window));
}

static gboolean
can_rate (Editor *editor)
{
    return editor_is_painting (editor) && difficulty_is_rated (editor_project (editor));
}

static void
show_own_program (MainWindow *window, const char *target)
{
    program_dialog_show (GTK_WINDOW (window), main_window_editor (window));
}

static void
show_grid (MainWindow *window, const char *target)
{
    shape_dialog_show (GTK_WINDOW (window), main_window_editor (window), "grid");
}

static void
show_types (MainWindow *window, const char *target)
{
    shape_dialog_show (GTK_WINDOW (window), main_window_editor (window), "types");
}

static gboolean
paints_map (Editor *editor)
{
    return editor_is_painting (editor) && schema_is_free (editor_project (editor)->schema);
}

static gboolean
can_choose_size (Editor *editor)
{
    return editor_is_painting (editor) && editor_project (editor)->schema->limits &&
           !paints_map (editor);
}

static gboolean
can_choose_tune (Editor *editor)
{
    return editor_is_painting (editor) && editor_project (editor)->schema->sounds;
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

static gboolean
can_move_up (Editor *editor)
{
    return editor_is_painting (editor) && editor_level_index (editor) > 0;
}

static gboolean
can_move_down (Editor *editor)
{
    return editor_is_painting (editor) &&
           editor_level_index (editor) + 1 < project_n_levels (editor_project (editor));
}

static const Action actions[] = {
    { "add-level", add_level, editor_is_painting, "<Control>l" },
    { "duplicate-level", duplicate_level, editor_is_painting, "<Control>d" },
    { "delete-level", delete_level, can_delete_level, "<Control>Delete" },
    { "rename-level", rename_level, editor_is_painting, "F2" },
    { "choose-level-tune", choose_level_tune, can_choose_tune },
    { "move-level", move_level, editor_is_painting, .has_target = TRUE },
    { "move-level-up", move_level_up, can_move_up, "<Alt>Page_Up" },
    { "move-level-down", move_level_down, can_move_down, "<Alt>Page_Down" },
    { "copy-colours", copy_colours, editor_is_painting, "<Control><Shift>c" },
    { "paste-colours", paste_colours, editor_is_painting, "<Control><Shift>v" },
    { "show-difficulty", show_difficulty, can_rate, "<Control>F7" },
    { "own-program", show_own_program, editor_is_painting, "<Control><Shift>p" },
    { "map-settings", show_grid, paints_map, "<Control><Shift>g" },
    { "level-size", show_grid, can_choose_size, "<Control><Shift>g" },
    { "edit-types", show_types, paints_map },
    { "settings", show_settings, editor_is_painting, "<Control>comma" },
};

void
level_actions_install (MainWindow *window)
{
    actions_install (window, actions, G_N_ELEMENTS (actions));
}
