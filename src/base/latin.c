#include "base/latin.h"

#include <string.h>

#define KATAKANA_OFFSET 0x60 /* from the hiragana with the same sound */
#define FIRST_KATAKANA 0x30A1
#define LAST_KATAKANA 0x30F6
#define SMALL_TSU 0x3063 /* doubles the next consonant */
#define SMALL_KANA "ぁぃぅぇぉゃゅょ"

/* Each letter has the spelling at its place in the list. */
static const struct {
    const char *letters;
    const char *spellings;
} alphabets[] = {
    { "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
      "a|b|v|g|d|e|yo|zh|z|i|y|k|l|m|n|o|p|r|s|t|u|f|kh|ts|ch|sh|shch||y||e|yu|ya" },
    { "ґєіїўђјљњћџѓќѕ", "g|ye|i|yi|u|dj|j|lj|nj|c|dz|gj|kj|dz" },
    { "αβγδεζηθικλμνξοπρςστυφχψω", "a|v|g|d|e|z|i|th|i|k|l|m|n|x|o|p|r|s|s|t|y|f|ch|ps|o" },
    { "άέήίόύώϊϋΐΰ", "a|e|i|i|o|y|o|i|y|i|y" },
    { "あいうえおかきくけこさしすせそたちつてとなにぬねの",
      "a|i|u|e|o|ka|ki|ku|ke|ko|sa|shi|su|se|so|ta|chi|tsu|te|to|na|ni|nu|ne|no" },
    { "はひふへほまみむめもやゆよらりるれろわゐゑをん",
      "ha|hi|fu|he|ho|ma|mi|mu|me|mo|ya|yu|yo|ra|ri|ru|re|ro|wa|i|e|o|n" },
    { "がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽゔ",
      "ga|gi|gu|ge|go|za|ji|zu|ze|zo|da|ji|zu|de|do|ba|bi|bu|be|bo|pa|pi|pu|pe|po|vu" },
    { SMALL_KANA "っー", "a|i|u|e|o|ya|yu|yo||" },
    { "・、。「」『』〜", " |,|.|\"|\"|\"|\"|-" },
};

/* To lower case, or to hiragana. */
static gunichar
fold (gunichar character)
{
    if (character >= FIRST_KATAKANA && character <= LAST_KATAKANA)
        return character - KATAKANA_OFFSET;
    return g_unichar_tolower (character);
}

static char *
dup_spelling (const char *character)
{
    for (guint i = 0; i < G_N_ELEMENTS (alphabets); i++) {
        const char *found =
            g_utf8_strchr (alphabets[i].letters, -1, fold (g_utf8_get_char (character)));

        if (found) {
            g_auto (GStrv) spellings = g_strsplit (alphabets[i].spellings, "|", 0);

            return g_strdup (spellings[g_utf8_pointer_to_offset (alphabets[i].letters, found)]);
        }
    }
    return g_str_to_ascii (character, "C");
}

/* A small kana replaces the vowel before it: ki and ya make kya, and shi and ya make sha. */
static void
append_small_kana (GString *latin, const char *spelling)
{
    gboolean has_y_already;

    if (latin->len > 1 && strchr ("aiueo", latin->str[latin->len - 1]))
        g_string_truncate (latin, latin->len - 1);
    has_y_already = g_str_has_suffix (latin->str, "sh") || g_str_has_suffix (latin->str, "ch") ||
                    g_str_has_suffix (latin->str, "j");
    g_string_append (latin, spelling + (has_y_already && *spelling == 'y'));
}

static char *
spell_letter_by_letter (const char *text, const char *kept)
{
    g_autofree char *valid = g_utf8_make_valid (text, -1);
    g_autofree char *composed = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKC);
    GString *latin = g_string_new (NULL);
    gunichar previous = 0;

    for (const char *c = composed; *c; c = g_utf8_next_char (c)) {
        const gunichar character = g_utf8_get_char (c);
        g_autofree char *alone = g_strndup (c, g_utf8_next_char (c) - c);
        g_autofree char *spelling =
            g_utf8_strchr (kept, -1, character) ? g_strdup (alone) : dup_spelling (alone);

        if (previous == SMALL_TSU && g_ascii_isalpha (*spelling))
            g_string_append_c (latin, *spelling);
        previous = fold (character);
        if (g_utf8_strchr (SMALL_KANA, -1, previous))
            append_small_kana (latin, spelling);
        else
            g_string_append (latin, spelling);
    }
    return g_string_free (latin, FALSE);
}

/* A game's text is spelled again for every preview, and most of it needs no change. */
char *
latin_spell (const char *text, const char *kept)
{
    return g_str_is_ascii (text) ? g_strdup (text) : spell_letter_by_letter (text, kept);
}
