/* Choosing and making terrains. */
#include "app/actions/actions.h"
#include "app/definitions/terrain-window.h"
#include "app/prompts/dialogs.h"
#include "project/terrain-patch.h"

#include <glib/gi18n-lib.h>

static void
edit_terrains (MainWindow *window, const char *target)
{
    terrain_window_present (window);
}

static void
next_terrain (MainWindow *window, const char *target)
{
    Editor *editor = main_window_editor (window);
    const guint count = editor_project (editor)->definitions->terrains.count;

    g_object_set (editor, "terrain", painter_terrain (editor_painter (editor)) % count + 1, NULL);
}

static void
learn_terrain (MainWindow *window, const char *target)
{
    Editor *editor = main_window_editor (window);
    g_autoptr (Stamp) patch =
        stamp_take (editor_level (editor), 0, editor_painter (editor)->selection);
    g_autoptr (GError) error = NULL;
    const guint number = project_learn_terrain (editor_edit (editor), patch, &error);

    editor_commit (editor, editor_level_index (editor));
    if (number == NO_TERRAIN)
        dialogs_show_error (window, _ ("Could Not Make a Terrain"), error);
    else
        g_object_set (editor, "terrain", number, NULL);
}

static gboolean
can_have_terrains (Editor *editor)
{
    return editor_document (editor) &&
           layer_kind_is_defined (editor_project (editor)->schema->layers, 0);
}

static gboolean
paints_terrains (Editor *editor)
{
    return editor_is_painting (editor) && editor_project (editor)->definitions->terrains.count > 0;
}

static gboolean
has_patch (Editor *editor)
{
    return can_have_terrains (editor) && editor_layer (editor) == 0 &&
           painter_has_selection (editor_painter (editor));
}

static const Action actions[] = {
    { "edit-terrains", edit_terrains, can_have_terrains, "<Shift>n" },
    { "next-terrain", next_terrain, paints_terrains, "n" },
    { "learn-terrain", learn_terrain, has_patch },
};

void
terrain_actions_install (MainWindow *window)
{
    actions_install (window, actions, G_N_ELEMENTS (actions));
}
