/* The runner's ZX81 screens. */
#pragma once

#include "games/engines/zx81/shell.h"

extern const ScreenKind runner_zx81_title;

void runner_zx81_compose_game_screen (Zx81Screen *screen);

/* The words around a level's number: on the title, and before a level. */
void runner_zx81_pack_chooser (GByteArray *packed);
void runner_zx81_pack_level_card (GByteArray *packed);
