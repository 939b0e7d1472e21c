/* What has a sound effect. sounds.json has the effects and the tunes that a new game starts with.
 */
#include "games/engines/sound/sound-table.h"
#include "games/scroller/enemy-types.h"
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
    { "pickup", N_ ("Pick-up"), SOUND_PICKUP, SOURCE_SIGNAL, .can_happen = scroller_is_deep },
    { "life", N_ ("An extra life"), EVENT_SOUND (SCROLLER_EVENT_LIFE), SOURCE_SIGNAL,
      .can_happen = scroller_is_deep },
    { "shield-lost", N_ ("Losing the shield"), SOUND_SHIELD_LOST, SOURCE_SIGNAL,
      .can_happen = scroller_is_deep },
    { "bomb", N_ ("A bomb falls"), SOUND_BOMB, SOURCE_BACKGROUND, .can_happen = scroller_is_deep },
    { "blast", N_ ("A bomb lands"), SOUND_BLAST, SOURCE_OTHERS, .can_happen = scroller_is_deep },
    { "break", N_ ("A tile breaks"), SOUND_BREAK, SOURCE_OTHERS, .can_happen = scroller_is_deep },
    { "boss-hit", N_ ("Hitting a boss"), SOUND_BOSS_HIT, SOURCE_OTHERS,
      .can_happen = scroller_is_deep },
    { "clink", N_ ("Hitting armour"), SOUND_CLINK, SOURCE_OTHERS, .can_happen = scroller_is_deep },
    { "death", N_ ("Losing a life"), SOUND_DEATH, SOURCE_OTHERS },
    { "music-on", N_ ("Music switched on"), SOUND_MUSIC_ON, SOURCE_PLAYER, .is_5200_only = TRUE },
};

const SoundList scroller_sounds = { "scroller/sounds.json", events, G_N_ELEMENTS (events),
                                    .lacks = 1 << OCCASION_TRIGGER };
