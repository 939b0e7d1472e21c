/* Story screens in every game, and the text that they and adventures are written in. */
#include "games/dungeon/dungeon.h"
#include "games/solving/clear-check.h"
#include "games/words/paging.h"
#include "games/words/stories.h"
#include "games/words/text-packing.h"
#include "games/words/text-picture.h"
#include "link/link.h"
#include "machines/a5200/runtime/canvas.h"
#include "play/replayer.h"
#include "project/project-json.h"
#include "support/a5200-player.h"
#include "support/adventures.h"
#include "support/art.h"
#include "support/zx81-player.h"

#define FRAME_LIMIT 1500
#define PRESS_FRAMES 8

static const char *const texts[] = {
    [STORY_INTRODUCTION] =
        "Long ago, in a land of ladders, there lived a thief who could not swim.",
    [STORY_CARD] = "Part 1",
    [STORY_ENDING] = "And so it ended.",
    [STORY_CREDITS] = "By nobody",
};

/* The card is before the first level, and the introduction has a picture. */
static Project *
new_project (const Game *game)
{
    Project *project = game_new_project (game, "Tale");
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    const SheetId picture = sheet_by_key (project->schema, ART_A5200, "story-1");

    for (guint when = 0; when < G_N_ELEMENTS (texts); when++) {
        Record *story = adventure_add (project, &story_kind, "");

        SET (story, STORY_WHEN, when);
        SET (story, STORY_LEVEL, project_level (project, 0)->id);
        SET (story, STORY_PICTURE, when == STORY_INTRODUCTION);
        record_set_text (story, STORY_SAYS, texts[when]);
    }
    for (guint i = 0; i < 200; i++)
        art_set (project_edit_art (project, ART_A5200), picture.sheet, 0,
                 g_rand_int_range (random, 0, 100), g_rand_int_range (random, 0, 80), 3);
    return project;
}

/* The 5200 must show just what the editor's preview does. */
static gboolean
shows_story (Emulator *emulator, const Project *project, guint when)
{
    g_autoptr (GPtrArray) pictures = NULL;
    const TextPicture *picture;

    if (emulator->machine == machine_get (MACHINE_ZX81)) {
        g_autoptr (GPtrArray) lines = paging_wrap (project, texts[when]);
        g_autofree char *line = g_ascii_strup (lines->pdata[0], -1);

        return shows (emulator, line);
    }
    pictures = text_picture_story (project, project->collections->pdata[when], ART_A5200);
    picture = pictures->pdata[0];
    for (int y = 0; y < A5200_CANVAS_HEIGHT; y++)
        for (int x = 0; x < A5200_CANVAS_WIDTH; x++)
            if ((pixel (emulator, x, y) == pixel (emulator, 0, 0)) !=
                (picture->pixels[y * A5200_CANVAS_WIDTH + x] == picture->pixels[0]))
                return FALSE;
    return TRUE;
}

static void
read_story (Emulator *emulator, const Project *project, guint when)
{
    for (guint frame = 0; !shows_story (emulator, project, when); frame += PRESS_FRAMES) {
        g_assert_cmpuint (frame, <, FRAME_LIMIT);
        hold (emulator, 0, PRESS_FRAMES);
    }
    hold (emulator, 0, 2 * SECOND);
    g_assert_true (shows_story (emulator, project, when));
    hold (emulator, CONTROL_START, PRESS_FRAMES);
}

static void
tell_on (const Project *project, TargetId target, const Route *win)
{
    const Engine *engine = game_engine (project, target);
    g_autoptr (GBytes) image = link_game (project, target, NULL, NULL, NULL);
    g_autoptr (Emulator) emulator = emulator_new (
        target_get (target)->machine, &(MachineSetup){ image, NULL, 60, .ram_seed = 1 }, NULL);

    hold (emulator, 0, 3 * SECOND);
    hold (emulator, CONTROL_START, PRESS_FRAMES);
    read_story (emulator, project, STORY_INTRODUCTION);
    read_story (emulator, project, STORY_CARD);
    hold (emulator, 0, PRESS_FRAMES);
    for (guint tick = 0; tick < win->len; tick++) {
        g_assert_true (
            emulator_run_to (emulator, REPLAYER_WAKING_CONTROL, engine->tick_address, FRAME_LIMIT));
        *replayer_find_input (engine, emulator) = win->data[tick];
    }
    read_story (emulator, project, STORY_ENDING);
    read_story (emulator, project, STORY_CREDITS);
}

static void
test_stories_are_told (gconstpointer game)
{
    g_autoptr (Project) project = new_project (game);
    g_autoptr (Clearance) clearance =
        clear_check (project, 0, &(ClearOptions){ .seconds = G_MAXINT });

    for (TargetId target = 0; target < N_TARGETS; target++)
        tell_on (project, target, clearance->route);
}

static void
test_packing (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);

    for (guint n = 0; n < 200; n++) {
        g_autoptr (GByteArray) text =
            g_byte_array_set_size (g_byte_array_new (), g_rand_int_range (random, 1, 1500));
        g_autoptr (GByteArray) packed = g_byte_array_new ();
        g_autoptr (GByteArray) unpacked = g_byte_array_new ();
        g_autoptr (GByteArray) pairs = NULL;

        for (guint i = 0; i < text->len; i++)
            text->data[i] = g_rand_int_range (random, 0, 1 + (int) n % TEXT_FIRST_PAIR);
        pairs = text_pack (g_byte_array_append (packed, text->data, text->len));
        for (guint i = 0; i < packed->len; i++)
            text_unpack_code (pairs, packed->data[i], unpacked);
        g_assert_cmpmem (unpacked->data, unpacked->len, text->data, text->len);
        g_assert_cmpuint (packed->len + pairs->len, <=, text->len);
        g_assert_true (pairs->len == 0 || !memchr (pairs->data, TEXT_END, pairs->len));
    }
}

static void
test_lines_fit_every_machine (void)
{
    static const char *const words[] = { "a",        "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
                                         "Größe",    "mill,",
                                         "£5",       "\r\n",
                                         "\t",       "…",
                                         "swimming", "1234" };
    g_autoptr (Project) project = game_new_project (&dungeon_game, "");
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    g_autoptr (GString) text = g_string_new (NULL);
    g_autoptr (GPtrArray) lines = NULL;

    for (guint i = 0; i < 500; i++)
        g_string_append_printf (text, "%s ",
                                words[g_rand_int_range (random, 0, G_N_ELEMENTS (words))]);
    lines = paging_wrap (project, text->str);
    g_assert_cmpuint (lines->len, >, 100);
    for (guint i = 0; i < lines->len; i++) {
        g_assert_cmpint (paging_measure (project, lines->pdata[i], ART_ZX81), <=, LINE_COLUMNS);
        g_assert_cmpint (paging_measure (project, lines->pdata[i], ART_A5200), <=, LINE_PIXELS);
    }
}

static void
test_unshowable_text (void)
{
    g_autoptr (Project) project = game_new_project (&dungeon_game, "");
    g_autoptr (GPtrArray) problems = NULL;
    Record *sign = adventure_place (project, 0, &sign_kind, 5, 3);
    const Problem *problem;

    record_set_text (sign, SIGN_SAYS, "Café 龍");
    problems = game_check_level (project, 0);
    g_assert_cmpuint (problems->len, ==, 1);
    problem = problems->pdata[0];
    g_assert_cmpstr (problem->code, ==, "unshowable-text");
    g_assert_true (problem->record == sign->id && cell_equal (problem->cell, sign->cell));
    for (TargetId target = 0; target < N_TARGETS; target++) {
        g_autoptr (GBytes) image = link_game (project, target, NULL, NULL, NULL);

        g_assert_nonnull (image);
    }
}

static void
test_too_many_pages (void)
{
    g_autoptr (Project) project = game_new_project (game_list ()[0], "");
    g_autoptr (GError) error = NULL;

    for (guint i = 0; i <= TEXT_MOST_PAGES; i++)
        record_set_text (adventure_add (project, &story_kind, ""), STORY_SAYS, "On");
    g_assert_null (link_game (project, TARGET_A5200, NULL, NULL, &error));
    g_assert_nonnull (strstr (error->message, "256 pages"));
}

/* As when a picture is pasted into the file, with no word of where it came from. */
static void
test_typed_picture_is_saved (void)
{
    g_autoptr (Project) project = new_project (&dungeon_game);
    g_autoptr (GBytes) bytes = project_to_bytes (project);
    g_autoptr (Project) reopened = game_parse_project (bytes, NULL);

    g_assert_true (art_equal (project_art (reopened, ART_A5200), project_art (project, ART_A5200)));
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    for (const Game *const *game = game_list (); *game; game++) {
        g_autofree char *path = g_strconcat ("/stories/told/", (*game)->schema.key, NULL);

        g_test_add_data_func (path, *game, test_stories_are_told);
    }
    g_test_add_func ("/stories/packing", test_packing);
    g_test_add_func ("/stories/lines", test_lines_fit_every_machine);
    g_test_add_func ("/stories/unshowable", test_unshowable_text);
    g_test_add_func ("/stories/too-many-pages", test_too_many_pages);
    g_test_add_func ("/stories/typed-picture", test_typed_picture_is_saved);
    return g_test_run ();
}
