#include "formats/import-options.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

gboolean
import_options_parse_tile_size (ImportOptions *options, const char *text, GError **error)
{
    g_auto (GStrv) sides = g_regex_split_simple ("\\s*[xX×*,]\\s*", text, 0, 0);
    guint count = g_strv_length (sides);
    guint64 width, height;

    if (count < 1 || count > 2 ||
        !g_ascii_string_to_unsigned (g_strstrip (sides[0]), 10, 1, G_MAXINT16, &width, NULL) ||
        !g_ascii_string_to_unsigned (g_strstrip (sides[count - 1]), 10, 1, G_MAXINT16, &height,
                                     NULL))
        return fail (error, TILESPOOL_ERROR_USAGE, _ ("A tile’s size is as in 16x16, not “%s”"),
                     text);
    options->tile_width = width;
    options->tile_height = height;
    return TRUE;
}
