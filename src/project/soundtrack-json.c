#include "project/soundtrack-json.h"

#include "base/error.h"
#include "base/resource.h"
#include "project/records.h"
#include "project/refusals.h"
#include "project/soundtrack-private.h"
#include "project/tune-json.h"

#include <glib/gi18n-lib.h>

#define SILENCE_KEY "silence"

/* A missing id, or one that an earlier tune has, is replaced deterministically. */
static gboolean
read_tunes (Soundtrack *soundtrack, json_object *sound, GError **error)
{
    g_autoptr (json_object) list = json_take (sound, "tunes", json_type_array, error);
    g_autofree Tune *tune = g_new (Tune, 1);

    if (!list)
        return FALSE;
    if (json_object_array_length (list) > PROJECT_MAX_TUNES)
        return refuse_long_list (PROJECT_MAX_TUNES, error);
    g_ptr_array_set_size (soundtrack->tunes, 0);
    g_array_set_size (soundtrack->given, 0);
    for (gsize i = 0; i < json_object_array_length (list); i++) {
        if (!tune_read_json (tune, json_object_array_get_idx (list, i), error))
            return FALSE;
        while (tune->id == NO_ID || soundtrack_find_tune (soundtrack, tune->id) >= 0)
            tune->id = id_derive (g_str_hash (tune->name) + i, tune->id);
        soundtrack_append_tune (soundtrack, tune);
    }
    return TRUE;
}

/* @key is an occasion, and then a space and the owner's id if it has one. */
static gboolean
parse_place (const SoundList *list, const char *key, TunePlace *place)
{
    g_auto (GStrv) words = g_strsplit (key, " ", 2);

    *place = (TunePlace){ 0 };
    while (place->occasion < N_OCCASIONS && g_strcmp0 (*words, occasion_key (place->occasion)) != 0)
        place->occasion++;
    if (place->occasion == N_OCCASIONS || list->lacks >> place->occasion & 1)
        return FALSE;
    if (!words[1])
        return place->occasion != OCCASION_TRIGGER;
    place->owner = id_parse (words[1]);
    return place->owner != NO_ID && place->occasion >= OCCASION_PLAY;
}

static gboolean
read_places (Soundtrack *soundtrack, const SoundList *list, json_object *sound, GError **error)
{
    g_autoptr (json_object) places = json_take (sound, "plays", json_type_object, error);
    struct json_object_iter member;

    if (!places)
        return FALSE;
    if (json_object_object_length (places) > MAX_GIVEN_TUNES)
        return refuse_long_list (MAX_GIVEN_TUNES, error);
    g_array_set_size (soundtrack->given, 0);
    json_object_object_foreachC (places, member)
    {
        g_autofree char *key = g_utf8_make_valid (member.key, -1);
        const char *text = json_object_get_string (member.val);
        TunePlace place;
        Id tune;

        if (!json_expect (member.val, key, json_type_string, error))
            return FALSE;
        if (!parse_place (list, key, &place))
            return refuse_unknown_word (key, error);
        tune = g_str_equal (text, SILENCE_KEY) ? SILENCE : id_parse (text);
        if (tune != SILENCE && soundtrack_find_tune (soundtrack, tune) < 0)
            return fail (error, TILESPOOL_ERROR_INPUT,
                         _ ("No tune has the id “%s”, as can happen in a merge. Correct or remove "
                            "“%s”"),
                         text, key);
        soundtrack_give_tune (soundtrack, place, tune);
    }
    return TRUE;
}

static gboolean
read_slider (const SliderKind *kind, int *value, json_object *object, GError **error)
{
    g_autoptr (json_object) number = json_take (object, kind->key, json_type_int, error);

    if (!number)
        return FALSE;
    *value = json_object_get_int (number);
    return (*value >= -kind->most && *value <= kind->most) ||
           fail (error, TILESPOOL_ERROR_INPUT, _ ("“%s” must be from %d to %d"), kind->key,
                 -kind->most, kind->most);
}

static gboolean
read_effect (SoundEffect *effect, const char *key, json_object *effects, GError **error)
{
    g_autoptr (json_object) object = json_take (effects, key, json_type_object, error);
    g_autoptr (json_object) steps =
        object ? json_take (object, "steps", json_type_string, error) : NULL;

    if (!steps || !sound_effect_parse (effect, json_object_get_string (steps), error))
        return FALSE;
    for (Slider slider = 0; slider < N_SLIDERS; slider++)
        if (json_object_object_get_ex (object, slider_kinds[slider].key, NULL) &&
            !read_slider (&slider_kinds[slider], &effect->sliders[slider], object, error))
            return FALSE;
    return json_expect_all_taken (object, error);
}

static gboolean
read_effects (Soundtrack *soundtrack, const SoundList *list, json_object *sound, GError **error)
{
    g_autoptr (json_object) effects = json_take (sound, "effects", json_type_object, error);

    for (guint i = 0; effects && i < list->n_events; i++)
        if (json_object_object_get_ex (effects, list->events[i].key, NULL) &&
            !read_effect (&g_array_index (soundtrack->effects, SoundEffect, i), list->events[i].key,
                          effects, error))
            return FALSE;
    return effects && json_expect_all_taken (effects, error);
}

static gboolean
read_soundtrack (Soundtrack *soundtrack, const SoundList *list, json_object *sound, GError **error)
{
    return (!json_object_object_get_ex (sound, "tunes", NULL) ||
            read_tunes (soundtrack, sound, error)) &&
           (!json_object_object_get_ex (sound, "plays", NULL) ||
            read_places (soundtrack, list, sound, error)) &&
           (!json_object_object_get_ex (sound, "effects", NULL) ||
            read_effects (soundtrack, list, sound, error)) &&
           json_expect_all_taken (sound, error);
}

static Soundtrack *
load_default (const Schema *schema)
{
    Soundtrack *soundtrack = soundtrack_new (schema);

    if (schema->sounds) {
        g_autoptr (GBytes) bytes = resource_bytes (schema->sounds->defaults);
        g_autoptr (GError) error = NULL;
        g_autoptr (json_object) sound = json_from_bytes (bytes, &error);

        if (sound)
            read_soundtrack (soundtrack, schema->sounds, sound, &error);
        g_assert_no_error (error);
    }
    return soundtrack;
}

const Soundtrack *
schema_default_soundtrack (const Schema *schema)
{
    static GMutex mutex;
    static GHashTable *loaded;
    Soundtrack *soundtrack;

    g_mutex_lock (&mutex);
    if (!loaded)
        loaded = g_hash_table_new (NULL, NULL);
    if (!(soundtrack = g_hash_table_lookup (loaded, schema->sounds))) {
        soundtrack = load_default (schema);
        g_hash_table_insert (loaded, (gpointer) schema->sounds, soundtrack);
    }
    g_mutex_unlock (&mutex);
    return soundtrack;
}

gboolean
project_read_soundtrack (Project *project, json_object *root, GError **error)
{
    g_autoptr (json_object) sound = NULL;

    if (!project->schema->sounds || !json_object_object_get_ex (root, "sound", NULL))
        return TRUE;
    soundtrack_unref (project->soundtrack);
    project->soundtrack = soundtrack_copy (schema_default_soundtrack (project->schema));
    return (sound = json_take (root, "sound", json_type_object, error)) &&
           read_soundtrack (project->soundtrack, project->schema->sounds, sound, error);
}

/* What has been deleted is left out, unless this is a project's settings without its levels. */
static json_object *
places_to_json (const Project *project)
{
    g_autoptr (GHashTable) owners = project_index_ids (project);
    const GArray *given = project->soundtrack->given;
    json_object *places = json_object_new_object ();

    for (guint i = 0; i < given->len; i++) {
        const GivenTune *entry = &g_array_index (given, GivenTune, i);
        const Id owner = entry->place.owner;
        const IdText owner_text = id_to_text (owner), tune_text = id_to_text (entry->tune);
        g_autofree char *key = g_strjoin (" ", occasion_key (entry->place.occasion),
                                          owner != NO_ID ? owner_text.text : NULL, NULL);

        if (owner == NO_ID || project_n_levels (project) == 0 ||
            g_hash_table_contains (owners, GUINT_TO_POINTER (owner)))
            json_object_object_add (
                places, key,
                json_object_new_string (entry->tune == SILENCE ? SILENCE_KEY : tune_text.text));
    }
    return places;
}

static json_object *
effect_to_json (const SoundEffect *effect)
{
    json_object *object = json_object_new_object ();
    g_autofree char *steps = sound_effect_dup_steps (effect);

    json_object_object_add (object, "steps", json_object_new_string (steps));
    for (Slider slider = 0; slider < N_SLIDERS; slider++)
        if (effect->sliders[slider])
            json_object_object_add (object, slider_kinds[slider].key,
                                    json_object_new_int (effect->sliders[slider]));
    return object;
}

void
project_write_soundtrack (const Project *project, json_object *root)
{
    g_autoptr (json_object) sound = json_object_new_object ();
    g_autoptr (json_object) effects = json_object_new_object ();

    if (!soundtrack_tunes_equal (project->soundtrack,
                                 schema_default_soundtrack (project->schema))) {
        json_object *tunes = json_object_new_array ();

        for (guint i = 0; i < project_n_tunes (project); i++)
            json_object_array_add (tunes, tune_to_json (project_tune (project, i)));
        json_object_object_add (sound, "tunes", tunes);
        json_object_object_add (sound, "plays", places_to_json (project));
    }
    for (guint i = 0; i < project->soundtrack->effects->len; i++) {
        const SoundEffect usual = schema_default_effect (project->schema, i);

        if (!sound_effect_equal (project_effect (project, i), &usual))
            json_object_object_add (effects, project->schema->sounds->events[i].key,
                                    effect_to_json (project_effect (project, i)));
    }
    if (json_object_object_length (effects) > 0)
        json_object_object_add (sound, "effects", g_steal_pointer (&effects));
    if (json_object_object_length (sound) > 0)
        json_object_object_add (root, "sound", g_steal_pointer (&sound));
}
