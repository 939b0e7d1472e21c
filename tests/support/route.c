#include "support/route.h"

#include "games/runner/rules.h"

GByteArray *
route_parse (const char *text)
{
    static const char keys[] = "LRUDZX.";
    static const guint8 inputs[] = {
        INPUT_LEFT, INPUT_RIGHT, INPUT_UP, INPUT_DOWN, INPUT_DIG_LEFT, INPUT_DIG_RIGHT, 0,
    };
    GByteArray *route = g_byte_array_new ();

    while (*(text += strspn (text, " \r\n"))) {
        char *end;
        guint64 ticks = g_ascii_strtoull (text, &end, 10);
        const char *key = *end ? strchr (keys, *end) : NULL;

        if (ticks == 0 || ticks > G_MAXUINT16 || !key)
            g_error ("Expected a tick count and one of \"%s\" at \"%s\"", keys, text);
        while (ticks--)
            g_byte_array_append (route, &inputs[key - keys], 1);
        text = end + 1;
    }
    return route;
}
