#include "app/window/layout.h"

#include "app/parts/preferences.h"

/* Each is an integer or a boolean, and has a setting of the same name. */
static const char *const window_properties[] = { "default-width", "default-height", "maximized",
                                                 NULL };
static const char *const paned_properties[] = { "position", "position-set", NULL };
static const char *const editor_properties[] = { "machine",   "add-ons",    "computer",
                                                 "show-grid", "show-traps", NULL };

/* Copies properties to or from the settings once. A lasting binding would tie windows together. */
static void
copy (gpointer object, const char *const *names, GSettingsBindFlags direction)
{
    for (; *names; names++) {
        g_settings_bind (preferences (), *names, object, *names,
                         direction | G_SETTINGS_BIND_NO_SENSITIVITY);
        g_settings_unbind (object, *names);
    }
}

static void
copy_layout (GtkWindow *window, GtkPaned *paned, Editor *editor, GSettingsBindFlags direction)
{
    copy (window, window_properties, direction);
    copy (paned, paned_properties, direction);
    copy (editor, editor_properties, direction);
}

void
layout_restore (GtkWindow *window, GtkPaned *paned, Editor *editor)
{
    copy_layout (window, paned, editor, G_SETTINGS_BIND_GET);
}

void
layout_remember (GtkWindow *window, GtkPaned *paned, Editor *editor)
{
    copy_layout (window, paned, editor, G_SETTINGS_BIND_SET);
}

/* The schema numbers the styles as libadwaita does. */
static void
apply_style (void)
{
    adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                        g_settings_get_enum (preferences (), "style"));
}

void
layout_install_style (GtkApplication *application)
{
    g_autoptr (GAction) action = g_settings_create_action (preferences (), "style");

    g_signal_connect (preferences (), "changed::style", apply_style, NULL);
    apply_style ();
    g_action_map_add_action (G_ACTION_MAP (application), action);
}
