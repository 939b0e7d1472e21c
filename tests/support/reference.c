#include "support/reference.h"

static GBytes *
read_or_skip (const char *variable, const char *name)
{
    const char *folder = g_getenv (variable);
    g_autofree char *path = folder ? g_build_filename (folder, name, NULL) : NULL;
    char *contents;
    gsize size;

    if (path && g_file_get_contents (path, &contents, &size, NULL))
        return g_bytes_new_take (contents, size);
    g_test_skip_printf ("needs $%s/%s", variable, name);
    return NULL;
}

GBytes *
reference_data (const char *name)
{
    return read_or_skip ("TILESPOOL_DATA", name);
}

GBytes *
reference_rom (const char *name)
{
    return read_or_skip ("TILESPOOL_ROMS", name);
}
