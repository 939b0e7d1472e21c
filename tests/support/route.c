#include "support/route.h"

#include "games/runner/rules.h"
#include "games/scroller/rules.h"

G_STATIC_ASSERT (INPUT_LEFT == SCROLLER_LEFT && INPUT_RIGHT == SCROLLER_RIGHT &&
                 INPUT_UP == SCROLLER_UP && INPUT_DOWN == SCROLLER_DOWN);

GByteArray *
route_parse (const char *text)
{
    static const char keys[] = "LRUDZXF.";
    static const guint8 inputs[] = {
        INPUT_LEFT,     INPUT_RIGHT,     INPUT_UP,      INPUT_DOWN,
        INPUT_DIG_LEFT, INPUT_DIG_RIGHT, SCROLLER_FIRE, 0,
    };
    GByteArray *route = g_byte_array_new ();

    while (*(text += strspn (text, " \r\n"))) {
        char *end;
        guint64 ticks = g_ascii_strtoull (text, &end, 10);
        gsize n_keys = strspn (end, keys);
        guint8 input = 0;

        if (ticks == 0 || ticks > G_MAXUINT16 || n_keys == 0)
            g_error ("Expected a tick count and some of \"%s\" at \"%s\"", keys, text);
        for (text = end; n_keys > 0; n_keys--)
            input |= inputs[strchr (keys, *text++) - keys];
        while (ticks--)
            g_byte_array_append (route, &input, 1);
    }
    return route;
}

GByteArray *
route_for_sample (const Project *sample, guint level)
{
    const char *path =
        g_test_get_filename (G_TEST_DIST, "games", sample->schema->key, "sample-routes.txt", NULL);
    g_autofree char *text = NULL;
    g_auto (GStrv) lines = NULL;

    g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
    lines = g_strsplit (g_strchomp (text), "\n", 0);
    g_assert_cmpuint (level, <, g_strv_length (lines));
    return route_parse (lines[level]);
}
