/* Commands for a game of rooms. Each action's target is the key that names a side of the room. */
#include "app/actions/actions.h"
#include "app/prompts/dialogs.h"
#include "games/room-edits.h"
#include "project/rooms.h"

#include <glib/gi18n-lib.h>

static Side
find_side (const char *key)
{
    Side side = 0;

    while (side + 1 < N_SIDES && !g_str_equal (side_key (side), key))
        side++;
    return side;
}

static void
add_door (MainWindow *window, const char *side)
{
    Editor *editor = main_window_editor (window);
    g_autoptr (GError) error = NULL;

    if (!game_add_door (editor_edit (editor), editor_level_index (editor), find_side (side),
                        &error)) {
        document_restart_edit (editor_document (editor));
        dialogs_show_error (window, _ ("Could Not Make a Door"), error);
    }
    editor_commit (editor, editor_level_index (editor));
}

static void
go_through (MainWindow *window, const char *side)
{
    Editor *editor = main_window_editor (window);
    g_autoptr (RoomMap) map = room_map_new (editor_project (editor));
    int beyond = room_map_follow (map, editor_level (editor), find_side (side));

    if (beyond == NO_ROOM_INDEX)
        gtk_widget_error_bell (GTK_WIDGET (window));
    else
        editor_show_level (editor, beyond);
}

static const Action actions[] = {
    { "add-door", add_door, actions_paint_rooms, .has_target = TRUE },
    { "go-through", go_through, actions_paint_rooms, .has_target = TRUE },
};

void
room_actions_install (MainWindow *window)
{
    static const char *const arrows[N_SIDES] = { "Up", "Right", "Down", "Left" };

    actions_install (window, actions, G_N_ELEMENTS (actions));
    for (Side side = 0; side < N_SIDES; side++) {
        g_autofree char *go = g_strconcat ("<Alt>", arrows[side], NULL);
        g_autofree char *make = g_strconcat ("<Control><Shift>", arrows[side], NULL);

        actions_add_shortcut (window, go, "go-through", g_variant_new_string (side_key (side)));
        actions_add_shortcut (window, make, "add-door", g_variant_new_string (side_key (side)));
    }
}
