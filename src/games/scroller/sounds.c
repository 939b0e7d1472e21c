/* What has a sound effect. sounds.json has the effects and the tunes that a new game starts with.
 */
#include "games/engines/sound/sound-table.h"
#include "games/scroller/rules.h"
#include "games/scroller/scroller.h"

#include <glib/gi18n-lib.h>

static const SoundEvent events[] = {
    { "shot", N_ ("Shot"), EVENT_SOUND (SCROLLER_EVENT_SHOT), SOURCE_PLAYER },
    { "hit", N_ ("Hit"), EVENT_SOUND (SCROLLER_EVENT_HIT), SOURCE_OTHERS },
    { "kill", N_ ("Explosion"), EVENT_SOUND (SCROLLER_EVENT_KILL), SOURCE_OTHERS },
    { "bullet", N_ ("An enemy fires"), EVENT_SOUND (SCROLLER_EVENT_BULLET), SOURCE_BACKGROUND },
    { "checkpoint", N_ ("Checkpoint"), EVENT_SOUND (SCROLLER_EVENT_CHECKPOINT), SOURCE_SIGNAL },
    { "siren", N_ ("A boss arrives"), EVENT_SOUND (SCROLLER_EVENT_BOSS), SOURCE_SIGNAL },
    { "death", N_ ("Losing a life"), SOUND_DEATH, SOURCE_OTHERS },
    { "music-on", N_ ("Music switched on"), SOUND_MUSIC_ON, SOURCE_PLAYER, .is_5200_only = TRUE },
};

const SoundList scroller_sounds = { "scroller/sounds.json", events, G_N_ELEMENTS (events),
                                    .lacks = 1 << OCCASION_TRIGGER };
