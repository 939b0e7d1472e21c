/* Plays a game in a PictureView, from the keyboard and a gamepad, with sound. */
#pragma once

#include "app/picture-view.h"

typedef struct Player Player;

/* Takes @emulator, and the keyboard focus. Free it before @view goes. */
Player *player_new (PictureView *view, Emulator *emulator);
void player_free (Player *player);
