#include "play/input-script.h"

#include "base/error.h"
#include "base/text.h"

#include <glib/gi18n-lib.h>

typedef struct {
    guint first_frame;
    guint last_frame;
    MachineKeys keys;
} Press;

struct InputScript {
    GArray *presses;
};

static gboolean
add_key (Press *press, const char *name, const Machine *machine, GError **error)
{
    g_autofree char *known = NULL;
    MachineKeys key = machine_find_key (machine, name);

    press->keys |= key;
    if (key)
        return TRUE;
    known = g_strjoinv (" ", (char **) machine->key_names);
    return fail (error, TILESPOOL_ERROR_INPUT, _ ("The %s has no key “%s”. Its keys are: %s"),
                 machine->name, name, known);
}

static gboolean
parse_line (InputScript *script, const char *line, const Machine *machine, GError **error)
{
    g_auto (GStrv) words = g_regex_split_simple ("[\\s+,;:]+", line, 0, 0);
    g_auto (GStrv) frames = g_strsplit (words[0], "-", 2);
    guint64 first, last;
    Press press;

    if (!frames[0] || !words[1] ||
        !g_ascii_string_to_unsigned (frames[0], 10, 0, G_MAXINT, &first, NULL) ||
        !g_ascii_string_to_unsigned (frames[1] ? frames[1] : frames[0], 10, first, G_MAXINT, &last,
                                     NULL))
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("Write a frame or a range of frames, then keys, as in “100-130 %s”"),
                     machine->key_names[1]);
    press = (Press){ first, last };
    for (char **word = words + 1; *word; word++)
        if (**word && !add_key (&press, *word, machine, error))
            return FALSE;
    g_array_append_val (script->presses, press);
    return TRUE;
}

InputScript *
input_script_parse (GBytes *bytes, const Machine *machine, GError **error)
{
    g_autofree char *text = text_from_bytes (bytes, error);
    g_autoptr (InputScript) script = g_new (InputScript, 1);
    g_auto (GStrv) lines = text ? g_strsplit (text, "\n", -1) : NULL;

    script->presses = g_array_new (FALSE, FALSE, sizeof (Press));
    if (!lines)
        return NULL;
    for (guint i = 0; lines[i]; i++) {
        lines[i][strcspn (lines[i], "#")] = '\0';
        if (*g_strstrip (lines[i]) && !parse_line (script, lines[i], machine, error)) {
            text_blame_line (i + 1, error);
            return NULL;
        }
    }
    return g_steal_pointer (&script);
}

void
input_script_free (InputScript *script)
{
    g_array_unref (script->presses);
    g_free (script);
}

MachineKeys
input_script_keys (const InputScript *script, guint frame)
{
    MachineKeys keys = 0;

    for (guint i = 0; i < script->presses->len; i++) {
        const Press *press = &g_array_index (script->presses, Press, i);

        if (frame >= press->first_frame && frame <= press->last_frame)
            keys |= press->keys;
    }
    return keys;
}
