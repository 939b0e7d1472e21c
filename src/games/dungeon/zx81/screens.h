/* The dungeon's ZX81 screens. */
#pragma once

#include "games/dungeon/zx81/art.h"
#include "games/engines/zx81/shell.h"

/* The first column after the longest row of hearts. */
#define DUNGEON_ZX81_HEARTS_END (HALF_HEARTS_AT_MOST / 2 * CELL_CHARACTERS)
#define DUNGEON_ZX81_MESSAGE_COLUMN (DUNGEON_ZX81_HEARTS_END + 1)

extern const ScreenKind dungeon_zx81_title;

/* The labels beside the hearts. */
void dungeon_zx81_compose_game_screen (Zx81Screen *screen, const Project *project);

/* Fills three frames: an empty heart, a half and a whole. */
void dungeon_zx81_compose_gauge (guint8 *codes);
