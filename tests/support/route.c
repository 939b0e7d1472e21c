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

GByteArray *
route_for_sample (guint level)
{
    const char *path = g_test_get_filename (G_TEST_DIST, "games/runner/sample-routes.txt", NULL);
    g_autofree char *text = NULL;
    g_auto (GStrv) lines = NULL;

    g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
    lines = g_strsplit (g_strchomp (text), "\n", 0);
    g_assert_cmpuint (level, <, g_strv_length (lines));
    return route_parse (lines[level]);
}
