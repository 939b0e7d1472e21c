/* The scroller's ZX81 screens. */
#pragma once

#include "games/engines/zx81/shell.h"

extern const ScreenKind scroller_zx81_title;

/* The border around the field, and the labels below it. */
void scroller_zx81_compose_game_screen (Zx81Screen *screen, const Project *project);
