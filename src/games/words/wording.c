#include "games/words/wording.h"

#include <glib/gi18n-lib.h>

static const PropertyKind properties[] = {
    [WORDING_SAYS] = { "says", N_ ("Says"), PROPERTY_TEXT },
};

const RecordKind wording_kind = { "words",
                                  N_ ("Phrase"),
                                  properties,
                                  G_N_ELEMENTS (properties),
                                  N_ ("The game’s own words, which you can change or translate"),
                                  N_ ("Words") };

static int
find_phrase (const Project *project, const char *phrase)
{
    for (guint i = 0; i < project->collections->len; i++) {
        const Record *record = project->collections->pdata[i];

        if (record->kind == &wording_kind && g_ascii_strcasecmp (record->name, phrase) == 0)
            return (int) i;
    }
    return -1;
}

const char *
wording_say (const Project *project, const char *phrase)
{
    const int index = find_phrase (project, phrase);
    const Record *record = index < 0 ? NULL : project->collections->pdata[index];

    return record && record_has_value (record, WORDING_SAYS) ? record->values[WORDING_SAYS].text
                                                             : phrase;
}

void
wording_change (Project *project, const char *phrase, const char *text)
{
    const int index = find_phrase (project, phrase);
    Record *record;

    if (!*text) {
        if (index >= 0)
            g_ptr_array_remove_index (project->collections, index);
        return;
    }
    record = index < 0 ? record_new (&wording_kind) : records_edit (project->collections, index);
    if (index < 0)
        g_ptr_array_add (project->collections, record);
    record_set_name (record, phrase);
    record_set_text (record, WORDING_SAYS, text);
}
