#include "base/error.h"

G_DEFINE_QUARK (tilespool_error, tilespool_error)

gboolean
fail (GError **error, TilespoolError code, const char *format, ...)
{
    va_list arguments;

    va_start (arguments, format);
    g_propagate_error (error, g_error_new_valist (TILESPOOL_ERROR, code, format, arguments));
    va_end (arguments);
    return FALSE;
}

void
error_append (GError **error, const char *sentence)
{
    if (error && *error) {
        g_autofree char *start = (*error)->message;

        (*error)->message = g_strjoin (". ", start, sentence, NULL);
    }
}
