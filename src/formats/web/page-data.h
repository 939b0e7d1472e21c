/* The emulator, the game and its engine's addresses, as the GameData of player.js. */
#pragma once

#include "games/game.h"

/* JSON with none of the designer's text in it. @levels is NULL for all. */
char *page_data_dup (const Project *project, TargetId target, const Playlist *levels, GBytes *image,
                     GError **error);
