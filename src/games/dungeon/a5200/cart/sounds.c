/* SPDX-License-Identifier: MIT-0 */
#include "cart.h"
#include "machines/a5200/runtime/notes.h"

/* Under the sounds of play. */
#define SOFT(beats, pitch) FADE (2 * BEAT * (beats), pitch, 0, TIMBRE_PURE, 5)
#define DRONE(beats, pitch) SOUND_STEP (2 * BEAT * (beats), pitch, 0, TIMBRE_PURE, 1)

/* clang-format off */
static const uint8_t title_melody[] = {
    CHANNEL_MELODY,
    NOTE (2, E4), NOTE (2, B4), NOTE (3, B4), NOTE (1, A4), NOTE (2, G4), NOTE (2, C5),
    NOTE (4, B4), NOTE (2, A4), NOTE (1, B4), NOTE (1, C5), NOTE (2, E5), NOTE (2, D5),
    NOTE (2, B4), NOTE (1, G4), NOTE (1, A4), NOTE (4, B4),
    NOTE (2, E5), NOTE (2, G5), NOTE (3, F5), NOTE (1, E5), NOTE (2, D5), NOTE (2, F5),
    NOTE (4, E5), SOUND_END
};
static const uint8_t title_bass[] = {
    CHANNEL_BASS,
    BASS (4, E3), BASS (4, B3), BASS (4, E3), BASS (4, G3), BASS (4, A3), BASS (4, F3),
    BASS (4, G3), BASS (4, B3), BASS (4, C4), BASS (4, A3), BASS (4, D3), BASS (4, E3), SOUND_END
};
static const uint8_t wandering_melody[] = {
    CHANNEL_MELODY,
    SOFT (1, E4), SOFT (1, B4), SOFT (2, G4), SOFT (1, E4), SOFT (1, B4), SOFT (2, C5),
    SOFT (1, F4), SOFT (1, C5), SOFT (2, A4), SOFT (1, G4), SOFT (1, F4), SOFT (2, E4),
    SOFT (1, A4), SOFT (1, E5), SOFT (2, C5), SOFT (1, G4), SOFT (1, D5), SOFT (2, B4),
    SOFT (1, A4), SOFT (1, F4), SOFT (1, D4), SOFT (1, F4), SOFT (4, E4), SOUND_END
};
static const uint8_t wandering_bass[] = {
    CHANNEL_BASS,
    DRONE (4, E3), DRONE (4, E3), DRONE (4, F3), DRONE (4, E3),
    DRONE (4, A3), DRONE (4, G3), DRONE (4, D3), DRONE (3, E3), SOUND_END
};
static const uint8_t lair_melody[] = {
    CHANNEL_MELODY,
    NOTE (1, E4), NOTE (1, F4), NOTE (1, E4), NOTE (3, B4), NOTE (1, E4), NOTE (1, F4),
    NOTE (1, E4), NOTE (3, C5), NOTE (1, B4), NOTE (1, F4), NOTE (2, D4), SOUND_END
};
static const uint8_t lair_bass[] = {
    CHANNEL_BASS,
    BASS (3, E3), BASS (3, E3), BASS (3, F3), BASS (3, F3), BASS (2, D3), BASS (2, F3), SOUND_END
};
static const uint8_t ready_melody[] = {
    CHANNEL_MELODY, NOTE (1, E4), NOTE (1, G4), NOTE (1, A4), NOTE (3, B4), SOUND_END
};
static const uint8_t win_melody[] = {
    CHANNEL_MELODY,
    NOTE (2, E4), NOTE (1, G4), NOTE (1, C5), NOTE (2, A4), NOTE (1, C5), NOTE (1, F5),
    NOTE (1, D5), NOTE (1, E5), NOTE (2, F5), NOTE (6, G5), SOUND_END
};
static const uint8_t win_bass[] = {
    CHANNEL_BASS, BASS (4, C4), BASS (4, F3), BASS (4, D3), BASS (6, G3), SOUND_END
};
static const uint8_t ending_melody[] = {
    CHANNEL_MELODY,
    NOTE (2, G4), NOTE (2, D5), NOTE (3, D5), NOTE (1, C5), NOTE (2, B4), NOTE (2, E5),
    NOTE (4, D5), NOTE (2, C5), NOTE (1, D5), NOTE (1, E5), NOTE (2, A5), NOTE (2, F5),
    NOTE (2, D5), NOTE (1, B4), NOTE (1, C5), NOTE (4, D5),
    NOTE (2, E5), NOTE (2, G5), NOTE (3, A5), NOTE (1, E5), NOTE (2, F5), NOTE (2, A5),
    NOTE (4, G5), SOUND_END
};
static const uint8_t game_over_melody[] = {
    CHANNEL_MELODY,
    NOTE (3, B4), NOTE (1, C5), NOTE (2, A4), NOTE (2, G4), NOTE (4, F4), NOTE (4, E4), SOUND_END
};
static const uint8_t game_over_bass[] = {
    CHANNEL_BASS, BASS (4, G3), BASS (4, C4), BASS (4, D3), BASS (4, E3), SOUND_END
};
static const uint8_t item[] = {
    CHANNEL_PLAYER, CHIME (4, B4), CHIME (4, E5), CHIME (4, G5), CHIME (14, D6), SOUND_END
};
static const uint8_t hurt[] = {
    CHANNEL_PLAYER, FADE (5, 12, 2, TIMBRE_BUZZ, 12), FADE (12, 120, 9, TIMBRE_PURE, 11), SOUND_END
};
static const uint8_t doors[] = {
    CHANNEL_OTHERS,
    FADE (6, 60, 0, TIMBRE_NOISE, 9), FADE (6, 50, 0, TIMBRE_NOISE, 9),
    FADE (6, 40, 0, TIMBRE_NOISE, 9), FADE (16, 110, 4, TIMBRE_NOISE, 12), SOUND_END
};
static const uint8_t footsteps[] = {
    CHANNEL_PLAYER,
    FADE (7, 24, 6, TIMBRE_NOISE, 3), FADE (7, 30, 6, TIMBRE_NOISE, 3), SOUND_END
};
static const uint8_t death[] = {
    CHANNEL_PLAYER,
    FADE (12, 50, 2, TIMBRE_PURE, 10), FADE (12, 64, 3, TIMBRE_PURE, 10),
    FADE (12, 84, 4, TIMBRE_PURE, 10), FADE (12, 110, 5, TIMBRE_PURE, 10),
    FADE (24, 20, 4, TIMBRE_NOISE, 11), SOUND_END
};
/* clang-format on */

static const uint8_t swing[] = { CHANNEL_PLAYER, FADE (8, 9, -1, TIMBRE_NOISE, 5), SOUND_END };
static const uint8_t missile[] = { CHANNEL_OTHERS, FADE (8, 30, 5, TIMBRE_PURE, 5), SOUND_END };
static const uint8_t hit[] = { CHANNEL_OTHERS, FADE (8, 14, 3, TIMBRE_BUZZ, 10), SOUND_END };
static const uint8_t kill[] = { CHANNEL_OTHERS, FADE (18, 12, 5, TIMBRE_NOISE, 10), SOUND_END };

const Tune title_tune = { title_melody, title_bass };
const Tune ready_tune = { ready_melody };
const Tune win_tune = { win_melody, win_bass };
const Tune ending_tune = { ending_melody, title_bass };
const Tune game_over_tune = { game_over_melody, game_over_bass };

static const Tune wandering_tune = { wandering_melody, wandering_bass };
static const Tune lair_tune = { lair_melody, lair_bass };

/* A boss is always its room's first monster. */
static void
play_room_music (void)
{
    static const Tune *last;
    static const Tune *tune;

    tune = dungeon.monster_state[0] && dungeon.monster_type[0] == BOSS_TYPE ? &lair_tune
                                                                            : &wandering_tune;
    if (tune == last)
        repeat_tune (tune);
    else
        play_tune (tune);
    last = tune;
}

void
play_tick_sounds (void)
{
    /* In the order of the DUNGEON_EVENT bits. A later one cuts off an earlier. */
    static const uint8_t *const sounds[] = {
        swing, hit, kill, hurt, item, missile, doors, footsteps
    };
    static uint8_t events, i;

    play_room_music ();
    for (i = 0, events = dungeon.events; events != 0; ++i, events >>= 1)
        if (events & 1)
            sound_play (sounds[i]);
}

void
play_death_sound (void)
{
    sound_play (death);
}
