/* Gathers the sounds that a game plays, for an engine to ask for by number. */
#pragma once

#include "games/engines/engine.h"
#include "games/engines/sound/chips.h"
#include "project/soundtrack.h"

/* The number of the sound for @event, which is one bit. */
#define EVENT_SOUND(event)                                                                         \
    (FIRST_EVENT_SOUND + ((event) > 1) + ((event) > 2) + ((event) > 4) + ((event) > 8) +           \
     ((event) > 16) + ((event) > 32) + ((event) > 64))

typedef struct {
    guint16 sounds;
    guint16 level_tunes; /* 0 if no level has a tune */
} SoundTables;

/* Appends the tables and their sounds to @code, which is at @origin. */
SoundTables sound_tables_append (SoundChip chip, const Project *project,
                                 const EngineOptions *options, guint16 origin, GByteArray *code);

/* Whether any of the levels has a tune on that chip. */
gboolean sound_tables_have_level_tunes (SoundChip chip, const Project *project,
                                        const EngineOptions *options);

/* The number of the trigger's tune, or 0. */
guint sound_number_of_trigger (const Project *project, Id trigger);

/* The part of a cartridge that plays those tunes. */
extern const PartKind level_tunes_part;
