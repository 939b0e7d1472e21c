#include "link/add-ons/prompts.h"

#include "base/bytes.h"
#include "games/engines/zx81/shell.h"

#define NO_CONTROL 0xFF
#define FIRST_PROMPT_ROW 4
#define PROMPT_COLUMN 12
#define QUESTION_ROW 11

static gboolean
is_blank (const guint8 *codes, gsize count)
{
    while (count > 0 && codes[count - 1] == ZX81_BLACK)
        count--;
    return count == 0;
}

/* It goes in the highest place at the right where the title is black, or nowhere. */
void
prompts_append_keys_hint (const Project *project, GByteArray *code)
{
    g_autofree char *words = caption_dup (project, "Choose keys");
    g_autofree char *hint = g_strconcat (" ", words, " K ", NULL);
    g_autofree guint8 *title = zx81_shell_dup_title (project);
    const gsize width = g_utf8_strlen (hint, -1), column = ZX81_COLUMNS - width;
    gsize row = 0;

    while (row < ZX81_ROWS && !is_blank (title + row * ZX81_COLUMNS + column, width))
        row++;
    zx81_pack_words (row % ZX81_ROWS, column, row < ZX81_ROWS ? hint : "", code);
}

void
prompts_append_keys (const Project *project, const AddOnKit *kit, GByteArray *code)
{
    const gboolean has_second = !kit->has_second_action || kit->has_second_action (project);

    /* The first action comes first, as only it may have the key that starts the game. */
    const struct {
        Controls control;
        const char *phrase;
    } prompts[] = {
        { CONTROL_ACTION_LEFT, kit->actions[0] },
        { CONTROL_ACTION_RIGHT, has_second ? kit->actions[1] : NULL },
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
