#include "games/engines/zx81/captions.h"

#include "games/words/wording.h"

#define ARROW_KEYS "5 6 7 8"
#define LETTER_KEYS "O A Q P"
#define LEAST_ACTION_COLUMNS 5

/* The digits that status.asm draws. */
#define SCORE_DIGITS 6
#define LIVES_DIGITS 2
#define LEVEL_DIGITS 4

static const Caption *
list_captions (const Project *project)
{
    const SheetKind *sheet = project->schema->art[ART_ZX81]->sheets;

    while (!sheet->screen)
        sheet++;
    return sheet->screen->data;
}

static guint
count_columns (const char *spelled)
{
    return (guint) g_utf8_strlen (spelled, -1);
}

/* The ZX81 has no exclamation mark, and a caption looks better with none than with a full stop. */
static char *
dup_uncut (const Project *project, const char *phrase)
{
    g_autofree char *spelled = zx81_spell (wording_say (project, phrase));
    GString *text = g_string_new (spelled);

    g_string_replace (text, "!", "", 0);
    return g_strstrip (g_string_free (text, FALSE));
}

char *
caption_dup (const Project *project, const char *phrase)
{
    const Caption *caption = list_captions (project);
    char *text = dup_uncut (project, phrase);

    while (caption->phrase && !g_str_equal (caption->phrase, phrase))
        caption++;
    g_assert (caption->phrase);
    *g_utf8_offset_to_pointer (text, MIN (count_columns (text), caption->columns)) = '\0';
    return g_strchomp (text);
}

guint
caption_width (const Project *project, const char *phrase)
{
    g_autofree char *text = caption_dup (project, phrase);

    return count_columns (text);
}

void
captions_find_cuts (const Project *project, GHashTable *cuts)
{
    for (const Caption *caption = list_captions (project); caption->phrase; caption++) {
        g_autofree char *uncut = dup_uncut (project, caption->phrase);
        g_autofree char *text = caption_dup (project, caption->phrase);

        if (!g_str_equal (text, uncut))
            g_hash_table_insert (cuts, (char *) caption->phrase, g_ascii_strup (text, -1));
    }
}

static void
write_phrase (Zx81Screen *screen, const Project *project, guint row, guint column,
              const char *phrase)
{
    g_autofree char *text = caption_dup (project, phrase);

    zx81_screen_write (screen, row, column, text, ZX81_INVERSE);
}

void
caption_write_before (Zx81Screen *screen, const Project *project, guint row, guint left, guint end,
                      const char *phrase)
{
    write_phrase (screen, project, row, end - MIN (caption_width (project, phrase), end - left),
                  phrase);
}

void
caption_start_title (Zx81Screen *screen, const Project *project)
{
    g_autofree char *words = caption_dup (project, "Press 0 to play");
    g_autofree char *prompt = g_strdup_printf (" %s ", words);

    zx81_screen_start_title (screen, project->title, project->author, prompt);
}

/* The legend has three columns. Longer words widen them, and it stays centred. */
void
caption_list_keys (Zx81Screen *screen, const Project *project, guint row, const char *move,
                   const char *action, const char *keys, const char *other_keys,
                   const char *second_action)
{
    g_autofree char *or_word = caption_dup (project, "or");
    g_autofree char *give_up = caption_dup (project, "Give up");
    g_autofree char *other = other_keys ? g_strdup (other_keys) : caption_dup (project, "Space");
    g_autofree char *other_move = g_strconcat (or_word, " " LETTER_KEYS, NULL);
    g_autofree char *other_action = g_strconcat (or_word, " ", other, NULL);
    g_autofree char *other_second = g_strconcat (or_word, " C", NULL);
    g_autofree char *give_up_key = g_strconcat (give_up, " R", NULL);
    const struct {
        const char *action, *keys, *rest;
    } lines[] = {
        { move, ARROW_KEYS, other_move },
        { action, keys, other_action },
        { second_action, "X", other_second },
        { "Pause", "H", give_up_key },
    };
    guint action_width = LEAST_ACTION_COLUMNS, rest_width = 0, keys_offset, rest_offset, left;

    for (guint i = 0; i < G_N_ELEMENTS (lines); i++) {
        if (!lines[i].action)
            continue;
        action_width = MAX (action_width, caption_width (project, lines[i].action));
        rest_width = MAX (rest_width, count_columns (lines[i].rest));
    }
    keys_offset = action_width + 1;
    rest_offset = keys_offset + count_columns (ARROW_KEYS) + 1;
    left = (ZX81_COLUMNS - rest_offset - rest_width) / 2;
    for (guint i = 0; i < G_N_ELEMENTS (lines); i++) {
        if (!lines[i].action)
            continue;
        write_phrase (screen, project, row, left, lines[i].action);
        zx81_screen_write (screen, row, left + keys_offset, lines[i].keys, ZX81_INVERSE);
        zx81_screen_write (screen, row, left + rest_offset, lines[i].rest, ZX81_INVERSE);
        row++;
    }
}

/* Each label has its own part of the row, and ends where its number does if it can. */
void
caption_label_status (Zx81Screen *screen, const Project *project, guint row, guint score_column,
                      guint lives_column, guint level_column, const char *level_phrase)
{
    caption_write_before (screen, project, row, 0, score_column + SCORE_DIGITS, "Score");
    caption_write_before (screen, project, row, CAPTION_SCORE_COLUMNS + 1,
                          lives_column + LIVES_DIGITS, "Lives");
    caption_write_before (screen, project, row, ZX81_COLUMNS - CAPTION_LEVEL_COLUMNS,
                          level_column + LEVEL_DIGITS, level_phrase);
}

void
caption_pack_message (const Project *project, guint row, guint first_column, const char *phrase,
                      GByteArray *packed)
{
    g_autofree char *text = caption_dup (project, phrase);

    zx81_pack_message (row, first_column, text, packed);
}

void
caption_pack_banner (const Project *project, const char *phrase, gboolean large, GByteArray *packed)
{
    g_autofree char *text = caption_dup (project, phrase);
    const gboolean is_spaced = !large && 2 * count_columns (text) <= ZX81_COLUMNS;
    g_autoptr (GString) banner = g_string_new (NULL);

    for (const char *c = text; *c; c = g_utf8_next_char (c)) {
        g_string_append (banner, is_spaced && c > text ? " " : "");
        g_string_append_unichar (banner, g_utf8_get_char (c));
    }
    zx81_pack_banner (banner->str, large, packed);
}
