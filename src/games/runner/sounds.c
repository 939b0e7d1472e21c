/* What has a sound effect. sounds.json has the effects and the tunes that a new game starts with.
 */
#include "games/engines/sound/sound-table.h"
#include "games/runner/rules.h"
#include "games/runner/runner.h"

#include <glib/gi18n-lib.h>

static const SoundEvent events[] = {
    { "gold", N_ ("Taking gold"), EVENT_SOUND (EVENT_GOLD), SOURCE_SIGNAL },
    { "digging", N_ ("Digging"), EVENT_SOUND (EVENT_DIG), SOURCE_PLAYER },
    { "ladders", N_ ("The exit appears"), EVENT_SOUND (EVENT_LADDERS), SOURCE_BACKGROUND },
    { "shut", N_ ("A hole closes"), EVENT_SOUND (EVENT_HOLE_SHUT), SOURCE_OTHERS },
    { "trapped", N_ ("A guard is trapped"), EVENT_SOUND (EVENT_TRAPPED), SOURCE_OTHERS },
    { "buried", N_ ("A guard is buried"), EVENT_SOUND (EVENT_BURIED), SOURCE_OTHERS },
    { "hatched", N_ ("A guard returns"), EVENT_SOUND (EVENT_RESPAWNED), SOURCE_OTHERS },
    { "footstep", N_ ("Footsteps"), SOUND_FOOTSTEP, SOURCE_PLAYER, .is_5200_only = TRUE },
    { "rung", N_ ("Climbing"), SOUND_RUNG, SOURCE_PLAYER, .is_5200_only = TRUE },
    { "falling", N_ ("Falling"), SOUND_FALLING, SOURCE_PLAYER, .is_5200_only = TRUE },
    { "landing", N_ ("Landing"), SOUND_LANDING, SOURCE_PLAYER, .is_5200_only = TRUE },
    { "bonus", N_ ("Counting the bonus"), SOUND_BONUS, SOURCE_OTHERS, .is_5200_only = TRUE },
    { "death", N_ ("Losing a life"), SOUND_DEATH, SOURCE_PLAYER },
    { "music-on", N_ ("Music switched on"), SOUND_MUSIC_ON, SOURCE_PLAYER, .is_5200_only = TRUE },
};

const SoundList runner_sounds = { "runner/sounds.json", events, G_N_ELEMENTS (events),
                                  .lacks = 1 << OCCASION_READY | 1 << OCCASION_BOSS |
                                           1 << OCCASION_TRIGGER };
