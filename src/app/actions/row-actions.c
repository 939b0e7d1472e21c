/* Commands for levels that vary in height: moving the frame, and adding and taking away rows. */
#include "app/actions/actions.h"
#include "app/prompts/dialogs.h"
#include "project/rows.h"

#include <glib/gi18n-lib.h>

static void
move_frame (MainWindow *window, int n_rows)
{
    Editor *editor = main_window_editor (window);

    editor_point_at (editor, NO_CELL);
    editor_set_frame (editor, editor_frame (editor) + n_rows);
}

static int
rows_on_screen (MainWindow *window)
{
    return (int) editor_project (main_window_editor (window))->schema->screen_rows;
}

static void
frame_up (MainWindow *window, const char *target)
{
    move_frame (window, 1);
}

static void
frame_down (MainWindow *window, const char *target)
{
    move_frame (window, -1);
}

static void
screen_up (MainWindow *window, const char *target)
{
    move_frame (window, rows_on_screen (window));
}

static void
screen_down (MainWindow *window, const char *target)
{
    move_frame (window, -rows_on_screen (window));
}

static void
go_to_start (MainWindow *window, const char *target)
{
    move_frame (window, -editor_frame (main_window_editor (window)));
}

static void
go_to_end (MainWindow *window, const char *target)
{
    move_frame (window, (int) editor_level (main_window_editor (window))->height);
}

/* The selection or, without one, the cursor's cell. */
static Area
find_chosen_rows (Editor *editor)
{
    const Painter *painter = editor_painter (editor);
    Cell cursor;

    if (painter_has_selection (painter))
        return painter->selection;
    cursor = editor_reveal_cursor (editor);
    return area_between (cursor, cursor);
}

/* Adds @change rows above row @y or, if it is negative, deletes from there down. */
static gboolean
splice_rows (MainWindow *window, int y, int change)
{
    Editor *editor = main_window_editor (window);
    guint level = editor_level_index (editor);
    Project *project = editor_edit (editor);
    g_autoptr (GError) error = NULL;
    gboolean done = change < 0 ? project_delete_rows (project, level, y, -change, &error)
                               : project_insert_rows (project, level, y, change, &error);

    editor_commit (editor, level);
    if (!done)
        dialogs_show_error (
            window, change < 0 ? _ ("Could Not Delete Rows") : _ ("Could Not Add Rows"), error);
    return done;
}

/* The cursor stays as many rows from the bottom, and so keeps its place on the canvas. */
static void
splice_at_cursor (MainWindow *window, int y, int change)
{
    Editor *editor = main_window_editor (window);
    Cell cursor = editor_reveal_cursor (editor);

    if (splice_rows (window, y, change))
        editor_point_at (editor, area_clamp (level_bounds (editor_level (editor)),
                                             (Cell){ cursor.x, cursor.y + change }));
}

static void
insert_above (MainWindow *window, const char *target)
{
    Area rows = find_chosen_rows (main_window_editor (window));

    splice_at_cursor (window, rows.y, rows.height);
}

static void
insert_below (MainWindow *window, const char *target)
{
    Area rows = find_chosen_rows (main_window_editor (window));

    splice_at_cursor (window, rows.y + rows.height, rows.height);
}

static void
delete_rows (MainWindow *window, const char *target)
{
    Area rows = find_chosen_rows (main_window_editor (window));

    splice_at_cursor (window, rows.y, -rows.height);
}

static void
height_chosen_cb (gpointer window, guint height)
{
    splice_rows (window, 0,
                 (int) height - (int) editor_level (main_window_editor (window))->height);
}

static void
set_height (MainWindow *window, const char *target)
{
    const Level *level = editor_level (main_window_editor (window));
    g_autofree char *advice =
        g_strdup_printf (_ ("From %'u to %'u rows. They are added or deleted at the top."),
                         level->schema->least_height, level->schema->most_height);

    dialogs_ask_for_number (window,
                            &(NumberQuestion){ _ ("Level Height"), advice, _ ("Rows"),
                                               _ ("_Resize"), level->schema->least_height,
                                               level->schema->most_height, level->height },
                            height_chosen_cb, window);
}

static void
row_chosen_cb (gpointer window, guint number)
{
    move_frame (window, (int) number - 1 - editor_frame (main_window_editor (window)));
}

static void
go_to_row (MainWindow *window, const char *target)
{
    Editor *editor = main_window_editor (window);

    dialogs_ask_for_number (window,
                            &(NumberQuestion){ _ ("Go to Row"), NULL, _ ("Row"), _ ("_Go"), 1,
                                               editor_level (editor)->height,
                                               editor_frame (editor) + 1 },
                            row_chosen_cb, window);
}

static gboolean
has_rows (Editor *editor)
{
    return editor_is_painting (editor) && editor_has_tall_levels (editor);
}

static const Action actions[] = {
    { "frame-up", frame_up, has_rows, "<Alt>Up" },
    { "frame-down", frame_down, has_rows, "<Alt>Down" },
    { "screen-up", screen_up, has_rows, "<Shift>Page_Up" },
    { "screen-down", screen_down, has_rows, "<Shift>Page_Down" },
    { "go-to-start", go_to_start, has_rows, "Home" },
    { "go-to-end", go_to_end, has_rows, "End" },
    { "go-to-row", go_to_row, has_rows, "<Control>j" },
    { "insert-rows-above", insert_above, has_rows, "<Control>Return|Insert" },
    { "insert-rows-below", insert_below, has_rows, "<Control><Shift>Return" },
    { "delete-rows", delete_rows, has_rows, "<Shift>Delete|<Shift>BackSpace" },
    { "set-height", set_height, has_rows, "<Control><Shift>h" },
};

void
row_actions_install (MainWindow *window)
{
    actions_install (window, actions, G_N_ELEMENTS (actions));
}
