#include "project/refusals.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

gboolean
refuse_unknown_word (const char *word, GError **error)
{
    return fail (error, TILESPOOL_ERROR_INPUT, _ ("“%s” is not known here. Correct or remove it"),
                 word);
}

gboolean
refuse_long_list (guint most, GError **error)
{
    return fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("This list is limited to %d entries"),
                 (int) most);
}
