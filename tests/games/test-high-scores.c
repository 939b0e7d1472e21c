/* The high-score table, in each game that offers one, on both machines. */
#include "games/engines/a5200/easel.h"
#include "games/engines/high-scores.h"
#include "machines/high-scores.h"
#include "machines/zx81/charset.h"
#include "project/project-json.h"
#include "support/a5200-player.h"
#include "support/add-ons.h"
#include "support/scroller-levels.h"

#define INITIALS ".0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define TAP_FRAMES 7
#define FRAME_LIMIT 1500

/* Where the 5200 draws a rank, in pixels. */
#define INITIALS_X 40
#define SCORE_END_X 144

typedef struct {
    const char *key;
    TargetId target;
    AddOns add_ons;
    gboolean is_deep;
} Setting;

typedef struct {
    Project *project;
    const Engine *engine;
    Emulator *emulator;
} Arcade;

static Project *
new_project (const char *key)
{
    Project *project = game_new_project (game_find (key, NULL), "Arcade");

    project->lives = 1;
    project->has_high_scores = TRUE;
    project_insert_level (project, 0, project_level (project, 0), NULL);
    return project;
}

static void
open_arcade (Arcade *arcade, gconstpointer data)
{
    const Setting *setting = data;
    g_autoptr (GBytes) image = NULL;

    arcade->project = new_project (setting->key);
    if (setting->is_deep)
        scroller_make_deep (arcade->project);
    arcade->engine = game_engine (arcade->project, setting->target);
    if (setting->target == TARGET_ZX81) {
        image = link_with_extras (arcade->project, setting->add_ons ? EXTRAS_ALL : 0);
        arcade->emulator = switch_on_with (image, setting->add_ons, 50);
    } else {
        image = link_game (arcade->project, TARGET_A5200, NULL, NULL, NULL);
        arcade->emulator =
            emulator_new (MACHINE_A5200, &(MachineSetup){ image, NULL, 60, .ram_seed = 1 }, NULL);
    }
    hold (arcade->emulator, 0, 2 * SECOND);
}

static void
close_arcade (Arcade *arcade, gconstpointer data)
{
    emulator_free (arcade->emulator);
    project_free (arcade->project);
}

/* The character of the 5200's doubled lettering at @x and @y: a space, or a ? if it is none. */
static char
read_character (const Arcade *arcade, int x, int y, int width)
{
    const A5200Font font = gallery_font (arcade->project);
    const guint8 paper = pixel (arcade->emulator, 0, 0);

    for (const char *c = " " INITIALS; *c; c++) {
        guint8 columns[2 * A5200_LETTER_WIDTH] = { 0 };
        const guint n_columns = a5200_pack_glyph (&font, *c, columns + A5200_LETTER_WIDTH);
        const guint left = g_ascii_isdigit (*c) ? 0 : (A5200_LETTER_WIDTH - n_columns) / 2;
        int i = 0;

        while (i < width * A5200_GLYPH_HEIGHT &&
               (pixel (arcade->emulator, x + i % width * 2, y + i / width * 2) != paper) ==
                   (columns[A5200_LETTER_WIDTH - left + i % width] >> i / width & 1))
            i++;
        if (i == width * A5200_GLYPH_HEIGHT)
            return *c;
    }
    return '?';
}

/* Such as "ABC 1200,... 0,". The caller frees it. */
static char *
read_table (const Arcade *arcade)
{
    GString *table = g_string_new (NULL);

    for (int rank = 0; rank < HIGH_SCORE_RANKS; rank++) {
        const int y = A5200_RANK_TOP + rank * A5200_RANK_PITCH;

        if (arcade->emulator->machine == machine_get (MACHINE_ZX81)) {
            const guint8 *row = screen_row (arcade->emulator, ZX81_RANK_ROW + 2 * rank);

            for (guint x = ZX81_RANK_COLUMN + 4; x < ZX81_COLUMNS; x++)
                g_string_append_c (table, (char) zx81_code_to_char (row[x] & ~ZX81_INVERSE));
        } else {
            for (int i = 0; i < HIGH_SCORE_INITIALS; i++)
                g_string_append_c (
                    table, read_character (arcade, INITIALS_X + 12 * i, y, A5200_LETTER_WIDTH));
            for (int i = 8; i > 0; i--)
                g_string_append_c (
                    table, read_character (arcade, SCORE_END_X - 8 * i, y, A5200_DIGIT_WIDTH));
        }
        g_string_append_c (table, ',');
    }
    while (g_string_replace (table, "  ", " ", 0) + g_string_replace (table, " ,", ",", 0) > 0)
        continue;
    return g_string_free (table, FALSE);
}

static gboolean
shows_table (const Arcade *arcade, const char *expected)
{
    g_autofree char *table = read_table (arcade);

    return g_str_equal (table, expected);
}

static void
await_table (const Arcade *arcade, const char *expected, gboolean is_shown)
{
    for (guint frame = 0; shows_table (arcade, expected) != is_shown; frame += TAP_FRAMES) {
        if (frame > FRAME_LIMIT)
            g_error ("The screen has “%s”, and the table is “%s”", read_table (arcade), expected);
        hold (arcade->emulator, 0, TAP_FRAMES);
    }
}

/* Each character is a tap: Up, Down, Left, Right, Fire or Pause. */
static void
tap (const Arcade *arcade, const char *taps)
{
    static const Controls controls[] = {
        ['U'] = CONTROL_UP,    ['D'] = CONTROL_DOWN,        ['L'] = CONTROL_LEFT,
        ['R'] = CONTROL_RIGHT, ['F'] = CONTROL_ACTION_LEFT, ['P'] = CONTROL_PAUSE
    };

    for (; *taps; taps++) {
        hold (arcade->emulator, controls[(guchar) *taps], TAP_FRAMES);
        hold (arcade->emulator, 0, TAP_FRAMES);
    }
}

/* Starts a game with one press, and gives it up with this score. */
static void
play (const Arcade *arcade, guint score)
{
    hold (arcade->emulator, CONTROL_START, 3);
    g_assert_true (
        emulator_run_to (arcade->emulator, 0, arcade->engine->ready_address, 3 * SECOND));
    hold (arcade->emulator, 0, TAP_FRAMES);
    counter_write (arcade->engine->run_memory.score, arcade->emulator->machine,
                   arcade->emulator->state, score);
    hold (arcade->emulator, CONTROL_GIVE_UP, TAP_FRAMES);
}

/* The table is @before when it asks for initials, and @after once they are in. */
static void
play_and_sign (const Arcade *arcade, guint score, const char *before, const char *taps,
               const char *after)
{
    play (arcade, score);
    await_table (arcade, before, TRUE);
    tap (arcade, "FFF"); /* it does not listen yet */
    hold (arcade->emulator, 0, SECOND / 2);
    tap (arcade, taps);
    tap (arcade, "F");
    hold (arcade->emulator, 0, SECOND);
    g_assert_true (shows_table (arcade, after));
}

static void
test_ranking (Arcade *arcade, gconstpointer data)
{
    const char *const full = "B.9 999950,BZ9 1200,B.9 1200,B.9 300,B.9 50,";

    play (arcade, 0);
    await_table (arcade, "... 0,... 0,... 0,... 0,... 0,", TRUE);
    await_table (arcade, "... 0,... 0,... 0,... 0,... 0,", FALSE);
    hold (arcade->emulator, 0, SECOND);
    play_and_sign (arcade, 1200, "AAA 1200,... 0,... 0,... 0,... 0,", "LFDDDDDDDDDDDDLURRRD",
                   "BZ9 1200,... 0,... 0,... 0,... 0,");
    play_and_sign (arcade, 25, "BZ9 1200,BZ9 25,... 0,... 0,... 0,", "FUF",
                   "BZ9 1200,B.9 25,... 0,... 0,... 0,");
    play_and_sign (arcade, 1200, "BZ9 1200,B.9 1200,B.9 25,... 0,... 0,", "FF",
                   "BZ9 1200,B.9 1200,B.9 25,... 0,... 0,");
    play_and_sign (arcade, 999950, "B.9 999950,BZ9 1200,B.9 1200,B.9 25,... 0,", "FF",
                   "B.9 999950,BZ9 1200,B.9 1200,B.9 25,... 0,");
    play_and_sign (arcade, 50, "B.9 999950,BZ9 1200,B.9 1200,B.9 50,B.9 25,", "FF",
                   "B.9 999950,BZ9 1200,B.9 1200,B.9 50,B.9 25,");
    play_and_sign (arcade, 300, full, "FF", full);
    play (arcade, 50);
    await_table (arcade, full, TRUE);
}

static void
test_title (Arcade *arcade, gconstpointer data)
{
    const char *const empty = "... 0,... 0,... 0,... 0,... 0,";
    const char *const table = "AAA 100,... 0,... 0,... 0,... 0,";

    tap (arcade, "P");
    hold (arcade->emulator, 0, SECOND);
    g_assert_true (shows_table (arcade, empty));
    tap (arcade, "P");
    hold (arcade->emulator, 0, SECOND);
    g_assert_false (shows_table (arcade, empty));
    tap (arcade, "P");
    hold (arcade->emulator, 0, SECOND);
    play_and_sign (arcade, 100, table, "FF", table);

    /* It now takes turns with the title. */
    await_table (arcade, table, FALSE);
    await_table (arcade, table, TRUE);
    play (arcade, 0);
}

static void
test_room (gconstpointer key)
{
    g_autoptr (Project) project = new_project (key);
    g_autoptr (GBytes) bytes = project_to_bytes (project);
    g_autoptr (Project) without = game_parse_project (bytes, NULL);

    g_assert_true (project_equal (project, without));
    without->has_high_scores = FALSE;
    g_assert_false (project_equal (project, without));
    for (TargetId target = 0; target < N_TARGETS; target++) {
        const gsize cost = link_budget (project, target, NULL, NULL).engine -
                           link_budget (without, target, NULL, NULL).engine;

        g_test_message ("The table takes %zu bytes", cost);
        g_assert_cmpuint (cost, >, 0);
        g_assert_cmpuint (cost, <, target == TARGET_ZX81 ? 700 : 2400);
    }
}

int
main (int argc, char **argv)
{
    static const Setting settings[] = {
        { "runner", TARGET_ZX81 },
        { "runner", TARGET_ZX81, ADD_ONS_ALL },
        { "runner", TARGET_A5200 },
        { "scroller", TARGET_ZX81 },
        { "scroller", TARGET_ZX81, ADD_ONS_ALL },
        { "scroller", TARGET_A5200 },
        { "scroller", TARGET_ZX81, ADD_ONS_ALL, .is_deep = TRUE },
        { "scroller", TARGET_A5200, .is_deep = TRUE },
    };

    g_test_init (&argc, &argv, NULL);
    for (const Setting *setting = settings; setting < settings + G_N_ELEMENTS (settings);
         setting++) {
        const char *machine = setting->add_ons ? "add-ons" : target_get (setting->target)->key;
        g_autofree char *ranking =
            g_strdup_printf ("/high-scores/ranking/%s/%s", setting->key, machine);
        g_autofree char *title = g_strdup_printf (
            "/high-scores/title/%s%s/%s", setting->is_deep ? "deep-" : "", setting->key, machine);

        /* The two games share the code that ranks scores. */
        if (!setting->add_ons && !setting->is_deep &&
            g_str_equal (setting->key, "runner") == (setting->target == TARGET_ZX81))
            g_test_add (ranking, Arcade, setting, open_arcade, test_ranking, close_arcade);
        g_test_add (title, Arcade, setting, open_arcade, test_title, close_arcade);
    }
    g_test_add_data_func ("/high-scores/room/runner", "runner", test_room);
    g_test_add_data_func ("/high-scores/room/scroller", "scroller", test_room);
    return g_test_run ();
}
