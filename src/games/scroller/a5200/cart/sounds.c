/* SPDX-License-Identifier: MIT-0 */
#include "cart.h"
#include "machines/a5200/runtime/notes.h"

/* clang-format off */
static const uint8_t title_melody[] = {
    CHANNEL_MELODY,
    NOTE (3, A4), NOTE (1, E4), NOTE (1, A4), NOTE (1, B4), NOTE (2, C5),
    NOTE (3, D5), NOTE (1, B4), NOTE (1, G4), NOTE (1, B4), NOTE (2, D5),
    NOTE (3, F5), NOTE (1, E5), NOTE (1, D5), NOTE (1, C5), NOTE (2, D5),
    NOTE (1, E5), NOTE (1, B4), NOTE (1, E5), NOTE (1, G5), NOTE (4, A5), SOUND_END
};
static const uint8_t marching_bass[] = {
    CHANNEL_BASS,
    BASS (2, A3), BASS (1, A3), BASS (1, A3), BASS (2, E3), BASS (2, A3),
    BASS (2, G3), BASS (1, G3), BASS (1, G3), BASS (2, D3), BASS (2, G3),
    BASS (2, F3), BASS (1, F3), BASS (1, F3), BASS (2, D3), BASS (2, F3),
    BASS (2, E3), BASS (2, G3), BASS (4, A3), SOUND_END
};
static const uint8_t ending_melody[] = {
    CHANNEL_MELODY,
    NOTE (2, E5), NOTE (1, C5), NOTE (1, E5), NOTE (4, A5),
    NOTE (2, G5), NOTE (1, D5), NOTE (1, B4), NOTE (4, G5),
    NOTE (1, A4), NOTE (1, C5), NOTE (2, F5), NOTE (1, A5), NOTE (1, F5), NOTE (2, D5),
    NOTE (2, G5), NOTE (1, D6), NOTE (1, G5), NOTE (4, A5), SOUND_END
};
static const uint8_t ready_melody[] = {
    CHANNEL_MELODY, NOTE (1, E4), NOTE (1, A4), NOTE (3, E5), SOUND_END
};
static const uint8_t win_melody[] = {
    CHANNEL_MELODY,
    NOTE (1, A4), NOTE (1, C5), NOTE (2, F5), NOTE (1, B4), NOTE (1, D5), NOTE (2, G5),
    NOTE (4, A5), SOUND_END
};
static const uint8_t win_bass[] = {
    CHANNEL_BASS, BASS (4, F3), BASS (4, G3), BASS (4, A3), SOUND_END
};
static const uint8_t game_over_melody[] = {
    CHANNEL_MELODY,
    NOTE (3, E5), NOTE (1, C5), NOTE (3, D5), NOTE (1, B4), NOTE (2, G4), NOTE (2, E4),
    NOTE (4, A4), SOUND_END
};
static const uint8_t game_over_bass[] = {
    CHANNEL_BASS, BASS (4, A3), BASS (4, G3), BASS (4, E3), BASS (4, A3), SOUND_END
};
static const uint8_t checkpoint[] = {
    CHANNEL_MELODY, CHIME (5, D5), CHIME (5, A5), CHIME (16, D6), SOUND_END
};
static const uint8_t siren[] = {
    CHANNEL_MELODY,
    SOUND_STEP (20, 110, -3, TIMBRE_PURE, 7), SOUND_STEP (20, 110, -3, TIMBRE_PURE, 7),
    FADE (20, 110, -3, TIMBRE_PURE, 9), SOUND_END
};
static const uint8_t death[] = {
    CHANNEL_OTHERS,
    FADE (10, 16, 4, TIMBRE_NOISE, 15), FADE (20, 40, 3, TIMBRE_NOISE, 15),
    FADE (30, 90, 4, TIMBRE_NOISE, 13), SOUND_END
};
/* clang-format on */

static const uint8_t shot[] = { CHANNEL_PLAYER, FADE (9, 22, 8, TIMBRE_PURE, 5), SOUND_END };
static const uint8_t bullet[] = { CHANNEL_BASS, FADE (7, 10, 2, TIMBRE_BUZZ, 4), SOUND_END };
static const uint8_t hit[] = { CHANNEL_OTHERS, FADE (5, 4, 1, TIMBRE_NOISE, 8), SOUND_END };
static const uint8_t kill[] = { CHANNEL_OTHERS, FADE (22, 24, 4, TIMBRE_NOISE, 11), SOUND_END };

const Tune title_tune = { title_melody, marching_bass };
const Tune ready_tune = { ready_melody };
const Tune win_tune = { win_melody, win_bass };
const Tune ending_tune = { ending_melody, marching_bass };
const Tune game_over_tune = { game_over_melody, game_over_bass };

void
play_tick_sounds (void)
{
    if (scroller.events & SCROLLER_EVENT_SHOT)
        sound_play (shot);
    if (scroller.events & SCROLLER_EVENT_BULLET)
        sound_play (bullet);
    if (scroller.events & SCROLLER_EVENT_KILL)
        sound_play (kill);
    else if (scroller.events & SCROLLER_EVENT_HIT)
        sound_play (hit);
    if (scroller.events & SCROLLER_EVENT_BOSS)
        sound_play (siren);
    else if (scroller.events & SCROLLER_EVENT_CHECKPOINT)
        sound_play (checkpoint);
}

void
play_death_sound (void)
{
    sound_play (death);
}
