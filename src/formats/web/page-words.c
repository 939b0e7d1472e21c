#include "formats/web/page-words.h"

#include "link/own-program.h"

#include <glib/gi18n-lib.h>

#define HELP_SEPARATOR " · "

static void
add_text (GHashTable *markup, const char *blank, const char *text)
{
    g_hash_table_insert (markup, (char *) blank, g_markup_escape_text (text, -1));
}

static gboolean
names_key (const char *word)
{
    /* Translators: the words that name keys in lines such as "Arrows move · Z and X dig". A web
     * page draws them as keys. */
    g_auto (GStrv) names = g_strsplit (C_ ("key names", "Arrows Space Enter Esc"), " ", 0);

    return (g_ascii_isupper (word[0]) && !word[1]) || g_strv_contains ((const char **) names, word);
}

/* A touch screen shows only the items that name its lettered buttons. */
static void
append_item (GString *list, const char *item)
{
    g_auto (GStrv) words = g_strsplit (item, " ", 0);
    g_autoptr (GString) markup = g_string_new (NULL);
    gboolean has_button = FALSE;

    for (char **word = words; *word; word++) {
        g_autofree char *bare = g_strndup (*word, strcspn (*word, ":,"));
        g_autofree char *escaped = g_markup_escape_text (*word, -1);

        if (names_key (bare))
            g_string_append_printf (markup, "<kbd>%s</kbd> ", bare);
        else
            g_string_append_printf (markup, "%s ", escaped);
        has_button |= strlen (bare) == 1 && strchr ("ZXC", *bare);
    }
    g_string_append_printf (list, "<li%s>%s</li>", has_button ? " class=\"has-button\"" : "",
                            markup->str);
}

static void
append_help (GString *list, const char *help)
{
    g_auto (GStrv) items = g_strsplit (help, HELP_SEPARATOR, 0);

    for (char **item = items; *item; item++)
        append_item (list, *item);
}

static void
add_help (GHashTable *markup, const Project *project, TargetId target)
{
    const Game *game = game_of (project->schema);
    gboolean has_items = FALSE;
    GString *list = g_string_new (NULL);

    if (own_program_is_for (project, target)) {
        append_help (list, _ (machine_get (target_get (target)->machine)->keyboard_help));
        append_help (list, _ ("Esc pauses"));
    } else {
        g_autofree char *with_items = g_strdup_printf (
            _ ("%s · X uses an item · C chooses the next"), _ (game->controls_help));

        has_items = game->resuming->list_belongings && project->collections->len > 0;
        append_help (list, _ ("Enter starts"));
        append_help (list, has_items ? with_items : _ (game->controls_help));
    }
    g_hash_table_insert (markup, "help", g_string_free (list, FALSE));
    add_text (markup, "third-button", has_items ? "" : "hidden");
}

GHashTable *
page_words_new (const Project *project, TargetId target)
{
    const gboolean is_tape = target_get (target)->is_tape;
    g_autofree char *author = g_strdup_printf (C_ ("web page", "by %s"), project->author);
    const char *const texts[][2] = {
        /* Translators: the code of your language, as in "de". */
        { "language", C_ ("web page's language", "en") },
        { "title", *project->title ? project->title : _ ("Untitled") },
        { "author", *project->author ? author : "" },
        { "machine", target_get (target)->name },
        { "play", C_ ("web page", "Play") },
        { "continue", C_ ("web page", "Continue") },
        { "restart", C_ ("web page", "Start Again") },
        { "really-restart", C_ ("web page", "Lose This Game and Start Again") },
        { "pause", C_ ("web page", "Pause") },
        { "sound", C_ ("web page", "Sound") },
        { "full-screen", C_ ("web page", "Full Screen") },
        { "add-ons", C_ ("web page", "Add-ons") },
        { "add-ons-hint", _ ("Switch between a stock ZX81 and one with colour and sound") },
        { "replay", C_ ("web page", "Save Replay") },
        { "replay-hint", _ ("Save your run as a file, to send to the game’s designer") },
        { "download", is_tape ? C_ ("web page", "Tape") : C_ ("web page", "Cartridge") },
        { "download-hint", _ ("Download the game for an emulator or a real machine") },
        { "start", C_ ("web page", "Start") },
        { "give-up", C_ ("web page", "Give Up") },
        { "controls", C_ ("web page", "Controls") },
        { "gamepad", _ ("A gamepad works too. Press any of its buttons.") },
        { "unsaved",
          _ ("This browser cannot keep your game, so it ends when you close the page.") },
        { "failed", _ ("This game needs a recent browser, with JavaScript and WebAssembly on.") },
    };
    GHashTable *markup = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);

    for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
        add_text (markup, texts[i][0], texts[i][1]);
    add_help (markup, project, target);
    return markup;
}
