#include "app/actions/actions.h"

static const Action *
description_of (GSimpleAction *action)
{
    return g_object_get_data (G_OBJECT (action), "description");
}

static void
activate_cb (GSimpleAction *action, GVariant *target, MainWindow *window)
{
    const Action *description = description_of (action);
    Activity *activity = main_window_activity (window);

    if (description->waits && activity_is_busy (activity))
        activity_defer (activity, G_ACTION (action), target);
    else
        description->run (window, target ? g_variant_get_string (target, NULL) : NULL);
}

static void
editor_changed_cb (Editor *editor, EditorChange change, GSimpleAction *action)
{
    g_simple_action_set_enabled (action, description_of (action)->is_enabled (editor));
}

void
actions_install (MainWindow *window, const Action *actions, guint n_actions)
{
    for (const Action *row = actions; row < actions + n_actions; row++) {
        g_autoptr (GSimpleAction) action =
            g_simple_action_new (row->name, row->has_target ? G_VARIANT_TYPE_STRING : NULL);

        g_object_set_data (G_OBJECT (action), "description", (gpointer) row);
        g_signal_connect (action, "activate", G_CALLBACK (activate_cb), window);
        g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
        if (row->is_enabled) {
            editor_changed_cb (main_window_editor (window), CHANGE_ALL, action);
            g_signal_connect_object (main_window_editor (window), "changed",
                                     G_CALLBACK (editor_changed_cb), action, G_CONNECT_DEFAULT);
        }
        if (row->shortcut)
            actions_add_shortcut (window, row->shortcut, row->name, NULL);
    }
}

void
actions_add_shortcut (MainWindow *window, const char *shortcut, const char *name, GVariant *target)
{
    GtkEventController *controller = gtk_shortcut_controller_new ();
    g_autofree char *full_name = g_strconcat ("win.", name, NULL);
    g_auto (GStrv) keys = g_strsplit (shortcut, "|", -1);
    g_autoptr (GVariant) arguments = target ? g_variant_ref_sink (target) : NULL;

    /* Menus show the key that was added last. */
    for (guint i = g_strv_length (keys); i > 0; i--) {
        GtkShortcut *binding = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i - 1]),
                                                 gtk_named_action_new (full_name));

        gtk_shortcut_set_arguments (binding, arguments);
        gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), binding);
    }
    gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

gboolean
actions_have_document (Editor *editor)
{
    return editor_document (editor) != NULL;
}

gboolean
actions_paint_rooms (Editor *editor)
{
    return editor_is_painting (editor) && editor_has_rooms (editor);
}
