#include "codecs/decoder-source.h"

#include "base/resource.h"

static char *
dup_source (const char *stem, const char *suffix)
{
    g_autofree char *name = g_strconcat ("codecs/", stem, suffix, NULL);
    g_autoptr (GBytes) text = resource_bytes (name);

    return g_strdup (g_bytes_get_data (text, NULL));
}

static GHashTable *
find_definitions (const char *text)
{
    g_autoptr (GRegex) definition =
        g_regex_new ("^(?:\\.macro +)?(\\w+)", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr (GMatchInfo) match = NULL;
    GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

    for (g_regex_match (definition, text, 0, &match); g_match_info_matches (match);
         g_match_info_next (match, NULL))
        g_hash_table_add (names, g_match_info_fetch (match, 1));
    return names;
}

typedef struct {
    GHashTable *names;
    const char *prefix;
} Renaming;

/* In a comment, a name in plain lower case is more likely to be English. */
static gboolean
prefix_word (const GMatchInfo *match, GString *result, gpointer data)
{
    const Renaming *renaming = data;
    g_autofree char *word = g_match_info_fetch (match, 0);
    const char *line = strrchr (result->str, '\n');
    gboolean is_english =
        strchr (line ? line : result->str, ';') && !strchr (word, '_') && g_ascii_islower (*word);

    if (!is_english && g_hash_table_contains (renaming->names, word))
        g_string_append (result, renaming->prefix);
    g_string_append (result, word);
    return FALSE;
}

char *
codec_dup_assembly (const Codec *codec, const DecoderFiles *files, const char *prefix)
{
    g_autofree char *convention = dup_source ("decoder", files->convention);
    g_autofree char *decoder = dup_source (codec->decoder, files->decoder);
    g_autoptr (GString) text = g_string_new (convention);
    g_autoptr (GRegex) for_our_build =
        g_regex_new ("^(.*include \".*|.* org .*)\n", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr (GRegex) word = g_regex_new ("(?<![\\w.$])\\w+", 0, 0, NULL);
    g_autofree char *whole = NULL;
    g_autoptr (GHashTable) names = NULL;

    /* One licence line is enough, and in `data` a word that counts the levels precedes the tables.
     */
    g_string_append (text, "\nunpack:");
    g_string_append (text, strchr (decoder, '\n'));
    strchr (strstr (text->str, "\nTABLES_OFFSET"), '0')[0] = '2';
    whole = g_regex_replace_literal (for_our_build, text->str, -1, 0, "", 0, NULL);
    names = find_definitions (whole);
    return g_regex_replace_eval (word, whole, -1, 0, 0, prefix_word, &(Renaming){ names, prefix },
                                 NULL);
}

char *
codec_dup_c (const Codec *codec, const char *prefix)
{
    g_autofree char *source = dup_source (codec->decoder, "-c.inc");
    g_autofree char *capitals = g_ascii_strup (prefix, -1);
    g_autoptr (GRegex) macro = g_regex_new ("\\bTS_", 0, 0, NULL);
    g_autoptr (GRegex) name = g_regex_new ("\\bts_", 0, 0, NULL);
    g_autofree char *half = g_regex_replace_literal (macro, source, -1, 0, capitals, 0, NULL);

    return g_regex_replace_literal (name, half, -1, 0, prefix, 0, NULL);
}

char *
codec_dup_c_declaration (const Codec *codec, const char *prefix)
{
    g_autofree char *source = dup_source (codec->decoder, "-c.inc");
    g_auto (GStrv) parts =
        g_regex_split_simple ("^(.*)\nts_unpack (.*)$", source, G_REGEX_MULTILINE, 0);

    return g_strdup_printf ("%s\n%sunpack %s;", parts[1], prefix, parts[2]);
}

gsize
codec_decoder_size (const Codec *codec, Cpu cpu)
{
    g_autoptr (GByteArray) code = g_byte_array_new ();

    codec_append_decoder (codec, cpu, 0, 0, code);
    return code->len;
}
