#include "link/add-ons/prompts.h"

#include "base/bytes.h"
#include "games/engines/zx81/captions.h"

#define NO_CONTROL 0xFF
#define FIRST_PROMPT_ROW 4
#define PROMPT_COLUMN 12
#define QUESTION_ROW 11

void
prompts_append_keys_hint (const Project *project, GByteArray *code)
{
    g_autofree char *words = caption_dup (project, "Choose keys");
    g_autofree char *hint = g_strconcat (words, " K", NULL);

    zx81_pack_words (0, ZX81_COLUMNS - g_utf8_strlen (hint, -1), hint, code);
}

void
prompts_append_keys (const Project *project, const AddOnKit *kit, GByteArray *code)
{
    /* The first action comes first, as only it may have the key that starts the game. */
    const struct {
        Controls control;
        const char *phrase;
    } prompts[] = {
        { CONTROL_ACTION_LEFT, kit->actions[0] },
        { CONTROL_ACTION_RIGHT, kit->actions[1] },
        { CONTROL_LEFT, "Left" },
        { CONTROL_RIGHT, "Right" },
        { CONTROL_UP, "Up" },
        { CONTROL_DOWN, "Down" },
        { CONTROL_PAUSE, "Pause" },
        { CONTROL_GIVE_UP, "Give up" },
    };
    Zx81Screen blank;

    zx81_screen_fill (&blank, 0, ZX81_ROWS, ZX81_BLACK);
    zx81_screen_pack (&blank, 0, ZX81_ROWS, code);
    for (guint i = 0, row = FIRST_PROMPT_ROW; i < G_N_ELEMENTS (prompts); i++) {
        g_autofree char *words = NULL, *prompt = NULL;

        if (!prompts[i].phrase)
            continue;
        words = caption_dup (project, prompts[i].phrase);
        prompt = g_strconcat (words, "?", NULL);
        append_byte (code, g_bit_nth_lsf (prompts[i].control, -1));
        zx81_pack_words (row, PROMPT_COLUMN, prompt, code);
        row += 2;
    }
    append_byte (code, NO_CONTROL);
}

void
prompts_append_question (const Project *project, GByteArray *code)
{
    g_autofree char *words = caption_dup (project, "Is this always readable?");
    g_autofree char *question = g_strconcat (words, " Y/N", NULL);
    g_autoptr (GByteArray) codes = zx81_codes_from_text (question);
    Zx81Screen screen;

    zx81_screen_fill (&screen, 0, 1, ZX81_BLACK);
    zx81_screen_write (&screen, 0, (ZX81_COLUMNS - codes->len) / 2, question, ZX81_INVERSE);
    for (guint row = 0; row <= ZX81_ROWS; row++) {
        append_byte (code, ZX81_NEWLINE);
        if (row == QUESTION_ROW)
            g_byte_array_append (code, screen.cells[0], ZX81_COLUMNS);
    }
}
