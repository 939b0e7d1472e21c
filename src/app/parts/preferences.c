#include "app/parts/preferences.h"

#include "base/installation.h"

static GSettings *
settings_new (void)
{
    g_autofree char *folder = installation_dup_data_folder ();
    g_autoptr (GError) error = NULL;
    GSettingsSchemaSource *source =
        g_settings_schema_source_new_from_directory (folder, NULL, TRUE, &error);
    g_autoptr (GSettingsSchema) schema = NULL;

    if (!source)
        g_error ("%s", error->message);
    schema = g_settings_schema_source_lookup (source, APPLICATION_ID, FALSE);
    g_settings_schema_source_unref (source);
    return g_settings_new_full (schema, NULL, NULL);
}

GSettings *
preferences (void)
{
    static GSettings *settings;

    if (!settings)
        settings = settings_new ();
    return settings;
}
