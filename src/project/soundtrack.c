#include "project/soundtrack-private.h"

#include "base/text.h"

Soundtrack *
soundtrack_new (const Schema *schema)
{
    Soundtrack *soundtrack = g_atomic_rc_box_new (Soundtrack);

    *soundtrack = (Soundtrack){
        g_ptr_array_new_with_free_func (g_atomic_rc_box_release),
        g_array_new (FALSE, FALSE, sizeof (GivenTune)),
        g_array_new (FALSE, TRUE, sizeof (SoundEffect)),
    };
    g_array_set_size (soundtrack->effects, schema->sounds ? schema->sounds->n_events : 0);
    return soundtrack;
}

static gpointer
share_tune (gconstpointer tune, gpointer unused)
{
    return g_atomic_rc_box_acquire ((gpointer) tune);
}

Soundtrack *
soundtrack_copy (const Soundtrack *soundtrack)
{
    Soundtrack *copy = g_atomic_rc_box_new (Soundtrack);

    *copy = (Soundtrack){ g_ptr_array_copy (soundtrack->tunes, share_tune, NULL),
                          g_array_copy (soundtrack->given), g_array_copy (soundtrack->effects) };
    return copy;
}

Soundtrack *
soundtrack_ref (const Soundtrack *soundtrack)
{
    return g_atomic_rc_box_acquire ((Soundtrack *) soundtrack);
}

static void
soundtrack_clear (gpointer data)
{
    Soundtrack *soundtrack = data;

    g_ptr_array_unref (soundtrack->tunes);
    g_array_unref (soundtrack->given);
    g_array_unref (soundtrack->effects);
}

void
soundtrack_unref (Soundtrack *soundtrack)
{
    g_atomic_rc_box_release_full (soundtrack, soundtrack_clear);
}

gboolean
soundtrack_tunes_equal (const Soundtrack *a, const Soundtrack *b)
{
    gboolean is_equal = a->tunes->len == b->tunes->len && a->given->len == b->given->len;

    for (guint i = 0; is_equal && i < a->given->len; i++)
        is_equal = memcmp (&g_array_index (a->given, GivenTune, i),
                           &g_array_index (b->given, GivenTune, i), sizeof (GivenTune)) == 0;
    for (guint i = 0; is_equal && i < a->tunes->len; i++)
        is_equal = a->tunes->pdata[i] == b->tunes->pdata[i] ||
                   tune_equal (a->tunes->pdata[i], b->tunes->pdata[i]);
    return is_equal;
}

gboolean
soundtrack_equal (const Soundtrack *a, const Soundtrack *b)
{
    gboolean is_equal = a == b || soundtrack_tunes_equal (a, b);

    for (guint i = 0; is_equal && a != b && i < a->effects->len; i++)
        is_equal = sound_effect_equal (&g_array_index (a->effects, SoundEffect, i),
                                       &g_array_index (b->effects, SoundEffect, i));
    return is_equal;
}

int
soundtrack_find_tune (const Soundtrack *soundtrack, Id id)
{
    for (guint i = 0; i < soundtrack->tunes->len; i++)
        if (((const Tune *) soundtrack->tunes->pdata[i])->id == id)
            return (int) i;
    return -1;
}

void
soundtrack_append_tune (Soundtrack *soundtrack, const Tune *tune)
{
    g_ptr_array_add (soundtrack->tunes, g_atomic_rc_box_dup (sizeof *tune, (Tune *) tune));
}

/* Sets @index to where the place is in `given`, or else to where it belongs. */
static gboolean
find_place (const Soundtrack *soundtrack, TunePlace place, guint *index)
{
    guint limit = soundtrack->given->len;

    for (*index = 0; *index < limit;) {
        const guint middle = (*index + limit) / 2;
        const TunePlace other = g_array_index (soundtrack->given, GivenTune, middle).place;

        if (other.owner == place.owner && other.occasion == place.occasion) {
            *index = middle;
            return TRUE;
        }
        if (other.owner == place.owner ? other.occasion < place.occasion
                                       : other.owner < place.owner)
            *index = middle + 1;
        else
            limit = middle;
    }
    return FALSE;
}

void
soundtrack_give_tune (Soundtrack *soundtrack, TunePlace place, Id tune)
{
    guint index;

    if (find_place (soundtrack, place, &index))
        g_array_remove_index (soundtrack->given, index);
    if (tune != NO_ID && soundtrack->given->len < MAX_GIVEN_TUNES)
        g_array_insert_vals (soundtrack->given, index, &(GivenTune){ place, tune }, 1);
}

static Soundtrack *
edit (Project *project)
{
    g_autoptr (Soundtrack) shared = project->soundtrack;

    return project->soundtrack = soundtrack_copy (shared);
}

guint
project_n_tunes (const Project *project)
{
    return project->soundtrack->tunes->len;
}

const Tune *
project_tune (const Project *project, guint index)
{
    g_assert (index < project_n_tunes (project));
    return project->soundtrack->tunes->pdata[index];
}

const Tune *
project_find_tune (const Project *project, Id id)
{
    const int index = soundtrack_find_tune (project->soundtrack, id);

    return index < 0 ? NULL : project_tune (project, index);
}

const Tune *
project_find_tune_named (const Project *project, const char *name)
{
    for (guint i = 0; i < project_n_tunes (project); i++)
        if (text_equal_ignoring_case (project_tune (project, i)->name, name))
            return project_tune (project, i);
    return NULL;
}

Id
project_add_tune (Project *project, const Tune *tune)
{
    g_autofree Tune *added = g_memdup2 (tune, sizeof *tune);
    g_autofree char *stem =
        g_utf8_substring (tune->name, 0, g_utf8_strlen (tune->name, TUNE_NAME_SIZE - sizeof " 99"));

    if (project_n_tunes (project) == PROJECT_MAX_TUNES)
        return NO_ID;
    added->id = id_new_random ();
    for (guint number = 2; project_find_tune_named (project, added->name); number++)
        g_snprintf (added->name, sizeof added->name, "%s %u", stem, number);
    soundtrack_append_tune (edit (project), added);
    return added->id;
}

void
project_set_tune (Project *project, const Tune *tune)
{
    const int index = soundtrack_find_tune (project->soundtrack, tune->id);
    GPtrArray *tunes = edit (project)->tunes;
    gpointer copy = g_atomic_rc_box_dup (sizeof *tune, (Tune *) tune);

    g_assert (index >= 0);
    g_atomic_rc_box_release (tunes->pdata[index]);
    tunes->pdata[index] = copy;
}

void
project_remove_tune (Project *project, Id id)
{
    Soundtrack *soundtrack = edit (project);

    g_ptr_array_remove_index (soundtrack->tunes, soundtrack_find_tune (soundtrack, id));
    for (guint i = soundtrack->given->len; i-- > 0;)
        if (g_array_index (soundtrack->given, GivenTune, i).tune == id)
            g_array_remove_index (soundtrack->given, i);
}

Id
project_tune_given (const Project *project, TunePlace place)
{
    guint index;

    return find_place (project->soundtrack, place, &index)
               ? g_array_index (project->soundtrack->given, GivenTune, index).tune
               : NO_ID;
}

void
project_give_tune (Project *project, TunePlace place, Id tune)
{
    soundtrack_give_tune (edit (project), place, tune);
}

const Tune *
schema_default_tune (const Schema *schema, Occasion occasion)
{
    const Project usual = { .soundtrack = (Soundtrack *) schema_default_soundtrack (schema) };

    return project_find_tune (&usual, project_tune_given (&usual, (TunePlace){ occasion }));
}

const SoundEffect *
project_effect (const Project *project, guint event)
{
    g_assert (event < project->soundtrack->effects->len);
    return &g_array_index (project->soundtrack->effects, SoundEffect, event);
}

void
project_set_effect (Project *project, guint event, const SoundEffect *effect)
{
    const SoundEffect copy = *effect;

    g_array_index (edit (project)->effects, SoundEffect, event) = copy;
}

SoundEffect
schema_default_effect (const Schema *schema, guint event)
{
    return g_array_index (schema_default_soundtrack (schema)->effects, SoundEffect, event);
}
