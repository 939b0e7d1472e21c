/* Commands that do not change the project: view options, the brush, and playing. */
#include "app/actions/actions.h"
#include "app/art/art-window.h"
#include "app/definitions/definition-window.h"
#include "app/dialogs/list-inspector.h"
#include "app/dialogs/memory-view.h"
#include "app/music/music-window.h"
#include "app/prompts/dialogs.h"

#include <glib/gi18n-lib.h>

static void
step_level (MainWindow *window, int step)
{
    Editor *editor = main_window_editor (window);

    editor_show_level (editor, (int) editor_level_index (editor) + step);
}

static void
previous_level (MainWindow *window, const char *target)
{
    step_level (window, -1);
}

static void
next_level (MainWindow *window, const char *target)
{
    step_level (window, 1);
}

static void
step_layer (MainWindow *window, int step)
{
    Editor *editor = main_window_editor (window);
    guint n_layers = editor_project (editor)->schema->n_layers;

    g_object_set (editor, "layer", (editor_layer (editor) + n_layers + step) % n_layers, NULL);
}

static void
previous_layer (MainWindow *window, const char *target)
{
    step_layer (window, -1);
}

static void
next_layer (MainWindow *window, const char *target)
{
    step_layer (window, 1);
}

/* No type at all comes after the last. */
static void
step_thing (Editor *editor, int step)
{
    const RecordKind *const *kinds = editor_project (editor)->schema->objects;
    Arranger *arranger = editor_arranger (editor);
    int n_choices = (int) g_strv_length ((char **) kinds) + 1, index = 0;

    while (kinds[index] != arranger->kind)
        index++;
    arranger_choose_kind (arranger, kinds[(index + n_choices + step) % n_choices]);
}

static void
step_tile (MainWindow *window, int step)
{
    Editor *editor = main_window_editor (window);
    guint n_tiles = editor_layer_kind (editor)->n_tiles;

    if (editor_shows_things (editor))
        step_thing (editor, step);
    else
        g_object_set (editor, "tile",
                      (editor_painter (editor)->stamp->tiles[0] + n_tiles + step) % n_tiles, NULL);
}

static void
previous_tile (MainWindow *window, const char *target)
{
    step_tile (window, -1);
}

static void
next_tile (MainWindow *window, const char *target)
{
    step_tile (window, 1);
}

/* By the number that the palette shows. */
static void
choose_numbered_tile (MainWindow *window, const char *digit)
{
    Editor *editor = main_window_editor (window);

    if (g_ascii_isdigit (*digit))
        g_object_set (editor, "tile",
                      editor_layer_kind (editor)->first_defined + g_ascii_digit_value (*digit),
                      NULL);
}

static void
play_level (MainWindow *window, const char *target)
{
    editor_set_mode (main_window_editor (window), MODE_PLAY_LEVEL);
}

static void
play_export (MainWindow *window, const char *target)
{
    editor_set_mode (main_window_editor (window), MODE_PLAY_EXPORT);
}

/* The preview has these two keys itself, but does not get them while it is folded away. */
static void
play_from_here (MainWindow *window, const char *target)
{
    gtk_widget_activate_action (GTK_WIDGET (main_window_picture (window)), "play.from-here", NULL);
}

static void
resume (MainWindow *window, const char *target)
{
    gtk_widget_activate_action (GTK_WIDGET (main_window_picture (window)), "play.resume", NULL);
}

static void
stop (MainWindow *window, const char *target)
{
    editor_set_mode (main_window_editor (window), MODE_PAINT);
}

static void
next_machine (MainWindow *window, const char *target)
{
    Editor *editor = main_window_editor (window);

    g_object_set (editor, "machine", (editor_target (editor) + 1) % N_TARGETS, NULL);
}

static void
show_memory (MainWindow *window, const char *target)
{
    memory_view_show (GTK_WINDOW (window), main_window_editor (window));
}

static void
inspect_list (MainWindow *window, const char *target)
{
    list_inspector_show (GTK_WINDOW (window), main_window_editor (window));
}

static void
edit_art (MainWindow *window, const char *target)
{
    art_window_present (window);
}

static void
edit_music (MainWindow *window, const char *target)
{
    music_window_present (window);
}

static void
edit_definition (MainWindow *window, const char *target)
{
    definition_window_present (window);
}

static void
zoom_in (MainWindow *window, const char *target)
{
    editor_zoom_by (main_window_editor (window), 1);
}

static void
zoom_out (MainWindow *window, const char *target)
{
    editor_zoom_by (main_window_editor (window), -1);
}

static void
zoom_to_fit (MainWindow *window, const char *target)
{
    Editor *editor = main_window_editor (window);

    editor_zoom_by (editor, -editor_view (editor)->zoom);
}

/* Outside the dungeon view it always turns on, and goes there. */
static void
toggle_opening (MainWindow *window, const char *target)
{
    Editor *editor = main_window_editor (window);
    const gboolean is_shown = editor_view (editor)->map && editor_view (editor)->opening;

    g_object_set (editor, "show-opening", !is_shown, "show-map", TRUE, NULL);
}

static void
show_about (MainWindow *window, const char *target)
{
    dialogs_show_about (window);
}

static void
watch (MainWindow *window, const char *target)
{
    g_object_set (main_window_editor (window), "show-route", TRUE, NULL);
    editor_set_mode (main_window_editor (window), MODE_WATCH);
}

static void
play_from_trail (MainWindow *window, const char *target)
{
    Editor *editor = main_window_editor (window);
    Cell cell = editor_pointed_cell (editor);
    int step = cell_equal (cell, NO_CELL)
                   ? NO_STEP
                   : trail_find_step (editor_trail (editor), editor_level_index (editor),
                                      cell.x + 0.5, cell.y + 0.5, 1);

    if (step == NO_STEP)
        dialogs_toast (window, "%s",
                       _ ("Point at the trail of your last run to resume from there"));
    else
        editor_play_from_step (editor, step);
}

static void
stop_search (MainWindow *window, const char *target)
{
    verdicts_stop (editor_verdicts (main_window_editor (window)));
}

static void
search_again (MainWindow *window, const char *target)
{
    verdicts_search_again (editor_verdicts (main_window_editor (window)));
}

static gboolean
has_sounds (Editor *editor)
{
    return editor_document (editor) && editor_project (editor)->schema->sounds;
}

static gboolean
has_route (Editor *editor)
{
    return editor_clearance (editor) && editor_clearance (editor)->route;
}

static gboolean
is_playing (Editor *editor)
{
    return editor_mode (editor) != MODE_PAINT;
}

static gboolean
has_definitions (Editor *editor)
{
    return editor_document (editor) &&
           schema_first_defined_layer (editor_project (editor)->schema) >= 0;
}

static gboolean
has_layers (Editor *editor)
{
    return editor_is_painting (editor) && editor_project (editor)->schema->n_layers > 1;
}

static const Action actions[] = {
    { "previous-layer", previous_layer, has_layers, "<Control>Page_Up" },
    { "next-layer", next_layer, has_layers, "<Control>Page_Down" },
    { "previous-tile", previous_tile, editor_is_painting, "bracketleft" },
    { "next-tile", next_tile, editor_is_painting, "bracketright" },
    { "numbered-tile", choose_numbered_tile, editor_is_painting, .has_target = TRUE },
    { "previous-level", previous_level, actions_have_document, "Page_Up" },
    { "next-level", next_level, actions_have_document, "Page_Down" },
    { "play", play_level, actions_have_document, "F5|<Control>r" },
    { "play-export", play_export, actions_have_document, "<Shift>F5" },
    { "play-from-here", play_from_here, editor_is_painting, "F4" },
    { "resume", resume, editor_is_painting, "F7" },
    { "watch", watch, has_route, "<Control>F5" },
    { "play-from-trail", play_from_trail, editor_is_painting, "<Shift>F7" },
    { "stop-search", stop_search, actions_have_document },
    { "search-again", search_again, actions_have_document },
    { "stop", stop, is_playing, "Escape" },
    { "next-machine", next_machine, actions_have_document, "<Control>m" },
    { "show-memory", show_memory, actions_have_document, "<Control><Shift>m" },
    { "inspect-list", inspect_list, actions_have_document, "<Control><Shift>l" },
    { "edit-art", edit_art, actions_have_document, "<Control>t" },
    { "edit-music", edit_music, has_sounds, "<Shift>m" },
    { "edit-definition", edit_definition, has_definitions, "<Control><Shift>t" },
    { "zoom-in", zoom_in, editor_is_painting, "<Control>plus|<Control>equal|<Control>KP_Add" },
    { "zoom-out", zoom_out, editor_is_painting, "<Control>minus|<Control>KP_Subtract" },
    { "zoom-to-fit", zoom_to_fit, editor_is_painting, "<Control>0|<Control>KP_0" },
    { "toggle-opening", toggle_opening, actions_paint_rooms, "<Shift>o" },
    { "about", show_about },
};

static void
switch_add_ons (GSimpleAction *action, GVariant *state, Editor *editor)
{
    g_object_set (editor, "add-ons", g_variant_get_boolean (state), NULL);
}

static void
follow_add_ons (Editor *editor, EditorChange change, GSimpleAction *action)
{
    g_simple_action_set_enabled (action, editor_offers_add_ons (editor));
    g_simple_action_set_state (action,
                               g_variant_new_boolean (editor_add_ons (editor) != ADD_ONS_NONE));
}

/* Unlike the other properties' actions, this one can be disabled. */
static void
install_add_ons (MainWindow *window)
{
    Editor *editor = main_window_editor (window);
    g_autoptr (GSimpleAction) action =
        g_simple_action_new_stateful ("add-ons", NULL, g_variant_new_boolean (FALSE));

    g_signal_connect (action, "change-state", G_CALLBACK (switch_add_ons), editor);
    g_signal_connect_object (editor, "changed", G_CALLBACK (follow_add_ons), action,
                             G_CONNECT_DEFAULT);
    follow_add_ons (editor, CHANGE_ALL, action);
    g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
    actions_add_shortcut (window, "<Control>u", "add-ons", NULL);
}

void
view_actions_install (MainWindow *window)
{
    static const struct {
        const char *name;
        const char *toggled_by;
    } properties[] = {
        { "machine" },
        { "layer" },
        { "tool" },
        { "tile" },
        { "terrain" },
        { "mirror-left-right", "<Shift>x" },
        { "mirror-up-down", "<Shift>y" },
        { "show-grid", "<Control>g" },
        { "show-symbols", "s" },
        { "show-walkability", "w" },
        { "show-route", "<Shift>r" },
        { "show-trail", "<Shift>t" },
        { "show-traps", "<Shift>w" },
        { "show-palette" },
        { "show-things", "t" },
        { "show-map", "d" },
        { "show-opening" },
        { "show-sizes", "<Shift>b" },
        { "across-rooms", "a" },
    };

    actions_install (window, actions, G_N_ELEMENTS (actions));
    install_add_ons (window);
    actions_add_shortcut (window, "F9", "show-list", NULL);
    actions_add_shortcut (window, "<Shift>F9", "show-side", NULL);
    actions_add_shortcut (window, "<Control>F9", "show-preview", NULL);
    actions_add_shortcut (window, "<Control><Shift>F9", "show-problems", NULL);
    actions_add_shortcut (window, "F11", "canvas-only", NULL);
    for (guint i = 0; i < G_N_ELEMENTS (properties); i++) {
        const char *name = properties[i].name;
        g_autoptr (GPropertyAction) action =
            g_property_action_new (name, main_window_editor (window), name);

        g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
        if (properties[i].toggled_by)
            actions_add_shortcut (window, properties[i].toggled_by, name, NULL);
    }
    for (const Tool *const *tool = tool_list (); *tool; tool++)
        actions_add_shortcut (window, (*tool)->shortcut, "tool",
                              g_variant_new_string ((*tool)->key));
    for (int digit = 0; digit <= 9; digit++) {
        g_autofree char *keys = g_strdup_printf ("%d|KP_%d", digit, digit);
        g_autofree char *layer_key = g_strdup_printf ("<Alt>%d", digit);

        actions_add_shortcut (window, keys, "numbered-tile", g_variant_new_printf ("%d", digit));
        if (digit > 0)
            actions_add_shortcut (window, layer_key, "layer", g_variant_new_int32 (digit - 1));
    }
}
