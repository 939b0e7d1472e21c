#include "project/tune-json.h"

#include "base/error.h"
#include "project/refusals.h"
#include "project/tune-edits.h"

#include <glib/gi18n-lib.h>

#define REST_MARK '.'
#define HOLD_MARK '~'

static GStrv
take_words (json_object *object, const char *key, GError **error)
{
    g_autofree char *text = g_strdup ("");

    return json_take_string (object, key, &text, error) ? g_strsplit (text, " ", -1) : NULL;
}

/* Reads a word such as "C#4:2", and appends its steps at @step. */
static gboolean
read_note (const Tune *tune, const char *word, guint8 *notes, guint *step, GError **error)
{
    const char *rest = word;
    guint note = note_parse (&rest);
    guint64 length = 1;

    if (!note && (*rest == REST_MARK || *rest == HOLD_MARK))
        note = *rest++ == REST_MARK ? NOTE_REST : NOTE_HOLD;
    else if (note && (note < NOTE_LOWEST || note > NOTE_HIGHEST))
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("“%s” is not a note from %s to %s"), word,
                     note_to_text (NOTE_LOWEST).text, note_to_text (NOTE_HIGHEST).text);
    if (rest == word || (*rest && (*rest != ':' || !g_ascii_string_to_unsigned (
                                                       rest + 1, 10, 1, G_MAXINT, &length, NULL))))
        return refuse_unknown_word (word, error);
    if (*step + length > tune->n_steps)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("“%s” goes past step %u, the pattern’s last"),
                     word, tune->n_steps);
    memset (notes + *step, note == NOTE_REST ? NOTE_REST : NOTE_HOLD, length);
    notes[*step] = note;
    *step += length;
    return TRUE;
}

static gboolean
read_pattern (Tune *tune, const char *name, json_object *object, GError **error)
{
    Pattern *pattern = &tune->patterns[tune->n_patterns++];

    if (!json_expect (object, name, json_type_object, error))
        return FALSE;
    for (Voice voice = 0; voice < N_VOICES; voice++) {
        g_auto (GStrv) words = take_words (object, voice_key (voice), error);
        guint step = 0;

        if (!words)
            return FALSE;
        for (char **word = words; *word; word++)
            if (**word && !read_note (tune, *word, pattern->notes[voice], &step, error))
                return FALSE;
    }
    return json_expect_all_taken (object, error);
}

static gboolean
read_patterns_and_order (Tune *tune, json_object *object, GError **error)
{
    g_autoptr (json_object) patterns = json_take (object, "patterns", json_type_object, error);
    g_autoptr (GPtrArray) names = g_ptr_array_new ();
    g_auto (GStrv) words = NULL;
    struct json_object_iter member;
    guint index;

    if (!patterns)
        return FALSE;
    if (json_object_object_length (patterns) > TUNE_MAX_PATTERNS)
        return refuse_long_list (TUNE_MAX_PATTERNS, error);
    tune->n_patterns = tune->order_length = 0;
    json_object_object_foreachC (patterns, member)
    {
        g_autofree char *name = g_utf8_make_valid (member.key, -1);

        g_ptr_array_add (names, member.key);
        if (!read_pattern (tune, name, member.val, error))
            return FALSE;
    }
    json_look_at (object);
    if (!(words = take_words (object, "order", error)))
        return FALSE;
    for (char **word = words; *word; word++) {
        if (!**word)
            continue;
        if (!g_ptr_array_find_with_equal_func (names, *word, g_str_equal, &index))
            return refuse_unknown_word (*word, error);
        if (tune->order_length == TUNE_MAX_ORDER)
            return refuse_long_list (TUNE_MAX_ORDER, error);
        tune->order[tune->order_length++] = index;
    }
    return tune->order_length > 0 ||
           fail (error, TILESPOOL_ERROR_INPUT, _ ("“%s” is missing"), "order");
}

/* Reads an instrument and a volume, as in "pluck v9". */
static gboolean
read_voice (Tune *tune, Voice voice, json_object *object, GError **error)
{
    g_auto (GStrv) words = take_words (object, voice_key (voice), error);

    for (char **word = words; word && *word; word++) {
        Instrument instrument = 0;
        guint64 volume;

        while (instrument < N_INSTRUMENTS && !g_str_equal (*word, instrument_key (instrument)))
            instrument++;
        if (instrument < N_INSTRUMENTS)
            tune->instruments[voice] = instrument;
        else if (**word == 'v' &&
                 g_ascii_string_to_unsigned (*word + 1, 10, 1, MAX_VOLUME, &volume, NULL))
            tune->volumes[voice] = volume;
        else if (**word)
            return refuse_unknown_word (*word, error);
    }
    return words != NULL;
}

gboolean
tune_read_json (Tune *tune, json_object *object, GError **error)
{
    g_autofree char *name = g_strdup ("");
    guint loop = 0;

    tune_init (tune, "");
    if (!json_expect (object, "tunes", json_type_object, error) ||
        !json_take_id (object, "id", &tune->id, error) ||
        !json_take_string (object, "name", &name, error))
        return FALSE;
    if (strlen (name) >= TUNE_NAME_SIZE)
        return fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("A tune’s name is limited to %d bytes"),
                     TUNE_NAME_SIZE - 1);
    tune_set_name (tune, name);
    for (Voice voice = 0; voice < N_VOICES; voice++)
        if (!read_voice (tune, voice, object, error))
            return FALSE;
    if (!json_take_uint (object, "tempo", TUNE_MIN_TEMPO, TUNE_MAX_TEMPO, &tune->tempo, error) ||
        !json_take_uint (object, "steps-per-beat", 1, TUNE_MAX_STEPS_PER_BEAT,
                         &tune->steps_per_beat, error) ||
        !json_take_uint (object, "steps", 1, TUNE_MAX_STEPS, &tune->n_steps, error) ||
        !read_patterns_and_order (tune, object, error) ||
        !json_take_uint (object, "loop", 1, tune->order_length, &loop, error))
        return FALSE;
    tune->loop = (int) loop - 1;
    return json_expect_all_taken (object, error);
}

static void
add_text (json_object *object, const char *key, const char *text)
{
    json_object_object_add (object, key, json_object_new_string (text));
}

static char *
dup_notes (const guint8 *notes, guint n_steps)
{
    GString *text = g_string_new (NULL);

    while (n_steps > 0 && notes[n_steps - 1] == NOTE_REST)
        n_steps--;
    for (guint step = 0, length; step < n_steps; step += length) {
        const guint8 sequel = notes[step] == NOTE_REST ? NOTE_REST : NOTE_HOLD;

        for (length = 1; step + length < n_steps && notes[step + length] == sequel;)
            length++;
        if (notes[step] > NOTE_HOLD)
            g_string_append (text, note_to_text (notes[step]).text);
        else
            g_string_append_c (text, notes[step] == NOTE_REST ? REST_MARK : HOLD_MARK);
        g_string_append_printf (text, ":%u ", length);
    }
    return g_strchomp (g_string_free (text, FALSE));
}

static json_object *
patterns_to_json (const Tune *tune)
{
    json_object *patterns = json_object_new_object ();

    for (guint i = 0; i < tune->n_patterns; i++) {
        json_object *pattern = json_object_new_object ();

        for (Voice voice = 0; voice < N_VOICES; voice++) {
            g_autofree char *notes = dup_notes (tune->patterns[i].notes[voice], tune->n_steps);

            add_text (pattern, voice_key (voice), notes);
        }
        json_object_object_add (patterns, pattern_name (i).text, pattern);
    }
    return patterns;
}

json_object *
tune_to_json (const Tune *tune)
{
    json_object *object = json_object_new_object ();
    g_autoptr (GString) order = g_string_new (NULL);

    json_add_id (object, "id", tune->id);
    add_text (object, "name", tune->name);
    json_object_object_add (object, "tempo", json_object_new_int64 (tune->tempo));
    json_object_object_add (object, "steps-per-beat", json_object_new_int64 (tune->steps_per_beat));
    json_object_object_add (object, "steps", json_object_new_int64 (tune->n_steps));
    for (Voice voice = 0; voice < N_VOICES; voice++) {
        g_autofree char *sound = g_strdup_printf (
            "%s v%u", instrument_key (tune->instruments[voice]), tune->volumes[voice]);

        add_text (object, voice_key (voice), sound);
    }
    for (guint i = 0; i < tune->order_length; i++)
        g_string_append_printf (order, "%s%s", i ? " " : "", pattern_name (tune->order[i]).text);
    add_text (object, "order", order->str);
    if (tune->loop != TUNE_PLAYS_ONCE)
        json_object_object_add (object, "loop", json_object_new_int (tune->loop + 1));
    json_object_object_add (object, "patterns", patterns_to_json (tune));
    return object;
}
