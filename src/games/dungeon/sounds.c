/* What has a sound effect. sounds.json has the effects and the tunes that a new game starts with.
 */
#include "games/dungeon/adventure/things.h"
#include "games/dungeon/dungeon.h"
#include "games/dungeon/rules.h"
#include "games/engines/sound/sound-table.h"

#include <glib/gi18n-lib.h>

static const SoundEvent events[] = {
    { "swing", N_ ("Swing"), EVENT_SOUND (DUNGEON_EVENT_SWING), SOURCE_PLAYER },
    { "hit", N_ ("Hit"), EVENT_SOUND (DUNGEON_EVENT_HIT), SOURCE_OTHERS },
    { "kill", N_ ("Explosion"), EVENT_SOUND (DUNGEON_EVENT_KILL), SOURCE_OTHERS },
    { "hurt", N_ ("Wound"), EVENT_SOUND (DUNGEON_EVENT_HURT), SOURCE_PLAYER },
    { "item", N_ ("Pick-up"), EVENT_SOUND (DUNGEON_EVENT_ITEM), SOURCE_PLAYER },
    { "missile", N_ ("Shot"), EVENT_SOUND (DUNGEON_EVENT_MISSILE), SOURCE_OTHERS },
    { "doors", N_ ("Doors"), EVENT_SOUND (DUNGEON_EVENT_DOORS), SOURCE_OTHERS },
    { "footsteps", N_ ("Footsteps"), EVENT_SOUND (DUNGEON_EVENT_ROOM), SOURCE_PLAYER },
    { "secret", N_ ("Secret"), SOUND_SECRET, SOURCE_SIGNAL },
    { "death", N_ ("Losing a life"), SOUND_DEATH, SOURCE_PLAYER },
    { "music-on", N_ ("Music switched on"), SOUND_MUSIC_ON, SOURCE_PLAYER, .is_5200_only = TRUE },
};

const SoundList dungeon_sounds = { "dungeon/sounds.json", events, G_N_ELEMENTS (events),
                                   .trigger = &trigger_kind };
