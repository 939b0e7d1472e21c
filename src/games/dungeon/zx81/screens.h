/* The dungeon's ZX81 screens. */
#pragma once

#include "games/engines/zx81/shell.h"

extern const ScreenKind dungeon_zx81_title;

/* The labels beside the hearts. */
void dungeon_zx81_compose_game_screen (Zx81Screen *screen);

/* Fills three frames: an empty heart, a half and a whole. */
void dungeon_zx81_compose_gauge (guint8 *codes);
