/* Text levels as people really save them. */
#include "formats/importer.h"
#include "formats/level-text.h"
#include "support/runner-levels.h"

typedef enum {
    HABIT_CRLF = 1 << 0,
    HABIT_BOM = 1 << 1,
    HABIT_TRIMMED = 1 << 2,
    HABIT_TITLES = 1 << 3,
    HABIT_LOWER_CASE = 1 << 4,
    HABIT_NO_FINAL_NEWLINE = 1 << 5,
    HABIT_LEADING_BLANK = 1 << 6,
    HABIT_TRAILING_BLANKS = 1 << 7,
    ALL_HABITS = (1 << 8) - 1,
} Habits;

static Project *
read_text (const char *text, GError **error)
{
    g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
    g_autoptr (Project) project = project_new (&runner_game.schema, "");

    return import_bytes (&txt_format, project, bytes, NULL, error) ? g_steal_pointer (&project)
                                                                   : NULL;
}

/* Levels with empty rows at the top and in the middle, which trimming turns into blank lines. */
static Project *
random_project (GRand *random)
{
    Project *project = project_new (&runner_game.schema, "");

    for (int n = g_rand_int_range (random, 1, 6); n > 0; n--) {
        g_autoptr (Level) level = runner_random_level (&runner_game.schema, random);

        memset (level->tiles, TILE_EMPTY, g_rand_int_range (random, 0, 4) * RUNNER_WIDTH);
        level_set (level, 0, (Cell){ 3, RUNNER_HEIGHT - 1 }, TILE_BRICK);
        project_insert_level (project, 0, level, NULL);
    }
    return project;
}

static char *
type_out (const Project *project, Habits habits, guint gap)
{
    const char *newline = habits & HABIT_CRLF ? "\r\n" : "\n";
    GString *text = g_string_new (habits & HABIT_BOM ? "\xEF\xBB\xBF" : "");

    for (guint i = 0; i < project_n_levels (project); i++) {
        for (guint blanks = i ? gap : !!(habits & HABIT_LEADING_BLANK); blanks > 0; blanks--)
            g_string_append (text, newline);
        if (habits & HABIT_TITLES)
            g_string_append_printf (text, "Grotte %u: Été%s", i + 1, newline);
        for (guint y = 0; y < RUNNER_HEIGHT; y++) {
            g_autofree char *row = level_dup_row (project_level (project, i), 0, y);
            g_autofree char *lower = g_ascii_strdown (row, -1);
            char *typed = habits & HABIT_LOWER_CASE ? lower : row;

            g_string_append_printf (text, "%s%s",
                                    habits & HABIT_TRIMMED ? g_strchomp (typed) : typed, newline);
        }
    }
    if (habits & HABIT_TRAILING_BLANKS)
        g_string_append_printf (text, "%s%s%s", newline, newline, newline);
    if (habits & HABIT_NO_FINAL_NEWLINE)
        g_string_truncate (text, text->len - strlen (newline));
    return g_string_free (text, FALSE);
}

static void
assert_same_tiles (const Project *read, const Project *expected, const char *text)
{
    gboolean same = project_n_levels (read) == project_n_levels (expected);

    for (guint i = 0; same && i < project_n_levels (read); i++)
        same = memcmp (project_level (read, i)->tiles, project_level (expected, i)->tiles,
                       RUNNER_WIDTH * RUNNER_HEIGHT) == 0;
    if (!same)
        g_error ("This was misread:\n%s", text);
}

static void
test_habits (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (16);

    for (guint i = 0; i < 4 * 3 * (ALL_HABITS + 1); i++) {
        g_autoptr (Project) project = random_project (random);
        /* Trimmed levels with nothing between them can look just like others with a gap. */
        guint gap = MAX (i / (ALL_HABITS + 1) % 3, i & HABIT_TRIMMED && i & HABIT_TRAILING_BLANKS);
        g_autofree char *text = type_out (project, i & ALL_HABITS, gap);
        g_autoptr (GError) error = NULL;
        g_autoptr (Project) read = read_text (text, &error);

        g_assert_no_error (error);
        assert_same_tiles (read, project, text);
        g_assert_cmpstr (project_level (read, 0)->name, ==,
                         i & HABIT_TITLES ? "Grotte 1: Été" : "");
    }
}

/* With the blank lines between trimmed levels all different, a refusal is fair; a misreading is
 * not. */
static void
test_uneven_gaps (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (17);
    guint n_read = 0;

    for (guint i = 0; i < 1000; i++) {
        g_autoptr (Project) whole = project_new (&runner_game.schema, "");
        g_autoptr (GString) text = g_string_new (NULL);
        g_autoptr (Project) read = NULL;

        for (guint part = 0; part < 3; part++) {
            g_autoptr (Project) project = random_project (random);
            g_autofree char *typed = type_out (project, HABIT_TRIMMED, 1);

            g_string_append_printf (text, "%s%s", typed,
                                    &"\n\n\n"[g_rand_int_range (random, 0, 3)]);
            for (guint level = 0; level < project_n_levels (project); level++)
                project_insert_level (whole, project_n_levels (whole),
                                      project_level (project, level), NULL);
        }
        if ((read = read_text (text->str, NULL))) {
            assert_same_tiles (read, whole, text->str);
            n_read++;
        }
    }
    g_assert_cmpuint (n_read, >, 100);
}

/* A level of @n_rows of brick, with @odd_row as its third. */
static char *
level_text (guint n_rows, const char *odd_row)
{
    GString *text = g_string_new (NULL);

    for (guint y = 0; y < n_rows; y++)
        g_string_append_printf (text, "%s\n",
                                y == 2 && odd_row ? odd_row : "&  $######################  ");
    return g_string_free (text, FALSE);
}

static void
test_mistakes (void)
{
    static const struct {
        guint first_rows;
        guint second_rows;
        const char *odd_row;
        const char *message;
    } cases[] = {
        { 15, 17, NULL, "The level at line 1 has 15 rows, but needs 16" },
        { 16, 17, NULL, "The level at line 18 has 17 rows, but needs 16" },
        { 16, 9, NULL, "The level at line 18 has 9 rows, but needs 16" },
        { 16, 16, "####Q#######################", "Line 20: Column 5 holds “Q”, *" },
        { 16, 16, "    ?                       ", "Line 20: Column 5 holds “?”, *" },
        { 16, 16, "##\t##", "Line 20: Column 3 holds a tab*" },
        { 16, 16, "##############################",
          "Line 20: The row is 30 cells wide, but a level is 28 by 16" },
        { 16, 16, "MMMMMMMM", "Line 20 holds characters that are not tiles*" },
        { 16, 16, "caf\xE9", "Line 20 is not UTF-8*" },
    };

    for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
        g_autofree char *first = level_text (cases[i].first_rows, NULL);
        g_autofree char *second = level_text (cases[i].second_rows, cases[i].odd_row);
        g_autofree char *text = g_strjoin ("\n", first, second, NULL);
        g_autoptr (GError) error = NULL;

        g_assert_null (read_text (text, &error));
        if (!g_pattern_match_simple (cases[i].message, error->message))
            g_assert_cmpstr (error->message, ==, cases[i].message);
    }
}

static void
test_empty_bottom_row_round_trips (void)
{
    g_autoptr (Project) project = runner_project_from_rows ((const char *[]){ "&$", "", NULL });
    g_autofree char *text = NULL;
    g_autoptr (Project) read = NULL;

    project_insert_level (project, 1, project_level (project, 0), NULL);
    text = type_out (project, HABIT_TRIMMED, 1);
    read = read_text (text, NULL);
    assert_same_tiles (read, project, text);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/level-text/habits", test_habits);
    g_test_add_func ("/level-text/uneven-gaps", test_uneven_gaps);
    g_test_add_func ("/level-text/mistakes", test_mistakes);
    g_test_add_func ("/level-text/empty-bottom-row", test_empty_bottom_row_round_trips);
    return g_test_run ();
}
