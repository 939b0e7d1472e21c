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
