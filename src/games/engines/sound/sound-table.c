#include "games/engines/sound/sound-table.h"

#include "base/bytes.h"
#include "games/engines/sound/packing.h"
#include "project/records.h"

#define MAX_SOUNDS 128

/* What each number plays. */
typedef struct {
    SoundChip chip;
    guint n_sounds;
    const Tune *tunes[MAX_SOUNDS];
    gboolean is_jingle[MAX_SOUNDS]; /* the level's tune waits for it, so it must not loop */
} Numbering;

static const Tune *
level_tune (const Project *project, const EngineOptions *options, guint position, Occasion occasion)
{
    const Level *level = project_level (project, playlist_get (options->levels, position));

    return project_tune_heard (project, (TunePlace){ occasion, level->id });
}

/* Whether the designer has chosen or changed any tune that is heard during play. */
static gboolean
has_own_level_tunes (const Project *project, const EngineOptions *options)
{
    for (guint i = 0; i < options->levels->len; i++) {
        for (Occasion occasion = OCCASION_PLAY; occasion <= OCCASION_BOSS; occasion++) {
            const Tune *tune = level_tune (project, options, i, occasion);
            const Tune *usual = schema_default_tune (project->schema, occasion);

            if (tune && (!usual || !tune_equal (tune, usual)))
                return TRUE;
        }
    }
    return FALSE;
}

/* The tunes that a new game has for play are left off a ZX81's tape, where room is scarce. */
gboolean
sound_tables_have_level_tunes (SoundChip chip, const Project *project, const EngineOptions *options)
{
    if (chip == CHIP_AY)
        return has_own_level_tunes (project, options);
    for (guint i = 0; i < options->levels->len; i++)
        if (level_tune (project, options, i, OCCASION_PLAY) ||
            level_tune (project, options, i, OCCASION_BOSS))
            return TRUE;
    return FALSE;
}

static gboolean
needs_level_tunes (const Project *project, const EngineOptions *options)
{
    return sound_tables_have_level_tunes (CHIP_POKEY, project, options);
}

const PartKind level_tunes_part = { "level-tunes", needs_level_tunes };

static gboolean
can_happen (const Project *project, const SoundEvent *event)
{
    return !event->can_happen || event->can_happen (project);
}

static guint
count_fixed_numbers (const Project *project)
{
    const SoundList *list = project->schema->sounds;
    guint count = FIRST_OWN_SOUND;

    for (guint i = list->n_events; i-- > 0;)
        if (list->events[i].number >= count && can_happen (project, &list->events[i]))
            count = list->events[i].number + 1;
    return count;
}

/* Each tune has one number, and so has silence. */
static guint
number_tune (Numbering *numbering, guint first, const Tune *tune)
{
    guint number = first;

    while (number < numbering->n_sounds && numbering->tunes[number] != tune)
        number++;
    numbering->tunes[number] = tune;
    numbering->n_sounds = MAX (numbering->n_sounds, number + 1);
    return number;
}

/* These come first, so that the rules can know them without the linker. Returns @wanted's. */
static guint
number_triggers (Numbering *numbering, const Project *project, Id wanted)
{
    const guint first = count_fixed_numbers (project);
    guint found = 0;

    numbering->n_sounds = first;
    for (guint i = 0; project->schema->sounds->trigger && i < project_n_levels (project); i++) {
        const GPtrArray *objects = project_level (project, i)->objects;

        for (guint o = 0; o < objects->len; o++) {
            const Id id = ((const Record *) objects->pdata[o])->id;
            const Tune *tune = project_tune_heard (project, (TunePlace){ OCCASION_TRIGGER, id });
            const guint number = tune ? number_tune (numbering, first, tune) : 0;

            found = id == wanted ? number : found;
        }
    }
    return found;
}

guint
sound_number_of_trigger (const Project *project, Id trigger)
{
    if (!project_tune_heard (project, (TunePlace){ OCCASION_TRIGGER, trigger }))
        return 0;
    return number_triggers (&(Numbering){ 0 }, project, trigger);
}

/* An engine knows a room by its position, and a level by the number that it shows. */
static guint
level_key (SoundChip chip, const Project *project, const EngineOptions *options, guint position)
{
    guint number = options->first_level_number + position, digits = 0;

    if (project->schema->rooms || position == 0)
        return position;
    if (chip == CHIP_POKEY)
        return number;
    for (guint shift = 0; number > 0; number /= 10, shift += 4)
        digits |= number % 10 << shift;
    return digits;
}

/* An entry for each run of levels that have the same tunes, from the last. */
static void
append_level_tunes (Numbering *numbering, const Project *project, const EngineOptions *options,
                    GByteArray *code)
{
    const guint first = count_fixed_numbers (project);

    for (guint i = options->levels->len; i-- > 0;) {
        const Tune *play = level_tune (project, options, i, OCCASION_PLAY);
        const Tune *boss = level_tune (project, options, i, OCCASION_BOSS);

        if (i > 0 && play == level_tune (project, options, i - 1, OCCASION_PLAY) &&
            boss == level_tune (project, options, i - 1, OCCASION_BOSS))
            continue;
        append_word (code, level_key (numbering->chip, project, options, i));
        append_byte (code, number_tune (numbering, first, play));
        append_byte (code, number_tune (numbering, first, boss));
    }
}

/* With music of the designer's own, effects leave the melody alone, and the channel that keeps it
 * in tune. Otherwise each source has a channel to itself, as far as the chip has them. */
static guint
choose_channel (SoundChip chip, SoundSource source, gboolean spares_melody)
{
    static const guint usual[N_CHIPS][N_SOURCES] = {
        [CHIP_POKEY] = { SPARE_CHANNEL, VOICE_HARMONY, VOICE_MELODY, VOICE_BASS },
        [CHIP_AY] = { VOICE_HARMONY, VOICE_BASS, VOICE_MELODY, VOICE_BASS },
    };

    if (spares_melody)
        return source == SOURCE_PLAYER || source == SOURCE_BACKGROUND ? VOICE_HARMONY : VOICE_BASS;
    return usual[chip][source];
}

static void
append_effects (SoundChip chip, const Project *project, const EngineOptions *options,
                guint16 origin, GByteArray *code, guint16 *addresses)
{
    const SoundList *list = project->schema->sounds;
    const gboolean spares_melody = has_own_level_tunes (project, options);

    for (guint i = 0; i < list->n_events; i++) {
        const SoundEvent *event = &list->events[i];

        if (project_effect (project, i)->n_steps > 0 &&
            (chip == CHIP_POKEY || !event->is_5200_only) && can_happen (project, event))
            addresses[event->number] =
                effect_pack (chip, project_effect (project, i),
                             choose_channel (chip, event->source, spares_melody), origin, code);
    }
}

static gboolean
is_cut_short (const Numbering *numbering, guint number)
{
    return numbering->is_jingle[number] && numbering->tunes[number]->loop != TUNE_PLAYS_ONCE;
}

static guint16
append_tune (const Numbering *numbering, guint number, const guint16 *addresses, guint16 origin,
             GByteArray *code)
{
    g_autofree Tune *tune = g_memdup2 (numbering->tunes[number], sizeof (Tune));

    for (guint other = 0; other < number; other++)
        if (numbering->tunes[other] == numbering->tunes[number] &&
            is_cut_short (numbering, other) == is_cut_short (numbering, number))
            return addresses[other];
    if (is_cut_short (numbering, number))
        tune->loop = TUNE_PLAYS_ONCE;
    return tune_pack (numbering->chip, tune, 0, origin, code);
}

SoundTables
sound_tables_append (SoundChip chip, const Project *project, const EngineOptions *options,
                     guint16 origin, GByteArray *code)
{
    static const guint8 numbers[] = {
        [OCCASION_TITLE] = SOUND_TITLE,
        [OCCASION_READY] = SOUND_READY,
        [OCCASION_WIN] = SOUND_WIN,
        [OCCASION_ENDING] = SOUND_ENDING,
        [OCCASION_GAME_OVER] = SOUND_GAME_OVER,
    };
    Numbering numbering = { chip, .is_jingle = { [SOUND_READY] = TRUE, [SOUND_WIN] = TRUE } };
    guint16 addresses[MAX_SOUNDS] = { 0 };
    SoundTables tables = { 0 };

    for (Occasion occasion = 0; occasion < G_N_ELEMENTS (numbers); occasion++)
        numbering.tunes[numbers[occasion]] = project_tune_heard (project, (TunePlace){ occasion });
    number_triggers (&numbering, project, NO_ID);
    if (sound_tables_have_level_tunes (chip, project, options)) {
        tables.level_tunes = origin + code->len;
        append_level_tunes (&numbering, project, options, code);
    }
    append_effects (chip, project, options, origin, code, addresses);
    for (guint number = 0; number < numbering.n_sounds; number++)
        if (numbering.tunes[number])
            addresses[number] = append_tune (&numbering, number, addresses, origin, code);
    tables.sounds = origin + code->len;
    for (guint number = 0; number < numbering.n_sounds; number++)
        append_word (code, addresses[number]);
    return tables;
}
