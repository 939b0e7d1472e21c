#include "formats/midi/midi.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "formats/midi/arrangement.h"
#include "project/records.h"
#include "project/soundtrack.h"

#include <glib/gi18n-lib.h>

/* The whole game's places go by their keys. A level or a named map goes by its own name. */
static gboolean
is_place_called (const Project *project, TunePlace place, const char *name)
{
    int level;

    if (place.owner == NO_ID)
        return text_equal_ignoring_case (name, occasion_key (place.occasion));
    if (place.occasion != OCCASION_PLAY)
        return FALSE;
    level = project_find_level (project, place.owner);
    return text_equal_ignoring_case (
        name, level == NO_LEVEL ? project_find_record (project, place.owner, NULL)->name
                                : project_level (project, level)->name);
}

static gboolean
find_place (const Project *project, const char *name, TunePlace *found)
{
    g_autoptr (GArray) places = project_list_tune_places (project);

    for (guint i = 0; i < places->len; i++) {
        *found = g_array_index (places, TunePlace, i);
        if (is_place_called (project, *found, name))
            return TRUE;
    }
    return FALSE;
}

static gboolean
is_for_jingle (TunePlace place)
{
    return place.occasion == OCCASION_READY || place.occasion == OCCASION_WIN ||
           place.occasion == OCCASION_GAME_OVER;
}

/* Only a name that the user gave replaces a tune, or says where the new one plays. */
static gboolean
add_tune (Import *import, Tune *tune, GError **error)
{
    Project *project = import->project;
    const gboolean is_named = import->options->tune != NULL;
    const Tune *old = is_named ? project_find_tune_named (project, tune->name) : NULL;
    TunePlace place;
    const gboolean has_place =
        is_named &&
        find_place (import->options->into ? import->options->into : project, tune->name, &place);

    if ((has_place && is_for_jingle (place)) || (!has_place && old && old->loop == TUNE_PLAYS_ONCE))
        tune->loop = TUNE_PLAYS_ONCE;
    if (old) {
        import_note (import, _ ("It replaces the tune “%s”"), old->name);
        tune->id = old->id;
        tune_set_name (tune, old->name);
        project_set_tune (project, tune);
    } else if ((tune->id = project_add_tune (project, tune)) == NO_ID) {
        return fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("A project is limited to %d tunes"),
                     PROJECT_MAX_TUNES);
    } else if (!has_place) {
        import_note (import, _ ("The tune plays nowhere yet. Choose where in Music and Sounds"));
    }
    if (has_place)
        project_give_tune (project, place, tune->id);
    return TRUE;
}

static gboolean
read_midi (Import *import, GBytes *bytes, GError **error)
{
    g_autoptr (Song) song = song_read (bytes, error);
    g_autofree char *stem = file_dup_stem (import->path ? import->path : "");
    g_autofree char *name =
        g_utf8_make_valid (import->options->tune ? import->options->tune : stem, -1);
    Tune tune;

    import->needs_no_levels = TRUE;
    tune_init (&tune, name);
    return song && arrangement_make (import, song, &tune, error) && add_tune (import, &tune, error);
}

const Format midi_format = {
    .key = "midi",
    .name = N_ ("MIDI music"),
    .extensions = (const char *const[]){ "mid", "midi", "rmi", "kar", NULL },
    .is_music = TRUE,
    .recognises = song_is_recognised,
    .read = read_midi,
};
