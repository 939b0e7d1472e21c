/* Text, however it was saved. */
#include "base/error.h"
#include "base/text.h"

static GBytes *
bytes_of (const char *text)
{
    return g_bytes_new (text, strlen (text));
}

static void
test_line_ends (void)
{
    g_autoptr (GBytes) bytes = bytes_of ("\uFEFFdos\r\nmac\r\runix\nlast\r");
    g_autofree char *text = text_from_bytes (bytes, NULL);

    g_assert_cmpstr (text, ==, "dos\nmac\n\nunix\nlast\n");
}

static void
test_no_break_spaces (void)
{
    g_autoptr (GBytes) bytes = bytes_of ("«\u00A0#\u00A0\u00A0»");
    g_autofree char *prose = text_from_bytes (bytes, NULL);
    g_autofree char *level = text_from_level_file (bytes, NULL);

    g_assert_cmpstr (prose, ==, "«\u00A0#\u00A0\u00A0»");
    g_assert_cmpstr (level, ==, "« #  »");
}

static void
test_refusals_name_the_line (void)
{
    static const char *const cases[][2] = {
        { "one\ntwo\ncaf\xE9\n", "Line 3 is not UTF-8" },
        { "<<<<<<< ours\n", "Line 1 is a merge marker" },
        { "<<<<<<<\r\n=======\r\n\r\n>>>>>>> theirs\r\n", "Line 4 is a merge marker" },
    };

    for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
        g_autoptr (GBytes) bytes = bytes_of (cases[i][0]);
        g_autoptr (GError) error = NULL;

        g_assert_null (text_from_bytes (bytes, &error));
        g_assert_error (error, TILESPOOL_ERROR, TILESPOOL_ERROR_INPUT);
        g_assert_true (g_str_has_prefix (error->message, cases[i][1]));
    }
}

static void
test_lines (void)
{
    const char *const expected[] = { "one", "", "three", NULL };
    g_autoptr (GBytes) ended = bytes_of ("one\n\nthree\n");
    g_autoptr (GBytes) then_binary = bytes_of ("one\n\nthree\xFF\nfour");
    g_autoptr (Lines) whole = lines_from_bytes (ended, NULL);
    g_autoptr (Lines) start = lines_from_start (then_binary);

    g_assert_cmpuint (whole->count, ==, 3);
    g_assert_cmpstrv (whole->at, expected);
    g_assert_cmpstrv (start->at, expected);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/text/line-ends", test_line_ends);
    g_test_add_func ("/text/no-break-spaces", test_no_break_spaces);
    g_test_add_func ("/text/refusals-name-the-line", test_refusals_name_the_line);
    g_test_add_func ("/text/lines", test_lines);
    return g_test_run ();
}
