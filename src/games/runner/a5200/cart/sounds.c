/* SPDX-License-Identifier: MIT-0 */
#include "cart.h"
#include "machines/a5200/runtime/notes.h"

#define FOOTSTEP_TICKS 4

/* clang-format off */
static const uint8_t title_melody[] = {
    CHANNEL_MELODY,
    NOTE (1, D4), NOTE (1, A4), NOTE (2, A4), NOTE (1, G4), NOTE (1, A4), NOTE (2, C5),
    NOTE (1, B4), NOTE (1, G4), NOTE (2, D4), NOTE (1, G4), NOTE (1, B4), NOTE (2, A4),
    NOTE (1, F4), NOTE (1, C5), NOTE (2, C5), NOTE (1, B4), NOTE (1, C5), NOTE (2, E5),
    NOTE (1, D5), NOTE (1, A4), NOTE (1, C5), NOTE (1, E5), NOTE (4, D5), SOUND_END
};
static const uint8_t title_bass[] = {
    CHANNEL_BASS,
    BASS (2, D3), BASS (2, A3), BASS (2, D3), BASS (2, A3),
    BASS (2, G3), BASS (2, D3), BASS (2, G3), BASS (2, D3),
    BASS (2, F3), BASS (2, C4), BASS (2, E3), BASS (2, C4),
    BASS (2, F3), BASS (2, A3), BASS (4, D3), SOUND_END
};
static const uint8_t win_melody[] = {
    CHANNEL_MELODY,
    NOTE (1, G4), NOTE (1, D5), NOTE (1, B4), NOTE (1, E5), NOTE (1, C5), NOTE (1, F5),
    NOTE (3, G5), SOUND_END
};
static const uint8_t win_bass[] = {
    CHANNEL_BASS, BASS (2, G3), BASS (2, E3), BASS (2, F3), BASS (3, G3), SOUND_END
};
static const uint8_t ending_melody[] = {
    CHANNEL_MELODY,
    NOTE (2, D5), NOTE (1, A4), NOTE (1, D5), NOTE (2, F5), NOTE (1, E5), NOTE (1, D5),
    NOTE (2, G5), NOTE (1, D5), NOTE (1, B4), NOTE (2, G5), NOTE (2, A5),
    NOTE (2, F5), NOTE (1, G5), NOTE (1, A5), NOTE (2, G5), NOTE (1, E5), NOTE (1, C5),
    NOTE (1, D5), NOTE (1, F5), NOTE (2, A5), NOTE (4, D6), SOUND_END
};
static const uint8_t game_over_melody[] = {
    CHANNEL_MELODY,
    NOTE (2, A4), NOTE (2, F4), NOTE (2, G4), NOTE (2, E4), NOTE (3, C4), NOTE (4, D4), SOUND_END
};
static const uint8_t game_over_bass[] = {
    CHANNEL_BASS, BASS (4, F3), BASS (4, E3), BASS (3, A3), BASS (4, D3), SOUND_END
};
static const uint8_t ladders[] = {
    CHANNEL_BASS,
    CHIME (5, D4), CHIME (5, G4), CHIME (5, A4), CHIME (5, D5), CHIME (5, G5), CHIME (5, A5),
    CHIME (18, D6), SOUND_END
};
static const uint8_t digging[] = {
    CHANNEL_PLAYER,
    FADE (8, 12, 3, TIMBRE_NOISE, 7), FADE (8, 18, 3, TIMBRE_NOISE, 7),
    FADE (12, 24, 4, TIMBRE_NOISE, 7), SOUND_END
};
static const uint8_t death[] = {
    CHANNEL_PLAYER,
    FADE (6, 20, 6, TIMBRE_NOISE, 12), FADE (12, 40, 4, TIMBRE_PURE, 10),
    FADE (12, 60, 6, TIMBRE_PURE, 10), FADE (20, 90, 8, TIMBRE_PURE, 10), SOUND_END
};
/* clang-format on */

static const uint8_t gold[] = { CHANNEL_MELODY, CHIME (4, A5), CHIME (16, D6), SOUND_END };
static const uint8_t bonus[] = { CHANNEL_OTHERS, FADE (2, 19, 0, TIMBRE_PURE, 3), SOUND_END };
static const uint8_t trapped[] = { CHANNEL_OTHERS, FADE (14, 110, 9, TIMBRE_PURE, 9), SOUND_END };
static const uint8_t buried[] = { CHANNEL_OTHERS, FADE (24, 30, 3, TIMBRE_BUZZ, 11), SOUND_END };
static const uint8_t hatched[] = { CHANNEL_OTHERS, FADE (12, 140, -9, TIMBRE_PURE, 7), SOUND_END };
static const uint8_t shut[] = { CHANNEL_OTHERS, FADE (8, 90, 8, TIMBRE_NOISE, 5), SOUND_END };
static const uint8_t footstep[] = { CHANNEL_PLAYER, FADE (1, 14, 0, TIMBRE_NOISE, 2), SOUND_END };
static const uint8_t rung[] = { CHANNEL_PLAYER, FADE (2, A3, 0, TIMBRE_PURE, 2), SOUND_END };
static const uint8_t landing[] = { CHANNEL_PLAYER, FADE (5, 70, 9, TIMBRE_NOISE, 5), SOUND_END };
static const uint8_t falling[] = { CHANNEL_PLAYER, SOUND_STEP (127, 30, 1, TIMBRE_PURE, 3),
                                   SOUND_STEP (40, 157, 1, TIMBRE_PURE, 3), SOUND_END };

const Tune title_tune = { title_melody, title_bass };
const Tune win_tune = { win_melody, win_bass };
const Tune ending_tune = { ending_melody, title_bass };
const Tune game_over_tune = { game_over_melody, game_over_bass };

static void
play_movement (uint8_t last_pose)
{
    uint8_t pose = runner.player.pose;

    if (pose == MOVE_FALL) {
        if (last_pose != MOVE_FALL)
            sound_play (falling);
    } else if (last_pose == MOVE_FALL) {
        sound_play (landing);
    } else if (pose != MOVE_NONE && pose < MOVE_FALL && tick_count % FOOTSTEP_TICKS == 0) {
        sound_play (pose <= MOVE_RIGHT ? footstep : rung);
    }
}

void
play_tick_sounds (uint8_t last_pose)
{
    play_movement (last_pose);
    if (runner.events & EVENT_GOLD)
        sound_play (gold);
    if (runner.events & EVENT_DIG)
        sound_play (digging);
    if (runner.events & EVENT_LADDERS)
        sound_play (ladders);
    if (runner.events & EVENT_BURIED)
        sound_play (buried);
    else if (runner.events & EVENT_TRAPPED)
        sound_play (trapped);
    else if (runner.events & EVENT_RESPAWNED)
        sound_play (hatched);
    else if (runner.events & EVENT_HOLE_SHUT)
        sound_play (shut);
}

void
play_death_sound (void)
{
    sound_play (death);
}

void
play_bonus_sound (void)
{
    sound_play (bonus);
}
