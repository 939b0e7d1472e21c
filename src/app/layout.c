#include "app/layout.h"

#include "app/preferences.h"

#define GROUP "Window"
#define MAX_PIXELS 16384

static const struct {
    const char *key;
    AdwColorScheme scheme;
} styles[] = {
    { "system", ADW_COLOR_SCHEME_DEFAULT },
    { "light", ADW_COLOR_SCHEME_FORCE_LIGHT },
    { "dark", ADW_COLOR_SCHEME_FORCE_DARK },
};

/* Integers and booleans. */
static const char *const window_properties[] = { "default-width", "default-height", "maximized",
                                                 NULL };
static const char *const paned_properties[] = { "position", "position-set", NULL };
static const char *const editor_properties[] = { "machine", "show-grid", "show-traps", NULL };

static void
restore (GKeyFile *preferences, gpointer object, const char *const *names)
{
    for (; *names; names++) {
        GParamSpec *spec = g_object_class_find_property (G_OBJECT_GET_CLASS (object), *names);
        g_autoptr (GError) error = NULL;
        int number = g_key_file_get_integer (preferences, GROUP, *names, &error);
        int most = G_IS_PARAM_SPEC_INT (spec) ? G_PARAM_SPEC_INT (spec)->maximum : TRUE;

        if (!error && number >= 0 && number <= MIN (most, MAX_PIXELS))
            g_object_set (object, *names, number, NULL);
    }
}

static void
remember (GKeyFile *preferences, gpointer object, const char *const *names)
{
    for (; *names; names++) {
        int number;

        g_object_get (object, *names, &number, NULL);
        g_key_file_set_integer (preferences, GROUP, *names, number);
    }
}

void
layout_restore (GtkWindow *window, GtkPaned *paned, Editor *editor)
{
    g_autoptr (GKeyFile) preferences = preferences_load ();

    restore (preferences, window, window_properties);
    restore (preferences, paned, paned_properties);
    restore (preferences, editor, editor_properties);
}

void
layout_remember (GtkWindow *window, GtkPaned *paned, Editor *editor)
{
    g_autoptr (GKeyFile) preferences = preferences_load ();

    remember (preferences, window, window_properties);
    remember (preferences, paned, paned_properties);
    remember (preferences, editor, editor_properties);
    preferences_save (preferences);
}

static gboolean
apply_style (GSimpleAction *action, const char *key)
{
    for (guint i = 0; i < G_N_ELEMENTS (styles); i++) {
        if (g_strcmp0 (key, styles[i].key) == 0) {
            adw_style_manager_set_color_scheme (adw_style_manager_get_default (), styles[i].scheme);
            g_simple_action_set_state (action, g_variant_new_string (key));
            return TRUE;
        }
    }
    return FALSE;
}

static void
change_style_cb (GSimpleAction *action, GVariant *state)
{
    g_autoptr (GKeyFile) preferences = preferences_load ();
    const char *key = g_variant_get_string (state, NULL);

    if (!apply_style (action, key))
        return;
    g_key_file_set_string (preferences, GROUP, "style", key);
    preferences_save (preferences);
}

void
layout_install_style (GtkApplication *application)
{
    g_autoptr (GKeyFile) preferences = preferences_load ();
    g_autofree char *key = g_key_file_get_string (preferences, GROUP, "style", NULL);
    g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
        "style", G_VARIANT_TYPE_STRING, g_variant_new_string (styles[0].key));

    apply_style (action, key);
    g_signal_connect (action, "change-state", G_CALLBACK (change_style_cb), NULL);
    g_action_map_add_action (G_ACTION_MAP (application), G_ACTION (action));
}
