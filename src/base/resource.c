#include "base/resource.h"

#include <gio/gio.h>

GBytes *
resource_bytes (const char *name)
{
    g_autofree char *path = g_strconcat ("/app/tilespool/", name, NULL);
    g_autoptr (GError) error = NULL;
    GBytes *bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);

    g_assert_no_error (error);
    return bytes;
}
