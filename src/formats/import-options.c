#include "formats/import-options.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

static gboolean
parse_tile_size (ImportOptions *options, const char *text, GError **error)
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

static gboolean
is_given (char *text)
{
    return text && *g_strstrip (text);
}

static gboolean
parse_gap (char *text, gboolean *has_gap, guint *gap, GError **error)
{
    guint64 pixels = 0;

    *has_gap = is_given (text);
    if (*has_gap && !g_ascii_string_to_unsigned (text, 10, 0, G_MAXINT16, &pixels, NULL))
        return fail (error, TILESPOOL_ERROR_USAGE,
                     _ ("A margin or spacing is a number of pixels, not “%s”"), text);
    *gap = pixels;
    return TRUE;
}

static gboolean
parse_key_colour (ImportOptions *options, const char *text, GError **error)
{
    const char *digits = text + (*text == '#');
    guint64 colour;

    options->has_key_colour = TRUE;
    if (g_ascii_strcasecmp (text, "none") == 0)
        return TRUE;
    if (strlen (digits) != strlen ("RRGGBB") ||
        !g_ascii_string_to_unsigned (digits, 16, 0, 0xFFFFFF, &colour, NULL))
        return fail (error, TILESPOOL_ERROR_USAGE,
                     _ ("A key colour is as in FF00FF, or “none”, not “%s”"), text);
    options->key_colour = 0xFF000000 | colour;
    return TRUE;
}

gboolean
import_options_parse_layout (ImportOptions *options, TypedLayout *typed, GError **error)
{
    return (!is_given (typed->tile_size) || parse_tile_size (options, typed->tile_size, error)) &&
           parse_gap (typed->margin, &options->has_margin, &options->margin, error) &&
           parse_gap (typed->spacing, &options->has_spacing, &options->spacing, error) &&
           (!is_given (typed->key_colour) || parse_key_colour (options, typed->key_colour, error));
}

void
typed_layout_clear (TypedLayout *typed)
{
    g_free (typed->tile_size);
    g_free (typed->margin);
    g_free (typed->spacing);
    g_free (typed->key_colour);
}
