/* How much of each frame the game that is being played uses, and a warning, which stays until the
 * next game, if the machine could not keep up. */
#pragma once

#include "app/editor/pane.h"
#include "play/session.h"

G_DECLARE_FINAL_TYPE (LoadBar, load_bar, TILESPOOL, LOAD_BAR, Pane)

/* Call after each new picture. */
void load_bar_follow (LoadBar *self, const Session *session);
