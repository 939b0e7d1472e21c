/* A designer can change every word that the engines show. */
#include "games/art/art-edit.h"
#include "games/engines/a5200/easel.h"
#include "games/engines/zx81/captions.h"
#include "games/words/wording.h"
#include "link/link.h"
#include "support/adventures.h"
#include "support/art.h"
#include "support/scroller-levels.h"
#include "support/zx81-player.h"

#define NO_LETTERS "1234"
#define TOO_LONG "Wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww"

/* Its title and author have no letters. It has two levels if they are played in turn. */
static Project *
new_project (const Game *game)
{
    Project *project = game_new_project (game, "1");

    g_free (project->author);
    project->author = g_strdup ("2");
    project->lives = 1;
    if (!game->world)
        project_insert_level (project, 0, project_level (project, 0), NULL);
    return project;
}

static Project *
new_project_saying (const Game *game, const char *text)
{
    Project *project = new_project (game);

    for (const char *const *phrase = game->phrases; *phrase; phrase++)
        wording_change (project, *phrase, text);
    return project;
}

static gboolean
exports_differ (const Project *a, const Project *b, TargetId target)
{
    g_autoptr (GBytes) first = link_game (a, target, NULL, NULL, NULL);
    g_autoptr (GBytes) second = link_game (b, target, NULL, NULL, NULL);

    g_assert_true (first && second);
    return !g_bytes_equal (first, second);
}

static gboolean
is_caption (const Project *project, const char *phrase)
{
    const SheetId title = sheet_by_key (project->schema, ART_ZX81, "title");

    for (const Caption *caption = schema_sheet (project->schema, title)->screen->data;
         caption->phrase; caption++)
        if (g_str_equal (caption->phrase, phrase))
            return TRUE;
    return FALSE;
}

static gboolean
is_shown (const Project *english, const char *phrase)
{
    g_autoptr (Project) changed = project_copy (english);
    const gboolean is_for_zx81 = is_caption (english, phrase) || g_str_equal (phrase, "£");

    wording_change (changed, phrase, NO_LETTERS);
    return exports_differ (english, changed, is_for_zx81 ? TARGET_ZX81 : TARGET_A5200) ||
           exports_differ (english, changed, TARGET_A800);
}

/* It has a use for each of an adventure's phrases. Only a long one has a password. */
static Project *
new_adventure (guint n_rooms)
{
    Project *project = adventure_new (n_rooms);
    const Id coins = adventure_add_item (project, "Coins", EFFECT_MONEY, 99);
    Record *ware = adventure_place (project, 0, &ware_kind, 5, 3);

    SET (ware, GIFT_ITEM, coins);
    SET (ware, WARE_IS_ENDLESS, TRUE);
    adventure_place_chest (project, 0, 6, 3, coins, 1);
    adventure_place (project, 0, &lock_kind, 7, 3);
    return project;
}

static void
test_each_phrase_is_shown (gconstpointer data)
{
    const Game *game = data;
    g_autoptr (Project) plain = new_project (game);
    g_autoptr (Project) bare = new_project (game);
    g_autoptr (Project) brief = game->world ? new_adventure (2) : NULL;
    g_autoptr (Project) lengthy = game->world ? new_adventure (12) : NULL;

    plain->has_high_scores = game->offers_high_scores;
    if (game == &scroller_game)
        scroller_place_enemy (plain, 0, 0, 0, HABITAT_GROUND)->values[ENEMY_PROPERTY_BOMBS_ONLY] =
            TRUE;
    for (const char *const *phrase = game->phrases; *phrase; phrase++) {
        if (!is_shown (plain, *phrase) && !is_shown (bare, *phrase) &&
            !(game->world && (is_shown (brief, *phrase) || is_shown (lengthy, *phrase))))
            g_test_fail_printf ("“%s” is not shown", *phrase);
    }
}

/* Key names are single letters, and art may repeat one. So a word is two different letters. */
static void
assert_no_words (Emulator *zx81)
{
    for (guint row = 0; row < ZX81_ROWS; row++) {
        const guint8 *codes = screen_row (zx81, row);

        for (guint x = 1; x < ZX81_COLUMNS; x++) {
            const gunichar a = zx81_code_to_char (codes[x - 1] & ~ZX81_INVERSE);
            const gunichar b = zx81_code_to_char (codes[x] & ~ZX81_INVERSE);

            if (g_unichar_isalpha (a) && g_unichar_isalpha (b) && a != b)
                g_test_fail_printf ("Row %u has “%c%c”", row, (char) a, (char) b);
        }
    }
}

static void
blank_sheets (Project *project, ArtSet art, SheetGroup group)
{
    const ArtKind *kind = project->schema->art[art];

    for (guint sheet = 0; sheet < kind->n_sheets; sheet++) {
        g_autofree guint8 *blank = g_malloc0 (sheet_size (&kind->sheets[sheet]));

        if (kind->sheets[sheet].group == group)
            art_edit_draw (project, (SheetId){ art, sheet }, blank);
    }
}

static void
test_no_english_on_the_zx81 (gconstpointer game)
{
    g_autoptr (Project) project = new_project_saying (game, NO_LETTERS);
    g_autoptr (Emulator) zx81 = NULL;

    wording_change (project, "Press 0 to play", "5555");
    wording_change (project, "Get ready", "6666");
    wording_change (project, "Move to start", "6666");
    wording_change (project, "Paused", "7777");
    blank_sheets (project, ART_ZX81, GROUP_TILES);
    blank_sheets (project, ART_ZX81, GROUP_SPRITES);
    zx81 = switch_on (project, 50);
    hold_until (zx81, 0, "5555");
    hold (zx81, 0, 10);
    assert_no_words (zx81);
    hold (zx81, CONTROL_START, 3);
    hold_until (zx81, 0, "6666");
    assert_no_words (zx81);
    hold (zx81, CONTROL_RIGHT, 20);
    hold_until (zx81, CONTROL_PAUSE, "7777");
    assert_no_words (zx81);
    hold (zx81, CONTROL_GIVE_UP, 10);
    for (guint frame = 0; !shows (zx81, "5555"); frame++) {
        g_assert_cmpuint (frame, <, 1000);
        emulator_run_frame (zx81, 0);
        assert_no_words (zx81);
    }
}

/* If no letter is shown, it does not matter what letters look like. */
static void
test_no_english_on_the_5200 (gconstpointer game)
{
    g_autoptr (Project) project = new_project_saying (game, NO_LETTERS);
    g_autoptr (Project) unlettered = project_copy (project);
    const SheetId letters = sheet_by_key (project->schema, ART_A5200, "letters");
    g_autofree guint8 *blank = g_malloc0 (sheet_size (schema_sheet (project->schema, letters)));

    art_edit_draw (unlettered, letters, blank);
    g_assert_false (exports_differ (project, unlettered, TARGET_A5200));
}

static void
test_long_words_keep_apart_on_the_zx81 (void)
{
    g_autoptr (Project) project = new_project_saying (game_find ("scroller", NULL), TOO_LONG);
    g_autoptr (Emulator) zx81 = switch_on (project, 50);

    hold_until (zx81, 0, "WWWWWWWWW 5 6 7 8 WWWW O A Q P");
    hold (zx81, 0, 10);
    g_assert_true (shows (zx81, "WWWWWWWWW 0       WWWW WWWWWWWWW"));
    g_assert_true (shows (zx81, "WWWWWWWWW H       WWWWWWWWWWWW R"));
    hold (zx81, CONTROL_START, 3);
    hold_until (zx81, 0, "WWWWWWWWWW WWWWWWWWW WWWWWWWWWWW");
}

static void
test_words_stay_in_their_slot_on_the_5200 (void)
{
    g_autoptr (Project) project = new_project (game_find ("runner", NULL));
    const Slot slot = { 40, 70, 93 };

    for (gsize length = 1; length < 20; length++) {
        g_autofree char *text = g_strnfill (length, 'M');
        Easel easel;

        wording_change (project, "Score", text);
        easel_init (&easel, project);
        easel_write_in_slot (&easel, 1, slot, 0, "Score");
        g_assert_nonnull (memchr (easel.canvas.pixels[0], 1, A5200_CANVAS_WIDTH));
        for (int x = 0; x < A5200_CANVAS_WIDTH; x++)
            g_assert_true (!easel.canvas.pixels[0][x] || (x >= slot.left && x < slot.end - 1));
    }
}

static void
add_for_each_game (const char *name, GTestDataFunc test)
{
    for (const Game *const *game = game_list (); *game; game++) {
        g_autofree char *path = g_strdup_printf ("/wording/%s/%s", name, (*game)->schema.key);

        g_test_add_data_func (path, *game, test);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_for_each_game ("each-phrase", test_each_phrase_is_shown);
    add_for_each_game ("no-english/zx81", test_no_english_on_the_zx81);
    add_for_each_game ("no-english/5200", test_no_english_on_the_5200);
    g_test_add_func ("/wording/long-words/zx81", test_long_words_keep_apart_on_the_zx81);
    g_test_add_func ("/wording/long-words/5200", test_words_stay_in_their_slot_on_the_5200);
    return g_test_run ();
}
