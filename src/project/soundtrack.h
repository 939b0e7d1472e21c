/* A project's tunes, the places where they play, and its sound effects. A new project has its
 * game's own. Snapshots share a Soundtrack, so it is changed only through these functions, each of
 * which makes pointers to tunes and effects stale. */
#pragma once

#include "machines/sound-numbers.h"
#include "project/project.h"
#include "project/sound-effect.h"
#include "project/tune.h"

#define PROJECT_MAX_TUNES 64

/* Whose sound an effect is. That decides its channel, where it cuts off any other effect. */
typedef enum {
    SOURCE_PLAYER,
    SOURCE_OTHERS,
    SOURCE_SIGNAL, /* such as a checkpoint's */
    SOURCE_BACKGROUND,
    N_SOURCES
} SoundSource;

/* Something in a game that has a sound effect. */
typedef struct {
    const char *key;
    const char *name; /* marked for translation */
    guint number;     /* by which an engine asks for it: machines/sound-numbers.h */
    SoundSource source;
    gboolean is_5200_only;
    gboolean (*can_happen) (const Project *project); /* or NULL if it always can */
} SoundEvent;

typedef enum {
    OCCASION_TITLE,
    OCCASION_READY, /* before a life */
    OCCASION_WIN,   /* of a level */
    OCCASION_ENDING,
    OCCASION_GAME_OVER,
    OCCASION_PLAY,
    OCCASION_BOSS,
    OCCASION_TRIGGER,
    N_OCCASIONS
} Occasion;

struct SoundList {
    const char *defaults; /* a resource, written like a project's "sound" */
    const SoundEvent *events;
    guint n_events;
    guint lacks;               /* a bit for each Occasion that the game never has */
    const RecordKind *trigger; /* the type of placed object that can play a tune, or NULL */
};

/* Where a tune plays. For OCCASION_PLAY and OCCASION_BOSS, the owner is a level, a named map, or
 * NO_ID for the whole game. For OCCASION_TRIGGER it is the trigger. Otherwise it is NO_ID. */
typedef struct {
    Occasion occasion;
    Id owner;
} TunePlace;

/* In place of a tune's id, for a place that is not to have its map's or its game's tune. */
#define SILENCE G_MAXUINT32

guint project_n_tunes (const Project *project);
const Tune *project_tune (const Project *project, guint index);

/* Each gives NULL if there is none. Letter case does not matter. */
const Tune *project_find_tune (const Project *project, Id id);
const Tune *project_find_tune_named (const Project *project, const char *name);

/* Adds a copy with a new id, which it returns; or NO_ID at PROJECT_MAX_TUNES. A name that another
 * tune has is numbered. */
Id project_add_tune (Project *project, const Tune *tune);

/* Replaces the tune that has @tune's id with a copy. */
void project_set_tune (Project *project, const Tune *tune);

/* The places where it played are left with no tune of their own. */
void project_remove_tune (Project *project, Id id);

/* The place's own tune: an id, SILENCE, or NO_ID for none. */
Id project_tune_given (const Project *project, TunePlace place);
void project_give_tune (Project *project, TunePlace place, Id tune);

/* For a copy of a level: gives it and its triggers the tunes of the original and its own. */
void project_copy_tunes_of_level (Project *project, const Level *original, const Level *copy);

/* What is heard there, or NULL. A level falls back on its map, and that on the game. Where no boss
 * tune is given, the level's tune goes on. */
const Tune *project_tune_heard (const Project *project, TunePlace place);

/* Every TunePlace: the whole game's, and then each map's, level's and trigger's. */
GArray *project_list_tune_places (const Project *project);
char *tune_place_dup_name (const Project *project, TunePlace place);

/* The whole game's tune for @occasion in a new project, or NULL. */
const Tune *schema_default_tune (const Schema *schema, Occasion occasion);

/* "title", "ready", "win", "ending", "game-over", "play", "boss" or "trigger". */
const char *occasion_key (Occasion occasion);

/* @event is an index into the `events` of the schema's `sounds`. */
const SoundEffect *project_effect (const Project *project, guint event);
void project_set_effect (Project *project, guint event, const SoundEffect *effect);
SoundEffect schema_default_effect (const Schema *schema, guint event);
