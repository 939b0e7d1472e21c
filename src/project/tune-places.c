#include "project/records.h"
#include "project/rooms.h"
#include "project/soundtrack.h"

#include <glib/gi18n-lib.h>

static const Choice occasions[N_OCCASIONS] = {
    [OCCASION_TITLE] = { "title", N_ ("Title screen") },
    [OCCASION_READY] = { "ready", N_ ("Before a life") },
    [OCCASION_WIN] = { "win", N_ ("After a win") },
    [OCCASION_ENDING] = { "ending", N_ ("Ending") },
    [OCCASION_GAME_OVER] = { "game-over", N_ ("Game over") },
    [OCCASION_PLAY] = { "play", N_ ("During play") },
    [OCCASION_BOSS] = { "boss", N_ ("Boss") },
    [OCCASION_TRIGGER] = { "trigger", N_ ("Trigger") },
};

const char *
occasion_key (Occasion occasion)
{
    return occasions[occasion].key;
}

static Id
find_inherited (const Project *project, TunePlace place)
{
    Id tune = project_tune_given (project, place);
    int level;

    if (tune != NO_ID || place.owner == NO_ID || place.occasion == OCCASION_TRIGGER)
        return tune;
    if ((level = project_find_level (project, place.owner)) != NO_LEVEL)
        tune = project_tune_given (
            project, (TunePlace){ place.occasion, project_level (project, level)->room.map });
    return tune != NO_ID ? tune : project_tune_given (project, (TunePlace){ place.occasion });
}

const Tune *
project_tune_heard (const Project *project, TunePlace place)
{
    Id tune = find_inherited (project, place);

    if (tune == NO_ID && place.occasion == OCCASION_BOSS)
        tune = find_inherited (project, (TunePlace){ OCCASION_PLAY, place.owner });
    return project_find_tune (project, tune);
}

static void
copy_tune (Project *project, Occasion occasion, Id original, Id copy)
{
    const Id tune = project_tune_given (project, (TunePlace){ occasion, original });

    if (tune != NO_ID)
        project_give_tune (project, (TunePlace){ occasion, copy }, tune);
}

void
project_copy_tunes_of_level (Project *project, const Level *original, const Level *copy)
{
    copy_tune (project, OCCASION_PLAY, original->id, copy->id);
    copy_tune (project, OCCASION_BOSS, original->id, copy->id);
    for (guint i = 0; i < MIN (original->objects->len, copy->objects->len); i++)
        copy_tune (project, OCCASION_TRIGGER, ((const Record *) original->objects->pdata[i])->id,
                   ((const Record *) copy->objects->pdata[i])->id);
}

static void
add_places (GArray *places, const Project *project, Id owner, Occasion first)
{
    for (Occasion occasion = first; occasion <= OCCASION_BOSS; occasion++)
        if (!(project->schema->sounds->lacks >> occasion & 1))
            g_array_append_vals (places, &(TunePlace){ occasion, owner }, 1);
}

GArray *
project_list_tune_places (const Project *project)
{
    GArray *places = g_array_new (FALSE, FALSE, sizeof (TunePlace));
    g_autoptr (GPtrArray) maps = project_list_collection (project, &named_maps);

    if (!project->schema->sounds)
        return places;
    add_places (places, project, NO_ID, OCCASION_TITLE);
    for (guint i = 0; i < maps->len; i++)
        add_places (places, project, ((const Record *) maps->pdata[i])->id, OCCASION_PLAY);
    for (guint i = 0; i < project_n_levels (project); i++)
        add_places (places, project, project_level (project, i)->id, OCCASION_PLAY);
    for (guint i = 0; i < project_n_levels (project); i++) {
        const GPtrArray *objects = project_level (project, i)->objects;

        for (guint o = 0; o < objects->len; o++) {
            const Record *object = objects->pdata[o];

            if (object->kind == project->schema->sounds->trigger)
                g_array_append_vals (places, &(TunePlace){ OCCASION_TRIGGER, object->id }, 1);
        }
    }
    return places;
}

static char *
dup_level_name (const Project *project, guint index)
{
    if (*project_level (project, index)->name)
        return g_strdup (project_level (project, index)->name);
    return g_strdup_printf (project->schema->rooms ? _ ("Room %u") : _ ("Level %u"), index + 1);
}

char *
tune_place_dup_name (const Project *project, TunePlace place)
{
    const char *occasion = _ (occasions[place.occasion].name);
    const Record *record;
    g_autofree char *owner = NULL;
    int level;

    if (place.owner == NO_ID)
        return g_strdup (occasion);
    if (!(record = project_find_record (project, place.owner, &level)))
        level = project_find_level (project, place.owner);
    if (level != NO_LEVEL)
        owner = dup_level_name (project, level);
    else
        owner = g_strdup (record ? record_title (record) : "");
    if (place.occasion == OCCASION_PLAY)
        return g_steal_pointer (&owner);
    return g_strdup_printf ("%s · %s", owner,
                            record && level != NO_LEVEL ? record_title (record) : occasion);
}
