/* Undo and redo, the clipboard and the commands that rearrange tiles. */
#include "app/actions/actions.h"
#include "app/dialogs/replace-dialog.h"
#include "app/prompts/dialogs.h"

#include <glib/gi18n-lib.h>

static Painter *
painter_of (MainWindow *window)
{
    return editor_painter (main_window_editor (window));
}

/* NULL outside the Things view. In it, the clipboard's commands work on the selected thing. */
static Arranger *
arranger_of (MainWindow *window)
{
    Editor *editor = main_window_editor (window);

    return editor_shows_things (editor) ? editor_arranger (editor) : NULL;
}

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

static void
copy (MainWindow *window, const char *target)
{
    g_autofree char *text = painter_dup_text (painter_of (window));

    if (arranger_of (window))
        arranger_copy (arranger_of (window));
    else
        gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
}

static void
clear (MainWindow *window, const char *target)
{
    if (arranger_of (window))
        arranger_delete (arranger_of (window));
    else
        painter_clear_selection (painter_of (window));
}

static void
cut (MainWindow *window, const char *target)
{
    copy (window, NULL);
    clear (window, NULL);
}

/* Shows the stamp's preview (the ghost), moved if necessary to lie wholly inside the level. */
static void
show_stamp (Editor *editor)
{
    const Stamp *stamp = editor_painter (editor)->stamp;
    Area corners = area_corners (level_bounds (editor_level (editor)), stamp->width, stamp->height);

    editor_point_at (editor, area_clamp (corners, editor_reveal_cursor (editor)));
}

static void
text_read_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr (MainWindow) window = data;
    g_autofree char *text =
        gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
    g_autofree char *valid = g_utf8_make_valid (text ? text : "", -1);
    g_autoptr (GError) error = NULL;

    /* The clipboard's owner may take so long to reply that the window has closed. */
    if (!gtk_widget_get_visible (GTK_WIDGET (window)) ||
        !editor_is_painting (main_window_editor (window)))
        return;
    if (painter_paste (painter_of (window), valid, &error))
        show_stamp (main_window_editor (window));
    else
        dialogs_show_error (window, _ ("Could Not Paste"), error);
}

static void
paste (MainWindow *window, const char *target)
{
    if (arranger_of (window))
        arranger_paste (arranger_of (window), editor_pointed_cell (main_window_editor (window)));
    else
        gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL,
                                       text_read_cb, g_object_ref (window));
}

static void
select_all (MainWindow *window, const char *target)
{
    painter_select (painter_of (window), level_bounds (editor_level (main_window_editor (window))));
}

static void
select_none (MainWindow *window, const char *target)
{
    painter_settle (painter_of (window));
    if (arranger_of (window))
        arranger_select (arranger_of (window), NO_ID);
}

static void
flip_left_right (MainWindow *window, const char *target)
{
    painter_flip (painter_of (window), AXIS_LEFT_RIGHT);
}

static void
flip_up_down (MainWindow *window, const char *target)
{
    painter_flip (painter_of (window), AXIS_UP_DOWN);
}

static void
turn (MainWindow *window, const char *target)
{
    if (!painter_turn (painter_of (window)))
        dialogs_toast (window, _ ("Turned, this would not fit in the level"));
}

static const struct {
    const char *name;
    const char *shortcut;
    Cell offset;
} directions[] = {
    { "left", "<Control>Left", { -1, 0 } },
    { "right", "<Control>Right", { 1, 0 } },
    { "up", "<Control>Up", { 0, -1 } },
    { "down", "<Control>Down", { 0, 1 } },
};

static void
shift (MainWindow *window, const char *direction)
{
    for (guint i = 0; i < G_N_ELEMENTS (directions); i++)
        if (g_str_equal (direction, directions[i].name))
            painter_shift (painter_of (window), directions[i].offset);
}

static void
replace (MainWindow *window, const char *target)
{
    replace_dialog_show (GTK_WINDOW (window), main_window_editor (window));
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

static gboolean
has_selection (Editor *editor)
{
    return editor_is_painting (editor) &&
           (painter_has_selection (editor_painter (editor)) || editor_selected_thing (editor));
}

static gboolean
paints_tiles (Editor *editor)
{
    return editor_is_painting (editor) && !editor_shows_things (editor);
}

static const Action actions[] = {
    { "undo", undo, can_undo, "<Control>z" },
    { "redo", redo, can_redo, "<Control><Shift>z|<Control>y" },
    { "cut", cut, has_selection, "<Control>x" },
    { "copy", copy, editor_is_painting, "<Control>c" },
    { "paste", paste, editor_is_painting, "<Control>v" },
    { "clear", clear, has_selection, "Delete|BackSpace" },
    { "select-all", select_all, paints_tiles, "<Control>a" },
    { "select-none", select_none, has_selection, "<Control><Shift>a" },
    { "flip-left-right", flip_left_right, editor_is_painting, "x" },
    { "flip-up-down", flip_up_down, editor_is_painting, "y" },
    { "turn", turn, paints_tiles, "z" },
    { "shift", shift, editor_is_painting, .has_target = TRUE },
    { "replace", replace, editor_is_painting, "<Control>h" },
};

void
edit_actions_install (MainWindow *window)
{
    actions_install (window, actions, G_N_ELEMENTS (actions));
    for (guint i = 0; i < G_N_ELEMENTS (directions); i++)
        actions_add_shortcut (window, directions[i].shortcut, "shift",
                              g_variant_new_string (directions[i].name));
}
